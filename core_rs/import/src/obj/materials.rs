//! .mtl files, of which only the diffuse colour and its texture count.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::Progress;
use crate::colour::{Linear, WHITE};
use crate::error::{Result, damaged};
use crate::files::{Companions, text_of};
use crate::texture::Texture;

/// The library's materials, and their places by name.
type MaterialFile = (Vec<tobj::Material>, std::collections::HashMap<String, usize>);

#[derive(Default)]
pub struct Material {
    /// Linear, as Blender writes it.
    pub colour: Option<Linear>,
    pub texture: Option<Rc<Texture>>,
}

pub struct Materials<'a> {
    companions: &'a mut Companions,
    progress: &'a Progress,
    named: FxHashSet<String>,
    /// In the order in which the library numbers them, each with its file's folder.
    all: Vec<(tobj::Material, PathBuf)>,
    textures: FxHashMap<PathBuf, Option<Rc<Texture>>>,
}

impl<'a> Materials<'a> {
    pub fn new(companions: &'a mut Companions, progress: &'a Progress) -> Self {
        Self { companions, progress, named: FxHashSet::default(), all: Vec::new(), textures: FxHashMap::default() }
    }

    /// The materials of an `mtllib` line, which names one file, perhaps with spaces, or several.
    pub fn read(&mut self, line: &str) -> MaterialFile {
        let several = line.split(' ').all(|name| name.to_ascii_lowercase().ends_with(".mtl"));
        let mut found = MaterialFile::default();
        for name in line.split(|letter| several && letter == ' ') {
            if self.named.insert(name.into()) {
                let file = self.read_file(name);
                // A cancel is heard at the .obj's next line.
                for (material, folder) in self.companions.optional(Some(name), file).ok().flatten().unwrap_or_default()
                {
                    found.1.insert(material.name.clone(), found.0.len());
                    found.0.push(material.clone());
                    self.all.push((material, folder));
                }
            }
        }
        found
    }

    pub fn get(&mut self, index: Option<usize>) -> Result<Material> {
        let Some((material, folder)) = index.and_then(|index| self.all.get(index)) else {
            return Ok(Material::default());
        };
        let Some(name) = material.diffuse_texture.as_deref().map(without_options) else {
            return Ok(Material { colour: material.diffuse, texture: None });
        };
        let key = folder.join(name);
        if !self.textures.contains_key(&key) {
            // The path is often one on the artist's own machine, while the picture lies beside the file.
            let file =
                self.companions.read(folder, &[name, name.rsplit(['/', '\\']).next().unwrap_or(name)], self.progress);
            let texture = self.companions.optional(Some(name), file.and_then(|(_, bytes)| Texture::decode(&bytes)))?;
            self.textures.insert(key.clone(), texture.map(Rc::new));
        }
        let colour = material.diffuse.filter(|colour| ![WHITE, [0.0; 3]].contains(colour));
        Ok(Material { colour, texture: self.textures[&key].clone() })
    }

    fn read_file(&mut self, name: &str) -> Result<Vec<(tobj::Material, PathBuf)>> {
        let (path, bytes) = self.companions.read(&self.companions.folder.clone(), &[name], self.progress)?;
        let text: String = text_of(&bytes).lines().filter_map(tidy).collect();
        let (materials, _) = tobj::load_mtl_buf(&mut text.as_bytes()).map_err(damaged)?;
        Ok(materials
            .into_iter()
            .map(|material| (material, path.parent().map(Path::to_owned).unwrap_or_default()))
            .collect())
    }
}

/// Keeps the lines that count. The library panics on a colour of fewer than three numbers.
fn tidy(line: &str) -> Option<String> {
    let numbers: Vec<f32> = line.split_whitespace().skip(1).map_while(|word| word.parse().ok()).collect();
    match (line.split_whitespace().next()?, &numbers[..]) {
        ("newmtl" | "map_Kd", _) => Some(format!("{}\n", line.trim())),
        ("Kd", [grey]) => Some(format!("Kd {grey} {grey} {grey}\n")),
        ("Kd", [red, green, blue, ..]) => Some(format!("Kd {red} {green} {blue}\n")),
        _ => None,
    }
}

/// The file's name in a line such as `-s 1 1 1 -clamp on my texture.png`.
fn without_options(line: &str) -> &str {
    let mut rest = line;
    while line.starts_with('-')
        && let Some((word, after)) = rest.split_once(' ')
        && (word.starts_with('-') || word.parse::<f32>().is_ok() || ["on", "off"].contains(&word))
    {
        rest = after.trim_start();
    }
    rest
}
