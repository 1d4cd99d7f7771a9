//! The search, in the background: first all that takes no jump, then easy jumps, then tight ones, then the traps.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use activerse_movement::STEP_NS;
use glam::DVec3;
use rayon::prelude::*;

use crate::course::{Goal, Request, TooLarge};
use crate::legs::{self, Leg};
use crate::map::{Ground, Map};
use crate::pilot::Pilot;
use crate::queue::Queue;
use crate::survey::{CELL, NONE};
use crate::traps;
use crate::tree::{Arrival, Class, Tree};

#[derive(Default)]
struct Shared {
    cancelled: AtomicBool,
    map: OnceLock<Result<Arc<Map>, TooLarge>>,
    ended: (Mutex<bool>, Condvar),
}

/// Dropping it cancels it.
pub struct Search(Arc<Shared>);

impl Search {
    /// On Linux, its threads take that `niceness`.
    pub fn start(request: Request, threads: usize, niceness: Option<u8>) -> std::io::Result<Self> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.max(1)).thread_name(|_| "reach".into());
        let pool = pool.start_handler(move |_| niceness.into_iter().for_each(set_thread_niceness));
        let (pool, shared) = (pool.build().map_err(std::io::Error::other)?, Arc::<Shared>::default());
        let search = Self(shared.clone());
        pool.spawn(move || {
            let map = Ground::new(request, &shared.cancelled).map(|ground| Arc::new(Map::new(ground)));
            if !shared.cancelled.load(Relaxed)
                && let Ok(map) = shared.map.get_or_init(|| map)
            {
                Explorer::new(map, &shared.cancelled).run();
            }
            *shared.ended.0.lock().unwrap_or_else(PoisonError::into_inner) = true;
            shared.ended.1.notify_all();
        });
        Ok(search)
    }

    /// `None` until the surfaces are known. The map then fills in as the search goes on.
    pub fn map(&self) -> Option<Result<Arc<Map>, TooLarge>> {
        self.0.map.get().cloned()
    }

    /// Returns whether the search has ended within that time.
    pub fn wait(&self, limit: Duration) -> bool {
        let ended = self.0.ended.0.lock().unwrap_or_else(PoisonError::into_inner);
        *self.0.ended.1.wait_timeout_while(ended, limit, |ended| !*ended).unwrap_or_else(PoisonError::into_inner).0
    }

    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.cancel();
    }
}

#[cfg(target_os = "linux")]
fn set_thread_niceness(niceness: u8) {
    // It is refused where the process is nicer already.
    let _ = rustix::process::setpriority_process(None, niceness.into());
}

/// Only on Linux does a thread have a niceness of its own.
#[cfg(not(target_os = "linux"))]
fn set_thread_niceness(_: u8) {}

struct Explorer<'a> {
    map: &'a Map,
    ground: &'a Ground,
    cancelled: &'a AtomicBool,
    /// For each patch, how many of its spots are not reached.
    missing: Vec<u32>,
    /// The patches that have gained spots since leaps were last queued.
    grown: Vec<u32>,
}

impl<'a> Explorer<'a> {
    fn new(map: &'a Map, cancelled: &'a AtomicBool) -> Self {
        let missing = map.ground.patches.all.iter().map(|patch| patch.spots.len() as u32).collect();
        Self { map, ground: &map.ground, cancelled, missing, grown: Vec::new() }
    }

    fn run(&mut self) {
        let (cancelled, mut tight) = (self.cancelled, Vec::new());
        let stopped = || cancelled.load(Relaxed);
        self.spread(self.begin().into_iter().collect(), Class::Walking);
        for phase in [Class::Walking, Class::Easy, Class::Tight] {
            let mut queue = Queue::new(self.ground, phase, false);
            if phase == Class::Easy {
                let patches = self.ground.patches.all.iter().zip(&self.missing).zip(0..);
                self.grown =
                    patches.filter(|((patch, left), _)| patch.spots.len() as u32 > **left).map(|one| one.1).collect();
            } else if phase == Class::Tight {
                self.spread(std::mem::take(&mut tight), phase);
            }
            while !stopped() {
                self.grown.sort_unstable();
                self.grown.dedup();
                let needs = |patch: u32| self.missing[patch as usize] > 0;
                queue.offer(&std::mem::take(&mut self.grown), needs);
                let candidates = queue.take(needs);
                if candidates.is_empty() {
                    break;
                }
                let found = {
                    let tree: &Tree = &self.map.tree();
                    queue.fly(&candidates, tree, &|spot| !tree.has(spot), stopped)
                };
                let (now, later): (Vec<_>, Vec<_>) = found.into_iter().partition(|arrival| arrival.class == phase);
                tight.extend(later);
                self.spread(now, phase);
            }
            self.map.advance();
        }
        let (goals, trapped) = {
            let tree: &Tree = &self.map.tree();
            let goals = self.ground.course.request.goals.par_iter().map(|goal| self.enter(tree, goal)).collect();
            (goals, traps::find(self.ground, tree, stopped))
        };
        if !stopped() {
            self.map.finish(goals, trapped);
        }
    }

    /// Gets from the start onto a spot.
    fn begin(&self) -> Option<Arrival> {
        let (survey, mut pilot) = (&self.ground.survey, Pilot::new(self.ground));
        let start = pilot.moment();
        [true, false].into_iter().find_map(|falls| {
            if falls {
                legs::fall(&mut pilot)?;
            } else {
                pilot.resume(&start);
            }
            let distance = |spot: u32| (pilot.place_of(survey.spot(spot)).distance(pilot.at()) * 1e3) as u64;
            let mut nearest: Vec<_> = (0..survey.spots.len() as u32).map(|spot| (distance(spot), spot)).collect();
            if nearest.len() > 16 {
                nearest.select_nth_unstable(16);
                nearest.truncate(16);
            }
            nearest.sort_unstable();
            nearest.into_iter().find_map(|(_, to)| {
                let leg = Leg::Begin { to, falls };
                let spot = leg.run(pilot.resume(&start))?;
                Some(Arrival { spot, parent: NONE, leg, moment: pilot.moment(), class: Class::Walking })
            })
        })
    }

    /// Adds the arrivals, and all that can be walked to from them.
    fn spread(&mut self, arrivals: Vec<Arrival>, class: Class) {
        let (ground, survey) = (self.ground, &self.ground.survey);
        let (mut walks, mut found) = (Vec::new(), vec![arrivals]);
        while !self.cancelled.load(Relaxed) {
            walks.clear();
            let mut tree = self.map.tree_mut();
            let added: Vec<_> = found.iter().flatten().filter(|arrival| tree.add(arrival)).collect();
            for Arrival { spot, moment, .. } in added {
                let patch = ground.patches.of_spot[*spot as usize];
                self.missing[patch as usize] -= 1;
                if self.grown.last() != Some(&patch) {
                    self.grown.push(patch);
                }
                let links = survey.links[*spot as usize];
                let turned =
                    |side: usize| survey.links.get(links[side] as usize).map_or(NONE, |next| next[(side + 1) % 4]);
                let corners = [0, 1, 2, 3].map(|side| if links[(side + 1) % 4] == NONE { NONE } else { turned(side) });
                for to in links.into_iter().chain(corners).filter(|to| *to != NONE && !tree.has(*to)) {
                    let seconds = survey.spot(to).stand.distance(survey.spot(*spot).stand) / ground.envelope.speed;
                    walks.push((to, moment.state.time_ns.saturating_add((seconds * 1e9) as u64), *spot));
                }
            }
            drop(tree);
            if walks.is_empty() {
                return;
            }
            walks.sort_unstable();
            let (tree, targets): (&Tree, Vec<_>) = (&self.map.tree(), walks.chunk_by(|a, b| a.0 == b.0).collect());
            found = targets.par_chunks(8).map(|targets| walk_to(ground, tree, targets, class)).collect();
        }
    }

    /// The spot from which a goal can be entered: of the easiest ones, the nearest.
    fn enter(&self, tree: &Tree, goal: &Goal) -> Option<u32> {
        const PHASES: u64 = 64;
        let Ground { course, survey, .. } = self.ground;
        let distance = |spot: u32| {
            let spot = survey.spot(spot);
            let cycle_ns = u64::from(course.cycle_ms(spot.mover)) * STEP_NS;
            let places = (0..if spot.mover == 0 { 1 } else { PHASES })
                .map(|phase| course.in_world(spot.mover, spot.stand, cycle_ns * phase / PHASES));
            places.map(|at: DVec3| at.distance(goal.at)).fold(f64::INFINITY, f64::min)
        };
        let reach = goal.radius + CELL + course.request.start.rules.settings().width;
        let mut near: Vec<_> = (tree.arrivals.iter().map(|arrival| (distance(arrival.spot), arrival)))
            .filter(|(distance, _)| *distance <= reach)
            .collect();
        near.sort_by_key(|(distance, arrival)| (*distance > goal.radius, arrival.class, (distance * 1e3) as u64));
        let mut pilot = Pilot::new(self.ground);
        let mut enters = |from: &Arrival| legs::finish(pilot.resume(&from.moment), from.spot, goal).is_some();
        near.into_iter().take(24).find(|(_, from)| enters(from)).map(|(_, from)| from.spot)
    }
}

/// Each target comes with the spots to try it from, as (target, time, spot) with the soonest first.
fn walk_to(ground: &Ground, tree: &Tree, targets: &[&[(u32, u64, u32)]], class: Class) -> Vec<Arrival> {
    let mut pilot = Pilot::new(ground);
    let crawls = ground.envelope.crouches && pilot.settings().crouch_height > 0.0;
    let mut walk = |&(to, _, parent): &(u32, u64, u32)| {
        std::iter::once(false).chain(crawls.then_some(true)).find_map(|crouching| {
            let leg = Leg::Walk { to, crouching };
            let spot =
                leg.run(pilot.resume(&tree.get(parent)?.moment)).filter(|_| !pilot.jumped || class > Class::Walking)?;
            Some(Arrival { spot, parent, leg, moment: pilot.moment(), class })
        })
    };
    let mut arrivals = Vec::with_capacity(targets.len());
    arrivals.extend(targets.iter().filter_map(|tries| tries.iter().find_map(&mut walk)));
    arrivals
}
