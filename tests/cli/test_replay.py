import json
from functools import partial
from types import SimpleNamespace

import pytest

from app import _core
from app.engine import FirstPersonController, InputError, PhysicsSettings, ThirdPersonController
from app.tuning.replay.playback import Playback
from app.tuning.replay.recordings import Recorder, read_recording, write_recording
from tests.engine.rig import Rig
from tests.support import FIXTURES, run_command
from tests.tuning.runs import eventful, on_landscape, one_jump

FIXTURE = FIXTURES / "recording-v1.avrec"


def replay(path, *options, status=0):
    result = run_command("replay", path, *options)
    assert result.exit_code == status, result.output
    return result


def report(path, *options, status=0):
    return json.loads(replay(path, "--json", *options, status=status).stdout)


def record(path, rig, play, defaults=None):
    recorder = Recorder(path, rig.loop, defaults or PhysicsSettings(), pytest.fail)
    result = play(rig)
    recorder.close()
    return result


@pytest.fixture
def file(tmp_path):
    return tmp_path / "run.avrec"


@pytest.mark.parametrize("controller", [FirstPersonController, ThirdPersonController])
def test_a_replay_ends_on_the_same_bits(file, controller):
    rig = on_landscape(controller=controller)
    live = record(file, rig, lambda rig: eventful(rig, 70_000))
    got = report(file)
    assert (got["steps"], tuple(got["position"]), got["max_y"]) == (max(live), live[max(live)], rig.top)
    assert (tuple(got["velocity"]), got["on_ground"]) == (tuple(rig.body.velocity), rig.body.on_ground)
    assert len(got["jumps_ms"]) == len(rig.jumps) > 5
    assert got["complete"] and got["first_difference"] is None
    assert "the same, bit for bit" in replay(file).output


@pytest.mark.parametrize(
    "change",
    [lambda rig: rig.player.teleport((9, 3, 9)), lambda rig: rig.player.physics.apply_impulse(rig.body, 0, 7, 0)],
)
def test_what_befell_the_body_after_its_last_step_is_replayed_too(file, change):
    rig = Rig()
    record(file, rig, lambda rig: change(one_jump(rig)))
    got = report(file)
    assert (got["position"], got["velocity"]) == (list(rig.body.position), list(rig.body.velocity))
    assert got["complete"] and got["first_difference"] is None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("revision", "jumps", "end"),
    [
        (1, 216, ["-0x1.63612f5d6369cp+8", "0x1.21b856eae1035p+5", "-0x1.aac625b49299ap+8"]),
        (2, 275, ["-0x1.6c4d092999a4fp+8", "0x1.233297a3493a1p+4", "-0x1.ae9b9b308e831p+8"]),
    ],
)
def test_ten_minutes_end_where_they_always_have(file, monkeypatch, revision, jumps, end):
    monkeypatch.setattr("app.engine.settings._core", SimpleNamespace(Rules=partial(_core.Rules, revision=revision)))
    record(file, on_landscape(), lambda rig: eventful(rig, 600_000, seed=7))
    got = report(file)
    assert (got["steps"], got["respawns"]) == (600006, 0)
    assert (len(got["jumps_ms"]), [part.hex() for part in got["position"]]) == (jumps, end)


def test_a_version_1_file_still_replays():
    got = report(FIXTURE)
    assert (got["steps"], got["position"], got["first_difference"], got["complete"]) == (
        8007,
        [-362.0774633251644, 19.0, -436.61761114419704],
        None,
        True,
    )


def test_a_version_2_file_still_replays():
    got = report(FIXTURES / "recording-v2.avrec")
    assert (got["steps"], got["position"], got["first_difference"], got["complete"]) == (
        8510,
        [11.478221084401465, 6.0, 5.006973951005998],
        None,
        True,
    )


def test_a_file_with_solids_moves_and_a_stick_still_replays():
    got = report(FIXTURES / "recording-v2-revision2.avrec")
    assert (got["steps"], got["first_difference"], got["complete"]) == (16000, None, True)
    assert got["position"] == [0.4340899921877179, 2.0000000000000052e-05, 1.0555216694447016]


def test_a_version_1_file_that_is_watched_and_saved_again_replays_alike(file):
    old, rig = read_recording(FIXTURE), Rig()
    Playback(old, None).advance(old.recording.steps, rig.loop)
    write_recording(file, _core.ReplayBuffer(rig.loop.core).recording(), old.game, PhysicsSettings())
    assert file.read_bytes()[12] == 2 and report(file) == report(FIXTURE)


def test_the_last_minute_replays_without_what_came_before(file):
    rig = on_landscape()
    live = eventful(rig, 65_000)
    write_recording(file, _core.ReplayBuffer(rig.loop.core).recording(), "level", PhysicsSettings())
    got = report(file)
    assert (got["steps"], tuple(got["position"]), got["game"]) == (60_000, live[max(live)], "level")


def test_a_minute_of_looking_around_stays_small(file):
    def look_around(rig):
        rig.press("forward")
        for frame in range(3750):
            rig.world.input.push_motion(10 + frame % 7, 0)
            rig.frame(16)

    record(file, on_landscape(), look_around)
    assert file.stat().st_size < 150_000


def test_a_preset_gives_what_playing_under_it_gives(file, tmp_path):
    preset = tmp_path / "light.toml"
    preset.write_text("[physics]\ngravity = -14\n")
    record(file, Rig(walk_speed=3.0), one_jump, defaults=PhysicsSettings(walk_speed=8.4))
    other, got = one_jump(Rig(walk_speed=8.4, gravity=-14.0)), report(file, "--preset", str(preset))
    assert (tuple(got["position"]), got["max_y"], got["jumps_ms"]) == (
        tuple(other.body.position),
        other.top,
        other.jumps,
    )
    assert got["first_difference"] == 201


def test_the_first_step_that_differs_is_named(file):
    """The second half of the file comes from a run whose jump was stronger, but does not say so."""
    halves = []
    for rig in (Rig(), Rig(jump_velocity=11.800001)):
        buffer = _core.ReplayBuffer(rig.loop.core)
        buffer.start_copy()
        rig.run(300)
        first = buffer.take_copy().encode()
        rig.run(130).tap("jump").run(500)
        halves.append((first, buffer.take_copy().encode()))
    header = _core.recording_header("level", PhysicsSettings()._rules())
    file.write_bytes(header + halves[0][0] + halves[1][1] + _core.recording_end())
    assert report(file, status=1)["first_difference"] == 431
    assert "step 431 is the first that differs" in replay(file, status=1).stderr


def test_a_cut_or_damaged_file_replays_as_far_as_it_is_whole(file):
    rig = Rig()
    live = record(file, rig, lambda rig: eventful(rig, 5000))
    whole = file.read_bytes()
    at = len(whole) * 3 // 4
    for data, flaw in [(whole[:at], "cut short"), (whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :], "damaged")]:
        file.write_bytes(data)
        got = report(file)
        assert 2000 < got["steps"] < 5000 and not got["complete"] and tuple(got["position"]) == live[got["steps"]]
        assert flaw in replay(file).stderr


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: b"", "not an Activerse recording"),
        (lambda data: b"[physics]\ngravity = -20\n", "not an Activerse recording"),
        (lambda data: data[:12] + b"\x03" + data[13:], "from a newer Activerse: it has format 3"),
        (lambda data: data[:100], "ends before its first step"),
        (lambda data: data[:16] + b"\xff" * 4 + data[20:], "damaged before its first step"),
    ],
)
def test_an_unusable_file_gets_one_message(file, change, message):
    file.write_bytes(change(FIXTURE.read_bytes()))
    error = replay(file, status=2).stderr
    assert message in error and str(file) in error


def test_a_folder_or_a_missing_file_gets_one_message(file):
    assert "is a folder" in replay(file.parent, status=2).stderr
    assert "Cannot read" in replay(file, status=2).stderr


def test_a_recording_is_not_begun_where_a_folder_is(file):
    with pytest.raises(InputError, match="is a folder"):
        record(file.parent, Rig(), one_jump)


def test_a_full_disk_ends_the_recording_with_one_warning_and_the_game_goes_on(file):
    resource = pytest.importorskip("resource")
    rig, warnings, limits = Rig(), [], resource.getrlimit(resource.RLIMIT_FSIZE)
    recorder = Recorder(file, rig.loop, PhysicsSettings(), warnings.append)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, limits[1]))
    try:
        live = eventful(rig, 20_000)
        recorder.close()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    got = report(file)
    assert len(warnings) == 1 and "The recording stops here" in warnings[0]
    assert not got["complete"] and tuple(got["position"]) == live[got["steps"]]


def test_recording_over_a_recording_keeps_each_earlier_one(tmp_path):
    file, warnings, contents = tmp_path / "run.avrec", [], []
    for gravity in (-10, -20, -30):
        Recorder(file, Rig().loop, PhysicsSettings(gravity=gravity), warnings.append).close()
        contents.append(file.read_bytes())
    names = ["run-earlier-1.avrec", "run-earlier-2.avrec", "run.avrec"]
    assert [(tmp_path / name).read_bytes() for name in names] == contents
    assert [name in warning for name, warning in zip(names[:2], warnings, strict=True)] == [True, True]


def test_an_unexpected_error_in_the_recorder_is_reported(tmp_path, monkeypatch):
    monkeypatch.setattr("app._core.recording_end", lambda: 1 / 0)
    warnings = []
    Recorder(tmp_path / "run.avrec", Rig().loop, PhysicsSettings(), warnings.append).close()
    assert ["ZeroDivisionError" in warning for warning in warnings] == [True]
