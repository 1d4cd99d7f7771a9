//! Moving a box among solids, and the cubes beside them: it is swept, stops at the contact and slides along it.
//!
//! Each convex piece is grown by the box's size, which leaves a point to move among planes. Neighbours then overlap by
//! a whole box, so their seams lie deep inside and are never met.

mod escape;
mod obstacles;
mod ride;
mod search;
mod slide;
mod trace;
mod walk;

use glam::{DVec2, DVec3, Vec3Swizzles};

pub(super) use obstacles::Nearby;
use slide::Moving;

use super::{Contacts, Geometry, Travel};
use crate::solids::Solids;
use crate::{Body, Rules, Support};

/// The gap that the box keeps from what it meets, so that rounding never takes it in.
const GAP: f64 = 2e-5;
/// A lip this small, as between two parts of a mesh, is no obstacle.
const SEAM: f64 = 1e-3;

/// A box of one size in the world at one time.
pub(super) struct Sweep<'a, V> {
    voxels: &'a V,
    solids: &'a Solids,
    nearby: &'a mut Nearby,
    rules: &'a Rules,
    half: DVec3,
    time_ns: u64,
    /// A mover, counted from 1, that the box passes through for now.
    ignored: u32,
}

impl<'a, V: Geometry> Sweep<'a, V> {
    #[inline(always)]
    pub fn new(
        voxels: &'a V,
        solids: &'a Solids,
        nearby: &'a mut Nearby,
        rules: &'a Rules,
        half: DVec3,
        time_ns: u64,
    ) -> Self {
        Self { voxels, solids, nearby, rules, half, time_ns, ignored: 0 }
    }

    /// One step's move. The sweep's time is that of its end.
    pub fn travel(&mut self, body: &mut Body, support: &mut Support, travel: &Travel) -> Contacts {
        let mut moving = Moving {
            at: body.position.into(),
            velocity: body.velocity.into(),
            push: body.push.into(),
            drift: support.drift.into(),
            gained: travel.gained,
            borne: support.borne,
        };
        if support.mover != 0 {
            self.carry(&mut moving, support, body.on_ground, travel);
        }
        if self.is_inside(moving.at) {
            self.escape(&mut moving);
        }
        let (touched, floor) = match body.on_ground && moving.velocity.y <= 0.0 {
            true => self.walk(&mut moving, travel),
            false => self.fly(&mut moving, travel.seconds),
        };
        let ground = floor.map(|floor| {
            let carrier = self.carrier(moving.at, floor.tag);
            (moving.velocity.y, moving.drift, support.mover) = (0.0, DVec2::ZERO, carrier.mover);
            super::Ground { normal: floor.normal.into(), block: carrier.block }
        });
        (support.drift, support.standing) = (moving.drift.into(), ground.is_some() && support.mover != 0);
        support.borne = if ground.is_some() { 0.0 } else { touched.borne };
        (body.position, body.velocity, body.push) = (moving.at.into(), moving.velocity.into(), moving.push.into());
        Contacts { ground, wall: touched.wall.map(|wall| wall.xz().normalize().into()) }
    }
}

fn level(flat: DVec2) -> DVec3 {
    DVec3::new(flat.x, 0.0, flat.y)
}
