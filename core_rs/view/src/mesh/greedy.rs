//! Merges visible faces into rectangles.

use super::lips::add_with_lips;
use super::masks::{self, Layers, Padded, Rows, TRANSLUCENT, is_opaque};
use super::quad::{DARK_SHIFT, Look, SURFACE};
use super::sky_light::Darkness;
use super::{Face, Neighbourhood, Quad, Quads, Shading};
use activerse_sim::voxel::blocks::WATER;
use activerse_sim::voxel::{AIR, Cell, Chunk};

/// The four corners' occlusion (0 to 3 each) for the 3x3 cells in front of a face, at bit `u + 3 * v`.
static OCCLUSION: [u8; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < 512 * 4 {
        let (cells, corner) = (index / 4, index % 4);
        let (u, v) = (corner % 2 * 2, corner / 2 * 2);
        let (beside, over, diagonal) = (cells >> (u + 3) & 1, cells >> (1 + 3 * v) & 1, cells >> (u + 3 * v) & 1);
        table[cells] |= ((beside + over + (diagonal | beside & over)) << (2 * corner)) as u8;
        index += 1;
    }
    table
};

/// The quads that cover exactly the visible faces of a neighbourhood's middle chunk.
pub fn quads(around: &Neighbourhood, shading: Shading) -> Quads {
    let mut out = Quads::default();
    if is_plainly_hidden(around) {
        return out;
    }
    out.all.reserve(512);
    let cells = Rows::of(around.centre());
    let opaque = masks::pad(around, masks::opaque_bits, is_opaque);
    let darkness = if shading == Shading::Lit { Darkness::of(around, &opaque) } else { None };
    let darkness = darkness.as_ref();
    add_opaque::<0>(&mut out, cells, &opaque, shading, darkness);
    add_opaque::<1>(&mut out, cells, &opaque, shading, darkness);
    add_opaque::<2>(&mut out, cells, &opaque, shading, darkness);
    add_opaque::<3>(&mut out, cells, &opaque, shading, darkness);
    add_opaque::<4>(&mut out, cells, &opaque, shading, darkness);
    add_opaque::<5>(&mut out, cells, &opaque, shading, darkness);
    for cell in TRANSLUCENT {
        if (0..256).fold(0, |found, row| found | masks::matching(cells.get(row), cell)) != 0 {
            add_translucent(&mut out.all, around, &opaque, darkness, cell);
        }
    }
    out
}

fn is_plainly_hidden(around: &Neighbourhood) -> bool {
    let Chunk::Uniform(own) = *around.centre() else { return false };
    let hides = |index: usize| matches!(around.0[index], Chunk::Uniform(other) if other == own || is_opaque(other));
    own == AIR || [4, 10, 12, 14, 16, 22].into_iter().all(hides)
}

/// The face is a constant so that each direction compiles to its own plain indexing.
fn add_opaque<const FACE: usize>(
    out: &mut Quads,
    cells: Rows,
    opaque: &Padded,
    shading: Shading,
    darkness: Option<&Darkness>,
) {
    let face = Face(FACE);
    let layers = masks::visible(face, opaque, opaque);
    let cell = |[x, y, z]: [usize; 3]| Look::from(cells.get(y * 16 + z)[x & 15]);
    match shading {
        Shading::Flat => merge(&mut out.all, face, layers, cell),
        Shading::Occluded => merge(&mut out.all, face, layers, |at| cell(at) | occlusion(Face(FACE), opaque, at)),
        Shading::Lit => {
            let first = out.all.len();
            let look = |at| cell(at) | occlusion(Face(FACE), opaque, at) | dimming(Face(FACE), darkness, opaque, at);
            merge(&mut out.all, face, layers, look);
            if FACE == 2 {
                for top in out.all.split_off(first) {
                    add_with_lips(&mut out.all, top, opaque);
                }
            }
        }
    }
    out.ends[FACE] = out.all.len() as u16;
}

#[inline(always)]
fn occlusion(face: Face, opaque: &Padded, at: [usize; 3]) -> Look {
    Look::from(OCCLUSION[masks::window(face, opaque, at)]) << 8
}

/// Dim faces merge only within squares of four cells, since the player's own light is found at their corners.
#[inline(always)]
fn dimming(face: Face, darkness: Option<&Darkness>, opaque: &Padded, at: [usize; 3]) -> Look {
    match darkness.map_or(0, |darkness| darkness.corners(face, opaque, at)) {
        0 => 0,
        corners => {
            (corners | (0..3).map(|axis| (at[axis] as Look >> 2 & 1) << (12 + axis)).sum::<Look>()) << DARK_SHIFT
        }
    }
}

fn add_translucent(
    out: &mut Vec<Quad>,
    around: &Neighbourhood,
    opaque: &Padded,
    darkness: Option<&Darkness>,
    cell: Cell,
) {
    let own = masks::pad(around, |row| masks::matching(row, cell), |other| other == cell);
    let hiding = std::array::from_fn(|y| std::array::from_fn(|z| own[y][z] | opaque[y][z]));
    let look = |[x, y, z]: [usize; 3]| {
        let uncovered = cell == WATER && hiding[y + 2][z + 1] >> (x + 1) & 1 == 0;
        Look::from(cell) | if uncovered { SURFACE } else { 0 }
    };
    for face in Face::ALL {
        merge(out, face, masks::visible(face, &own, &hiding), |at| look(at) | dimming(face, darkness, opaque, at));
    }
}

/// Covers each layer with rectangles of one look: as wide as they go, then as high.
///
/// Neighbouring faces share corners, so equal looks imply that the shading is constant along the merge.
#[inline(always)]
fn merge(out: &mut Vec<Quad>, face: Face, mut layers: Layers, look_at: impl Fn([usize; 3]) -> Look) {
    for step in 0..16 {
        let layer = if face.sign() > 0 { 15 - step } else { step };
        let rows = &mut layers[layer];
        if *rows == [0; 16] {
            continue;
        }
        let look_at = |u, v| look_at(face.place(layer, u, v));
        for v in 0..16 {
            while rows[v] != 0 {
                let u = rows[v].trailing_zeros() as usize;
                let look = look_at(u, v);
                let run = (rows[v] >> u).trailing_ones() as usize;
                let width = (1..run).find(|more| look_at(u + more, v) != look).unwrap_or(run);
                let span = (((1_u32 << width) - 1) << u) as u16;
                rows[v] &= !span;
                let mut top = v + 1;
                while top < 16 && rows[top] & span == span && (u..u + width).all(|u| look_at(u, top) == look) {
                    rows[top] &= !span;
                    top += 1;
                }
                out.push(Quad::new(face, face.place(layer, u, v), width, top - v, look));
            }
        }
    }
}
