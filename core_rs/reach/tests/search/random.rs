//! Seeded random levels, against replays and against random input.

use std::collections::HashSet;
use std::sync::Arc;

use activerse_movement::action::{DASH, FORWARD, JUMP, SPRINT};
use activerse_movement::blocks::{ICE, MUD, SPRING, STONE, WATER};
use activerse_movement::solids::{Mesh, Motion, Shape, Side, Solid, Solids};
use activerse_movement::{Intent, Probe, step};
use activerse_reach::{Class, Map};
use activerse_sim::terrain::Terrain;
use activerse_sim::voxel::Store;
use glam::DVec3;

use crate::levels::{Level, bounds, replay};

struct Dice(u64);

impl Dice {
    fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (high - low) * (self.0 >> 11) as f64 / (1u64 << 53) as f64
    }

    fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.between(0.0, from.len() as f64) as usize]
    }
}

const SETTINGS: [&[(&str, f64)]; 6] = [
    &[("step_height", 0.4)],
    &[],
    &[("step_height", 0.4), ("air_jumps", 1.0), ("jump_cut", 0.5), ("jump_velocity", 9.0)],
    &[("step_height", 0.4), ("ground_acceleration_time", 0.2), ("air_acceleration_time", 0.6), ("sprint_speed", 8.0)],
    &[("step_height", 0.4), ("dash_distance", 4.0), ("mantle_height", 1.0), ("swim_depth", 1.0)],
    &[("step_height", 0.6), ("gravity", -40.0), ("sprint_speed", 7.0)],
];

pub fn level(seed: u64, half: f64) -> Level {
    let (mut dice, mut level) = (Dice(seed), Level::new(SETTINGS[seed as usize % SETTINGS.len()]));
    let edge = half as i32;
    level = level.cubes([-edge, -4, -edge], [edge - 1, -1, edge - 1], STONE);
    for _ in 0..(half * half / 12.0) as u32 {
        let [x, z] = [(); 2].map(|()| dice.between(-half, half - 3.0));
        let (y, size) = (dice.pick(&[0.0, 0.0, 0.0, 2.0, 4.0]), [5.0, 3.5, 5.0].map(|most| dice.between(0.6, most)));
        if x.abs().max(z.abs()) < 6.0 {
            continue;
        }
        let (room, side) = (bounds([x, y, z], [x + size[0], y + size[1], z + size[2]]), dice.pick(&Side::ALL));
        let (yaw, [low, high]) = (dice.pick(&[0.0, 0.0, 30.0, 77.0]), [room.low, room.high].map(|at| at.as_ivec3()));
        level = match dice.between(0.0, 12.0) as u32 {
            0 | 1 => level.cubes(low.into(), high.into(), STONE),
            2 => level.cubes(low.with_y(-1).into(), high.with_y(-1).into(), dice.pick(&[ICE, MUD, SPRING])),
            3 => level.cubes(low.with_y(-3).into(), high.with_y(-1).into(), dice.pick(&[WATER, 0])),
            4 => level.solid(Shape::Ramp(room, side), STONE, yaw, Motion::NONE),
            5 => level.solid(Shape::Stairs(room, side, 8), STONE, yaw, Motion::NONE),
            6 => {
                let ramp = Solid::new(Shape::Ramp(room, side), STONE, 0.0, Motion::NONE).unwrap();
                let corners: Vec<_> = ramp.triangles().flatten().map(|at| at.as_vec3().into()).collect();
                let triangles = (0..corners.len() as u32 / 3).map(|n| [3 * n, 3 * n + 1, 3 * n + 2]).collect();
                let colours = vec![[0; 3]; corners.len() / 3];
                let mesh = Arc::new(Mesh::new(corners, triangles, colours).unwrap());
                level.solid(Shape::Mesh { mesh, at: DVec3::ZERO, scale: 1.0, z_up: false }, STONE, yaw, Motion::NONE)
            }
            7 if dice.between(0.0, 1.0) < 0.3 => {
                let by = dice.pick(&[DVec3::X, DVec3::Y, DVec3::ZERO]) * 5.0;
                let motion = Motion { by, seconds: 2.0, spin: if by == DVec3::ZERO { 60.0 } else { 0.0 } };
                level.solid(Shape::Box(room), STONE, yaw, motion)
            }
            _ => level.solid(Shape::Box(room), STONE, yaw, Motion::NONE),
        };
    }
    level
}

pub fn landscape(seed: i64) -> Level {
    let terrain = Terrain::Seeded(seed);
    let start = terrain.find_spawn().unwrap().position;
    Level { store: Store::new(terrain), start, radius: Some(16.0), ..Level::new(&[]) }
}

/// Of the half-metre cells that random input stands in, how many are beside a reached surface, and how many in all.
fn coverage(level: &Level, map: &Map, steps: u32) -> (usize, usize) {
    let (start, classes, mut store, mut dice) = (level.setup(), map.classes(), level.store.clone(), Dice(7));
    let middle = DVec3::from(level.start);
    store.load_box((middle - 40.0).as_ivec3().into(), (middle + 40.0).as_ivec3().into());
    store.set_solids(Arc::new(Solids::new(level.solids.clone())));
    let (mut state, mut stance, mut keys, mut probe) = (start.state, start.stance, 0, Probe::new(&store));
    let (mut seen, mut found) = (HashSet::new(), 0);
    for ms in 0..steps {
        let before = keys;
        if dice.between(0.0, 250.0) < 1.0 {
            keys = FORWARD | dice.pick(&[0, SPRINT]) | dice.pick(&[0, JUMP]) | dice.pick(&[0, 0, 0, DASH]);
            stance = stance.facing(stance.yaw() + dice.between(-90.0, 90.0));
        }
        let intent = Intent::keys(keys, keys & !before);
        step(&mut state, intent, &stance, &start.rules, start.rules.millisecond(), &mut probe);
        let at = DVec3::from(state.body.position);
        // Starting over gets it out of pits.
        if ms % 30_000 == 0 || level.radius.is_some_and(|radius| (at - middle).abs().max_element() > radius) {
            state = start.state;
        } else if state.body.on_ground && seen.insert((at * 2.0 + 0.01).floor().as_ivec3()) {
            found += usize::from(map.surface_at(at, state.time_ns).is_some_and(|on| classes[on] < Class::NoRoute));
        }
    }
    (found, seen.len())
}

#[test]
fn every_route_replays_to_its_surface() {
    for level in (0..6).map(|seed| level(seed, 14.0)).chain([landscape(3)]) {
        let map = level.map(&[]);
        let classes = map.classes();
        assert!(classes.contains(&Class::Easy) && !classes.contains(&Class::Pending));
        for (index, class) in classes.iter().enumerate().step_by(97) {
            let Some(route) = map.route(index) else {
                assert_eq!(*class, Class::NoRoute);
                continue;
            };
            let end = replay(&map, &route);
            let place = map.surfaces(end.time_ns).nth(index).unwrap().place;
            assert!(end.body.on_ground && place.distance(route.end) < 1.5, "{place} {route:?}");
            assert!(*class != Class::Walking || route.window_ms.is_none());
        }
    }
}

#[test]
fn the_map_holds_where_random_input_stands() {
    for (level, number) in (0..6).map(|seed| level(seed, 16.0)).chain([landscape(5)]).zip(0..) {
        let (found, all) = coverage(&level, &level.map(&[]), 600_000);
        assert!(all > 500 && found * 100 >= all * 98, "level {number}: {found} of {all}");
    }
}

#[test]
fn threads_change_nothing() {
    let level = level(2, 14.0);
    let [one, three] = [1, 3].map(|threads| level.search(&[], threads).map().unwrap().unwrap());
    assert_eq!((one.classes(), one.traps()), (three.classes(), three.traps()));
    for index in (0..one.classes().len()).step_by(301) {
        assert_eq!(one.route(index).map(|route| route.inputs), three.route(index).map(|route| route.inputs));
    }
}
