"""Which workspace is open, which panels it holds, and which of them are in front."""

from collections.abc import Sequence
from functools import partial

from app.tuning.editing.layout import DEFAULT_SIZES, WORKSPACES, DockSizes, Layout, Workspace
from app.tuning.editing.preferences import Remembered
from panels.context import Command, Feature, Hotkey, Panel

PURPOSES: dict[Workspace, str] = {
    "tuning": "Drag settings, and see what they do to your last jump.",
    "level": "Build or import a level, and see where the player can get to.",
    "timing": "The full timeline, steps and chunks.",
    "playtests": "Compare presets blind, and read the results.",
}


class FrontTabs:
    """The panels that are in front, and those that have been asked for since the docks were last placed."""

    def __init__(self) -> None:
        self.shown: set[str] = set()
        self.asked: list[str] = []

    def show(self, title: str) -> None:
        self.asked.append(title)


class Workspaces:
    """It lasts as long as the window."""

    def __init__(self, remembered: Remembered[Layout]) -> None:
        self._layout, self._front = remembered.settings, remembered.names
        self.chosen: Workspace = "tuning"
        self._editing = self._lent_to_editor = False

    @property
    def current(self) -> Workspace:
        """The chosen one, except that an editor opens in Level."""
        return "level" if self._lent_to_editor else self.chosen

    @property
    def sizes(self) -> DockSizes:
        return self._layout.sizes(self.current)

    @property
    def state(self) -> object:
        """It changes whenever `sizes`, `tabs` or `front` may."""
        return self.current, self._editing, self._layout.revision, *self._front.values()

    def feature(self) -> Feature:
        commands = [
            Command(
                f"{name.capitalize()} workspace",
                partial(self.choose, name),
                "View/workspaces",
                [str(number)],
                checked=partial(self._is_current, name),
                words="layout",
            )
            for number, name in enumerate(WORKSPACES, 1)
        ]
        return Feature(
            hotkeys=[Hotkey("next_workspace", "f6", "Next workspace", self._choose_next)],
            commands=[*commands, Command("Reset this workspace", self.reset, "View/workspaces", words="layout docks")],
        )

    def choose(self, workspace: Workspace) -> None:
        self.chosen, self._lent_to_editor = workspace, False

    def set_editing(self, editing: bool) -> None:
        if editing != self._editing:
            self._editing = self._lent_to_editor = editing

    def resize(self, **sizes: float) -> None:
        self._layout.resize(self.current, **sizes)

    def reset(self, workspace: Workspace | None = None) -> None:
        """That one, or else the current one."""
        workspace = workspace or self.current
        self._layout.resize(workspace, **DEFAULT_SIZES[workspace]._asdict())
        self._front.update({key: "" for key in self._front if key.startswith(f"{workspace}_")})

    def reset_all(self) -> None:
        for workspace in WORKSPACES:
            self.reset(workspace)

    def tabs(self, panels: Sequence[Panel]) -> dict[str, list[Panel]]:
        """By dock, with those whose home this is first. "all" has every panel of every workspace."""
        present = [panel for panel in panels if self._editing or not panel.only_editing]
        docks = {"all": sorted(present, key=lambda panel: panel.home != self.current)}
        for panel in docks["all"]:
            if dock := panel.docks.get(self.current):
                docks.setdefault(dock, []).append(panel)
        return docks

    def front(self, dock: str, tabs: Sequence[Panel]) -> Panel:
        wanted = self._front.get(f"{self.current}_{dock}")
        return next((panel for panel in tabs if panel.title == wanted), tabs[0])

    def bring_forward(self, panel: Panel) -> None:
        """In this workspace if it holds the panel, and otherwise in the panel's home."""
        if self.current not in panel.docks:
            self.choose(panel.home)
        dock = panel.docks[self.current]
        self._front[f"{self.current}_{dock}"] = self._front[f"{self.current}_all"] = panel.title
        self.resize(**{f"{one}_open": True for one in (dock, "left" if dock == "lower" else dock)})

    def _is_current(self, workspace: Workspace) -> bool:
        return self.current == workspace

    def _choose_next(self) -> None:
        self.choose(WORKSPACES[(WORKSPACES.index(self.current) + 1) % len(WORKSPACES)])
