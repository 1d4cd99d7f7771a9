//! Sky light among solids, which have no cells to bake it into: a grid of samples, made on a thread.

mod flood;
mod grid;
#[cfg(test)]
mod tests;

use std::thread::{self, JoinHandle};

use glam::DVec3;

use activerse_movement::solids::{Bounds, Solid};
use activerse_sim::voxel::Store;
pub use flood::Dimness;
use grid::Grid;

use crate::greybox::is_translucent;

/// The grid reaches this many metres from the eye, give or take half of `WINDOW_STEP`.
const WINDOW: f64 = 96.0;
const WINDOW_STEP: f64 = 32.0;
/// Metres around the solids, for light to come in by, and more below them, for the ground under a roof.
const MARGIN: f64 = 2.0;
const MARGIN_BELOW: f64 = 12.0;

/// Follows one store.
#[derive(Default)]
pub struct Rooms {
    /// The box around the solids that stop light, with the revision that it is of.
    solids: Option<(u64, Bounds)>,
    /// The revisions and the box of the last grid started.
    started: Option<(u64, u64, [DVec3; 2])>,
    working: Option<JoinHandle<Option<Dimness>>>,
}

impl Rooms {
    /// Call it each frame. It returns what takes the place of the dimness so far, which is None where nothing is dim.
    pub fn update(&mut self, store: &Store, eye: DVec3) -> Option<Option<Dimness>> {
        if self.working.as_ref().is_some_and(|thread| !thread.is_finished()) {
            return None;
        }
        let made = self.working.take().map(|thread| thread.join().unwrap_or_else(|why| std::panic::resume_unwind(why)));
        let (solids, middle) = (self.solids_box(store), (eye / WINDOW_STEP).round() * WINDOW_STEP);
        let low = (solids.low - DVec3::new(MARGIN, MARGIN_BELOW, MARGIN)).max(middle - WINDOW).floor();
        let high = (solids.high + MARGIN).min(middle + WINDOW).ceil();
        if !low.cmplt(high).all() {
            return self.started.take().map(|_| None);
        }
        let wanted = Some((store.solids_revision(), store.revision(), [low, high]));
        if std::mem::replace(&mut self.started, wanted) != wanted {
            let store = store.clone();
            self.working = Some(thread::spawn(move || flood::dimness(&Grid::of(&store, low, high))));
        }
        made
    }

    pub fn is_working(&self) -> bool {
        self.working.is_some()
    }

    fn solids_box(&mut self, store: &Store) -> Bounds {
        let revision = store.solids_revision();
        let known = self.solids.filter(|known| known.0 == revision);
        self.solids.insert(known.unwrap_or_else(|| (revision, Bounds::around(roofs(store).flat_map(corners))))).1
    }
}

/// The solids that stop sky light.
fn roofs(store: &Store) -> impl Iterator<Item = &Solid> {
    store.shared_solids().all().iter().filter(|solid| !solid.moves() && !is_translucent(solid))
}

fn corners(solid: &Solid) -> [DVec3; 8] {
    let placement = solid.placement(0);
    solid.bounds().corners().map(|corner| placement.apply(corner))
}
