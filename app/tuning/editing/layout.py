"""The workspaces' dock sizes and front tabs, and what they take over from the single layout of layout.toml."""

from typing import Any, Literal, NamedTuple, get_args

from app.engine.errors import InputError
from app.engine.tunable import Setting, Tunable
from app.files.folders import home, is_file
from app.files.reader import Table, read_document
from app.files.tables import read_settings
from app.tuning.editing.document import Say
from app.tuning.editing.preferences import Remembered

Workspace = Literal["tuning", "level", "timing", "playtests"]
WORKSPACES: tuple[Workspace, ...] = get_args(Workspace)


class DockSizes(NamedTuple):
    """Pixels before scaling."""

    left_width: int
    lower_height: int
    bottom_height: int
    left_open: bool = True
    lower_open: bool = True
    bottom_open: bool = True


DEFAULT_SIZES: dict[Workspace, DockSizes] = {
    "tuning": DockSizes(280, 232, 140),
    "level": DockSizes(320, 270, 140),
    "timing": DockSizes(280, 330, 380),
    "playtests": DockSizes(440, 232, 140),
}
_RANGES = {"left_width": (260, 900), "lower_height": (90, 1500), "bottom_height": (100, 1500)}

_Sizes: Any = type(
    "_Sizes",
    (Tunable,),
    {
        f"{workspace}_{key}": Setting(default, *_RANGES.get(key, ()), table=workspace, key=key, help="")
        for workspace, sizes in DEFAULT_SIZES.items()
        for key, default in sizes._asdict().items()
    },
)


class Layout(_Sizes):  # type: ignore[misc]  # a table of `DockSizes` for each workspace
    welcomed = Setting(False, help="Whether the first start's pointer to the help has been followed.")

    def sizes(self, workspace: Workspace) -> DockSizes:
        return DockSizes(*(getattr(self, f"{workspace}_{key}") for key in DockSizes._fields))

    def resize(self, workspace: Workspace, **sizes: float) -> None:
        """A length is kept within its range."""
        for key, size in sizes.items():
            low, high = _RANGES.get(key, (False, True))
            setattr(self, f"{workspace}_{key}", type(low)(min(max(size, low), high)))


class _SingleLayout(Tunable):
    """What layout.toml holds. It has a dock on the right, whose main panels are in the lower dock of a workspace."""

    left_width = Setting(320, 260, 900, help="")
    right_width = Setting(270, 230, 900, help="")
    bottom_height = Setting(170, 100, 1500, help="")
    right_split = Setting(0.64, 0.15, 0.85, help="")
    left_open = Setting(True, help="")
    right_open = Setting(True, help="")
    bottom_open = Setting(True, help="")
    bottom_tall = Setting(False, help="")
    welcomed = Setting(False, help="")


_CARRIED_OVER = {
    "left_width": "tuning_left_width",
    "bottom_height": "tuning_bottom_height",
    "left_open": "tuning_left_open",
    "right_open": "tuning_lower_open",
    "bottom_open": "tuning_bottom_open",
    "welcomed": "welcomed",
}
_USUAL_HEIGHT, _TALL_SHARE = 720, 0.62  # of the window: layout.toml has shares where a workspace has pixels


def _take_over(table: Table, layout: Remembered[Layout]) -> None:
    """Only what was changed. Timing has the right dock's Chunks over Steps on its left, and the tall timeline."""
    stock = _SingleLayout().values()
    values, front = stock | read_settings(table, _SingleLayout, also=["front"]), table.table("front")
    # A panel of the other docks is already in front in its own workspace.
    titles = {f"tuning_{dock}": front.text(dock) for dock in ("left", "all") if dock in front.names()}
    layout.names.update({dock: title for dock, title in titles.items() if title})
    changed = {name for name in stock if values[name] != stock[name]}
    layout.settings.update({new: values[old] for old, new in _CARRIED_OVER.items() if old in changed})
    timing = {
        "right_width": ("left_width", values["right_width"]),
        "right_split": ("lower_height", round((1 - values["right_split"]) * _USUAL_HEIGHT)),
        "bottom_tall": ("bottom_height", max(values["bottom_height"], _TALL_SHARE * _USUAL_HEIGHT)),
    }
    layout.settings.resize("timing", **dict(size for old, size in timing.items() if old in changed))


def load_layout(warn: Say) -> Remembered[Layout]:
    """Its names are the titles of the front tabs, by "<workspace>_<dock>"."""
    path, single = home() / "workspaces.toml", home() / "layout.toml"
    layout = Remembered(path, Layout(), "front", None, warn)
    try:
        if not is_file(path) and is_file(single):
            _take_over(read_document(single), layout)
    except InputError as error:
        warn(f"{error} The workspaces start with their own sizes.")
    return layout
