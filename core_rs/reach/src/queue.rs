//! The leaps between patches that are still to be tried, and the limits on how many are.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use glam::{DVec2, Vec3Swizzles};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::attempt::Attempt;
use crate::envelope::MAX_RANGE;
use crate::map::Ground;
use crate::pairing::Pairing;
use crate::tree::{Arrival, Class, Tree};

/// What a leap that is flown costs of a patch's allowance, where one that is ruled out beforehand costs 1.
const FLOWN: u32 = 8;
/// For each patch, toward one tier and in all.
const PER_TIER: u32 = 3 * FLOWN;
const PER_PATCH: u32 = 10 * FLOWN;
/// Between any two regions, even after a patch has spent its own.
const ALWAYS: u32 = 2;

/// A region and a height in whole metres. A floor that fails must not spend the tries of a terrace that it leads up to.
type Tier = (u32, i32);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Candidate {
    effort: u32,
    pub source: u32,
    pub target: u32,
}

#[derive(Default)]
struct Waiting {
    candidates: BinaryHeap<Reverse<Candidate>>,
    rounds: usize,
}

/// It serves one side of the leaps: the regions that are to be entered, or those that are to be left.
pub(crate) struct Queue<'a> {
    ground: &'a Ground,
    phase: Class,
    leaving: bool,
    by_region: BTreeMap<u32, Waiting>,
    /// By the served patch and the other side's tier, and by the served patch alone.
    spent: FxHashMap<(u32, Option<Tier>), u32>,
    /// By the served region and the other.
    between: FxHashMap<(u32, u32), u32>,
}

impl<'a> Queue<'a> {
    pub fn new(ground: &'a Ground, phase: Class, leaving: bool) -> Self {
        let (by_region, spent, between) = Default::default();
        Self { ground, phase, leaving, by_region, spent, between }
    }

    /// The served patch, and the other.
    fn sides(&self, candidate: Candidate) -> (u32, u32) {
        if self.leaving { (candidate.source, candidate.target) } else { (candidate.target, candidate.source) }
    }

    fn tier(&self, patch: u32) -> Tier {
        let patch = self.ground.patches.get(patch);
        (patch.region, patch.bounds.high.y.round() as i32)
    }

    /// Queues the leaps between each of `others` and every patch in range that `needs` one.
    pub fn offer(&mut self, others: &[u32], needs: impl Fn(u32) -> bool + Sync) {
        let Ground { patches, envelope, depth, .. } = self.ground;
        let (jumping, leaving, needs) = (self.phase > Class::Walking, self.leaving, &needs);
        let around = |other: &u32| {
            let (other, patch) = (*other, patches.get(*other));
            let furthest = if leaving { -*depth } else { self.ground.lowest - patch.bounds.high.y };
            let range =
                envelope.range(if leaving { self.ground.springiest() } else { patch }, patch, furthest, jumping);
            let range = range.unwrap_or(0.0).clamp(if patch.wet && jumping { 24.0 } else { 8.0 }, MAX_RANGE);
            patches.near(&patch.bounds, range).filter(move |served| needs(*served)).filter_map(move |served| {
                let (source, target) = if leaving { (served, other) } else { (other, served) };
                let (from, to) = (patches.get(source), patches.get(target));
                let gap = (to.bounds.low - from.bounds.high).max(from.bounds.low - to.bounds.high);
                let (distance, rise) = (gap.xz().max(DVec2::ZERO).length(), to.bounds.low.y - from.bounds.high.y);
                let inland = !(if rise < -0.05 && gap.y > 0.0 { from.has_rim } else { to.has_rim || from.has_rim });
                if inland && from.region != to.region && !(from.wet && to.wet) {
                    return None;
                }
                let share = distance / envelope.range(from, to, rise - 0.3, jumping)?;
                let waiting = if from.mover + to.mover == 0 { 0.0 } else { 0.3 };
                // Only the slack in the estimates lets such a leap through, so all others come first.
                let too_high = jumping && rise > envelope.top(from) + envelope.mantle_height;
                let effort = ((share + 0.02 * rise.abs() + waiting + f64::from(too_high)) * 1e4) as u32;
                (share <= 1.0).then_some(Candidate { effort, source, target })
            })
        };
        for candidate in others.par_iter().flat_map_iter(around).collect::<Vec<_>>() {
            let region = patches.get(self.sides(candidate).0).region;
            self.by_region.entry(region).or_default().candidates.push(Reverse(candidate));
        }
    }

    /// The most promising few for each region, and more for one that has been failing.
    pub fn take(&mut self, needs: impl Fn(u32) -> bool) -> Vec<Candidate> {
        let (mut taken, mut by_region) = (Vec::new(), std::mem::take(&mut self.by_region));
        by_region.retain(|region, waiting| {
            let (first, most) = (taken.len(), 1 << waiting.rounds.min(5));
            let mut later = Vec::new();
            while let Some(Reverse(candidate)) = waiting.candidates.pop() {
                let (served, other) = self.sides(candidate);
                let tier @ (other, _) = self.tier(other);
                let spent = |key| self.spent.get(&(served, key)).copied().unwrap_or(0);
                let allowed =
                    spent(None) < PER_PATCH || self.between.get(&(*region, other)).is_none_or(|spent| *spent < ALWAYS);
                if !needs(served) || !allowed || spent(Some(tier)) >= PER_TIER {
                    continue;
                }
                // What one costs is known only afterwards, so a patch has few at a time.
                match taken[first..].iter().filter(|one| self.sides(**one).0 == served).count() {
                    ..2 => taken.push(candidate),
                    _ => later.push(Reverse(candidate)),
                }
                if taken.len() - first >= most || later.len() >= most {
                    break;
                }
            }
            waiting.candidates.extend(later);
            waiting.rounds += 1;
            !waiting.candidates.is_empty()
        });
        self.by_region = by_region;
        taken
    }

    /// Flies them side by side, and returns in their order the leaps that end on a `wanted` spot.
    pub fn fly(
        &mut self,
        candidates: &[Candidate],
        tree: &Tree,
        wanted: &(dyn Fn(u32) -> bool + Sync),
        stopped: impl Fn() -> bool + Sync,
    ) -> Vec<Arrival> {
        let (ground, phase) = (self.ground, self.phase);
        let one = |candidate: &Candidate| {
            let (source, target) = (ground.patches.get(candidate.source), ground.patches.get(candidate.target));
            let froms = source.spots.iter().copied().filter(|spot| tree.has(*spot) && !stopped()).collect();
            let tos = target.spots.iter().copied().filter(|spot| wanted(*spot)).collect();
            let pairing = Pairing { ground, source, target, froms, tos, jumping: phase > Class::Walking };
            let (pairs, cycle_ms) = (pairing.pairs(), pairing.cycle_ms());
            let attempt = |pair: &_| Attempt { ground, tree, pair: *pair, cycle_ms, phase, wanted }.run();
            (!pairs.is_empty(), pairs.iter().find_map(attempt).map(Box::new))
        };
        let results: Vec<_> = candidates.par_iter().with_max_len(1).map(one).collect();
        for (candidate, (flown, _)) in candidates.iter().zip(&results) {
            let (served, other) = self.sides(*candidate);
            let regions = (ground.patches.get(served).region, ground.patches.get(other).region);
            let cost = if *flown { FLOWN } else { 1 };
            for key in [None, Some(self.tier(other))] {
                *self.spent.entry((served, key)).or_default() += cost;
            }
            *self.between.entry(regions).or_default() += cost;
        }
        results.into_iter().filter_map(|(_, arrival)| arrival.map(|arrival| *arrival)).collect()
    }
}
