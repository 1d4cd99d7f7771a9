//! Winding tunnels, which follow the lines where two noise fields are both zero.

use super::FLOOR;
use super::noise::{Noise, Random, lerp};
use crate::voxel::CHUNK;

/// The fields are sampled this many blocks apart and interpolated between.
const STEP: i32 = 4;
const SIDE: usize = (CHUNK / STEP) as usize + 1;
/// The Y of the lowest samples.
const BASE: i32 = FLOOR + STEP;
/// The square of a tunnel's radius, in the fields' units.
const BORE: f32 = 0.016;

type Sample = [f32; 2];

pub struct Caves {
    fields: [Noise; 2],
    mouths: Noise,
}

impl Caves {
    pub fn new(random: Random) -> Self {
        Self { fields: [0, 1].map(|field| Noise::new(random.fork(field), 44)), mouths: Noise::new(random.fork(2), 48) }
    }

    /// Whether this is in one of the regions where tunnels may reach daylight.
    pub fn has_mouths(&self, x: i32, z: i32) -> bool {
        self.mouths.at(x, z) > 0.25
    }

    /// The tunnels below `top` in the column of chunks whose lowest corner is at `x`, `z`.
    pub fn tunnels(&self, x: i32, z: i32, top: i32) -> Tunnels {
        // The second field changes quickly with height, which keeps most tunnels level enough to walk.
        let sample = |at| [self.fields[0].at_height(at, 44), self.fields[1].at_height(at, 22)];
        let level =
            |y| std::array::from_fn(|j| std::array::from_fn(|i| sample([x + i as i32 * STEP, y, z + j as i32 * STEP])));
        Tunnels { levels: (BASE..top + STEP).step_by(STEP as usize).map(level).collect() }
    }
}

pub struct Tunnels {
    levels: Vec<[[Sample; SIDE]; SIDE]>,
}

impl Tunnels {
    /// Calls `carve` with each Y below `top` that is hollow, at a position within the column.
    pub fn for_each_hollow(&self, x: i32, z: i32, top: i32, mut carve: impl FnMut(i32)) {
        let (i, j) = ((x / STEP) as usize, (z / STEP) as usize);
        let across = |row: &[Sample; SIDE]| blend(row[i], row[i + 1], x % STEP);
        let mut samples = self.levels.iter().map(|level| blend(across(&level[j]), across(&level[j + 1]), z % STEP));
        let Some(mut below) = samples.next() else { return };
        for (base, above) in (BASE..top).step_by(STEP as usize).zip(samples) {
            for y in base..top.min(base + STEP) {
                let [a, b] = blend(below, above, y - base);
                if a * a + b * b < BORE {
                    carve(y);
                }
            }
            below = above;
        }
    }
}

#[inline]
fn blend(from: Sample, to: Sample, blocks: i32) -> Sample {
    let share = blocks as f32 / STEP as f32;
    [lerp(from[0], to[0], share), lerp(from[1], to[1], share)]
}
