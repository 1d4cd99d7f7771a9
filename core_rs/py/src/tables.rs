//! The tables of settings and blocks, from which Python makes `PhysicsSettings` and `BlockType`.

use std::collections::HashMap;

use activerse_movement::blocks::{self, BLOCKS, Look, Material};
use activerse_movement::settings::{DECLARATIONS, Kind, Settings};
use pyo3::prelude::*;
use pyo3::types::IntoPyDict;

#[derive(IntoPyObject)]
pub enum Value {
    Number(f64),
    Whole(i64),
    Switch(bool),
}

/// The keywords of Python's `Setting`.
#[derive(IntoPyObject)]
struct Setting {
    name: &'static str,
    default: Value,
    low: f64,
    high: f64,
    slider: (f64, f64),
    unit: &'static str,
    label: &'static str,
    group: &'static str,
    help: &'static str,
    words: &'static str,
    table: String,
    key: &'static str,
}

#[pyclass(frozen, get_all, module = "app._core")]
struct Block {
    name: &'static str,
    solid: bool,
    translucent: bool,
    ordinary: bool,
    colour: (f64, f64, f64),
    sound: &'static str,
}

fn value_of(kind: Kind, value: f64) -> Value {
    match kind {
        Kind::Number => Value::Number(value),
        Kind::Whole => Value::Whole(value as i64),
        Kind::Switch => Value::Switch(value != 0.0),
    }
}

/// Each as its own kind, so that a switch is a `bool` in Python.
pub fn values_of(settings: &Settings) -> HashMap<&'static str, Value> {
    DECLARATIONS.iter().zip(settings.pairs()).map(|(one, (name, value))| (name, value_of(one.kind, value))).collect()
}

fn settings() -> Vec<Setting> {
    let described = DECLARATIONS.iter().zip(Settings::default().pairs()).map(|(one, (name, default))| {
        let default = value_of(one.kind, default);
        let (table, key) = one.place();
        let (low, high, slider, unit, label, group, help) =
            (one.low, one.high, one.slider, one.unit, one.label, one.group, one.help);
        Setting { name, default, low, high, slider, unit, label, group, help, words: one.words, table, key }
    });
    described.collect()
}

fn blocks() -> Vec<Block> {
    let described = BLOCKS.iter().zip(1..).map(|(one, cell)| {
        let [_, red, green, blue] = one.colour.to_be_bytes().map(|part| f64::from(part) / 255.0);
        Block {
            name: one.name,
            solid: blocks::is_solid(cell),
            translucent: one.look == Look::Translucent,
            ordinary: one.material == Material::Stone,
            colour: (red, green, blue),
            sound: one.sound,
        }
    });
    described.collect()
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Block>()?;
    module.add("BLOCKS", blocks())?;
    let switched_on = DECLARATIONS.iter().filter_map(|one| Some((one.name, value_of(one.kind, one.on?))));
    module.add("SWITCHED_ON", switched_on.into_py_dict(module.py())?)?;
    let common: Vec<_> = DECLARATIONS.iter().filter(|one| one.common).map(|one| one.name).collect();
    module.add("COMMON_SETTINGS", common)?;
    module.add("SETTINGS", settings())
}
