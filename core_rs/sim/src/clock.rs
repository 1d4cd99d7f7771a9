//! The one clock.

use std::sync::LazyLock;
use std::time::Instant;

static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);

/// Monotonic nanoseconds since the first call in this process.
pub fn now_ns() -> u64 {
    ORIGIN.elapsed().as_nanos() as u64
}
