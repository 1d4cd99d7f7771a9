"""One line that says whether the level metrics hold, so that a drag in Physics shows what it breaks."""

from collections.abc import Sequence

import imgui

from app.tuning.editing.level_metrics import Metrics
from panels import theme, widgets
from panels.widgets.metric_verdicts import LiveVerdict, verdict_colour

_LISTED = 12


def draw_metrics_line(metrics: Metrics, verdicts: Sequence[LiveVerdict | None]) -> bool:
    """Returns whether it was clicked."""
    judged = [(metric, verdict) for metric, verdict in zip(metrics, verdicts, strict=True) if verdict]
    judged.sort(key=lambda pair: pair[1].holds)
    failing = sum(not verdict.holds for _, verdict in judged)
    imgui.push_font(theme.font("small"))
    if not judged:
        words = "Judging the metrics…"
    elif failing or len(judged) == 1:
        metric, verdict = judged[0]
        ending = f" {'fails' if failing else 'holds'}: {verdict.words}" + f" (+{failing - 1})" * (failing > 1)
        room = imgui.get_content_region_available_width() - imgui.calc_text_size(ending).x
        words = widgets.shortened(metric.name, room) + ending
    else:
        words = f"All {len(judged)} metrics hold"
    widgets.text(words, verdict_colour(judged[0][1] if judged else None))
    imgui.pop_font()
    clicked: bool = imgui.is_item_clicked()
    if imgui.is_item_hovered():
        widgets.place_beside(imgui.get_item_rect_min().y)
        with widgets.tooltip():
            widgets.text("Level metrics", font="bold")
            for metric, verdict in judged[:_LISTED]:
                widgets.text(f"{metric.name}: {verdict.words}", verdict_colour(verdict))
            widgets.text("All hold where a slider has a green band. Click to edit them in Feel.", theme.MUTED, "small")
    return clicked
