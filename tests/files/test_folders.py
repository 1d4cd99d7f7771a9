"""Names, the user's folders, and writes that fail."""

import errno
import os
import subprocess
import sys

import pytest

from app.engine.errors import InputError, MachineError
from app.files.atomic import replacing, write_atomic
from app.files.folders import user_file, user_folder
from app.games.sandbox import world_file
from app.games.sandbox.terrain import Terrain
from app.tuning.editing.presets import find_preset
from tests.support import ROOT

BAD_NAMES = ["", " ", ".", "..", "../up", "..\\up", "/etc/x", "C:x", "a\0b", "a\nb", ".hidden", "dot.", "x" * 61]
DEVICES = ["con", "NUL", "com1", "Lpt9.old", "aux .x"]


@pytest.mark.parametrize("name", BAD_NAMES + DEVICES)
def test_names_that_could_leave_the_folder_are_refused(name):
    with pytest.raises(InputError):
        user_file("presets", name, ".toml")


@pytest.mark.parametrize("name", ["my feel", "été 2", "100%s ##1", "=1+1", "v1.2", "跳", "console"])
def test_other_names_are_kept_as_typed(name):
    path = user_file("presets", name, ".toml")
    assert (path.parent, path.stem) == (user_folder("presets"), name)


def test_a_name_finds_its_file_in_any_case():
    write_atomic(user_file("presets", "Fast", ".toml"), b"")
    assert user_file("presets", "fAST", ".toml").name == "Fast.toml"


def test_an_interrupted_write_leaves_the_old_file_and_no_litter(tmp_path):
    path = tmp_path / "out" / "feel.toml"
    write_atomic(path, b"old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as stream:
        stream.write(b"half")
        raise KeyboardInterrupt
    assert [(file, file.read_bytes()) for file in path.parent.iterdir()] == [(path, b"old")]


@pytest.mark.parametrize(
    "write", [lambda path: write_atomic(path, b""), lambda path: world_file.create(path, Terrain("flat"))]
)
def test_a_later_write_removes_what_a_kill_left_and_nothing_else(tmp_path, write):
    folder = tmp_path / "out"
    killed = "import os, sys, app.files.atomic as a\nwith a.replacing(a.Path(sys.argv[1])): os._exit(1)"
    for _ in range(2):
        subprocess.run([sys.executable, "-c", killed, folder / "feel.toml"], cwd=ROOT, check=False)
    abandoned, recent = folder.iterdir()
    foreign = folder / ".editor.tmp"
    foreign.touch()
    for path in (abandoned, foreign):
        os.utime(path, (0, 0))
    write(folder / "new")
    assert set(folder.iterdir()) == {recent, foreign, folder / "new"}


@pytest.mark.parametrize(("code", "advice"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")])
def test_a_failing_disk_gives_one_message_and_keeps_the_old_file(monkeypatch, code, advice):
    def fail(_descriptor):
        raise OSError(code, os.strerror(code))

    path = user_file("presets", "feel", ".toml")
    write_atomic(path, b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(MachineError, match=f"{advice}.*ACTIVERSE_HOME"):
        write_atomic(path, b"new")
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"old"]


def test_a_file_that_is_locked_for_a_moment_is_still_saved(tmp_path, monkeypatch):
    def locked_once(*_paths):
        monkeypatch.setattr(os, "replace", replace)
        raise PermissionError(errno.EACCES, "in use")

    replace = os.replace
    monkeypatch.setattr(os, "replace", locked_once)
    write_atomic(tmp_path / "feel.toml", b"new")
    assert (tmp_path / "feel.toml").read_bytes() == b"new"


def test_read_only_and_bundled_files_are_not_replaced(tmp_path):
    path = tmp_path / "locked.toml"
    path.write_bytes(b"old")
    path.chmod(0o444)
    with pytest.raises(MachineError, match="read-only"):
        write_atomic(path, b"new")
    moon = find_preset("moon")
    with pytest.raises(InputError, match="never overwritten"):
        write_atomic(moon, moon.read_bytes())


@pytest.mark.skipif(sys.platform == "win32", reason="links need privileges, and there are no modes")
def test_a_link_and_a_mode_survive_saving(tmp_path):
    real, link = tmp_path / "real.toml", tmp_path / "link.toml"
    real.write_bytes(b"old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_atomic(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o640)
