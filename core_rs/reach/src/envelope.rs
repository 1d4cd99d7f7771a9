//! Generous estimates of what the settings allow. They only decide what is worth a try.

use activerse_movement::blocks::{AIR, Cell};
use activerse_movement::{Character, Rules, action};
use activerse_sim::recording::Setup;

use crate::survey::Patch;

/// No leap is aimed further than this many metres.
pub(crate) const MAX_RANGE: f64 = 80.0;
/// How high a chain of wall jumps is tried.
const WALL_CLIMB: f64 = 40.0;

pub(crate) struct Envelope {
    rules: Rules,
    /// The faster of walking and sprinting, and the key for it.
    pub speed: f64,
    pub gait: u32,
    pub coyote_ms: i32,
    pub crouches: bool,
    pub dashes: u8,
    pub air_jump_height: f64,
    pub mantle_height: f64,
}

impl Envelope {
    pub fn new(start: &Setup) -> Self {
        let (s, first_person) = (start.rules.settings(), start.stance.character == Character::FirstPerson);
        let mut envelope = Self {
            rules: (*start.rules).clone(),
            speed: (s.walk_speed.max(s.sprint_speed) * start.stance.move_mul).max(0.01),
            gait: if s.sprint_speed >= s.walk_speed { action::SPRINT } else { 0 },
            coyote_ms: if first_person { (start.rules.coyote_ns / 1_000_000) as i32 } else { 0 },
            crouches: start.stance.edge_crouch || !first_person,
            dashes: if s.dash_distance > 0.0 { s.air_dashes } else { 0 },
            air_jump_height: 0.0,
            mantle_height: s.mantle_height,
        };
        envelope.air_jump_height = envelope.rise(s.jump_velocity * s.air_jump_scale).0;
        envelope
    }

    /// The height and the seconds of a rise that starts at this speed.
    fn rise(&self, speed: f64) -> (f64, f64) {
        let s = self.rules.settings();
        let (slow, longer) = (speed.min(s.apex_speed), 1.0 / s.apex_gravity_scale - 1.0);
        ((speed * speed + slow * slow * longer) / (-2.0 * s.gravity), (speed + slow * longer) / -s.gravity)
    }

    pub fn jump(&self, block: Cell) -> (f64, f64) {
        self.rise(self.rules.settings().jump_velocity * self.rules.prototype(block).jump.max(1.0))
    }

    fn fall_seconds(&self, depth: f64) -> f64 {
        let s = self.rules.settings();
        let (gravity, fastest) = (-s.gravity * s.fall_gravity_scale, -s.terminal_velocity);
        let floating = s.apex_speed / gravity * (1.0 / s.apex_gravity_scale - 1.0).max(0.0);
        let free = depth.min(fastest * fastest / (2.0 * gravity));
        (2.0 * free / gravity).sqrt() + (depth - free) / fastest + floating + depth * s.air_drag / gravity
    }

    /// The highest that the soles get above a patch without a wall's help.
    pub fn top(&self, from: &Patch) -> f64 {
        let s = self.rules.settings();
        let swum = if from.wet { self.rise(s.swim_up_speed).0 + s.water_exit_height } else { 0.0 };
        let lifted = if from.mover == 0 { 0.0 } else { 2.0 };
        self.jump(from.block).0.max(swum) + f64::from(s.air_jumps) * self.air_jump_height + lifted
    }

    /// How far away a spot that is so much higher may be. `None` if it is too high.
    pub fn range(&self, from: &Patch, to: &Patch, rise: f64, jumping: bool) -> Option<f64> {
        let (s, near) = (self.rules.settings(), self.rules.settings().width + 1.2);
        if from.wet && to.wet {
            return Some(8.0);
        }
        let helped = s.mantle_height.max(s.step_height) + 0.06;
        let speed = self.speed * self.rules.prototype(from.block).speed.max(1.0);
        if !jumping {
            let swum = if from.afloat { self.rise(s.swim_up_speed).0 + s.water_exit_height } else { 0.0 };
            return (rise <= helped + swum).then(|| speed * self.fall_seconds(helped + swum - rise) + near);
        }
        let (air_jumps, spare) = (f64::from(s.air_jumps), self.top(from) + helped - rise);
        let wall_jumps = s.wall_jump_velocity > 0.0;
        if spare < 0.0 {
            return (wall_jumps && rise < WALL_CLIMB).then_some(speed * self.jump(from.block).1 + near);
        }
        let arcs = 1.0 + air_jumps + f64::from(self.dashes);
        let seconds = self.jump(from.block).1
            + air_jumps * self.rise(s.jump_velocity * s.air_jump_scale).1
            + arcs * self.fall_seconds(spare / arcs)
            + f64::from(self.coyote_ms) / 1e3
            + s.wall_run_time
            + if wall_jumps { 2.0 * self.rise(s.wall_jump_velocity).1 } else { 0.0 };
        let boost = if s.slide_time > 0.0 { s.slide_boost.max(1.0) } else { 1.0 };
        let kept = s.dash_distance / s.dash_time.max(1e-3) * s.air_momentum_time.min(seconds);
        let dashed = (s.dash_distance + kept) * f64::from(self.dashes + 1);
        Some((speed * boost * seconds + dashed + near).min(MAX_RANGE))
    }

    /// About how many seconds the body takes to get up to speed on a block, or in the air.
    pub fn lag(&self, block: Cell) -> f64 {
        let (s, friction) = (self.rules.settings(), self.rules.prototype(block).friction);
        if block != AIR {
            let gripping = if friction < 1.0 { s.retention_interval / friction.max(1e-3) } else { 0.0 };
            gripping + s.ground_acceleration_time
        } else if s.air_strafe_acceleration > 0.0 {
            self.speed / s.air_strafe_acceleration
        } else {
            s.air_acceleration_time
        }
    }
}
