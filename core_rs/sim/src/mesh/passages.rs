//! Which sides of a chunk are joined by open space, so that sealed caves need not be drawn.

use super::masks::{Rows, is_opaque, opaque_bits};
use crate::voxel::Chunk;

/// For each face, one bit for each face that can be reached from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passages(pub [u8; 6]);

impl Passages {
    pub const OPEN: Self = Self([63; 6]);
    const SEALED: Self = Self([0; 6]);

    pub fn of(chunk: &Chunk) -> Self {
        if let Chunk::Uniform(cell) = chunk {
            return if is_opaque(*cell) { Self::SEALED } else { Self::OPEN };
        }
        let rows = Rows::of(chunk);
        let mut open = std::array::from_fn(|row| !opaque_bits(rows.get(row)) as u16);
        let mut passages = Self::SEALED;
        let mut stack = Vec::new();
        for row in 0..256 {
            while open[row] != 0 {
                stack.push((row, 1 << open[row].trailing_zeros()));
                let touched = flood(&mut open, &mut stack);
                for (face, reached) in passages.0.iter_mut().enumerate() {
                    *reached |= touched * (touched >> face & 1);
                }
            }
        }
        passages
    }
}

/// Closes the open space around the seeds on the stack, a row at a time, and returns the faces that it touches.
fn flood(open: &mut [u16; 256], stack: &mut Vec<(usize, u16)>) -> u8 {
    let mut touched = 0;
    while let Some((row, seeds)) = stack.pop() {
        let filled = spread(seeds & open[row], open[row]);
        if filled == 0 {
            continue;
        }
        open[row] &= !filled;
        touched |= (filled >> 15 | (filled & 1) << 1) as u8;
        let (y, z) = (row / 16, row % 16);
        for (face, at_edge, step) in [(2, y == 15, 16), (3, y == 0, -16), (4, z == 15, 1), (5, z == 0, -1)] {
            let next = row.wrapping_add_signed(step);
            if at_edge {
                touched |= 1 << face;
            } else if open[next] & filled != 0 {
                stack.push((next, filled));
            }
        }
    }
    touched
}

/// The runs of `open` bits that hold a seed.
fn spread(seeds: u16, open: u16) -> u16 {
    let (mut filled, mut up, mut down) = (seeds, open, open);
    for shift in [1, 2, 4, 8] {
        filled |= filled << shift & up | filled >> shift & down;
        up &= up << shift;
        down &= down >> shift;
    }
    filled
}
