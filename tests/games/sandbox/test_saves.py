import os
import random
import shutil
import sqlite3
import subprocess
import sys
import threading
import time
import zlib
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import pytest

from app.engine import BlockType, InputError, Vec3
from app.games.sandbox import world_file, worlds
from app.games.sandbox.save import Save
from tests.support import FIXTURES, until

FIXTURE = FIXTURES / "world-v1.world"


@pytest.fixture
def old(home):
    (home / "worlds").mkdir()
    return Path(shutil.copy(FIXTURE, home / "worlds" / "old.world"))


def edits(save):
    return dict(save.chunks.edits())


def change(path, statement, *values):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement, values)


def test_version_1_opens(old, open_sandbox):
    play = open_sandbox(world="OLD")
    game = play.game
    assert (game.save.terrain.seed, game.save.problem, game.camera.yaw, game.player.flying) == (11, None, 45, True)
    assert (play.body.position, game.player.spawn) == (Vec3(0.5, 80, 0.5), Vec3(1, 81, 2))
    assert (game.hotbar.slot, game.hotbar.block) == (2, BlockType.SNOW)
    assert [play.block(*at) for at in ((0, 79, 0), (-9e6, 1000, 5), (3, -16, 3), (4, -16, 3))] == [
        *(BlockType.BRICK, BlockType.ICE, None, BlockType.BEDROCK)
    ]


def test_everything_comes_back_exactly(play, open_sandbox):
    play.game.look(33.3, -12.1)
    play.game.hotbar.pick(BlockType.RED)
    play.hold("w", "space", seconds=0.3)
    play.say("/spawnpoint")
    play.say("/fill 5000 -16 0 5020 40 20 air")
    play.game.close()
    again = open_sandbox()
    assert again.game._player_state() == play.game._player_state()
    assert edits(again.game.save) == edits(play.game.save) != {}


def test_writing_starts_in_the_frame_of_an_edit_and_within_a_second_of_a_move(play, home):
    def on_disk(test):
        copy = shutil.copy(play.game.save.path, home / "copy")
        with suppress(InputError), closing(world_file.WorldFile(copy)) as file:
            return test(file.read())

    until(lambda: not play.game.save._saver.busy)
    play.say("/setblock 0 200 0 red")
    play.run(0.02)
    until(lambda: on_disk(lambda saved: (0, 12, 0) in dict(saved.chunks.edits())))
    play.say("/tp 7 100 7")
    play.run(1)
    until(lambda: on_disk(lambda saved: saved.player and saved.player.position[0] == 7))


def test_a_python_whose_sqlite_cannot_serialize_makes_worlds(home, monkeypatch, open_sandbox):
    older = type("Connection", (sqlite3.Connection,), {"serialize": None, "deserialize": None})
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=older))
    open_sandbox(world="new").game.close()
    assert [path.name for path in (home / "worlds").iterdir()] == ["new.world"]


def test_a_virus_scanner_that_holds_a_new_world_for_a_moment_is_waited_for(home, monkeypatch, open_sandbox):
    held, unlink = set(), Path.unlink

    def refusing_once(path, **options):
        if path.suffix == ".tmp" and path not in held:
            held.add(path)
            raise PermissionError
        unlink(path, **options)

    monkeypatch.setattr(Path, "unlink", refusing_once)
    assert not open_sandbox(world="new").game.save.problem and held


def test_only_changed_cells_are_stored(open_sandbox):
    play = open_sandbox()
    play.say("/setblock 17 -16 2 red")
    assert edits(play.game.save) == {(1, -1, 0): b"\xff" * 33 + bytes([BlockType.RED.cell]) + b"\xff" * 4062}


def test_a_seed_has_its_own_default_world_and_must_match_an_existing_one(old, open_sandbox):
    assert [open_sandbox(seed=seed).game.save.name for seed in (None, 0, -7)] == ["default", "seed 0", "seed -7"]
    with pytest.raises(InputError, match="has the seed 11, not 12"):
        Save("old", 12)
    assert open_sandbox(world="old", seed=11).game.save.problem is None


@pytest.mark.parametrize("name", ["../out", "/tmp/out", "", "nul", "a\0"])
def test_a_name_cannot_leave_the_folder(home, name):
    with pytest.raises(InputError):
        Save(name, None)
    assert not list(home.rglob("*"))


@pytest.mark.parametrize("name", ["100%s ##x", "é 世界", "a%20b#c", "it's"])
def test_odd_names_are_kept(open_sandbox, name):
    open_sandbox(world=name, seed=5).game.close()
    assert [(listing.path.stem, listing.terrain.seed) for listing in worlds.list_worlds()] == [(name, 5)]


def test_a_world_in_use_cannot_be_opened_renamed_or_deleted(play):
    path = play.game.save.path
    for attempt in (lambda: Save(None, None), lambda: worlds.rename(path, "other"), lambda: worlds.delete(path)):
        with pytest.raises(InputError, match="open in another Activerse window"):
            attempt()
    play.game.close()
    worlds.delete(path)
    assert not list(path.parent.iterdir())


def test_renaming_in_play_keeps_saving_and_never_replaces_a_world(old, play, open_sandbox):
    with pytest.raises(InputError, match="already a world"):
        play.game.rename("Old")
    play.game.rename("mine")
    play.game.rename("Mine")
    play.say("/setblock 0 200 0 red")
    play.game.close()
    assert sorted(path.name for path in old.parent.iterdir()) == ["Mine.world", "old.world"]
    assert old.read_bytes() == FIXTURE.read_bytes()
    assert edits(open_sandbox(world="mine").game.save) == edits(play.game.save)


def test_damage_gives_an_error_or_the_intact_part_and_is_never_overwritten(old):
    whole = FIXTURE.read_bytes()
    with closing(Save("old", None)) as save:
        truth, player = edits(save), save.player
    chance, outcomes = random.Random(1), set()
    used = [index for index, byte in enumerate(whole) if byte]
    for attempt in range(400):
        data = bytearray(whole)
        if attempt < 40:
            del data[attempt * len(whole) // 40 :]
        else:
            data[chance.choice(used)] = chance.randrange(256)
        old.write_bytes(data)
        try:
            save = Save("old", None)
        except InputError:
            outcomes.add("refused")
        else:
            outcomes.add("part" if save.problem else "whole")
            assert save.terrain.seed == 11 and save.player in (player, None) and edits(save).items() <= truth.items()
            if save.problem:
                save.chunks.set_block(0, 0, 0, BlockType.RED)
                save.keep(player)
            else:
                assert (edits(save), save.player) == (truth, player)
            save.close()
        assert old.read_bytes() == data
    assert outcomes == {"refused", "part", "whole"}


@pytest.mark.parametrize("changes", [bytes(10_000_000), b"\xf0" * 4096, b""], ids=["bomb", "unknown", "short"])
def test_a_row_with_a_good_checksum_is_still_checked_and_the_rest_can_be_saved_anew(old, open_sandbox, changes):
    packed = zlib.compress(changes)
    change(old, "INSERT INTO edits VALUES (7, 7, 7, ?, ?)", packed, world_file._checksum((7, 7, 7), packed))
    before = old.read_bytes()
    game = open_sandbox(world="old").game
    assert "intact part" in game.save.problem
    game.rename("mended")
    game.close()
    assert old.read_bytes() == before
    assert open_sandbox(world="mended").block(0, 79, 0) is BlockType.BRICK


def test_an_unreadable_default_world_does_not_keep_the_game_from_starting(home, open_sandbox):
    path = home / "worlds" / "default.world"
    path.parent.mkdir()
    path.write_text("not a world" * 100)
    game = open_sandbox().game
    game.close()
    assert "damaged" in game.save.problem and path.read_text() == "not a world" * 100


def test_a_home_that_cannot_be_written_plays_on_and_catches_up(home, open_sandbox):
    (home / "worlds").touch()  # unlike a folder's mode, this stops root too
    play = open_sandbox()
    play.say("/setblock 0 200 0 red")
    play.run(0.02)
    assert "ACTIVERSE_HOME" in until(lambda: play.game.save.problem)
    (home / "worlds").unlink()
    until(lambda: not play.game.save.problem)
    play.game.close()
    assert open_sandbox().block(0, 200, 0) is BlockType.RED


@pytest.mark.parametrize("freed", [True, False])
def test_a_full_disk_is_reported_and_leaves_a_whole_file(old, open_sandbox, capsys, freed):
    play = open_sandbox(world="old")
    database = play.game.save._saver._file._database
    database.execute("PRAGMA max_page_count = 1")
    play.say("/fill 0 200 0 300 200 300 red")
    play.run(0.02)
    assert "the disk is full" in until(lambda: play.game.save.problem)
    if freed:
        database.execute("PRAGMA max_page_count = 100000")
    play.game.close()
    again = open_sandbox(world="old")
    assert (again.game.save.problem, again.block(0, 79, 0)) == (None, BlockType.BRICK)
    assert (again.block(300, 200, 300) is BlockType.RED) == freed != ("could not be saved" in capsys.readouterr().err)


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted there")
@pytest.mark.parametrize("name", ["old", "other"])
def test_a_world_deleted_in_play_is_reported_and_can_be_saved_again(old, open_sandbox, name):
    play = open_sandbox(world="old")
    shutil.rmtree(play.game.save.path.parent)
    play.say("/setblock 0 200 0 red")
    play.run(0.02)
    assert "deleted or moved" in until(lambda: play.game.save.problem)
    play.game.rename(name)
    play.game.close()
    again = open_sandbox(world=name)
    assert (again.block(0, 79, 0), again.block(0, 200, 0)) == (BlockType.BRICK, BlockType.RED)


def test_edits_that_outpace_the_disk_do_not_pile_up(old, monkeypatch):
    writes, disk, write = [], threading.Event(), world_file.WorldFile.write
    monkeypatch.setattr(world_file.WorldFile, "write", lambda *given: writes.append(disk.wait(60) and write(*given)))
    save = Save("old", None)
    for x in range(500):
        save.chunks.set_block(x, 200, 0, BlockType.RED)
        save.keep(save.player)
    disk.set()
    save.close()
    with closing(Save("old", None)) as again:
        assert edits(again) == edits(save) and len(writes) <= 3


BUILD_WITHOUT_PAUSE = """
from app.engine import BlockType
from app.games.sandbox.save import Save
save = Save("old", None)
for count in range(100_000):
    save.chunks.fill((0, 200, 0), (100, 200, 100), list(BlockType)[count % 20])
    save.keep(save.player)
"""


def test_a_kill_in_mid_save_leaves_a_whole_world(old):
    chance = random.Random(2)
    for _ in range(int(os.environ.get("ACTIVERSE_KILLS", 4))):
        written = old.stat().st_mtime_ns
        builder = subprocess.Popen([sys.executable, "-c", BUILD_WITHOUT_PAUSE])
        try:
            until(lambda: old.stat().st_mtime_ns != written)  # noqa: B023
            time.sleep(chance.uniform(0, 0.05))
        finally:
            builder.kill()
            builder.wait()
        with closing(Save("old", None)) as save:
            layer = [changes[2048] for (_, y, _), changes in edits(save).items() if y == 12]
            assert save.problem is None and len(layer) in (0, 49) and len(set(layer)) <= 1


@pytest.mark.parametrize(("text", "seed"), [(" -42 ", -42), ("0", 0), ("hills", zlib.crc32(b"hills"))])
def test_a_seed_is_a_number_or_a_word(text, seed):
    assert worlds.read_seed(text) == seed
    with pytest.raises(InputError, match="too large"):
        worlds.read_seed("9" * 19)


@pytest.mark.parametrize("failing", ["WorldFile.write", "pack"])
def test_an_unexpected_error_in_the_saver_is_shown_and_costs_no_edit(play, monkeypatch, open_sandbox, failing):
    save = play.game.save
    with monkeypatch.context() as patch:
        patch.setattr(f"app.games.sandbox.saver.{failing}", lambda *_: 1 / 0)
        play.say("/fill 900 0 0 900 0 0 brick")
        until(lambda: save.keep(play.game._player_state()) or save.problem)
        assert "ZeroDivisionError" in save.problem
    if failing == "pack":
        save.rename("copy")  # as the message advises
    until(lambda: not save.problem)
    play.game.close()
    assert edits(open_sandbox(world=save.name).game.save) == edits(save)
