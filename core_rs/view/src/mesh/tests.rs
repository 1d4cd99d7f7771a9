use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::masks::is_opaque;
use super::quad::SURFACE;
use super::*;
use activerse_sim::terrain::Terrain;
use activerse_sim::voxel::blocks::{DIRT, GLASS, STONE, WATER};
use activerse_sim::voxel::{AIR, CHUNK_CELLS, Cell, cell_index, chunk_of};

type Faces = BTreeMap<([i32; 3], usize), u32>;

pub fn places(extent: [usize; 3]) -> impl Iterator<Item = [i32; 3]> {
    let [nx, ny, nz] = extent.map(|part| part as i32);
    (0..ny).flat_map(move |y| (0..nz).flat_map(move |z| (0..nx).map(move |x| [x, y, z])))
}

pub fn chunk_from(at: [i32; 3], world: impl Fn([i32; 3]) -> Cell) -> Chunk {
    let mut cells = [AIR; CHUNK_CELLS];
    for place in places([16; 3]) {
        cells[cell_index(place)] = world([0, 1, 2].map(|axis| at[axis] * 16 + place[axis]));
    }
    Chunk::from_cells(&cells)
}

fn around(world: impl Fn([i32; 3]) -> Cell) -> Neighbourhood {
    Neighbourhood::from_fn(|at| chunk_from(at, &world))
}

fn cell(around: &Neighbourhood, at: [i32; 3]) -> Cell {
    let [x, y, z] = chunk_of(at);
    around.0[(x + 1 + 3 * (z + 1) + 9 * (y + 1)) as usize].get(cell_index(at))
}

fn corner_shade(around: &Neighbourhood, front: [i32; 3], face: Face, corner: u32) -> u32 {
    let (du, dv) = (corner as i32 % 2 * 2 - 1, corner as i32 / 2 * 2 - 1);
    let blocked = |u: i32, v: i32| {
        let at = [0, 1, 2].map(|i| front[i] + u * face.place(0, 1, 0)[i] as i32 + v * face.place(0, 0, 1)[i] as i32);
        u32::from(is_opaque(cell(around, at)))
    };
    if blocked(du, 0) + blocked(0, dv) == 2 { 3 } else { blocked(du, 0) + blocked(0, dv) + blocked(du, dv) }
}

/// Every visible face and its look, found one cell at a time.
fn expected(around: &Neighbourhood, shading: Shading) -> Faces {
    let mut faces = Faces::new();
    for at in places([16; 3]) {
        for face in Face::ALL {
            let (own, front) = (cell(around, at), cell(around, face.step(at)));
            if own == AIR || own == front || is_opaque(front) {
                continue;
            }
            let mut look = u32::from(own);
            if is_opaque(own) && shading == Shading::Occluded {
                look |= (0..4).map(|c| corner_shade(around, face.step(at), face, c) << (8 + 2 * c)).sum::<u32>();
            }
            if own == WATER && [AIR, GLASS].contains(&cell(around, Face(2).step(at))) {
                look |= SURFACE;
            }
            faces.insert((at, face.0), look);
        }
    }
    faces
}

fn assert_exact(around: &Neighbourhood) {
    for shading in [Shading::Flat, Shading::Occluded] {
        let made = quads(around, shading);
        let mut covered = Faces::new();
        for (index, quad) in made.all.iter().enumerate() {
            let run = made.ends.iter().filter(|&&end| index >= end.into()).count();
            assert_eq!(run, if is_opaque(quad.cell()) { quad.face().0 } else { 6 });
            for offset in places(quad.extent()) {
                let at = [0, 1, 2].map(|axis| quad.origin()[axis] as i32 + offset[axis]);
                assert_eq!(covered.insert((at, quad.face().0), quad.look), None, "{at:?} is covered twice");
            }
        }
        assert!(covered == expected(around, shading));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn covers_exactly_the_visible_faces_of_random_worlds(
        noise in prop::collection::vec(prop::sample::select(&[AIR, AIR, AIR, STONE, STONE, DIRT, WATER, GLASS]), 997),
        grain in prop::array::uniform3(prop::sample::select(&[1, 2, 5, 16])),
    ) {
        assert_exact(&around(|at| {
            let [x, y, z] = [0, 1, 2].map(|axis| at[axis].div_euclid(grain[axis]));
            noise[(x * 31 + y * 389 + z * 577).rem_euclid(997) as usize]
        }));
    }
}

#[test]
fn covers_exactly_the_visible_faces_of_real_terrain() {
    for y in 0..5 {
        assert_exact(&Neighbourhood::from_fn(|[dx, dy, dz]| Terrain::Seeded(1).generate([dx, y + dy, dz])));
    }
}

#[test]
fn a_uniform_chunk_shows_only_the_side_that_its_neighbour_leaves_open() {
    for (own, open) in [(STONE, AIR), (STONE, WATER), (WATER, AIR), (WATER, GLASS)] {
        for face in Face::ALL {
            let around = around(|at| if chunk_of(at) == face.step([0; 3]) { open } else { own });
            assert_exact(&around);
            assert_eq!(quads(&around, Shading::Flat).all.len(), 1);
        }
        assert!(mesh(&around(|_| own)).is_empty());
    }
}

/// The darkness of every open cell that matters, by a plain search from the cells under open sky.
fn darkness_by_search(around: &Neighbourhood) -> BTreeMap<[i32; 3], u32> {
    let passes = |at| stopping_light(&[cell(around, at); 16]) == 0;
    let mut steps = BTreeMap::new();
    for [x, _, z] in places([48, 1, 48]) {
        let column = (-16..64).rev().map(|y| [x - 16, y, z - 16]);
        steps.extend(column.take_while(|at| passes(*at)).map(|at| (at, 0_u32)));
    }
    let mut queue: std::collections::VecDeque<_> = steps.keys().copied().collect();
    while let Some(at) = queue.pop_front() {
        for next in Face::ALL.map(|face| face.step(at)) {
            if next.iter().all(|part| (-16..32).contains(part)) && passes(next) && !steps.contains_key(&next) {
                steps.insert(next, steps[&at] + 1);
                queue.push_back(next);
            }
        }
    }
    steps.into_iter().map(|(at, steps)| (at, steps.saturating_sub(UNDIMMED as u32).min(DARKEST as u32))).collect()
}

#[test]
fn corners_are_as_dark_as_the_way_to_the_sky_is_long_and_lips_mark_exactly_the_drops() {
    let hall = |[x, y, z]: [i32; 3]| {
        let (roof, rubble) = (y == 50 && x < 12 && (x, z) != (-7, 3), (x * 7 + z * 13).rem_euclid(11) < 3 && y < 4);
        if y < 2 || roof || rubble || (z == 9 && x > -4 && y < 50) { STONE } else { AIR }
    };
    let hills =
        (0..4).map(|y| Neighbourhood::from_fn(|[dx, dy, dz]| Terrain::Seeded(1).generate([dx, y + dy - 1, dz])));
    let mut levels = std::collections::BTreeSet::new();
    for around in hills.chain([around(hall)]) {
        let (darkness, mut covered) = (darkness_by_search(&around), Faces::new());
        let open = |at| !is_opaque(cell(&around, at));
        for quad in quads(&around, Shading::Lit).all {
            let (face, extent) = (quad.face(), quad.extent());
            for offset in places(extent) {
                let at = [0, 1, 2].map(|axis| quad.origin()[axis] as i32 + offset[axis]);
                assert_eq!(covered.insert((at, face.0), quad.look % (1 << quad::DARK_SHIFT)), None);
                for corner in 0..4 {
                    let by = |u: usize, v: usize| {
                        let step = |i| {
                            face.place(0, u, 0)[i] as i32 * (corner % 2 * 2 - 1)
                                + face.place(0, 0, v)[i] as i32 * (corner / 2 * 2 - 1)
                        };
                        [0, 1, 2].map(|i| face.step(at)[i] + step(i))
                    };
                    let diagonal = (open(by(1, 0)) || open(by(0, 1))).then(|| by(1, 1));
                    let cells = [by(0, 0), by(1, 0), by(0, 1)].into_iter().chain(diagonal).filter(|at| open(*at));
                    let found: Vec<_> =
                        cells.map(|at| darkness.get(&at).map_or(DARKEST as u32, |dark| *dark)).collect();
                    let mean = (found.iter().sum::<u32>() + found.len() as u32 / 2) / found.len() as u32;
                    assert_eq!(quad.look >> (quad::DARK_SHIFT as i32 + 3 * corner) & 7, mean, "{at:?} {face:?}");
                    levels.insert(mean);
                }
                for (side, way) in [1, 5, 0, 4].map(Face).into_iter().enumerate() {
                    let outermost = !(0..extent[way.axis()] as i32).contains(&way.step(offset)[way.axis()]);
                    let lipped = face.0 == 2 && stopping_light(&[quad.cell(); 16]) != 0;
                    let drops = lipped && open(way.step(at)) && open(way.step(face.step(at)));
                    assert_eq!(outermost && quad.shape() >> (23 + side) & 1 == 1, drops, "{at:?} {way:?}");
                }
            }
        }
        assert!(covered == expected(&around, Shading::Occluded));
    }
    assert_eq!(levels.len(), DARKEST + 1);
}

#[test]
fn a_checkerboard_is_the_largest_mesh_and_fits() {
    let around = around(|[x, y, z]| if (x + y + z) & 1 == 0 { GLASS } else { WATER });
    assert_exact(&around);
    assert_eq!(quads(&around, Shading::Occluded).all.len(), 6 * CHUNK_CELLS);
}
