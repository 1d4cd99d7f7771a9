"""Blockout's editing mode: the mouse and keys, what is drawn over the level, the toolbar and the inspector."""

from collections.abc import Callable
from functools import partial

from app.engine import Scene
from app.games.blockout import Blockout
from app.games.blockout.editing import commands
from app.games.blockout.editing.editor import Editor
from panels.blockout.editor.controls import Controls
from panels.blockout.editor.inspector import TITLE, Inspector
from panels.blockout.editor.mode import EditingMode
from panels.blockout.editor.overlay import draw_overlay
from panels.blockout.editor.shapes import draw_shapes
from panels.blockout.editor.toolbar import draw_toolbar
from panels.blockout.editor.tools import CAMERA_KEYS, OTHER_KEYS
from panels.context import Command, Feature, Hotkey, MouseTool, Panel, PanelContext


def editor_feature(context: PanelContext, game: Blockout, saving: list[Command]) -> Feature:
    """`saving` saves the level whichever tab is in front."""
    editor = Editor(game)
    controls = Controls(editor)
    mode = EditingMode(context, editor, controls)

    def draw_scene(scene: Scene) -> None:
        if mode.on:
            draw_shapes(scene, editor, controls.pointing, mode.spot)

    def draw_hud() -> None:
        if mode.on:
            draw_overlay(editor, controls.pointing)
            draw_toolbar(editor, context.viewport, mode.toggle)

    def on_selection(label: str, act: Callable[[Editor], None], *shortcuts: str, key: str = "") -> Command:
        handler = partial(act, editor)
        return Command(label, handler, "Edit/selection", shortcuts, lambda: bool(editor.selection), tool_key=key)

    editing = [
        Command("Select all", partial(commands.select_all, editor), "Edit/selection", ["a"]),
        on_selection("Duplicate", commands.duplicate, "d"),
        on_selection("Delete", commands.delete, key="delete"),
        on_selection("Drop onto what is below", commands.drop, key="end"),
        on_selection("Frame the selection", commands.frame_selection, key="f"),
        *saving,
    ]
    hints = [(key, words[0].upper() + words[1:]) for key, words in (*CAMERA_KEYS, *OTHER_KEYS)]
    tool = MouseTool(
        controls.on_mouse, lambda: mode.on, hints, editing, controls.on_key, "Editing", lambda: controls.looking
    )
    return Feature(
        panels=[Panel(TITLE, Inspector(editor, context.notices).draw, {"level": "left"}, only_editing=True)],
        hotkeys=[Hotkey("edit", "tab", "Edit the level, or play it", mode.toggle, menu="Game/play")],
        mouse_tools=[tool],
        scenes=[draw_scene],
        huds=[draw_hud],
        on_frame=[mode.update],
    )
