import subprocess
import sys
from collections import deque
from contextlib import closing

import miniaudio
import numpy as np
import pytest

from app.engine import BlockType, Camera
from app.engine.paths import ASSETS
from app.engine.world import Sound
from app.games.footsteps import step_sound
from app.platform.mixer import RATE, Mixer
from app.platform.sound import NO_DEVICE, Speaker
from assets.sounds.bake import all_sounds
from tests.support import until


@pytest.fixture
def mixer():
    return Mixer(ASSETS / "sounds")


def peaks(mixer, at, yaw=0, volume=1):
    mixer.play(Sound("place", 1, at), Camera(yaw=yaw), volume)
    return np.abs(mixer.mix(RATE)).max(axis=0)


def test_the_files_are_what_the_code_makes(mixer):
    sounds = all_sounds()
    assert sounds.keys() == mixer.clips.keys() >= {step_sound(block) for block in BlockType}
    for name, samples in sounds.items():
        np.testing.assert_allclose(mixer.clips[name][0], samples, atol=1e-3, err_msg=name)


def test_sounds_are_panned_and_fade_with_distance_and_volume(mixer):
    left, right = peaks(mixer, (4, 0, 0))
    assert right > 2 * left
    left, right = peaks(mixer, (4, 0, 0), yaw=180)
    assert left > 2 * right
    near = peaks(mixer, None)
    assert peaks(mixer, (0, 0, -50)) == pytest.approx(near / 10, rel=0.15)
    assert peaks(mixer, None, volume=0.25) == pytest.approx(near / 4, rel=0.15)


def test_a_flood_of_sounds_stays_in_range_and_ends(mixer):
    for volume in [1] * 1000 + [float("nan"), float("inf")]:
        mixer.play(Sound("splash", volume, None), Camera(), 1)
    blocks = [mixer.mix(720) for _ in range(100)]
    heard = np.concatenate([block for block in blocks if block is not None])
    assert 0.9 < np.abs(heard).max() <= 1 and blocks[-1] is None


def play_until(speaker, name, done):
    until(lambda: done() or speaker.play(deque([Sound(name, 1, None)]), Camera(), 1))


def test_a_device_pulls_the_samples_and_an_unknown_name_is_reported_once():
    notices = []
    speaker = Speaker(notices.append, ["NULL"])
    play_until(speaker, "jump", lambda: speaker._mixer and speaker._mixer._voices)
    speaker.play(deque([Sound("nope", 1, None)] * 2), Camera(), 1)
    speaker.close()
    assert len(notices) == 1 and 'no sound "nope"' in notices[0]


@pytest.fixture
def playing():
    notices = []
    with closing(Speaker(notices.append, ["NULL"])) as speaker:
        play_until(speaker, "jump", lambda: speaker._mixer and speaker._mixer._voices)
        assert speaker.output().startswith("Null")
        yield speaker
    assert not notices


def stop_as_the_system_does(speaker):
    assert miniaudio.lib.ma_device_stop(speaker._device._device) == 0
    speaker._mixer._voices.clear()


def test_sound_goes_on_after_a_change_of_output_stops_and_starts_the_stream(playing, monkeypatch):
    monkeypatch.setattr("app.platform.sound._REOPEN_AFTER_NS", float("inf"))
    for _ in range(2):
        stop_as_the_system_does(playing)
        assert miniaudio.lib.ma_device_start(playing._device._device) == 0
        play_until(playing, "jump", lambda: playing._mixer._voices)


def test_a_stream_that_stays_stopped_is_opened_again_once_there_is_a_device(playing, monkeypatch):
    monkeypatch.setattr("app.platform.sound._REOPEN_AFTER_NS", 0)
    playing._backends = ["CUSTOM"]
    stop_as_the_system_does(playing)
    play_until(playing, "jump", lambda: playing._device is None and not playing._opening.is_alive())
    playing._backends = ["NULL"]
    play_until(playing, "jump", lambda: playing._mixer._voices)


def test_no_device_is_one_notice():
    notices = []
    speaker = Speaker(notices.append, ["CUSTOM"])
    play_until(speaker, "jump", lambda: notices)
    speaker.play(sounds := deque([Sound("jump", 1, None)]), Camera(), 1)
    speaker.close()
    assert notices == [NO_DEVICE] and not sounds


@pytest.mark.parametrize("failing", ["__init__", "mix"])
def test_an_unexpected_error_on_a_sound_thread_is_one_notice(monkeypatch, failing):
    monkeypatch.setattr(Mixer, failing, lambda *_: 1 / 0)
    notices = []
    speaker = Speaker(notices.append, ["NULL"])
    play_until(speaker, "jump", lambda: notices)
    speaker.play(deque([Sound("jump", 1, None)]), Camera(), 1)
    speaker.close()
    assert ["ZeroDivisionError" in notice for notice in notices] == [True]


QUIET_START = """
import collections, sys
from app.engine import Camera
from app.engine.world import Sound
from app.platform.sound import Speaker
speaker = Speaker(print)
speaker.play(collections.deque(), Camera(), 1)
speaker.play(collections.deque([Sound("jump", 1, None)]), Camera(), 0)
speaker.close()
assert "miniaudio" not in sys.modules
speaker.play(collections.deque([Sound("jump", 1, None)]), Camera(), 1)
speaker.close()
"""


def test_nothing_loads_before_the_first_sound_and_probing_prints_nothing():
    result = subprocess.run([sys.executable, "-c", QUIET_START], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
