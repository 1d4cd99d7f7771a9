use std::sync::Arc;

use activerse_movement::blocks::{GLASS, STONE};
use activerse_movement::solids::{Motion, Shape, Solids};
use activerse_sim::terrain::Terrain;

use super::*;

fn slab(low: [f64; 3], high: [f64; 3], block: u8) -> Solid {
    Solid::new(Shape::Box(Bounds { low: low.into(), high: high.into() }), block, 0.0, Motion::NONE).unwrap()
}

fn settled(rooms: &mut Rooms, store: &Store, eye: DVec3) -> Option<Dimness> {
    loop {
        if let Some(made) = rooms.update(store, eye).filter(|_| !rooms.is_working()) {
            return made;
        }
        thread::yield_now();
    }
}

fn sample(dimness: &Dimness, at: [f64; 3]) -> u8 {
    let [x, y, z] = ((DVec3::from(at) - dimness.corner) / dimness.spacing).to_array().map(|part| part as usize);
    dimness.samples[x + dimness.size[0] * (y + dimness.size[1] * z)][0]
}

#[test]
fn light_falls_off_under_a_thin_roof_and_cubes_close_its_sides() {
    let (mut rooms, mut store) = (Rooms::default(), Store::new(Terrain::Flat));
    store.set_solids(Arc::new(Solids::new(vec![slab([0.0, 3.0, 0.0], [30.0, 3.05, 30.0], STONE)])));
    let open = settled(&mut rooms, &store, DVec3::ZERO).unwrap();
    let inward = [1.6, 4.0, 7.0, 12.0].map(|x| sample(&open, [x, 1.0, 15.0]));
    assert!(inward.is_sorted_by(|a, b| a < b) && inward[0] == 0 && inward[3] == 255, "{inward:?}");
    store.fill([0, 0, 0], [0, 2, 29], STONE);
    assert_eq!(sample(&settled(&mut rooms, &store, DVec3::ZERO).unwrap(), [1.6, 1.0, 15.0]), 255);
    assert!(settled(&mut rooms, &store, DVec3::X * 1000.0).is_none());
}

#[test]
fn floors_blocks_small_platforms_and_glass_roofs_dim_nothing() {
    let mut store = Store::new(Terrain::Empty);
    store.set_solids(Arc::new(Solids::new(vec![
        slab([-40.0, -1.0, -40.0], [40.0, 0.0, 40.0], STONE),
        slab([-40.0, 0.0, 0.0], [-10.25, 20.0, 30.0], STONE),
        slab([0.0, 2.0, -9.0], [4.0, 2.5, -5.0], STONE),
        slab([0.0, 3.0, 0.0], [30.0, 4.0, 30.0], GLASS),
    ])));
    assert!(settled(&mut Rooms::default(), &store, DVec3::ZERO).is_none());
}
