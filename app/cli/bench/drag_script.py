"""Plays a minute with the largest and fastest body, then drags Gravity with a real mouse while all of it is traced."""

from __future__ import annotations

import math
import os
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

from app.cli.bench.display import Keyboard, Mouse
from app.cli.bench.scripts import Figures, Playing, for_seconds, hold, settle
from app.engine import NativeCore
from app.engine.errors import MachineError
from app.tuning.replay.ghosts import Ghosts

if TYPE_CHECKING:
    from panels.context import PanelContext

_AT_THEIR_MOST = "walk_speed", "sprint_speed", "air_jumps", "step_height", "width", "height"
_SECONDS = 4
_SWING, _PULL = 12, 8  # pixels


def drag(context: PanelContext) -> Figures:
    settings, opened = context.world.settings, _note_ghosts()
    yield from settle(context)
    settings.update({name: settings.declared()[name].high for name in _AT_THEIR_MOST})
    yield from _play_a_minute(context)
    yield from settle(context)
    with closing(Keyboard(os.environ["DISPLAY"])) as keyboard:
        keyboard.tap("F1")
    entering = yield from _until(lambda: bool(opened) and not opened[0].behind)
    entered = yield from for_seconds(2, lambda: None)
    ghosts = opened[0]
    ghosts.choose(0, ghosts.minute.steps)
    yield from _until(lambda: not ghosts.behind)
    with closing(Mouse(os.environ["DISPLAY"])) as mouse:
        x, y = yield from _grab_gravity(context, mouse)
        yield from _rest(context, ghosts)
        still = yield from for_seconds(_SECONDS, lambda: None)
        dragging = yield from for_seconds(
            2 * _SECONDS, lambda: mouse.move(x + round(_SWING * math.sin(NativeCore.now_ns() / 2e8)), y)
        )
        dragging += yield from _until(lambda: not ghosts.behind)
        yield from _rest(context, ghosts)
        still += yield from for_seconds(_SECONDS, lambda: None)
        mouse.press(False)
    return {"entering": entering, "entered": entered, "still": still, "dragging": dragging}


def _note_ghosts() -> list[Ghosts]:
    """The Ghost panel's own, once it has used them. No panel hands its parts to another."""
    opened: list[Ghosts] = []
    update = Ghosts.update

    def noting(ghosts: Ghosts) -> None:
        opened[:] = [ghosts]
        update(ghosts)

    Ghosts.update = noting  # type: ignore[method-assign, assignment]
    return opened


def _play_a_minute(context: PanelContext) -> Playing[None]:
    """A wide circle with a jump every other second, stepped by hand so that it takes less than a minute."""
    time = context.loop.time
    hold(context, True, "forward")
    for second in range(62):
        context.world.camera.yaw += 12
        hold(context, second % 2 == 0, "jump")
        for _ in range(1000):
            time.advance_step()
        yield
    hold(context, False, "forward")
    time.paused = False


def _grab_gravity(context: PanelContext, mouse: Mouse) -> Playing[tuple[int, int]]:
    """Tries row after row of the panel, so that it needs to know no layout, and ends with the button down."""
    settings, x = context.world.settings, int(context.viewport.free.left * 0.7)
    values = settings.values()
    for y in sorted(range(130, 440, 14), key=lambda y: abs(y - 300)):
        mouse.move(x, y)
        yield from settle(context, 2)
        mouse.press(True)
        for pull in _PULL, 2 * _PULL:
            yield from settle(context, 2)
            mouse.move(x + pull, y)
        yield from settle(context, 2)
        if [name for name, value in settings.values().items() if value != values[name]] == ["gravity"]:
            return x + 2 * _PULL, y
        mouse.move(1, 1)  # off any button, which letting go would click
        yield from settle(context, 2)
        mouse.press(False)
        yield from settle(context, 2)
        settings.update(values)
    raise MachineError("The slider of Gravity is not in view.")


def _rest(context: PanelContext, ghosts: Ghosts) -> Playing[None]:
    yield from _until(lambda: not ghosts.behind)
    yield from for_seconds(1, lambda: None)  # the camera comes to rest
    yield from settle(context)


def _until(reached: Callable[[], bool]) -> Playing[list[int]]:
    """The lengths of the frames until then, and of a few more."""
    lengths: list[int] = []
    more = 5
    while more:
        start_ns = NativeCore.now_ns()
        yield
        lengths.append(NativeCore.now_ns() - start_ns)
        more -= reached()
    return lengths
