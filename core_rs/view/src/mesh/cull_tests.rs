use std::collections::{HashMap, HashSet};

use super::masks::is_opaque;
use super::tests::{chunk_from, places};
use super::*;
use activerse_sim::terrain::Terrain;
use activerse_sim::voxel::blocks::{GLASS, STONE};
use activerse_sim::voxel::{AIR, ChunkPos, cell_index, chunk_of, raycast};

const DISTANCE: u8 = 3;

struct World {
    chunks: HashMap<ChunkPos, Chunk>,
    pool: Pool,
}

impl World {
    fn new(generate: impl Fn(ChunkPos) -> Chunk) -> Self {
        let spots = || places([9, 5, 9]).map(|[x, y, z]| [x - 4, y - 1, z - 4]);
        let chunks: HashMap<_, _> = spots().map(|at| (at, generate(at))).collect();
        let mut pool = Pool::default();
        for at in spots() {
            let chunk = |by: ChunkPos| chunks.get(&[0, 1, 2].map(|axis| at[axis] + by[axis])).cloned();
            pool.insert(at, &mesh(&Neighbourhood::from_fn(|by| chunk(by).unwrap_or(Chunk::EMPTY))));
        }
        Self { chunks, pool }
    }

    fn opaque_cell(&self, at: [i32; 3]) -> u8 {
        self.chunks.get(&chunk_of(at)).map(|chunk| chunk.get(cell_index(at))).filter(|c| is_opaque(*c)).unwrap_or(AIR)
    }

    /// Each quad of a list, with its lowest cell in the world.
    fn quads(&self, view: &View, list: &[[u32; 2]]) -> Vec<([i32; 3], Quad)> {
        let members = list.iter().flat_map(|&entry| (0..GROUP).map(move |member| (entry, member)));
        let listed = members.filter(|([place, _], member)| place >> member & 1 == 1).map(|([place, chunk], member)| {
            let quad = self.pool.quads[(place as usize >> GROUP) + member];
            let chunk = |axis: usize| view.chunk()[axis] + (chunk >> (10 * axis) & 1023) as i32 - 512;
            ([0, 1, 2].map(|axis| chunk(axis) * 16 + quad.origin()[axis] as i32), quad)
        });
        listed.collect()
    }

    fn listed_faces(&mut self, view: &View, thorough: bool) -> HashSet<([i32; 3], [i32; 3])> {
        let mut culler = Culler::new(thorough);
        culler.cull(&mut self.pool, view, DISTANCE);
        self.faces_of(&culler, view)
    }

    fn faces_of(&self, culler: &Culler, view: &View) -> HashSet<([i32; 3], [i32; 3])> {
        let faces = self.quads(view, &culler.opaque).into_iter().flat_map(|(origin, quad)| {
            places(quad.extent()).map(move |by| ([0, 1, 2].map(|i| origin[i] + by[i]), quad.face().step([0; 3])))
        });
        faces.collect()
    }
}

fn view(eye: [f64; 3], yaw: f64, pitch: f64) -> View {
    View::new(eye, yaw, pitch, 70.0, [1280.0, 720.0])
}

fn rays(view: &View) -> impl Iterator<Item = [f64; 3]> {
    let [right, up, forward] = view.basis.map(|axis| axis.map(|part| f64::from(part / view::dot(axis, axis))));
    places([96, 54, 1]).map(move |[x, y, _]| {
        let (x, y) = (f64::from(x) / 47.6 - 0.998, f64::from(y) / 26.6 - 0.997);
        [0, 1, 2].map(|axis| forward[axis] + x * right[axis] + y * up[axis])
    })
}

#[test]
fn every_face_that_a_ray_meets_is_listed() {
    let mut world = World::new(|at| Terrain::Seeded(2).generate(at));
    let eyes = (0..400).map(|n| [n * 7 % 31 - 15, n * 11 % 47 - 14, n * 13 % 29 - 14]);
    let near_ground = |[x, y, z]: [i32; 3]| (1..9).any(|down| world.opaque_cell([x, y - down, z]) != AIR);
    let mut met = 0;
    let eyes: Vec<_> = eyes.filter(|&eye| world.opaque_cell(eye) == AIR && near_ground(eye)).take(40).collect();
    for (n, eye) in eyes.into_iter().enumerate() {
        let yaw = n as f64 * 45.0 + (n % 3) as f64;
        let view = view(eye.map(|part| f64::from(part) + 0.37), yaw, PITCHES[n % 7]);
        let mut lists = vec![world.listed_faces(&view, false), world.listed_faces(&view, true)];
        // So it is in a list that was made nearly as far off as its slack allows.
        for (thorough, metres, degrees) in [(false, 0.36, 2.0), (true, 0.099, 0.3)] {
            let earlier = |share: f64| {
                let eye =
                    [0, 1, 2].map(|axis| view.eye[axis] + share * metres * if n >> axis & 1 == 0 { 1.0 } else { -1.0 });
                self::view(eye, yaw + degrees, PITCHES[n % 7])
            };
            let mut culler = Culler::new(thorough);
            assert!(
                culler.cull(&mut world.pool, &earlier(0.9), DISTANCE)
                    && culler.cull(&mut world.pool, &earlier(1.0), DISTANCE)
            );
            assert!(!culler.cull(&mut world.pool, &view, DISTANCE));
            lists.push(world.faces_of(&culler, &view));
        }
        for hit in rays(&view).filter_map(|ray| raycast(&|at| world.opaque_cell(at), view.eye, ray, 47.0)) {
            assert!(lists.iter().all(|list| list.contains(&(hit.at, hit.normal))), "{:?} from {view:?}", hit.at);
            met += 1;
        }
    }
    assert!(met > 50_000, "only {met} rays met anything");
}

const PITCHES: [f64; 7] = [0.0, -12.0, 20.0, -40.0, -89.9, 5.0, 60.0];

#[test]
fn faces_behind_the_eye_facing_away_sealed_in_or_behind_a_wall_are_not_listed() {
    let mut world = World::new(|at| {
        chunk_from(at, |[x, y, z]| {
            let cave = (2..6).contains(&x) && (-12..-8).contains(&y) && (2..6).contains(&z);
            let wall = (-16..-12).contains(&z) && y < 12;
            let marker = [[4, 2, -6], [4, 2, -30], [4, 2, 30]].contains(&[x, y, z]);
            if y < 1 && !cave || wall || marker { STONE } else { AIR }
        })
    });
    let level = world.listed_faces(&view([4.5, 2.6, 8.0], 0.0, 0.0), true);
    assert!(level.contains(&([4, 2, -6], [0, 0, 1])));
    assert!(!level.contains(&([4, 2, -6], [0, 0, -1])));
    assert!(!level.iter().any(|(at, _)| [[4, 2, -30], [4, 2, 30]].contains(at)));

    let floor = ([4, -13, 4], [0, 1, 0]);
    assert!(!world.listed_faces(&view([4.5, 2.6, 30.0], 0.0, -10.0), false).contains(&floor));
    assert!(world.listed_faces(&view([4.5, -9.5, 4.5], 0.0, -89.0), false).contains(&floor));
}

#[test]
fn translucent_quads_are_listed_back_to_front() {
    let mut world = World::new(|at| {
        chunk_from(at, |[x, y, z]| if [x, y, z % 5] == [3, 3, 0] && (-32..0).contains(&z) { GLASS } else { AIR })
    });
    let (mut culler, view) = (Culler::new(false), view([3.5, 3.5, 0.0], 0.0, 0.0));
    culler.cull(&mut world.pool, &view, DISTANCE);
    let panes = world.quads(&view, &culler.translucent).into_iter().filter(|(_, quad)| quad.face().axis() == 2);
    let depths: Vec<_> = panes.map(|(at, quad)| at[2] + quad.face().sign().max(0)).collect();
    assert!(depths.len() == 12 && depths.is_sorted(), "{depths:?}");
}

#[test]
fn the_pool_reuses_space_and_reports_every_row_that_changes() {
    let checks = chunk_from([0; 3], |[x, y, z]| if (x + y + z) % 2 == 0 { STONE } else { AIR });
    let mesh = mesh(&Neighbourhood::from_fn(|_| checks.clone()));
    let (mut pool, mut copy) = (Pool::default(), Vec::new());
    for step in 0..200 {
        pool.insert([step, 0, 0], &mesh);
        pool.insert([step, 0, 0], &mesh);
        pool.remove([step - 15, 0, 0]);
        if copy.len() != pool.quads.len() {
            copy = vec![Quad::default(); pool.quads.len()];
        }
        pool.take_changes().for_each(|(row, quads)| copy[row * ROW..][..ROW].copy_from_slice(quads));
        assert!(copy == pool.quads);
    }
    assert_eq!(pool.rows(), 64);
}

#[test]
fn a_long_line_costs_what_shows_of_it_and_is_cut_at_the_eye() {
    let (view, stroke) = (view([0.0, 1.0, 0.0], 0.0, 0.0), Stroke { colour: [1.0; 4], width: 2.0, on_top: false });
    let quads = |points: &mut dyn Iterator<Item = [f64; 3]>| {
        let mut out = Vec::new();
        thick_line(&view, points, &stroke, &mut out);
        assert!(out.as_flattened().iter().all(|number| number.is_finite()));
        out.len() / 4
    };
    assert!((100..200).contains(&quads(&mut (0..10_000).map(|n| [f64::from(n) / 1000.0 - 5.0, 0.0, -10.0]))));
    let (near, far) = ([0.0, 0.0, -10.0], [3.0, 0.0, -10.0]);
    assert_eq!(quads(&mut [near, far, near].into_iter()), 2, "a piece that doubles back was merged away");
    assert_eq!(quads(&mut [near, far, [0.001, 0.001, -10.0], far].into_iter()), 3);
    assert_eq!(quads(&mut [[0.0, 0.0, 5.0], [0.0, 0.0, -5.0]].into_iter()), 1);
    assert_eq!(quads(&mut [[0.0, 0.0, 5.0], [1.0, 0.0, 5.0]].into_iter()), 0);
    assert_eq!(quads(&mut [[0.0, 0.0, -5.0], [0.0, 0.0, -5.0], [f64::NAN; 3]].into_iter()), 0);
}
