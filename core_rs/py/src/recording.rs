//! The replay buffer, recordings and their files.

use std::collections::HashMap;
use std::sync::Arc;

use activerse_sim::history::{Miss, Verdict, jump_verdicts};
use activerse_sim::recording::{self, BUFFER_STEPS, Block, Ending, Event, Header, Overrides, Replayer};
use activerse_sim::terrain::Terrain;
use activerse_sim::voxel::{ChunkPos, chunk_of};
use pyo3::exceptions::{PyInterruptedError, PyValueError};
use pyo3::prelude::*;

use crate::cancel::Cancel;
use crate::native::NativeCore;
use crate::rules::Rules;
use crate::state::{Stance, State};
use crate::trail::Trail;

/// A trail keeps every step, so a longer recording is cut first.
const MAX_TRAIL_STEPS: usize = 10 * BUFFER_STEPS;

pub fn overrides(values: HashMap<String, f64>) -> PyResult<Overrides> {
    Overrides::new(values).map_err(PyValueError::new_err)
}

/// A view of the replay buffer that a `NativeCore` keeps.
#[pyclass(frozen, module = "app._core")]
pub struct ReplayBuffer(pub Py<NativeCore>);

#[pymethods]
impl ReplayBuffer {
    #[new]
    fn new(core: Py<NativeCore>) -> Self {
        Self(core)
    }

    #[getter]
    fn steps(&self, py: Python<'_>) -> u64 {
        self.0.borrow(py).replay_buffer.steps()
    }

    fn recording(&self, py: Python<'_>) -> Recording {
        Recording(Arc::new(self.0.borrow(py).replay_buffer.recording()))
    }

    fn snapshot(&self, py: Python<'_>) -> Recording {
        Recording(Arc::new(self.0.borrow(py).replay_buffer.snapshot()))
    }

    fn step_at(&self, py: Python<'_>, ns: u64) -> u64 {
        self.0.borrow(py).replay_buffer.step_at(ns)
    }

    fn time_of(&self, py: Python<'_>, step: u64) -> u64 {
        self.0.borrow(py).replay_buffer.time_of(step)
    }

    fn start_copy(&self, py: Python<'_>) {
        self.0.borrow_mut(py).replay_buffer.start_copy();
    }

    fn take_copy(&self, py: Python<'_>) -> Option<EventLog> {
        self.0.borrow_mut(py).replay_buffer.take_copy().map(EventLog)
    }

    fn epilogue(&self, py: Python<'_>, state: &State) -> EventLog {
        EventLog(self.0.borrow(py).replay_buffer.epilogue(state.0))
    }
}

#[pyclass(frozen, module = "app._core")]
pub struct EventLog(recording::EventLog);

#[pymethods]
impl EventLog {
    fn encode(&self, py: Python<'_>) -> Vec<u8> {
        py.detach(|| recording::encode(&self.0))
    }
}

/// The steps before it, its kind, and up to three numbers.
type Change = (usize, &'static str, [f64; 3]);

#[pyclass(frozen, module = "app._core")]
pub struct Recording(pub Arc<recording::Recording>);

#[pymethods]
impl Recording {
    #[getter]
    fn first_step(&self) -> u64 {
        self.0.first_step
    }

    #[getter]
    fn steps(&self) -> usize {
        self.0.steps()
    }

    #[getter]
    fn seed(&self) -> Option<i64> {
        if let Terrain::Seeded(seed) = self.0.start.terrain { Some(seed) } else { None }
    }

    #[getter]
    fn flat(&self) -> bool {
        self.0.start.terrain == Terrain::Flat
    }

    fn start(&self) -> (State, Stance) {
        (State(self.0.start.state), Stance(self.0.start.stance))
    }

    fn settings(&self) -> Vec<Rules> {
        let later = self.0.log.events.iter().filter_map(|event| match event {
            Event::Rules(rules) => Some(rules),
            _ => None,
        });
        [&self.0.start.rules].into_iter().chain(later).cloned().map(Rules).collect()
    }

    fn cut(&self, py: Python<'_>, start: usize, end: usize) -> Self {
        Self(Arc::new(py.detach(|| self.0.cut(start, end))))
    }

    #[pyo3(signature = (steps, settings, cancel=None))]
    fn trail(
        &self,
        py: Python<'_>,
        steps: usize,
        settings: HashMap<String, f64>,
        cancel: Option<&Cancel>,
    ) -> PyResult<Trail> {
        crate::check::within("the number of steps", steps as f64, 0.0, MAX_TRAIL_STEPS as f64)?;
        let overrides = overrides(settings)?;
        let trail =
            py.detach(|| recording::Trail::trace(&self.0, steps, overrides, || !cancel.is_some_and(Cancel::is_set)));
        trail.map(Trail).ok_or_else(|| PyInterruptedError::new_err("the trail is no longer wanted"))
    }

    fn jump_presses(&self, py: Python<'_>) -> Vec<(&'static str, u32)> {
        let verdicts = py.detach(|| jump_verdicts(&self.0));
        let named = verdicts.into_iter().filter_map(|verdict| match (verdict, verdict.miss()) {
            (_, Some(Miss::Late(ms))) => Some(("late", ms)),
            (_, Some(Miss::Early(ms))) => Some(("early", ms)),
            (Verdict::NotGrounded, _) => Some(("no window", 0)),
            _ if verdict.missed() || verdict == Verdict::Replaced => Some(("in the air", 0)),
            _ if verdict.is_open() || matches!(verdict, Verdict::Swam | Verdict::Flew) => None,
            _ => Some(("fired", 0)),
        });
        named.collect()
    }

    fn event_log(&self) -> EventLog {
        EventLog(self.0.standalone())
    }

    fn changes(&self) -> Vec<Change> {
        let (mut steps, mut stick, mut changes) = (0, [0; 2], Vec::new());
        for event in &self.0.log.events {
            match event {
                Event::Steps(intent, count) => {
                    changes.push((steps, "keys", [intent.held.into(), intent.pressed.into(), 0.0]));
                    if std::mem::replace(&mut stick, intent.stick) != intent.stick {
                        changes.push((steps, "stick", [stick[0].into(), stick[1].into(), 0.0]));
                    }
                    steps += usize::from(*count);
                }
                Event::Yaw(yaw) => changes.push((steps, "yaw", [*yaw, 0.0, 0.0])),
                Event::Stance(one) => changes.push((steps, "stance", [one.yaw(), one.move_mul, one.flying.into()])),
                Event::Nudge(states) => {
                    let [before, after] = states.map(|one| [one.body.push[0], one.body.velocity[1], one.body.push[1]]);
                    changes.push((steps, "impulse", [0, 1, 2].map(|axis| after[axis] - before[axis])));
                }
                Event::Teleport(_) => changes.push((steps, "teleport", [0.0; 3])),
                Event::Chunk(_) | Event::Terrain(_) | Event::Solids(_) => changes.push((steps, "edit", [0.0; 3])),
                Event::Rules(_) | Event::Check(_) => {}
            }
        }
        changes
    }

    fn edit_boxes(&self, py: Python<'_>, trail: &Trail) -> Vec<Block> {
        py.detach(|| {
            let mut crossed: Vec<ChunkPos> =
                trail.0.poses.iter().map(|pose| chunk_of(pose.position.map(|v| v.floor() as i32))).collect();
            crossed.dedup();
            // The world at the end, because blocks are more often placed ahead of a run than broken behind it.
            let mut replayer = Replayer::new(self.0.clone(), Overrides::default());
            replayer.advance(self.0.steps(), |_| {});
            let beside = |at: ChunkPos| crossed.iter().any(|on| (0..3).all(|axis| on[axis].abs_diff(at[axis]) <= 1));
            recording::edit_boxes(replayer.setup(), beside)
        })
    }
}

#[pyfunction]
fn recording_header(game: String, defaults: &Rules) -> Vec<u8> {
    Header { game, defaults: (*defaults.0).clone() }.encode()
}

#[pyfunction]
fn recording_end() -> Vec<u8> {
    recording::encode_end()
}

type Loaded = (Recording, String, HashMap<&'static str, crate::tables::Value>, &'static str);

#[pyfunction]
fn load_recording(py: Python<'_>, data: &[u8]) -> PyResult<Loaded> {
    let loaded = py.detach(|| recording::load(data)).map_err(|error| PyValueError::new_err(error.to_string()))?;
    let ending = match loaded.ending {
        Ending::Finished => "finished",
        Ending::CutShort => "cut short",
        Ending::Damaged => "damaged",
        Ending::TooLong => "too long",
    };
    let defaults = crate::tables::values_of(loaded.header.defaults.settings());
    Ok((Recording(Arc::new(loaded.recording)), loaded.header.game, defaults, ending))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("MAX_RECORDING_BYTES", recording::MAX_FILE_BYTES)?;
    module.add("BUFFER_STEPS", BUFFER_STEPS)?;
    module.add("MAX_TAIL", recording::MAX_TAIL)?;
    module.add_function(wrap_pyfunction!(recording_header, module)?)?;
    module.add_function(wrap_pyfunction!(recording_end, module)?)?;
    module.add_function(wrap_pyfunction!(load_recording, module)?)?;
    module.add_class::<ReplayBuffer>()?;
    module.add_class::<EventLog>()?;
    module.add_class::<Recording>()
}
