//! Finding one tile's spots: the points of its faces and cubes at which a body has room.

use activerse_movement::blocks::{self, AIR, Cell};
use activerse_movement::{Character, Geometry, Probe};
use activerse_sim::voxel::{CHUNK, Store, cell_index};
use glam::{DVec2, DVec3, IVec2, Vec3Swizzles};

use super::faces::Face;
use super::{CELL, Spot, TILE, TILE_METRES, TileKey, cell_in_tile, square_of};
use crate::course::{Course, is_clear};

/// Surfaces in one square that are nearer than this in height are one.
pub(crate) const SAME_LEVEL: f64 = 0.45;
/// Lifts a box clear of the surface that it stands on.
pub(super) const HAIR: f64 = 1e-3;

#[derive(Clone, Copy)]
struct Point {
    square: IVec2,
    at: DVec3,
    normal: DVec3,
    block: Cell,
}

fn middle(square: IVec2) -> DVec2 {
    (square.as_dvec2() + 0.5) * CELL
}

/// In the order of their squares.
pub(super) fn of_tile(course: &Course, store: &Store, (mover, x, z): TileKey, faces: &[Face]) -> Vec<Spot> {
    let first = IVec2::new(x, z) * TILE;
    let mut points = if mover == 0 { on_cubes(course, first) } else { Vec::new() };
    for face in faces {
        let [low, high] = face.extent().map(|at| (at / CELL).floor().as_ivec2().clamp(first, first + (TILE - 1)));
        for square in (low.y..=high.y).flat_map(|z| (low.x..=high.x).map(move |x| IVec2::new(x, z))) {
            let at = face.nearest(middle(square));
            if (at.xz() - middle(square)).abs().max_element() < CELL / 2.0 - HAIR {
                points.push(Point { square, at, normal: face.normal, block: face.block });
            }
        }
    }
    let ([low, high], kill_y) = (course.request.area(), course.request.start.stance.kill_y);
    points.retain(|Point { at, .. }| mover != 0 || (at.y >= kill_y && at.xz().clamp(low, high) == at.xz()));
    let off_middle = |point: &Point| (point.at.xz().distance_squared(middle(point.square)) * 1e6) as u32;
    points.sort_by_cached_key(|point| (cell_in_tile(point.square), off_middle(point), (-point.at.y * 1e4) as i64));

    let (mut spots, mut probe) = (Vec::<Spot>::new(), Probe::new(store));
    for square in points.chunk_by(|a, b| a.square == b.square) {
        let (known, mut refused) = (spots.len(), f64::INFINITY);
        for point in square {
            let afloat = blocks::is_fluid(point.block);
            let same = |spot: &Spot| spot.afloat == afloat && (spot.place.y - point.at.y).abs() < SAME_LEVEL;
            if spots[known..].iter().any(same) || (!afloat && (refused - point.at.y).abs() < 0.02) {
                continue;
            }
            match stand_at(course, store, &mut probe, mover, point) {
                Some(spot) => spots.push(spot),
                None if afloat => {}
                None => refused = point.at.y,
            }
        }
    }
    spots
}

fn on_cubes(course: &Course, first: IVec2) -> Vec<Point> {
    let corner = (first.as_dvec2() * CELL).as_ivec2();
    let column = (corner.x.div_euclid(CHUNK), corner.y.div_euclid(CHUNK));
    let from = course.chunks.partition_point(|at| (at[0], at[2]) < column);
    let (mut points, side) = (Vec::new(), TILE_METRES as i32);
    for at in course.chunks[from..].iter().take_while(|at| (at[0], at[2]) == column) {
        let Some(chunk) = course.store.loaded(*at) else { continue };
        for (x, z) in (0..side * side).map(|index| (corner.x + index % side, corner.y + index / side)) {
            let mut above = course.store.cell([x, (at[1] + 1) * CHUNK, z]);
            for y in (at[1] * CHUNK..(at[1] + 1) * CHUNK).rev() {
                let block = chunk.get(cell_index([x, y, z]));
                if block != AIR && (above == AIR || (blocks::is_fluid(above) && blocks::is_solid(block))) {
                    points.extend([[0.25, 0.25], [0.75, 0.25], [0.25, 0.75], [0.75, 0.75]].map(|[u, v]| {
                        let at = DVec3::new(f64::from(x) + u, f64::from(y + 1), f64::from(z) + v);
                        Point { square: square_of(at), at, normal: DVec3::Y, block }
                    }));
                }
                above = block;
            }
        }
    }
    points
}

fn stand_at(course: &Course, store: &Store, probe: &mut Probe<Store>, mover: u32, point: &Point) -> Option<Spot> {
    const WAYS: [[f64; 2]; 8] = [[1., 0.], [-1., 0.], [0., 1.], [0., -1.], [1., 1.], [-1., 1.], [1., -1.], [-1., -1.]];
    let Point { square, at, normal, block } = *point;
    let (rules, stance) = (&*course.request.start.rules, course.request.start.stance);
    let (s, afloat, above) = (rules.settings(), blocks::is_fluid(block), at + DVec3::Y * 10.0 * HAIR);
    let crouches = s.crouch_height > 0.0 && (stance.edge_crouch || stance.character == Character::ThirdPerson);
    let least = if crouches { s.crouch_height.min(s.height) } else { s.height };
    if !is_clear(store, above, at + DVec3::Y * least * 0.9) {
        return None;
    }
    let wet = afloat
        || blocks::is_fluid(store.cell(above.floor().as_ivec3().into()))
        || store.shared_solids().raycast(above.into(), [0.0, 1.0, 0.0], HAIR, 0, true).is_some();
    let mut spot =
        Spot { place: at, stand: at, normal: normal.as_vec3(), square, mover, block, afloat, wet, low: false };
    let most = if afloat { 0.0 } else { s.step_height.max(0.05) + s.width * spot.gradient() };
    let shifted = [0.2, 0.6, 0.98].into_iter().flat_map(|share| WAYS.map(|way| DVec2::from(way) * share));
    for shift in std::iter::once(DVec2::ZERO).chain(shifted).map(|shift| shift * s.width / 2.0) {
        let soles = at + DVec3::new(shift.x, HAIR - normal.xz().dot(shift) / normal.y, shift.y);
        for height in std::iter::once(s.height).chain(crouches.then_some(least)) {
            if let Some(rise) = probe.rise_to_fit(rules, soles, height, most) {
                (spot.stand, spot.low) = (soles + DVec3::Y * (rise - HAIR), height < s.height);
                return Some(spot);
            }
        }
    }
    None
}
