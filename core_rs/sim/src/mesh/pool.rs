//! Every chunk's quads in one array, of which the GPU holds a copy.

use std::collections::BTreeSet;
use std::ops::Range;

use range_alloc::RangeAllocator;
use rustc_hash::FxHashMap;

use super::{Mesh, Passages, Quad};
use crate::voxel::ChunkPos;

/// Quads in a row of the GPU's copy, which is a texture.
pub const ROW: usize = 4096;
const FIRST_ROWS: usize = 32;

/// Where a chunk's quads lie in the pool.
#[derive(Clone, Copy, Debug)]
pub struct Placed {
    /// The edges of the six opaque runs and the translucent one.
    pub edges: [u32; 8],
    /// The box around the quads, within the chunk.
    pub bounds: [[u8; 3]; 2],
    pub passages: Passages,
}

impl Placed {
    pub fn range(&self) -> Range<u32> {
        self.edges[0]..self.edges[7]
    }
}

pub struct Pool {
    pub(super) chunks: FxHashMap<ChunkPos, Placed>,
    pub(super) quads: Vec<Quad>,
    /// Counts changes, so that culling knows when to look again.
    pub(super) revision: u64,
    space: RangeAllocator<u32>,
    changed_rows: BTreeSet<usize>,
}

impl Default for Pool {
    fn default() -> Self {
        Self {
            chunks: FxHashMap::default(),
            quads: vec![Quad::default(); FIRST_ROWS * ROW],
            revision: 0,
            space: RangeAllocator::new(0..(FIRST_ROWS * ROW) as u32),
            changed_rows: BTreeSet::new(),
        }
    }
}

impl Pool {
    pub fn rows(&self) -> usize {
        self.quads.len() / ROW
    }

    pub fn insert(&mut self, at: ChunkPos, mesh: &Mesh) {
        self.remove(at);
        let quads = &mesh.quads.all;
        let first = if quads.is_empty() { 0 } else { self.store(quads) };
        let [a, b, c, d, e, f] = mesh.quads.ends;
        let edges = [0, a, b, c, d, e, f, quads.len() as u16].map(|edge| first + u32::from(edge));
        self.chunks.insert(at, Placed { edges, bounds: mesh.bounds, passages: mesh.passages });
    }

    pub fn remove(&mut self, at: ChunkPos) {
        self.revision += 1;
        if let Some(range) = self.chunks.remove(&at).map(|placed| placed.range()).filter(|range| !range.is_empty()) {
            self.space.free_range(range);
        }
    }

    /// The rows that the GPU's copy lacks, each with its number. After growing, that is all the rows in use.
    pub fn take_changes(&mut self) -> impl Iterator<Item = (usize, &[Quad])> {
        std::mem::take(&mut self.changed_rows).into_iter().map(|row| (row, &self.quads[row * ROW..][..ROW]))
    }

    fn store(&mut self, quads: &[Quad]) -> u32 {
        let first = loop {
            match self.space.allocate_range(quads.len() as u32) {
                Ok(range) => break range.start as usize,
                Err(_) => self.grow(),
            }
        };
        self.quads[first..][..quads.len()].copy_from_slice(quads);
        self.changed_rows.extend(first / ROW..(first + quads.len()).div_ceil(ROW));
        first as u32
    }

    fn grow(&mut self) {
        self.changed_rows.extend(0..self.rows());
        self.quads.resize(self.quads.len() * 2, Quad::default());
        self.space.grow_to(self.quads.len() as u32);
    }
}
