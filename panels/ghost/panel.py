"""The Ghost panel."""

import itertools

import imgui

from app.files.folders import user_folder
from app.tuning.editing.presets import Preset, list_presets
from app.tuning.editing.values import show, title, with_unit
from app.tuning.replay.ghosts import MAX_PINS
from panels import theme, widgets
from panels.context import PanelContext
from panels.ghost.numbers import draw_table, why_so_low
from panels.ghost.race import Race
from panels.ghost.review import CATCHING_UP, WAITING, Review
from panels.ghost.strip import StretchChooser
from panels.theme import packed, px

_CHANGES_SHOWN = 3
_GAP = 4
_RESUME_HELP = (
    "Puts you where the figure is held, moving as you were, to try it again. While the figures run, that is the start."
)
_ORBIT_HELP = "See the trails from outside. Over the world, right-drag turns, middle-drag pans and the wheel zooms."
_NO_STEPS = "Nothing has been played yet. Run and jump, then come back here."
_NOT_PUBLISHED = "The ghost repeats 1 ms steps, which a World gets by calling publish_to_sim in prepare_simulation."


class GhostPanel:
    def __init__(self, context: PanelContext, review: Review, race: Race) -> None:
        self._context, self._review, self._race, self._ghosts = context, review, race, review.ghosts
        self._chooser = StretchChooser(review.ghosts)
        self._presets: list[Preset] = []

    def has_no_play(self) -> bool:
        return not self._review.active or self._ghosts.overview.still

    def draw(self) -> None:
        if self.has_no_play():
            self._draw_invitation()
            return
        self._chooser.draw()
        self._draw_transport()
        self._draw_actions()
        draw_table(self._ghosts)
        self._draw_changes()

    def _draw_changes(self) -> None:
        declared, changed = self._context.world.settings.declared(), self._ghosts.changed
        if self._ghosts.late:
            widgets.note(CATCHING_UP, theme.WARNING)
        elif reason := why_so_low(self._ghosts):
            widgets.note(reason)
        for name, (then, now) in itertools.islice(changed.items(), _CHANGES_SHOWN):
            widgets.note(f"{title(declared[name])}  {show(then)} → {with_unit(declared[name], now)}")
        if len(changed) > _CHANGES_SHOWN:
            widgets.note(f"and {len(changed) - _CHANGES_SHOWN} more changes since you played this")
        if self._ghosts.now.path.respawns > self._ghosts.played.path.respawns:
            widgets.note("The ghost falls out of the world.", theme.WARNING)

    def _draw_invitation(self) -> None:
        context = self._context
        widgets.text("See a change before you feel it", font="bold", wrap=True)
        if self._review.waiting:
            widgets.note(WAITING)
            return
        if context.focus.on_panels and not self._ghosts.buffer.steps:
            widgets.note(_NO_STEPS)
            widgets.note(_NOT_PUBLISHED, theme.FAINT)
            return
        if self._race.invited and not context.focus.on_panels:
            widgets.key_hint(context.key_label("panels"), "see your last jump")
            widgets.key_hint(context.key_label("race"), "race the ghosts")
        else:
            widgets.note("Jump, go to the panels and drag a slider. A ghost makes the same jump under the new value.")

    def _draw_transport(self) -> None:
        review, length = self._review, self._review.length
        if widgets.button(
            "Hold###run" if review.playing else "Run###run", width=px(48), help="Run or hold the figures."
        ):
            review.run_or_hold()
        imgui.same_line()
        canvas, (left, top) = imgui.get_window_draw_list(), imgui.get_cursor_screen_pos()
        height = imgui.get_frame_height()
        orbit = height + imgui.calc_text_size("Orbit").x + px(14)
        width = max(imgui.get_content_region_available_width() - orbit, 1)
        imgui.invisible_button("##moment", width, height)
        if review.playing:
            widgets.help_on_hover("Drag to move the figures, here or on the timeline's ruler.")
        if imgui.is_item_active():
            review.scrub(min(max((imgui.get_mouse_pos().x - left) / width, 0), 1) * length)
        at = min(review.at, length)
        canvas.add_rect_filled(left, top, left + width, top + height, packed(theme.FIELD), px(4))
        canvas.add_rect_filled(left, top, left + width * at / length, top + height, packed(theme.ACCENT_DIM), px(4))
        canvas.add_text(left + px(7), top + px(2), packed(theme.TEXT), f"{at / 1000:.2f} of {length / 1000:.2f} s")
        imgui.same_line()
        changed, orbiting = imgui.checkbox("Orbit", review.orbiting)
        widgets.help_on_hover(_ORBIT_HELP)
        if changed:
            review.set_orbiting(orbiting)

    def _draw_actions(self) -> None:
        context, review = self._context, self._review
        labels = "Resume", "Race", "Pin preset", "Keep…"
        widths = [imgui.calc_text_size(label).x for label in labels]
        spare = imgui.get_content_region_available_width() - sum(widths) - 3 * px(_GAP)
        resume, race, pin, keep = (int(width + spare / 4) for width in widths)
        has_player = context.world.controller is not None
        imgui.push_style_var(imgui.STYLE_FRAME_PADDING, (0, imgui.get_style().frame_padding.y))
        if widgets.button("Resume##Resume from here", "primary", width=resume, enabled=has_player, help=_RESUME_HELP):
            review.resume()
        imgui.same_line(spacing=px(_GAP))
        race_help = f"Run the stretch again beside the ghosts. {context.key_label('race')} starts over."
        if widgets.button("Race", width=race, enabled=has_player, help=race_help):
            self._race.start()
        imgui.same_line(spacing=px(_GAP))
        pin_help = f"Add up to {MAX_PINS} presets as coloured ghosts. Click one's row to unpin it."
        if widgets.button("Pin preset", width=pin, enabled=len(self._ghosts.pins) < MAX_PINS, help=pin_help):
            self._presets = list_presets()
            imgui.open_popup("##pins")
        imgui.same_line(spacing=px(_GAP))
        if widgets.button("Keep…", width=keep, help="Save the last minute, or this stretch as a test."):
            imgui.open_popup("##keep")
        imgui.pop_style_var()
        self._draw_pin_menu()
        self._draw_keep_menu()

    def _draw_pin_menu(self) -> None:
        imgui.set_next_window_size_constraints((px(220), 0), (px(220), px(320)))
        if not imgui.begin_popup("##pins").opened:
            return
        pinned = {pin.path for pin in self._ghosts.pins}
        for index, preset in enumerate(self._presets):
            origin = "built in" if preset.bundled else "yours"
            if preset.path not in pinned and widgets.choice(f"pin {index}", preset.name, detail=origin):
                with self._context.notices.reporting_errors():
                    self._ghosts.pin(preset.path)
        imgui.end_popup()

    def _draw_keep_menu(self) -> None:
        context = self._context
        imgui.set_next_window_size_constraints((px(270), 0), (px(270), px(320)))
        if not imgui.begin_popup("##keep").opened:
            return
        if widgets.choice("recording", "Last minute as a recording", detail=context.key_label("save_minute")):
            context.recordings.save_minute()
        widgets.help_on_hover(f"For 'activerse replay', on any machine. It goes into {user_folder('recordings')}")
        if widgets.choice("scenario", "This stretch as a scenario"):
            context.recordings.save_scenario(self._ghosts.stretch)
        widgets.help_on_hover(f"A test for 'activerse simulate' and 'sweep'. It goes into {user_folder('scenarios')}")
        imgui.end_popup()
