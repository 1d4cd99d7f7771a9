//! Reading from the disk: the file itself, and the others that it names.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use crate::error::{Error, Result, shortened};
use crate::{MAX_FILE_BYTES, Progress};

const PIECE: u64 = 8 << 20;
const MAX_WARNINGS: usize = 8;

pub fn read(path: &Path, progress: &Progress) -> Result<Vec<u8>> {
    let unreadable = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => Error::Missing,
        kind => Error::Unreadable(kind.to_string()),
    };
    // Before opening it, since that would wait without end on a pipe.
    let facts = fs::metadata(path).map_err(unreadable)?;
    if !facts.is_file() {
        return Err(Error::Unreadable("a folder or a device".into()));
    } else if facts.len() > MAX_FILE_BYTES {
        return Err(Error::TooLarge(facts.len()));
    }
    let mut file = File::open(path).map_err(unreadable)?.take(facts.len());
    let mut bytes = Vec::with_capacity(facts.len() as usize);
    while file.by_ref().take(PIECE).read_to_end(&mut bytes).map_err(unreadable)? > 0 {
        progress.check()?;
    }
    if bytes.is_empty() {
        Err(Error::Empty)
    } else if bytes.starts_with(b"version https://git-lfs") {
        Err(Error::LfsPointer)
    } else {
        Ok(bytes)
    }
}

pub fn without_byte_order_mark(text: &[u8]) -> &[u8] {
    text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text)
}

/// In any encoding that extends ASCII. Exporters from old Macs end lines with CR alone.
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    let text = String::from_utf8_lossy(without_byte_order_mark(bytes));
    if text.trim_end().contains('\n') { text } else { text.replace('\r', "\n").into() }
}

/// The other files that one names, and what was wrong with those that it can do without.
pub struct Companions {
    pub folder: PathBuf,
    pub paths: Vec<PathBuf>,
    pub warnings: Vec<String>,
    seen: FxHashSet<PathBuf>,
}

impl Companions {
    pub fn of(path: &Path) -> Self {
        let folder = path.parent().unwrap_or(path).to_owned();
        Self { folder, paths: Vec::new(), warnings: Vec::new(), seen: FxHashSet::default() }
    }

    /// Reads the first of a name's spellings that exists in `folder`.
    pub fn read(&mut self, folder: &Path, spellings: &[&str], progress: &Progress) -> Result<(PathBuf, Vec<u8>)> {
        let names: Vec<_> = spellings.iter().map(|name| name.replace('\\', "/")).collect();
        if names.iter().any(|name| is_address(name)) {
            return Err(Error::NotLocal);
        }
        let mut paths = names.iter().map(|name| folder.join(name));
        let path = paths.clone().find(|path| path.is_file()).or_else(|| paths.next()).ok_or(Error::Missing)?;
        if self.seen.insert(path.clone()) {
            self.paths.push(path.clone());
        }
        read(&path, progress).map(|bytes| (path, bytes))
    }

    /// Turns a failure to read a texture or a material file into a warning. An embedded texture has no name.
    pub fn optional<T>(&mut self, name: Option<&str>, result: Result<T>) -> Result<Option<T>> {
        let problem = match result {
            Ok(value) => return Ok(Some(value)),
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            Err(Error::Missing) => "is missing",
            Err(Error::NotLocal) => "is not a local file",
            Err(Error::OverLimit { .. } | Error::TooLarge(_)) => "is too large",
            Err(_) => "cannot be read",
        };
        let subject = name.map_or("An embedded texture".into(), |name| format!("\"{}\"", shortened(name)));
        let warning = format!("{subject} {problem}, so its colours are not shown.");
        if self.warnings.len() < MAX_WARNINGS && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
        Ok(None)
    }
}

/// Whether it has a scheme, or names a network share. One letter before a colon is a Windows drive.
fn is_address(name: &str) -> bool {
    let is_scheme = |word: &str| word.len() > 1 && word.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c));
    name.starts_with("//") || name.split_once(':').is_some_and(|(word, _)| is_scheme(word))
}
