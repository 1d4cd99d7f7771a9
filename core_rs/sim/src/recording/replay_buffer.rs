//! The last minute of the live game.

use std::collections::VecDeque;
use std::sync::Arc;

use super::event::checksum;
use super::replay_voxels::Generated;
use super::{Event, EventLog, Recording, Replayer, Setup};
use crate::simulation::Frame;
use crate::voxel::Store;
use activerse_movement::solids::Solids;
use activerse_movement::{Rules, Stance, State};

/// The replay buffer holds at least this many steps, once they have run. Time under the gate does not use it up.
pub const BUFFER_STEPS: usize = 60_000;
/// Old steps leave in pages of about this many, each of which ends in a stored state.
const PAGE_STEPS: usize = 1000;

/// What the latest step ran under, and how it ended.
struct Latest {
    rules: Arc<Rules>,
    stance: Stance,
    state: State,
}

/// When a frame's steps ended, on the one clock.
struct Span {
    steps_before: u64,
    count: u64,
    first_ns: u64,
    last_ns: u64,
}

#[derive(Default)]
pub struct ReplayBuffer {
    /// Before the first page.
    start: Setup,
    first_step: u64,
    pages: VecDeque<EventLog>,
    open: EventLog,
    steps: u64,
    spans: VecDeque<Span>,
    latest: Option<Latest>,
    /// The store's revision at the latest step. `None` for a store that the replay buffer has not seen.
    revision: Option<u64>,
    /// Its solids then.
    solids: Arc<Solids>,
    /// What a file has yet to be given.
    copy: Option<EventLog>,
    generated: Generated,
}

impl ReplayBuffer {
    /// How many steps have run in all.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Takes the frame's last `count` steps. Call it before `store` is edited again.
    pub fn record(&mut self, frame: &Frame, count: usize, store: &Store) {
        let (earlier, steps) = frame.steps.split_at(frame.steps.len() - count);
        let (Some(published), Some(last)) = (&frame.published, steps.last()) else { return };
        let state = earlier.last().map_or(published.state, |step| step.state);
        self.note_character(state, &published.stance, &published.rules, last.state);
        self.note_world(store);
        for run in steps.chunk_by(|a, b| a.intent == b.intent).flat_map(|run| run.chunks(u16::MAX.into())) {
            self.push(Event::Steps(run[0].intent, run.len() as u16));
        }
        self.add_checksums(steps.iter().map(|step| checksum(&step.state)), steps[0].end_ns, last.end_ns);
    }

    /// Advances a replayer without overrides and takes its steps, so that a file being watched has ghosts too.
    pub fn follow(&mut self, replayer: &mut Replayer, count: usize, now_ns: u64, observe: impl FnMut(super::Stepped)) {
        if self.latest.is_none() {
            replayer.setup().events().for_each(|event| self.push(event));
        }
        let log = replayer.ahead(count);
        replayer.advance(count, observe);
        let Setup { rules, stance, state, .. } = replayer.setup().clone();
        self.latest = Some(Latest { rules, stance, state });
        log.events.into_iter().for_each(|event| self.push(event));
        if let Some(before_last) = (log.checksums.len() as u64).checked_sub(1) {
            let after_ns = self.spans.back().map_or(0, |span| span.last_ns);
            let first_ns = now_ns.saturating_sub(before_last * activerse_movement::STEP_NS).max(after_ns);
            self.add_checksums(log.checksums.into_iter(), first_ns, now_ns.max(first_ns));
        }
    }

    /// The next step will state its world and character in full. Call it when the game changes stores.
    pub fn start_afresh(&mut self) {
        self.end_page();
        (self.latest, self.revision) = (None, None);
    }

    /// From now on, keeps a copy of everything for `take_copy`.
    pub fn start_copy(&mut self) {
        self.start_afresh();
        self.copy = Some(EventLog::default());
    }

    /// What was recorded since the last call, ending in a stored state.
    pub fn take_copy(&mut self) -> Option<EventLog> {
        let mut log = std::mem::take(self.copy.as_mut().filter(|copy| !copy.checksums.is_empty())?);
        log.events.extend(self.check());
        Some(log)
    }

    /// The teleport or push, if any, that has brought the body to `state` since the latest step.
    pub fn epilogue(&self, state: State) -> EventLog {
        let change = self.latest.as_ref().and_then(|latest| Event::between(latest.state, state));
        EventLog { events: change.into_iter().collect(), checksums: Vec::new() }
    }

    /// The last minute, or as much as there is.
    pub fn recording(&self) -> Recording {
        let all = Arc::new(self.snapshot());
        all.cut(all.steps().saturating_sub(BUFFER_STEPS), all.steps())
    }

    /// All that it holds, which is up to a page more than a minute. Unlike a cut, this simulates nothing.
    pub fn snapshot(&self) -> Recording {
        let pages = || self.pages.iter().chain([&self.open]);
        let events = pages().flat_map(|page| page.events.iter().cloned()).chain(self.check()).collect();
        let log = EventLog { events, checksums: pages().flat_map(|page| &page.checksums).copied().collect() };
        let (start, generated) = (self.start.clone(), self.generated.clone());
        Recording { first_step: self.first_step, start, log, generated }
    }

    /// How many steps had ended by a time on the one clock, as far back as the replay buffer knows.
    pub fn step_at(&self, ns: u64) -> u64 {
        let Some(index) = self.spans.partition_point(|span| span.first_ns <= ns).checked_sub(1) else {
            return self.first_step;
        };
        let span = &self.spans[index];
        if ns >= span.last_ns {
            return span.steps_before + span.count;
        }
        span.steps_before + 1 + (ns - span.first_ns) * (span.count - 1) / (span.last_ns - span.first_ns)
    }

    /// When the `step`th step ended, or the nearest one that the replay buffer knows.
    pub fn time_of(&self, step: u64) -> u64 {
        let index = self.spans.partition_point(|span| span.steps_before < step).saturating_sub(1);
        self.spans.get(index).map_or(0, |span| {
            let into = step.saturating_sub(span.steps_before + 1).min(span.count - 1);
            span.first_ns + ((span.last_ns - span.first_ns) * into).div_ceil((span.count - 1).max(1))
        })
    }

    fn note_character(&mut self, state: State, stance: &Stance, rules: &Arc<Rules>, result: State) {
        let Some(latest) = self.latest.replace(Latest { rules: rules.clone(), stance: *stance, state: result }) else {
            self.push(Event::Teleport(Box::new(state)));
            self.push(Event::Stance(Box::new(*stance)));
            return self.push(Event::Rules(rules.clone()));
        };
        if let Some(change) = Event::between(latest.state, state) {
            self.push(change);
        }
        if latest.stance.words() != stance.words() {
            let only_turned = latest.stance.facing(stance.yaw()).words() == stance.words();
            self.push(if only_turned { Event::Yaw(stance.yaw()) } else { Event::Stance(Box::new(*stance)) });
        }
        if !Arc::ptr_eq(&latest.rules, rules) {
            self.push(Event::Rules(rules.clone()));
        }
    }

    fn note_world(&mut self, store: &Store) {
        let known = self.revision.replace(store.revision());
        if known.is_none() {
            self.push(Event::Terrain(store.terrain()));
            self.solids = Arc::default();
        }
        if !Arc::ptr_eq(&self.solids, store.shared_solids()) {
            let change =
                [std::mem::replace(&mut self.solids, store.shared_solids().clone()), store.shared_solids().clone()];
            if change.iter().any(|solids| !solids.all().is_empty()) {
                self.push(Event::Solids(Box::new(change)));
            }
        }
        if known != self.revision {
            for (at, chunk) in store.edited_since(known.unwrap_or(0)) {
                self.push(Event::Chunk(Box::new((at, chunk.clone()))));
            }
        }
    }

    fn push(&mut self, event: Event) {
        if let Some(copy) = &mut self.copy {
            copy.push(event.clone());
        }
        self.open.push(event);
    }

    fn add_checksums(&mut self, checksums: impl Iterator<Item = u8>, first_ns: u64, last_ns: u64) {
        let known = self.open.checksums.len();
        self.open.checksums.extend(checksums);
        let added = &self.open.checksums[known..];
        if let Some(copy) = &mut self.copy {
            copy.checksums.extend(added);
        }
        self.spans.push_back(Span { steps_before: self.steps, count: added.len() as u64, first_ns, last_ns });
        self.steps += added.len() as u64;
        if self.open.checksums.len() >= PAGE_STEPS {
            self.end_page();
        }
    }

    fn check(&self) -> Option<Event> {
        self.latest.as_ref().map(|latest| Event::Check(Box::new(latest.state)))
    }

    fn end_page(&mut self) {
        self.open.events.extend(self.check());
        self.pages.push_back(std::mem::take(&mut self.open));
        let spare = |buffer: &Self| ((buffer.steps - buffer.first_step) as usize).saturating_sub(BUFFER_STEPS);
        while self.pages.front().is_some_and(|page| page.checksums.len() <= spare(self)) {
            let page = self.pages.pop_front().unwrap_or_default();
            page.events.iter().for_each(|event| self.start.apply(event));
            self.first_step += page.checksums.len() as u64;
        }
        self.spans.drain(..self.spans.partition_point(|span| span.steps_before < self.first_step));
    }
}
