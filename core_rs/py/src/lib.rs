//! Thin bindings: check arguments, convert, and call the other crates. `app/_core.pyi` documents them.

use pyo3::prelude::*;

mod box_model;
mod cancel;
mod check;
mod edits;
mod feel;
mod greybox;
mod history;
mod labels;
mod level_files;
mod mirror;
mod native;
mod plotter;
mod reach;
mod recording;
mod released_tuples;
mod render;
mod rules;
mod solids;
mod state;
mod streamer;
mod tables;
mod trail;

#[pymodule]
fn _core(module: &Bound<'_, PyModule>) -> PyResult<()> {
    box_model::register(module)?;
    cancel::register(module)?;
    edits::register(module)?;
    feel::register(module)?;
    greybox::register(module)?;
    history::register(module)?;
    labels::register(module)?;
    level_files::register(module)?;
    mirror::register(module)?;
    native::register(module)?;
    render::register(module)?;
    plotter::register(module)?;
    reach::register(module)?;
    recording::register(module)?;
    rules::register(module)?;
    solids::register(module)?;
    state::register(module)?;
    tables::register(module)?;
    streamer::register(module)?;
    trail::register(module)?;
    Ok(())
}
