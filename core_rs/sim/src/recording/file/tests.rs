use std::sync::{Arc, LazyLock};

use activerse_movement::{Intent, Revision, Rules, Settings, Stance, State};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::bytes::{write_count, write_text};
use super::*;
use crate::recording::tests::{play, replayed};
use crate::recording::{Overrides, Trail};

const FORMAT_1: &[u8] = include_bytes!("../../../../../tests/fixtures/recording-v1.avrec");

fn file_of(recording: &Recording) -> Vec<u8> {
    let header = Header { game: "test".into(), defaults: Rules::default() };
    [header.encode(), encode(&recording.standalone()), encode_end()].concat()
}

/// The unpacked blocks, without the one that ends the file.
fn unpacked(file: &[u8]) -> Vec<Vec<u8>> {
    let mut reader = Reader(&file[SIGNATURE.len() + 4..]);
    std::iter::from_fn(|| read_block(&mut reader).ok()).filter(|payload| !payload.is_empty()).collect()
}

fn packed(version: u32, payloads: &[impl AsRef<[u8]>]) -> Vec<u8> {
    let mut file = [&SIGNATURE[..], &version.to_le_bytes()].concat();
    payloads.iter().for_each(|payload| write_block(&mut file, payload.as_ref()));
    [file, encode_end()].concat()
}

fn short_file() -> Vec<u8> {
    let mut recording = play(40).0.recording();
    // One edit stays among the events; more would draw most of the fuzzer's changes into cells.
    recording.start.edits = Arc::default();
    file_of(&recording)
}

/// The file with the first of these bytes in one block replaced, and its checksums right again.
fn altered(file: &[u8], block: usize, old: &[u8], new: &[u8]) -> Vec<u8> {
    let mut payloads = unpacked(file);
    let at = payloads[block].windows(old.len()).position(|bytes| bytes == old).unwrap();
    payloads[block].splice(at..at + old.len(), new.iter().copied());
    packed(file[SIGNATURE.len()].into(), &payloads)
}

/// As a header holds it.
fn list(kind: &str, names: &[impl AsRef<str>]) -> Vec<u8> {
    let mut out = Vec::new();
    write_text(&mut out, kind);
    write_count(&mut out, names.len() as u32);
    names.iter().for_each(|name| write_text(&mut out, name.as_ref()));
    out
}

fn refusal(file: &[u8]) -> String {
    match load(file) {
        Err(FileError::Newer(what)) => what,
        other => panic!("not refused as newer: {:?}", other.map(|loaded| loaded.ending)),
    }
}

#[test]
fn a_file_cut_at_any_byte_gives_its_whole_blocks() {
    let (buffer, state) = play(200);
    let file = file_of(&buffer.recording());
    let mut lengths: Vec<_> = (0..file.len()).filter_map(|end| load(&file[..end]).ok()).collect();
    assert!(lengths.iter().all(|loaded| loaded.ending == Ending::CutShort));
    lengths.dedup_by_key(|loaded| loaded.recording.steps());
    assert_eq!(lengths.len(), 4);
    assert!(lengths.into_iter().all(|loaded| replayed(loaded.recording).first_difference().is_none()));
    let whole = load(&file).unwrap();
    assert_eq!((whole.ending, replayed(whole.recording).setup().state), (Ending::Finished, state));
}

#[test]
fn a_changed_byte_is_never_replayed() {
    let file = file_of(&play(130).0.recording());
    for at in 0..file.len() {
        let mut changed = file.clone();
        changed[at] ^= 1 << (at % 8);
        if let Ok(loaded) = load(&changed) {
            assert_ne!(loaded.ending, Ending::Finished);
            assert_eq!(replayed(loaded.recording).first_difference(), None);
        }
    }
}

#[test]
fn a_block_that_unpacks_hugely_is_refused() {
    let mut payloads = unpacked(&short_file());
    payloads.push([1, 8, 0, 0, 0, 0, 0, 0, 0, 0].repeat(100_000));
    assert_eq!(load(&packed(2, &payloads)).unwrap().ending, Ending::Damaged);
}

#[test]
fn an_event_may_run_through_any_number_of_blocks() {
    let (buffer, state) = play(40);
    let payloads = unpacked(&file_of(&buffer.recording()));
    let events = payloads[1..].concat();
    for size in [1, 7, 5000] {
        let mut blocks: Vec<_> = [&payloads[0][..]].into_iter().chain(events.chunks(size)).collect();
        let loaded = load(&packed(2, &blocks)).unwrap();
        assert_eq!((loaded.ending, replayed(loaded.recording).setup().state), (Ending::Finished, state));
        blocks.pop();
        assert!(load(&packed(2, &blocks)).map_or(true, |loaded| loaded.ending == Ending::Damaged));
    }
}

#[test]
fn all_32_actions_and_both_axes_come_back() {
    let intents = [Intent { held: u32::MAX, pressed: 1 << 31, stick: [-127, 127] }, Intent::keys(128, 0)];
    let mut recording = Recording::default();
    recording.log.events = intents.iter().map(|intent| Event::Steps(*intent, u16::MAX)).collect();
    recording.log.checksums = vec![7; 2 * usize::from(u16::MAX)];
    let log = load(&file_of(&recording)).unwrap().recording.log;
    assert!(matches!(log.events[..], [Event::Steps(a, u16::MAX), Event::Steps(b, u16::MAX)] if [a, b] == intents));
    assert_eq!(log.checksums, recording.log.checksums);
}

#[test]
fn whatever_a_later_release_adds_is_refused_by_name() {
    let file = short_file();
    for (kind, names) in names::lists() {
        let later = altered(&file, 0, &list(kind, &names), &list(kind, &[&names[..], &["novelty".into()]].concat()));
        assert_eq!(refusal(&later), format!("the {kind} \"novelty\""));
    }
    assert_eq!(refusal(&altered(&file, 0, b"axis", b"pose")), "the list \"pose\"");
    let revision = Revision::CURRENT.number() as u8;
    let later = altered(&file, 0, &[b't', revision], &[b't', revision + 1]);
    assert!(refusal(&later).starts_with(&format!("step revision {}", revision + 1)));
    for (file, block) in [(&file[..], 0), (&file, 1), (FORMAT_1, 0), (FORMAT_1, 1)] {
        assert_eq!(refusal(&altered(file, block, b"air_drag", b"air_lift")), "the setting \"air_lift\"");
        let drag = |value: f64| [&b"air_drag"[..], &value.to_le_bytes()].concat();
        assert!(refusal(&altered(file, block, &drag(0.03), &drag(1e6))).contains("air_drag"));
    }
}

#[test]
fn what_a_file_lacks_is_neutral() {
    let mut header = Vec::new();
    write_text(&mut header, "old");
    header.extend([1, 0, 2]);
    header.extend([list("state field", &State::FIELDS[..2]), list("stance field", &Stance::FIELDS[..1])].concat());
    let teleport = [&[6, 16][..], &3f64.to_le_bytes(), &4f64.to_le_bytes()].concat();
    let stance = [&[2, 8][..], &90f64.to_le_bytes()].concat();
    let (settings, one_step) = (vec![3, 2, 1, 0], vec![0, 3, 1, 0, 99]);
    let Recording { start, log, .. } =
        load(&packed(2, &[header, teleport, stance, settings, one_step])).unwrap().recording;
    assert_eq!(start.state, State::at_rest([3.0, 4.0, 0.0]));
    assert_eq!(start.stance, Recording::default().start.stance.facing(90.0));
    assert_eq!(*start.rules, Rules::under(Revision::FIRST, Settings::default()).unwrap());
    assert!(matches!(log.events[..], [Event::Steps(intent, 1)] if intent == Intent::keys(1, 0)));
}

#[test]
fn format_1_keeps_its_revision_under_other_settings_and_when_written_again() {
    let old = load(FORMAT_1).unwrap().recording;
    let again = load(&file_of(&old)).unwrap().recording;
    let [old, again] = [old, again].map(replayed);
    assert_eq!((again.setup().state, again.first_difference()), (old.setup().state, None));
    assert_eq!(again.setup().rules.revision(), Revision::FIRST);
    let overrides = Overrides::new([("gravity".into(), -5.0)]).unwrap();
    let other = crate::recording::Replayer::new(Arc::new(load(FORMAT_1).unwrap().recording), overrides);
    assert_eq!(other.setup().rules.revision(), Revision::FIRST);
}

/// Python's tests replay them too. This one also runs on processors that are only emulated.
#[test]
fn every_fixture_replays_to_its_pinned_bits() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures")).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path()).filter(|path| path.extension() == Some("avrec".as_ref()));
    let differences: Vec<_> =
        paths.map(|path| replayed(load(&std::fs::read(path).unwrap()).unwrap().recording).first_difference()).collect();
    assert!(differences.len() >= VERSION as usize && differences.iter().all(Option::is_none), "{differences:?}");
}

fn patch() -> impl Strategy<Value = Vec<u8>> {
    let extremes = vec![f64::NAN, f64::INFINITY, f64::MAX, 1e9, -1e9, 1e5, -1e4, 1000.0, 16.0, 5e-324, -0.0];
    prop_oneof![
        prop::collection::vec(any::<u8>(), 0..4),
        prop::collection::vec(0..10u8, 1..3),
        prop::sample::select(extremes).prop_map(|value| value.to_le_bytes().to_vec()),
    ]
}

proptest! {
    // For a longer run, set PROPTEST_CASES.
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    /// The checksums are made right again, so that the changes reach the parser and the step.
    #[test]
    fn fuzzed_files_never_panic(
        version in 1..=VERSION,
        files in prop::collection::vec(prop::collection::vec((any::<[u16; 2]>(), patch(), any::<bool>()), 1..4), 10)
    ) {
        static PAYLOADS: LazyLock<[Vec<Vec<u8>>; VERSION as usize]> =
            LazyLock::new(|| [unpacked(FORMAT_1)[..3].to_vec(), unpacked(&short_file())]);
        for changes in files {
            let mut payloads = PAYLOADS[version as usize - 1].clone();
            for ([block, at], patch, overwrite) in changes {
                let payload = &mut payloads[usize::from(block % 8 != 0)];
                let at = usize::from(at) % payload.len();
                let length = if overwrite || patch.len() == 8 { patch.len() } else { 1 };
                payload.splice(at..(at + length).min(payload.len()), patch);
            }
            if let Ok(Loaded { recording, .. }) = load(&packed(version, &payloads)) {
                let steps = recording.steps();
                let half = Arc::new(Arc::new(recording).cut(steps / 2, steps));
                let trail = Trail::trace(&half, steps / 4, Overrides::new([("gravity".into(), -50.0)]).unwrap(), || true).unwrap();
                prop_assert!(trail.poses.iter().all(|pose| pose.position.iter().all(|part| part.is_finite())));
            }
        }
    }
}
