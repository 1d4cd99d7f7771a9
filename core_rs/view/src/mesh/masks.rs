//! A chunk and its one-cell border as rows of bits, from which visible faces fall out a row at a time.

use wide::u8x16;

use super::{Face, Neighbourhood};
use activerse_sim::voxel::blocks;
use activerse_sim::voxel::{AIR, Cell, Chunk};

/// The block types that can be seen through.
pub const TRANSLUCENT: [Cell; 2] = blocks::translucent();

/// `[y + 1][z + 1]`, with bit `x + 1`.
pub type Padded = [[u32; 18]; 18];

/// The faces of one direction: `[layer][v]`, with bit `u`.
pub type Layers = [[u16; 16]; 16];

pub fn is_opaque(cell: Cell) -> bool {
    TRANSLUCENT.iter().fold(cell != AIR, |opaque, other| opaque & (cell != *other))
}

/// One bit for each of 16 cells that is `wanted`.
#[inline(always)]
pub fn matching(row: &[Cell; 16], wanted: Cell) -> u32 {
    u8x16::from_array(*row).simd_eq(u8x16::splat(wanted)).to_bitmask()
}

#[inline(always)]
pub fn opaque_bits(row: &[Cell; 16]) -> u32 {
    !TRANSLUCENT.iter().fold(matching(row, AIR), |bits, cell| bits | matching(row, *cell)) & 0xffff
}

/// Marks the cells that `bits` picks from a row, or `picks` singly.
#[inline(always)]
pub fn pad(around: &Neighbourhood, bits: impl Fn(&[Cell; 16]) -> u32, picks: impl Fn(Cell) -> bool) -> Padded {
    // For each of the three chunks along an axis: the first padded row it supplies, its own row there, and how many.
    const SPANS: [(usize, usize, usize); 3] = [(0, 15, 1), (1, 0, 16), (17, 0, 1)];
    let mut padded = [[0; 18]; 18];
    for (line, chunks) in around.0.as_chunks::<3>().0[..9].iter().enumerate() {
        let ((to_y, from_y, count_y), (to_z, from_z, count_z)) = (SPANS[line / 3], SPANS[line % 3]);
        let [west, middle, east] = chunks.each_ref().map(Rows::of);
        for y in 0..count_y {
            for z in 0..count_z {
                let row = (from_y + y) * 16 + from_z + z;
                padded[to_y + y][to_z + z] = u32::from(picks(west.get(row)[15]))
                    | bits(middle.get(row)) << 1
                    | u32::from(picks(east.get(row)[0])) << 17;
            }
        }
    }
    padded
}

/// A chunk's 256 rows along X, read the same way whether it is uniform or dense.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    rows: &'a [[Cell; 16]; 256],
    keep: u8,
    first: u8,
}

static UNIFORM_ROWS: [[Cell; 16]; 256] = {
    let mut rows = [[0; 16]; 256];
    let mut cell = 0;
    while cell < 256 {
        rows[cell] = [cell as Cell; 16];
        cell += 1;
    }
    rows
};

impl<'a> Rows<'a> {
    pub fn of(chunk: &'a Chunk) -> Self {
        match chunk {
            Chunk::Uniform(cell) => Self { rows: &UNIFORM_ROWS, keep: 0, first: *cell },
            Chunk::Dense(cells) => {
                Self { rows: cells.as_chunks().0.try_into().expect("a chunk has 256 rows"), keep: 255, first: 0 }
            }
        }
    }

    /// The row at `y * 16 + z`.
    #[inline(always)]
    pub fn get(self, row: usize) -> &'a [Cell; 16] {
        &self.rows[usize::from(row as u8 & self.keep | self.first)]
    }
}

/// The faces of the `own` cells whose neighbour across `face` is not in `hiding`.
#[inline(always)]
pub fn visible(face: Face, own: &Padded, hiding: &Padded) -> Layers {
    let [dx, dy, dz] = face.step([1, 1, 1]).map(|part| part as usize);
    let mut layers = [[0; 16]; 16];
    for y in 0..16 {
        for z in 0..16 {
            let row = (own[y + 1][z + 1] >> 1 & !(hiding[y + dy][z + dz] >> dx)) as u16;
            if face.axis() == 1 { layers[y][z] = row } else { layers[z][y] = row }
        }
    }
    if face.axis() == 0 {
        swap_layers_with_bits(&mut layers);
    }
    layers
}

/// The 3x3 cells in front of a cell's face, at bit `u + 3 * v`.
#[inline(always)]
pub fn window(face: Face, cells: &Padded, at: [usize; 3]) -> usize {
    let [x, y, z] = at.map(|part| part & 15);
    let front = (1 + face.sign()) as usize;
    let row = |v: usize| match face.axis() {
        0 => (0..3).map(|u| (cells[y + v][z + u] >> (x + front) & 1) << u).sum(),
        1 => cells[y + front][z + v] >> x & 7,
        _ => cells[y + v][z + front] >> x & 7,
    };
    (row(0) | row(1) << 3 | row(2) << 6) as usize
}

/// Transposes 16 bit matrices at once, by swapping ever smaller blocks.
fn swap_layers_with_bits(layers: &mut Layers) {
    for (shift, mask) in [(8, 0x00ff), (4, 0x0f0f), (2, 0x3333), (1, 0x5555)] {
        for block in layers.chunks_exact_mut(2 * shift) {
            let (low, high) = block.split_at_mut(shift);
            for (a, b) in low.as_flattened_mut().iter_mut().zip(high.as_flattened_mut()) {
                let differing = (*a >> shift ^ *b) & mask;
                *a ^= differing << shift;
                *b ^= differing;
            }
        }
    }
}
