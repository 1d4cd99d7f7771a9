use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rustc_hash::FxHashMap;

use super::*;
use activerse_sim::voxel::{AIR, Geometry, blocks};

/// A streamer with its store, and the meshes that a renderer would hold.
struct Rig {
    store: Store,
    streamer: Streamer,
    wanted: Region,
    shown: FxHashMap<ChunkPos, Mesh>,
}

impl Rig {
    fn new(terrain: Terrain, distance: i32) -> Self {
        let wanted = Region { centre: [0; 3], distance, distance_y: 2 };
        let streamer = Streamer::start(terrain).unwrap();
        Self { store: Store::new(terrain), streamer, wanted, shown: FxHashMap::default() }
    }

    fn settled(terrain: Terrain, distance: i32) -> Self {
        let mut rig = Self::new(terrain, distance);
        rig.settle();
        rig
    }

    fn update(&mut self) {
        self.streamer.update(&mut self.store, self.wanted);
    }

    /// Fetches up to `most` updates and returns their chunks.
    fn fetch(&mut self, most: usize) -> Vec<ChunkPos> {
        let apply = |update| match update {
            Update::Mesh(at, mesh) => (at, self.shown.insert(at, mesh)).0,
            Update::Remove(at) => (at, self.shown.remove(&at)).0,
        };
        std::iter::from_fn(|| self.streamer.next_update()).take(most).map(apply).collect()
    }

    fn wait_for_workers(&mut self) {
        self.update();
        while [Lane::Remesh, Lane::Mesh, Lane::Generate].iter().any(|lane| self.streamer.workers.outstanding(*lane) > 0)
        {
            std::thread::sleep(std::time::Duration::from_micros(200));
            self.update();
        }
    }

    fn settle(&mut self) -> Vec<ChunkPos> {
        self.wait_for_workers();
        self.fetch(usize::MAX)
    }

    /// Every wanted chunk is loaded and shown, nothing far away is, and each mesh is that of today's cells.
    fn assert_true_picture(&self) {
        let mut truth = self.store.clone();
        let reach = [self.wanted.distance, self.wanted.distance_y, self.wanted.distance].map(|v| v + 2);
        let corner = |sign: i32| std::array::from_fn(|axis| (self.wanted.centre[axis] + sign * reach[axis]) * 16);
        truth.retain_loaded(|_| false);
        truth.load_box(corner(-1), corner(1));
        for (at @ [x, y, z], shown) in &self.shown {
            assert!(self.wanted.grown().contains(*at), "{at:?} was not removed");
            let expected = mesh(&Neighbourhood::from_fn(|[dx, dy, dz]| truth.peek([x + dx, y + dy, z + dz])));
            assert!(*shown == expected, "{at:?} is stale");
            assert!(self.store.loaded(*at) == truth.loaded(*at), "{at:?} has the wrong cells");
        }
        let wanted: Vec<_> = self.wanted.columns().flat_map(|at| self.wanted.column(at)).collect();
        let state = |at| if self.shown[&at].is_empty() { State::Empty } else { State::Drawn };
        let columns = self.wanted.columns().filter_map(|at| self.wanted.column(at).map(state).min());
        assert!(self.streamer.map(false).eq(columns));
        let empty = wanted.iter().filter(|at| self.shown[*at].is_empty()).count();
        assert_eq!(self.streamer.counts(), Counts([0, 0, 0, 0, wanted.len() - empty, empty]));
    }
}

#[test]
fn a_landscape_arrives_whole_once_and_nearest_first() {
    let mut rig = Rig::new(Terrain::Seeded(1), 3);
    let distances: Vec<i32> = rig.settle().iter().map(|at| at.iter().map(|v| v * v).sum()).collect();
    assert_eq!(distances.len(), 7 * 7 * 5);
    assert!(distances.is_sorted());
    assert_eq!(rig.store.loaded_count(), 7 * 7 * 5);
    rig.assert_true_picture();
}

#[test]
fn only_chunks_with_something_to_draw_wait_for_the_renderer() {
    let mut rig = Rig::new(Terrain::Empty, 1);
    rig.store.fill([4; 3], [5; 3], blocks::STONE);
    rig.wait_for_workers();
    assert_eq!(rig.streamer.counts(), Counts([0, 0, 0, 1, 0, 44]));
    assert_eq!(rig.streamer.map(false).nth(4), Some(State::Uploading));
    rig.settle();
    rig.assert_true_picture();
}

#[test]
fn crossing_a_border_back_and_forth_reloads_nothing() {
    let mut rig = Rig::settled(Terrain::Seeded(1), 2);
    rig.wanted.centre = [1, 1, -1];
    assert!(!rig.settle().is_empty());
    for centre in [[0; 3], [1, 1, -1], [0; 3], [1, 1, -1]] {
        rig.wanted.centre = centre;
        rig.update();
        assert_eq!(rig.streamer.counts().finished(), 125);
        assert!(rig.settle().is_empty());
    }
}

#[test]
fn a_block_is_remeshed_in_one_update_with_just_the_chunks_it_touches() {
    let mut rig = Rig::settled(Terrain::Seeded(1), 2);
    for (at, touched) in [([5, 5, 5], 1), ([15, 5, 5], 2), ([5, 0, 15], 4), ([0, 0, 0], 8), ([-1, 15, 16], 8)] {
        rig.store.fill(at, at, blocks::BRICK);
        rig.update();
        assert_eq!(rig.fetch(usize::MAX).len(), touched);
        rig.settle();
        rig.assert_true_picture();
    }
}

#[test]
fn an_edit_overtakes_the_chunks_waiting_for_the_renderer() {
    let mut rig = Rig::new(Terrain::Seeded(1), 2);
    rig.wait_for_workers();
    rig.store.fill([40; 3], [40; 3], blocks::BRICK);
    rig.update();
    assert_eq!(rig.fetch(1), [[2; 3]]);
}

#[test]
fn a_big_fill_still_on_the_workers_does_not_undo_a_later_block() {
    let mut rig = Rig::settled(Terrain::Empty, 2);
    rig.store.fill([-30; 3], [40; 3], blocks::STONE);
    rig.update();
    assert!(rig.fetch(usize::MAX).is_empty(), "a big fill belongs on the workers");
    rig.store.fill([40; 3], [40; 3], AIR);
    rig.settle();
    rig.assert_true_picture();
}

#[test]
fn chunks_loaded_far_away_are_swept_and_their_edits_come_back() {
    let mut rig = Rig::settled(Terrain::Seeded(1), 1);
    let far = [1600, 3, 0];
    rig.store.fill(far, far, blocks::BRICK);
    (0..=SWEEP_DELAY).for_each(|_| rig.update());
    assert_eq!(rig.store.cell(far), AIR);
    rig.wanted.centre = [100, 0, 0];
    rig.settle();
    assert_eq!(rig.store.cell(far), blocks::BRICK);
    rig.assert_true_picture();
}

#[test]
fn teleports_leave_no_backlog_and_a_long_walk_leaves_nothing_behind() {
    let mut rig = Rig::new(Terrain::Seeded(1), 1);
    for jump in 0..200 {
        rig.wanted.centre = [jump * 1000, 0, 0];
        rig.update();
        assert!(rig.streamer.workers.outstanding(Lane::Generate) <= 2 * 25 + workers::MAX_THREADS);
    }
    for _ in 0..40 {
        rig.wanted.centre[2] += 1;
        rig.settle();
    }
    assert_eq!([rig.shown.len(), rig.store.loaded_count()], [3 * 4 * 5; 2]);
    assert!((-3..37).all(|z| rig.streamer.source.growth([199_000, z]).is_none()));
}

#[test]
fn stopping_in_the_middle_of_a_load_leaves_a_usable_streamer() {
    let mut rig = Rig::new(Terrain::Seeded(1), 16);
    rig.update();
    rig.streamer.stop();
    rig.settle();
    assert!(rig.streamer.counts().finished() < rig.streamer.counts().wanted());
}

#[derive(Clone, Debug)]
enum Event {
    Move(ChunkPos),
    Resize(i32, i32),
    Fill([i32; 3], i32, u8),
    Fetch(usize),
    Wait,
}

fn event() -> impl Strategy<Value = Event> {
    let size = prop_oneof![Just(0), 0..40];
    prop_oneof![
        [-3..3, -1..2, -1..2].prop_map(Event::Move),
        (0..3, 0..3).prop_map(|(across, up)| Event::Resize(across, up)),
        ([-40..40, -20..30, -20..20], size, 0..7_u8).prop_map(|(low, size, cell)| Event::Fill(low, size, cell)),
        (0..60_usize).prop_map(Event::Fetch),
        Just(Event::Wait),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_mix_of_moves_and_edits_ends_in_a_true_picture(seeded: bool, events in prop::collection::vec(event(), 40)) {
        let mut rig = Rig::new(if seeded { Terrain::Seeded(5) } else { Terrain::Empty }, 1);
        for event in events {
            match event {
                Event::Move(centre) => rig.wanted.centre = centre,
                Event::Resize(distance, distance_y) => rig.wanted = Region { distance, distance_y, ..rig.wanted },
                Event::Fill(low, size, cell) => rig.store.fill(low, low.map(|v| v + size), cell),
                Event::Fetch(most) => drop(rig.fetch(most)),
                Event::Wait => rig.wait_for_workers(),
            }
            rig.update();
        }
        rig.settle();
        rig.assert_true_picture();
    }
}
