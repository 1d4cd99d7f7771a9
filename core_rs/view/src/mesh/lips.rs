//! Marks the sides of tops at which the ground drops away, so that an edge shows from above.

use super::masks::Padded;
use super::{Face, Quad};
use activerse_sim::voxel::blocks::LEAVES;

/// Adds a top quad, cut so that each side of each piece drops all along or nowhere.
pub fn add_with_lips(out: &mut Vec<Quad>, top: Quad, opaque: &Padded) {
    if top.cell() == LEAVES {
        return out.push(top);
    }
    let ([x, y, z], [width, _, depth]) = (top.origin(), top.extent());
    let clear = |padded_z: usize| !(opaque[y + 1][padded_z] | opaque[y + 2][padded_z]);
    let along_x = |padded_z: usize| clear(padded_z) >> (x + 1) & ((1 << width) - 1);
    let along_z = |padded_x: usize| (0..depth).map(|v| (clear(z + 1 + v) >> padded_x & 1) << v).sum::<u32>();
    let sides = [along_z(x), along_x(z), along_z(x + width + 1), along_x(z + depth + 1)];
    // How many cells go by until either of two sides changes.
    let even = |a: u32, b: u32| [a, b].map(|bits| if bits & 1 == 1 { !bits } else { bits }.trailing_zeros() as usize);
    let [even_x, even_z] = [even(sides[1], sides[3]), even(sides[0], sides[2])].map(|[a, b]| a.min(b));
    let piece = |x, z, width, depth| Quad::new(Face(2), [x, y, z], width, depth, top.look);
    let halves = if even_x < width {
        [piece(x, z, even_x, depth), piece(x + even_x, z, width - even_x, depth)]
    } else if even_z < depth {
        [piece(x, z, width, even_z), piece(x, z + even_z, width, depth - even_z)]
    } else {
        return out.push(top.with_lips((0..4).map(|side| (sides[side] & 1) << side).sum()));
    };
    for half in halves {
        add_with_lips(out, half, opaque);
    }
}
