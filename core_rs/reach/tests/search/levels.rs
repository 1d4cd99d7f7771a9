//! Small levels, and a search that is waited for.

use std::sync::Arc;
use std::time::Duration;

use activerse_movement::blocks::{Cell, STONE};
use activerse_movement::solids::{Bounds, Motion, Shape, Solid, Solids};
use activerse_movement::{Character, Rules, Settings, Stance, State};
use activerse_reach::{Class, Goal, Map, Request, Route, Search};
use activerse_sim::recording::{Overrides, Recording, Replayer, Setup};
use activerse_sim::terrain::Terrain;
use activerse_sim::voxel::Store;
use glam::DVec3;

pub struct Level {
    pub store: Store,
    pub solids: Vec<Solid>,
    pub settings: Settings,
    pub start: [f64; 3],
    pub radius: Option<f64>,
}

pub fn bounds(low: [f64; 3], high: [f64; 3]) -> Bounds {
    Bounds { low: low.into(), high: high.into() }
}

impl Level {
    pub fn new(values: &[(&str, f64)]) -> Self {
        let mut settings = Settings::default();
        for (name, value) in values {
            settings.set(name, *value).unwrap();
        }
        Self { store: Store::new(Terrain::Empty), solids: Vec::new(), settings, start: [0.5, 0.0, 0.5], radius: None }
    }

    pub fn solid(mut self, shape: Shape, block: Cell, yaw: f64, motion: Motion) -> Self {
        self.solids.push(Solid::new(shape, block, yaw, motion).unwrap());
        self
    }

    pub fn slab(self, low: [f64; 3], high: [f64; 3]) -> Self {
        self.solid(Shape::Box(bounds(low, high)), STONE, 0.0, Motion::NONE)
    }

    pub fn cubes(mut self, low: [i32; 3], high: [i32; 3], block: Cell) -> Self {
        self.store.fill(low, high, block);
        self
    }

    pub fn setup(&self) -> Setup {
        let mut stance = Stance::new(Character::FirstPerson, 0.0, self.start);
        stance.edge_crouch = true;
        Setup {
            terrain: self.store.terrain(),
            edits: Arc::new(self.store.edited_since(0).map(|(at, chunk)| (at, chunk.clone())).collect()),
            solids: Arc::new(Solids::new(self.solids.clone())),
            rules: Arc::new(Rules::new(self.settings.clone()).unwrap()),
            stance,
            state: State::at_rest(self.start),
        }
    }

    pub fn search(&self, goals: &[[f64; 3]], threads: usize) -> Search {
        let goals = goals.iter().map(|at| Goal { at: (*at).into(), radius: 0.5 }).collect();
        let search = Search::start(Request { start: self.setup(), goals, radius: self.radius }, threads, None).unwrap();
        assert!(search.wait(Duration::from_secs(600)));
        search
    }

    pub fn map(&self, goals: &[[f64; 3]]) -> Arc<Map> {
        self.search(goals, 1).map().unwrap().unwrap()
    }

    /// The class of the route into a goal, after checking that it replays into it.
    pub fn class(&self, goal: [f64; 3]) -> Class {
        let map = self.map(&[goal]);
        if let Some(route) = map.goal_route(0) {
            let end = replay(&map, &route);
            assert!(end.body.on_ground && DVec3::from(end.body.position).distance(goal.into()) <= 0.5);
        }
        assert_eq!(map.goal_route(0).is_some(), map.goals()[0] < Class::NoRoute);
        map.goals()[0]
    }
}

/// Where a route's recording ends when it is played from the start.
pub fn replay(map: &Map, route: &Route) -> State {
    let recording = Arc::new(Recording::scripted(map.request().start.clone(), &route.inputs));
    let (mut replayer, mut end) = (Replayer::new(recording.clone(), Overrides::default()), recording.start.state);
    replayer.advance(recording.steps(), |stepped| end = *stepped.state);
    assert_eq!(replayer.first_difference(), None);
    assert_eq!(DVec3::from(end.body.position), route.end);
    end
}
