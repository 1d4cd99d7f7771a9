//! Levelled patches of ice, mud and springs to try movement on, and grassy clearings to start in.

use super::WATER_LEVEL;
use super::noise::Random;
use super::relief::Relief;
use crate::voxel::{Cell, blocks};

/// The land is divided into square plots this wide. Each holds at most one patch, with its bank.
pub const PLOT: i32 = 32;
/// The width of the slope that joins a patch to the land around it.
pub const BANK: f32 = 4.0;
/// How far a patch's outline strays from a circle, as a share of its radius.
pub const WOBBLE: f32 = 0.25;

/// Above the beach and below the peaks.
const LEVELS: std::ops::Range<i32> = WATER_LEVEL + 1..38;
/// How many places in a plot are tried.
const ATTEMPTS: usize = 2;

const CAIRN: [[i32; 3]; 3] = [[0, 2, 1], [1, 3, 2], [0, 1, 0]];

/// Block and radius. The four kinds take turns, so all of them lie next to every clearing where the ground allows.
const KINDS: [(Cell, f32); 4] = [(blocks::GRASS, 8.0), (blocks::ICE, 6.0), (blocks::MUD, 5.0), (blocks::SPRING, 2.0)];

#[derive(Clone, Copy, Debug)]
pub struct Patch {
    pub block: Cell,
    pub centre: [i32; 2],
    pub radius: f32,
    /// The Y of its surface.
    pub level: i32,
    /// Flat ground is hard to see from afar, so a pile of the same block stands on the rim.
    cairn: [i32; 2],
}

impl Patch {
    /// The patch of a plot, if the ground there is dry and gentle.
    pub fn of_plot(random: Random, relief: &Relief, [i, j]: [i32; 2]) -> Option<Self> {
        let (block, radius) = KINDS[((i & 1) + 2 * (j & 1)) as usize];
        let reach = (radius * (1.0 + WOBBLE) + BANK) as i32 + 1;
        let mut dice = random.dice(i, j);
        (0..ATTEMPTS).find_map(|_| {
            let centre = [i, j].map(|plot| plot * PLOT + reach + dice.roll(PLOT - 2 * reach));
            // A clearing is a low knoll, for the view.
            let level = level_ground(relief, centre, radius as i32 + 1)? + i32::from(block == blocks::GRASS);
            let towards = [[1, 0], [-1, 0], [0, 1], [0, -1]][dice.roll(4) as usize];
            let cairn = [0, 1].map(|axis| centre[axis] + towards[axis] * radius as i32);
            Some(Self { block, centre, radius, level, cairn })
        })
    }

    /// How many blocks of the cairn stand here. A clearing has none.
    pub fn cairn_height(&self, x: i32, z: i32) -> i32 {
        match [x - self.cairn[0], z - self.cairn[1]] {
            [dx @ -1..=1, dz @ -1..=1] if self.block != blocks::GRASS => CAIRN[(dz + 1) as usize][(dx + 1) as usize],
            _ => 0,
        }
    }

    pub fn distance(&self, x: i32, z: i32) -> f32 {
        let (dx, dz) = (x - self.centre[0], z - self.centre[1]);
        ((dx * dx + dz * dz) as f32).sqrt()
    }
}

/// The height at a centre, if it suits a patch and the ground within `radius` is dry and near that height.
fn level_ground(relief: &Relief, [x, z]: [i32; 2], radius: i32) -> Option<i32> {
    let level = relief.height(x, z) as i32;
    let (far, near) = (radius, radius * 7 / 10);
    let rim = [[far, 0], [-far, 0], [0, far], [0, -far], [near, near], [near, -near], [-near, near], [-near, -near]];
    let gentle = |[dx, dz]: [i32; 2]| {
        let height = relief.height(x + dx, z + dz) as i32;
        height >= WATER_LEVEL && (height - level).abs() <= 1 + radius / 4
    };
    (LEVELS.contains(&level) && rim.into_iter().all(gentle)).then_some(level)
}
