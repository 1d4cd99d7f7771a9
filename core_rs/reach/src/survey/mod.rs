//! The spots that can be stood on, and which of them belong together. It only says where to aim: nothing is reached
//! until the step has stood there.

mod faces;
mod links;
mod patches;
mod spots;

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use activerse_movement::State;
use activerse_movement::blocks::{AIR, Cell};
use activerse_movement::solids::{Motion, Solid, Solids};
use activerse_sim::terrain::Terrain;
use activerse_sim::voxel::Store;
use glam::{DVec3, IVec2, Vec3, Vec3Swizzles};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

pub(crate) use faces::{Face, ground_faces};
pub(crate) use links::SIDES;
pub(crate) use patches::{Patch, Patches};
pub(crate) use spots::SAME_LEVEL;

use crate::course::{Course, MAX_SURFACES, TooLarge};

/// The side of the squares that surfaces are split into, in metres.
pub const CELL: f64 = 0.5;
/// The squares along the side of a tile, which is the unit of work.
const TILE: i32 = 8;
const TILE_CELLS: usize = (TILE * TILE) as usize;
const TILE_METRES: f64 = CELL * TILE as f64;
pub(crate) const NONE: u32 = u32::MAX;

/// A mover, counted from 1 with 0 for the fixed world, and a tile's X and Z.
type TileKey = (u32, i32, i32);

/// A square of ground, or of water to swim on. On a mover, its points are those before any turn or motion.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    /// The point of the surface that is nearest to the square's middle.
    pub place: DVec3,
    /// Where the soles go, which is aside or above where the body needs room.
    pub stand: DVec3,
    pub normal: Vec3,
    pub square: IVec2,
    pub mover: u32,
    pub block: Cell,
    pub afloat: bool,
    pub wet: bool,
    /// It has room only for a crouching body.
    pub low: bool,
}

impl Spot {
    /// How much the ground rises over a metre along both axes at once.
    pub fn gradient(&self) -> f64 {
        f64::from((self.normal.x.abs() + self.normal.z.abs()) / self.normal.y)
    }

    /// Whether a body, whose soles are at `at` in this spot's terms, is on it.
    #[inline]
    pub fn holds(&self, at: DVec3, state: &State, width: f64) -> bool {
        let (aside, above) = ((at - self.stand).xz().abs().max_element(), at.y - self.stand.y);
        if self.afloat {
            return aside <= CELL / 2.0 && state.body.fluid != AIR && above > -width.max(1.8);
        }
        // Less than a body's width, so that it cannot be behind a wall.
        aside <= (CELL / 2.0).min(width * 0.9)
            && state.body.on_ground
            && above.abs() <= 0.09 + (aside + width / 2.0) * self.gradient()
            && carrier(state) == self.mover
    }
}

pub(crate) fn carrier(state: &State) -> u32 {
    if state.memory.support.standing { state.memory.support.mover } else { 0 }
}

#[derive(Default)]
pub(crate) struct Survey {
    pub spots: Vec<Spot>,
    /// For each spot, the one that a walk toward each of [`SIDES`] should lead to.
    pub links: Vec<[u32; 4]>,
    /// For each spot, the first of all that are linked to it, however far.
    pub regions: Vec<u32>,
    /// Where each square's spots start, and where the last one's end.
    tiles: FxHashMap<TileKey, [u32; TILE_CELLS + 1]>,
}

/// The fixed world, and each mover alone and at rest.
pub(crate) struct Frames(FxHashMap<u32, Store>);

impl Frames {
    pub fn new(course: &Course) -> Self {
        let with = |mut store: Store, solids: Vec<Solid>| {
            store.set_solids(Arc::new(Solids::new(solids)));
            store
        };
        let all = course.request.start.solids.all();
        let fixed = with(course.store.clone(), all.iter().filter(|solid| !solid.moves()).cloned().collect());
        let movers = all.iter().zip(1..).filter(|(solid, _)| solid.moves()).map(|(solid, mover)| {
            let still = Solid::new(solid.shape().clone(), solid.block(), 0.0, Motion::NONE);
            (mover, with(Store::new(Terrain::Empty), still.into_iter().collect()))
        });
        Self(movers.chain([(0, fixed)]).collect())
    }

    pub fn of(&self, mover: u32) -> &Store {
        &self.0[&mover]
    }
}

impl Survey {
    pub fn new(course: &Course, frames: &Frames, cancelled: &AtomicBool) -> Result<Self, TooLarge> {
        let (tiles, count) = (faces::by_tile(course)?, AtomicUsize::new(0));
        let found: Vec<_> = (tiles.par_iter())
            .map(|(key, faces)| {
                let wanted = count.load(Relaxed) <= MAX_SURFACES && !cancelled.load(Relaxed);
                let spots = if wanted { spots::of_tile(course, frames.of(key.0), *key, faces) } else { Vec::new() };
                count.fetch_add(spots.len(), Relaxed);
                spots
            })
            .collect();
        if count.load(Relaxed) > MAX_SURFACES {
            return Err(TooLarge::Surfaces);
        }
        let mut survey = Self { spots: Vec::with_capacity(count.into_inner()), ..Self::default() };
        for ((key, _), spots) in tiles.iter().zip(found).filter(|(_, spots)| !spots.is_empty()) {
            let before = |cell| survey.spots.len() + spots.partition_point(|spot| cell_in_tile(spot.square) < cell);
            survey.tiles.insert(*key, std::array::from_fn(|cell| before(cell) as u32));
            survey.spots.extend(spots);
        }
        survey.links = links::find(&survey, course, frames, cancelled);
        survey.regions = links::regions(&survey.links);
        Ok(survey)
    }

    #[inline]
    pub fn spot(&self, index: u32) -> &Spot {
        &self.spots[index as usize]
    }

    #[inline]
    pub fn region(&self, spot: u32) -> u32 {
        self.regions[spot as usize]
    }

    pub fn in_square(&self, mover: u32, square: IVec2) -> Range<u32> {
        let (tile, cell) = (square.div_euclid(IVec2::splat(TILE)), cell_in_tile(square));
        self.tiles.get(&(mover, tile.x, tile.y)).map_or(0..0, |starts| starts[cell]..starts[cell + 1])
    }

    /// The ground in the same place as a spot of another survey.
    pub fn same_as(&self, other: &Spot) -> Option<u32> {
        let same = |spot: &Spot| !spot.afloat && (spot.place.y - other.place.y).abs() < 0.1;
        self.in_square(other.mover, other.square).find(|spot| same(self.spot(*spot)))
    }

    /// The spots at any height within so many squares of a point.
    pub fn around(&self, mover: u32, at: DVec3, squares: i32) -> impl Iterator<Item = u32> {
        let middle = square_of(at);
        let offsets = (-squares..=squares).flat_map(move |z| (-squares..=squares).map(move |x| IVec2::new(x, z)));
        offsets.flat_map(move |offset| self.in_square(mover, middle + offset))
    }

    /// The spot that a body is on.
    pub fn locate(&self, course: &Course, state: &State) -> Option<u32> {
        let (mover, width) = (carrier(state), course.request.start.rules.settings().width);
        let at = course.on_mover(mover, state.body.position.into(), state.time_ns);
        self.around(mover, at, 1).find(|spot| self.spot(*spot).holds(at, state, width))
    }
}

pub(crate) fn square_of(at: DVec3) -> IVec2 {
    (at.xz() / CELL).floor().as_ivec2()
}

fn cell_in_tile(square: IVec2) -> usize {
    (square.x.rem_euclid(TILE) + square.y.rem_euclid(TILE) * TILE) as usize
}
