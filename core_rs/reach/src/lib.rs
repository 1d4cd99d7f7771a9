//! Where a player can get to, found by playing: every route is keys and yaw, run through the real step.
//!
//! A `survey` lists the spots that can be stood on and joins them into regions. The `search` walks from spot to spot,
//! and where walking ends it aims a `leap` at what is in range and not yet reached. Work is done in rounds whose tries
//! run side by side and are merged in order, so the result is the same on any number of threads.
#![forbid(unsafe_code)]

mod attempt;
mod course;
mod envelope;
mod leap;
mod legs;
mod map;
mod paint;
mod pairing;
mod pilot;
mod queue;
mod route;
mod search;
mod survey;
mod traps;
mod tree;

pub use course::{Goal, MAX_AREA, MAX_SURFACES, Request, TooLarge};
pub use map::{Map, Surface};
pub use paint::{Change, Look, Paint, Part, Vertex};
pub use route::{Route, WIDEST_MS};
pub use search::Search;
pub use survey::CELL;
pub use tree::{Class, EASY_MS};
