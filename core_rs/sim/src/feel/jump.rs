//! Jumps on level ground and onto ledges. The key stays down, so no jump is cut.

use super::runner::{HAIR, LIMIT_MS, Level, Runner, Subject, seconds};
use super::thinned;
use crate::movement::action::JUMP;

const ARC_SEGMENTS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Apex {
    pub height: f64,
    /// How many steps the body rose in.
    pub ms: u32,
}

/// The highest that the body gets, and the steps in which jump is pressed for it.
pub(super) struct Climb {
    peak: Apex,
    presses: Vec<u32>,
}

impl Subject<'_> {
    /// The top of a standing jump, unless the body still rises after `limit_ms`.
    pub fn apex(self, limit_ms: u32) -> Option<Apex> {
        rise(&mut Runner::new(self, &Level::flat(self.surface), 0.0, 0.0), limit_ms)
    }

    pub(super) fn airtime(self) -> Option<f64> {
        let level = Level::flat(self.surface);
        let mut runner = Runner::new(self, &level, 0.0, 0.0);
        let landing = (0..LIMIT_MS).find(|ms| runner.step(JUMP, *ms == 0).landing_speed.is_some())?;
        // A jump too weak to lift the body "lands" in its first step.
        Some(if landing == 0 { 0.0 } else { seconds(landing + 1) })
    }

    /// Distance and height from take-off to landing.
    pub(super) fn running_jump(self, speed: f64, keys: u8) -> Option<Vec<[f64; 2]>> {
        let level = Level::flat(self.surface);
        let (mut runner, mut path) = (Runner::new(self, &level, 0.0, speed), vec![[0.0; 2]]);
        for ms in 0..LIMIT_MS {
            let landed = runner.step(keys | JUMP, ms == 0).landing_speed.is_some();
            if !landed || ms > 0 {
                path.push([runner.distance(), runner.height()]);
            }
            if landed {
                return Some(thinned(&path, ARC_SEGMENTS));
            }
        }
        None
    }

    /// Spends each air jump at the top of the one before.
    pub(super) fn plan_climb(self) -> Option<Climb> {
        let level = Level::flat(self.surface);
        let mut runner = Runner::new(self, &level, 0.0, 0.0);
        let mut climb = Climb { peak: Apex { height: 0.0, ms: 0 }, presses: Vec::new() };
        for _ in 0..=self.rules.settings().air_jumps as u32 {
            climb.presses.push(climb.peak.ms);
            let top = rise(&mut runner, LIMIT_MS.saturating_sub(climb.peak.ms))?;
            climb.peak = Apex { height: top.height, ms: climb.peak.ms + top.ms.max(1) };
        }
        Some(climb)
    }

    /// The highest ledge that the body gets onto from its foot, by jumping or by stepping up.
    pub(super) fn highest_ledge(self, climb: &Climb, keys: u8) -> u32 {
        let highest = |most: f64, presses: &[u32], duration_ms| {
            let most = (most + HAIR) as u32;
            let mut heights = (most.saturating_sub(1).max(1)..=most).rev();
            heights.find(|height| self.climbs(*height, keys, presses, duration_ms)).unwrap_or(0)
        };
        let stepped = highest(self.rules.settings().step_height, &[], 1000);
        stepped.max(highest(climb.peak.height, &climb.presses, 2 * climb.peak.ms))
    }

    fn climbs(self, height: u32, keys: u8, presses: &[u32], duration_ms: u32) -> bool {
        let level = Level::ledge(self.surface, height);
        let mut runner = Runner::new(self, &level, self.rules.settings().width / 2.0, 0.0);
        (0..duration_ms).any(|ms| {
            runner.step(keys | JUMP, presses.contains(&ms));
            runner.reach() > HAIR
        })
    }
}

/// Jumps, and leaves the runner as it was after its last step upward.
fn rise(runner: &mut Runner, limit_ms: u32) -> Option<Apex> {
    for ms in 0..=limit_ms {
        let before = runner.state;
        runner.step(JUMP, ms == 0);
        if !runner.rising() {
            if ms > 0 {
                runner.state = before;
            }
            return Some(Apex { height: runner.height(), ms });
        }
    }
    None
}
