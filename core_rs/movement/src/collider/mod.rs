//! The half of a step that meets the world: it moves the box, and reports what the box touched.
//!
//! Among cubes alone it moves one axis at a time. Near a solid it is swept instead, against the cubes too.

mod cubes;
mod nearness;
mod senses;
mod swept;
mod vicinity;

use std::ops::ControlFlow::{Break, Continue};

use glam::{DVec2, DVec3};

use crate::blocks::{AIR, Cell};
use crate::solids::{Bounds, Layer, Solids};
use crate::{Body, Rules, Support};
use cubes::Cubes;
use nearness::Nearness;
pub(crate) use senses::Surroundings;
use swept::{Nearby, Sweep};
use vicinity::{CubeProbe, SKIN};

/// All that movement knows of a world: its cubes, and its solids if it has any.
pub trait Geometry {
    fn cell(&self, at: [i32; 3]) -> Cell;

    fn solids(&self) -> Option<&Solids> {
        None
    }
}

impl<F: Fn([i32; 3]) -> Cell> Geometry for F {
    fn cell(&self, at: [i32; 3]) -> Cell {
        self(at)
    }
}

/// The width and the height of a box.
type Size = [f64; 2];

/// What carries a body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ground {
    pub normal: [f64; 3],
    pub block: Cell,
}

/// What the box touched during one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Contacts {
    pub ground: Option<Ground>,
    /// The way that a wall which stopped it faces, along X and Z.
    pub wall: Option<[f64; 2]>,
}

/// What one move is, beside the body's velocity.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Travel {
    pub seconds: f64,
    /// The movers' time at its start and at its end.
    pub from_ns: u64,
    pub to_ns: u64,
    /// What gravity added to the upward speed.
    pub gained: f64,
    pub stop_at_edges: bool,
}

/// A view of a world that is not edited while it lives.
///
/// It remembers what is around the body, so most steps only compare a few numbers. Remembering changes no result: keep
/// one probe for a run of steps, or make a new one for each.
pub struct Probe<'a, V> {
    cubes: CubeProbe<'a, V>,
    solids: Option<&'a Solids>,
    nearness: Nearness,
    nearby: Option<Nearby>,
}

impl<'a, V: Geometry> Probe<'a, V> {
    #[inline(always)]
    pub fn new(voxels: &'a V) -> Self {
        let solids = voxels.solids().filter(|solids| !solids.all().is_empty());
        Self { cubes: CubeProbe::new(voxels), solids, nearness: Nearness::default(), nearby: None }
    }

    #[inline(always)]
    pub(crate) fn has_solids(&self) -> bool {
        self.solids.is_some()
    }

    /// Finds the fluid that the box is in. With `unbury`, a box inside a cube is first lifted to free space.
    #[inline(always)]
    pub(crate) fn enter<const SOLIDS: bool>(
        &mut self,
        body: &mut Body,
        height: f64,
        rules: &Rules,
        time_ns: u64,
        unbury: bool,
    ) {
        let size = [rules.settings.width, height];
        let mut cubes = Cubes::enter(body, size, rules, &mut self.cubes);
        if unbury && cubes.is_buried() {
            cubes.unbury();
        }
        if let Some(solids) = self.solids.filter(|solids| SOLIDS && body.fluid == AIR && solids.has(Layer::Fluid)) {
            body.fluid = fluid_in(solids, body.position.into(), half_of(size), time_ns);
        }
    }

    /// Moves a box that has just entered.
    #[inline(always)]
    pub(crate) fn travel<const SOLIDS: bool>(
        &mut self,
        body: &mut Body,
        support: &mut Support,
        rules: &Rules,
        travel: &Travel,
    ) -> Contacts {
        if let Some(solids) = self.solids.filter(|_| SOLIDS)
            && let Some(contacts) = self.sweep(solids, body, support, rules, travel)
        {
            return contacts;
        }
        Cubes::entered(body, rules, &mut self.cubes).travel(travel.seconds, travel.stop_at_edges)
    }

    /// `None` if no solid has a part in this move.
    #[inline(never)]
    fn sweep(
        &mut self,
        solids: &Solids,
        body: &mut Body,
        support: &mut Support,
        rules: &Rules,
        travel: &Travel,
    ) -> Option<Contacts> {
        if body.fluid != AIR && !support.standing {
            (support.mover, support.drift) = (0, [0.0; 2]);
        }
        let (s, half, velocity) =
            (&rules.settings, half_of(self.cubes.vicinity.size), DVec3::from(body.velocity).abs());
        let sideways = (velocity.x + velocity.z + DVec2::from(body.push).abs().element_sum()) * travel.seconds;
        let upright = velocity.y * travel.seconds + sideways * rules.slope.gradient + s.step_height + s.ground_stick;
        let room = box_at(body.position.into(), half).grown(DVec3::new(sideways, upright, sideways) + 0.01);
        (*support != Support::default() || self.nearness.any(solids, &room)).then(|| {
            let nearby = self.nearby.get_or_insert_default();
            Sweep::new(self.cubes.voxels, solids, nearby, rules, half, travel.to_ns).travel(body, support, travel)
        })
    }
}

#[inline(always)]
fn half_of([width, height]: Size) -> DVec3 {
    DVec3::new(width, height, width) / 2.0
}

/// The box of half a size, with the middle of its soles at a place.
#[inline(always)]
fn box_at(at: DVec3, half: DVec3) -> Bounds {
    Bounds { low: at - half.with_y(0.0), high: at + half.with_y(2.0 * half.y) }
}

#[cold]
fn fluid_in(solids: &Solids, at: DVec3, half: DVec3, time_ns: u64) -> Cell {
    let found = solids.visit(Layer::Fluid, &box_at(at, half), time_ns, |found| {
        if found.piece.planes(half, |plane| plane.distance(at) < -SKIN) { Break(found.solid) } else { Continue(()) }
    });
    found.break_value().map_or(AIR, |solid| solids.all()[solid as usize].block())
}
