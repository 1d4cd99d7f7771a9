//! Thin bindings: check arguments, convert, and call `activerse_sim`. `app/_core.pyi` documents them.

use pyo3::prelude::*;

mod check;
mod mirror;
mod streamer;

#[pymodule]
fn _core(module: &Bound<'_, PyModule>) -> PyResult<()> {
    mirror::register(module)?;
    streamer::register(module)?;
    Ok(())
}
