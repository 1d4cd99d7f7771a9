import random
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from app.engine import InputError, PhysicsSettings
from app.tuning.playtests.open_sitting import OpenSitting
from app.tuning.playtests.sitting_file import read_sitting, read_trial_recording, write_sitting
from app.tuning.results.collection import collect
from app.tuning.results.studies import study_results

FIXTURE = Path(__file__).parents[2] / "fixtures" / "sitting-v1.avsit"


def test_format_1_opens_whole():
    sitting = read_sitting(FIXTURE)
    study, first = sitting.study, sitting.trials[0]
    assert (sitting.tester, sitting.preference, sitting.finished) == ("<b>=1+1", "snappy", True)
    assert (study.game, study.mode, list(study.presets)) == ("optishoot", "fight", ["snappy", "floaty"])
    assert study.weapons["rifle"]["automatic"] is True
    assert [trial.preset for trial in sitting.trials] == list(sitting.order)
    assert first.ratings == {"control": 4, "response": 5, "fun": 3}
    assert first.note == 'said "oh"'
    recording = read_trial_recording(FIXTURE, 1).recording
    assert recording.settings()[0].values()["gravity"] == study.presets[first.preset]["gravity"]


def test_writing_again_keeps_the_recordings(tmp_path):
    sitting, path = read_sitting(FIXTURE), tmp_path / "one.avsit"
    with zipfile.ZipFile(FIXTURE) as archive:
        data = archive.read("trial-01.avrec")
    first = replace(sitting.trials[0], ratings={}, falls=((1.0, -2.5, 3.0),), note="ü\n\\")
    half = replace(sitting, trials=(first,), preference=None)
    write_sitting(path, half, {1: data})
    assert read_sitting(path) == half
    write_sitting(path, sitting, {})
    assert read_sitting(path) == sitting
    assert half.progress < sitting.progress
    assert read_trial_recording(path, 1).recording.steps > 0
    with pytest.raises(InputError, match="holds no trial-02"):
        read_trial_recording(path, 2)


def test_only_like_studies_share_an_id():
    study = read_sitting(FIXTURE).study
    assert replace(study, name="renamed").id == study.id
    for change in ({"seconds": 9}, {"mode": "drill"}, {"rules": {}}, {"weapons": {}}, {"level_digest": "x"}):
        assert replace(study, **change).conditions != study.conditions
        assert replace(study, **change).id != study.id
    tweaked = replace(study, presets={**study.presets, "snappy": {**study.presets["snappy"], "gravity": -1}})
    assert (tweaked.conditions, tweaked.id == study.id) == (study.conditions, False)


def test_a_sitting_from_before_a_setting_existed_is_resumed_and_pooled_under_its_id(tmp_path):
    stored = read_sitting(FIXTURE)
    whole = {name: PhysicsSettings(**values).values() for name, values in stored.study.presets.items()}
    fewer = {name: {key: one for key, one in values.items() if key != "dash_time"} for name, values in whole.items()}
    newer, older = (replace(stored.study, presets=presets) for presets in (whole, fewer))
    begun = replace(stored, id="a", study=older, trials=stored.trials[:1], preference=None)
    write_sitting(tmp_path / "a.avsit", begun, {})
    write_sitting(tmp_path / "b.avsit", replace(stored, id="b", tester="Bo", study=newer), {})
    assert OpenSitting(newer, tmp_path, stored.tester).sitting == begun
    [results] = study_results(collect(tmp_path.glob("*.avsit")).sittings)
    assert (results.testers, results.id) == (2, older.id)
    tuned = replace(newer, presets={name: values | {"dash_time": 1.0} for name, values in whole.items()})
    assert OpenSitting(tuned, tmp_path, stored.tester).played == 0


def test_a_damaged_file_is_refused_by_name(tmp_path):
    chance, data, path = random.Random(1), FIXTURE.read_bytes(), tmp_path / "bad.avsit"
    refused = []
    for _ in range(150):
        damaged = bytearray(data[: chance.choice([len(data), len(data), chance.randrange(1, len(data))])])
        for _ in range(4):
            damaged[chance.randrange(len(damaged))] = chance.randrange(256)
        path.write_bytes(damaged)
        try:
            assert read_sitting(path) == read_sitting(FIXTURE)
        except InputError as error:
            refused.append(str(error))
    assert refused
    assert all(message.startswith(str(path)) for message in refused)
