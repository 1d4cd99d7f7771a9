//! Checks an .obj's text, and rewrites it in the form that the library takes, line for line.
//!
//! The library refuses comments at the ends of lines, continued lines, other encodings than UTF-8 and colours on only
//! some vertices. It trusts indices, and its errors name no line.

use super::TIDY_STAGE;
use crate::error::{Error, Result, check_count, damaged};
use crate::files::text_of;
use crate::{MAX_TRIANGLES, Progress};

/// Cutting a polygon into triangles can take time by the square of its corners.
const MAX_CORNERS: u64 = 10_000;

pub fn tidy(bytes: &[u8], progress: &Progress) -> Result<String> {
    let text = text_of(bytes);
    if text.contains('\0') {
        return Err(damaged("it is not plain text"));
    }
    let mut tidier = Tidier { coloured: survey(&text, progress)?, ..Tidier::default() };
    let (mut done, mut words) = (0, Vec::new());
    for line in text.lines() {
        (tidier.line, done) = (tidier.line + 1, done + line.len() + 1);
        progress.report(TIDY_STAGE, done, text.len())?;
        words.extend(words_of(line));
        if words.last() == Some(&"\\") {
            words.pop();
        } else {
            // Exporters end every line, so a last one that is wrong and has no end was cut.
            tidier.add(&words, line).map_err(|error| match error {
                Error::Damaged(_) if done > text.len() => Error::CutOff,
                _ => error,
            })?;
            words.clear();
        }
        tidier.text.push('\n');
    }
    if words.is_empty() { Ok(tidier.text) } else { Err(Error::CutOff) }
}

fn words_of(line: &str) -> impl Iterator<Item = &str> {
    line.split_ascii_whitespace().take_while(|word| !word.starts_with('#'))
}

/// A quick pass that refuses too many triangles. Returns whether any vertex has a colour.
fn survey(text: &str, progress: &Progress) -> Result<bool> {
    let (mut triangles, mut coloured, mut in_face) = (0u64, false, false);
    for line in text.lines() {
        progress.check()?;
        let mut words = words_of(line).filter(|word| *word != "\\");
        let (is_face, count) = match words.next() {
            Some(_) if in_face => (true, words.count() + 1),
            Some("f") => (true, words.count().saturating_sub(2)),
            Some("v") => {
                coloured |= words.count() >= 6;
                (false, 0)
            }
            _ => (false, 0),
        };
        (triangles, in_face) = (triangles + count as u64, is_face && line.trim_end().ends_with('\\'));
    }
    check_count("triangles", triangles, MAX_TRIANGLES).map(|()| coloured)
}

#[derive(Default)]
struct Tidier {
    text: String,
    line: usize,
    coloured: bool,
    vertices: usize,
    texture_coordinates: usize,
}

impl Tidier {
    fn add(&mut self, words: &[&str], line: &str) -> Result<()> {
        match *words {
            ["v", x, y, z, red, green, blue, ..] => self.add_vertex(&[x, y, z, red, green, blue])?,
            ["v", x, y, z, ..] if self.coloured => self.add_vertex(&[x, y, z, "1", "1", "1"])?,
            ["v", x, y, z, ..] => self.add_vertex(&[x, y, z])?,
            ["vt", u, ref rest @ ..] => {
                self.texture_coordinates += 1;
                self.text.extend(["vt ", u, " ", rest.first().unwrap_or(&"0")]);
            }
            ["f", ref corners @ ..] if corners.len() >= 3 => self.add_face(corners)?,
            ["v" | "vt" | "f", ..] => return Err(damaged(format!("line {} has too few numbers", self.line))),
            // Names may hold spaces, and 3ds Max's hold a "#".
            [key @ ("usemtl" | "mtllib"), ..] => {
                let name = line.trim().strip_prefix(key).unwrap_or_default().trim();
                self.text.extend([key, " ", if name.is_empty() { "(none)" } else { name }]);
            }
            _ => {}
        }
        Ok(())
    }

    fn add_vertex(&mut self, numbers: &[&str]) -> Result<()> {
        self.vertices += 1;
        self.text.push('v');
        for number in numbers {
            // C libraries write "nan", "-nan(ind)", "inf" and "1.#INF".
            let name = number.trim_start_matches(['-', '+']).get(..3).unwrap_or_default();
            if ["nan", "inf", "1.#"].iter().any(|bad| name.eq_ignore_ascii_case(bad)) {
                return Err(Error::NotFinite(format!("a number on line {}", self.line)));
            }
            self.text.extend([" ", number]);
        }
        Ok(())
    }

    /// Leaves out the normals, which nothing here needs.
    fn add_face(&mut self, corners: &[&str]) -> Result<()> {
        check_count("corners in one face", corners.len() as u64, MAX_CORNERS)?;
        self.text.push('f');
        for corner in corners {
            let mut parts = corner.split('/');
            let vertex = parts.next().unwrap_or_default();
            self.check_index(vertex, self.vertices, "vertex")?;
            self.text.extend([" ", vertex]);
            if let Some(coordinate) = parts.next().filter(|part| !part.is_empty() && self.texture_coordinates > 0) {
                self.check_index(coordinate, self.texture_coordinates, "texture coordinate")?;
                self.text.extend(["/", coordinate]);
            }
        }
        Ok(())
    }

    /// They count from 1, or back from -1.
    fn check_index(&self, index: &str, count: usize, what: &str) -> Result<()> {
        if index.parse().is_ok_and(|index: isize| (1..=count).contains(&index.unsigned_abs())) {
            return Ok(());
        }
        Err(damaged(format!("line {} refers to {what} {index}, but only {count} come before it", self.line)))
    }
}
