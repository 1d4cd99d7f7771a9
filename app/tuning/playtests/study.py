"""What every tester of a playtest plays and is asked. Each sitting's file carries it whole."""

import hashlib
import json
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from app.engine import PhysicsSettings
from app.files.reader import Table
from app.files.spelling import fold
from app.files.writer import Entry

Numbers = Mapping[str, float]
MODES = {"drill": "optishoot", "fight": "optishoot", "run": "blockout"}
"""The game of each."""
MODE_TITLES = {"drill": "Target drill", "fight": "Bot fight", "run": "Run through"}
SCALE = 5
"""Ratings go from 1 to this."""
MAX_QUESTIONS = 6
_LONGEST = {"name": 40, "text": 100, "low": 24, "high": 24}


class Question(NamedTuple):
    name: str
    """Its short name in results."""
    text: str
    low: str = "Not at all"
    high: str = "Very"


QUESTIONS = (
    Question("control", "How much in control did you feel?", "Not at all", "Fully"),
    Question("response", "How quickly did it answer you?", "Sluggishly", "At once"),
    Question("fun", "How much fun was it to move?", "None", "A lot"),
)


@dataclass(frozen=True)
class Study:
    name: str
    mode: str
    presets: Mapping[str, Numbers]
    """By name, every movement setting as it is played."""
    seconds: float
    """Of a round, or the most for a run."""
    repeats: int
    seed: int = 1
    """That of the first repeat. Each later one has the next."""
    questions: tuple[Question, ...] = QUESTIONS
    rules: Numbers = field(default_factory=dict)
    """OptiShoot's, without the seed and the lengths."""
    weapons: Mapping[str, Numbers] = field(default_factory=dict)
    level: str = ""
    """Its name."""
    level_digest: str = ""
    """Of its geometry and models."""

    @property
    def game(self) -> str:
        return MODES[self.mode]

    @property
    def has_dash(self) -> bool:
        return any(values.get("dash_distance") for values in self.presets.values())

    @cached_property
    def conditions(self) -> str:
        """Equal for studies whose trials differ in movement alone."""
        weapons = [(name, _floats(values)) for name, values in self.weapons.items()]
        return _digest([self.mode, float(self.seconds), _floats(self.rules), weapons, self.level_digest])

    @cached_property
    def id(self) -> str:
        """Equal for studies that play and ask the same, whatever their folders are called. Results state it."""
        presets = {name: _floats(values) for name, values in self.presets.items()}
        return _digest([self.conditions, presets, self.repeats, self.seed, self.questions])

    @cached_property
    def changed_settings(self) -> dict[str, Numbers]:
        """Each preset without the values that are the engine's defaults."""
        defaults = PhysicsSettings().values()
        return {
            preset: {name: value for name, value in values.items() if value != defaults.get(name)}
            for preset, values in self.presets.items()
        }

    @cached_property
    def key(self) -> str:
        """What sittings are resumed and pooled by. Unlike `id`, it stays when a release adds a movement setting."""
        return replace(self, presets=self.changed_settings).id


def study_entries(study: Study) -> Iterator[Entry]:
    for key in ("name", "mode", "seconds", "repeats", "seed", "level", "level_digest"):
        yield Entry((key,), getattr(study, key))
    yield from (Entry(("rules", key), value) for key, value in study.rules.items())
    for table, named in (("presets", study.presets), ("weapons", study.weapons)):
        for number, (name, values) in enumerate(named.items(), 1):
            yield Entry((table, str(number), "name"), name)
            yield from (Entry((table, str(number), "values", key), value) for key, value in values.items())
    yield Entry(("question",), [question._asdict() for question in study.questions])


def study_in(document: Table) -> Study:
    presets, weapons = (_named(document.table(key)) for key in ("presets", "weapons"))
    if len(presets) < 2:
        raise document.error("presets", "it is cut short: a study has at least two presets.")
    return Study(
        document.text("name"),
        document.choice("mode", MODES),
        presets,
        document.number("seconds", 0, 1e6),
        document.integer("repeats", 1, 1000),
        document.integer("seed", -(2**63), 2**63),
        questions_in(document),
        numbers_in(document.table("rules")),
        weapons,
        document.text("level"),
        document.text("level_digest"),
    )


def questions_in(document: Table) -> tuple[Question, ...]:
    questions: dict[str, Question] = {}
    for table in document.tables("question"):
        table.only(*Question._fields)
        words = {key: _plain(table.text(key, default=Question._field_defaults.get(key))) for key in Question._fields}
        for key, text in words.items():
            if not (fold(text) if key == "name" else text) or len(text) > _LONGEST[key] or not text.isprintable():
                raise table.wrong(key, f"one line of 1 to {_LONGEST[key]} characters")
        if fold(words["name"]) in questions:
            raise table.error("name", f'two questions are called "{words["name"]}". Give each its own name.')
        if len(questions) == MAX_QUESTIONS:
            raise table.error(None, f"this is one question too many; at most {MAX_QUESTIONS} are allowed.")
        questions[fold(words["name"])] = Question(**words)
    return tuple(questions.values())


def numbers_in(table: Table) -> dict[str, float]:
    """Whatever names it holds, so that a file outlasts changes to the settings and measures."""
    values = {name: table.value(name) for name in table.names()}
    for name, value in values.items():
        if not isinstance(value, bool):
            table.number(name, -1e15, 1e15)
    return values


def _plain(text: str) -> str:
    """As pasted from a document: no-break spaces become spaces, accents join their letters, and invisible marks go."""
    stand_ins = {"Zs": " ", "Cf": ""}
    return "".join(stand_ins.get(unicodedata.category(one), one) for one in unicodedata.normalize("NFC", text)).strip()


def _named(table: Table) -> dict[str, Numbers]:
    parts = map(table.table, table.names())
    return {part.text("name"): numbers_in(part.table("values")) for part in parts}


def _floats(values: Numbers) -> dict[str, float]:
    return {name: value + 0.0 for name, value in values.items()}


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]
