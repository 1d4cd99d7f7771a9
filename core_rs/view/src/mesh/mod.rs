//! From cells to quads, and from quads to the list that a frame draws.

mod cover;
mod cull;
#[cfg(test)]
mod cull_tests;
mod greedy;
mod lips;
mod masks;
mod pool;
mod quad;
mod sky_light;
#[cfg(test)]
mod tests;
mod thick_line;
mod view;

use activerse_sim::voxel::Chunk;
use cover::Pillars;
pub use cull::{Culler, GROUP, casters};
pub use greedy::quads;
pub use pool::{Pool, ROW};
pub use quad::{Face, Quad};
pub(crate) use sky_light::{BORDER, DARKEST, UNDIMMED, stopping_light};
pub use thick_line::{Stroke, thick_line};
pub use view::{NEAR, View};

/// How many chunks above its own a roof can be and still dim a chunk.
pub const LAYERS_ABOVE: usize = 3;

/// A chunk, the 26 around it and the layers above those, at index `(dx + 1) + 3 * (dz + 1) + 9 * (dy + 1)`.
#[derive(Clone, Debug)]
pub struct Neighbourhood(pub [Chunk; 9 * (2 + LAYERS_ABOVE)]);

impl Neighbourhood {
    /// Collects the chunk at each offset `[dx, dy, dz]`.
    pub fn from_fn(mut chunk: impl FnMut([i32; 3]) -> Chunk) -> Self {
        Self(std::array::from_fn(|index| chunk([index % 3, index / 9, index / 3 % 3].map(|part| part as i32 - 1))))
    }

    fn centre(&self) -> &Chunk {
        &self.0[13]
    }
}

/// How much a quad says of its light. Each has all of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shading {
    Flat,
    /// Corners are darkened by the blocks around them.
    Occluded,
    /// Corners have their sky light, and tops their lips.
    Lit,
}

/// A chunk's quads: six runs of opaque ones, a run for each [`Face`], then the translucent ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Quads {
    pub all: Vec<Quad>,
    /// Where each opaque run ends. A run is ordered front to back for whoever sees its faces.
    ends: [u16; 6],
}

/// All that drawing needs to know of a chunk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mesh {
    quads: Quads,
    bounds: [[u8; 3]; 2],
    pillars: Pillars,
}

impl Mesh {
    pub fn is_empty(&self) -> bool {
        self.quads.all.is_empty()
    }
}

/// Meshes the middle chunk of a neighbourhood.
pub fn mesh(around: &Neighbourhood) -> Mesh {
    let quads = quads(around, Shading::Lit);
    Mesh { bounds: bounds(&quads.all), quads, pillars: Pillars::of(around.centre()) }
}

/// The box around the cells that the quads belong to, which holds lowered water too.
fn bounds(quads: &[Quad]) -> [[u8; 3]; 2] {
    let start = quads.first().map_or([0; 3], |quad| quad.origin().map(|part| part as u8));
    quads.iter().fold([start; 2], |[low, high], quad| {
        let (origin, extent) = (quad.origin(), quad.extent());
        [
            [0, 1, 2].map(|axis| low[axis].min(origin[axis] as u8)),
            [0, 1, 2].map(|axis| high[axis].max((origin[axis] + extent[axis]) as u8)),
        ]
    })
}
