"""One window, and the game after game that it shows."""

from __future__ import annotations

import gc
import threading
from contextlib import ExitStack, closing
from functools import partial
from typing import TYPE_CHECKING, Any

from app.engine import EngineConfig, FrameRecord, NativeCore
from app.engine.errors import InputError, MachineError
from app.games.base import Launch
from app.studio.bundled_panels import bundled_panels
from app.studio.games import GAMES, PLAYTEST, GameEntry, replay_game
from app.studio.last_session import LastSession
from app.studio.notices import NoticeBoard
from app.studio.request import Request
from app.studio.session import Session
from app.studio.trace import Trace
from app.tuning.editing.config import load_config
from app.tuning.editing.tuner import Tuner

if TYPE_CHECKING:
    from app.levels.opening import Opened
    from app.studio.game_view import GameView
    from app.studio.report.parts import Facts
    from app.tuning.playtests.playtest import Playtest
    from app.tuning.replay.recordings import RecordingFile


class Studio:
    """It is each loop's `Frontend` and the panels' `Host`."""

    def __init__(
        self, stack: ExitStack, game: GameEntry, launch: Launch, request: Request, stop: threading.Event
    ) -> None:
        """What must be closed goes on `stack`."""
        self._request, self._stop = request, stop
        self._config = load_config(request.config)
        self._games = GAMES | {game.name: game}
        self._notices = NoticeBoard()
        self._switch: tuple[GameEntry, Launch, bool] | None = None
        self._left: dict[str, Launch] = {}  # by game: the world or seed to come back to
        self._before_playtest: str | None = None
        self._quit_ns: int | None = None
        self._finished = False
        self._last = LastSession(self._notices.warn) if request.remember else None
        self._session = self._resume() or self._open(game, launch)
        with ExitStack() as unless_shown:
            unless_shown.callback(self._session.cancel)
            # Only now, so that the workers make terrain while OpenGL and ImGui load.
            with bundled_panels():
                from app.studio.display import Display
            self._display = Display(stack, request, self._notices, self._session, self._last)
            path = request.trace
            self._trace = stack.enter_context(closing(Trace(path, self._notices.warn))) if path else None
            self._view = self._show(self._session)
            unless_shown.pop_all()
        stack.callback(lambda: self._session.close())  # last in, so that saving comes before all other cleaning up

    def run(self) -> None:
        gc.freeze()  # what start-up made lasts for good, and walking it would make each full collection a hitch
        try:
            while not self._finished:
                self._session.loop.frame()
                if self._switch and not self._finished:
                    self._remember()
                    self._switch_game(*self._switch)
        finally:
            self._remember()
            gc.unfreeze()

    def stamp_facts(self) -> Facts:
        from app.studio.report.devices import stamps

        return stamps(self._display.window, self._display.pump, self._session.loop)

    # The panels' host

    @property
    def gpu_bytes(self) -> int:
        return self._display.renderer.gpu_bytes

    @property
    def block_icons(self) -> Any:
        return self._display.renderer.block_icons()

    def copy(self, text: str) -> None:
        self._display.window.write_clipboard(text)

    @property
    def late_stamps(self) -> str:
        if not self._display.pump.can_thread:
            return (
                "On macOS a key can be noticed up to a frame late: keys cannot be read while waiting for the display."
            )
        if not self._config.threaded_swap:
            return "With threaded_swap off, a key can be noticed up to a frame late."
        return ""

    def bug_report(self) -> str:
        from app.studio.report.parts import as_text  # not needed to start
        from app.studio.report.running import report_on

        return as_text(report_on(self._display, self._session.loop))

    def open_game(
        self,
        name: str,
        *,
        seed: int | None = None,
        world: str | None = None,
        terrain: str | None = None,
        same_settings: bool = False,
    ) -> None:
        asked = Launch(seed, world, terrain=terrain)
        self._switch = self._games[name], self._left.pop(name, asked) if asked == Launch() else asked, same_settings

    def open_level(self, level: Opened) -> None:
        self._switch = self._games["blockout"], Launch(level=level), False

    def open_playtest(self, playtest: Playtest) -> None:
        self._before_playtest = self._session.game.name
        self._switch = PLAYTEST, Launch(playtest=playtest), False

    def end_playtest(self) -> None:
        if self._before_playtest:
            self.open_game(self._before_playtest)
        else:
            self.quit()

    def quit(self) -> None:
        self._stop.set()

    def watch(self, file: RecordingFile, caption: str) -> None:
        from app.games.replay import Replay  # not needed to start

        world = self._session.world
        way_back = world.opened_from if isinstance(world, Replay) else self._session.game.name
        game = replay_game(partial(Replay, file, caption=caption, opened_from=way_back))
        self._games[game.name] = game
        self._switch = game, Launch(), False

    # The loop's front end

    def pump(self) -> None:
        self._display.pump.poll()

    def route(self) -> None:
        self._view.route()
        if self._quit_ns is None and self._request.quit_after is not None and not self._session.loop.loading:
            self._quit_ns = NativeCore.now_ns() + int(self._request.quit_after * 1e9)

    def present(self, record: FrameRecord) -> None:
        due = self._quit_ns is not None and record.frame_ns > self._quit_ns and record.gate != "loading"
        self._finished = due or self._stop.is_set() or self._display.window.should_close
        self._view.present(record, self._request.screenshot if self._finished else None)

    # Changing games

    def _resume(self) -> Session | None:
        try:
            last = self._last.game() if self._last and self._request.resume else None
            return self._open(*last) if last else None
        except InputError as error:
            self._notices.warn(f"{error} Sandbox's default world is open in its place.")
            return None

    def _remember(self) -> None:
        if self._last:
            display = self._display
            self._last.keep(self._session, display.window.windowed_size, display.overlay.workspaces.chosen)

    def _open(self, game: GameEntry, launch: Launch) -> Session:
        config = self._config
        if launch.playtest:  # the rest of the config changes only the picture
            config = config.copy()
            config.fps = EngineConfig().fps
        return Session(game, launch, config, self._notices, self)

    def _show(self, session: Session) -> GameView:
        with bundled_panels():
            from app.studio.game_view import GameView
        if self._trace:
            session.loop.observers.append(self._trace.write)
        return session.closing.enter_context(
            closing(GameView(session, self._display, self._notices, self, self._games))
        )

    def _switch_game(self, game: GameEntry, launch: Launch, same_settings: bool) -> None:
        self._switch = None
        self._replace_session(game, launch, same_settings)
        self._view = self._show(self._session)
        gc.unfreeze()
        gc.collect()  # the old world and its loop refer to each other, and hold its terrain
        gc.freeze()

    def _replace_session(self, game: GameEntry, launch: Launch, same_settings: bool) -> None:
        before = self._session
        way_back = self._left[before.game.name] = before.launch_to_return
        try:
            before.close()  # first, since it may hold the same files
            self._session = self._open(game, launch)
            if same_settings:
                self._session.documents.tuner.adopt(before.documents.tuner)
            elif launch.level:
                self._bring_character(before.documents.tuner)
        except (InputError, MachineError) as error:
            self._notices.warn(str(error))
            self._session.close()
            self._session = self._open(before.game, way_back)

    def _bring_character(self, last: Tuner) -> None:
        """A level is opened to try the character that was being tuned."""
        from app.games.blockout.tuner import LevelTuner  # not needed to start

        tuner = self._session.documents.tuner
        if isinstance(tuner, LevelTuner) and tuner.take_character(last):
            self._notices.post(f"{f'The preset {last.preset_name}' if last.path else 'Your tweaks'} came along.")
