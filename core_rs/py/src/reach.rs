//! The reach search and its map.

use std::sync::Arc;
use std::time::Duration;

use activerse_reach::{self as reach, Change, Goal, Request};
use activerse_sim::recording::{self, Setup};
use activerse_sim::terrain::Terrain;
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;

use crate::check;
use crate::mirror::Mirror;
use crate::recording::Recording;
use crate::rules::Rules;
use crate::state::{Stance, State};

const OPEN_WORLD_RADIUS: f64 = 32.0;

#[pyclass(frozen, module = "app._core")]
struct ReachSearch(reach::Search);

#[pymethods]
impl ReachSearch {
    #[new]
    fn new(
        mirror: &Mirror,
        rules: &Rules,
        state: &State,
        stance: &Stance,
        goals: Vec<([f64; 3], f64)>,
        radius: Option<f64>,
        workers: (usize, Option<u8>),
    ) -> PyResult<Self> {
        let (store, mut stance) = (&mirror.store, stance.0);
        stance.flying = false;
        let edits = Arc::new(store.edited_since(0).map(|(at, chunk)| (at, chunk.clone())).collect());
        let (terrain, solids) = (store.terrain(), store.shared_solids().clone());
        let start = Setup { terrain, edits, solids, rules: rules.0.clone(), stance, state: state.0 };
        let goals = goals.into_iter().map(|(at, radius)| Goal { at: at.into(), radius }).collect();
        let radius = radius.map(|radius| check::within("the radius", radius, 1.0, 1e6)).transpose()?;
        let radius = radius.or((terrain != Terrain::Empty).then_some(OPEN_WORLD_RADIUS));
        let (threads, niceness) = workers;
        let search = reach::Search::start(Request { start, goals, radius }, threads, niceness);
        search.map(Self).map_err(PyOSError::new_err)
    }

    fn map(&self) -> PyResult<Option<ReachMap>> {
        let map = self.0.map().transpose().map_err(|error| PyValueError::new_err(error.to_string()))?;
        Ok(map.map(ReachMap))
    }

    fn wait(&self, py: Python<'_>, seconds: f64) -> PyResult<bool> {
        let limit = Duration::from_secs_f64(check::within("the time", seconds, 0.0, 1e6)?);
        Ok(py.detach(|| self.0.wait(limit)))
    }

    fn cancel(&self) {
        self.0.cancel();
    }
}

/// Its recording, its input as keys, yaw and steps, where it ends, and its tightest window with that step.
type Route = (Recording, Vec<(u32, f64, u32)>, [f64; 3], Option<u32>, Option<u32>);

#[pyclass(frozen, module = "app._core")]
struct ReachMap(Arc<reach::Map>);

impl ReachMap {
    fn recorded(&self, route: reach::Route) -> Route {
        let recording = recording::Recording::scripted(self.0.request().start.clone(), &route.inputs);
        let inputs = route.inputs.iter().map(|input| (input.keys, input.yaw, input.steps)).collect();
        (Recording(Arc::new(recording)), inputs, route.end.into(), route.window_ms, route.tightest_step)
    }
}

#[pymethods]
impl ReachMap {
    #[getter]
    fn progress(&self) -> f64 {
        self.0.progress()
    }

    fn surfaces(&self, time_ns: u64) -> Vec<u8> {
        let row = |surface: reach::Surface| {
            let ([x, y, z], [u, v, w]) = (surface.place.to_array(), surface.normal.as_dvec3().to_array());
            [x, y, z, u, v, w, surface.mover.map_or(-1.0, f64::from)]
        };
        bytemuck::cast_slice(&self.0.surfaces(time_ns).map(row).collect::<Vec<_>>()).to_vec()
    }

    fn bounds(&self, py: Python<'_>) -> [[f64; 3]; 2] {
        py.detach(|| self.0.bounds().map(Into::into))
    }

    fn classes(&self) -> Vec<u8> {
        self.0.classes().into_iter().map(|class| class as u8).collect()
    }

    fn traps(&self) -> Vec<u8> {
        self.0.traps().into_iter().map(u8::from).collect()
    }

    fn paint(&self, py: Python<'_>, before: Option<&Self>, earlier: Option<&ReachPaint>) -> ReachPaint {
        py.detach(|| {
            let paint = reach::Paint::new(self.0.clone(), before.map(|map| &*map.0), earlier.map(|one| &one.paint));
            let mut counts = [0; 8];
            for look in paint.looks().filter(|look| !look.stale) {
                counts[look.class as usize] += 1;
                counts[colour(look)] += usize::from(look.change != Change::Same);
                counts[7] += usize::from(look.trap);
            }
            let words = |vertex: &reach::Vertex| {
                let ([x, y, z], look) = (vertex.at.map(f32::to_bits), vertex.look);
                [
                    x,
                    y,
                    z,
                    u32::from_ne_bytes([
                        colour(look) as u8,
                        look.trap.into(),
                        look.stale.into(),
                        (vertex.up * 255.0) as u8,
                    ]),
                ]
            };
            ReachPaint { vertices: paint.vertices.iter().map(words).collect(), counts, paint }
        })
    }

    fn goals(&self) -> Vec<u8> {
        self.0.goals().into_iter().map(|class| class as u8).collect()
    }

    fn surface_at(&self, at: [f64; 3], time_ns: u64) -> PyResult<Option<usize>> {
        check::position("the point", at)?;
        Ok(self.0.surface_at(at.into(), time_ns))
    }

    fn route(&self, py: Python<'_>, surface: usize) -> Option<Route> {
        py.detach(|| Some(self.recorded(self.0.route(surface)?)))
    }

    fn goal_route(&self, py: Python<'_>, goal: usize) -> Option<Route> {
        py.detach(|| Some(self.recorded(self.0.goal_route(goal)?)))
    }
}

/// The five classes, then gained and lost.
fn colour(look: reach::Look) -> usize {
    match look.change {
        Change::Same => look.class as usize,
        Change::Gained => 5,
        Change::Lost => 6,
    }
}

#[pyclass(frozen, module = "app._core")]
struct ReachPaint {
    paint: reach::Paint,
    vertices: Vec<[u32; 4]>,
    #[pyo3(get)]
    counts: [usize; 8],
}

#[pymethods]
impl ReachPaint {
    fn vertices(&self) -> &[u8] {
        bytemuck::cast_slice(&self.vertices)
    }

    fn parts(&self, time_ns: u64) -> Vec<(usize, usize, [f64; 3], [f64; 2])> {
        self.paint.parts(time_ns).map(|part| (part.first, part.count, part.origin.into(), part.east.into())).collect()
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("REACH_CELL", reach::CELL)?;
    module.add("REACH_EASY_MS", reach::EASY_MS)?;
    module.add("REACH_MAX_AREA", reach::MAX_AREA)?;
    module.add("REACH_WIDEST_MS", reach::WIDEST_MS)?;
    module.add("REACH_MAX_SURFACES", reach::MAX_SURFACES)?;
    module.add_class::<ReachPaint>()?;
    module.add_class::<ReachSearch>()?;
    module.add_class::<ReachMap>()
}
