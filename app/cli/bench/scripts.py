"""What the benchmarks do inside the studio. A script yields to let a frame run, and returns its figures."""

from __future__ import annotations

import math
import os
import time
from collections.abc import Callable, Generator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from app.cli.bench.display import Keyboard
from app.cli.bench.machine import memory_bytes
from app.cli.bench.pumps import Metered, WithQuad
from app.engine import NativeCore, Vec3
from app.engine.controllers import Controller

if TYPE_CHECKING:
    from panels.context import PanelContext

_Result = TypeVar("_Result")
Playing = Generator[None, None, _Result]
Figures = Playing[dict[str, Any]]

_SETTLING_FRAMES = 10
_LAP_FRAMES = 60
_WALK_METRES, _STRIDE_METRES = 8000, 48
_SKY = 80  # above the highest tree


def frames(context: PanelContext) -> Figures:
    """Laps with the panels and without, and the quad, take turns so that noise falls on all alike."""
    shown, hidden, quad = [], [], []
    yield from settle(context)
    for _ in range(3):
        shown += yield from _lap(context, NativeCore.now_ns)
        hidden += yield from _lap_without_panels(context, NativeCore.now_ns)
        quad += [WithQuad.current.show_quad() for _ in range(_LAP_FRAMES)]
    return {"shown": shown, "hidden": hidden, "quad": quad}


def work(context: PanelContext) -> Figures:
    figures: dict[str, list[float]] = {name: [] for name in ("8", "24", "hidden", "step 8", "step 24")}
    yield from settle(context)
    panels = sorted(context.tabs.shown)
    for distance in 8, 24, 8, 24, 8:
        context.loop.config.render_distance = distance
        yield from settle(context)
        figures[str(distance)] += yield from _lap(context, Metered.own_ns)
        if distance == 8:
            figures["hidden"] += yield from _lap_without_panels(context, Metered.own_ns)
        figures[f"step {distance}"] += [_step_ns(context) for _ in range(100)]
    return {**figures, "panels": panels}


def sprint(context: PanelContext) -> Figures:
    """Sprints and rests take turns, so that both see much the same views."""
    standing, sprinting, player = [], [], _player(context)
    context.world.camera.yaw = 90
    for _ in range(6):
        yield from settle(context)
        standing += yield from for_seconds(3, lambda: None)
        hold(context, True, "forward", "sprint", "jump")
        sprinting += yield from for_seconds(3, lambda: _clamber(player))
        hold(context, False, "forward", "sprint", "jump")
    return {"standing": standing, "sprinting": sprinting, "metres": player.body.position.x - player.spawn.x}


def walk(context: PanelContext) -> Figures:
    """Crosses the land in strides, each as soon as the view is whole."""
    player, resident = _player(context), []
    yield from settle(context)
    yield from _lap(context, NativeCore.now_ns)
    for metres in range(0, _WALK_METRES, _STRIDE_METRES):
        above = Vec3(player.spawn.x + metres, _SKY, player.spawn.z)
        ground = context.world.chunks.raycast(above, (0, -1, 0), 2 * _SKY)
        player.teleport(ground.point if ground else above)
        yield from settle(context, 0)
        resident.append(memory_bytes(os.getpid(), peak=False))
    return {"resident": resident, "peak": memory_bytes(os.getpid(), peak=True), "metres": _WALK_METRES}


def stamps(context: PanelContext) -> Figures:
    """Creates the file `ready`, then notes the edges of sprint, in the system's time, until one of crouch."""
    yield from settle(context)
    Path("ready").touch()
    records = [context.loop.record]
    while not any(edge.action == "crouch" for edge in records[-1].inputs):
        yield
        records.append(context.loop.record)
    offset_ns, error_ns = _clock_offset()
    edges = [edge for record in records for edge in record.inputs if edge.action == "sprint"]
    return {"edges": [(edge.stamp_ns + offset_ns, edge.pressed) for edge in edges], "clock_error_ns": error_ns}


def _clock_offset() -> tuple[int, int]:
    """What to add to a stamp to get the system's monotonic time, which the sender reads; and the most it is off by.

    The two run at one rate, so reading ours between two readings of the system's pins the difference.
    """
    tries = ((time.monotonic_ns(), NativeCore.now_ns(), time.monotonic_ns()) for _ in range(200))
    before, ours, after = min(tries, key=lambda one: one[2] - one[0])
    return (before + after) // 2 - ours, (after - before + 1) // 2


def settle(context: PanelContext, more_frames: int = _SETTLING_FRAMES) -> Playing[None]:
    yield
    while context.loop.gate not in (None, "panel") or context.loop.record.chunks[0] != context.loop.record.chunks[1]:
        yield
    for _ in range(more_frames):
        yield


def _lap(context: PanelContext, clock: Callable[[], int]) -> Playing[list[int]]:
    """Walks a small circle at the spawn, and so looks every way. Returns each frame's length by that clock."""
    player, lengths = _player(context), []
    player.teleport(player.spawn)
    hold(context, True, "forward")
    for frame in range(_LAP_FRAMES):
        context.world.camera.yaw = 360 * frame / _LAP_FRAMES
        start_ns = clock()
        yield
        lengths.append(clock() - start_ns)
    hold(context, False, "forward")
    return lengths


def _lap_without_panels(context: PanelContext, clock: Callable[[], int]) -> Playing[list[int]]:
    yield from _toggle_panels(context)
    lengths = yield from _lap(context, clock)
    yield from _toggle_panels(context)
    return lengths


def _toggle_panels(context: PanelContext) -> Playing[None]:
    before = bool(context.tabs.shown)
    tap("F3")
    while bool(context.tabs.shown) == before:
        yield


def tap(key: str) -> None:
    with closing(Keyboard(os.environ["DISPLAY"])) as keyboard:
        keyboard.tap(key)


def for_seconds(seconds: float, each_frame: Callable[[], None]) -> Playing[list[int]]:
    lengths: list[int] = []
    while sum(lengths) < seconds * 1e9:
        start_ns = NativeCore.now_ns()
        yield
        lengths.append(NativeCore.now_ns() - start_ns)
        each_frame()
    return lengths


def _clamber(player: Controller) -> None:
    """Lifts the body over whatever has stopped it."""
    body = player.body
    if math.isclose(body.velocity.x, 0, abs_tol=0.01):
        body.position.y += 1


def _step_ns(context: PanelContext) -> float:
    """Of a second's walk from the spawn, through the loaded world. The next frame discards its outcome."""
    player, core = _player(context), context.loop.core
    player.teleport(player.spawn)
    context.world.prepare_simulation()
    start_ns = NativeCore.now_ns()
    steps = core.advance_by_hand(1_000_000_000, (1, 0))
    return (NativeCore.now_ns() - start_ns) / steps


def hold(context: PanelContext, down: bool, *actions: str) -> None:
    for action in actions:
        context.world.input.push(context.world.input.bindings[action], down)


def _player(context: PanelContext) -> Controller:
    assert context.world.controller
    return context.world.controller
