//! Jumps on level ground.

use super::thinned;
use super::trial::{LIMIT_MS, Subject, TrialCharacter, TrialGround, seconds};
use activerse_movement::action::JUMP;

const ARC_SEGMENTS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Apex {
    pub height: f64,
    /// How many steps the body rose in.
    pub ms: u32,
}

pub(super) struct Leap {
    pub airtime: f64,
    /// Distance and height from take-off to landing.
    pub arc: Vec<[f64; 2]>,
}

impl Subject<'_> {
    /// The top of a standing jump, unless the body still rises after `limit_ms`.
    pub fn apex(self, limit_ms: u32) -> Option<Apex> {
        TrialCharacter::new(self, &TrialGround::flat(self.surface), 0.0, 0.0).rise(JUMP, limit_ms)
    }

    /// The height of one whose key comes up within the step in which it went down.
    pub(super) fn tap_jump_height(self) -> Option<f64> {
        Some(TrialCharacter::new(self, &TrialGround::flat(self.surface), 0.0, 0.0).rise(0, LIMIT_MS)?.height)
    }

    /// Distance and height along a jump off an edge at top speed, down to `depth` below it. Jump is released at once
    /// in a `tap`, and each of `air_jumps` is made at the top of the one before. `None` if it outlasts the limit.
    pub fn arc(self, keys: u32, tap: bool, air_jumps: u8, depth: f64) -> Option<Vec<[f64; 2]>> {
        let ground = TrialGround::cliff(self.surface);
        let mut trial = TrialCharacter::new(self, &ground, 0.0, self.run(keys, f64::INFINITY).take_off);
        let (mut path, mut jumps) = (vec![[0.0; 2]], 1 + usize::from(air_jumps));
        let segments = ARC_SEGMENTS * jumps.min(4);
        for _ in 0..LIMIT_MS {
            let press = jumps > 0 && !trial.rising();
            jumps -= usize::from(press);
            trial.step(if tap { keys } else { keys | JUMP }, if press { JUMP } else { 0 });
            path.push([trial.distance(), trial.height().max(-depth)]);
            if jumps == 0 && !trial.rising() && (trial.height() <= -depth || trial.state.body.on_ground) {
                return Some(thinned(&path, segments));
            }
        }
        None
    }

    pub(super) fn running_jump(self, speed: f64, keys: u32) -> Option<Leap> {
        let ground = TrialGround::flat(self.surface);
        let (mut trial, mut path) = (TrialCharacter::new(self, &ground, 0.0, speed), vec![[0.0; 2]]);
        for ms in 0..LIMIT_MS {
            let landed = trial.step(keys | JUMP, if ms == 0 { JUMP } else { 0 }).landing_speed.is_some();
            // A jump too weak to lift the body "lands" in its first step.
            if !landed || ms > 0 {
                path.push([trial.distance(), trial.height()]);
            }
            if landed {
                return Some(Leap { airtime: seconds(path.len() as u32 - 1), arc: thinned(&path, ARC_SEGMENTS) });
            }
        }
        None
    }
}

impl TrialCharacter<'_> {
    /// Presses jump, and holds `keys` to the top.
    pub(super) fn rise(&mut self, keys: u32, limit_ms: u32) -> Option<Apex> {
        (0..=limit_ms).find_map(|ms| {
            let height = self.height();
            self.step(keys, if ms == 0 { JUMP } else { 0 });
            (!self.rising()).then_some(Apex { height, ms })
        })
    }
}
