//! A recording simulated again: all at once as a trail, or bit by bit under a playhead.

use std::collections::HashMap;

use activerse_sim::act::Act;
use activerse_sim::recording::{self, Event, Pose, Replayer, Stepped};
use activerse_sim::voxel::Store;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::mirror::Mirror;
use crate::recording::{Recording, ReplayBuffer, overrides};
use crate::rules::Rules;
use crate::state::State;

#[pyclass(name = "Pose", frozen, eq, get_all, module = "app._core")]
#[derive(PartialEq)]
struct NamedPose {
    position: [f64; 3],
    yaw: f32,
    stride: f32,
    speed: f32,
    airborne: bool,
    crouching: bool,
    low: bool,
    acting: Option<&'static str>,
    wall: [f32; 2],
    time_ns: u64,
}

impl From<Pose> for NamedPose {
    fn from(Pose { position, yaw, stride, speed, airborne, crouching, low, act, wall, time_ns, .. }: Pose) -> Self {
        Self { position, yaw, stride, speed, airborne, crouching, low, acting: act.map(Act::name), wall, time_ns }
    }
}

#[pyclass(frozen, module = "app._core")]
pub struct Trail(pub recording::Trail);

#[pymethods]
impl Trail {
    #[getter]
    fn steps(&self) -> usize {
        self.0.steps
    }

    #[getter]
    fn last(&self) -> usize {
        self.0.poses.len() - 1
    }

    #[getter]
    fn jumps(&self) -> Vec<(usize, usize, Option<usize>)> {
        self.0.jumps.iter().map(|jump| (jump.take_off, jump.apex, jump.landing)).collect()
    }

    #[getter]
    fn moves(&self) -> Vec<(&'static str, usize, usize)> {
        self.0.moves.iter().map(|span| (span.act.name(), span.start, span.end)).collect()
    }

    #[getter]
    fn breaks(&self) -> Vec<usize> {
        self.0.breaks.clone()
    }

    #[getter]
    fn respawns(&self) -> usize {
        self.0.respawns
    }

    #[getter]
    fn first_difference(&self) -> Option<usize> {
        self.0.first_difference
    }

    #[getter]
    fn airborne_steps(&self) -> usize {
        self.0.poses[1..].iter().filter(|pose| pose.airborne).count()
    }

    #[getter]
    fn moving(&self) -> (usize, usize) {
        let moves = |pair: &[Pose]| pair[0].position != pair[1].position;
        let pairs = || self.0.poses.windows(2);
        (pairs().position(moves).unwrap_or(0), pairs().rposition(moves).map_or(0, |index| index + 1))
    }

    fn pose(&self, step: usize) -> NamedPose {
        NamedPose::from(self.0.poses[step.min(self.last())])
    }

    fn jump_held(&self, after: usize) -> usize {
        self.0.poses.iter().skip(after.saturating_add(1)).take_while(|pose| pose.holds_jump).count()
    }

    fn lines<'py>(&self, py: Python<'py>, start: usize, end: usize) -> Vec<Bound<'py, PyBytes>> {
        let end = end.min(self.last());
        let lines = self.0.lines(start.min(end)..end + 1);
        lines.iter().map(|points| PyBytes::new(py, bytemuck::cast_slice(points))).collect()
    }

    fn heights(&self, spacing: usize) -> Vec<f64> {
        let highest = |poses: &[Pose]| poses.iter().map(|pose| pose.position[1]).fold(f64::MIN, f64::max);
        self.0.poses.chunks(spacing.max(1)).map(highest).collect()
    }
}

/// What a playhead has seen so far.
struct Tally {
    steps: usize,
    pose: Pose,
    max_y: f64,
    jumps: Vec<usize>,
    respawns: usize,
}

impl Tally {
    #[inline(always)]
    fn add(&mut self, step: Stepped) {
        self.steps += 1;
        self.pose.stride %= 1024.0;
        self.pose = self.pose.after(&step).0;
        self.max_y = self.max_y.max(self.pose.position[1]);
        self.jumps.extend(step.outcome.jumped().then_some(self.steps));
        self.respawns += usize::from(step.outcome.respawned);
    }
}

#[pyclass(module = "app._core")]
pub struct Playhead {
    replayer: Replayer,
    tally: Tally,
}

#[pymethods]
impl Playhead {
    #[new]
    fn new(recording: &Recording, settings: HashMap<String, f64>) -> PyResult<Self> {
        let pose = Pose::at_start(&recording.0);
        let tally = Tally { steps: 0, pose, max_y: pose.position[1], jumps: Vec::new(), respawns: 0 };
        Ok(Self { replayer: Replayer::new(recording.0.clone(), overrides(settings)?), tally })
    }

    fn advance(&mut self, py: Python<'_>, count: usize) {
        py.detach(|| self.replayer.advance(count, |step| self.tally.add(step)));
    }

    fn show(&mut self, py: Python<'_>, count: usize, mirror: &mut Mirror, buffer: &ReplayBuffer, now_ns: u64) {
        for event in self.replayer.ahead(count).events {
            if let Event::Chunk(edit) = event {
                mirror.store.put(edit.0, edit.1);
            }
        }
        buffer.0.borrow_mut(py).replay_buffer.follow(&mut self.replayer, count, now_ns, |step| self.tally.add(step));
        let setup = self.replayer.setup();
        mirror.store.time_ns = setup.state.time_ns;
        if !std::sync::Arc::ptr_eq(mirror.store.shared_solids(), &setup.solids) {
            mirror.store.set_solids(setup.solids.clone());
        }
    }

    fn mirror(&self) -> Mirror {
        let setup = self.replayer.setup();
        let mut store = Store::new(setup.terrain);
        setup.edits.iter().for_each(|(at, chunk)| store.put(*at, chunk.clone()));
        store.set_solids(setup.solids.clone());
        store.time_ns = setup.state.time_ns;
        Mirror { store }
    }

    #[getter]
    fn steps(&self) -> usize {
        self.replayer.steps()
    }

    #[getter]
    fn first_difference(&self) -> Option<usize> {
        self.replayer.first_difference()
    }

    fn state(&self) -> State {
        State(self.replayer.final_state())
    }

    fn rules(&self) -> Rules {
        Rules(self.replayer.setup().rules.clone())
    }

    fn pose(&self) -> NamedPose {
        NamedPose::from(self.tally.pose)
    }

    fn tally(&self) -> (f64, Vec<usize>, usize) {
        (self.tally.max_y, self.tally.jumps.clone(), self.tally.respawns)
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<NamedPose>()?;
    module.add_class::<Trail>()?;
    module.add_class::<Playhead>()
}
