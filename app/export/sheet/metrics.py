"""The envelope of gap against rise, and the preset's level metrics on it."""

from collections.abc import Sequence

from app.engine import PhysicsSettings
from app.export.sheet.plot import Point, plot
from app.files.web_page import table
from app.tuning.editing.level_metrics import Metric
from app.tuning.feel.envelope import depth_for, measure_envelope
from app.tuning.feel.metrics import Abilities

_HEADS = ("Metric", "Must", "Gap, m", "Rise, m", "Margin", "Result")


def level_metrics(settings: PhysicsSettings, metrics: Sequence[Metric]) -> str:
    envelope = measure_envelope(settings, least_depth=depth_for(metrics))
    judged = list(enumerate(zip(metrics, map(Abilities(settings).judge, metrics), strict=True), 1))
    outline = [(0, envelope.edge[0][1]), *envelope.edge] if envelope.edge else []
    points = [Point(metric.gap, metric.rise, str(number), verdict.holds) for number, (metric, verdict) in judged]
    picture = plot("Gap against rise", "Gap, m", {"In reach": outline, **envelope.arcs}, up="Rise, m", points=points)
    rows = [
        (
            f"{number}. {metric.name}",
            "be cleared" if metric.clears else "stop the player",
            f"{metric.gap:g}",
            f"{metric.rise:g}",
            f"{metric.margin * 100:g}%",
            f"{'Holds' if verdict.holds else 'Fails'}: {verdict.words}",
        )
        for number, (metric, verdict) in judged
    ]
    listed = table("metrics", _HEADS, rows) if rows else "<p>The preset lists no level metrics.</p>"
    return f'<div class="envelope">{picture}</div>{listed}'
