"""A sweep as a picture: a grid with one cell a trial."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from app.cli.plot_style import MUTED, as_png, fonts
from app.tuning.scenarios.sweep import Axis, Trial

_WIDTH, _LEFT, _TOP, _RIGHT, _BOTTOM = 1100, 120, 130, 40, 90
_PAPER, _INK, _PASS, _FAIL = "#151920", "#E4E8EF", "#5FD08D", "#4A3238"


def plot(title: str, axes: Sequence[Axis], trials: Sequence[Trial]) -> bytes:
    """PNG bytes. The first axis runs across and the second up; each cell with room shows its apex."""
    across, up = axes[0].values, axes[1].values if len(axes) > 1 else [math.nan]
    height = min(560, 110 * len(up))
    cell_width, cell_height = (_WIDTH - _LEFT - _RIGHT) / len(across), height / len(up)
    image = Image.new("RGB", (_WIDTH, _TOP + height + _BOTTOM), _PAPER)
    draw = ImageDraw.Draw(image)
    small, large = fonts()

    roomy = cell_width > 48 and cell_height > 22 and any(trial.result for trial in trials)
    gap = 1 if min(cell_width, cell_height) > 8 else 0
    for index, trial in enumerate(trials):
        column, row = divmod(index, len(up))
        left, top = _LEFT + column * cell_width, _TOP + height - (row + 1) * cell_height
        draw.rectangle(
            (left + gap, top + gap, left + cell_width - gap, top + cell_height - gap),
            _FAIL if trial.failures else _PASS,
        )
        if roomy and trial.result:
            centre = (left + cell_width / 2, top + cell_height / 2)
            draw.text(centre, f"{trial.result.max_y:z.2f}", MUTED if trial.failures else _PAPER, small, "mm")

    for column in range(0, len(across), math.ceil(70 / cell_width)):
        draw.text((_LEFT + (column + 0.5) * cell_width, _TOP + height + 8), f"{across[column]:.5g}", _INK, small, "ma")
    draw.text(((_LEFT + _WIDTH - _RIGHT) / 2, _TOP + height + 42), axes[0].title, MUTED, small, "ma")
    if len(axes) > 1:
        for row in range(0, len(up), math.ceil(26 / cell_height)):
            draw.text((_LEFT - 10, _TOP + height - (row + 0.5) * cell_height), f"{up[row]:.5g}", _INK, small, "rm")
        draw.text((_RIGHT, _TOP - 10), axes[1].title, MUTED, small, "ld")

    passed = sum(not trial.failures for trial in trials)
    draw.text((_RIGHT, 22), title, _INK, large)
    legend = f"{passed} of {len(trials)} pass, in green." + (" Each cell shows the apex in metres." if roomy else "")
    draw.text((_RIGHT, 60), legend, MUTED, small)
    return as_png(image)
