"""The window and all that lasts as long as it does."""

from contextlib import ExitStack, closing

from app.platform.gamepad import Gamepad
from app.platform.listener import Listener
from app.platform.pump import Pump
from app.platform.sound import Speaker
from app.platform.window import Window
from app.render import Renderer
from app.studio.last_session import LastSession
from app.studio.notices import NoticeBoard
from app.studio.request import Request
from app.studio.session import Session
from panels.shell.overlay import Overlay


class Display:
    def __init__(
        self, stack: ExitStack, request: Request, notices: NoticeBoard, first: Session, last: LastSession | None
    ) -> None:
        """What must be closed goes on `stack`. Between the slow steps, the first game's workers are given more work."""
        self.window = window = stack.enter_context(closing(Window(request.size or (last.size if last else None))))
        if last and last.size:
            window.fit_monitor()
        first.stream()
        self.listener = Listener(window, first.world.input)
        self.pump = stack.enter_context(closing((request.pump or Pump)(window)))
        overlay = Overlay(window.gl, notices, window.read_clipboard, window.write_clipboard)
        self.overlay = stack.enter_context(closing(overlay))
        if last:
            overlay.workspaces.choose(last.workspace)
        first.stream()
        self.renderer = Renderer(window.gl, window.flush, overlay.options.settings.quality)
        stack.callback(self.renderer.release)
        first.stream()
        self.gamepad = stack.enter_context(closing(Gamepad(self.listener, overlay.pad, notices.post)))
        self.pump.gamepad = self.gamepad
        self.speaker = stack.enter_context(closing(Speaker(notices.post)))
