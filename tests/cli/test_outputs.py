"""No output destroys an input or another output, and no trouble with printing changes what a command does."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import app
from app.engine import World
from app.engine.paths import CONFIGS
from tests.support import FIXTURES, run_command

SWEEP = "sweep s.toml --vary gravity=-30:-20:2"
COMMANDS = {  # the inputs and the outputs of each
    "play gym --preset p.toml --config c.toml": (["p.toml", "c.toml"], ["--record", "--trace", "--screenshot"]),
    "replay r.avrec --watch --preset p.toml --config c.toml": (
        ["r.avrec", "p.toml", "c.toml"],
        ["--trace", "--screenshot"],
    ),
    f"{SWEEP} --preset p.toml": (["s.toml", "p.toml"], ["--csv", "--png"]),
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch, home):
    """A folder of inputs. Gives a function that reads it all, with the user's folder."""
    monkeypatch.chdir(tmp_path)
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):  # so that a launch which is wrongly let through opens nothing
        monkeypatch.delenv(name, raising=False)
    shutil.copy(CONFIGS / "scenarios" / "gap-jump.toml", "s.toml")
    shutil.copy(FIXTURES / "recording-v1.avrec", "r.avrec")
    (home / "presets").mkdir()
    for preset in (Path("p.toml"), home / "presets" / "mine.toml"):
        preset.write_text("[physics]\ngravity = -28\n")
    Path("c.toml").write_text("max_fps = 30\n")
    return lambda: {path: path.is_file() and path.read_bytes() for top in (tmp_path, home) for path in top.rglob("*")}


def assert_refused(files, words, *arguments):
    before = files()
    result = run_command(*arguments)
    assert (result.exit_code, result.stdout, files()) == (2, "", before)
    assert words in result.stderr


@pytest.mark.parametrize("command", COMMANDS)
def test_no_output_overwrites_an_input_or_another_output(files, home, command):
    inputs, options = COMMANDS[command]
    aliases = [*inputs, *(f"absent/../{name}" for name in inputs)]
    for name in inputs:
        os.link(name, f"hard-{name}")
        aliases.append(f"hard-{name}")
        if sys.platform != "win32":
            Path(f"soft-{name}").symlink_to(name)
            aliases.append(f"soft-{name}")
    stored = [home / "presets" / "mine.toml", home / "engine.toml", home / "worlds" / "default.world"]
    for option in options:
        for path in (*aliases, *stored):
            assert_refused(files, "would overwrite", *command.split(), option, path)
        for other in set(options) - {option}:
            for second in (Path("out").absolute(), "out/inside"):
                assert_refused(files, "the output of", *command.split(), option, "out", other, second)
        if option != "--record":
            assert_refused(files, "recording", *command.split(), option, "r.avrec")


def test_no_output_overwrites_a_file_that_an_input_names(files):
    Path("m.obj").write_text("v 0 0 0\nv 9 0 0\nv 0 0 9\nf 1 2 3\n")
    mesh, goal = '[[solids]]\nshape = "mesh"\nfile = "m.obj"\n', '[[goals]]\nname = "g"\nat = [1, 0, 1]\n'
    Path("l.toml").write_text(f"start = [1, 0, 1]\n{mesh}{goal}")
    Path("s.toml").write_text('level = "l.toml"\nduration_ms = 10\n[expect]\njumps = 0\n')
    for swept, output in (("s.toml", "l.toml"), ("s.toml", "m.obj"), ("l.toml", "m.obj")):
        assert_refused(files, "would overwrite", "sweep", swept, "--vary", "gravity=-30:-20:2", "--csv", output)
    for option in ("--record", "--trace", "--screenshot"):
        assert_refused(files, "would overwrite", "play", "blockout", "--level", "l.toml", option, "m.obj")


@pytest.mark.parametrize("keyword", ["record", "trace", "screenshot"])
def test_app_run_guards_its_files_too(files, capsys, monkeypatch, keyword):
    Path("game.py").write_text("import app\n")
    monkeypatch.setattr(sys.modules["__main__"], "__file__", "game.py", raising=False)
    before = files()
    for path in ("p.toml", "c.toml", "game.py"):
        with pytest.raises(SystemExit, match="2"):
            app.run(World, preset="p.toml", config="c.toml", **{keyword: path})
        assert "would overwrite" in capsys.readouterr().err
    assert files() == before


@pytest.mark.parametrize("command", [f"{SWEEP} --csv", f"{SWEEP} --png", "play gym --screenshot"])
@pytest.mark.parametrize(
    "path", ["c.toml/out", "x" * 300, *(["why?.csv", "a|b/out"] if sys.platform == "win32" else [])]
)
def test_a_path_that_cannot_be_written_is_refused_before_the_work(files, command, path):
    assert_refused(files, "Cannot write", *command.split(), path)


def run_into(output, command, errors=subprocess.PIPE):
    return subprocess.run([sys.executable, "-m", "app", *command.split()], stdout=output, stderr=errors, text=True)


def test_a_reader_that_left_changes_neither_the_status_nor_the_files():
    reader, writer = os.pipe()
    os.close(reader)
    Path("heavy.toml").write_text("[physics]\ngravity = -90\n")
    with os.fdopen(writer, "w") as pipe:
        result = run_into(pipe, "simulate s.toml")
        assert (result.returncode, result.stderr) == (0, "")
        assert run_into(pipe, "simulate s.toml --json --preset heavy.toml", pipe).returncode == 1
        assert run_into(pipe, f"{SWEEP} --csv x.csv", pipe).returncode == 0
    assert len(Path("x.csv").read_text().splitlines()) == 3


@pytest.mark.skipif(sys.platform != "linux", reason="only there is a disk always full")
@pytest.mark.parametrize("command", ["measure", "--help", "replay r.avrec --json"])
def test_a_full_disk_for_the_output_is_one_message(command):
    with Path("/dev/full").open("w") as full:
        result = run_into(full, command)
    assert result.returncode == 2
    assert result.stderr.startswith("Error: Cannot write the output") and result.stderr.count("\n") == 1
