//! Turning the legs that lead to a spot into input, and timing their jumps.

use activerse_movement::STEP_NS;
use activerse_sim::recording::Input;
use glam::DVec3;

use crate::attempt::works_shifted;
use crate::course::Goal;
use crate::leap::{Leap, Style};
use crate::legs::{self, Leg};
use crate::map::Map;
use crate::pilot::{Moment, Pilot};
use crate::tree::EASY_MS;

/// A window is followed this far to each side.
pub const WIDEST_MS: i32 = 500;
/// How long a route into a goal goes on with no key down, if the body stays in it.
const REST_MS: u32 = 200;

#[derive(Clone, Debug)]
pub struct Route {
    pub inputs: Vec<Input>,
    /// Where the soles are after the last step.
    pub end: DVec3,
    /// Of all its take-offs, the fewest milliseconds in which jump can be pressed. `None` if it has none.
    pub window_ms: Option<u32>,
    /// The step of that take-off.
    pub tightest_step: Option<u32>,
}

pub(crate) fn to(map: &Map, spot: u32, goal: Option<&Goal>) -> Option<Route> {
    let path: Vec<_> = {
        let tree = map.tree();
        std::iter::successors(Some(tree.get(spot)?), |arrival| tree.get(arrival.parent)).map(|one| one.leg).collect()
    };
    let (mut pilot, mut tester, mut windows) = (Pilot::new(&map.ground), Pilot::new(&map.ground), Vec::new());
    pilot.log = Some(Vec::new());
    for leg in path.iter().rev() {
        let before = pilot.moment();
        let ended = leg.run(pilot.resume(&before))?;
        if let Leg::Leap(leap) = *leg
            && leap.style != Style::Drop
            && pilot.jumped
        {
            legs::wait(tester.resume(&before), leap.start, leap.wait_ms)?;
            let ready = tester.moment();
            let waited = (ready.state.time_ns - map.request().start.state.time_ns) / STEP_NS;
            windows.push((window_ms(&mut tester, &ready, leap, ended), waited as u32 + leap.jump_ms.max(0) as u32));
        }
    }
    if let Some(goal) = goal {
        legs::finish(&mut pilot, spot, goal)?;
        tester.resume(&pilot.moment());
        if (0..REST_MS).all(|_| tester.step(0).is_some()) && legs::is_in(&tester, goal) {
            (0..REST_MS).try_for_each(|_| pilot.step(0))?;
        }
    }
    let (window_ms, tightest_step) = windows.into_iter().min().unzip();
    Some(Route { end: pilot.at(), window_ms, tightest_step, inputs: pilot.log? })
}

fn window_ms(pilot: &mut Pilot, ready: &Moment, leap: Leap, spot: u32) -> u32 {
    let mut extent = |sign: i32| {
        let mut works = |ms: i32| works_shifted(pilot, ready, leap, spot, sign * ms);
        let mut strides = (1..=WIDEST_MS / EASY_MS).map(|stride| stride * EASY_MS);
        let Some(mut bad) = strides.find(|ms| !works(*ms)) else { return WIDEST_MS };
        let mut good = bad - EASY_MS;
        while bad - good > 1 {
            let middle = (good + bad) / 2;
            *(if works(middle) { &mut good } else { &mut bad }) = middle;
        }
        good
    };
    (extent(-1) + extent(1) + 1) as u32
}
