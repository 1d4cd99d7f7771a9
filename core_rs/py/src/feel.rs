//! Measurements and the forecast of a jump.

use activerse_movement::Character;
use activerse_movement::{Intent, action};
use activerse_sim::feel::{self, Ending, LIMIT_MS, Subject};
use activerse_sim::voxel::{Cell, blocks};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::check;
use crate::mirror::Mirror;
use crate::rules::Rules;
use crate::state::{Stance, State};

/// The keywords of Python's `Gait`.
#[derive(IntoPyObject)]
struct Gait {
    top_speed: f64,
    time_to_top_speed: Option<f64>,
    stopping_distance: Option<f64>,
    swim_speed: f64,
    jump_distance: Option<f64>,
    gap_length: Option<f64>,
    gap_length_without_coyote: Option<f64>,
    ledge_height: Option<f64>,
    arc: Vec<[f64; 2]>,
}

impl From<feel::Gait> for Gait {
    fn from(gait: feel::Gait) -> Self {
        let feel::Gait { top_speed, time_to_top_speed, stopping_distance, swim_speed, jump_distance, .. } = gait;
        let feel::Gait { gap_length, gap_length_without_coyote, ledge_height, arc, .. } = gait;
        Self {
            top_speed,
            time_to_top_speed,
            stopping_distance,
            swim_speed,
            jump_distance,
            gap_length,
            gap_length_without_coyote,
            ledge_height,
            arc,
        }
    }
}

#[derive(IntoPyObject)]
struct Feel {
    jump_height: Option<f64>,
    tap_jump_height: Option<f64>,
    time_to_apex: Option<f64>,
    airtime: Option<f64>,
    swim_up_speed: f64,
    walk: Gait,
    sprint: Gait,
}

/// The keywords of Python's `Crossing`.
#[derive(IntoPyObject)]
struct Crossing {
    gap: f64,
    speed: f64,
    held: Vec<&'static str>,
    presses: Vec<(u32, &'static str)>,
}

fn action_names(bits: u32) -> impl Iterator<Item = &'static str> {
    action::NAMES.into_iter().enumerate().filter(move |(bit, _)| bits >> bit & 1 != 0).map(|(_, name)| name)
}

fn running(sprint: bool) -> u32 {
    action::FORWARD | if sprint { action::SPRINT } else { 0 }
}

fn ground(surface: Cell) -> PyResult<Cell> {
    if !blocks::is_solid(check::cell(surface)?) {
        return Err(PyValueError::new_err("the surface must be a solid block"));
    }
    Ok(surface)
}

#[pyfunction]
fn measure_feel(py: Python<'_>, rules: &Rules, third_person: bool, surface: Cell, run_up: f64) -> PyResult<Feel> {
    let surface = ground(surface)?;
    let run_up = check::within("the run-up", run_up, 0.0, f64::INFINITY)?;
    let character = Character::new(third_person);
    let feel = py.detach(|| feel::measure(Subject { rules: &rules.0, character, surface }, run_up));
    Ok(Feel {
        jump_height: feel.apex.map(|apex| apex.height),
        time_to_apex: feel.apex.map(|apex| f64::from(apex.ms) / 1000.0),
        tap_jump_height: feel.tap_jump_height,
        airtime: feel.airtime,
        swim_up_speed: feel.swim_up_speed,
        walk: feel.walk.into(),
        sprint: feel.sprint.into(),
    })
}

#[pyfunction]
fn measure_apex(py: Python<'_>, rules: &Rules, limit_ms: u32) -> Option<(f64, u32)> {
    let subject = Subject { rules: &rules.0, character: Character::FirstPerson, surface: blocks::STONE };
    py.detach(|| subject.apex(limit_ms.min(LIMIT_MS))).map(|apex| (apex.height, apex.ms))
}

#[pyclass(frozen, module = "app._core")]
struct CourseTrials {
    rules: Py<Rules>,
    character: Character,
    surface: Cell,
}

impl CourseTrials {
    fn subject(&self) -> Subject<'_> {
        Subject { rules: &self.rules.get().0, character: self.character, surface: self.surface }
    }
}

#[pymethods]
impl CourseTrials {
    #[new]
    fn new(rules: Py<Rules>, third_person: bool, surface: Cell) -> PyResult<Self> {
        Ok(Self { rules, character: Character::new(third_person), surface: ground(surface)? })
    }

    fn longest_gap(&self, py: Python<'_>, rise: f64, sprint: bool, run_up: f64) -> PyResult<Option<Crossing>> {
        let rise = check::within("the rise", rise, -10_000.0, 10_000.0)?;
        let run_up = check::within("the run-up", run_up, 0.0, f64::INFINITY)?;
        let crossing = py.detach(|| self.subject().longest_gap(rise, running(sprint), run_up));
        Ok(crossing.map(|feel::Crossing { gap, speed, keys, presses }| {
            let presses = presses.into_iter().flat_map(|(ms, bits)| action_names(bits).map(move |name| (ms, name)));
            Crossing { gap, speed, held: action_names(keys).collect(), presses: presses.collect() }
        }))
    }

    fn ledge_height(&self, py: Python<'_>, sprint: bool) -> Option<f64> {
        py.detach(|| self.subject().apex(LIMIT_MS).and_then(|_| self.subject().ledge_height(running(sprint))))
    }

    fn arc(&self, py: Python<'_>, sprint: bool, tap: bool, air_jumps: u8, depth: f64) -> PyResult<Vec<[f64; 2]>> {
        let depth = check::within("the depth", depth, 0.0, 10_000.0)?;
        Ok(py.detach(|| self.subject().arc(running(sprint), tap, air_jumps, depth)).unwrap_or_default())
    }

    fn move_figures(&self, py: Python<'_>) -> Vec<(&'static str, Option<f64>)> {
        py.detach(|| self.subject().move_figures())
    }

    fn walks_up_step(&self, rise: f64) -> bool {
        self.subject().walks_up_step(rise)
    }

    fn walks_up_slope(&self, degrees: f64) -> bool {
        self.subject().walks_up_slope(degrees)
    }
}

#[pyfunction]
fn forecast_jump(
    state: &State,
    stance: &Stance,
    rules: &Rules,
    held: u32,
    stick: [i8; 2],
    mirror: &Mirror,
) -> PyResult<(Vec<u8>, Option<&'static str>)> {
    let found = feel::forecast(state.0, &stance.0, &rules.0, Intent { held, pressed: 0, stick }, &mirror.store);
    let ending = match found.ending {
        Ending::Ground => Some("ground"),
        Ending::Water => Some("water"),
        Ending::Nowhere => None,
    };
    Ok((found.path.iter().flatten().flat_map(|part| part.to_ne_bytes()).collect(), ending))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("MEASURE_LIMIT_MS", LIMIT_MS)?;
    module.add_class::<CourseTrials>()?;
    module.add_function(wrap_pyfunction!(measure_feel, module)?)?;
    module.add_function(wrap_pyfunction!(measure_apex, module)?)?;
    module.add_function(wrap_pyfunction!(forecast_jump, module)?)
}
