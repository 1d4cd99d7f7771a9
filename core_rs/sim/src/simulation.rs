//! The live simulation: turns frames and stamped input into 1 ms steps.

use std::sync::Arc;

use crate::input::{Change, Ring, Sample, Stick};
use crate::voxel::Geometry;
use activerse_movement::{self as movement, Intent, Outcome, Probe, Rules, STEP_NS, Stance, State, action};

/// A longer gap between frames is a stall.
pub const STALL_NS: u64 = 250 * STEP_NS;

/// A character as its controller handed it over for one frame.
#[derive(Clone, Debug)]
pub struct Published {
    pub state: State,
    pub stance: Stance,
    pub rules: Arc<Rules>,
    /// The codes of each action's key and pad button, in the order of its bit.
    pub bindings: [[u16; 2]; action::COUNT],
}

impl Published {
    fn actions(&self, mut has: impl FnMut(u16) -> bool) -> u32 {
        self.bindings
            .iter()
            .enumerate()
            .fold(0, |bits, (bit, [key, button])| bits | u32::from(has(*key) || has(*button)) << bit)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// When the step ended on the one clock. Steps made by hand all end at their frame's time.
    pub end_ns: u64,
    pub intent: Intent,
    pub outcome: Outcome,
    /// After the step.
    pub state: State,
}

/// A sample that a frame took.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub sample: Sample,
    /// The index in [`Frame::steps`] of the step that it acted in, if any.
    pub step: Option<usize>,
    /// It fell into a stall, so it only changed what is held.
    pub stalled: bool,
}

impl Edge {
    /// Whether it pressed that key, if it is that key's.
    fn of(&self, key: u16) -> Option<bool> {
        match self.sample.change {
            Change::Key { code, pressed } if code == key => Some(pressed),
            _ => None,
        }
    }
}

/// What the latest frame did. Timelines and recordings read it and change nothing.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub frame_ns: u64,
    pub stalled: bool,
    pub published: Option<Published>,
    pub steps: Vec<Step>,
    pub edges: Vec<Edge>,
    /// Where the stick is held; after a stall, the tilt that it had throughout.
    pub stick: Stick,
}

impl Frame {
    /// The character after this frame's steps, if one was published.
    pub fn state(&self) -> Option<State> {
        let published = self.published.as_ref()?;
        Some(self.steps.last().map_or(published.state, |step| step.state))
    }
}

#[derive(Default)]
pub struct Simulation {
    pub ring: Ring,
    anchored: bool,
    /// Simulation time since the end of the last step.
    carry_ns: u64,
    frame: Frame,
}

impl Simulation {
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// Switches the simulation on for this frame, or off.
    pub fn publish(&mut self, character: Option<Published>) {
        self.frame.steps.clear();
        self.frame.published = character;
    }

    /// Runs every whole step that is due at `frame_ns` and returns how many.
    ///
    /// Since the last frame, simulation time has passed at `rate` (0 to 1) times the clock's.
    pub fn integrate_to(&mut self, frame_ns: u64, rate: f64, voxels: &impl Geometry) -> usize {
        let last_ns = if std::mem::replace(&mut self.anchored, true) { self.frame.frame_ns } else { frame_ns };
        let frame_ns = frame_ns.max(last_ns);
        let stalled = frame_ns - last_ns > STALL_NS;
        self.begin_frame(frame_ns, stalled);
        if stalled {
            self.carry_ns = 0;
        }
        let from_ns = if stalled { frame_ns - STALL_NS } else { last_ns };
        let carried = self.carry_ns;
        let count = self.pass(((frame_ns - from_ns) as f64 * rate) as u64);

        let Some(character) = self.frame.published.clone().filter(|_| rate > 0.0) else {
            self.take_samples(last_ns, None, false);
            self.take_gap();
            return 0;
        };
        let slowness = 1.0 / rate;
        let end_ns = |index: usize| {
            let into_frame = ((index as u64 + 1) * STEP_NS - carried) as i64 as f64 * slowness;
            (from_ns + into_frame as i64 as u64).min(frame_ns)
        };
        if stalled {
            self.run_stall(&character, last_ns, count, end_ns, voxels);
        } else {
            let mut held = character.actions(|code| self.ring.is_held(code));
            self.run(&character, count, voxels, |ring, edges, index| {
                let (end_ns, mut pressed) = (end_ns(index), 0);
                while let Some(sample) = ring.take_due(end_ns) {
                    let edge = Edge { sample, step: Some(index), stalled: false };
                    held = character.actions(|code| ring.is_held(code));
                    pressed |= character.actions(|code| edge.of(code) == Some(true));
                    edges.push(edge);
                }
                (end_ns, Intent { held, pressed, stick: ring.stick() })
            });
            self.frame.stick = self.ring.stick();
        }
        count
    }

    /// After a paused frame's `integrate_to`, lets `duration_ns` of simulation time pass under one intent.
    pub fn advance_by_hand(&mut self, duration_ns: u64, intent: Intent, voxels: &impl Geometry) -> usize {
        let count = self.pass(duration_ns);
        let Some(character) = self.frame.published.clone() else { return 0 };
        let frame_ns = self.frame.frame_ns;
        self.run(&character, count, voxels, |_, _, index| (frame_ns, first_only(intent, index)));
        count
    }

    fn begin_frame(&mut self, frame_ns: u64, stalled: bool) {
        // A caller that integrates twice without publishing carries on from the first call's result.
        let state = self.frame.state();
        let character = self.frame.published.take().zip(state).map(|(one, state)| Published { state, ..one });
        self.publish(character);
        self.frame.edges.clear();
        (self.frame.frame_ns, self.frame.stalled) = (frame_ns, stalled);
    }

    /// Lets simulation time pass, and returns how many steps end in it.
    fn pass(&mut self, duration_ns: u64) -> usize {
        let due = self.carry_ns + duration_ns;
        self.carry_ns = due % STEP_NS;
        (due / STEP_NS) as usize
    }

    /// Takes the samples up to `until_ns` and returns the new edges.
    fn take_samples(&mut self, until_ns: u64, step: Option<usize>, stalled: bool) -> &[Edge] {
        let known = self.frame.edges.len();
        while let Some(sample) = self.ring.take_due(until_ns) {
            self.frame.edges.push(Edge { sample, step, stalled });
        }
        &self.frame.edges[known..]
    }

    /// Takes the rest of the frame's samples, which no step will, and returns where their edges start.
    fn take_gap(&mut self) -> usize {
        let (known, before, stalled) = (self.frame.edges.len(), self.ring.stick(), self.frame.stalled);
        let gap = self.take_samples(self.frame.frame_ns, None, stalled);
        let throughout = gap.iter().fold(before, |least, edge| match edge.sample.change {
            Change::Stick(to) => [0, 1].map(|axis| to[axis].clamp(least[axis].min(0), least[axis].max(0))),
            Change::Key { .. } => least,
        });
        self.frame.stick = if stalled { throughout } else { self.ring.stick() };
        known
    }

    /// Only what was held through the whole gap acts in a stall's steps.
    fn run_stall(
        &mut self,
        character: &Published,
        gap_start_ns: u64,
        count: usize,
        end_ns: impl Fn(usize) -> u64,
        voxels: &impl Geometry,
    ) {
        // Samples from the last frame's final part of a millisecond came before the gap.
        let early = self.take_samples(gap_start_ns, (count > 0).then_some(0), false);
        let pressed = character.actions(|code| early.iter().any(|edge| edge.of(code) == Some(true)));
        let first = self.take_gap();
        let gap = &self.frame.edges[first..];
        let held = character.actions(|code| self.ring.is_held(code) && gap.iter().all(|edge| edge.of(code).is_none()));
        let intent = Intent { held, pressed, stick: self.frame.stick };
        self.run(character, count, voxels, |_, _, index| (end_ns(index), first_only(intent, index)));
    }

    /// Runs `count` steps. `input` gives each one's end time and intent.
    #[inline]
    fn run(
        &mut self,
        character: &Published,
        count: usize,
        voxels: &impl Geometry,
        mut input: impl FnMut(&mut Ring, &mut Vec<Edge>, usize) -> (u64, Intent),
    ) {
        let mut state = self.frame.state().unwrap_or(character.state);
        let (rules, mut probe) = (&*character.rules, Probe::new(voxels));
        for index in 0..count {
            let (end_ns, intent) = input(&mut self.ring, &mut self.frame.edges, index);
            let outcome = movement::step(&mut state, intent, &character.stance, rules, rules.millisecond(), &mut probe);
            self.frame.steps.push(Step { end_ns, intent, outcome, state });
        }
    }
}

/// A press belongs to the first of a run of steps.
fn first_only(intent: Intent, index: usize) -> Intent {
    if index == 0 { intent } else { Intent { pressed: 0, ..intent } }
}
