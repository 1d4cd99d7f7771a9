"""kill -9 at random moments while every kind of file is being saved: `python -m tests.soak.kills [COUNT]`.

Each kill hits one of the savers below. It writes the time into what it saves, so its check can tell how much was lost.
"""

import itertools
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from app.engine import BlockType, EngineConfig, GameLoop, NativeCore, PhysicsSettings, Solid
from app.files.folders import home, list_files, user_folder
from app.files.recent import RecentFiles
from app.files.trash import list_trash, move_to_trash, restore
from app.games.base import Launch
from app.games.sandbox import Sandbox
from app.levels.level import Goal, Level
from app.levels.level_file import read_level
from app.studio.games import GAMES
from app.studio.last_session import LastSession
from app.studio.notices import NoticeBoard
from app.studio.session import Session
from app.tuning.editing.layout import WORKSPACES, load_layout
from app.tuning.editing.preferences import load_gamepad, load_options
from app.tuning.editing.presets import read_preset, write_preset
from app.tuning.editing.tuner import Tuner
from app.tuning.playtests.open_sitting import OpenSitting
from app.tuning.playtests.sitting_file import read_trial_recording
from app.tuning.playtests.trial_meter import Outcome, Played
from app.tuning.replay.recordings import Recorder, read_recording, replay
from app.tuning.results.collection import collect, sitting_files
from tests.games.blockout.conftest import Play
from tests.tuning.editing.saving import save
from tests.tuning.results.studies import PRESETS, STUDY, run

CYCLE = 1000


def now():
    return time.time() % CYCLE


def never(warning):
    raise AssertionError(warning)


def save_sandbox():
    """Each frame edits the world, saves a preset and changes the draft. The player's X is the time."""
    world = Sandbox(Launch(world="soak"))
    world.player.flying = True
    loop = GameLoop(world)
    Recorder(home() / "run.avrec", loop, world.tuner.defaults, never)
    for frame in itertools.count():
        world.chunks.fill((0, 100, 0), (40, 100, 40), (BlockType.BRICK, BlockType.ICE)[frame % 2])
        world.player.teleport((now(), 200, 0))
        world.tuner.set("gravity", -1 - frame % 50)
        save(world.tuner, "soak")
        world.tuner.set("walk_speed", frame % 50)
        world.tuner.poll(loop.frame().frame_ns)
        yield


def check_sandbox():
    assert read_preset("soak").keys() == PhysicsSettings.declared().keys()
    with closing(Tuner(PhysicsSettings(), "sandbox")) as tuner:
        assert not [text for text, is_error in tuner.notices if is_error]
        tuner.resolve("file")  # it asks, if the kill fell between a save and the draft that follows it
    assert replay(read_recording(home() / "run.avrec"))[1] is None
    (home() / "run.avrec").unlink()
    with closing(Sandbox(Launch(world="soak"))) as world:
        assert world.save.problem is None
        world.chunks._mirror.load_box((0, 100, 0), (40, 100, 40))
        assert {world.chunks.get_block(x, 100, z) for x in (0, 40) for z in (0, 40)} in (
            {BlockType.BRICK},
            {BlockType.ICE},
        )
        return world.player.body.position.x


def save_blockout():
    """It saves the level, changes its draft, and beats its best run, in turn. The level's yaw is the time."""
    play, floor = Play(), Solid("box", (-2, -1, -9), (2, 0, 2))
    level = Level((0, 0, 0), solids=(floor,), goals=(Goal("end", (0, 0, -2 - now() / CYCLE)),))
    for lap in itertools.count():
        play.game.edit(replace(level, yaw=now() / CYCLE))
        play.document.save_to(user_folder("levels") / "soak.toml")
        play.tuner.set("walk_speed", min(3 + lap / 10, 40))
        play.game.restart()
        play.game.input.push("w", True)
        while not play.game.run.finished:
            play.game.edit(replace(level, yaw=now() / CYCLE), gesture="drag")
            play.run(0.02)
        play.game.input.push("w", False)
        play.run(0.02)
        if play.game.best_keeper.best:
            yield


def check_blockout():
    saved = read_level(user_folder("levels") / "soak.toml")
    with closing(Play()) as play:
        while play.game.best_keeper.busy:
            play.run(0.02)
        assert not play.game.take_warnings()
        assert not [text for text, is_error in play.tuner.notices if is_error]
        play.document.resolve("file")
        assert play.game.best_keeper.best
        assert play.game.level.goals == saved.goals
        for path in list_files(user_folder("runs"), ".avrec"):
            assert replay(read_recording(path))[1] is None
        return play.game.level.yaw * CYCLE


def save_sittings():
    """One tester after another, each step saved as the tester's screens save it. A trial's note is the time."""
    seconds, _, recording = run(PRESETS["snappy"], random.Random(1))
    played = Played(
        Outcome(seconds, {"time_s": seconds, "finished": 1, "falls": 0}), 60.0, 20.0, 0, 0, False, recording
    )
    while True:
        sitting = OpenSitting(STUDY, home() / "sittings", "Ana")
        while sitting.awaits_ratings or sitting.played < sitting.total:
            if not sitting.awaits_ratings:
                sitting.begin_trial()
                sitting.save()
                sitting.end_trial(played)
                sitting.save()
            sitting.rate({one.name: 3 for one in STUDY.questions}, str(now()))
            sitting.save()
            yield
        sitting.prefer(None)
        sitting.save()


def check_sittings():
    found = collect(sitting_files(home() / "sittings"))
    assert (found.problems, found.copies) == ([], 0)
    assert sum(not one.sitting.finished for one in found.sittings) <= 1, "an unfinished sitting was not taken up"
    moments = [float(trial.note) for _, sitting in found.sittings for trial in sitting.trials if trial.note]
    for path, sitting in found.sittings:
        for trial in sitting.trials:
            assert read_trial_recording(path, trial.number).flaw is None
        if sitting.finished:
            path.unlink()
    return min(moments, key=lambda moment: (now() - moment) % CYCLE)


def save_preferences():
    """The pad, options, workspaces, session and recent files, and a preset that goes to the trash and back.

    The pad's look speed is the time.
    """
    pad, options, layout, last = load_gamepad(never), load_options(never), load_layout(never), LastSession(never)
    recent, session = RecentFiles(), Session(GAMES["gym"], Launch(), EngineConfig(render_distance=1), NoticeBoard())
    write_preset(preset := user_folder("presets") / "trashed.toml", PhysicsSettings())
    for frame in itertools.count():
        pad.settings.look_speed, pad.names["jump"] = 10 + now(), ("pad_x", "pad_y")[frame % 2]
        options.settings.quality, options.names["jump"] = frame % 3, "jk"[frame % 2]
        layout.settings.resize(workspace := WORKSPACES[frame % 4], left_width=300 + frame % 500)
        for file in pad, options, layout:
            file.save_if_changed()
        last.keep(session, (800 + frame % 500, 600), workspace)
        recent.add(restore(move_to_trash(preset, "preset")))
        recent.add(home() / ("options.toml", "gamepad.toml")[frame % 2])
        recent.poll(NativeCore.now_ns())
        if (home() / "recent.toml").exists():
            yield


def check_preferences():
    pad, last = load_gamepad(never), LastSession(never)
    assert (last.game()[0].name, last.size[1]) == ("gym", 600)
    assert load_options(never).names["jump"] in "jk"
    assert load_layout(never).settings.sizes("tuning").left_width >= 300
    for deleted in list_trash():
        restore(deleted)
    assert [path.stem for path in list_files(user_folder("presets"), ".toml") if "trashed" in path.stem] == ["trashed"]
    assert read_preset("trashed")
    assert len(RecentFiles().listed()) >= 2
    return pad.settings.look_speed - 10


SAVERS = {
    "sandbox": (save_sandbox, check_sandbox),
    "blockout": (save_blockout, check_blockout),
    "sittings": (save_sittings, check_sittings),
    "preferences": (save_preferences, check_preferences),
}


def save_without_pause(name):
    for number, _ in enumerate(SAVERS[name][0]()):
        if number == 0:
            print("saving", flush=True)


def main(count=200):
    chance, losses = random.Random(1), defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ACTIVERSE_HOME"] = folder
        for name in itertools.islice(itertools.cycle(SAVERS), count):
            code = f"from tests.soak.kills import save_without_pause; save_without_pause({name!r})"
            with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, text=True) as saver:
                try:
                    assert (said := saver.stdout.readline()) == "saving\n", f"{name}: {said}"
                    time.sleep(chance.uniform(0.6, 1.6))
                    assert saver.poll() is None
                    killed_at = now()
                finally:
                    saver.kill()
            lost = (killed_at - SAVERS[name][1]() + 1) % CYCLE - 1  # it may save once more before the signal lands
            losses[name].append(lost)
        strays = len(list(Path(folder).rglob("*.tmp")))
    print(f"{count} kills, every file readable, {strays} stray files. The most work lost, in seconds:")
    print(", ".join(f"{name} {max(lost):.2f}" for name, lost in losses.items()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
