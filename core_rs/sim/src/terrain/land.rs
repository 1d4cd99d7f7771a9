//! A seed's landscape as seen from above.

use super::WATER_LEVEL;
use super::caves::Caves;
use super::noise::{Fractal, Noise, Random, lerp, ramp};
use super::patches::{BANK, PLOT, Patch, WOBBLE};
use super::relief::Relief;
use crate::voxel::{Cell, blocks};

const SNOW_LINE: i32 = 45;
const ROCK_LINE: i32 = 40;
/// Ground that rises more than this many blocks for each one across is bare rock.
const STEEP: f32 = 1.35;

/// The ground at one X and Z.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    /// The Y of the surface: one above the top block.
    pub height: i32,
    /// The same before rounding, for slopes.
    exact: f32,
    /// The block of the patch that covers it.
    pub patch: Option<Cell>,
    /// On a patch or its bank, where no tree grows and no cave opens.
    pub cleared: bool,
}

/// What the top few blocks are made of.
#[derive(Clone, Copy)]
pub struct Cover {
    pub top: Cell,
    pub under: Cell,
}

pub struct Land {
    pub random: Random,
    pub caves: Caves,
    pub forest: Fractal<2>,
    relief: Relief,
    /// Roughens the borders between kinds of ground.
    fray: Noise,
    /// Neighbouring spots nearly always share a plot.
    last_plot: Option<([i32; 2], Option<Patch>)>,
}

impl Land {
    pub fn new(seed: i64) -> Self {
        let random = Random::new(seed);
        Self {
            random: random.fork(0),
            caves: Caves::new(random.fork(1)),
            forest: Fractal::new(random.fork(2), 90, 0.4),
            relief: Relief::new(random.fork(3)),
            fray: Noise::new(random.fork(4), 8),
            last_plot: None,
        }
    }

    pub fn patch(&mut self, plot: [i32; 2]) -> Option<Patch> {
        match self.last_plot {
            Some((last, patch)) if last == plot => patch,
            _ => self.last_plot.insert((plot, Patch::of_plot(self.random.fork(0), &self.relief, plot))).1,
        }
    }

    pub fn spot(&mut self, x: i32, z: i32) -> Spot {
        let natural = self.relief.height(x, z);
        let Some(patch) = self.patch([x.div_euclid(PLOT), z.div_euclid(PLOT)]) else {
            return Spot { height: natural as i32, exact: natural, patch: None, cleared: false };
        };
        let radius = patch.radius * (1.0 + WOBBLE * self.fray.at(x, z).clamp(-1.0, 1.0));
        let outside = patch.distance(x, z) - radius;
        let exact = lerp(patch.level as f32 + 0.5, natural, ramp(outside, 0.5, BANK));
        let cairn = patch.cairn_height(x, z);
        let block = (outside <= 0.0 || cairn > 0).then_some(patch.block);
        Spot { height: exact as i32 + cairn, exact, patch: block, cleared: outside < BANK }
    }

    /// `beside` holds the spots at -X, +X, -Z and +Z.
    pub fn cover(&self, x: i32, z: i32, spot: Spot, beside: [Spot; 4]) -> Cover {
        let fray = self.fray.at(x, z);
        let altitude = spot.height + (fray * 3.5) as i32;
        let (across, down) = (beside[1].exact - beside[0].exact, beside[3].exact - beside[2].exact);
        let slope = (across * across + down * down).sqrt() / 2.0 + 0.25 * fray;
        let (top, under) = match spot.patch {
            Some(blocks::GRASS) => (blocks::GRASS, blocks::DIRT),
            Some(block) => (block, block),
            None if altitude < WATER_LEVEL - 4 => (blocks::GRAVEL, blocks::GRAVEL),
            None if spot.height <= WATER_LEVEL => (blocks::SAND, blocks::SANDSTONE),
            None if altitude >= SNOW_LINE && slope < 2.0 * STEEP => (blocks::SNOW, blocks::SNOW),
            None if altitude >= ROCK_LINE || slope > STEEP => (blocks::STONE, blocks::STONE),
            None => (blocks::GRASS, blocks::DIRT),
        };
        Cover { top, under }
    }

    /// Whether a cave that reaches the surface here may break through it.
    pub fn lets_caves_open(&self, x: i32, z: i32, spot: Spot) -> bool {
        !spot.cleared && spot.height > WATER_LEVEL + 3 && self.caves.has_mouths(x, z)
    }
}
