//! Timing two sides of one job. `activerse bench` reads the lines that this prints.

use std::hint::black_box;
use std::time::{Duration, Instant};

const RACE: Duration = Duration::from_millis(1500);

/// Alternates the two sides and prints each one's best round, per unit of work, as a line of JSON.
///
/// Noise on a shared machine only ever adds time, so the best of many short rounds is the steadiest figure.
pub fn race<A, B>(work: &str, peer: &str, units: usize, mut ours: impl FnMut() -> A, mut theirs: impl FnMut() -> B) {
    let (start, mut best, mut rounds) = (Instant::now(), [f64::INFINITY; 2], 0);
    while rounds < 10 || start.elapsed() < RACE {
        // Twice each, so that both are timed with warm caches.
        let times = [time(&mut ours).min(time(&mut ours)), time(&mut theirs).min(time(&mut theirs))];
        best = [0, 1].map(|side| best[side].min(times[side] / units as f64));
        rounds += 1;
    }
    println!(r#"{{"work": "{work}", "ours_ns": {:.1}, "peer": "{peer}", "peer_ns": {:.1}}}"#, best[0], best[1]);
}

fn time<T>(run: &mut impl FnMut() -> T) -> f64 {
    let start = Instant::now();
    black_box(run());
    start.elapsed().as_nanos() as f64
}
