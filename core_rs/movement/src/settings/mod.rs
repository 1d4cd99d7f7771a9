//! The numbers that a designer tunes, and how each is declared.

mod table;

pub use table::{DECLARATIONS, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    Whole,
    Switch,
}

/// All that is known of one setting. Its value crosses every border as an `f64`.
#[derive(Clone, Copy, Debug)]
pub struct Declaration {
    pub name: &'static str,
    pub kind: Kind,
    pub low: f64,
    pub high: f64,
    /// The stretch that a slider covers, where the whole range would make it too coarse.
    pub slider: (f64, f64),
    pub unit: &'static str,
    /// Empty where the key says it well enough.
    pub label: &'static str,
    pub group: &'static str,
    pub help: &'static str,
    /// What else designers and other engines call it, with commas between. A search finds it by these.
    pub words: &'static str,
    /// Most designers touch it, so it is not folded away at first.
    pub common: bool,
    /// For a setting that makes a move act: a good value, which the move's switch gives it.
    pub on: Option<f64>,
    table: &'static str,
}

#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    #[error("there is no setting {0}")]
    Unknown(String),
    #[error("{name} is {value:?}, which no body can move under")]
    NotAllowed { name: &'static str, value: f64 },
}

const MATERIALS: &str = "materials";

impl Declaration {
    /// Its TOML table, dotted if nested, and its key there.
    pub fn place(&self) -> (String, &'static str) {
        match self.name.split_once('_') {
            Some((material, key)) if self.table == MATERIALS => (format!("{MATERIALS}.{material}"), key),
            _ => (self.table.into(), self.name),
        }
    }

    fn check(&self, value: f64) -> Result<f64, SettingsError> {
        let allowed = (self.low..=self.high).contains(&value) && (self.kind == Kind::Number || value.fract() == 0.0);
        if allowed { Ok(value) } else { Err(SettingsError::NotAllowed { name: self.name, value }) }
    }

    const fn new(table: &'static str, unit: &'static str, low: f64, high: f64) -> Self {
        let (kind, slider) = (Kind::Number, (low, high));
        let (name, label, group, help, words) = ("", "", "", "", "");
        Self { name, kind, low, high, slider, unit, label, group, help, words, common: false, on: None, table }
    }

    const fn slider(self, low: f64, high: f64) -> Self {
        Self { slider: (low, high), ..self }
    }

    const fn on(self, value: f64) -> Self {
        Self { on: Some(value), ..self }
    }

    const fn words(self, words: &'static str) -> Self {
        Self { words, ..self }
    }

    const fn common(self) -> Self {
        Self { common: true, ..self }
    }

    const fn label(self, label: &'static str) -> Self {
        Self { label, ..self }
    }
}

const fn physics(unit: &'static str, low: f64, high: f64) -> Declaration {
    Declaration::new("physics", unit, low, high)
}

const fn controller(unit: &'static str, low: f64, high: f64) -> Declaration {
    Declaration::new("controller", unit, low, high)
}

const fn moves(unit: &'static str, low: f64, high: f64) -> Declaration {
    Declaration::new("moves", unit, low, high)
}

const fn body(unit: &'static str, low: f64, high: f64) -> Declaration {
    Declaration::new("body", unit, low, high)
}

/// The step never reads these.
const fn camera(unit: &'static str, low: f64, high: f64) -> Declaration {
    Declaration::new("camera", unit, low, high)
}

/// `ice_friction` is the key `friction` under `[materials.ice]`.
const fn material(unit: &'static str, low: f64, high: f64) -> Declaration {
    Declaration::new(MATERIALS, unit, low, high)
}

/// The types that a setting may have.
trait Value: Into<f64> {
    const KIND: Kind;
    fn from_checked(value: f64) -> Self;
}

impl Value for f64 {
    const KIND: Kind = Kind::Number;
    fn from_checked(value: f64) -> Self {
        value
    }
}

impl Value for u8 {
    const KIND: Kind = Kind::Whole;
    fn from_checked(value: f64) -> Self {
        value as u8
    }
}

impl Value for bool {
    const KIND: Kind = Kind::Switch;
    fn from_checked(value: f64) -> Self {
        value != 0.0
    }
}

macro_rules! settings {
    ($($group:literal { $($(#[doc = $help:literal])+ $name:ident: $type:ty = $default:expr, $rest:expr;)* })*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Settings {
            $($($(#[doc = $help])+ pub $name: $type,)*)*
        }

        /// In the order of the panel.
        pub const DECLARATIONS: &[Declaration] = &[$($(Declaration {
            name: stringify!($name),
            kind: <$type>::KIND,
            group: $group,
            help: concat!($($help),+).trim_ascii(),
            ..$rest
        },)*)*];

        impl Default for Settings {
            fn default() -> Self {
                Self { $($($name: $default,)*)* }
            }
        }

        impl Settings {
            /// In the order of [`DECLARATIONS`].
            pub fn pairs(&self) -> Vec<(&'static str, f64)> {
                vec![$($((stringify!($name), self.$name.into()),)*)*]
            }

            pub(super) fn set_checked(&mut self, name: &str, value: f64) {
                match name {
                    $($(stringify!($name) => self.$name = Value::from_checked(value),)*)*
                    _ => unreachable!("every declaration has a field"),
                }
            }
        }
    };
}
use settings;

impl Settings {
    pub fn set(&mut self, name: &str, value: f64) -> Result<(), SettingsError> {
        let declared = DECLARATIONS.iter().find(|one| one.name == name);
        self.set_checked(name, declared.ok_or_else(|| SettingsError::Unknown(name.into()))?.check(value)?);
        Ok(())
    }

    pub(crate) fn has_moves(&self) -> bool {
        let mut values = DECLARATIONS.iter().zip(self.pairs()).zip(Self::default().pairs());
        values.any(|((one, value), neutral)| one.on.is_some() && value != neutral)
    }

    pub(crate) fn check(&self) -> Result<(), SettingsError> {
        DECLARATIONS.iter().zip(self.pairs()).try_for_each(|(one, (_, value))| one.check(value).map(drop))
    }
}
