"""Runs the real program, and on request reports where one frame put its widgets and text.

    python spy.py FOLDER -m app play ...
    python spy.py FOLDER script.py ...

When FOLDER/ask appears, the next frame's ImGui calls are noted on their way through, and written to FOLDER/answer.
The file that FOLDER/drop names is given to GLFW's drop callback, since xdotool cannot drag one.
"""

import json
import runpy
import sys
from pathlib import Path

import imgui

_LABELLED = (
    "button small_button invisible_button arrow_button checkbox radio_button selectable menu_item collapsing_header "
    "tree_node combo slider_float slider_int slider_scalar drag_float drag_int drag_scalar input_text input_float "
    "input_double input_int input_text_with_hint input_text_multiline plot_lines plot_histogram begin_tab_item"
)
_TEXTS = "text text_unformatted text_colored text_disabled text_wrapped bullet_text"
_DRAW_LISTS = "get_window_draw_list get_background_draw_list get_foreground_draw_list"


def _dock_texture():
    """A script with a `panels` of its own has the studio's kept out of `sys.modules`."""
    return (sys.modules["app.studio.bundled_panels"]._our_modules() | sys.modules)["panels.shell.dock_texture"]


class Spy:
    def __init__(self, folder):
        self._ask, self._answer = folder / "ask", folder / "answer"
        self._drop, self._on_drop = folder / "drop", None
        self._real = dict(vars(imgui))
        self._items, self._ids, self._redraw_ns = None, [], None
        imgui.new_frame, imgui.render = self._new_frame, self._render

    def _new_frame(self):
        if self._drop.exists():
            glfw = sys.modules["glfw"]
            window = glfw.get_current_context()
            self._on_drop = self._on_drop or glfw.set_drop_callback(window, None)
            self._on_drop(window, 1, [self._drop.read_bytes()])
            self._drop.unlink()
        if self._redraw_ns is not None:
            self._items = []
            wrappers = {name: self._noting(name, "widget") for name in _LABELLED.split()}
            wrappers |= {name: self._noting(name, "text") for name in _TEXTS.split()}
            wrappers |= {name: self._draw_list(name) for name in _DRAW_LISTS.split()}
            self._wrappers = wrappers | {"push_id": self._push_id, "pop_id": self._pop_id, "begin_combo": self._combo}
            self._wrappers["begin_menu"] = self._menu
            vars(imgui).update(self._wrappers)
        self._real["new_frame"]()

    def _render(self):
        self._real["render"]()
        if self._items is not None:
            vars(imgui).update({name: self._real[name] for name in self._wrappers})
            _dock_texture().REDRAW_NS, self._redraw_ns = self._redraw_ns, None
            draft = self._answer.with_suffix(".tmp")
            draft.write_text(json.dumps(self._items))
            self._ask.unlink()
            draft.replace(self._answer)
            self._items = None
        elif self._ask.exists():  # so that the next frame draws the docks
            self._redraw_ns, _dock_texture().REDRAW_NS = _dock_texture().REDRAW_NS, 0

    def note(self, kind, label, rect):
        (left, top), (width, height) = imgui.get_window_position(), imgui.get_window_size()
        window = left, top, left + width, top + height
        label = label.replace(" \n", " ")  # where it was wrapped
        self._items.append({"kind": kind, "label": label, "ids": list(self._ids), "rect": rect, "window": window})

    def _noting(self, name, kind):
        def call(label, *args, **keywords):
            result = self._real[name](label, *args, **keywords)
            self.note(kind, label, [*imgui.get_item_rect_min(), *imgui.get_item_rect_max()])
            return result

        return call

    def _combo(self, label, preview, *args, **keywords):
        x, y = imgui.get_cursor_screen_pos()  # afterwards the current window may be the combo's list
        rect = [x, y, x + imgui.calculate_item_width(), y + imgui.get_frame_height()]
        self.note("widget", label, rect)
        self.note("text", preview, rect)
        return self._real["begin_combo"](label, preview, *args, **keywords)

    def _menu(self, label):
        (x, y), width = imgui.get_cursor_screen_pos(), imgui.calc_text_size(label, True).x
        self.note("widget", label, [x, y, x + width, y + imgui.get_text_line_height()])
        return self._real["begin_menu"](label)

    def _draw_list(self, name):
        return lambda: (_Background if "background" in name else _DrawList)(self, self._real[name]())

    def _push_id(self, name):
        self._ids.append(name)
        self._real["push_id"](name)

    def _pop_id(self):
        self._ids.pop()
        self._real["pop_id"]()


class _DrawList:
    def __init__(self, spy, real):
        self._spy, self._real = spy, real

    def __getattr__(self, name):
        return getattr(self._real, name)

    def add_text(self, x, y, colour, text):
        width, height = imgui.calc_text_size(text)
        self._spy.note("drawn", text, [x, y, x + width, y + height])
        self._real.add_text(x, y, colour, text)


class _Background(_DrawList):
    def push_clip_rect(self, *rect):
        """The HUDs are clipped to the view."""
        self._spy.note("view", "", rect[:4])
        self._real.push_clip_rect(*rect)


if __name__ == "__main__":
    Spy(Path(sys.argv[1]))
    sys.path[0] = str(Path(__file__).resolve().parents[2])
    if sys.argv[2] == "-m":
        sys.argv = sys.argv[3:]
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
    else:
        sys.argv = sys.argv[2:]
        runpy.run_path(sys.argv[0], run_name="__main__")
