"""What goes into an export, and what comes out of one before it is written."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Self

from app.engine import PhysicsSettings
from app.engine.paths import ASSETS
from app.levels.level import Level
from app.levels.models import Models
from app.tuning.editing.level_metrics import Metrics


@dataclass(frozen=True)
class Source:
    """What is exported. `name` is the user's text, so each target must quote it for the language that it writes."""

    name: str
    settings: PhysicsSettings
    level: Level | None = None
    models: Models = field(default_factory=dict)
    metrics: Metrics = ()

    @property
    def title(self) -> str:
        """The name as one line of printable text."""
        return "".join(letter if letter.isprintable() else " " for letter in self.name).strip() or "Untitled"


class Rewrite(Enum):
    """When an export replaces a file that is already there."""

    ALWAYS = auto()
    """Settings, and all else that is only ever generated."""
    UNLESS_EDITED = auto()
    """Scripts and scenes, which a programmer may take over."""
    NEVER = auto()
    """What belongs to the user's project from the start."""


@dataclass(frozen=True)
class File:
    data: bytes
    rewrite: Rewrite = Rewrite.UNLESS_EDITED

    @classmethod
    def generated(cls, text: str) -> Self:
        return cls(text.encode(), Rewrite.ALWAYS)


@dataclass(frozen=True)
class Bundle:
    """Files go by their paths from the export's folder, with forward slashes."""

    files: Mapping[str, File]
    next_steps: str
    """What the designer does now, in a few sentences."""
    record: str = ""
    """Where the checksums of the `UNLESS_EDITED` files are kept, if there are any."""


def template(name: str) -> str:
    """The text of a file under assets/export/."""
    return (ASSETS / "export" / name).read_text(encoding="utf-8")


def templates(folder: str, into: str) -> dict[str, File]:
    """Each file under a folder of assets/export/, as a script under `into`."""
    root = ASSETS / "export" / folder
    found = sorted(path for path in root.rglob("[!.]*") if path.is_file())
    return {f"{into}/{path.relative_to(root).as_posix()}": File(path.read_bytes()) for path in found}
