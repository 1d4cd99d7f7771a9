//! The highest ledge that the body gets onto from its foot: the best of real attempts at real ledges.

use super::trial::{HAIR, LIMIT_MS, Subject, TrialCharacter, TrialGround, centimetres, highest};
use activerse_movement::action::{DASH, FORWARD, JUMP};

/// Far enough from a wall for a press to be an air jump and not a wall jump.
const OFF_THE_WALL: f64 = 0.07;
/// Long enough for the slowest starter to get onto a step.
const WALK_ON_MS: u32 = 100;

/// Each jump is made at the top of the one before.
#[derive(Clone, Copy)]
struct Climb {
    keys: u32,
    jumps: u32,
    /// It keeps clear of the wall until the last of them.
    stands_off: bool,
    /// Then so many dashes back to the wall, each at the top, with a wall jump between one and the next.
    dashes: u8,
}

impl Subject<'_> {
    /// In metres, rounded down to the centimetre. Infinite if wall jumps climb a single wall, and `None` if a jump
    /// outlasts the limit.
    pub fn ledge_height(self, keys: u32) -> Option<f64> {
        let s = self.rules.settings();
        let (jumps, off_walls) = (1 + u32::from(s.air_jumps), s.wall_jump_velocity > 0.0);
        let mut best = self.highest_by(Climb { keys, jumps, stands_off: off_walls && jumps > 1, dashes: 0 })?;
        if off_walls {
            if best > 0.0 && self.wall_jump_gain(keys).is_some_and(|gain| gain >= 0.01) {
                return Some(f64::INFINITY);
            }
            for dashes in 0..=if s.dash_distance > 0.0 { s.air_dashes } else { 0 } {
                best = best.max(self.highest_by(Climb { keys, jumps: jumps + 1, stands_off: false, dashes })?);
            }
        }
        if s.step_height > best {
            let walked = highest(centimetres(s.step_height), |height| self.walks_up(f64::from(height) / 100.0, keys));
            best = best.max(f64::from(walked.unwrap_or(0)) / 100.0);
        }
        Some(best)
    }

    pub(super) fn ledge_by_one_jump(self) -> Option<f64> {
        self.highest_by(Climb { keys: FORWARD, jumps: 1, stands_off: false, dashes: 0 })
    }

    fn highest_by(self, climb: Climb) -> Option<f64> {
        let mut peak = 0.0;
        self.attempt(climb, &TrialGround::wall(self.surface), |trial, spent| {
            peak = trial.height().max(peak);
            (spent && !trial.rising()).then_some(())
        })?;
        let mantle = self.rules.settings().mantle_height;
        let gets_onto = |height: u32| {
            let height = f64::from(height) / 100.0;
            let verdict = self.attempt(climb, &TrialGround::ledge(self.surface, height), |trial, spent| {
                let too_low = trial.height() < height - mantle - 0.01 || trial.state.body.on_ground;
                if trial.reach() > HAIR { Some(true) } else { (spent && too_low && !trial.rising()).then_some(false) }
            });
            verdict == Some(true)
        };
        Some(f64::from(highest(centimetres(peak + mantle), gets_onto).unwrap_or(0)) / 100.0)
    }

    /// Steps until `verdict` gives one. It is told whether the jumps and dashes are spent.
    fn attempt<T>(
        self,
        climb: Climb,
        ground: &TrialGround,
        mut verdict: impl FnMut(&TrialCharacter, bool) -> Option<T>,
    ) -> Option<T> {
        let z = self.rules.settings().width / 2.0 + if climb.stands_off { OFF_THE_WALL } else { 0.0 };
        let (mut trial, mut jumps, mut dashes) = (TrialCharacter::new(self, ground, z, 0.0), climb.jumps, climb.dashes);
        (0..LIMIT_MS).find_map(|_| {
            let keys = if climb.stands_off && jumps > 0 { climb.keys & !FORWARD } else { climb.keys };
            let dash = trial.state.memory.moves.dash;
            let press = if trial.rising() || dash.velocity != [0.0; 2] {
                0
            } else if jumps > 0 {
                jumps -= 1;
                JUMP
            } else if dashes > 0 && dash.cooldown_ns == 0 {
                dashes -= 1;
                jumps = u32::from(dashes > 0);
                DASH
            } else {
                0
            };
            trial.step(keys | JUMP, press);
            verdict(&trial, jumps == 0 && dashes == 0 && trial.state.memory.moves.dash.velocity == [0.0; 2])
        })
    }

    fn walks_up(self, height: f64, keys: u32) -> bool {
        let ground = TrialGround::ledge(self.surface, height);
        let mut trial = TrialCharacter::new(self, &ground, self.rules.settings().width / 2.0, 0.0);
        (0..WALK_ON_MS).any(|_| {
            trial.step(keys, 0);
            trial.reach() > HAIR
        })
    }
}
