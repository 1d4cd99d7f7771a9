//! The voxel mirror: the loaded chunks, and the edits that outlive them.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::thread;

use activerse_movement::solids::Solids;
use rustc_hash::FxHashMap;

use super::{AIR, CHUNK, Cell, Chunk, ChunkPos, Geometry, cell_index, chunk_of};
use crate::terrain::{Column, Terrain};

/// Fewer are generated sooner than a thread starts.
const COLUMNS_A_THREAD: usize = 32;

/// A world is its terrain, its edited chunks and its solids. Of the chunks, only the loaded ones can be met.
#[derive(Clone)]
pub struct Store {
    terrain: Terrain,
    loaded: FxHashMap<ChunkPos, Chunk>,
    /// Each with the revision that last changed it.
    edited: FxHashMap<ChunkPos, (Chunk, u64)>,
    revision: u64,
    solids: Arc<Solids>,
    solids_revision: u64,
    /// The movers' time, which the player's steps advance.
    pub time_ns: u64,
}

impl Store {
    pub fn new(terrain: Terrain) -> Self {
        let (loaded, edited, solids) = Default::default();
        Self { terrain, loaded, edited, revision: 0, solids, solids_revision: 0, time_ns: 0 }
    }

    pub fn terrain(&self) -> Terrain {
        self.terrain
    }

    /// Rises with every edit. Loading and unloading leave it alone.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn shared_solids(&self) -> &Arc<Solids> {
        &self.solids
    }

    pub fn set_solids(&mut self, solids: Arc<Solids>) {
        (self.solids, self.solids_revision) = (solids, self.solids_revision + 1);
    }

    /// Rises whenever the solids are set.
    pub fn solids_revision(&self) -> u64 {
        self.solids_revision
    }

    /// The chunks edited after `revision`, in no order. Meshing, saving and recording each keep their own mark.
    pub fn edited_since(&self, revision: u64) -> impl Iterator<Item = (ChunkPos, &Chunk)> {
        self.edited.iter().filter(move |(_, edit)| edit.1 > revision).map(|(at, edit)| (*at, &edit.0))
    }

    pub fn loaded(&self, at: ChunkPos) -> Option<&Chunk> {
        self.loaded.get(&at)
    }

    pub fn loaded_count(&self) -> usize {
        self.loaded.len()
    }

    /// A chunk's cells whether or not it is loaded, generated if need be.
    pub fn peek(&self, at: ChunkPos) -> Chunk {
        self.known(at).cloned().unwrap_or_else(|| self.terrain.generate(at))
    }

    /// Like [`Self::peek`] for the chunks at one X and Z, by their Y. It generates their column at most once.
    pub fn peek_column(&self, [x, z]: [i32; 2]) -> impl FnMut(i32) -> Chunk {
        let mut column = None;
        move |y| match self.known([x, y, z]) {
            Some(chunk) => chunk.clone(),
            None if Column::has_layer(y) => column.get_or_insert_with(|| self.terrain.column([x, z])).chunk(y).clone(),
            None => Chunk::EMPTY,
        }
    }

    fn known(&self, at: ChunkPos) -> Option<&Chunk> {
        self.loaded.get(&at).or_else(|| self.edited.get(&at).map(|edit| &edit.0))
    }

    /// Loads a chunk that a worker generated. An edit, even one made meanwhile, wins.
    pub fn load_generated(&mut self, at: ChunkPos, generated: Chunk) {
        let chunk = self.edited.get(&at).map_or(generated, |edit| edit.0.clone());
        self.loaded.insert(at, chunk);
    }

    /// Loads every chunk that the inclusive box of cells touches. Many new columns are generated on all cores.
    pub fn load_box(&mut self, low: [i32; 3], high: [i32; 3]) {
        let (low, high) = (chunk_of(low), chunk_of(high));
        let missing =
            |[x, _, z]: ChunkPos| positions([x, low[1], z], [x, high[1], z]).filter(|at| self.loaded(*at).is_none());
        let columns = positions(low, [high[0], low[1], high[2]]);
        let columns: Vec<_> = columns.filter(|at| missing(*at).next().is_some()).collect();
        let load = |columns: &[ChunkPos]| -> Vec<(ChunkPos, Chunk)> {
            let of_column = |column: &ChunkPos| {
                let mut chunk = self.peek_column([column[0], column[2]]);
                missing(*column).map(move |at| (at, chunk(at[1])))
            };
            columns.iter().flat_map(of_column).collect()
        };
        let chunks = if columns.len() > COLUMNS_A_THREAD && matches!(self.terrain, Terrain::Seeded(_)) {
            let cores = thread::available_parallelism().map_or(1, usize::from);
            let shares = columns.chunks(columns.len().div_ceil(cores).max(COLUMNS_A_THREAD));
            thread::scope(|scope| {
                let threads: Vec<_> = shares.map(|share| scope.spawn(|| load(share))).collect();
                threads.into_iter().flat_map(|one| one.join().unwrap_or_else(|why| resume_unwind(why))).collect()
            })
        } else {
            load(&columns)
        };
        self.loaded.extend(chunks);
    }

    /// Unloads a chunk. Its edits stay.
    pub fn unload(&mut self, at: ChunkPos) {
        self.loaded.remove(&at);
    }

    /// Unloads the chunks that `keep` turns down. Their edits stay.
    pub fn retain_loaded(&mut self, mut keep: impl FnMut(ChunkPos) -> bool) {
        self.loaded.retain(|at, _| keep(*at));
    }

    /// Replaces a whole chunk as an edit, without loading it.
    pub fn put(&mut self, at: ChunkPos, chunk: Chunk) {
        self.revision += 1;
        if let Some(loaded) = self.loaded.get_mut(&at) {
            *loaded = chunk.clone();
        }
        self.edited.insert(at, (chunk, self.revision));
    }

    /// Sets an inclusive box of cells, and loads the chunks it touches.
    pub fn fill(&mut self, low: [i32; 3], high: [i32; 3], cell: Cell) {
        self.load_box(low, high);
        // The chunks along a long floor all come out alike, and can share their cells.
        let mut last: Option<(Chunk, [[i32; 3]; 2], Chunk)> = None;
        for at in positions(chunk_of(low), chunk_of(high)) {
            let part = [low, high].map(|corner| [0, 1, 2].map(|i| (corner[i] - at[i] * CHUNK).clamp(0, CHUNK - 1)));
            let before = self.loaded[&at].clone();
            let after = match last.take() {
                Some((same, same_part, after)) if same_part == part && same == before => after,
                _ => filled(&before, part, cell),
            };
            if after != before {
                self.put(at, after.clone());
            }
            last = Some((before, part, after));
        }
    }
}

fn filled(chunk: &Chunk, [from, to]: [[i32; 3]; 2], cell: Cell) -> Chunk {
    let mut cells = chunk.cells();
    for [x, y, z] in positions(from, [from[0], to[1], to[2]]) {
        cells[cell_index([x, y, z])..=cell_index([to[0], y, z])].fill(cell);
    }
    Chunk::from_cells(&cells)
}

impl Geometry for Store {
    #[inline]
    fn cell(&self, at: [i32; 3]) -> Cell {
        self.loaded.get(&chunk_of(at)).map_or(AIR, |chunk| chunk.get(cell_index(at)))
    }

    fn solids(&self) -> Option<&Solids> {
        Some(&self.solids)
    }
}

/// Every position of an inclusive box.
pub fn positions(low: [i32; 3], high: [i32; 3]) -> impl Iterator<Item = [i32; 3]> {
    (low[1]..=high[1])
        .flat_map(move |y| (low[2]..=high[2]).flat_map(move |z| (low[0]..=high[0]).map(move |x| [x, y, z])))
}
