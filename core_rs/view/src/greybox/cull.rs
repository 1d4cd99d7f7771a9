//! The clusters that a frame draws, in their order.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{DVec3, Mat3, Vec3};

use activerse_movement::solids::{Shape, Solid};

use super::{Greybox, is_translucent, origin};
use crate::beam::Beam;
use crate::mesh::View;

/// Every pattern in solid.frag repeats after this many metres.
const GRID_PERIOD: f64 = 4.0;

/// The uniforms that place a model. "Unturned" is the world as it would be without the solid's turn and motion.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Place {
    /// From the eye to the model's zero, unturned.
    offset: [f32; 3],
    scale: f32,
    /// The eye's place in the grid, unturned.
    phase: [f32; 3],
    z_up: f32,
    cos_sin: [f32; 4],
}

impl Place {
    fn new(solid: &Solid, eye: DVec3, time_ns: u64) -> Self {
        let placement = solid.placement(time_ns);
        let eye = placement.undo(eye);
        let (scale, z_up) =
            if let Shape::Mesh { scale, z_up, .. } = *solid.shape() { (scale, z_up) } else { (1.0, false) };
        Self {
            offset: (origin(solid) - eye).as_vec3().into(),
            scale: scale as f32,
            phase: eye.rem_euclid(DVec3::splat(GRID_PERIOD)).as_vec3().into(),
            z_up: f32::from(z_up),
            cos_sin: [placement.cos as f32, placement.sin as f32, 0.0, 0.0],
        }
    }

    /// Takes a vertex to its position from the eye, as a matrix and then a shift.
    fn transform(&self) -> (Mat3, Vec3) {
        let [cos, sin, ..] = self.cos_sin;
        let turn = Mat3::from_cols(Vec3::new(cos, 0.0, sin), Vec3::Y, Vec3::new(-sin, 0.0, cos));
        let upright = if self.z_up == 0.0 { Mat3::IDENTITY } else { Mat3::from_cols(Vec3::X, Vec3::NEG_Z, Vec3::Y) };
        (turn * upright * self.scale, turn * Vec3::from(self.offset))
    }
}

pub struct Draw {
    pub model: u64,
    pub place: Place,
    pub two_sided: bool,
    /// Of triangles.
    pub ranges: Vec<Range<usize>>,
    distance: f32,
}

impl Greybox {
    /// The opaque draws from near to far, and the translucent ones from far to near.
    ///
    /// With `thorough`, a model's clusters go from near to far too, which saves pixels and costs draw calls.
    pub fn cull(&self, view: &View, time_ns: u64, thorough: bool) -> [Vec<Draw>; 2] {
        let frustum = view.frustum();
        self.draws(view, time_ns, thorough, |middle, half| {
            frustum.meets((middle - half).into(), (middle + half).into())
        })
    }

    /// The opaque draws that may cast a shadow in a beam.
    pub fn casters(&self, view: &View, time_ns: u64, beam: &Beam) -> Vec<Draw> {
        let [opaque, _] = self.draws(view, time_ns, false, |middle, half| beam.meets(middle, half));
        opaque
    }

    fn draws(&self, view: &View, time_ns: u64, sorted: bool, meets: impl Fn(Vec3, Vec3) -> bool) -> [Vec<Draw>; 2] {
        let (mut lists, mut seen) = ([Vec::new(), Vec::new()], Vec::new());
        for instance in &self.instances {
            let held = &self.held[instance.held];
            let Some(model) = held.model.get() else { continue };
            let place = Place::new(&instance.solid, view.eye.into(), time_ns);
            let (matrix, shift) = place.transform();
            let spread = matrix.abs();
            for cluster in model.clusters.iter().take_while(|cluster| cluster.triangles.end <= held.uploaded) {
                let (middle, half) = (matrix * cluster.middle + shift, spread * cluster.half);
                if meets(middle, half) {
                    seen.push((middle.length(), cluster.triangles.clone()));
                }
            }
            if sorted {
                seen.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
            }
            if let Some(distance) = seen.iter().map(|(distance, _)| *distance).reduce(f32::min) {
                let mut ranges: Vec<_> = seen.drain(..).map(|(_, range)| range).collect();
                ranges.dedup_by(|next, last| {
                    let joined = next.start == last.end || next.end == last.start;
                    if joined {
                        *last = last.start.min(next.start)..last.end.max(next.end);
                    }
                    joined
                });
                let draw = Draw { model: held.id, place, two_sided: instance.solid.mesh().is_some(), ranges, distance };
                lists[usize::from(is_translucent(&instance.solid))].push(draw);
            }
        }
        lists[0].sort_by(|a, b| a.distance.total_cmp(&b.distance));
        lists[1].sort_by(|a, b| b.distance.total_cmp(&a.distance));
        lists
    }
}
