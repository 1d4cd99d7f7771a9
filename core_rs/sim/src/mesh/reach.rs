//! The chunks that a line of sight from the eye's chunk could enter, whichever way it looks.

use super::pool::{Placed, Pool};
use super::{Face, Passages};
use crate::voxel::ChunkPos;

#[derive(Default)]
pub struct Reach {
    /// Those with something to draw, relative to the eye's chunk, nearest first.
    pub chunks: Vec<(ChunkPos, Placed)>,
    /// The lowest and highest layer of chunks at hand, relative to the eye's.
    pub layers: [i32; 2],
    made_for: Option<(ChunkPos, i32, u64)>,
}

impl Reach {
    /// Looks `radius` chunks out. It costs nothing until the eye changes chunk or the pool changes.
    pub fn update(&mut self, pool: &Pool, eye: ChunkPos, radius: i32) {
        let key = Some((eye, radius, pool.revision));
        if std::mem::replace(&mut self.made_for, key) == key {
            return;
        }
        let near: Vec<(ChunkPos, &Placed)> = (pool.chunks.iter())
            .map(|(at, placed)| ([0, 1, 2].map(|axis| at[axis] - eye[axis]), placed))
            .filter(|(at, _)| at[0].abs().max(at[2].abs()) <= radius && at[1].abs() <= radius.max(MIN_HEIGHT))
            .collect();
        self.layers = near.iter().fold([0, 0], |[low, high], (at, _)| [low.min(at[1]), high.max(at[1])]);
        let mut grid = Grid::new([-radius, self.layers[0], -radius], [radius, self.layers[1], radius]);
        for (at, placed) in &near {
            let index = grid.index(*at);
            grid.passages[index] = placed.passages;
        }
        grid.sweep();
        let seen = near.into_iter().filter(|(at, placed)| !placed.range().is_empty() && grid.is_entered(*at));
        self.chunks.clear();
        self.chunks.extend(seen.map(|(at, placed)| (at, *placed)));
        // A chunk can only hide those that are more steps away, so this order is exact.
        self.chunks.sort_unstable_by_key(|(at, _)| at[0].abs() + at[1].abs() + at[2].abs());
    }
}

/// A short render distance does not limit how far up and down the eye sees.
const MIN_HEIGHT: i32 = 32;

/// A box of chunks around the eye's. Those that have not arrived count as open.
struct Grid {
    low: ChunkPos,
    high: ChunkPos,
    passages: Vec<Passages>,
    /// The faces by which sight can leave each chunk.
    exits: Vec<u8>,
}

const ENTERED: u8 = 1 << 6;

impl Grid {
    fn new(low: ChunkPos, high: ChunkPos) -> Self {
        let count = (0..3).map(|axis| (high[axis] - low[axis] + 1) as usize).product();
        Self { low, high, passages: vec![Passages::OPEN; count], exits: vec![0; count] }
    }

    fn index(&self, [x, y, z]: ChunkPos) -> usize {
        let width = self.high[0] - self.low[0] + 1;
        (x - self.low[0] + width * (z - self.low[2] + width * (y - self.low[1]))) as usize
    }

    fn is_entered(&self, at: ChunkPos) -> bool {
        self.exits[self.index(at)] != 0
    }

    /// Sight never turns back, so a chunk depends only on its three neighbours toward the eye.
    fn sweep(&mut self) {
        let (low, high) = (self.low, self.high);
        let outward = |axis: usize| (0..=high[axis]).chain((low[axis]..0).rev());
        for y in outward(1) {
            for z in outward(2) {
                outward(0).for_each(|x| self.enter([x, y, z]));
            }
        }
    }

    #[inline]
    fn enter(&mut self, at: ChunkPos) {
        let index = self.index(at);
        let mut exits = if at == [0; 3] { u8::MAX } else { 0 };
        for axis in (0..3).filter(|&axis| at[axis] != 0) {
            let toward_eye = Face(axis * 2 + usize::from(at[axis] > 0));
            let lit = self.exits[self.index(toward_eye.step(at))] >> toward_eye.opposite().0 & 1;
            exits |= lit * (ENTERED | self.passages[index].0[toward_eye.0]);
        }
        self.exits[index] = exits;
    }
}
