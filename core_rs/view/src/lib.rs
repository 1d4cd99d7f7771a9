//! What only serves the picture. Nothing here can change a body's path.
#![forbid(unsafe_code)]

pub mod beam;
pub mod box_model;
pub mod greybox;
pub mod labels;
pub mod mesh;
pub mod plot;
pub mod rooms;
pub mod streaming;
