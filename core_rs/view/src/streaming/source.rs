//! The cells that meshes are made from: generated columns with the edits on top.
//!
//! It reaches one column beyond the chunks that are meshed, so a mesh at the edge has its true neighbours and
//! never needs redoing when they come into range.

use rustc_hash::FxHashMap;

use super::region::{Nearest, Region};
use super::workers::{Job, Lane, Workers};
use crate::mesh::{BORDER, LAYERS_ABOVE, Neighbourhood};
use activerse_sim::terrain::Column;
use activerse_sim::voxel::{Chunk, ChunkPos, positions};

/// Enough to keep the workers busy through a slow frame.
const MAX_GENERATING: usize = 192;

static NO_COLUMN: Column = Column::EMPTY;

pub enum Growth {
    Queued,
    Generating,
    Grown(Column),
}

#[derive(Default)]
pub struct Source {
    columns: FxHashMap<[i32; 2], Growth>,
    /// Columns, as their chunks at Y = 0.
    queue: Nearest,
    edits: FxHashMap<ChunkPos, Chunk>,
}

impl Source {
    /// Asks for every column under the wanted chunks and around them, and keeps those that the margin needs.
    /// Returns the columns that it took back from the workers to wait their new turn.
    pub fn recentre(&mut self, before: Region, wanted: Region, workers: &mut Workers) -> Vec<[i32; 2]> {
        let kept = wanted.grown().grown();
        for at in before.grown().grown().columns().filter(|at| !kept.has_column(*at)) {
            self.columns.remove(&at);
        }
        self.queue.recentre([wanted.centre[0], 0, wanted.centre[2]], |[x, _, z]| kept.has_column([x, z]));
        let mut recalled = Vec::new();
        while let Some(Job::Generate(at)) = workers.recall(Lane::Generate) {
            if matches!(self.growth(at), Some(Growth::Generating)) {
                self.enqueue(at);
                recalled.push(at);
            }
        }
        for at in wanted.grown().columns().filter(|at| !before.grown().has_column(*at)) {
            if !self.columns.contains_key(&at) {
                self.enqueue(at);
            }
        }
        recalled
    }

    fn enqueue(&mut self, at @ [x, z]: [i32; 2]) {
        self.columns.insert(at, Growth::Queued);
        self.queue.insert([x, 0, z]);
    }

    /// Hands the nearest columns to the workers, and returns them.
    pub fn dispatch(&mut self, workers: &mut Workers) -> Vec<[i32; 2]> {
        let mut started = Vec::new();
        while workers.outstanding(Lane::Generate) < MAX_GENERATING {
            let Some([x, _, z]) = self.queue.pop() else { break };
            if let Some(growth @ Growth::Queued) = self.columns.get_mut(&[x, z]) {
                *growth = Growth::Generating;
                workers.send(Lane::Generate, Job::Generate([x, z]));
                started.push([x, z]);
            }
        }
        started
    }

    /// Takes a worker's column, unless it has gone out of range meanwhile.
    pub fn receive(&mut self, at: [i32; 2], column: Column) {
        if let Some(growth) = self.columns.get_mut(&at) {
            *growth = Growth::Grown(column);
        }
    }

    pub fn growth(&self, at: [i32; 2]) -> Option<&Growth> {
        self.columns.get(&at)
    }

    /// None until its column has been generated.
    pub fn chunk(&self, at @ [x, y, z]: ChunkPos) -> Option<&Chunk> {
        let Growth::Grown(column) = self.growth([x, z])? else { return None };
        Some(self.edits.get(&at).unwrap_or_else(|| column.chunk(y)))
    }

    /// None until all nine columns have been generated.
    pub fn neighbourhood(&self, [x, y, z]: ChunkPos) -> Option<Neighbourhood> {
        let mut columns = [&NO_COLUMN; 9];
        for (index, slot) in (0..).zip(&mut columns) {
            let Growth::Grown(column) = self.growth([x + index % 3 - 1, z + index / 3 - 1])? else { return None };
            *slot = column;
        }
        Some(Neighbourhood::from_fn(|[dx, dy, dz]| {
            let generated = columns[(dx + 1 + 3 * (dz + 1)) as usize].chunk(y + dy);
            self.edits.get(&[x + dx, y + dy, z + dz]).unwrap_or(generated).clone()
        }))
    }

    /// Records an edited chunk, and calls `stale` with each chunk whose mesh it may change: with true if it
    /// touches the edit, and false if only its light may change.
    pub fn edit(&mut self, at @ [x, y, z]: ChunkPos, edited: &Chunk, mut stale: impl FnMut(ChunkPos, bool)) {
        // No mesh has been made from a column that has not been generated.
        if let Some((low, high)) = self.chunk(at).and_then(|before| changed_box(before, edited)) {
            let within = |cells: u32| (low.map(|v| -i32::from(v < cells)), high.map(|v| i32::from(v + cells > 15)));
            let ((first, last), ([west, _, north], lit_last)) = (within(1), within(BORDER as u32));
            for by @ [dx, dy, dz] in positions([west, -(LAYERS_ABOVE as i32), north], lit_last) {
                stale([x + dx, y + dy, z + dz], (0..3).all(|axis| (first[axis]..=last[axis]).contains(&by[axis])));
            }
        }
        self.edits.insert(at, edited.clone());
    }
}

/// The inclusive box around the cells that differ.
fn changed_box(before: &Chunk, after: &Chunk) -> Option<([u32; 3], [u32; 3])> {
    let (before, after) = (before.cells(), after.cells());
    let (mut low, mut high) = ([u32::MAX; 3], [0; 3]);
    for (row, (old, new)) in (0..).zip(before.as_chunks().0.iter().zip(after.as_chunks().0)) {
        let differing = u128::from_le_bytes(*old) ^ u128::from_le_bytes(*new);
        if differing != 0 {
            let (y, z) = (row / 16, row % 16);
            low = [low[0].min(differing.trailing_zeros() / 8), low[1].min(y), low[2].min(z)];
            high = [high[0].max(differing.ilog2() / 8), high[1].max(y), high[2].max(z)];
        }
    }
    (low[0] <= high[0]).then_some((low, high))
}
