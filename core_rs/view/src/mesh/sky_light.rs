//! How far the cells of a chunk are from open sky, flooded a row of bits at a time.

use super::masks::{Padded, Rows, matching, opaque_bits, window};
use super::quad::Look;
use super::{Face, Neighbourhood};
use activerse_sim::voxel::blocks::LEAVES;
use activerse_sim::voxel::{Cell, Chunk};

/// Light goes this many metres from open sky undimmed, so eaves and small platforms cost no quads.
pub const UNDIMMED: usize = 2;
/// Then it falls by one level a metre.
pub const DARKEST: usize = 7;
/// How far beside and below a chunk a cell can be and still change its light.
pub const BORDER: usize = UNDIMMED + DARKEST + 1;

const SIDE: usize = 16 + 2 * BORDER;
/// `[y + BORDER][z + BORDER]`, with bit `x + 16`.
type Wide = [[u64; SIDE]; SIDE];

/// For 3x3 bits, how many are set around each corner of the middle one: a byte a corner.
static AROUND_CORNERS: [u32; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < 512 * 4 {
        let (cells, corner) = (index / 4, index % 4);
        table[cells] |= (cells >> (corner % 2 + corner / 2 * 3) & 0b011_011).count_ones() << (8 * corner);
        index += 1;
    }
    table
};

/// One bit for each of 16 cells that sky light cannot pass. It passes leaves, or woods would be caves.
#[inline(always)]
pub fn stopping_light(row: &[Cell; 16]) -> u32 {
    opaque_bits(row) & !matching(row, LEAVES)
}

/// Each open cell's level, from 0 to [`DARKEST`], as three planes of bits.
pub struct Darkness {
    planes: [Padded; 3],
    any: Padded,
}

impl Darkness {
    /// None if all of the chunk is in full light.
    pub fn of(around: &Neighbourhood, opaque: &Padded) -> Option<Self> {
        let (open, mut lit) = open_and_under_sky(around);
        let mut found = Self { planes: [[[0; 18]; 18]; 3], any: [[0; 18]; 18] };
        for step in 0..UNDIMMED + DARKEST {
            if step > 0 {
                lit = spread(&lit, &open, step);
            }
            if step >= UNDIMMED && !found.count_unlit(&lit, opaque) {
                return (step > UNDIMMED).then_some(found);
            }
        }
        Some(found)
    }

    /// Adds a level to the cells that light has not reached, and returns whether there are any.
    fn count_unlit(&mut self, lit: &Wide, opaque: &Padded) -> bool {
        let mut seen = 0;
        for y in 0..18 {
            for z in 0..18 {
                let mut carry = !((lit[y + BORDER - 1][z + BORDER - 1] >> 15) as u32 | opaque[y][z]) & 0x3_ffff;
                seen |= carry;
                self.any[y][z] |= carry;
                for plane in &mut self.planes {
                    (plane[y][z], carry) = (plane[y][z] ^ carry, plane[y][z] & carry);
                }
            }
        }
        seen != 0
    }

    /// Three bits for each corner of a face: the mean of the open cells in front of that corner.
    #[inline(always)]
    pub fn corners(&self, face: Face, opaque: &Padded, at: [usize; 3]) -> Look {
        if window(face, &self.any, at) == 0 {
            return 0;
        }
        // A cell that only touches the corner, between two opaque ones, is in another room.
        let mut closed = window(face, opaque, at);
        for (sides, diagonal) in [(0o012, 0o001), (0o042, 0o004), (0o210, 0o100), (0o240, 0o400)] {
            closed |= if closed & sides == sides { diagonal } else { 0 };
        }
        let plane = |bit: usize| AROUND_CORNERS[window(face, &self.planes[bit], at) & !closed] << bit;
        let (sums, counts) =
            ((plane(0) + plane(1) + plane(2)).to_le_bytes(), AROUND_CORNERS[closed ^ 511].to_le_bytes());
        (0..4)
            .map(|corner| Look::from((sums[corner] + counts[corner] / 2) / counts[corner].max(1)) << (3 * corner))
            .sum()
    }
}

/// The cells that light can pass, and those of them with nothing but such cells above.
fn open_and_under_sky(around: &Neighbourhood) -> (Wide, Wide) {
    let (mut open, mut lit, mut sky) = ([[0; SIDE]; SIDE], [[0; SIDE]; SIDE], [u64::MAX; SIDE]);
    for (layer, chunks) in around.0.as_chunks::<9>().0.iter().enumerate().rev() {
        let lines = chunks.as_chunks::<3>().0;
        for y in (layer * 16..layer * 16 + 16).rev().filter_map(|y| y.checked_sub(16 - BORDER)) {
            let (mut passing, row_y) = ([u64::MAX; SIDE], (y + 16 - BORDER) % 16);
            for (line, zs) in lines.iter().zip([0..BORDER, BORDER..BORDER + 16, BORDER + 16..SIDE]) {
                for (x, chunk) in line.iter().enumerate().filter(|(_, chunk)| **chunk != Chunk::EMPTY) {
                    let rows = Rows::of(chunk);
                    for z in zs.clone() {
                        let row = rows.get(row_y * 16 + (z + 16 - BORDER) % 16);
                        passing[z] &= !(u64::from(stopping_light(row)) << (16 * x));
                    }
                }
            }
            sky = std::array::from_fn(|z| sky[z] & passing[z]);
            if y < SIDE {
                (open[y], lit[y]) = (passing, sky);
            }
        }
    }
    (open, lit)
}

/// One step further. Light from the outer `step` cells could no longer reach the chunk, so they are left out.
fn spread(lit: &Wide, open: &Wide, step: usize) -> Wide {
    let mut next = [[0; SIDE]; SIDE];
    for y in step..SIDE - step {
        for z in step..SIDE - step {
            let own = lit[y][z];
            let beside = lit[y][z - 1] | lit[y][z + 1] | lit[y - 1][z] | lit[y + 1][z];
            next[y][z] = (own | own << 1 | own >> 1 | beside) & open[y][z];
        }
    }
    next
}
