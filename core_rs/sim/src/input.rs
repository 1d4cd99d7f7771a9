//! The ring of stamped key and button edges, and what is held.

use std::collections::VecDeque;

pub const RING_CAPACITY: usize = 4096;

/// Key and mouse button codes lie below this.
pub const CODES: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub stamp_ns: u64,
    pub code: u16,
    pub pressed: bool,
}

pub struct Ring {
    samples: VecDeque<Sample>,
    held: [bool; CODES],
    /// What will be held once every sample is taken.
    latest: [bool; CODES],
    overflows: u64,
}

impl Default for Ring {
    fn default() -> Self {
        let samples = VecDeque::with_capacity(RING_CAPACITY);
        Self { samples, held: [false; CODES], latest: [false; CODES], overflows: 0 }
    }
}

impl Ring {
    /// Queues an edge. Unknown codes, repeats and releases of keys that are up are no edges.
    ///
    /// A full ring folds its oldest sample into the held state, which loses that sample's timing but never a release.
    pub fn push(&mut self, sample: Sample) {
        match self.latest.get_mut(usize::from(sample.code)) {
            Some(latest) if *latest != sample.pressed => *latest = sample.pressed,
            _ => return,
        }
        if self.samples.len() == RING_CAPACITY {
            self.take_due(u64::MAX);
            self.overflows += 1;
        }
        self.samples.push_back(sample);
    }

    /// Takes the oldest sample into the held state, if it was stamped at or before `until_ns`.
    #[inline]
    pub fn take_due(&mut self, until_ns: u64) -> Option<Sample> {
        let sample = self.samples.pop_front_if(|sample| sample.stamp_ns <= until_ns)?;
        self.held[usize::from(sample.code)] = sample.pressed;
        Some(sample)
    }

    pub fn is_held(&self, code: u16) -> bool {
        self.held.get(usize::from(code)) == Some(&true)
    }

    /// How many samples were folded because the ring was full.
    pub fn overflows(&self) -> u64 {
        self.overflows
    }
}
