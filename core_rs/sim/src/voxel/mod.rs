//! Blocks, chunks and the store that the body collides with.

pub mod blocks;
mod chunk;
mod on_demand;
mod ray;
mod store;

pub use blocks::{AIR, Cell};
pub use chunk::{CHUNK, CHUNK_CELLS, Chunk, ChunkPos, cell_index, chunk_of};
pub use on_demand::OnDemand;
pub use ray::{Hit, raycast};
pub use store::Store;
pub(crate) use store::positions;

/// All that movement knows of a world.
pub trait Voxels {
    fn cell(&self, at: [i32; 3]) -> Cell;
}

impl<F: Fn([i32; 3]) -> Cell> Voxels for F {
    fn cell(&self, at: [i32; 3]) -> Cell {
        self(at)
    }
}
