//! Where trees stand and what they look like. A tree depends on nothing but its place, so every chunk it
//! reaches into draws the same one.

use super::WATER_LEVEL;
use super::land::Land;
use super::noise::{Random, curve};
use crate::voxel::{Cell, blocks};

/// The land is divided into squares this wide, each with at most one tree.
pub const SPACING: i32 = 6;
/// How far leaves reach from the trunk.
pub const REACH: i32 = 3;

const TREE_LINE: i32 = 39;
/// Pines take over from broad trees around this height.
const PINE_LINE: i32 = 27;
/// Trees per hundred squares, by the forest noise: lone trees on meadows, then woods.
const DENSITY: [[f32; 2]; 3] = [[0.05, 5.0], [0.3, 40.0], [0.6, 75.0]];

/// Crowns, as the squared radius of each layer from the top down. The trunk ends two layers below the top.
const BROAD: [&[i32]; 3] = [&[1, 4, 6, 5], &[2, 5, 8, 8, 4], &[2, 6, 10, 11, 6]];
const PINES: [&[i32]; 2] = [&[0, 1, 0, 2, 1, 5], &[0, 1, 1, 4, 1, 5, 2, 9]];

pub struct Tree {
    /// The lowest log.
    pub foot: [i32; 3],
    /// The logs below the crown.
    stem: i32,
    crown: &'static [i32],
    random: Random,
}

impl Tree {
    pub fn of_square(land: &mut Land, [i, j]: [i32; 2]) -> Option<Self> {
        let random = land.random.fork(1);
        let mut dice = random.dice(i, j);
        let [x, z] = [i, j].map(|square| square * SPACING + dice.roll(SPACING - 2));
        if dice.roll(100) as f32 >= curve(land.forest.at(x, z), &DENSITY) {
            return None;
        }
        let spot = land.spot(x, z);
        if !(WATER_LEVEL + 1..TREE_LINE).contains(&spot.height) || spot.cleared || land.lets_caves_open(x, z, spot) {
            return None;
        }
        let beside = [[-1, 0], [1, 0], [0, -1], [0, 1]].map(|[dx, dz]| land.spot(x + dx, z + dz));
        if land.cover(x, z, spot, beside).top != blocks::GRASS {
            return None;
        }
        let pine = spot.height + dice.roll(9) - 4 > PINE_LINE;
        let crown = if pine { PINES[dice.roll(2) as usize] } else { BROAD[dice.roll(3) as usize] };
        let stem = if pine { 2 } else { 3 } + dice.roll(2);
        Some(Self { foot: [x, spot.height, z], stem, crown, random })
    }

    /// The Y just above the highest leaves.
    pub fn top(&self) -> i32 {
        self.foot[1] + self.stem + self.crown.len() as i32
    }

    pub fn for_each_block(&self, mut place: impl FnMut([i32; 3], Cell)) {
        let [x, foot, z] = self.foot;
        for (y, &size) in (foot..self.top()).rev().zip(self.crown) {
            let ragged = self.random.fork(y as u64);
            for (dx, dz) in (-REACH..=REACH).flat_map(|dx| (-REACH..=REACH).map(move |dz| (dx, dz))) {
                let inside = size - dx * dx - dz * dz;
                if inside > 0 || inside == 0 && (size < 5 || ragged.dice(x + dx, z + dz).roll(3) > 0) {
                    place([x + dx, y, z + dz], blocks::LEAVES);
                }
            }
        }
        (foot..self.top() - 2).for_each(|y| place([x, y, z], blocks::LOG));
    }
}
