//! The questions that a step asks of the voxels, and the last answer to each.

use crate::voxel::{AIR, Cell, Voxels, blocks};

/// Touching is not overlapping; this much is allowed for rounding.
pub(super) const SKIN: f64 = 1e-9;

/// `f64::floor` is a library call on baseline x86-64. Adding 1.5 × 2⁵² leaves the nearest integer in the low bits.
#[inline(always)]
pub(super) fn floor(value: f64) -> i32 {
    const SHIFT: f64 = 6_755_399_441_055_744.0;
    let rounded = value + SHIFT;
    (rounded.to_bits() as i32).wrapping_sub(i32::from(rounded - SHIFT > value))
}

/// An inclusive box of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cells {
    pub low: [i32; 3],
    pub high: [i32; 3],
}

impl Cells {
    const NONE: Self = Self { low: [0; 3], high: [-1; 3] };

    /// The same box with another extent along one axis.
    #[inline(always)]
    pub fn along(mut self, axis: usize, (low, high): (i32, i32)) -> Self {
        (self.low[axis], self.high[axis]) = (low, high);
        self
    }
}

/// The first and last cell that a stretch of one axis overlaps.
#[inline(always)]
pub(super) fn extent(from: f64, to: f64) -> (i32, i32) {
    (floor(from + SKIN), !floor(SKIN - to))
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Contents {
    pub solid: bool,
    pub fluid: Cell,
}

/// Who is asking. The three axes' sweeps are 0 to 2.
pub(super) mod asker {
    pub const OVERLAP: usize = 3;
    pub const GROUND: usize = 4;
    pub const RARE: usize = 5;
}

/// A view of voxels that do not change while it lives.
///
/// A body crosses a cell border once in a hundred steps or so, so each phase mostly asks what it asked last time.
/// Remembering changes no result: keep one probe for a run of steps, or make a new one for each.
pub struct Probe<'a, V> {
    voxels: &'a V,
    answers: [(Cells, Contents); 6],
    last_cell: ([i32; 3], Cell),
}

impl<'a, V: Voxels> Probe<'a, V> {
    pub fn new(voxels: &'a V) -> Self {
        Self { voxels, answers: [(Cells::NONE, Contents::default()); 6], last_cell: ([i32::MIN; 3], AIR) }
    }

    #[inline(always)]
    pub(super) fn contents(&mut self, asker: usize, cells: Cells) -> Contents {
        let known = &self.answers[asker].0;
        let differs = (0..3).fold(0, |bits, i| bits | (known.low[i] ^ cells.low[i]) | (known.high[i] ^ cells.high[i]));
        if differs != 0 {
            self.answers[asker] = (cells, self.survey(cells));
        }
        self.answers[asker].1
    }

    #[inline(always)]
    pub(super) fn cell(&mut self, at: [i32; 3]) -> Cell {
        let known = &self.last_cell.0;
        if (0..3).fold(0, |bits, i| bits | (known[i] ^ at[i])) != 0 {
            self.last_cell = (at, self.voxels.cell(at));
        }
        self.last_cell.1
    }

    #[cold]
    #[inline(never)]
    fn survey(&self, Cells { low, high }: Cells) -> Contents {
        let mut contents = Contents::default();
        for y in low[1]..=high[1] {
            for z in low[2]..=high[2] {
                for x in low[0]..=high[0] {
                    let cell = self.voxels.cell([x, y, z]);
                    contents.solid |= blocks::is_solid(cell);
                    if blocks::is_fluid(cell) {
                        contents.fluid = cell;
                    }
                }
            }
        }
        contents
    }
}
