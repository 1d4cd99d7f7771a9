//! A rectangle of equal block faces, packed as `assets/shaders/terrain.vert` reads it.

use activerse_sim::voxel::Cell;

/// A side of a cube: +X, -X, +Y, -Y, +Z, -Z are 0 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face(pub usize);

impl Face {
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub const fn axis(self) -> usize {
        self.0 / 2
    }

    /// 1 or -1: the way along its axis that the face looks.
    pub const fn sign(self) -> i32 {
        1 - (self.0 as i32 & 1) * 2
    }

    /// The neighbour of `at` across this face.
    pub const fn step(self, mut at: [i32; 3]) -> [i32; 3] {
        at[self.axis()] += self.sign();
        at
    }

    /// `[x, y, z]` from a layer along the face's axis and a place in that layer. On the four walls `v` is up.
    #[inline(always)]
    pub const fn place(self, layer: usize, u: usize, v: usize) -> [usize; 3] {
        match self.axis() {
            0 => [layer, v, u],
            1 => [u, layer, v],
            _ => [u, v, layer],
        }
    }
}

/// What must be equal for faces to merge: the cell, then 2 bits of occlusion a corner, then [`SURFACE`], then
/// 3 bits of darkness a corner. The last 3 bits only keep faces apart.
pub type Look = u32;

/// Marks water with air above it, whose top edge is drawn a little below the top of the cell.
pub const SURFACE: Look = 1 << 16;
pub const DARK_SHIFT: u32 = 17;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Quad {
    /// 4 bits each for x, y, z, width - 1 and height - 1, then 3 for the face and 4 for the lips.
    shape: u32,
    pub(super) look: Look,
}

impl Quad {
    #[inline(always)]
    pub(super) fn new(face: Face, [x, y, z]: [usize; 3], width: usize, height: usize, look: Look) -> Self {
        Self { shape: (x | y << 4 | z << 8 | (width - 1) << 12 | (height - 1) << 16 | face.0 << 20) as u32, look }
    }

    /// `sides` has a bit for each of -X, -Z, +X and +Z.
    pub(super) fn with_lips(self, sides: u32) -> Self {
        Self { shape: self.shape | sides << 23, ..self }
    }

    pub(super) fn shape(self) -> u32 {
        self.shape
    }

    pub fn face(self) -> Face {
        Face((self.shape >> 20 & 7) as usize)
    }

    /// The lowest of the cells whose faces it covers.
    pub fn origin(self) -> [usize; 3] {
        [0, 4, 8].map(|shift| (self.shape >> shift & 15) as usize)
    }

    /// How many cells it spans along each axis.
    pub fn extent(self) -> [usize; 3] {
        self.face().place(1, (self.shape >> 12 & 15) as usize + 1, (self.shape >> 16 & 15) as usize + 1)
    }

    /// The lowest and highest corner of the cells whose faces it covers, flattened onto those faces.
    pub fn bounds(self) -> [[u8; 3]; 2] {
        let (mut low, extent, face) = (self.origin(), self.extent(), self.face());
        let mut high = [0, 1, 2].map(|axis| low[axis] + extent[axis]);
        if face.sign() > 0 {
            low[face.axis()] += 1
        } else {
            high[face.axis()] -= 1
        }
        [low, high].map(|corner| corner.map(|part| part as u8))
    }

    pub fn cell(self) -> Cell {
        self.look as Cell
    }
}
