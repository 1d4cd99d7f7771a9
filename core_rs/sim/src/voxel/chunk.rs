//! A cube of 16³ cells.

use std::sync::Arc;

use super::{AIR, Cell};

pub const CHUNK: i32 = 16;
pub const CHUNK_CELLS: usize = 4096;

/// A position counted in chunks.
pub type ChunkPos = [i32; 3];

#[inline]
pub fn chunk_of(at: [i32; 3]) -> ChunkPos {
    at.map(|v| v >> 4)
}

/// Where a world position lies in its chunk's cells: X runs fastest, then Z, then Y.
#[inline]
pub fn cell_index([x, y, z]: [i32; 3]) -> usize {
    ((x & 15) | (z & 15) << 4 | (y & 15) << 8) as usize
}

/// Clones share their cells until one is written, so workers and recordings take snapshots for free.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Chunk {
    Uniform(Cell),
    Dense(Arc<[Cell; CHUNK_CELLS]>),
}

impl Chunk {
    pub const EMPTY: Self = Self::Uniform(AIR);

    pub fn from_cells(cells: &[Cell; CHUNK_CELLS]) -> Self {
        if cells[1..] == cells[..CHUNK_CELLS - 1] { Self::Uniform(cells[0]) } else { Self::Dense(Arc::new(*cells)) }
    }

    #[inline]
    pub fn get(&self, index: usize) -> Cell {
        match self {
            Self::Uniform(cell) => *cell,
            Self::Dense(cells) => cells[index],
        }
    }

    pub fn cells(&self) -> [Cell; CHUNK_CELLS] {
        match self {
            Self::Uniform(cell) => [*cell; CHUNK_CELLS],
            Self::Dense(cells) => **cells,
        }
    }
}
