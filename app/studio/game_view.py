"""The window's side of one game's frames: it joins a session to the renderer and the panels."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from app.engine import ChunkStore, FrameRecord, NativeCore, Scene
from app.files.atomic import replacing
from app.render import is_underwater
from app.studio.bundled_panels import bundled_panels
from app.studio.display import Display
from app.studio.games import GameEntry
from app.studio.notices import NoticeBoard
from app.studio.recordings import GameRecordings
from app.studio.session import Session
from panels import own_settings
from panels.context import Host
from panels.shell.focus import FocusOwner
from panels.shell.game_shell import GameShell, OpenGame
from panels.shell.menu import GameCard

if TYPE_CHECKING:
    from panels.tester.shell import TesterShell

_MINIMISED_FPS = 10  # still quick enough that no frame counts as a stall
_LOAD_SCREEN_NS = 50_000_000  # between its pictures, which would otherwise take the time that terrain needs
_LOAD_ROUNDS_A_SECOND = 400
_now_ns = NativeCore.now_ns


@contextmanager
def _movers_at(chunks: ChunkStore, time_ns: int | None) -> Iterator[None]:
    """Shadows are cast by rays, so the world itself takes the time while it is drawn."""
    live_ns, chunks.time_ns = chunks.time_ns, chunks.time_ns if time_ns is None else time_ns
    try:
        yield
    finally:
        chunks.time_ns = live_ns


class GameView:
    def __init__(
        self, session: Session, display: Display, notices: NoticeBoard, host: Host, games: Mapping[str, GameEntry]
    ) -> None:
        world, loop = session.world, session.loop
        self._session, self._display, self._notices, self._host = session, display, notices, host
        self._config, self._options = loop.config, display.overlay.options.settings
        self._cards = {name: GameCard(game.title, game.summary) for name, game in games.items()}
        self._scene = Scene()
        self._terrain_arrived = False
        self._base_sensitivity, self._options_applied = world.input.sensitivity, 0
        self._focus = FocusOwner(loop)
        self._shell = self._build_shell()
        with ExitStack() as stack:
            stack.callback(lambda: self._shell.close())
            if path := session.launch.record:
                stack.enter_context(self._recordings().recording_to(path))
            display.listener.input = world.input
            display.window.set_title(f"{world.title} · Activerse")
            self._apply_options()
            self._closing = stack.pop_all()

    def route(self) -> None:
        session, listener = self._session, self._display.listener
        if self._terrain_arrived:
            session.loop.loading = False
        self._shell.router.route(listener.events)
        listener.hold_cursor(self._shell.router.tool_holds_cursor)
        listener.capture_cursor(self._shell.game_has_cursor)
        session.documents.poll(_now_ns())
        session.world.camera.fov = self._options.fov  # every frame, since a world may scale it
        if self._options.revision != self._options_applied:
            self._apply_options()

    def present(self, record: FrameRecord, screenshot: Path | None) -> None:
        display, config, loading = self._display, self._config, self._session.loop.loading
        record.uploads = self._load_for_a_while() if loading else self._upload(int(config.upload_budget_ms * 1e6))
        record.mark("upload", _now_ns())
        self._update()
        if display.window.minimised:
            max_fps = _MINIMISED_FPS
            if screenshot:
                self._notices.warn("No screenshot was saved, because the window was minimised.")
        else:
            self._show(record, screenshot)
            max_fps = 0 if loading else min(filter(None, (config.max_fps, display.window.vsync_fps)), default=0)
        if not loading and self._session.loop.record.gate != "loading":  # a whole frame of play comes first
            display.gamepad.start()
        display.pump.pace(max_fps)
        record.mark("wait", _now_ns())
        record.longest_unpumped_ns = display.pump.take_longest_gap()

    def close(self) -> None:
        self._closing.close()

    def _recordings(self) -> GameRecordings:
        return GameRecordings(self._session.loop, self._session.documents.tuner.defaults, self._notices)

    def _build_shell(self) -> "GameShell | TesterShell":
        session = self._session
        if session.launch.playtest:
            with bundled_panels():
                from panels.tester.shell import TesterShell
            return TesterShell(self._display.overlay, session.loop, self._host.end_playtest)
        game = OpenGame(session.loop, session.documents.tuner, self._focus, self._recordings(), self._host)
        features = session.game.features()
        features.append(partial(own_settings.feature, session.documents.added))
        return GameShell(self._display.overlay, game, features, self._cards)

    def _upload(self, budget_ns: int) -> int:
        return self._display.renderer.upload(self._session.streaming, budget_ns, self._display.pump.poll)

    def _load_for_a_while(self) -> int:
        uploads, until_ns = 0, _now_ns() + _LOAD_SCREEN_NS
        while not self._terrain_arrived and _now_ns() < until_ns:
            self._display.pump.pace(_LOAD_ROUNDS_A_SECOND)
            self._session.stream()
            uploads += self._upload(_LOAD_SCREEN_NS)
            self._terrain_arrived = self._session.streaming.progress >= 1
        return uploads

    def _update(self) -> None:
        session = self._session
        if session.documents.follow_world():
            before, self._shell = self._shell, self._build_shell()
            before.close()
        self._shell.update()
        self._display.speaker.play(session.world.sounds, self._shell.viewport.camera, self._options.volume / 100)
        session.post_notices()

    def _show(self, record: FrameRecord, screenshot: Path | None) -> None:
        window, pump, renderer = self._display.window, self._display.pump, self._display.renderer
        size = window.size  # a pump below may change it
        draws_docks = self._shell.place(size, window.scale, record.frame_ns, software=renderer.software)
        self._scene.clear()
        # Drivers finish compiling shaders at their first use, which is thus behind the load screen's last frame.
        if self._terrain_arrived:
            with _movers_at(self._session.world.chunks, self._shell.viewport.movers_at_ns):
                self._draw_world()
        if renderer.software and draws_docks:
            # Such a driver would make the panels' textures wait for the world's pixels, in a call that cannot pump.
            pump.finish(self._config.threaded_swap)
        record.mark("draw", _now_ns())
        pump.poll()
        self._shell.draw(record.frame_ns, self._scene, pump.poll)
        record.mark("panels", _now_ns())
        if screenshot:
            with replacing(screenshot) as file:
                renderer.screenshot(size).save(file, "PNG")
        window.set_vsync(self._config.vsync)
        record.swap_ns = pump.swap(self._config.threaded_swap)
        record.mark("swap", _now_ns())

    def _draw_world(self) -> None:
        world, display, camera = self._session.world, self._display, self._shell.viewport.camera
        world.draw(self._scene)
        for draw in self._shell.features.scenes:
            draw(self._scene)
        world.loop.meshes_drawn = display.renderer.show_solids(world.chunks, world.settings.max_slope)
        underwater = is_underwater(world.chunks, camera)
        free, height = self._shell.viewport.free, self._shell.viewport.size[1]
        size, corner = (int(free.width), int(free.height)), (int(free.left), int(height - free.bottom))
        display.renderer.draw(
            camera, self._scene, size, self._config, underwater=underwater, pump=display.pump.poll, corner=corner
        )

    def _apply_options(self) -> None:
        options, input = self._options, self._session.world.input
        self._options_applied = options.revision
        input.sensitivity, input.invert_y = self._base_sensitivity * options.sensitivity, options.invert_y
        self._display.window.set_full_screen(options.full_screen)
        self._display.renderer.choose_quality(options.quality)
