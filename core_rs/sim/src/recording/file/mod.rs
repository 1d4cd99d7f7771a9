//! A recording as a file: a signature, a version, a header, then events. docs/internals.md has the layout.
//!
//! A block needs only those before it, so a file is written as play goes and read as far as it is whole.

mod blocks;
mod bytes;
mod format1;
mod format2;
mod names;
mod parts;
mod solids;
#[cfg(test)]
mod tests;

use activerse_movement::{Rules, State};

use super::{Event, EventLog, Recording};
use crate::voxel::{CHUNK_CELLS, Chunk};
use blocks::{BLOCK_BYTES, read_block, write_block};
use bytes::{Flaw, Reader};
use format1::Format1;
use format2::Format2;

const SIGNATURE: &[u8; 12] = b"ActiverseRec";
/// The format that is written.
const VERSION: u32 = 2;

/// Two days of restless play.
pub const MAX_FILE_BYTES: usize = 512 << 20;
/// What a file may unpack to: some twenty hours of looking around at 144 frames a second.
const MAX_MEMORY: usize = 512 << 20;

/// The first block.
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    pub game: String,
    /// What a preset's missing settings stand for in that game.
    pub defaults: Rules,
}

impl Header {
    /// The start of a file.
    pub fn encode(&self) -> Vec<u8> {
        let mut out = [&SIGNATURE[..], &VERSION.to_le_bytes()].concat();
        write_block(&mut out, &format2::write_header(self));
        out
    }
}

/// The blocks of a log. Each stored state ends one, so damage costs only what follows it.
pub fn encode(log: &EventLog) -> Vec<u8> {
    let (mut out, mut checksums) = (Vec::new(), &log.checksums[..]);
    for events in log.events.split_inclusive(|event| matches!(event, Event::Check(_))) {
        let mut payload = Vec::new();
        events.iter().for_each(|event| format2::write_event(&mut payload, event, &mut checksums));
        payload.chunks(BLOCK_BYTES).for_each(|part| write_block(&mut out, part));
    }
    out
}

/// The empty block that marks a file as finished.
pub fn encode_end() -> Vec<u8> {
    let mut out = Vec::new();
    write_block(&mut out, &[]);
    out
}

/// Why reading stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    CutShort,
    Damaged,
    TooLong,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("this is not an Activerse recording; make one with --record FILE or the Ghost panel")]
    Foreign,
    #[error("the recording is from a newer Activerse: it has {0}. Update Activerse to replay it")]
    Newer(String),
    #[error("the recording is damaged before its first step, so nothing can be replayed")]
    Damaged,
    #[error("the recording ends before its first step, so there is nothing to replay")]
    Empty,
}

impl From<Flaw> for FileError {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::Damaged => Self::Damaged,
            Flaw::Newer(what) => Self::Newer(what),
        }
    }
}

pub struct Loaded {
    pub header: Header,
    pub recording: Recording,
    pub ending: Ending,
}

/// How one version of the file is read.
trait Format: Sized {
    fn read_header(reader: &mut Reader) -> Result<(Self, Header), Flaw>;

    /// Takes the next event, or nothing if it goes on in the next block. One of steps appends its checksums.
    fn read_event(&mut self, reader: &mut Reader, checksums: &mut Vec<u8>) -> Result<Option<Event>, Flaw>;
}

/// Reads as many blocks as are whole.
pub fn load(bytes: &[u8]) -> Result<Loaded, FileError> {
    let mut file = Reader(bytes.strip_prefix(SIGNATURE).ok_or(FileError::Foreign)?);
    match file.array().map(u32::from_le_bytes).map_err(|_| FileError::Empty)? {
        0 => Err(FileError::Damaged),
        1 => load_as::<Format1>(file),
        2 => load_as::<Format2>(file),
        newer => Err(FileError::Newer(format!("format {newer} (this one reads up to {VERSION})"))),
    }
}

fn load_as<F: Format>(mut file: Reader) -> Result<Loaded, FileError> {
    let unusable = |ending| if ending == Ending::Damaged { FileError::Damaged } else { FileError::Empty };
    let (mut format, header) = F::read_header(&mut Reader(&read_block(&mut file).map_err(unusable)?))?;
    let mut recording = Recording::default();
    let ending = match read_events(&mut format, file, &mut recording.log) {
        Ok(ending) => ending,
        Err(Flaw::Damaged) => Ending::Damaged,
        Err(newer) => return Err(newer.into()),
    };
    let events = &mut recording.log.events;
    let opening = events.iter().position(|event| matches!(event, Event::Steps(..))).ok_or(unusable(ending))?;
    events.drain(..opening).for_each(|event| recording.start.apply(&event));
    Ok(Loaded { header, recording, ending })
}

/// Of the events that end in one block, appends all or none.
fn read_events(format: &mut impl Format, mut file: Reader, log: &mut EventLog) -> Result<Ending, Flaw> {
    let (mut unread, mut memory) = (Vec::new(), 0);
    loop {
        match read_block(&mut file) {
            Err(ending) => return Ok(ending),
            Ok(payload) if payload.is_empty() => return bytes::require(unread.is_empty()).map(|()| Ending::Finished),
            Ok(payload) => unread.extend(payload),
        }
        let (mut reader, mut block) = (Reader(&unread), EventLog::default());
        while !reader.0.is_empty()
            && let Some(event) = format.read_event(&mut reader, &mut block.checksums)?
        {
            block.events.push(event);
        }
        unread.drain(..unread.len() - reader.0.len());
        memory += block.events.iter().map(weight).sum::<usize>();
        if memory + unread.len() > MAX_MEMORY {
            return Ok(Ending::TooLong);
        }
        log.events.append(&mut block.events);
        log.checksums.append(&mut block.checksums);
    }
}

/// The bytes that an event takes in memory.
fn weight(event: &Event) -> usize {
    size_of::<Event>()
        + match event {
            Event::Steps(_, count) => usize::from(*count),
            Event::Yaw(_) | Event::Terrain(_) => 0,
            Event::Solids(change) => solids::weight(&change[0], &change[1]),
            Event::Rules(_) => size_of::<Rules>(),
            Event::Chunk(edit) if matches!(edit.1, Chunk::Dense(_)) => CHUNK_CELLS,
            Event::Chunk(_) | Event::Stance(_) | Event::Teleport(_) | Event::Nudge(_) | Event::Check(_) => {
                2 * size_of::<State>()
            }
        }
}
