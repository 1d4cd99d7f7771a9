//! Figures and things built of boxes that hang on bones.

use glam::{DAffine3, DMat3, DVec3, EulerRot};

/// X, Y and Z, then yaw, pitch and roll in degrees, as a scene turns its boxes.
pub type Placement = [f64; 6];

/// Centre, size, red, green, blue, alpha, yaw, pitch and roll.
pub type SceneBox = [f64; 13];

pub struct Part {
    /// 0 is the model itself, and the bones count from 1.
    pub bone: usize,
    pub on_bone: DAffine3,
    pub size: DVec3,
    pub colour: DVec3,
    /// How much of the wearer's colour is added to its own.
    pub tint: f64,
}

impl Part {
    pub fn new(bone: usize, placement: Placement, size: [f64; 3], colour: [f64; 3], tint: f64) -> Self {
        Self { bone, on_bone: transform(placement), size: size.into(), colour: colour.into(), tint }
    }
}

/// Each bone is placed on an earlier one. `None` if a bone or part names one that is missing.
///
/// `scale` stretches the posed model along its own axes. A box stays a box, with the lengths of its stretched edges.
pub fn pose(
    parts: &[Part],
    bones: &[(usize, Placement)],
    placement: Placement,
    scale: [f64; 3],
    [red, green, blue, alpha]: [f64; 4],
) -> Option<Vec<SceneBox>> {
    let mut frames = vec![DAffine3::IDENTITY];
    for (parent, on_parent) in bones {
        frames.push(*frames.get(*parent)? * transform(*on_parent));
    }
    let (world, scale) = (transform(placement), DVec3::from(scale));
    let posed = |part: &Part| {
        let frame = *frames.get(part.bone)? * part.on_bone;
        let stretch = DVec3::from_array([0, 1, 2].map(|axis| (frame.matrix3.col(axis) * scale).length()));
        let (centre, size) = (world.transform_point3(frame.translation * scale), part.size * stretch);
        let colour = part.colour + DVec3::new(red, green, blue) * part.tint;
        let (yaw, pitch, roll) = (world.matrix3 * frame.matrix3).to_euler(EulerRot::YXZ);
        let [yaw, pitch, roll] = [-yaw, pitch, -roll].map(f64::to_degrees);
        let ([x, y, z], [width, height, depth]) = (centre.to_array(), size.to_array());
        Some([x, y, z, width, height, depth, colour.x, colour.y, colour.z, alpha, yaw, pitch, roll])
    };
    parts.iter().map(posed).collect()
}

fn transform([x, y, z, yaw, pitch, roll]: Placement) -> DAffine3 {
    let turn = DMat3::from_euler(EulerRot::YXZ, -yaw.to_radians(), pitch.to_radians(), -roll.to_radians());
    DAffine3::from_mat3_translation(turn, DVec3::new(x, y, z))
}
