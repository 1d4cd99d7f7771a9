//! A body under the search's control: it takes keys and a facing, as a player's does.

use activerse_movement::action::{BACK, FORWARD, JUMP};
use activerse_movement::blocks::AIR;
use activerse_movement::{Intent, Outcome, Probe, Settings, Stance, State, step};
use activerse_sim::recording::Input;
use activerse_sim::voxel::Store;
use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::map::Ground;
use crate::survey::Spot;

/// The steps between two looks at where the body is going.
pub(crate) const GLANCE_MS: u32 = 12;

/// All that the rest of a route depends on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moment {
    pub state: State,
    pub yaw: f64,
    pub keys: u32,
}

pub(crate) struct Pilot<'a> {
    pub ground: &'a Ground,
    pub state: State,
    pub keys: u32,
    pub outcome: Outcome,
    /// Since the last [`Self::resume`].
    pub jumped: bool,
    /// Filled only if it is there.
    pub log: Option<Vec<Input>>,
    stance: Stance,
    probe: Probe<'a, Store>,
}

impl<'a> Pilot<'a> {
    pub fn new(ground: &'a Ground) -> Self {
        let (start, probe) = (&ground.course.request.start, Probe::new(&ground.course.store));
        let (state, stance, outcome) = (start.state, start.stance, Outcome::default());
        Self { ground, state, keys: 0, outcome, jumped: false, log: None, stance, probe }
    }

    pub fn resume(&mut self, moment: &Moment) -> &mut Self {
        (self.state, self.keys, self.jumped, self.outcome) = (moment.state, moment.keys, false, Outcome::default());
        self.face(moment.yaw);
        self
    }

    pub fn moment(&self) -> Moment {
        Moment { state: self.state, yaw: self.stance.yaw(), keys: self.keys }
    }

    /// `None` once the body has respawned or left the area.
    pub fn step(&mut self, keys: u32) -> Option<()> {
        let (course, yaw) = (&self.ground.course, self.stance.yaw());
        let (rules, intent) = (&*course.request.start.rules, Intent::keys(keys, keys & !self.keys));
        self.outcome = step(&mut self.state, intent, &self.stance, rules, rules.millisecond(), &mut self.probe);
        (self.keys, self.jumped) = (keys, self.jumped || self.outcome.jumped());
        if let Some(log) = &mut self.log {
            match log.last_mut() {
                Some(last) if (last.keys, last.yaw) == (keys, yaw) => last.steps += 1,
                _ => log.push(Input { keys, yaw, steps: 1 }),
            }
        }
        let (at, [low, high]) = (self.at().xz(), course.limits);
        (!self.outcome.respawned && at.cmpge(low).all() && at.cmple(high).all()).then_some(())
    }

    fn face(&mut self, yaw: f64) {
        if yaw != self.stance.yaw() {
            self.stance = self.stance.facing(yaw);
        }
    }

    /// Turns to go a way, and returns the keys for it. With `backing`, the body backs up in place of turning round.
    pub fn head(&mut self, way: DVec2, backing: bool) -> u32 {
        if way.length_squared() < 1e-8 {
            return 0;
        }
        let yaw = libm::atan2(way.x, -way.y).to_degrees();
        let turn = ((yaw - self.stance.yaw() + 180.0).rem_euclid(360.0) - 180.0).abs();
        let backs = backing && turn > 90.0;
        if if backs { 180.0 - turn } else { turn } > 0.3 {
            self.face(((if backs { yaw - 180f64.copysign(yaw) } else { yaw }) * 10.0).round() / 10.0);
        }
        self.ground.envelope.gait | if backs { BACK } else { FORWARD }
    }

    /// The keys for getting to a point, slowly enough to stop there.
    pub fn seek(&mut self, to: DVec3) -> u32 {
        let (velocity, envelope) = (self.velocity().xz(), &self.ground.envelope);
        let braking = velocity * (velocity.length() * self.lag() / (2.0 * envelope.speed));
        let way = (to - self.at()).xz();
        self.head(way - braking, way.dot(way - braking) < 0.0)
    }

    /// The keys for going toward a point at full speed.
    pub fn rush(&mut self, to: DVec3) -> u32 {
        let (s, velocity) = (self.settings(), self.velocity().xz());
        if s.air_strafe_acceleration > 0.0 && self.is_airborne() && velocity.length() > 0.99 * s.air_strafe_speed {
            return self.steer_without_gain(to);
        }
        let way = (to - self.at()).xz().normalize_or_zero();
        let drift = self.velocity().xz().reject_from_normalized(way.normalize_or(DVec2::X));
        self.head(way - drift / self.ground.envelope.speed * (self.lag() * 10.0).min(2.0), false)
    }

    /// Under air strafing, a wish at any angle between ahead and square to the side adds speed, as strafe jumping does.
    fn steer_without_gain(&mut self, to: DVec3) -> u32 {
        const NEAR_ENOUGH: f64 = 0.1;
        let (ahead, way) = (self.velocity().xz().normalize_or(DVec2::X), (to - self.at()).xz());
        let miss = way.reject_from_normalized(ahead);
        match way.dot(ahead) > 0.0 {
            true => self.head(if miss.length() < NEAR_ENOUGH { ahead } else { miss }, false),
            false => self.head(way, false),
        }
    }

    /// Jump, if the body must swim up to get to a spot.
    pub fn stroke(&self, to: &Spot) -> u32 {
        let rises = to.afloat || !to.wet || self.at().y < to.stand.y - 0.05;
        if self.is_wet() && rises { JUMP } else { 0 }
    }

    pub fn lag(&self) -> f64 {
        self.ground.envelope.lag(if self.state.body.on_ground { self.state.body.surface } else { AIR })
    }

    /// Where a spot is by now.
    pub fn place_of(&self, spot: &Spot) -> DVec3 {
        self.ground.course.in_world(spot.mover, spot.stand, self.state.time_ns)
    }

    pub fn is_on(&self, spot: &Spot) -> bool {
        let at = self.ground.course.on_mover(spot.mover, self.at(), self.state.time_ns);
        spot.holds(at, &self.state, self.settings().width)
    }

    pub fn settings(&self) -> &'a Settings {
        self.ground.course.request.start.rules.settings()
    }

    pub fn at(&self) -> DVec3 {
        self.state.body.position.into()
    }

    pub fn velocity(&self) -> DVec3 {
        self.state.body.velocity.into()
    }

    pub fn is_wet(&self) -> bool {
        self.state.body.fluid != AIR
    }

    pub fn is_airborne(&self) -> bool {
        !self.state.body.on_ground && !self.is_wet()
    }
}

/// Notices a body that has stopped getting anywhere.
pub(crate) struct Stall {
    at: DVec3,
    ms: u32,
}

impl Stall {
    pub fn new(pilot: &Pilot) -> Self {
        Self { at: pilot.at(), ms: 0 }
    }

    /// Call it once a step. Returns for how many the body has stayed within a centimetre.
    pub fn ms(&mut self, pilot: &Pilot) -> u32 {
        if pilot.at().distance_squared(self.at) > 1e-4 {
            *self = Self::new(pilot);
        }
        self.ms += 1;
        self.ms
    }
}
