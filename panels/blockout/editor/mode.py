"""Whether the level is being edited, and the view while it is."""

from dataclasses import replace

from app.engine import Vec3
from app.games.blockout.editing.editor import Editor
from app.games.blockout.editing.switching import Switch
from panels.blockout.editor.controls import Controls
from panels.context import PanelContext


class EditingMode:
    def __init__(self, context: PanelContext, editor: Editor, controls: Controls) -> None:
        self._context, self._editor, self._controls = context, editor, controls
        self._switch = Switch(editor.game, editor.view)
        self.on = False
        self._opened = editor.game.document.baseline
        self._frame_ns = 0

    @property
    def spot(self) -> Vec3 | None:
        return self._switch.spot()

    def toggle(self) -> None:
        if self.on:
            self._leave()
            self._switch.play_from_view()
            self._context.focus.to_game()
        else:
            self._context.focus.to_editor()
            self._fit_view()
            self._switch.to_editing()
            self.on, self._opened = True, self._editor.game.document.baseline

    def update(self) -> None:
        context, view, document = self._context, self._editor.view, self._editor.game.document
        now_ns = context.loop.clock()
        seconds, self._frame_ns = min((now_ns - self._frame_ns) / 1e9, 0.25), now_ns
        if self.on and not context.focus.editing:
            self._leave()
            self._switch.play_on()
        if not self.on:
            return
        self._fit_view()
        if self._opened is not document.baseline:
            self._opened, self._editor.selection, self._editor.ruler = document.baseline, [], None
            self._switch.look_at_player()
        self._editor.game.chunks.time_ns = 0  # steps by hand would take movers from their handles
        self._controls.update(seconds)
        context.viewport.look_from(replace(view.camera), view.camera.position)

    def _fit_view(self) -> None:
        viewport, view = self._context.viewport, self._editor.view
        free = viewport.free
        view.corner, view.size, view.scale = (free.left, free.top), (free.width, free.height), viewport.scale

    def _leave(self) -> None:
        self.on = False
        self._editor.end_drag()
        self._controls.let_go()
        self._context.viewport.look_from(None)
