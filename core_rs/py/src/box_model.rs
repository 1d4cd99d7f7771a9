//! Models built of boxes.

use activerse_view::box_model::{self, Part, Placement};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::render::bytes;

type Triple = (f64, f64, f64);
type Six = (f64, f64, f64, f64, f64, f64);
/// The bone that it hangs on, and its placement there.
type Bone = (usize, f64, f64, f64, f64, f64, f64);
/// Bone, centre, size, colour and tint, and angles.
type PartRow = (usize, Triple, Triple, (f64, f64, f64, f64), Triple);

#[pyclass(module = "app._core", frozen)]
struct BoxModel(Vec<Part>);

#[pymethods]
impl BoxModel {
    #[new]
    fn new(parts: Vec<PartRow>) -> Self {
        let part = |(bone, (x, y, z), size, (red, green, blue, tint), (yaw, pitch, roll)): PartRow| {
            Part::new(bone, [x, y, z, yaw, pitch, roll], size.into(), [red, green, blue], tint)
        };
        Self(parts.into_iter().map(part).collect())
    }

    fn pose<'py>(
        &self,
        py: Python<'py>,
        bones: Vec<Bone>,
        placement: Six,
        scale: Triple,
        colour: (f64, f64, f64, f64),
    ) -> PyResult<Bound<'py, PyBytes>> {
        let split = |(parent, x, y, z, yaw, pitch, roll): Bone| (parent, [x, y, z, yaw, pitch, roll]);
        let bones: Vec<(usize, Placement)> = bones.into_iter().map(split).collect();
        let boxes = box_model::pose(&self.0, &bones, placement.into(), scale.into(), colour.into());
        Ok(bytes(py, &boxes.ok_or_else(|| PyValueError::new_err("a part or a bone hangs on a missing bone"))?))
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<BoxModel>()
}
