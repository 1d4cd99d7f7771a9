"""Each version of each stored format has a fixture, and the source is searched for formats that the list lacks."""

import re
import shutil
import sys
from pathlib import Path

import pytest

from app.engine import InputError
from tests.formats.stored import FORMATS, fixtures_of
from tests.support import FIXTURES, ROOT

SOURCES = {path: path.read_text("utf-8") for name in ("app", "panels") for path in (ROOT / name).rglob("*.py")}
PARSES = re.compile(
    r"(?<!def )\b(read_document|parse_document|Remembered|json\.loads?|tomllib\.loads?|"
    r"ZipFile|sqlite3\.connect|struct\.unpack)\("
    r"|^\w*FORMAT = \d+$",
    re.MULTILINE,
)
NO_FORMAT_OF_THEIR_OWN = (
    "app/cli/",  # it looks into a file only to choose the reader
    "app/export/sheet/",  # its template
    "app/files/watch.py",
    "app/files/writer.py",
)


@pytest.mark.parametrize("kind", FORMATS)
def test_each_version_has_a_fixture_that_opens(kind):
    for version in range(1, FORMATS[kind].newest + 1):
        assert fixtures_of(kind, version), f"add tests/fixtures/{kind}-v{version}"
        assert all(FORMATS[kind].open(path) for path in fixtures_of(kind, version))


def test_each_fixture_is_of_a_listed_format():
    kinds = {re.split(r"-v?\d", path.name)[0] for path in FIXTURES.iterdir() if path.name[0] != "."}
    assert kinds == set(FORMATS)


def test_each_file_in_the_users_folder_is_of_a_listed_format():
    names = {name for text in SOURCES.values() for name in re.findall(r'home\(\) / "([\w-]+)\.\w+"', text)}
    assert {"config" if name == "engine" else name for name in names} <= set(FORMATS)


def test_each_module_that_parses_a_file_runs_when_the_fixtures_are_opened():
    """If this fails, add the new format to stored.py, and a file of it to tests/fixtures/."""
    ran = set()
    sys.settrace(lambda frame, *_: ran.add(frame.f_code.co_filename))
    try:
        for kind, stored in FORMATS.items():
            stored.open(fixtures_of(kind)[-1])
    finally:
        sys.settrace(None)
    parsers = {path for path, text in SOURCES.items() if PARSES.search(text)} - {Path(name).resolve() for name in ran}
    names = [path.relative_to(ROOT).as_posix() for path in parsers]
    assert [name for name in names if not name.startswith(NO_FORMAT_OF_THEIR_OWN)] == []


def shouted(text):
    return re.sub(r"(?m)^(\w+ =|\[+(solids|blocks|goals|question|rules|physics)\])", lambda key: key[0].upper(), text)


SAVED = {
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "ansi": lambda text: f"{text}# café\n".encode("cp1252"),
    "old mac": lambda text: text.replace("\n", "\r").rstrip().encode(),
    "capitals": lambda text: shouted(text).encode(),
    "indented": lambda text: text.replace("\n", " \n\t").encode(),
}


@pytest.mark.parametrize("kind", ["config", "level", "plan", "preset", "round", "scenario", "weapons"])
def test_a_file_that_people_edit_reads_alike_however_it_is_saved(kind, tmp_path):
    folder = shutil.copytree(FIXTURES, tmp_path / "mes niveaux à Zoë")
    for path in (folder / fixture.name for fixture in fixtures_of(kind)):
        text, expected = path.read_text("utf-8"), FORMATS[kind].open(path)
        for way, saved in SAVED.items():
            path.write_bytes(saved(text))
            assert FORMATS[kind].open(path) == expected, way


@pytest.mark.parametrize("typed", [r"art\new.toml", r"art\castle.toml", r"C:\Users\zoe\a.toml", r"..\units\a.toml"])
@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("level", 'start = [0, 0, 0]\nblocks = [{ file = "%s" }]'),
        ("plan", 'game = "optishoot"\npresets = ["moon", "%s"]'),
        ("scenario", 'duration_ms = 1\nlevel = "%s"'),
    ],
)
def test_a_windows_path_in_double_quotes_is_explained(kind, text, typed, tmp_path):
    (path := tmp_path / "typed.toml").write_text(text % typed)
    with pytest.raises(InputError, match=r"line 2: .* has a backslash .* write / instead"):
        FORMATS[kind].open(path)
