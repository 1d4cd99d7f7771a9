//! The part of the world that one shadow map takes in.

use glam::{Mat3, Vec3};

/// A square column of sunlight. Anything in it may cast a shadow, however far toward the sun.
#[derive(Clone, Copy, Debug)]
pub struct Beam {
    /// Takes a position relative to the eye to the sun's axes, whose third points at the sun.
    turn: Mat3,
    /// The eye's place from the beam's middle, in those axes.
    shift: Vec3,
    /// Half its width, and how far it goes on past its middle.
    half: f32,
}

impl Beam {
    pub fn new(axes: [[f32; 3]; 3], shift: [f32; 3], half: f32) -> Self {
        Self { turn: Mat3::from_cols_array_2d(&axes).transpose(), shift: shift.into(), half }
    }

    pub fn toward_sun(&self) -> Vec3 {
        self.turn.row(2)
    }

    /// Whether a box, relative to the eye, may be in it.
    pub fn meets(&self, middle: Vec3, half: Vec3) -> bool {
        let (at, reach) = (self.turn * middle + self.shift, self.turn.abs() * half + self.half);
        at.x.abs() <= reach.x && at.y.abs() <= reach.y && at.z >= -reach.z
    }
}
