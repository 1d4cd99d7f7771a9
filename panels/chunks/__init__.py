"""The Chunks panel: what streaming is doing around the player, and how far it reaches."""

import imgui

from app.engine.streaming import ChunkStreamingManager
from app.tuning.editing.config import save_config
from panels import theme, widgets
from panels.chunks.map import STATES, ChunkMap
from panels.context import Compact, Feature, Panel, PanelContext
from panels.theme import packed, px
from panels.widgets.setting_rows import SettingRows

_DISTANCES = "render_distance", "render_distance_y"
_LEGEND_WIDTH, _COMPACT_LEGEND_WIDTH = 122, 112
_SMALLEST_MAP = 98
_LAYER_HELP = "Show only the chunks at the player's height. Otherwise a square is the least advanced in its column."


def feature(context: PanelContext) -> Feature:
    if context.loop.streaming is None:
        return Feature()
    panel = ChunksPanel(context, context.loop.streaming)
    compact = Compact(panel.draw_compact, 232)
    docked = Panel("Chunks", panel.draw, {"timing": "left", "tuning": "bottom"}, compact=compact)
    return Feature(panels=[docked], on_close=[panel.close])


class ChunksPanel:
    def __init__(self, context: PanelContext, streaming: ChunkStreamingManager) -> None:
        self._context = context
        self._streaming = streaming
        self._map = ChunkMap(streaming)
        self._rows = SettingRows(context.loop.config, self._set)
        self._unsaved: set[str] = set()

    def draw(self) -> None:
        record, counts = self._context.loop.record, self._streaming.counts()
        width = imgui.get_content_region_available_width()
        size = int(max(width - px(_LEGEND_WIDTH), px(_SMALLEST_MAP)))
        x, _, z = record.position
        imgui.push_font(theme.font("small"))
        self._map.draw(size, (x, z), record.yaw, record.frame_ns)
        imgui.same_line()
        _legend(counts[2:], width - size - px(6), px(20))
        self._map.one_layer = imgui.checkbox("Player's layer", self._map.one_layer)[1]
        widgets.help_on_hover(_LAYER_HELP)
        imgui.same_line(size + px(6))
        widgets.stat(
            "GPU", f"{self._context.host.gpu_bytes / 2**20:.1f} MiB", help="Memory in meshes, buffers and textures."
        )
        widgets.stat("Finished", f"{counts.finished} of {counts.wanted} chunks")
        imgui.pop_font()
        widgets.text("Render distance", font="bold")
        self._rows.rows(_DISTANCES)
        if self._unsaved and not imgui.is_mouse_down(0):
            self._save()

    def draw_compact(self) -> None:
        record, counts = self._context.loop.record, self._streaming.counts()
        imgui.push_font(theme.font("small"))
        words = f"{counts.finished:,} of {counts.wanted:,}"
        widgets.align_right(imgui.calc_text_size(words).x + px(22))  # the arrow that folds the dock comes after it
        widgets.text(words, theme.MUTED)
        room = imgui.get_content_region_available()
        size = int(max(min(room.y, room.x - px(_COMPACT_LEGEND_WIDTH)), px(40)))
        self._map.draw(size, (record.position[0], record.position[2]), record.yaw, record.frame_ns)
        imgui.same_line(spacing=px(8))
        _legend(counts[2:], room.x - size - px(8), int(min(max(room.y / len(STATES), px(13)), px(20))))
        imgui.pop_font()

    def _set(self, name: str, value: float, *, gesture: object = None) -> None:
        self._context.loop.config.update({name: value})
        self._unsaved.add(name)

    def _save(self) -> None:
        names, self._unsaved = self._unsaved, set()
        with self._context.notices.reporting_errors():
            save_config(self._context.loop.config, names)

    def close(self) -> None:
        self._map.release()
        if self._unsaved:
            self._save()


def _legend(counts: tuple[int, ...], width: float, line: float) -> None:
    """Each state's colour and count. The counts of the first four are the lengths of the queues."""
    canvas, (left, top) = imgui.get_window_draw_list(), imgui.get_cursor_screen_pos()
    chip, indent, lift = px(9), px(13), px(4)
    for row, ((name, colour, _), count) in enumerate(zip(STATES, counts, strict=True)):
        y, text, ink = top + row * line, str(count), packed(theme.TEXT if count else theme.MUTED)
        canvas.add_rect_filled(left, y + lift, left + chip, y + lift + chip, packed(colour))
        canvas.add_text(left + indent, y, ink, name)
        canvas.add_text(left + width - imgui.calc_text_size(text).x, y, ink, text)
    imgui.dummy(width, line * len(STATES))
    if imgui.is_item_hovered():
        name, _, meaning = STATES[min(int((imgui.get_mouse_pos().y - top) / line), len(STATES) - 1)]
        widgets.help_on_hover(meaning, name)
