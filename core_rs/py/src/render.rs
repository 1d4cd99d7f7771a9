//! What the renderer asks of the core: pooled meshes, culling and lines.

use activerse_movement::WORLD_LIMIT;
use activerse_sim::clock::now_ns;
use activerse_view::beam;
use activerse_view::mesh::{self, Culler, Pool, Stroke};
use activerse_view::streaming::Update;
use bytemuck::{Pod, cast_slice, pod_read_unaligned};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::streamer::Streamer;

type Bytes<'py> = Bound<'py, PyBytes>;

pub fn bytes<'py>(py: Python<'py>, items: &[impl Pod]) -> Bytes<'py> {
    PyBytes::new(py, cast_slice(items))
}

#[pyclass(module = "app._core", frozen)]
pub struct View(pub mesh::View);

#[pymethods]
impl View {
    #[new]
    fn new(eye: [f64; 3], yaw: f64, pitch: f64, fov: f64, size: [f32; 2]) -> Self {
        // A camera may follow a body past the world's limit, and that must not end the frame.
        let eye = eye.map(|part| part.clamp(-2.0 * WORLD_LIMIT, 2.0 * WORLD_LIMIT));
        Self(mesh::View::new(eye, yaw, pitch, fov.clamp(1.0, 179.0), size))
    }

    #[getter]
    fn pixel(&self) -> f32 {
        2.0 / (self.0.basis[1].map(|part| part * part).iter().sum::<f32>().sqrt() * self.0.size[1])
    }

    fn uniforms<'py>(&self, py: Python<'py>) -> Bytes<'py> {
        let [right, up, forward] = self.0.basis;
        bytes(py, &[right, up, forward, self.0.inset()].map(|[x, y, z]| [x, y, z, mesh::NEAR]))
    }

    fn may_show(&self, low: [f64; 3], high: [f64; 3]) -> bool {
        let [low, high] = [low, high].map(|corner| [0, 1, 2].map(|axis| (corner[axis] - self.0.eye[axis]) as f32));
        self.0.frustum().meets(low, high)
    }

    fn thick_line<'py>(
        &self,
        py: Python<'py>,
        points: &[u8],
        colour: [f32; 4],
        width: f32,
        on_top: bool,
    ) -> Bytes<'py> {
        let points = points.chunks_exact(size_of::<[f64; 3]>()).map(pod_read_unaligned);
        let mut vertices = Vec::new();
        mesh::thick_line(&self.0, points, &Stroke { colour, width, on_top }, &mut vertices);
        bytes(py, &vertices)
    }
}

#[pyclass(module = "app._core", frozen)]
pub struct Beam(pub beam::Beam);

#[pymethods]
impl Beam {
    #[new]
    fn new(axes: [[f32; 3]; 3], shift: [f32; 3], half: f32) -> Self {
        Self(beam::Beam::new(axes, shift, half))
    }
}

#[pyclass(module = "app._core")]
struct MeshPool {
    pool: Pool,
    culler: Culler,
}

#[pymethods]
impl MeshPool {
    #[classattr]
    const ROW: usize = mesh::ROW;
    #[classattr]
    const GROUP: usize = mesh::GROUP;

    #[new]
    fn new(thorough: bool) -> Self {
        Self { pool: Pool::default(), culler: Culler::new(thorough) }
    }

    #[getter]
    fn rows(&self) -> usize {
        self.pool.rows()
    }

    #[getter]
    fn revision(&self) -> u64 {
        self.pool.revision()
    }

    fn pull(&mut self, mut streamer: PyRefMut<Streamer>, budget_ns: u64) -> usize {
        let (start, mut taken) = (now_ns(), 0);
        while let Some(update) = streamer.next_update() {
            match update {
                Update::Remove(at) => self.pool.remove(at),
                Update::Mesh(at, mesh) => {
                    self.pool.insert(at, &mesh);
                    taken += usize::from(!mesh.is_empty());
                }
            }
            if now_ns() - start >= budget_ns {
                break;
            }
        }
        taken
    }

    fn take_changes<'py>(&mut self, py: Python<'py>) -> Vec<(usize, Bytes<'py>)> {
        self.pool.take_changes().map(|(row, quads)| (row, bytes(py, quads))).collect()
    }

    fn cull<'py>(&mut self, py: Python<'py>, view: &View, distance: u8) -> Option<(Bytes<'py>, Bytes<'py>)> {
        let culler = &mut self.culler;
        culler
            .cull(&mut self.pool, &view.0, distance)
            .then(|| (bytes(py, &culler.opaque), bytes(py, &culler.translucent)))
    }

    fn casters<'py>(&self, py: Python<'py>, view: &View, beam: &Beam) -> Bytes<'py> {
        bytes(py, &mesh::casters(&self.pool, &view.0, &beam.0))
    }

    fn ends(&self, view: &View) -> [f32; 2] {
        self.pool.vertical_range(view.0.eye[1])
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<View>()?;
    module.add_class::<Beam>()?;
    module.add_class::<MeshPool>()
}
