//! The flat pieces of ground that paint lies on, each with the squares that it touches.

use activerse_movement::{Geometry, blocks};
use glam::{DVec2, DVec3, IVec2, Vec3Swizzles};
use rustc_hash::FxHashMap;

use crate::map::Ground;
use crate::survey::{CELL, Face, NONE, SAME_LEVEL, ground_faces};

pub(crate) struct Sheet {
    pub mover: u32,
    pub shape: Shape,
    /// Row by row, each with its spot, or `NONE` where a body has no room.
    pub squares: Vec<(IVec2, u32)>,
}

pub(crate) enum Shape {
    /// It is `whole` if none of it lies outside the searched area.
    Face { face: Face, whole: bool },
    /// The tops of all cubes of this height.
    Cubes(f64),
}

/// Those of the fixed world come first, and then each mover's.
pub(crate) fn find(ground: &Ground) -> Vec<Sheet> {
    let faces = ground_faces(&ground.course).filter(|(_, face)| !blocks::is_fluid(face.block));
    let mut sheets = of_cubes(ground);
    sheets.extend(faces.filter_map(|(mover, face)| of_face(ground, mover, face)));
    sheets.sort_by_key(|sheet| sheet.mover);
    sheets
}

fn of_cubes(ground: &Ground) -> Vec<Sheet> {
    let mut levels: FxHashMap<i32, Vec<_>> = FxHashMap::default();
    for (spot, index) in ground.survey.spots.iter().zip(0..) {
        let under = (spot.place - DVec3::Y * 0.5).floor().as_ivec3();
        if spot.mover == 0 && spot.place.y.fract() == 0.0 && blocks::is_solid(ground.course.store.cell(under.into())) {
            levels.entry(under.y + 1).or_default().push((spot.square, index));
        }
    }
    let sheet = |(height, mut squares): (i32, Vec<(IVec2, u32)>)| {
        squares.sort_unstable_by_key(|(square, _)| (square.y, square.x));
        Sheet { mover: 0, shape: Shape::Cubes(height.into()), squares }
    };
    levels.into_iter().map(sheet).collect()
}

fn of_face(ground: &Ground, mover: u32, face: Face) -> Option<Sheet> {
    let survey = &ground.survey;
    let [low, high] = if mover == 0 { ground.course.request.area() } else { face.extent() };
    let (mut squares, mut row) = (Vec::new(), Vec::new());
    let touched = |low: f64, high: f64| ((low + 1e-6) / CELL).floor() as i32..=((high - 1e-6) / CELL).floor() as i32;
    for z in touched(face.extent()[0].y.max(low.y), face.extent()[1].y.min(high.y)) {
        let strip = [DVec2::new(low.x, f64::from(z) * CELL), DVec2::new(high.x, f64::from(z + 1) * CELL)];
        clip(&face, strip, &mut row);
        let (west, east) = row.iter().fold((f64::MAX, f64::MIN), |(west, east), at| (west.min(at.x), east.max(at.x)));
        for square in touched(west, east).map(|x| IVec2::new(x, z)) {
            let height = face.nearest((square.as_dvec2() + 0.5) * CELL).y;
            let apart = |spot: &u32| (survey.spot(*spot).place.y - height).abs();
            let level = |spot: &u32| !survey.spot(*spot).afloat && apart(spot) < SAME_LEVEL;
            let spot = survey.in_square(mover, square).filter(level).min_by(|a, b| apart(a).total_cmp(&apart(b)));
            squares.push((square, spot.unwrap_or(NONE)));
        }
    }
    let shape = Shape::Face { face, whole: face.extent().iter().all(|at| at.clamp(low, high) == *at) };
    squares.iter().any(|(_, spot)| *spot != NONE).then_some(Sheet { mover, shape, squares })
}

/// Fills `corners` with those of the part of a face that is inside a rectangle, seen from above.
pub(super) fn clip(face: &Face, [low, high]: [DVec2; 2], corners: &mut Vec<DVec3>) {
    corners.clear();
    corners.extend(face.corners);
    for (outward, limit) in [(DVec2::NEG_X, low), (DVec2::NEG_Y, low), (DVec2::X, high), (DVec2::Y, high)] {
        let edge = if outward.x == 0.0 { limit.y * outward.y } else { limit.x * outward.x };
        let (beyond, count) = (|at: DVec3| at.xz().dot(outward) - edge, corners.len());
        for index in 0..count {
            let (from, to) = (corners[index], corners[(index + 1) % count]);
            if beyond(from) <= 0.0 {
                corners.push(from);
            }
            if beyond(from) * beyond(to) < 0.0 {
                corners.push(from.lerp(to, beyond(from) / (beyond(from) - beyond(to))));
            }
        }
        corners.drain(..count);
    }
}
