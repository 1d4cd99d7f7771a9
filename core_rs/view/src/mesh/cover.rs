//! A coarse picture of what solid ground already hides, built front to back while culling.
//!
//! It is taken with the camera levelled, so upright boxes stay upright and a column of it is one integer. Ground is
//! rounded inward and tested boxes outward: nothing that can be seen is ever reported hidden.

use wide::{f32x4, i32x4};

use super::View;
use super::masks::{Rows, opaque_bits};
use super::view::dot;
use activerse_sim::voxel::Chunk;

const COLUMNS: usize = 128;
const ROWS: usize = u128::BITS as usize;

/// Anything nearer than this, in metres, neither hides nor is hidden.
const TOO_NEAR: f32 = 0.1;

/// The lowest `n` rows.
static BELOW: [u128; 256] = {
    let mut masks = [u128::MAX; 256];
    let mut rows = 0;
    while rows < ROWS {
        masks[rows] = (1 << rows) - 1;
        rows += 1;
    }
    masks
};

/// For each 4x4 square of a chunk, at `[z / 4][x / 4]`, one bit for each height at which all of it is opaque.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pillars([[u16; 4]; 4]);

impl Pillars {
    pub fn of(chunk: &Chunk) -> Self {
        let (rows, mut pillars) = (Rows::of(chunk), Self::default());
        for y in 0..16 {
            for (z, squares) in pillars.0.iter_mut().enumerate() {
                let solid = (0..4).fold(u32::MAX, |solid, row| solid & opaque_bits(rows.get(y * 16 + z * 4 + row)));
                for (x, square) in squares.iter_mut().enumerate() {
                    *square |= u16::from(solid >> (x * 4) & 15 == 15) << y;
                }
            }
        }
        pillars
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// Four boxes relative to the eye, one in each lane.
pub struct Boxes {
    pub middle: [f32x4; 3],
    pub half: [f32x4; 3],
}

pub struct Cover {
    /// The sine and cosine of the yaw.
    turn: [f32; 2],
    /// Columns for a unit of sideways slope.
    across: f32,
    /// The slope at the bottom of the picture, and rows for a unit of slope.
    up: [f32; 2],
    /// Where the fog closes, in metres.
    sight: f32,
    /// How far the eye may move along each axis. Ground shrinks by as much, and tested boxes grow.
    slack: f32,
    open: [u128; COLUMNS],
}

impl Cover {
    /// None when the view takes in the sky straight above or the ground straight below: no level picture holds those.
    pub fn new(view: &View, sight: f32, slack: f32) -> Option<Self> {
        let [right, up, forward] = view.basis;
        let (sideways, zoom) = (right[0].hypot(right[2]), dot(up, up).sqrt());
        let (sin, cos) = (forward[1], up[1] / zoom);
        let least_ahead = cos - sin.abs() / zoom;
        let [bottom, top] = [-1.0 / zoom, 1.0 / zoom].map(|edge| (sin + edge * cos) / (cos - edge * sin));
        (least_ahead > 0.15).then(|| Self {
            turn: [right[2] / sideways, right[0] / sideways],
            across: COLUMNS as f32 / 2.0 * sideways * least_ahead,
            up: [bottom, ROWS as f32 / (top - bottom)],
            sight,
            slack,
            open: [u128::MAX; COLUMNS],
        })
    }

    /// One bit for each of the boxes that may be seen.
    #[inline(always)]
    pub fn shows(&self, Boxes { middle, half }: &Boxes) -> u32 {
        let ([sin, cos], half) = (self.turn.map(f32::abs), half.map(|half| half + self.slack));
        let [side, ahead] = self.level(middle[0], middle[2]);
        let (width, depth) = (half[0] * cos + half[2] * sin, half[0] * sin + half[2] * cos);
        let scales = [ahead - depth, ahead + depth].map(|distance| f32x4::ONE / distance);
        let [left, right] = [least(side - width, scales), most(side + width, scales)].map(|slope| self.column(slope));
        let [low, high] = [least(middle[1] - half[1], scales), most(middle[1] + half[1], scales)].map(|s| self.row(s));
        let [left, low, right, high] = [floor(left), floor(low), ceiling(right), ceiling(high)];
        let mut shown = (ahead - depth).simd_lt(f32x4::splat(TOO_NEAR)).to_bitmask();
        for lane in 0..4 {
            let open = self.open_between(left[lane], right[lane]);
            shown |= u32::from(open & BELOW[high[lane]] & !BELOW[low[lane]] != 0) << lane;
        }
        let [x, z] = [0, 2].map(|axis| (middle[axis].abs() - half[axis]).fast_max(f32x4::ZERO));
        shown & (x * x + z * z).simd_le(f32x4::splat(self.sight * self.sight)).to_bitmask()
    }

    /// The rows open in any of these columns. Most boxes are narrow, and for them this does not branch.
    #[inline(always)]
    fn open_between(&self, left: usize, right: usize) -> u128 {
        if right > left + 4 {
            return self.open[left..right].iter().fold(0, |open, column| open | column);
        }
        let last = right.saturating_sub(1);
        let open = (0..4).fold(0, |open, step| open | self.open[(left + step).min(last) % COLUMNS]);
        std::hint::select_unpredictable(left < right, open, 0)
    }

    /// Adds the ground of the chunk whose lowest corner is at `corner`.
    pub fn add(&mut self, pillars: &Pillars, corner: [f32; 3]) {
        let (from, to) = (self.slack, 4.0 - self.slack);
        for (z, mut heights) in pillars.0.into_iter().enumerate().filter(|(_, heights)| *heights != [0; 4]) {
            let (x, z) = (f32x4::from([0.0, 4.0, 8.0, 12.0]) + corner[0], f32x4::splat(corner[2] + 4.0 * z as f32));
            let feet = [(from, from), (to, from), (from, to), (to, to)].map(|(dx, dz)| self.level(x + dx, z + dz));
            let [left, right] = extremes(feet.map(|[side, ahead]| self.column(side / ahead)));
            let [near, far] = extremes(feet.map(|[_, ahead]| ahead));
            let (left, right, scales) = (ceiling(left), floor(right), [f32x4::ONE / near, f32x4::ONE / far]);
            let clear = near.simd_gt(f32x4::splat(TOO_NEAR)).to_bitmask();
            while heights != [0; 4] {
                let runs = heights.each_mut().map(take_run);
                let [bottom, top] = [0, 1].map(|end| f32x4::from(runs.map(|run| run[end])) + corner[1]);
                let (bottom, top) = (bottom + self.slack, top - self.slack);
                let (low, high) = (ceiling(self.row(most(bottom, scales))), floor(self.row(least(top, scales))));
                for lane in (0..4).filter(|lane| clear >> lane & 1 == 1) {
                    let kept = BELOW[low[lane]] | !BELOW[high[lane]];
                    let columns = self.open.get_mut(left[lane]..right[lane]).unwrap_or_default();
                    columns.iter_mut().for_each(|column| *column &= kept);
                }
            }
        }
    }

    /// Metres to the right and ahead.
    #[inline(always)]
    fn level(&self, x: f32x4, z: f32x4) -> [f32x4; 2] {
        let [sin, cos] = self.turn;
        [x * cos + z * sin, x * sin - z * cos]
    }

    #[inline(always)]
    fn column(&self, slope: f32x4) -> f32x4 {
        (slope * self.across + COLUMNS as f32 / 2.0).fast_max(f32x4::ZERO).fast_min(f32x4::splat(COLUMNS as f32))
    }

    #[inline(always)]
    fn row(&self, slope: f32x4) -> f32x4 {
        ((slope - self.up[0]) * self.up[1]).fast_max(f32x4::ZERO).fast_min(f32x4::splat(ROWS as f32))
    }
}

/// Clears the lowest run of set bits, and returns where it starts and ends.
fn take_run(bits: &mut u16) -> [f32; 2] {
    let start = bits.trailing_zeros();
    let end = start + (u32::from(*bits) >> start).trailing_ones();
    *bits &= (u32::MAX << end) as u16;
    [start as f32, end as f32]
}

#[inline(always)]
fn least(value: f32x4, [a, b]: [f32x4; 2]) -> f32x4 {
    (value * a).fast_min(value * b)
}

#[inline(always)]
fn most(value: f32x4, [a, b]: [f32x4; 2]) -> f32x4 {
    (value * a).fast_max(value * b)
}

#[inline(always)]
fn extremes([a, b, c, d]: [f32x4; 4]) -> [f32x4; 2] {
    [a.fast_min(b).fast_min(c.fast_min(d)), a.fast_max(b).fast_max(c.fast_max(d))]
}

/// Of values from 0 to 128.
#[inline(always)]
fn floor(value: f32x4) -> [usize; 4] {
    value.fast_trunc_int().to_array().map(|whole| usize::from(whole as u8))
}

#[inline(always)]
fn ceiling(value: f32x4) -> [usize; 4] {
    (i32x4::splat(128) - (f32x4::splat(128.0) - value).fast_trunc_int())
        .to_array()
        .map(|whole| usize::from(whole as u8))
}
