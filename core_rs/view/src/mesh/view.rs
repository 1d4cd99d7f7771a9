//! The camera as culling and drawing see it. Everything is relative to the eye, so nothing jitters far out.

use wide::f32x4;

use activerse_sim::voxel::{CHUNK, ChunkPos};

/// The near plane, in metres. There is no far plane.
pub const NEAR: f32 = 0.05;

#[derive(Clone, Copy, Debug)]
pub struct View {
    pub eye: [f64; 3],
    /// Right, up and forward, scaled so that a point's products with them are its clip X, Y and W.
    pub basis: [[f32; 3]; 3],
    /// In pixels.
    pub size: [f32; 2],
}

impl View {
    /// Angles are in degrees; `fov` is vertical.
    pub fn new(eye: [f64; 3], yaw: f64, pitch: f64, fov: f64, size: [f32; 2]) -> Self {
        let (sin_yaw, cos_yaw) = yaw.to_radians().sin_cos();
        let (sin_pitch, cos_pitch) = pitch.to_radians().sin_cos();
        let zoom = 1.0 / (fov / 2.0).to_radians().tan();
        let right = [cos_yaw, 0.0, sin_yaw].map(|part| part * zoom * f64::from(size[1] / size[0]));
        let up = [-sin_yaw * sin_pitch, cos_pitch, cos_yaw * sin_pitch].map(|part| part * zoom);
        let forward = [sin_yaw * cos_pitch, sin_pitch, -cos_yaw * cos_pitch];
        Self { eye, basis: [right, up, forward].map(|axis| axis.map(|part| part as f32)), size }
    }

    pub fn chunk(&self) -> ChunkPos {
        self.eye.map(|part| (part / f64::from(CHUNK)).floor() as i32)
    }

    /// The eye's place in its chunk.
    pub fn inset(&self) -> [f32; 3] {
        let chunk = self.chunk();
        std::array::from_fn(|axis| (self.eye[axis] - f64::from(chunk[axis]) * f64::from(CHUNK)) as f32)
    }

    /// Clip X, Y and W of a point relative to the eye.
    pub fn clip(&self, point: [f32; 3]) -> [f32; 3] {
        self.basis.map(|axis| dot(axis, point))
    }

    /// The same view with each side turned outward by up to `degrees`.
    pub(super) fn widened(&self, degrees: f32) -> Self {
        let widen = |axis: [f32; 3]| {
            let slope = dot(axis, axis).sqrt().recip();
            let wider = (slope.atan() + degrees.to_radians()).min(1.5).tan().max(slope);
            axis.map(|part| part * slope / wider)
        };
        Self { basis: [widen(self.basis[0]), widen(self.basis[1]), self.basis[2]], ..*self }
    }

    /// Whether it takes in every direction that `other` does, whose eye is at most `metres` off along each axis.
    pub(super) fn holds(&self, other: &Self, metres: f32) -> bool {
        let [right, up, forward] = other.basis.map(|axis| axis.map(|part| part / dot(axis, axis)));
        let takes_in = |(x, y): (f32, f32)| {
            let [x, y, w] = self.clip([0, 1, 2].map(|axis| forward[axis] + x * right[axis] + y * up[axis]));
            x.abs().max(y.abs()) <= w * (1.0 + 1e-5)
        };
        (0..3).all(|axis| (self.eye[axis] - other.eye[axis]).abs() <= f64::from(metres))
            && [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].into_iter().all(takes_in)
    }

    pub fn frustum(&self) -> Frustum {
        let [right, up, forward] = self.basis;
        let side = |across: [f32; 3], sign: f32| std::array::from_fn(|axis| forward[axis] + sign * across[axis]);
        let sides: [[f32; 3]; 4] = [side(right, 1.0), side(right, -1.0), side(up, 1.0), side(up, -1.0)];
        Frustum([0, 1, 2].map(|axis| sides.map(|normal| normal[axis]).into()))
    }
}

/// X, Y and Z of the inward normals of the view's four sides.
pub struct Frustum([f32x4; 3]);

impl Frustum {
    /// Whether a box, relative to the eye, may be in view.
    #[inline]
    pub fn meets(&self, low: [f32; 3], high: [f32; 3]) -> bool {
        let deepest = |axis: usize| (self.0[axis] * low[axis]).fast_max(self.0[axis] * high[axis]);
        (deepest(0) + deepest(1) + deepest(2)).simd_ge(f32x4::ZERO).all()
    }
}

pub fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}
