use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::series::{Entry, Summary};
use super::*;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Reading(u64, u64);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Sum(u64);

impl Summary for Sum {
    fn merge(self, later: Self) -> Self {
        Self(self.0 + later.0)
    }
}

impl Entry for Reading {
    type Summary = Sum;

    fn time_ns(&self) -> u64 {
        self.0
    }

    fn summary(&self, _: usize) -> Sum {
        Sum(self.1)
    }
}

fn readings(count: usize) -> (Series<Reading>, Vec<Reading>) {
    let all: Vec<_> = (0..count as u64).map(|index| Reading(index / 3 * 10, index * 7919 % 101)).collect();
    let mut series = Series::new(1024);
    all.iter().for_each(|reading| _ = series.push(*reading));
    (series, all)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_series_answers_like_a_plain_list(
        count in 0..3000usize, amended in 0..3000usize, start in 0..3000usize, length in 0..1500usize, time in 0..11_000u64,
    ) {
        let (mut series, mut all) = readings(count);
        series.amend(amended, |reading| reading.1 = 1000);
        all.get_mut(amended).into_iter().for_each(|reading| reading.1 = 1000);
        let kept = series.kept();
        prop_assert!(kept.end == count && kept.len() >= count.min(1024 - 255) && kept.len() <= 1024);
        let sum = (start..start + length).filter(|index| kept.contains(index)).map(|index| all[index].1).sum();
        prop_assert_eq!(series.summary(start..start + length), Sum(sum));
        prop_assert_eq!(series.find(time), kept.clone().find(|index| all[*index].0 >= time).unwrap_or(count));
        prop_assert_eq!(series.get(start), all.get(start).filter(|_| kept.contains(&start)));
    }
}

#[test]
fn a_snapshot_outlives_what_the_original_drops_or_amends() {
    let (mut series, all) = readings(700);
    let snapshot = series.clone();
    series.amend(699, |reading| reading.1 = 1000);
    (0..5000).for_each(|index| _ = series.push(Reading(10_000 + index, 1)));
    assert!(series.get(699).is_none());
    assert!(snapshot.iter(0..usize::MAX).map(|(_, reading)| reading).eq(&all));
}

#[test]
fn endless_gate_names_do_not_grow_the_history() {
    let mut history = History::new(Vec::new());
    let numbers: Vec<u8> = (0..1000).map(|index| history.gate_number(&format!("gate {index}"))).collect();
    assert_eq!(history.gates.len(), 255);
    assert_eq!([numbers[0], numbers[999]].map(|number| history.gate_name(number)), ["gate 0", "other"]);
}
