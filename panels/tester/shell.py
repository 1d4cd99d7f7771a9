"""Takes a flow's steps in turn: it shows a screen, or lets the game be played."""

from collections.abc import Callable
from contextlib import ExitStack

import imgui

from app.engine import FrameRecord, GameLoop
from app.engine.scene import Scene
from app.games.playtests.trial_game import TrialGame
from app.tuning.playtests.trial_meter import TrialMeter
from panels import theme, widgets
from panels.context import Action
from panels.shell import labels, load_screen
from panels.shell.bindings import Bindings
from panels.shell.overlay import Overlay
from panels.shell.viewport import GameViewport
from panels.tester import hud
from panels.tester.flows import Play, quick_flow, sitting_flow
from panels.tester.pause_screen import PauseScreen
from panels.tester.router import TesterRouter
from panels.tester.screen import Button, Screen
from panels.theme import packed
from panels.widgets.rect import Rect

_IGNORE_INPUT_NS = 800_000_000  # after a trial, while the tester may still be jumping and firing


class TesterShell:
    def __init__(self, overlay: Overlay, loop: GameLoop, leave: Action) -> None:
        game = loop.world
        assert isinstance(game, TrialGame)
        playtest = game.launch.playtest
        assert playtest
        self._overlay, self._loop, self._game, self._leave = overlay, loop, game, leave
        self._stores = playtest.results is not None
        self._closing = ExitStack()
        self._closing.enter_context(overlay.temporary_options(stock_tuning=self._stores))
        self._bindings = bindings = Bindings(game, (), overlay.options.names, overlay.pad, overlay.gamepad.names)
        self.viewport = GameViewport(loop)
        self._labels = labels.Labels()
        self.features = hud.feature(game, self.viewport, bindings.label)
        self.router = TesterRouter(self, game, bindings)
        self._pause: Screen | None = None
        self._meter: TrialMeter | None = None
        self._input_from_ns = 0
        if playtest.results:
            self._flow = sitting_flow(playtest.study, playtest.results, playtest.tester, game.task, bindings)
        else:
            self._flow = quick_flow(playtest.study, bindings)
        self._step: Screen | Play | None = None
        self._advance(None)
        loop.observers.append(self._observe)

    @property
    def screen(self) -> Screen | None:
        takes_input = not self._loop.loading and self._loop.clock() >= self._input_from_ns
        return self._pause or (self._step if takes_input and isinstance(self._step, Screen) else None)

    @property
    def game_has_cursor(self) -> bool:
        return self._game.playing and not self._pause

    def toggle_pause(self) -> None:
        self._pause = None if self._pause else self._pause_screen()
        self._loop.menu_open = self._pause is not None

    def end_free_play(self) -> None:
        if self._in_free_play:
            self._pause, self._loop.menu_open = None, False
            self._game.halt()
            self._advance(None)

    def follow_screen(self) -> None:
        if self._pause and self._pause.done:
            self.toggle_pause()
        elif isinstance(self._step, Screen) and self._step.done:
            self._step.done = False  # a flow may show it again
            self._advance(self._step.answer)

    def update(self) -> None:
        if self._meter and self._game.outcome:
            meter, self._meter = self._meter, None
            self._advance(meter.finish(self._game.outcome))
            self._input_from_ns = self._loop.clock() + _IGNORE_INPUT_NS

    def place(self, size: tuple[int, int], system_scale: float, now_ns: int, *, software: bool) -> bool:
        """The view is the whole window, and there are no docks to draw."""
        self._overlay.prepare(size, system_scale)
        self.viewport.size, self.viewport.scale, self.viewport.free = size, self._overlay.scale, Rect(0, 0, *size)
        return False

    def draw(self, now_ns: int, scene: Scene, pump: Callable[[], object]) -> None:
        overlay, viewport, loop, pad = self._overlay, self.viewport, self._loop, self._bindings.pad.in_use
        size = viewport.size
        overlay.start_frame(size, now_ns, takes_input=False)
        if loop.loading:
            load_screen.draw(size, self._game.title, loop.streaming)
        elif isinstance(self._step, Play) and not self._pause:
            self._labels.draw(viewport, scene)
            for draw in self.features.huds:
                draw()
            hud.draw_caption(viewport, self._step.caption, ("Back" if pad else "Enter") * self._in_free_play)
        else:
            canvas = imgui.get_background_draw_list()
            canvas.add_rect_filled(0, 0, *size, packed(theme.BACKDROP, 0.8))
            if screen := self.screen:
                screen.draw(pad=pad)
            elif self._step:
                with imgui.font(theme.font("title")):
                    widgets.shadowed_text(canvas, size[0] / 2, size[1] / 2, "Trial over", anchor=(0.5, 0.5))
        overlay.finish_frame(viewport, None, pump, loading=loop.loading)

    def close(self) -> None:
        self._closing.close()

    @property
    def _in_free_play(self) -> bool:
        return isinstance(self._step, Play) and self._step.seed is None

    def _advance(self, answer: object) -> None:
        try:
            self._step = step = self._flow.send(answer)
        except StopIteration:
            self._step = None
            self._leave()
            return
        if isinstance(step, Play):
            self._game.begin(step.settings, step.seed)
            if step.seed is not None:
                self._meter = TrialMeter(self._loop, self._game.tuner.defaults)

    def _observe(self, record: FrameRecord) -> None:
        if self._meter:
            self._meter.observe(record, pad=self._bindings.pad.in_use)

    def _pause_screen(self) -> Screen:
        words = "Each trial is saved as it ends. If you stop, start again under the same name to go on."
        ways_out = [Button("Stop for now" if self._stores else "Give up the test", self._leave)]
        if self._in_free_play:
            ways_out.insert(0, Button("End this play", self.end_free_play))
        words = words if self._stores else "There is no verdict before the last pair."
        return PauseScreen(self._overlay.options.settings, self._bindings.pad.settings, words, ways_out)
