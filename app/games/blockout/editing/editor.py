"""The editor's state, and what the left button does to it."""

import math
from collections.abc import Sequence
from typing import Literal

from app.engine import InputError, Vec3
from app.games.blockout.editing import creating, handles, items, transforming
from app.games.blockout.editing.drag import Drag, Outcome, Press
from app.games.blockout.editing.geometry import Frame
from app.games.blockout.editing.handles import Handle
from app.games.blockout.editing.items import START, Item
from app.games.blockout.editing.marquee import Marquee
from app.games.blockout.editing.picking import Picker, Surface
from app.games.blockout.editing.readouts import Readout
from app.games.blockout.editing.ruler import RulerDrag, ruler_point
from app.games.blockout.editing.view import Pixel, View
from app.games.blockout.game import Blockout
from app.levels.level import Level

Tool = Literal["move", "resize", "turn", "path", "box", "ramp", "stairs", "start", "goal", "ruler"]
SELECTING: tuple[Tool, ...] = ("move", "resize", "turn", "path")
GRIDS = (0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0)
_CLICK = 4  # pixels that the mouse may slip


class Editor:
    def __init__(self, game: Blockout) -> None:
        self.game, self.picker = game, Picker(game)
        self.view = View()
        self.tool: Tool = "move"
        self.grid = 0.5
        self.drag: Drag | None = None
        self.outcome: Outcome | None = None
        """Of the drag, once it has got going."""
        self.held: Handle | None = None
        self.ruler: tuple[Vec3, Vec3] | None = None
        self._selection: list[Item] = []
        self._seen = game.level
        self._clicked: list[Item] | None = None  # the selection, should the press turn out to be a click
        self._released = False
        self._framed: tuple[object, Frame | None] = None, None

    @property
    def level(self) -> Level:
        return self.game.level

    @property
    def selection(self) -> list[Item]:
        self.catch_up()
        return self._selection

    @selection.setter
    def selection(self, selection: Sequence[Item]) -> None:
        self.catch_up()
        self._selection = list(selection)

    @property
    def frame(self) -> Frame | None:
        """Around the selection."""
        game, selection = self.game, tuple(self.selection)
        if self._framed[0] != (state := (self.level, selection, game.settings.revision, game.models.revision)):
            self._framed = state, self.picker.frame_of_all(self.level, selection) if selection else None
        return self._framed[1]

    def catch_up(self) -> None:
        """Takes in an undo or a reload. That ends a drag, which would put the old level back."""
        if self.level is not self._seen:
            self._selection, self._seen = items.followed(self._selection, self._seen, self.level), self.level
            self.end_drag()

    def apply(self, level: Level, label: str, selection: Sequence[Item] | None = None, gesture: object = None) -> None:
        """Every change goes through here."""
        kept = self.selection if selection is None else selection
        self.game.edit(level, label, gesture=gesture)
        if gesture is not self.drag:
            self.end_drag()
        self._seen, self._selection = self.level, list(kept)

    def use(self, tool: Tool) -> None:
        self.end_drag()
        self.tool = tool

    def change_grid(self, steps: int) -> None:
        self.grid = GRIDS[min(max(GRIDS.index(self.grid) + steps, 0), len(GRIDS) - 1)]

    def handles(self) -> list[Handle]:
        frame, selection = self.frame, self.selection
        if frame is None:
            return []
        if self.tool == "move":
            return handles.arrows(self.view, frame.centre)
        if self.tool == "turn":
            return handles.ring(self.view, frame.centre)
        if self.tool == "resize" and len(selection) == 1 and selection != [START]:
            return [one for one in handles.faces(self.view, frame) if tuple(frame.size)[one.axis]]
        if self.tool == "path" and (solids := [item for item in selection if item.kind == "solid"]):
            return handles.arrows(self.view, frame.centre + Vec3(*self.level.solids[solids[0].place].move_by))
        return []

    def handle_at(self, pixel: Pixel) -> Handle | None:
        return handles.nearest(self.handles(), pixel, self.view.scale)

    def pointed_at(self, pixel: Pixel) -> Surface | None:
        pick = self.picker.pointed_at if self.tool in SELECTING else self.picker.surface
        return pick(self.view.ray(pixel))

    def press(self, pixel: Pixel, *, add: bool = False, copy: bool = False) -> None:
        """Raises `InputError` where the tool cannot be used."""
        press = Press(self.level, self.selection, pixel, self.view, self.picker)
        if self.drag:
            self.move(pixel)
            self.end_drag()
        elif self.tool in SELECTING:
            self.drag = self._take_hold(press, add, copy)
        elif surface := self.pointed_at(pixel):
            self.drag = self._begin_on(surface, press)
            if self._clicked is None:
                self.move(pixel)

    def move(self, pixel: Pixel) -> None:
        self.catch_up()
        drag = self.drag
        if not drag or (self._clicked is not None and math.dist(pixel, drag.press.pixel) < _CLICK * self.view.scale):
            return
        self._clicked = None
        try:
            if outcome := drag.follow(pixel, self.grid):
                self.apply(outcome.level, outcome.label, outcome.selection, gesture=drag)
                self.outcome = outcome
        except InputError as error:
            self.outcome = Outcome(self.level, self.selection, readouts=[Readout(str(error), True)])
        if isinstance(drag, RulerDrag):
            self.ruler = drag.ends

    def release(self, pixel: Pixel) -> None:
        self.move(pixel)
        if self._clicked is not None:
            self.selection = self._clicked
        elif self.drag and (self._released or self.drag.goes_on(pixel)):
            self._released = True
            return
        self.end_drag()

    def end_drag(self) -> None:
        """What it has done so far stays."""
        self.drag = self.outcome = self.held = self._clicked = None
        self._released = False

    def cancel(self) -> bool:
        """Takes back the drag, leaving nothing in the history. Returns whether there was one."""
        self.catch_up()
        if not (drag := self.drag):
            return False
        self.apply(drag.press.level, "", drag.press.selection, gesture=drag)
        if isinstance(drag, RulerDrag):
            self.ruler = None
        self.end_drag()
        return True

    def back_out(self) -> bool:
        """Drops the drag, else the ruler's line, the tool or the selection. Returns whether there was any."""
        if self.cancel():
            return True
        if self.ruler:
            self.ruler = None
        elif self.tool not in SELECTING:
            self.tool = "move"
        elif self.selection:
            self.selection = []
        else:
            return False
        return True

    def _take_hold(self, press: Press, add: bool, copy: bool) -> Drag:
        self.held = handle = self.handle_at(press.pixel)
        surface = self.pointed_at(press.pixel)
        item, selection = surface.item if surface else None, list(press.selection)
        if handle:
            self._clicked = selection
        elif add and item in selection:
            self._clicked = [one for one in selection if one != item]
        else:
            self._clicked = [*(selection if add else []), *([item] if item else [])]
        if handle and handle.kind != "arrow":
            return (transforming.Resize if handle.kind == "face" else transforming.Turn)(press, handle)
        # A selected floor fills the view, and a drag across it is meant to select what stands there.
        grabbed = item and item in selection and not add and self.view.shows(self.picker.frame(self.level, item))
        held = handle or (surface.point if surface and grabbed else None)
        if held and self.tool == "path":
            return transforming.SetPath(press, held)
        if held and self.tool == "move":
            return transforming.Move(press, held, copy=copy and selection != [START])
        return Marquee(press, add=add)

    def _begin_on(self, surface: Surface, press: Press) -> Drag:
        if self.tool == "box" or self.tool == "ramp" or self.tool == "stairs":
            self._clicked = list(press.selection)
            return creating.Draw(press, self.tool, creating.work_plane(surface, self.grid))
        if self.tool == "ruler":
            first = ruler_point(self.level, self.view, self.picker, press.pixel, self.grid)
            return RulerDrag(press, first or surface.point)
        at = creating.standing_place(self.picker, surface, self.grid)
        if self.tool == "goal":
            return creating.PlaceGoal(press, at or surface.snapped(self.grid))
        if at is None:
            raise InputError("The character cannot stand there. Put the start on ground with room above it.")
        return creating.PlaceStart(press, at)
