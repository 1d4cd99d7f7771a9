"""The screen at the end of a round."""

from collections.abc import Callable

import imgui

from app.games.optishoot import OptiShoot
from app.games.optishoot.results import MEASURES, MODES, Result
from app.games.optishoot.round_groups import previous_like
from panels import theme, widgets
from panels.context import Focus, KeyLabel
from panels.context.services import CLOSE
from panels.theme import packed, px
from panels.widgets import counted

_TILES = ("accuracy_percent", "reaction_ms", "time_to_kill_ms", "damage_taken", "distance_m", "airborne_percent")
_DEAF_SECONDS = 0.6  # the player may still be clicking to fire


class ResultsScreen:
    def __init__(self, game: OptiShoot, focus: Focus, key_label: KeyLabel, compare: Callable[[str], None]) -> None:
        self._game, self._focus, self._key_label, self._compare = game, focus, key_label, compare
        self._shown: Result | None = None
        self._stored: tuple[Result, ...] | None = None
        self._earlier: Result | None = None
        self._seconds = 0.0
        self._resting_mouse: object = None

    def draw(self) -> None:
        game, result = self._game, self._game.result
        if result is None:
            return
        self._seconds = self._seconds + imgui.get_io().delta_time if result is self._shown else 0
        self._shown = result
        if self._seconds <= _DEAF_SECONDS:  # the freed cursor lands on a tile, whose help would hide others
            self._resting_mouse = imgui.get_mouse_pos()
        if (stored := game.stored_rounds.results()) is not self._stored:
            self._stored, self._earlier = stored, previous_like(result, stored or ())
        earlier = self._earlier
        with widgets.dialog("results", width=520):
            _headline(result)
            _tiles(result, earlier, with_help=imgui.get_mouse_pos() != self._resting_mouse)
            if earlier:
                widgets.note(
                    f"Changes are from your last {MODES[result.mode].lower()} under these rules, with "
                    f"{earlier.setup.label}. One round against another is mostly chance."
                )
            if result.marks:
                widgets.note(f"{result.warning} It is stored with that mark.", theme.WARNING)
            self._buttons(result)

    def _buttons(self, result: Result) -> None:
        game = self._game
        imgui.dummy(0, px(2))
        width, listening = (imgui.get_content_region_available_width() - px(24)) / 4, self._seconds > _DEAF_SECONDS
        for mode, title in MODES.items():
            label, kind = f"{title} ({self._key_label(mode).strip('()')})###{mode}", mode == result.mode
            clicked = widgets.button(
                label, "primary" if kind else "plain", width=width, height=px(30), enabled=listening
            )
            if clicked or mode in self._focus.screen_presses:
                game.start_round(mode)
            imgui.same_line()
        if widgets.button("Compare", width=width, height=px(30), enabled=listening, help="Open the Playtests panel."):
            game.dismiss()
            self._compare(result.mode)
        imgui.same_line()
        closed = widgets.button(
            f"Practise ({self._key_label(CLOSE).strip('()')})###practise", width=width, height=px(30), enabled=listening
        )
        if closed or "leave_round" in self._focus.screen_presses:
            game.dismiss()


def _headline(result: Result) -> None:
    (x, y), width = imgui.get_cursor_screen_pos(), imgui.get_content_region_available_width()
    canvas, setup, measures = imgui.get_window_draw_list(), result.setup, result.measures
    imgui.push_font(theme.font("title"))
    score = MEASURES["score"].show(measures["score"])
    widgets.shadowed_text(canvas, x + width, y - px(4), score, theme.WARNING, (1, 0))
    imgui.pop_font()
    widgets.shadowed_text(canvas, x + width, y + px(42), "points", theme.MUTED, (1, 0))
    widgets.text(f"{MODES[result.mode]} results", font="large")
    tally = f"{counted(measures['kills'], 'kill')} · {counted(measures['deaths'], 'death')}"
    if result.mode == "drill":
        tally = counted(measures["kills"], "target")
    widgets.text(f"{tally} · {counted(measures['shots'], 'shot')} · {result.seconds:g} s · seed {setup.rules.seed}")
    widgets.text(widgets.shortened(f"Played with {setup.label}", width), theme.MUTED)


def _tiles(result: Result, earlier: Result | None, *, with_help: bool) -> None:
    canvas = imgui.get_window_draw_list()
    width, height = (imgui.get_content_region_available_width() - px(16)) / 3, px(64)
    for index, name in enumerate(_TILES):
        if index % 3:
            imgui.same_line()
        measure, value, (x, y) = MEASURES[name], result.measures.get(name), imgui.get_cursor_screen_pos()
        canvas.add_rect_filled(x, y, x + width, y + height, packed(theme.FIELD), px(6))
        canvas.add_text(x + px(10), y + px(7), packed(theme.MUTED), measure.label)
        imgui.push_font(theme.font("large"))
        canvas.add_text(x + px(10), y + px(28), packed(theme.WHITE), measure.show(value))
        imgui.pop_font()
        before = earlier.measures.get(name) if earlier else None
        if value is not None and before is not None and (change := round(value - before)) and width > px(140):
            words = f"{change:+}".replace("-", "−")
            widgets.shadowed_text(canvas, x + width - px(10), y + px(35), words, theme.ACCENT, (1, 0))
        imgui.dummy(width, height)
        widgets.help_on_hover(measure.help if with_help else "", measure.label)
