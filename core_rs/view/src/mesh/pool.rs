//! Every chunk's quads in one array, of which the GPU holds a copy.

use std::collections::{BTreeMap, BTreeSet};

use range_alloc::RangeAllocator;
use rustc_hash::FxHashSet;

use super::{Mesh, Pillars, Quad};
use activerse_sim::voxel::{CHUNK, ChunkPos};

/// Quads in a row of the GPU's copy, which is a texture.
pub const ROW: usize = 4096;
const FIRST_ROWS: usize = 32;

/// Chunks this many steps or more from the eye's are not drawn.
const RINGS: usize = 256;

/// A chunk that shows or hides something.
#[derive(Clone, Copy, Debug)]
pub struct Placed {
    pub at: ChunkPos,
    /// Where its six opaque runs and its translucent one start and end in the pool.
    pub edges: [u32; 8],
    /// The box around the quads, within the chunk.
    pub bounds: [[u8; 3]; 2],
    pub pillars: Pillars,
}

pub struct Pool {
    pub(super) quads: Vec<Quad>,
    /// By steps from `centre`. A chunk can only hide those that are more steps away, so this order is exact.
    rings: Vec<Vec<Placed>>,
    centre: ChunkPos,
    /// The X and Z of every chunk held, clear ones too, by Y.
    layers: BTreeMap<i32, FxHashSet<[i32; 2]>>,
    space: RangeAllocator<u32>,
    changed_rows: BTreeSet<usize>,
    revision: u64,
}

impl Default for Pool {
    fn default() -> Self {
        Self {
            quads: vec![Quad::default(); FIRST_ROWS * ROW],
            rings: vec![Vec::new(); RINGS],
            centre: [0; 3],
            layers: BTreeMap::new(),
            space: RangeAllocator::new(0..(FIRST_ROWS * ROW) as u32),
            changed_rows: BTreeSet::new(),
            revision: 0,
        }
    }
}

impl Pool {
    pub fn rows(&self) -> usize {
        self.quads.len() / ROW
    }

    /// Rises whenever a chunk that shows or hides something comes or goes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn insert(&mut self, at: ChunkPos, mesh: &Mesh) {
        self.remove(at);
        self.layers.entry(at[1]).or_default().insert([at[0], at[2]]);
        let quads = &mesh.quads.all;
        if quads.is_empty() && mesh.pillars.is_empty() {
            return;
        }
        self.revision += 1;
        let first = if quads.is_empty() { 0 } else { self.store(quads) };
        let [a, b, c, d, e, f] = mesh.quads.ends;
        let edges = [0, a, b, c, d, e, f, quads.len() as u16].map(|edge| first + u32::from(edge));
        self.ring(at).push(Placed { at, edges, bounds: mesh.bounds, pillars: mesh.pillars });
    }

    pub fn remove(&mut self, at: ChunkPos) {
        if !self.layers.get_mut(&at[1]).is_some_and(|layer| layer.remove(&[at[0], at[2]])) {
            return;
        }
        self.layers.retain(|_, layer| !layer.is_empty());
        let ring = self.ring(at);
        let removed = ring.iter().position(|placed| placed.at == at).map(|index| ring.swap_remove(index));
        self.revision += u64::from(removed.is_some());
        if let Some(range) = removed.map(|old| old.edges[0]..old.edges[7]).filter(|range| !range.is_empty()) {
            self.space.free_range(range);
        }
    }

    /// How far below and above the eye the chunks held end, in metres.
    pub fn vertical_range(&self, eye_y: f64) -> [f32; 2] {
        let (low, high) = (self.layers.keys().next().copied(), self.layers.keys().next_back().map(|top| top + 1));
        [low, high].map(|layer| (f64::from(layer.unwrap_or(0)) * f64::from(CHUNK) - eye_y) as f32)
    }

    /// Sorts the chunks around the eye's. It costs nothing until that changes.
    pub(super) fn centre_on(&mut self, centre: ChunkPos) {
        if std::mem::replace(&mut self.centre, centre) != centre {
            let all = self.rings.concat();
            self.rings.iter_mut().for_each(Vec::clear);
            all.into_iter().for_each(|placed| self.ring(placed.at).push(placed));
        }
    }

    pub(super) fn nearest_first(&self) -> impl Iterator<Item = &Placed> {
        self.rings.iter().flatten().filter(|placed| self.steps(placed.at) < RINGS)
    }

    fn steps(&self, at: ChunkPos) -> usize {
        (0..3).map(|axis| at[axis].abs_diff(self.centre[axis]) as usize).sum()
    }

    /// Chunks left behind by a teleport wrap around, so that no ring grows long.
    fn ring(&mut self, at: ChunkPos) -> &mut Vec<Placed> {
        let steps = self.steps(at);
        &mut self.rings[steps % RINGS]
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
