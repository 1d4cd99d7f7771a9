//! From cells to quads, and from quads to the list that a frame draws.

mod greedy;
mod masks;
mod passages;
mod quad;
#[cfg(test)]
mod tests;

use crate::voxel::Chunk;
pub use greedy::quads;
use passages::Passages;
pub use quad::{Face, Quad};

/// A chunk and the 26 around it, at index `(dx + 1) + 3 * (dz + 1) + 9 * (dy + 1)`.
#[derive(Clone, Debug)]
pub struct Neighbourhood(pub [Chunk; 27]);

impl Neighbourhood {
    /// Collects the chunk at each offset `[dx, dy, dz]`.
    pub fn from_fn(mut chunk: impl FnMut([i32; 3]) -> Chunk) -> Self {
        Self(std::array::from_fn(|index| chunk([index % 3, index / 9, index / 3 % 3].map(|part| part as i32 - 1))))
    }

    fn centre(&self) -> &Chunk {
        &self.0[13]
    }
}

/// Whether corners are darkened by the blocks around them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shading {
    Flat,
    Occluded,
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
    passages: Passages,
}

impl Mesh {
    pub fn is_empty(&self) -> bool {
        self.quads.all.is_empty()
    }
}

/// Meshes the middle chunk of a neighbourhood.
pub fn mesh(around: &Neighbourhood) -> Mesh {
    Mesh { quads: quads(around, Shading::Occluded), passages: Passages::of(around.centre()) }
}
