"""The worst frame while a slider is dragged under the dearest settings, beside the usual frame."""

from statistics import median

from app.cli.bench.rows import Row
from app.cli.bench.studio import play


def measure() -> list[Row]:
    report = play("drag")
    still, dragging = report["still"], report["dragging"]
    note = (
        f"Of {len(dragging)} frames with a ghost of 60 s, whose body is the largest and fastest allowed. "
        f"The worst of {len(still)} with no drag was {max(still) / median(still):.2f} times the usual."
    )
    entered = median(report["entered"])
    return [
        Row("Worst frame, dragging", max(dragging), "the usual", median(still), "times_at_most", 1.5, note=note),
        Row("Worst frame, F1 after that minute", max(report["entering"]), "the usual", entered, "times_at_most", 1.5),
    ]
