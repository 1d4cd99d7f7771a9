"""Whatever is done to a file, it opens and can be used, or gets a message of one line.

Set FUZZ_FACTOR to try that many times more. The core's readers, of models and recordings, are fuzzed in its own tests.
"""

import os
import random
import re
import shutil
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace

import pytest

from app.engine import InputError, PhysicsSettings
from app.files.outline import outline
from app.files.writer import save_document
from app.games.sandbox import world_file
from app.levels.level_file import level_entries, read_level
from app.tuning.editing.parse_input import parse_value
from tests.formats.stored import FORMATS, fixtures_of
from tests.support import FIXTURES, run_command

FACTOR = int(os.environ.get("FUZZ_FACTOR", "1"))
NUMBERS = ["0", "-0.0", "1", "-1", "2", "0.5", "7", "1000", "1e-9", "5e-324", "1e6", "-1e8", "1e15", "1e308", "9" * 400]
TEXTS = ['""', '" "', '"é😀"', '"%s{0}<b>"', r'"a\nb"', r'"\u0000"', '".."', '"/"', '"C:"', '"*"', f'"{"x" * 5000}"']
OTHERS = [
    "nan",
    "-inf",
    "true",
    "false",
    "null",
    "[]",
    "[[]]",
    "{}",
    "[{}]",
    '["a"]',
    "[1, 2, 3]",
    "0001-01-01T00:00:00",
]
VALUE = re.compile(r'"[^"\n]*"|(?<![\w"])-?\d[\d.e-]*|\b(?:true|false)\b|(?<== )\[.*\]')


def mutated(text, chance):
    """Mostly still TOML or JSON, so that the change gets past the syntax to the reader."""
    for _ in range(chance.choice([1, 1, 2, 3])):
        lines, values = text.split("\n"), list(VALUE.finditer(text))
        if values and chance.random() < 0.7:
            old = chance.choice(values)
            own_kind = TEXTS if old[0][0] == '"' else NUMBERS
            new = chance.choice(chance.choice([own_kind, own_kind, OTHERS, [value[0] for value in values]]))
            text = text[: old.start()] + new + text[old.end() :]
            continue
        at, other = chance.randrange(len(lines)), chance.choice(lines)
        cut = chance.randint(0, len(lines[at]))
        stray = lines[at][:cut] + chance.choice("[]{}=,.\"'#\\\r\t é") + lines[at][cut:]
        lines[at : at + 1] = chance.choice([[], [], [other], [lines[at], other], [lines[at].upper()], [stray]])
        text = "\n".join(lines[: chance.choice([None] * 9 + [at])])
    return text


def survives(attempt, rounds):
    """Also checks that the changes are neither all harmless nor all refused."""
    refused = 0
    for seed in range(rounds * FACTOR):
        try:
            attempt(random.Random(seed))
        except InputError as error:
            refused += 1
            assert len(str(error)) < 2000 and str(error).isprintable(), f"seed {seed}"
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    assert 0 < refused < rounds * FACTOR


@pytest.fixture
def folder(tmp_path):
    """With the files that the fixtures name."""
    return shutil.copytree(FIXTURES, tmp_path / "fixtures")


def changed_copy(kind, folder, chance):
    fixture = chance.choice(fixtures_of(kind))
    (path := folder / f"changed{fixture.suffix}").write_bytes(mutated(fixture.read_text("utf-8"), chance).encode())
    return path


@pytest.mark.parametrize("kind", [kind for kind in FORMATS if fixtures_of(kind)[0].suffix in (".toml", ".json")])
def test_text_files(kind, folder):
    survives(lambda chance: FORMATS[kind].open(changed_copy(kind, folder, chance)), 50)


def test_a_scenario_that_opens_runs(folder):
    def attempt(chance):
        path = changed_copy("scenario", folder, chance)
        scenario = FORMATS["scenario"].open(path)
        if scenario.duration_ms < 1000 * min(10, *scenario.frame_ms):
            assert run_command("simulate", path, "--json").exit_code in (0, 1)

    survives(attempt, 40)


def test_a_level_that_opens_takes_edits_and_reads_back(folder):
    def attempt(chance):
        path = changed_copy("level", folder, chance)
        text = path.read_bytes().decode()
        assert all(0 <= place.start <= len(text) and place.end <= len(text) for place in outline(text))
        old = read_level(path)
        solids = [replace(one, yaw=33) if chance.random() < 0.3 else one for one in old.solids * 2]
        solids = tuple(chance.sample(solids, chance.randint(0, len(solids))))
        new = replace(old, start=(1.0, 2.0, 3.0), yaw=0, solids=solids, goals=old.goals * chance.randrange(3))
        try:
            save_document(path, level_entries(new, folder), as_read=level_entries(old, folder))
            assert read_level(path) == new
        except InputError as error:
            raise AssertionError(text) from error

    survives(attempt, 100)


def test_a_sitting_with_right_checksums_is_reported(tmp_path):
    def attempt(chance):
        with zipfile.ZipFile(chance.choice(fixtures_of("sitting"))) as old, zipfile.ZipFile(path, "w") as new:
            victim = chance.choice(["sitting.toml", "sitting.toml", "study.toml"])
            for name in old.namelist():
                new.writestr(name, mutated(old.read(name).decode(), chance) if name == victim else old.read(name))
        FORMATS["sitting"].open(path)

    path = tmp_path / "changed.avsit"
    survives(attempt, 15)


def test_a_world_with_right_checksums(tmp_path):
    def attempt(chance):
        path = shutil.copyfile(chance.choice(fixtures_of("world")), tmp_path / "changed.world")
        with closing(sqlite3.connect(path, isolation_level=None)) as database:
            database.execute("PRAGMA synchronous = OFF")
            name, value = chance.choice(database.execute("SELECT name, value FROM facts").fetchall())
            world_file._put_fact(database, name, mutated(value, chance))
            if chance.random() < 0.3:
                at = [chance.choice([0, -1, 2**27, -(2**31), 2**40, 0.5, "a", None]) for _ in range(3)]
                packed = world_file.pack(chance.randbytes(chance.choice([0, 1, 4])) * 1024)
                row = *at, packed, world_file._checksum(at, packed)
                database.execute("INSERT OR REPLACE INTO edits VALUES (?, ?, ?, ?, ?)", row)
        FORMATS["world"].open(path)

    survives(attempt, 100)


def test_a_typed_value_is_allowed_if_it_is_taken():
    def attempt(chance):
        setting = chance.choice(list(PhysicsSettings.declared().values()))
        pieces = [*NUMBERS, *"/,.e-−+ %²٣", "on", "nan", "inf", setting.unit]
        value = parse_value(setting, "".join(chance.choices(pieces, k=chance.randint(0, 4))))
        assert setting.check(value) == value

    survives(attempt, 1000)
