//! Thin bindings: check arguments, convert, and call `activerse_sim`. `app/_core.pyi` documents them.

use pyo3::prelude::*;

mod check;
mod convert;
mod feel;
mod edits;
mod history;
mod native;
mod rules;
mod mirror;
mod picture;
mod plotter;
mod recording;
mod streamer;
mod trail;

#[pymodule]
fn _core(module: &Bound<'_, PyModule>) -> PyResult<()> {
    edits::register(module)?;
    history::register(module)?;
    feel::register(module)?;
    mirror::register(module)?;
    native::register(module)?;
    rules::register(module)?;
    picture::register(module)?;
    plotter::register(module)?;
    recording::register(module)?;
    streamer::register(module)?;
    trail::register(module)?;
    Ok(())
}
