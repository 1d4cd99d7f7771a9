//! The result, which can be read while the search still adds to it.

use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::SeqCst};
use std::sync::{OnceLock, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use glam::{DVec3, Vec3};

use crate::course::{Course, Request, TooLarge};
use crate::envelope::Envelope;
use crate::paint::Sheet;
use crate::route::{self, Route};
use crate::survey::{CELL, Frames, Patch, Patches, Survey};
use crate::tree::{Class, Tree};

/// The three classes of routes, then the traps.
const STAGES: u8 = 4;

/// All that is known before the first step.
pub(crate) struct Ground {
    pub course: Course,
    pub frames: Frames,
    pub survey: Survey,
    pub patches: Patches,
    pub envelope: Envelope,
    /// The height of the lowest spot, and how far above it the highest is.
    pub lowest: f64,
    pub depth: f64,
    springiest: u32,
}

impl Ground {
    pub fn new(request: Request, cancelled: &AtomicBool) -> Result<Self, TooLarge> {
        let course = Course::load(request)?;
        let (frames, envelope) = (Frames::new(&course), Envelope::new(&course.request.start));
        let survey = Survey::new(&course, &frames, cancelled)?;
        let patches = Patches::new(&course, &survey);
        let lowest = patches.all.iter().map(|patch| patch.bounds.low.y).fold(f64::INFINITY, f64::min);
        let depth = patches.all.iter().map(|patch| patch.bounds.high.y - lowest).fold(0.0, f64::max);
        let top = |index: &u32| (!patches.get(*index).wet, (envelope.top(patches.get(*index)) * 1e3) as u64);
        let springiest = (0..patches.all.len() as u32).max_by_key(top).unwrap_or(0);
        Ok(Self { course, frames, survey, patches, envelope, lowest, depth, springiest })
    }

    /// The patch that jumps go highest from.
    pub fn springiest(&self) -> &Patch {
        self.patches.get(self.springiest)
    }
}

/// A square of [`CELL`] metres that can be stood on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    /// Its point that is nearest to the square's middle. On a mover, where that is at the movers' time.
    pub place: DVec3,
    pub normal: Vec3,
    /// The solid that it moves with, by its place in the world's list.
    pub mover: Option<u32>,
}

pub struct Map {
    pub(crate) ground: Ground,
    /// Made when it is first painted.
    pub(crate) sheets: OnceLock<Vec<Sheet>>,
    /// The spots that are ground and not water. A surface's number is its place here.
    shown: Vec<u32>,
    tree: RwLock<Tree>,
    stage: AtomicU8,
}

impl Map {
    pub(crate) fn new(ground: Ground) -> Self {
        let spots = &ground.survey.spots;
        let shown = (0..spots.len() as u32).filter(|spot| !spots[*spot as usize].afloat).collect();
        let tree = RwLock::new(Tree::new(spots.len(), ground.course.request.goals.len()));
        Self { ground, sheets: OnceLock::new(), shown, tree, stage: AtomicU8::new(0) }
    }

    pub(crate) fn tree(&self) -> RwLockReadGuard<'_, Tree> {
        self.tree.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn tree_mut(&self) -> RwLockWriteGuard<'_, Tree> {
        self.tree.write().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn advance(&self) {
        self.stage.fetch_add(1, SeqCst);
    }

    pub(crate) fn finish(&self, goals: Vec<Option<u32>>, trapped: Vec<bool>) {
        let mut tree = self.tree_mut();
        (tree.goals, tree.trapped) = (goals, trapped);
        tree.classes.iter_mut().for_each(|class| *class = Class::NoRoute.min(*class));
        self.advance();
    }

    pub fn is_complete(&self) -> bool {
        self.stage.load(SeqCst) == STAGES
    }

    /// From 0 to 1. It only rises, and does whenever a class has changed.
    pub fn progress(&self) -> f64 {
        let reached = self.tree().arrivals.len() as f64 / self.ground.survey.spots.len().max(1) as f64;
        let stages = f64::from(self.stage.load(SeqCst)) / f64::from(STAGES);
        if stages == 1.0 { 1.0 } else { 0.6 * reached + 0.4 * stages }
    }

    pub fn surfaces(&self, time_ns: u64) -> impl ExactSizeIterator<Item = Surface> {
        let Ground { course, survey, .. } = &self.ground;
        self.shown.iter().map(move |spot| {
            let spot = survey.spot(*spot);
            let [place, tip] =
                [spot.place, spot.place + spot.normal.as_dvec3()].map(|at| course.in_world(spot.mover, at, time_ns));
            Surface { place, normal: (tip - place).as_vec3(), mover: spot.mover.checked_sub(1) }
        })
    }

    /// The corners of a box around all surfaces and the start.
    pub fn bounds(&self) -> [DVec3; 2] {
        let start = DVec3::from(self.request().start.state.body.position);
        self.surfaces(0).fold([start; 2], |[low, high], one| [low.min(one.place), high.max(one.place)])
    }

    pub fn classes(&self) -> Vec<Class> {
        let tree = self.tree();
        self.shown.iter().map(|spot| tree.classes[*spot as usize]).collect()
    }

    /// For each surface, whether it is reached and no way out of it was found. None is until the map is complete.
    pub fn traps(&self) -> Vec<bool> {
        let tree = self.tree();
        self.shown.iter().map(|spot| tree.trapped[*spot as usize]).collect()
    }

    /// The surface that is nearest to a point, within about a square of it.
    pub fn surface_at(&self, at: DVec3, time_ns: u64) -> Option<usize> {
        let Ground { course, survey, .. } = &self.ground;
        let movers = course.request.start.solids.all().iter().zip(1..).filter(|(solid, _)| solid.moves());
        let near = std::iter::once(0).chain(movers.map(|(_, mover)| mover)).flat_map(|mover| {
            let at = course.on_mover(mover, at, time_ns);
            survey.around(mover, at, 2).map(move |spot| (survey.spot(spot).place.distance(at), spot))
        });
        let near = near.filter(|(distance, spot)| *distance <= 2.0 * CELL && !survey.spot(*spot).afloat);
        self.shown.binary_search(&near.min_by(|a, b| a.0.total_cmp(&b.0))?.1).ok()
    }

    pub fn route(&self, surface: usize) -> Option<Route> {
        route::to(self, *self.shown.get(surface)?, None)
    }

    /// For each goal, the class of the route into it.
    pub fn goals(&self) -> Vec<Class> {
        let (otherwise, tree) = (if self.is_complete() { Class::NoRoute } else { Class::Pending }, self.tree());
        tree.goals.iter().map(|spot| spot.map_or(otherwise, |spot| tree.classes[spot as usize])).collect()
    }

    pub fn goal_route(&self, goal: usize) -> Option<Route> {
        let spot = (*self.tree().goals.get(goal)?)?;
        route::to(self, spot, Some(&self.ground.course.request.goals[goal]))
    }

    pub fn request(&self) -> &Request {
        &self.ground.course.request
    }
}
