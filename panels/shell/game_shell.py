"""The panels of one game, with the docks, menu and badge around them."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack
from typing import NamedTuple

import imgui

from app.engine import GameLoop
from app.engine.scene import Scene
from app.tuning.editing.tuner import Tuner
from panels import widgets
from panels.context import Feature, Host, PanelContext, Recordings, TimelinePlayhead
from panels.shell import badge, dock_texture, help, labels, load_screen, pad_pointer
from panels.shell.binding_rows import BindingRows
from panels.shell.bindings import Bindings
from panels.shell.dock_texture import KeptDocks
from panels.shell.docks import Docks, begin_dock
from panels.shell.files import FileService
from panels.shell.focus import FocusOwner, Holder, Question
from panels.shell.gamepad_page import GamepadPage
from panels.shell.menu import GameCard, Menu
from panels.shell.menu_bar import MenuBar
from panels.shell.options_page import OptionsPage
from panels.shell.overlay import Overlay
from panels.shell.own_commands import own_feature, panel_commands
from panels.shell.palette import open_palette
from panels.shell.router import Router
from panels.shell.stand_ins import stand_ins
from panels.shell.top_bar import draw_workspace_tabs
from panels.shell.viewport import GameViewport
from panels.shell.workspaces import FrontTabs
from panels.theme import px


class OpenGame(NamedTuple):
    """What the studio gives the shell."""

    loop: GameLoop
    tuner: Tuner
    focus: FocusOwner
    recordings: Recordings
    host: Host


class GameShell:
    def __init__(
        self,
        overlay: Overlay,
        game: OpenGame,
        features: Iterable[Callable[[PanelContext], Feature]],
        games: Mapping[str, GameCard],
    ) -> None:
        loop, tuner, focus, recordings, host = game
        world, notices, tabs = loop.world, overlay.notices, FrontTabs()
        self._overlay, self._loop, self._focus = overlay, loop, focus
        self._playhead = TimelinePlayhead()
        self.viewport = GameViewport(loop)
        self._labels = labels.Labels()
        options = overlay.options.settings
        files = FileService(loop, focus, notices, lambda: overlay.pad.in_use or options.full_screen)
        context = PanelContext(
            world,
            loop,
            tuner,
            self.viewport,
            focus,
            tabs,
            self._key_label,
            self._playhead,
            notices,
            recordings,
            host,
            files,
        )
        own = own_feature(focus, host, options, lambda: open_palette(self.router, focus)) + files.feature
        own += Feature(command_lists=[lambda: self._menu.commands(), lambda: panel_commands(added.panels, tabs, focus)])
        self.features = added = sum((feature(context) for feature in features), own + overlay.workspaces.feature())
        self.tabs, files.openers = tabs, added.on_drop
        self._screens = dict(added.screens)
        self._bindings = bindings = Bindings(
            world, added.hotkeys, overlay.options.names, overlay.pad, overlay.gamepad.names
        )
        self.router = Router(loop, added, self._bindings, focus, tabs, notices, overlay.input)
        self._docks = Docks([*added.panels, *stand_ins(added.panels, host)], tabs, self.viewport, overlay.workspaces)
        self._kept: KeptDocks | None = None
        self._kept_ns = 0
        pages = {
            **dict(added.menu_pages),
            "Options": OptionsPage(overlay.options.settings, loop.config, notices, overlay.workspaces.reset_all).draw,
            "Keys": BindingRows(bindings, bindings.keys, self.router, notices).draw,
            "Gamepad": GamepadPage(overlay.pad).draw,
            "Pad buttons": BindingRows(bindings, bindings.buttons, self.router, notices).draw,
        }
        self._menu = Menu(host, focus, games, world.name, pages)
        self._menu_bar = MenuBar(self.router.commands, self.router.run_soon)
        overlay.input.let_go()

    @property
    def game_has_cursor(self) -> bool:
        return self._focus.holder is Holder.GAME and not self._loop.loading

    def update(self) -> None:
        """Once a frame, whatever is showing."""
        if not self._focus.on_panels:
            self._playhead.clear()
        for handler in self.features.on_frame:
            handler()

    def place(self, size: tuple[int, int], system_scale: float, now_ns: int, *, software: bool) -> bool:
        """Settles `viewport.free`, for the world to be drawn in. Returns whether this frame draws the docks."""
        overlay, loop, focus = self._overlay, self._loop, self._focus
        overlay.prepare(size, system_scale)
        self.viewport.size, self.viewport.scale = size, overlay.scale
        overlay.workspaces.set_editing(focus.editing)
        hidden = loop.loading or (focus.panels_hidden and (focus.editing or not focus.on_panels))
        moved = self._docks.place(focus.on_panels, bar=not hidden, docks=not loop.menu_open)
        if software and not hidden and focus.holder is Holder.GAME:
            fresh = moved or not self._kept or now_ns - self._kept_ns >= dock_texture.REDRAW_NS
            self._kept = KeptDocks(self._docks.arrangement.covered, fresh)
            self._kept_ns = now_ns if fresh else self._kept_ns
            return fresh
        self._kept = None
        return not hidden

    def draw(self, now_ns: int, scene: Scene, pump: Callable[[], object]) -> None:
        overlay = self._overlay
        takes_input = self._focus.holder is not Holder.GAME and not self.router.tool_holds_cursor
        overlay.start_frame(self.viewport.size, now_ns, takes_input=takes_input)
        self._draw_layers(scene)
        overlay.draw_notices(self.viewport, loading=self._loop.loading)
        overlay.finish_frame(self.viewport, self._kept, pump, loading=self._loop.loading)

    def close(self) -> None:
        """Each handler runs even if one before it raises."""
        with ExitStack() as stack:
            for handler in reversed(self.features.on_close):
                stack.callback(handler)
        self.viewport.look_from(None)

    def _key_label(self, action: str) -> str:
        return self._bindings.label(action)

    def _draw_layers(self, scene: Scene) -> None:
        loop, focus, holder = self._loop, self._focus, self._focus.holder
        if self.router.widgets_stale:
            self.router.widgets_stale = False
            _drop_widgets()
        in_world, focused = not (loop.loading or loop.menu_open), focus.on_panels
        if loop.loading:
            load_screen.draw(self.viewport.size, loop.world.title, loop.streaming)
        if in_world:
            self._draw_huds(scene)
        if not self._kept or self._kept.fresh:
            self._docks.draw(focused)
            self._draw_bar()
        if holder is Holder.SCREEN and (screen := self._screens.get(loop.world.gate() or "")):
            screen()
        if loop.menu_open:
            self._menu.draw(self.viewport.size)
        if holder is Holder.QUESTION and focus.question and _draw_question(focus.question):
            focus.end_question(cancelled=False)
        self._draw_help(in_world)
        if self._overlay.pad.in_use and holder is not Holder.GAME:
            pad_pointer.draw(self._overlay.input.pointer)

    def _draw_huds(self, scene: Scene) -> None:
        canvas = imgui.get_background_draw_list()
        canvas.push_clip_rect(*self.viewport.free)
        if scene.labels:
            self._labels.draw(self.viewport, scene)
        for hud in self.features.huds:
            hud()
        canvas.pop_clip_rect()

    def _draw_bar(self) -> None:
        """Without it, the badge is in a corner of the view."""
        loop, focus = self._loop, self._focus
        gate = "editing" if focus.editing and loop.gate == "panel" else loop.gate
        status = badge.status(gate, self._bindings, self._screens, asking=focus.question is not None)
        if not (bar := self._docks.arrangement.bar):
            badge.draw_over_view(self.viewport.free, status, loop.time)
            return
        bar = self._menu_bar.draw(bar)
        begin_dock("bar", bar)
        right = draw_workspace_tabs(self._overlay.workspaces, bar)
        badge.draw_in_bar(bar._replace(right=right), self.viewport.free, status, loop.time)
        imgui.end()

    def _draw_help(self, in_world: bool) -> None:
        focus, layout = self._focus, self._overlay.layout.settings
        if focus.help_open:
            help.draw(self.viewport.size, self._bindings, self.features)
        if layout.welcomed:
            return
        if focus.help_open or focus.holder is Holder.PANELS:
            layout.welcomed = True
        elif in_world and focus.holder is Holder.GAME and not focus.panels_hidden:
            help.draw_pointer(self.viewport, self._bindings.label)


def _drop_widgets() -> None:
    """ImGui has no call for it, but giving the focus to another window ends any edit or drag and closes all popups."""
    imgui.set_next_window_focus()
    imgui.begin("##nowhere", flags=widgets.PASSIVE | imgui.WINDOW_NO_BACKGROUND)
    imgui.end()


def _draw_question(question: Question) -> bool:
    """Returns whether it has been answered."""
    if not imgui.is_popup_open("##question"):
        imgui.open_popup("##question")
    widgets.centre_next_window(question.width)
    imgui.push_style_var(imgui.STYLE_WINDOW_PADDING, (round(px(18)), round(px(14))))
    opened = imgui.begin_popup_modal("##question", flags=widgets.FIXED | imgui.WINDOW_ALWAYS_AUTO_RESIZE).opened
    imgui.pop_style_var()
    if not opened:
        return False
    imgui.push_style_var(imgui.STYLE_ITEM_SPACING, (round(px(8)), round(px(8))))
    if question.title:
        widgets.text(question.title, font="large", wrap=True)
    if answered := question.draw():
        imgui.close_current_popup()
    imgui.pop_style_var()
    imgui.end_popup()
    return answered
