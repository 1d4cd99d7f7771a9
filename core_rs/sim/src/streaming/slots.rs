//! How far each chunk has come, with running totals so that asking costs nothing.

use rustc_hash::FxHashMap;

use super::region::Region;
use crate::voxel::ChunkPos;

/// In the order a chunk passes through them. It ends as `Drawn` or `Empty`, and only an edit changes which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum State {
    Queued,
    Generating,
    /// Its cells are loaded.
    Meshing,
    /// Its mesh waits for the renderer.
    Uploading,
    Drawn,
    Empty,
}

/// The number of wanted chunks in each [`State`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts(pub [usize; 6]);

impl Counts {
    pub fn wanted(self) -> usize {
        self.0.iter().sum()
    }

    pub fn finished(self) -> usize {
        self.0[State::Drawn as usize] + self.0[State::Empty as usize]
    }
}

pub struct Slot {
    state: State,
    /// A mesh with a ticket no higher than this is stale.
    pub ticket: u64,
    /// Whether the renderer holds a mesh of it.
    pub fetched: bool,
}

impl Slot {
    pub fn state(&self) -> State {
        self.state
    }
}

/// The wanted chunks, and those in a margin of one chunk that were wanted before. Thanks to the margin,
/// crossing a border back and forth loads nothing twice.
pub struct Slots {
    wanted: Region,
    slots: FxHashMap<ChunkPos, Slot>,
    counts: Counts,
    changes: u64,
}

impl Slots {
    pub fn new() -> Self {
        Self { wanted: Region::NOWHERE, slots: FxHashMap::default(), counts: Counts::default(), changes: 0 }
    }

    pub fn wanted(&self) -> Region {
        self.wanted
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// Rises whenever the region or a chunk's state changes.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    pub fn get(&self, at: ChunkPos) -> Option<&Slot> {
        self.slots.get(&at)
    }

    pub fn get_mut(&mut self, at: ChunkPos) -> Option<&mut Slot> {
        self.slots.get_mut(&at)
    }

    pub fn set_state(&mut self, at: ChunkPos, state: State) {
        let Some(slot) = self.slots.get_mut(&at) else { return };
        if self.wanted.contains(at) {
            self.counts.0[slot.state as usize] -= 1;
            self.counts.0[state as usize] += 1;
        }
        self.changes += u64::from(slot.state != state);
        slot.state = state;
    }

    /// Only for a chunk that is not wanted.
    pub fn remove(&mut self, at: ChunkPos) -> Option<Slot> {
        self.slots.remove(&at)
    }

    /// Returns the chunks that have become wanted. Those that had no slot are queued, with this ticket.
    pub fn recentre(&mut self, wanted: Region, ticket: u64) -> Vec<ChunkPos> {
        let before = std::mem::replace(&mut self.wanted, wanted);
        self.changes += 1;
        for at in before.without(wanted) {
            self.counts.0[self.slots[&at].state as usize] -= 1;
        }
        let entered = wanted.without(before);
        for at in &entered {
            let slot = self.slots.entry(*at).or_insert(Slot { state: State::Queued, ticket, fetched: false });
            self.counts.0[slot.state as usize] += 1;
        }
        entered
    }
}
