//! Sliding along whatever is in the way.
//!
//! A floor or a ceiling only changes the height of a move, and a wall only its course. So no face, however it leans,
//! turns running into climbing speed or a fall into running speed.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::trace::Hit;
use super::{Sweep, level};
use crate::collider::Geometry;

const MOST_PLANES: usize = 5;
const MOST_HITS: usize = 32;
/// After this many metres, the faces that were met before no longer bound the move.
const FORGET_AFTER: f64 = 0.05;
/// The sine of the steepest groove between two walls that holds a body.
const LEVEL_GROOVE: f64 = 0.1;

/// A body during its move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Moving {
    pub at: DVec3,
    pub velocity: DVec3,
    pub push: DVec2,
    pub drift: DVec2,
    /// What gravity added to the upward speed in this step.
    pub gained: f64,
    /// The share of its fall that a leaning wall bore in the last step.
    pub borne: f64,
}

impl Moving {
    #[inline(always)]
    pub fn sideways(&self) -> DVec2 {
        self.velocity.xz() + self.push + self.drift
    }

    pub fn change_sideways(&mut self, change: impl Fn(DVec2) -> DVec2) {
        self.velocity = level(change(self.velocity.xz())).with_y(self.velocity.y);
        (self.push, self.drift) = (change(self.push), change(self.drift));
    }

    /// What is left of an upward speed on a wall that bears a share of it, as on a frictionless slope. The wall takes
    /// that share of all the speed when it is struck, and from then on of what gravity adds.
    fn slowed(&self, rise: f64, borne: f64) -> f64 {
        let gained = if self.gained.abs() > rise.abs() { rise } else { self.gained };
        (rise - gained) * ((1.0 - borne) / (1.0 - self.borne)).min(1.0) + gained * (1.0 - borne)
    }

    /// Takes away the speed toward a wall.
    pub fn stop_at(&mut self, wall: DVec3) {
        let away = wall.xz().normalize_or_zero();
        self.change_sideways(|speed| speed - away * speed.dot(away).min(0.0));
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Touched {
    /// What held the box up, with the normal that it stands on.
    pub floor: Option<Hit>,
    pub wall: Option<DVec3>,
    /// The share of the fall that a leaning wall bears.
    pub borne: f64,
}

/// What bounds a move.
#[derive(Clone, Copy)]
enum Bound {
    Nothing,
    Floor,
    Ceiling,
    Wall(DVec3),
    /// The line where two faces meet, which the move follows sideways.
    LevelCrease(DVec3),
    /// One that it follows up or down.
    SteepCrease(DVec3),
    Corner,
}

impl<V: Geometry> Sweep<'_, V> {
    #[inline(always)]
    pub(super) fn slide(&mut self, moving: &mut Moving, want: DVec3) -> Touched {
        match if want == DVec3::ZERO { None } else { self.trace(moving.at, want) } {
            Some(hit) => self.slide_from(moving, want, hit),
            None => {
                moving.at += want;
                Touched::default()
            }
        }
    }

    /// Moves the box and leaves its speed alone.
    pub(super) fn shift(&mut self, moving: &mut Moving, by: DVec3) -> Touched {
        let mut still = Moving { velocity: DVec3::ZERO, ..*moving };
        let touched = self.slide(&mut still, by);
        moving.at = still.at;
        touched
    }

    fn slide_from(&mut self, moving: &mut Moving, mut want: DVec3, mut hit: Hit) -> Touched {
        let (mut touched, mut by, rise) = (Touched::default(), want, moving.velocity.y);
        let (mut planes, mut count) = ([DVec3::ZERO; MOST_PLANES], 0);
        for _ in 0..MOST_HITS {
            let gone = by.length() * hit.fraction;
            moving.at += by * hit.fraction;
            (want, by) = (want * (1.0 - hit.fraction), by * (1.0 - hit.fraction));
            if let Some(there) = (!self.is_floor(hit.normal)).then(|| self.past_seam(moving.at, by, &hit)).flatten() {
                moving.at = there;
            } else {
                count = if gone > FORGET_AFTER { 0 } else { count };
                if count == MOST_PLANES {
                    break;
                }
                planes.rotate_right(1);
                (planes[0], count) = (hit.normal, count + 1);
                let (mut next, bound) = self.bounded(want, &planes[..count]);
                if let Some(borne) = borne_by(bound, rise).filter(|_| moving.velocity.y != 0.0) {
                    let speed = moving.slowed(rise, borne);
                    touched.borne = borne;
                    want.y *= speed / moving.velocity.y;
                    (moving.velocity.y, next) = (speed, self.bounded(want, &planes[..count]).0);
                }
                by = next;
                self.note(&mut touched, moving, bound, &hit, by.y - want.y);
            }
            match if by == DVec3::ZERO { None } else { self.trace(moving.at, by) } {
                Some(next) => hit = next,
                None => {
                    moving.at += by;
                    return touched;
                }
            }
        }
        self.note(&mut touched, moving, Bound::Corner, &hit, -want.y);
        touched
    }

    /// The move nearest to `want` that enters none of the planes, the latest of which is first.
    #[inline]
    fn bounded(&self, want: DVec3, planes: &[DVec3]) -> (DVec3, Bound) {
        let is_wall = |normal: DVec3| normal.y.abs() < self.rules.slope.least_up;
        let free = |(by, _): &(DVec3, Bound)| planes.iter().all(|one| one.dot(*by) >= -1e-13 * by.abs().element_sum());
        let along_face = |normal: &DVec3| match normal.dot(want) {
            into if into >= 0.0 => (want, Bound::Nothing),
            into if is_wall(*normal) => (want - self.away_from(*normal) * into, Bound::Wall(*normal)),
            _ => {
                let bound = if normal.y > 0.0 { Bound::Floor } else { Bound::Ceiling };
                (want.with_y(-normal.xz().dot(want.xz()) / normal.y), bound)
            }
        };
        let along_crease = |(a, b): (DVec3, DVec3)| {
            let line = a.cross(b).try_normalize()?;
            Some(match is_wall(a) && is_wall(b) && line.y.abs() > LEVEL_GROOVE {
                true => (line * (want.y / line.y), Bound::SteepCrease(line)),
                false => (line * (line.xz().dot(want.xz()) / line.xz().length_squared()), Bound::LevelCrease(line)),
            })
        };
        let pairs =
            || (1..planes.len()).flat_map(|second| (0..second).map(move |first| (planes[first], planes[second])));
        let on_one = planes.iter().map(along_face).find(free);
        on_one.or_else(|| pairs().filter_map(along_crease).find(free)).unwrap_or((DVec3::ZERO, Bound::Corner))
    }

    /// `lifted` is how much higher the move ends than it would have.
    #[inline]
    fn note(&self, touched: &mut Touched, moving: &mut Moving, bound: Bound, hit: &Hit, lifted: f64) {
        if hit.normal.y.abs() < self.rules.slope.least_up {
            touched.wall = Some(hit.normal);
        }
        match bound {
            Bound::Nothing | Bound::Floor | Bound::Ceiling => {}
            Bound::Wall(normal) => moving.stop_at(normal),
            Bound::LevelCrease(line) => moving.change_sideways(|speed| speed.project_onto(line.xz())),
            Bound::SteepCrease(_) | Bound::Corner => moving.change_sideways(|_| DVec2::ZERO),
        }
        if matches!(bound, Bound::Nothing | Bound::Wall(_) | Bound::SteepCrease(_)) {
            return;
        }
        if lifted > 0.0 {
            let held = Hit { normal: DVec3::Y, ..*hit };
            touched.floor = Some(if self.is_floor(hit.normal) { *hit } else { touched.floor.unwrap_or(held) });
            moving.velocity.y = moving.velocity.y.max(0.0);
        } else if lifted < 0.0 {
            moving.velocity.y = moving.velocity.y.min(0.0);
        }
    }
}

#[inline]
fn borne_by(bound: Bound, rise: f64) -> Option<f64> {
    match bound {
        Bound::Wall(normal) if normal.y * rise < 0.0 => Some(normal.y * normal.y),
        Bound::SteepCrease(line) if rise < 0.0 => Some(1.0 - line.y * line.y),
        _ => None,
    }
}
