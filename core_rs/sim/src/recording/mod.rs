//! Play as a list of events: kept on a tape, saved to files, and simulated again under any settings.

mod codec;
mod event;
mod file;
mod landscape;
mod player;
mod scenery;
mod tape;
#[cfg(test)]
mod tests;
mod trail;

pub use event::{Event, Passage, Setup};
pub use file::{Ending, FileError, Header, Loaded, MAX_FILE_BYTES, encode, encode_end, load};
pub use player::{Overrides, Player, Stepped};
pub use scenery::{Block, scenery};
pub use tape::{TAPE_STEPS, Tape};
pub use trail::{Jump, MAX_TAIL, Pose, Trail};

use landscape::Generated;

/// A stretch of play that needs nothing else to be simulated again.
#[derive(Clone, Default)]
pub struct Recording {
    /// How many steps of the game came before it.
    pub first_step: u64,
    pub start: Setup,
    pub passage: Passage,
    generated: Generated,
}

impl Recording {
    pub fn steps(&self) -> usize {
        self.passage.prints.len()
    }

    /// The part between two step counts, which are clamped to the recording.
    pub fn cut(self: &std::sync::Arc<Self>, from: usize, to: usize) -> Self {
        let to = to.min(self.steps());
        let from = from.min(to);
        let mut player = Player::new(self.clone(), Overrides::default());
        player.seek(from);
        let (start, passage) = (player.setup().clone(), player.ahead(to - from));
        Self { first_step: self.first_step + from as u64, start, passage, generated: self.generated.clone() }
    }

    /// The events that establish the start, then the rest.
    pub fn standalone(&self) -> Passage {
        let events = self.start.events().chain(self.passage.events.iter().cloned()).collect();
        Passage { events, prints: self.passage.prints.clone() }
    }
}
