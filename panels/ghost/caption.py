"""A line over the world that says what the trails are, whichever tab is in front."""

import imgui

from panels import theme, widgets
from panels.context import Viewport
from panels.ghost.numbers import differences, names, why_so_low
from panels.ghost.review import CATCHING_UP, WAITING, Review
from panels.ghost.trail_styles import NOW
from panels.theme import px
from panels.widgets.move_styles import move_words

_NEEDED_WIDTH = 480


def draw_caption(viewport: Viewport, review: Review) -> None:
    if not (review.active or review.waiting) or viewport.free.width < px(_NEEDED_WIDTH):
        return
    if review.set_aside:
        return
    ghosts = review.ghosts
    if review.active and ghosts.played.still and not ghosts.changed:  # nothing to explain yet
        return
    imgui.push_style_var(imgui.STYLE_WINDOW_PADDING, (px(12), px(5)))
    with widgets.plate("ghost", viewport.free.centre[0], viewport.free.bottom - px(8), (0.5, 1)):
        widgets.text("Ghost", NOW, "bold")
        imgui.same_line(spacing=px(10))
        measures = ghosts.measures(ghosts.now)
        subject = move_words(ghosts.jump.move or "jump") if ghosts.jump else "run"
        if review.waiting:
            widgets.text(WAITING, theme.MUTED)
        elif ghosts.late:
            widgets.text(CATCHING_UP, theme.MUTED)
        elif ghosts.played.still:
            widgets.text("Run and jump first. A ghost then repeats it as you drag.", theme.MUTED)
        elif ghosts.changed and not ghosts.parts(ghosts.now):
            widgets.text(f"Your changes make no difference to this {subject}.", theme.MUTED)
        elif not ghosts.changed:
            widgets.text(f"Drag a slider to see your {subject} change. Right-drag to orbit.", theme.MUTED)
        elif measures is None:
            widgets.text(f"With these settings, the same keys give no {subject}.")
        else:
            changes = differences(ghosts.measures(ghosts.played), measures)
            widgets.text("     ".join(f"{name} {change}" for name, change in zip(names(ghosts), changes, strict=True)))
        if review.active and not ghosts.late and (reason := why_so_low(ghosts)):
            widgets.text(reason, theme.MUTED, "small")
    imgui.pop_style_var()
