//! Placing a scene's labels.

use activerse_view::labels::{Label, LineCover, Placer};
use bytemuck::pod_read_unaligned;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::render::View;

/// Key, point, width, height, and whether it is fixed.
type Wanted = (i64, (f64, f64, f64), f32, f32, bool);
/// Index, the point's X and Y, the label's, and its opacity.
type Placed = (usize, f32, f32, f32, f32, f32);

#[pyclass(module = "app._core")]
#[derive(Default)]
struct LabelPlacer(Placer);

#[pymethods]
impl LabelPlacer {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    fn place(
        &mut self,
        view: &View,
        labels: Vec<Wanted>,
        lines: Vec<Bound<'_, PyBytes>>,
        figures: Vec<[f64; 5]>,
        seconds: f32,
    ) -> Vec<Placed> {
        let mut cover = LineCover::new(&view.0);
        for points in lines {
            cover.add(&view.0, points.as_bytes().chunks_exact(size_of::<[f64; 3]>()).map(pod_read_unaligned));
        }
        let label = |(key, point, width, height, fixed): Wanted| Label {
            key,
            point: point.into(),
            size: [width, height],
            fixed,
        };
        let labels: Vec<_> = labels.into_iter().map(label).collect();
        let placed = self.0.place(&view.0, &labels, &cover, &figures, seconds).into_iter();
        placed.map(|one| (one.index, one.point[0], one.point[1], one.centre[0], one.centre[1], one.opacity)).collect()
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<LabelPlacer>()
}
