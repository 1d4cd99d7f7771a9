//! Turns the landscape into blocks, one column of chunks at a time.

use std::sync::LazyLock;

use super::land::{Cover, Land, Spot};
use super::trees::{REACH, SPACING, Tree};
use super::{FLOOR, WATER_LEVEL};
use crate::voxel::{AIR, CHUNK, CHUNK_CELLS, Cell, Chunk, blocks, cell_index};

const LAYERS: usize = 5;
const LOWEST_LAYER: i32 = FLOOR / CHUNK;
/// The blocks between a tunnel and the open air or water, where it may not break through.
const ROOF: i32 = 4;
/// A column's spots with a border of one.
const SURVEY: usize = CHUNK as usize + 2;

/// The generated chunks at one X and Z. Above and below them is air.
#[derive(Clone)]
pub struct Column([Chunk; LAYERS]);

impl Column {
    pub const EMPTY: Self = Self([Chunk::EMPTY; LAYERS]);

    pub(crate) fn has_layer(y: i32) -> bool {
        (LOWEST_LAYER..LOWEST_LAYER + LAYERS as i32).contains(&y)
    }

    /// The chunk at a height counted in chunks.
    pub fn chunk(&self, y: i32) -> &Chunk {
        if Self::has_layer(y) { &self.0[(y - LOWEST_LAYER) as usize] } else { &Chunk::EMPTY }
    }

    /// Every column of flat terrain shares these cells.
    pub(super) fn flat() -> Self {
        static FLAT: LazyLock<Column> = LazyLock::new(|| {
            let mut column = Column::EMPTY;
            column.0[0] =
                Chunk::from_cells(&std::array::from_fn(|index| match FLOOR + index as i32 / (CHUNK * CHUNK) {
                    FLOOR => blocks::BEDROCK,
                    ..-3 => blocks::STONE,
                    -1 => blocks::GRASS,
                    _ => blocks::DIRT,
                }));
            column
        });
        FLAT.clone()
    }

    pub(super) fn generate(land: &mut Land, at: [i32; 2]) -> Self {
        let mut canvas = Canvas { corner: at.map(|v| v * CHUNK), cells: [[AIR; CHUNK_CELLS]; LAYERS] };
        canvas.lay_ground(land);
        canvas.plant_trees(land);
        Self(canvas.cells.each_ref().map(Chunk::from_cells))
    }
}

struct Canvas {
    corner: [i32; 2],
    cells: [[Cell; CHUNK_CELLS]; LAYERS],
}

impl Canvas {
    fn cell(&mut self, at: [i32; 3]) -> &mut Cell {
        &mut self.cells[((at[1] - FLOOR) / CHUNK) as usize][cell_index(at)]
    }

    fn lay_ground(&mut self, land: &mut Land) {
        let [west, north] = self.corner;
        let spots: [[Spot; SURVEY]; SURVEY] =
            std::array::from_fn(|j| std::array::from_fn(|i| land.spot(west + i as i32 - 1, north + j as i32 - 1)));
        let highest = spots.as_flattened().iter().fold(FLOOR, |highest, spot| highest.max(spot.height));
        let tunnels = land.caves.tunnels(west, north, highest);
        for (i, j) in (1..SURVEY - 1).flat_map(|j| (1..SURVEY - 1).map(move |i| (i, j))) {
            let (spot, x, z) = (spots[j][i], west + i as i32 - 1, north + j as i32 - 1);
            let beside = [spots[j][i - 1], spots[j][i + 1], spots[j - 1][i], spots[j + 1][i]];
            let lowest = beside.iter().fold(spot.height, |lowest, spot| lowest.min(spot.height));
            self.stack(x, z, spot.height, land.cover(x, z, spot, beside));
            let open = lowest >= WATER_LEVEL && land.lets_caves_open(x, z, spot);
            let ceiling = if open { spot.height } else { lowest - ROOF };
            tunnels.for_each_hollow(x - west, z - north, ceiling, |y| *self.cell([x, y, z]) = AIR);
        }
    }

    fn stack(&mut self, x: i32, z: i32, height: i32, cover: Cover) {
        let strata = [
            (FLOOR + 1, blocks::BEDROCK),
            (height - 3, blocks::STONE),
            (height - 1, cover.under),
            (height, cover.top),
            (WATER_LEVEL, blocks::WATER),
        ];
        let mut from = FLOOR;
        for (to, block) in strata {
            (from..to).for_each(|y| *self.cell([x, y, z]) = block);
            from = to;
        }
    }

    fn plant_trees(&mut self, land: &mut Land) {
        let [across, down] =
            self.corner.map(|v| (v - REACH).div_euclid(SPACING)..=(v + CHUNK - 1 + REACH).div_euclid(SPACING));
        for square in down.flat_map(|j| across.clone().map(move |i| [i, j])) {
            if let Some(tree) = Tree::of_square(land, square) {
                tree.for_each_block(|at, block| self.grow(at, block));
            }
        }
    }

    /// Logs replace leaves and leaves only air, so the order in which trees are planted does not matter.
    fn grow(&mut self, at: [i32; 3], block: Cell) {
        if [at[0], at[2]].map(|v| v & -CHUNK) == self.corner {
            let cell = self.cell(at);
            if *cell == AIR || *cell == blocks::LEAVES {
                *cell = block;
            }
        }
    }
}
