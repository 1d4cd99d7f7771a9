//! What the renderer asks of the core about solids.

use activerse_view::greybox::{self, Upload, Vertex};
use activerse_view::rooms;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::mirror::Mirror;
use crate::render::{Beam, View, bytes};

const TRIANGLE_BYTES: usize = size_of::<[Vertex; 3]>();

#[pyclass(module = "app._core", frozen, get_all)]
struct ModelPart {
    model: u64,
    model_bytes: usize,
    offset: usize,
    vertices: Py<PyBytes>,
}

/// Tuples, which Python unpacks several times faster than it reads attributes.
type Draw = (u64, Py<PyBytes>, bool, Vec<(usize, usize)>);
type Dimness = ((f64, f64, f64), f64, (usize, usize, usize), Py<PyBytes>);

#[pyclass(module = "app._core")]
struct Greybox(greybox::Greybox);

#[pymethods]
impl Greybox {
    #[new]
    fn new() -> Self {
        Self(Default::default())
    }

    fn show(&mut self, mirror: &Mirror) -> Vec<u64> {
        self.0.show(mirror.store.shared_solids().all())
    }

    fn take_uploads(&mut self, py: Python<'_>) -> Vec<ModelPart> {
        let part = |Upload { model, first, total, vertices }| ModelPart {
            model,
            model_bytes: total * TRIANGLE_BYTES,
            offset: first * TRIANGLE_BYTES,
            vertices: bytes(py, &vertices).unbind(),
        };
        self.0.take_uploads().into_iter().map(part).collect()
    }

    fn cull(&self, py: Python<'_>, view: &View, time_ns: u64, thorough: bool) -> (Vec<Draw>, Vec<Draw>) {
        self.0.cull(&view.0, time_ns, thorough).map(|draws| converted(py, draws)).into()
    }

    fn casters(&self, py: Python<'_>, view: &View, time_ns: u64, beam: &Beam) -> Vec<Draw> {
        converted(py, self.0.casters(&view.0, time_ns, &beam.0))
    }
}

fn converted(py: Python<'_>, draws: Vec<greybox::Draw>) -> Vec<Draw> {
    let convert = |draw: greybox::Draw| {
        let runs = draw.ranges.iter().map(|range| (3 * range.start, 3 * range.len())).collect();
        (draw.model, bytes(py, &[draw.place]).unbind(), draw.two_sided, runs)
    };
    draws.into_iter().map(convert).collect()
}

#[pyclass(module = "app._core")]
struct Rooms {
    rooms: rooms::Rooms,
    dimness: Option<rooms::Dimness>,
}

#[pymethods]
impl Rooms {
    #[new]
    fn new() -> Self {
        Self { rooms: Default::default(), dimness: None }
    }

    fn update(&mut self, mirror: &Mirror, view: &View) -> bool {
        self.rooms.update(&mirror.store, view.0.eye.into()).map(|made| self.dimness = made).is_some()
    }

    #[getter]
    fn working(&self) -> bool {
        self.rooms.is_working()
    }

    fn take(&mut self, py: Python<'_>) -> Option<Dimness> {
        let made = self.dimness.take()?;
        Some((made.corner.into(), made.spacing, made.size.into(), bytes(py, &made.samples).unbind()))
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<ModelPart>()?;
    module.add_class::<Rooms>()?;
    module.add_class::<Greybox>()
}
