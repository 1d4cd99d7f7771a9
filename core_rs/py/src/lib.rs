//! Thin bindings: check arguments, convert, and call `activerse_sim`. `app/_core.pyi` documents them.

use pyo3::prelude::*;

mod check;
mod mirror;

#[pymodule]
fn _core(module: &Bound<'_, PyModule>) -> PyResult<()> {
    mirror::register(module)?;
    Ok(())
}
