//! The triangles that show a map.

use activerse_movement::blocks::STONE;
use activerse_movement::solids::{Motion, Shape};
use activerse_reach::{Look, Paint};
use glam::{DVec3, Vec3, Vec3Swizzles};

use crate::levels::{Level, bounds};
use crate::random::{landscape, level};

fn triangles(paint: &Paint, time_ns: u64) -> Vec<([DVec3; 3], Look)> {
    let parts = paint.parts(time_ns).flat_map(|part| {
        paint.vertices[part.first..][..part.count].chunks(3).map(move |three| {
            let corners = [0, 1, 2].map(|index| {
                let at = Vec3::from(three[index].at).as_dvec3();
                let flat = part.east.rotate(at.xz());
                part.origin + DVec3::new(flat.x, at.y, flat.y)
            });
            (corners, three[0].look)
        })
    });
    parts.collect()
}

fn holds([a, b, c]: [DVec3; 3], at: DVec3) -> bool {
    let normal = (b - a).cross(c - a).normalize_or_zero();
    let inside = |(from, to): (DVec3, DVec3)| (to - from).normalize_or_zero().cross(at - from).dot(normal) > -1e-3;
    normal != DVec3::ZERO && (at - a).dot(normal).abs() < 1e-3 && [(a, b), (b, c), (c, a)].into_iter().all(inside)
}

#[test]
fn every_surface_is_painted_as_it_is_classed() {
    const TIME_NS: u64 = 700_000_000;
    for level in (0..4).map(|seed| level(seed, 12.0)).chain([landscape(3)]) {
        let map = level.map(&[]);
        let painted = triangles(&Paint::new(map.clone(), None, None), TIME_NS);
        for ((surface, class), trap) in map.surfaces(TIME_NS).zip(map.classes()).zip(map.traps()).step_by(3) {
            let mut over = painted.iter().filter(|(corners, _)| holds(*corners, surface.place));
            assert!(over.any(|(_, look)| (look.class, look.trap) == (class, trap)), "{surface:?}");
        }
    }
}

#[test]
fn paint_ends_at_a_turned_edge_and_even_ground_takes_few_triangles() {
    let slab = Shape::Box(bounds([-20.0, -1.0, -10.0], [20.0, 0.0, 10.0]));
    let turned = Level::new(&[]).solid(slab, STONE, 31.0, Motion::NONE);
    for level in [turned, Level::new(&[]).cubes([-20, -1, -10], [19, -1, 9], STONE)] {
        let painted = triangles(&Paint::new(level.map(&[]), None, None), 0);
        let area: f64 = painted.iter().map(|([a, b, c], _)| (b - a).cross(c - a).length() / 2.0).sum();
        assert!((area - 800.0).abs() < 0.1 && painted.len() < 200, "{area} in {}", painted.len());
    }
}
