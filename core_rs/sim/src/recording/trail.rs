//! A recording's path under some settings, ready to be drawn and measured.

use std::ops::Range;
use std::sync::Arc;

use super::{Overrides, Recording, Replayer, Stepped};
use crate::act::{Act, Cue};
use crate::voxel::AIR;
use activerse_movement::{State, action};

/// A jump or move that outlasts the traced steps is followed for this many more.
pub const MAX_TAIL: usize = 8000;
const TAIL_SLICE: usize = 64;
/// The steps between two chances to give up.
const SLICE: usize = 250;
/// Lines keep one step in this many.
const LINE_SPACING: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub position: [f64; 3],
    pub yaw: f32,
    /// Horizontal metres since the start, not counting teleports.
    pub stride: f32,
    pub speed: f32,
    /// Neither on the ground nor in a fluid.
    pub airborne: bool,
    pub crouching: bool,
    pub holds_jump: bool,
    /// The box has its crouching height.
    pub low: bool,
    pub act: Option<Act>,
    /// The way that the last wall which it touched in the air faces.
    pub wall: [f32; 2],
    /// The movers' time.
    pub time_ns: u64,
}

impl Pose {
    fn new(State { body, memory, time_ns }: &State, yaw: f64, stride: f32, crouching: bool, act: Option<Act>) -> Self {
        let [x, z] = [body.velocity[0] + body.push[0], body.velocity[2] + body.push[1]];
        let (speed, airborne) = (((x * x + z * z) as f32).sqrt(), !body.on_ground && body.fluid == AIR);
        Self {
            position: body.position,
            yaw: yaw as f32,
            stride: stride + speed * 1e-3,
            speed,
            airborne,
            crouching,
            holds_jump: false,
            low: memory.moves.low,
            act,
            wall: memory.moves.wall.normal.map(|part| part as f32),
            time_ns: *time_ns,
        }
    }

    /// The pose after the next step, and whether its act begins there.
    #[inline(always)]
    pub fn after(&self, step: &Stepped) -> (Self, bool) {
        let (act, begins) = Cue::new(&step.outcome, step.state).after(self.act);
        let pose = Self::new(step.state, step.stance.yaw(), self.stride, step.outcome.crouching, act);
        (Self { holds_jump: step.intent.held & action::JUMP != 0, ..pose }, begins)
    }

    pub fn at_start(recording: &Recording) -> Self {
        Self::new(&recording.start.state, recording.start.stance.yaw(), 0.0, false, None)
    }
}

/// A jump and the flight that follows, air jumps included, as indices into the poses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jump {
    pub take_off: usize,
    pub apex: usize,
    /// On ground or in water. `None` if a teleport, a respawn, flying or the trail's end came first.
    pub landing: Option<usize>,
}

/// One use of a move, from the pose before its first step to the one after its last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub act: Act,
    pub start: usize,
    pub end: usize,
}

pub struct Trail {
    /// At the start and after each step. Those past `steps` follow a jump or move that had not ended by then.
    pub poses: Vec<Pose>,
    pub steps: usize,
    pub jumps: Vec<Jump>,
    pub moves: Vec<Span>,
    /// The poses that follow a teleport or respawn.
    pub breaks: Vec<usize>,
    pub respawns: usize,
    /// The first step, counted from 1, that left the recorded path.
    pub first_difference: Option<usize>,
    in_flight: bool,
}

impl Trail {
    /// Traces the first `steps`. The rest of the recording only serves a jump or move that has not ended by then.
    ///
    /// `None` if it stopped being `wanted` on the way.
    pub fn trace(
        recording: &Arc<Recording>,
        steps: usize,
        overrides: Overrides,
        wanted: impl Fn() -> bool,
    ) -> Option<Self> {
        let steps = steps.min(recording.steps());
        let mut poses = Vec::with_capacity(steps + MAX_TAIL + 1);
        poses.push(Pose::at_start(recording));
        let (jumps, moves, breaks) = (Vec::new(), Vec::new(), Vec::new());
        let mut trail =
            Self { poses, steps, jumps, moves, breaks, respawns: 0, first_difference: None, in_flight: false };
        let mut replayer = Replayer::new(recording.clone(), overrides);
        for done in (0..steps.max(1)).step_by(SLICE).take_while(|_| wanted()) {
            replayer.advance(SLICE.min(steps - done), |step| trail.add(&step));
        }
        trail.first_difference = replayer.first_difference();
        let mut goes_on = trail.is_under_way();
        while goes_on && replayer.steps_left() > 0 && wanted() {
            replayer.advance(TAIL_SLICE, |step| goes_on = goes_on && trail.add_to_tail(&step));
        }
        replayer.carry_on(|step| goes_on && wanted() && trail.add_to_tail(&step));
        wanted().then_some(trail)
    }

    fn is_under_way(&self) -> bool {
        self.in_flight || matches!(self.poses.last(), Some(Pose { act: Some(Act::Move(_)), .. }))
    }

    /// Returns whether the tail goes on.
    fn add_to_tail(&mut self, step: &Stepped) -> bool {
        if step.teleported || step.outcome.respawned || self.poses.len() > self.steps + MAX_TAIL {
            return false;
        }
        self.add(step);
        self.is_under_way()
    }

    /// The unbroken lines through a range of poses.
    pub fn lines(&self, range: Range<usize>) -> Vec<Vec<[f64; 3]>> {
        let inside = self.breaks.iter().copied().filter(|index| range.start < *index && *index < range.end);
        let borders: Vec<_> = [range.start].into_iter().chain(inside).chain([range.end]).collect();
        let line = |poses: &[Pose]| {
            let mut points: Vec<_> =
                poses.iter().step_by(LINE_SPACING).chain(poses.last()).map(|p| p.position).collect();
            points.dedup();
            points
        };
        borders.windows(2).map(|ends| line(&self.poses[ends[0]..ends[1]])).filter(|points| points.len() > 1).collect()
    }

    #[inline(always)]
    fn add(&mut self, step: &Stepped) {
        let index = self.poses.len();
        let (pose, begins) = self.poses[index - 1].after(step);
        self.poses.push(pose);
        match (pose.act, self.moves.last_mut()) {
            (Some(_), Some(span)) if !begins => span.end = index,
            (Some(act), _) => self.moves.push(Span { act, start: index - 1, end: index }),
            (None, _) => {}
        }
        if step.teleported || step.outcome.respawned {
            self.breaks.push(index);
            self.respawns += usize::from(step.outcome.respawned);
            self.in_flight = false;
        } else if step.outcome.jumped() && !self.in_flight {
            self.jumps.push(Jump { take_off: index - 1, apex: index - 1, landing: None });
            self.in_flight = true;
        }
        if let Some(jump) = self.jumps.last_mut().filter(|_| self.in_flight) {
            if pose.position[1] > self.poses[jump.apex].position[1] {
                jump.apex = index;
            }
            jump.landing = (!pose.airborne).then_some(index);
            self.in_flight = pose.airborne && !step.stance.flying;
        }
    }
}
