"""The menu's page of saved worlds."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from itertools import count

import imgui

from app.games.sandbox import Sandbox, worlds
from app.games.sandbox.world_file import NewerWorldError, WorldInUseError
from app.games.sandbox.worlds import Listing
from panels import theme, widgets
from panels.context import Focus, Host
from panels.sandbox.world_forms import DeleteForm, NewWorldForm
from panels.theme import px
from panels.widgets.name_prompt import NamePrompt

_STALE_NS = 500_000_000  # a page not drawn for this long lists the folder again
_STATES = {WorldInUseError: "Open in another window", NewerWorldError: "From a newer Activerse"}


class WorldsPage:
    def __init__(self, game: Sandbox, focus: Focus, host: Host) -> None:
        self._game, self._focus, self._host = game, focus, host
        self._others: list[Listing] = []
        self._fresh_until_ns = 0

    def draw(self) -> None:
        now_ns, save = self._game.loop.clock(), self._game.save
        if now_ns > self._fresh_until_ns:
            self._others = [listing for listing in worlds.list_worlds() if listing.path != save.path]
        self._fresh_until_ns = now_ns + _STALE_NS
        if widgets.button("New world", "primary", width=px(110)):
            self._focus.ask("New world", NewWorldForm(self._unused_name(), self._create).draw)
        widgets.same_line_if_fits(px(240), gap=12)
        widgets.text("Worlds save themselves as you play.", theme.MUTED, wrap=True)
        self._draw_current()
        for listing in self._others:
            imgui.push_id(widgets.printable(listing.path.stem))
            self._draw_other(listing)
            imgui.pop_id()

    def _draw_current(self) -> None:
        save = self._game.save
        verb = "Save as" if save.problem else "Rename"
        imgui.push_id(widgets.printable(save.name))
        _row(save.name, f"Playing now  ·  {save.terrain}", theme.ACCENT)
        if widgets.button(verb, width=px(74)):
            self._ask_name(verb, save.name, self._game.rename)
        imgui.same_line()
        widgets.button("Delete", width=px(74), enabled=False, help="Open another world first.")
        if save.problem:
            widgets.note(save.problem, theme.WARNING)
        imgui.pop_id()

    def _draw_other(self, listing: Listing) -> None:
        name, problem = listing.path.stem, listing.problem
        in_use = isinstance(problem, WorldInUseError)
        state = _STATES.get(type(problem), "Cannot be read") if problem else str(listing.terrain).capitalize()
        _row(name, f"{state}  ·  {datetime.fromtimestamp(listing.played):%d %b %Y, %H:%M}", buttons=3)
        if widgets.button("Open", "primary", width=px(74), enabled=not problem, help=str(problem or "")):
            self._host.open_game("sandbox", world=str(listing.path))
        imgui.same_line()
        if widgets.button("Rename", width=px(74), enabled=not in_use):
            self._ask_name("Rename", name, partial(worlds.rename, listing.path))
        imgui.same_line()
        if widgets.button("Delete", width=px(74), enabled=not in_use):
            warning = f'"{name}" and everything built in it will be gone. This cannot be undone.'
            form = DeleteForm(warning, self._then_list(partial(worlds.delete, listing.path)))
            self._focus.ask("Delete this world?", form.draw)

    def _ask_name(self, verb: str, name: str, act: Callable[[str], object]) -> None:
        self._focus.ask(verb, NamePrompt(verb, name, self._then_list(act)).draw)

    def _then_list(self, act: Callable[..., object]) -> Callable[..., None]:
        def run(*texts: str) -> None:
            act(*texts)
            self._fresh_until_ns = 0

        return run

    def _create(self, name: str, terrain: str, seed: int | None) -> None:
        self._host.open_game("sandbox", seed=seed, world=str(worlds.free_path(name)), terrain=terrain)

    def _unused_name(self) -> str:
        taken = {listing.path.stem.lower() for listing in self._others} | {self._game.save.name.lower()}
        return next(name for number in count(1) if (name := f"World {number}").lower() not in taken)


def _row(name: str, detail: str, colour: theme.Colour | None = None, buttons: int = 2) -> None:
    """A world's two lines, leaving the cursor where its buttons go: beside them, or below if there is no room."""
    imgui.separator()
    needed, room = buttons * px(82) - px(8), imgui.get_content_region_available_width()
    beside = room - needed > px(200)
    width = room - needed - px(8) if beside else room
    imgui.begin_group()
    with imgui.font(theme.font("bold")):
        widgets.text(widgets.shortened(name, width), colour)
    with imgui.font(theme.font("small")):
        widgets.text(widgets.shortened(detail, width), theme.MUTED)
    imgui.end_group()
    if beside:
        imgui.same_line()
        widgets.align_right(needed)
