//! The faces that look up, sorted into tiles.

use activerse_movement::blocks::{self, Cell};
use activerse_movement::solids::Solid;
use activerse_sim::voxel::CHUNK;
use glam::{DVec2, DVec3, IVec2, Vec3Swizzles};
use rustc_hash::FxHashMap;

use super::{TILE_METRES, TileKey};
use crate::course::{Course, MAX_AREA, TooLarge};

const MAX_TILES: usize = MAX_AREA / (TILE_METRES * TILE_METRES) as usize;
/// An area that does not begin on a tile's edge touches more tiles than it fills.
const SPARE_TILES: usize = MAX_TILES / 16;

#[derive(Clone, Copy)]
pub(crate) struct Face {
    pub corners: [DVec3; 3],
    pub normal: DVec3,
    pub block: Cell,
}

impl Face {
    /// The corners of what it covers, seen from above.
    pub fn extent(&self) -> [DVec2; 2] {
        let [a, b, c] = self.corners.map(DVec3::xz);
        [a.min(b).min(c), a.max(b).max(c)]
    }

    /// Its point that is nearest to `to`, seen from above.
    pub fn nearest(&self, to: DVec2) -> DVec3 {
        let [a, b, c] = self.corners.map(DVec3::xz);
        let edges = [(a, b), (b, c), (c, a)];
        let sides = edges.map(|(from, end)| (end - from).perp_dot(to - from));
        let flat = if sides.iter().all(|side| *side >= 0.0) || sides.iter().all(|side| *side <= 0.0) {
            to
        } else {
            let on_edge = |(from, end): (DVec2, DVec2)| {
                from.lerp(end, ((to - from).dot(end - from) / from.distance_squared(end)).clamp(0.0, 1.0))
            };
            let nearer = |p: DVec2, q: DVec2| if q.distance_squared(to) < p.distance_squared(to) { q } else { p };
            edges.map(on_edge).into_iter().fold(a, nearer)
        };
        DVec3::new(flat.x, self.corners[0].y - self.normal.xz().dot(flat - a) / self.normal.y, flat.y)
    }
}

/// The solids' faces that are not too steep, each with its mover. A mover's are those before any turn or motion.
pub(crate) fn ground_faces(course: &Course) -> impl Iterator<Item = (u32, Face)> {
    let start = &course.request.start;
    let least_up = libm::cos((start.rules.settings().max_slope + 0.01).to_radians());
    let solids = start.solids.all().iter().zip(1..);
    let area = course.request.area();
    let counts = move |solid: &Solid| !solid.moves() || (!blocks::is_fluid(solid.block()) && may_enter(solid, area));
    solids.filter(move |(solid, _)| counts(solid)).flat_map(move |(solid, number)| {
        let (mover, placement) = (if solid.moves() { number } else { 0 }, solid.placement(0));
        solid.triangles().filter_map(move |corners| {
            let corners @ [a, b, c] = if mover == 0 { corners.map(|corner| placement.apply(corner)) } else { corners };
            let normal = (b - a).cross(c - a).normalize_or_zero();
            let normal = if solid.mesh().is_some() && normal.y < 0.0 { -normal } else { normal };
            (normal.y >= least_up).then_some((mover, Face { corners, normal, block: solid.block() }))
        })
    })
}

/// Whether a mover's path may touch an area, seen from above.
fn may_enter(mover: &Solid, [low, high]: [DVec2; 2]) -> bool {
    let (bounds, motion) = (mover.bounds(), mover.motion());
    let (middle, half) = (bounds.middle().xz(), (bounds.high - bounds.low).xz() / 2.0);
    let half = if mover.yaw() == 0.0 && motion.spin == 0.0 { half } else { DVec2::splat(half.length()) };
    let far_end = middle + motion.by.xz();
    (middle.min(far_end) - half).cmple(high).all() && (middle.max(far_end) + half).cmpge(low).all()
}

/// Every tile that has cubes or faces, in order.
pub(super) fn by_tile(course: &Course) -> Result<Vec<(TileKey, Vec<Face>)>, TooLarge> {
    let area = course.request.area();
    let mut tiles: FxHashMap<TileKey, Vec<Face>> = FxHashMap::default();
    let mut cover = |mover: u32, [low, high]: [DVec2; 2], face: Option<Face>| {
        let [low, high] = if mover == 0 { [low.max(area[0]), high.min(area[1])] } else { [low, high] };
        let [first, last] = [low + 1e-6, high - 1e-6].map(|at| (at / TILE_METRES).floor().as_ivec2());
        for IVec2 { x, y } in (first.x..=last.x).flat_map(|x| (first.y..=last.y).map(move |z| IVec2::new(x, z))) {
            tiles.entry((mover, x, y)).or_default().extend(face);
            if tiles.len() > MAX_TILES + SPARE_TILES {
                return Err(TooLarge::Area);
            }
        }
        Ok(())
    };
    for column in course.chunks.chunk_by(|a, b| (a[0], a[2]) == (b[0], b[2])) {
        let low = DVec2::new(column[0][0].into(), column[0][2].into()) * f64::from(CHUNK);
        cover(0, [low, low + f64::from(CHUNK)], None)?;
    }
    for (mover, face) in ground_faces(course) {
        cover(mover, face.extent(), Some(face))?;
    }
    let mut tiles: Vec<_> = tiles.into_iter().collect();
    tiles.sort_unstable_by_key(|tile| tile.0);
    Ok(tiles)
}
