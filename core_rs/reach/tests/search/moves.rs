//! Each way of getting somewhere, on a level that has no other.

use activerse_movement::blocks::{AIR, ICE, SPRING, STONE, WATER};
use activerse_movement::solids::{Motion, Shape, Side};
use activerse_reach::Class::{self, Easy, NoRoute, Tight, Walking};
use activerse_reach::{Change, Paint, TooLarge};
use activerse_sim::terrain::Terrain;
use activerse_sim::voxel::Store;

use crate::levels::{Level, bounds};

type Values<'a> = &'a [(&'a str, f64)];

fn floor(values: Values) -> Level {
    Level::new(values).slab([-3.0, -1.0, -3.0], [3.0, 0.0, 12.0])
}

fn gap(values: Values, length: f64) -> Class {
    floor(values).slab([-3.0, -1.0, -7.0 - length], [3.0, 0.0, -3.0 - length]).class([0.0, 0.0, -5.0 - length])
}

fn ledge(values: Values, height: f64) -> Class {
    floor(values).slab([-3.0, -1.0, -7.0], [3.0, height, -3.0]).class([0.0, height, -5.0])
}

#[test]
fn a_gap_gets_harder_as_it_widens() {
    assert_eq!([0.3, 6.0, 11.5, 13.0].map(|length| gap(&[], length)), [Walking, Easy, Tight, NoRoute]);
}

#[test]
fn a_ledge_takes_a_step_a_jump_or_has_no_route() {
    assert_eq!([0.35, 2.4, 2.55].map(|height| ledge(&[("step_height", 0.4)], height)), [Walking, Easy, NoRoute]);
}

#[test]
fn each_move_opens_what_was_closed() {
    let higher: [(Values, f64); 3] = [
        (&[("air_jumps", 2.0)], 7.2),
        (&[("mantle_height", 1.2)], 3.5),
        (&[("wall_jump_velocity", 12.0), ("wall_jump_push", 2.0)], 9.0),
    ];
    for (values, height) in higher {
        assert!(ledge(values, height) < NoRoute, "{values:?}");
    }
    let further: [(Values, f64); 4] = [
        (&[("air_jumps", 1.0)], 21.5),
        (&[("dash_distance", 5.0)], 17.0),
        (&[("slide_time", 1.0), ("slide_boost", 1.6), ("air_momentum_time", 9.0)], 15.0),
        (&[("apex_gravity_scale", 0.3)], 15.0),
    ];
    for (values, length) in further {
        assert!(gap(values, length) < NoRoute, "{values:?}");
    }
}

#[test]
fn walls_carry_a_run_and_a_climb() {
    let beside = |values| {
        let far = floor(values).slab([-3.0, -1.0, -26.0], [3.0, 0.0, -21.0]);
        far.slab([3.0, -5.0, -26.0], [4.0, 30.0, 0.0]).class([0.0, 0.0, -23.0])
    };
    assert!(beside(&[("wall_run_time", 1.5)]) < NoRoute && beside(&[]) == NoRoute);
    let chimney = |values| {
        let back = floor(values).slab([-3.0, 2.5, -0.5], [3.0, 40.0, 0.0]);
        back.slab([-3.0, -1.0, -7.0], [3.0, 9.0, -3.0]).class([0.0, 9.0, -5.0])
    };
    assert!(chimney(&[("wall_jump_velocity", 11.0), ("wall_jump_lock", 0.8)]) < NoRoute && chimney(&[]) == NoRoute);
}

#[test]
fn a_crouch_gets_under_a_low_roof() {
    let tunnel = |values| floor(values).slab([-9.0, 1.2, 4.0], [9.0, 30.0, 22.0]).class([0.0, 0.0, 8.0]);
    assert_eq!([tunnel(&[("crouch_height", 0.9)]), tunnel(&[])], [Walking, NoRoute]);
}

#[test]
fn slopes_and_stairs_are_walked() {
    let deck = |shape| {
        let level = floor(&[("step_height", 0.4)]).slab([-3.0, -1.0, -14.0], [3.0, 4.0, -9.0]);
        level.solid(shape, STONE, 0.0, Motion::NONE).class([0.0, 4.0, -12.0])
    };
    let room = bounds([-1.0, 0.0, -9.0], [1.0, 4.0, -3.0]);
    assert_eq!([Shape::Ramp(room, Side::MinusZ), Shape::Stairs(room, Side::MinusZ, 20)].map(deck), [Walking; 2]);
}

#[test]
fn springs_water_and_ice_are_used() {
    let tower = || Level::new(&[]).cubes([-8, -1, -8], [8, -1, 8], STONE).cubes([5, 0, -1], [7, 4, 1], STONE);
    assert_eq!(tower().class([6.5, 5.0, 0.5]), NoRoute);
    assert!(tower().cubes([1, -1, 3], [1, -1, 3], SPRING).class([6.5, 5.0, 0.5]) < NoRoute);
    assert_eq!(tower().cubes([3, 0, -1], [4, 4, 1], WATER).class([6.5, 5.0, 0.5]), Walking);
    let lake = Level::new(&[]).cubes([-2, -8, -2], [40, -1, 2], STONE).cubes([3, -7, -2], [36, -1, 2], WATER);
    assert!(lake.class([39.5, 0.0, 0.5]) < NoRoute && lake.class([20.5, -7.0, 0.5]) == Walking);
    let rink = Level::new(&[]).cubes([-2, -1, -2], [20, -1, 2], ICE).cubes([28, -1, -2], [31, -1, 2], ICE);
    assert!(rink.class([30.0, 0.0, 0.5]) < NoRoute);
}

#[test]
fn movers_are_waited_for_and_ridden() {
    let ridden = |by: [f64; 3], level: Level, goal| {
        let motion = Motion { by: by.into(), seconds: 4.0, spin: 0.0 };
        level.solid(Shape::Box(bounds([-1.5, -0.5, -6.5], [1.5, 0.0, -3.5])), STONE, 0.0, motion).class(goal)
    };
    let far = floor(&[]).slab([-3.0, -1.0, -50.0], [3.0, 0.0, -45.0]);
    assert!(ridden([0.0, 0.0, -36.0], far, [0.0, 0.0, -48.0]) < NoRoute);
    let high = floor(&[]).slab([-3.0, -1.0, -12.0], [3.0, 15.0, -7.0]);
    assert!(ridden([0.0, 15.0, 0.0], high, [0.0, 15.0, -10.0]) < NoRoute);
    assert!(ridden([0.0, 15.0, 0.0], floor(&[]), [0.0, 14.0, -5.0]) < NoRoute);
}

#[test]
fn a_pit_is_a_trap_until_it_can_be_jumped_out_of() {
    let pit = Level::new(&[]).cubes([-8, -5, -8], [8, -1, 8], STONE).cubes([3, -3, 3], [5, -1, 5], AIR);
    let map = pit.map(&[]);
    let below: Vec<_> = map.surfaces(0).map(|surface| surface.place.y < 0.0).collect();
    assert!(below.contains(&true) && map.traps() == below);
    let lighter = Level { settings: Level::new(&[("gravity", -20.0)]).settings, ..pit };
    assert!(!lighter.map(&[]).traps().contains(&true));
}

#[test]
fn a_floor_that_is_too_low_does_not_hide_the_way_from_a_terrace() {
    for (terrace, top) in [(1.5, 2.75), (0.4, 2.6), (2.0, 2.55)] {
        let level = Level::new(&[("step_height", 0.4)])
            .slab([-12.0, -1.0, -10.0], [6.0, 0.0, 9.0])
            .solid(
                Shape::Ramp(bounds([-11.0, 0.0, -3.0], [-8.0, terrace, 3.0]), Side::ALL[3]),
                STONE,
                0.0,
                Motion::NONE,
            )
            .slab([-12.0, 0.0, -10.0], [-6.0, terrace, -3.0])
            .slab([-4.5, 0.0, -8.0], [-0.5, top, -4.0]);
        assert!(level.class([-2.5, top, -6.0]) < NoRoute, "{terrace} {top}");
    }
}

#[test]
fn heavier_gravity_loses_a_ledge() {
    let map = |gravity| floor(&[("gravity", gravity)]).slab([-3.0, -1.0, -7.0], [3.0, 2.0, -3.0]).map(&[]);
    let (light, heavy) = (map(-28.0), map(-40.0));
    for (after, before, change) in [(&heavy, &light, Change::Lost), (&light, &heavy, Change::Gained)] {
        let expected = after.surfaces(0).map(|surface| if surface.place.y > 1.0 { change } else { Change::Same });
        assert!(Paint::new(after.clone(), Some(before), None).looks().map(|look| look.change).eq(expected));
    }
}

#[test]
fn the_window_narrows_by_the_time_that_the_extra_gap_takes() {
    let window = |length: f64| {
        let level = floor(&[]).slab([-3.0, -1.0, -7.0 - length], [3.0, 0.0, -3.0 - length]);
        f64::from(level.map(&[[0.0, 0.0, -5.0 - length]]).goal_route(0).unwrap().window_ms.unwrap())
    };
    assert!((window(9.0) - window(10.0) - 1e3 / 12.2).abs() < 5.0);
}

#[test]
fn too_much_is_refused() {
    let wide = Level::new(&[]).slab([-1e6, -1.0, -1e6], [1e6, 0.0, 1e6]);
    let endless = Level { store: Store::new(Terrain::Flat), ..Level::new(&[]) };
    for mut level in [wide, endless] {
        assert_eq!(level.search(&[], 1).map().unwrap().err(), Some(TooLarge::Area));
        level.radius = Some(5.0);
        assert_eq!(level.map(&[]).classes(), [Walking; 400]);
    }
}
