import sys
import time
from pathlib import Path

import pytest

from app.engine.errors import InputError, MachineError
from app.files import system_dialog
from app.files.choosing import FileRequest, completed, list_folder, typed_path
from app.files.system_dialog import Launch, SystemDialog, launch_for


def meant(mode, text, folder):
    return completed(typed_path(text, folder), FileRequest(mode, "", folder, [".toml"]))


def test_a_typed_name_gets_its_suffix_and_finds_its_file(tmp_path):
    (tmp_path / "Fast.toml").touch()
    assert meant("save", "feel", tmp_path) == meant("save", " feel.toml ", tmp_path) == tmp_path / "feel.toml"
    assert meant("save", f'"{tmp_path / "v1.2"}"', Path.home()) == tmp_path / "v1.2.toml"
    assert meant("save", "fAST", tmp_path).name == meant("open", "Fast", tmp_path).name == "Fast.toml"
    assert typed_path("..", tmp_path) == tmp_path.parent
    assert typed_path("~/a", tmp_path) == Path.home() / "a"


@pytest.mark.parametrize(
    ("mode", "text"),
    [
        ("save", "../feel"),
        ("save", "con"),
        ("save", "x" * 300),
        ("save", "a\0"),
        ("open", "absent"),
        ("folder", "a.toml"),
    ],
)
def test_what_cannot_be_meant_is_refused(tmp_path, mode, text):
    (tmp_path / "a.toml").touch()
    with pytest.raises(InputError):
        meant(mode, text, tmp_path)


def test_a_listing_has_visible_folders_and_the_wanted_files(tmp_path):
    for name in ("b.TOML", "A.toml", ".hidden.toml", "c.txt"):
        (tmp_path / name).touch()
    (tmp_path / "sub").mkdir()
    listing = list_folder(tmp_path, [".toml"])
    assert [path.name for path in (*listing.folders, *listing.files)] == ["sub", "A.toml", "b.TOML"]
    assert list_folder(tmp_path / "not yet", [".toml"])[1:] == ([], [], "")
    assert "cannot be read" in list_folder(tmp_path / "c.txt", []).problem


@pytest.mark.parametrize("mode", ["open", "save", "folder"])
@pytest.mark.parametrize(
    ("platform", "program"),
    [("linux", "zenity"), ("linux", "kdialog"), ("darwin", "osascript"), ("win32", "powershell")],
)
def test_a_users_text_is_never_part_of_a_script(monkeypatch, tmp_path, mode, platform, program):
    name = 'it\'s "$odd" & `long`'
    request = FileRequest(mode, "Choose", tmp_path, [".toml"], name)
    monkeypatch.setattr(system_dialog.shutil, "which", lambda wanted: None)
    assert launch_for(request, platform) is None
    monkeypatch.setattr(system_dialog.shutil, "which", lambda wanted: wanted if wanted == program else None)
    arguments, environment = launch_for(request, platform)
    (holder,) = [text for text in (*arguments, *environment.values()) if name in text]
    assert holder.removeprefix("--filename=") in (name, str(tmp_path / name))


def answer_of(source):
    dialog = SystemDialog(Launch([sys.executable, "-c", source], {}))
    try:
        while not dialog.finished:
            time.sleep(0.005)
        return dialog.answer()
    finally:
        dialog.close()


def test_a_dialog_answers_is_cancelled_or_fails(tmp_path):
    chosen = tmp_path / "né ##1.toml"
    noisy = f"import os; os.write(2, b'x' * 200_000); os.write(1, os.fsencode({str(chosen)!a}) + b'\\n')"
    assert answer_of(noisy) == chosen
    assert answer_of("raise SystemExit(1)") is None
    for broken in ("raise SystemExit('cannot open display')", "raise SystemExit(5)", "print('usage')"):
        with pytest.raises(MachineError, match="did not work"):
            answer_of(broken)
    with pytest.raises(MachineError, match="did not start"):
        SystemDialog(Launch([str(tmp_path / "absent")], {}))


@pytest.mark.parametrize("mode", ["open", "save"])
def test_the_root_of_a_drive_is_refused_as_a_file(mode, tmp_path):
    with pytest.raises(InputError):
        meant(mode, tmp_path.anchor, tmp_path)
