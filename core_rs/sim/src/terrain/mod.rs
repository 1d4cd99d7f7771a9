//! What fills a chunk before anyone edits it.

use crate::voxel::{Chunk, ChunkPos};

/// A pure function from a chunk's position to its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    /// Air everywhere, for levels built from edits.
    Empty,
    /// The landscape of a seed.
    Seeded(i64),
}

impl Terrain {
    pub fn generate(self, _at: ChunkPos) -> Chunk {
        Chunk::EMPTY
    }
}
