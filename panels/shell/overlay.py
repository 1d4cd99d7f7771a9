"""The ImGui context and its frames, with the user's options and layout. It lasts as long as the window."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import imgui
import moderngl

from app.engine.errors import InputError, MachineError
from app.engine.pad import Pad
from app.tuning.editing.layout import load_layout
from app.tuning.editing.preferences import load_gamepad, load_options
from panels import theme
from panels.context import Action, Viewport
from panels.shell.backend import Backend
from panels.shell.dock_texture import KeptDocks
from panels.shell.imgui_input import ImguiInput
from panels.shell.notices import NoticeList, draw_notices
from panels.shell.workspaces import Workspaces

_SMALL_WINDOW = (1100, 600)  # below it everything shrinks by a fifth


class Overlay:
    def __init__(
        self, gl: moderngl.Context, notices: NoticeList, paste: Callable[[], str], copy: Callable[[str], None]
    ) -> None:
        self._context = imgui.create_context()
        self._io = imgui.get_io()
        self._io.ini_file_name = None
        self._io.get_clipboard_text_fn, self._io.set_clipboard_text_fn = paste, copy
        self._backend = Backend(gl)
        self._drawn_ns = 0
        self._saving = True
        self.input = ImguiInput()
        self.scale = 0.0
        self.notices = notices
        self.options = load_options(partial(notices.post, error=True))
        self.gamepad = load_gamepad(partial(notices.post, error=True))
        self.pad = Pad(self.gamepad.settings)
        self.layout = load_layout(partial(notices.post, error=True))
        self.workspaces = Workspaces(self.layout)

    def prepare(self, size: tuple[int, int], system_scale: float) -> None:
        """Settles `scale` for the coming frame, and saves what has changed."""
        if not self._io.mouse_down[0]:  # not in mid-drag, which a new scale would upset and saving would slow
            self._rescale(size, system_scale)
            self._save()

    def start_frame(self, size: tuple[int, int], now_ns: int, *, takes_input: bool) -> None:
        seconds, self._drawn_ns = min(max((now_ns - self._drawn_ns) / 1e9, 1e-6), 0.25), now_ns
        self._io.display_size, self._io.delta_time = size, seconds
        self.input.finish_frame(active=takes_input)
        imgui.new_frame()

    def draw_notices(self, viewport: Viewport, *, loading: bool) -> None:
        if not loading:
            self.notices.age(self._io.delta_time)
        draw_notices(viewport, self.notices.showing)

    def finish_frame(self, viewport: Viewport, kept: KeptDocks | None, pump: Action, *, loading: bool) -> None:
        imgui.render()
        pump()
        self._backend.draw(imgui.get_draw_data(), viewport, theme.BACKDROP if loading else None, kept)

    @contextmanager
    def temporary_options(self, *, stock_tuning: bool) -> Iterator[None]:
        """Changes within it are neither saved nor kept. `stock_tuning` resets those that change how movement feels."""
        self._save()
        options, pad = self.options.settings, self.gamepad.settings
        before, self._saving = (options.values(), pad.values()), False
        if stock_tuning:
            options.fov, pad.response_curve = type(options)().fov, type(pad)().response_curve
        try:
            yield
        finally:
            options.update(before[0])
            pad.update(before[1])
            self._saving = True

    def close(self) -> None:
        self._save()
        self._backend.release()
        imgui.destroy_context(self._context)

    def _rescale(self, size: tuple[int, int], system_scale: float) -> None:
        small = size[0] < _SMALL_WINDOW[0] * system_scale or size[1] < _SMALL_WINDOW[1] * system_scale
        scale = system_scale * self.options.settings.ui_scale / 100 * (0.8 if small else 1)
        scale = min(scale, max(size[0] / 400, 0.8), max(size[1] / 250, 0.8))  # so the menu stays within reach
        if scale != self.scale:
            self.scale = scale
            theme.apply(scale)
            self._backend.upload_fonts()

    def _save(self) -> None:
        for file in (self.options, self.gamepad, self.layout) if self._saving else ():
            try:
                file.save_if_changed()
            except (InputError, MachineError) as error:
                if file is not self.layout:  # nobody asked for the layout to be saved, so that fails quietly
                    self.notices.post(str(error), error=True)
