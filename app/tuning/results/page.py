"""The report: one HTML page that needs nothing beside it."""

import base64
import io
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from pathlib import Path

from app.engine.paths import ASSETS
from app.files.atomic import write_atomic
from app.files.web_page import table, web_page
from app.tuning.editing.values import counted
from app.tuning.results.comparison import Difference, MeasureResult
from app.tuning.results.dot_layout import across, interval_places, spread_dots
from app.tuning.results.jump_presses import BIN_LABELS
from app.tuning.results.level_map import DEATH_COLOUR, FALL_COLOUR, level_maps
from app.tuning.results.movement import Movement, movement_of
from app.tuning.results.studies import StudyResults
from app.tuning.results.wording import findings, mean_words, method, no_findings, preference_words, sentence

_WIDTH, _MARGIN, _ROW = 460, 8, 54


def write_page(path: Path, studies: Sequence[StudyResults], problems: Iterable[str] = ()) -> None:
    body = _paragraphs(problems, "caution") + "".join(part for one in studies for part in _study(one))
    title = f"{', '.join(dict.fromkeys(one.study.name for one in studies))}: playtest results"
    page = web_page(title, body, (ASSETS / "pages" / "results.css").read_text("utf-8"))
    write_atomic(path, page.encode("utf-8", "replace"))


def _paragraphs(texts: Iterable[str], kind: str = "") -> str:
    return "".join(f'<p class="{kind}">{escape(text)}</p>\n' for text in texts)


def _study(results: StudyResults) -> Iterator[str]:
    comparison, movement = results.comparison, movement_of(results)
    yield f"<article><h1>{escape(results.study.name)}</h1>\n"
    *others, last = results.study.presets
    yield _paragraphs([f"A blind playtest of {', '.join(others)} and {last}. {results.summary}"])
    yield "<h2>What it shows</h2>\n"
    yield _paragraphs(findings(comparison), "finding") or _paragraphs([no_findings(comparison)], "finding none")
    if not comparison.preference.wins:
        yield _paragraphs([f"Preference: {preference_words(comparison.preference)}"], "finding none")
    yield _paragraphs([*results.cautions, *movement.problems], "caution")
    yield "<h2>Measures</h2>\n"
    yield _paragraphs([f"A dot is a trial, and the upright line is the mean. {method(comparison)}"])
    yield f'<div class="measures">{"".join(_measure(results, one) for one in comparison.measures)}</div>\n'
    yield from _maps(movement)
    yield from _jumps(movement)
    yield from _tables(results)
    yield "</article>\n"


def _measure(results: StudyResults, result: MeasureResult) -> str:
    measure = result.measure
    differences = "".join(
        f'<div class="difference {one.verdict.split()[0]}">{_interval(one)}'
        f"<span>{escape(sentence(measure, one))}</span></div>"
        for one in result.differences
    )
    return (
        f"<section><h3>{escape(measure.label)}</h3>{_paragraphs([measure.help], 'help')}"
        f"{_dots(results, result)}{differences}</section>\n"
    )


def _dots(results: StudyResults, result: MeasureResult) -> str:
    measure, parts, inner = result.measure, [], _WIDTH - 2 * _MARGIN
    for index, row in enumerate(result.rows):
        top = index * _ROW
        parts.append(
            f'<g class="preset{index}"><text class="name" x="0" y="{top + 14}">{escape(row.preset[:48])}</text>'
            f'<text x="{_WIDTH}" y="{top + 14}" text-anchor="end">mean {mean_words(result, row.mean)}</text>'
            f'<rect class="track" y="{top + 19}" width="{_WIDTH}" height="32" rx="5"/>'
        )
        if row.mean is not None:
            parts.append(f'<path class="mean" d="M{_MARGIN + across(result, row.mean) * inner:.1f} {top + 19}v32"/>')
        for x, y, dot in spread_dots(result, row, inner // 8):
            words = escape(f"{results.entries[dot.sample].title}, {measure.show(dot.value)}")
            parts.append(
                f'<circle class="{"dot" if dot.counted else "hollow"}" cx="{_MARGIN + x * inner:.1f}" '
                f'cy="{top + 35 + y * 10:.1f}" r="4"><title>{words}</title></circle>'
            )
        parts.append("</g>")
    foot = len(result.rows) * _ROW + 11
    for end in dict.fromkeys(result.span):
        x = _MARGIN + across(result, end) * inner
        parts.append(f'<text x="{x:.1f}" y="{foot}" text-anchor="middle">{measure.show(end)}</text>')
    label = escape(f"{measure.label} in each trial")
    return f'<svg viewBox="0 0 {_WIDTH} {foot + 4}" role="img" aria-label="{label}">{"".join(parts)}</svg>'


def _interval(difference: Difference) -> str:
    if not difference.estimate:
        return ""
    low, mean, high = (5 + 80 * place for place in interval_places(difference.estimate))
    return (
        '<svg viewBox="0 0 90 20"><title>The difference and its 95% interval. The upright line is none.</title>'
        f'<path class="zero" d="M45 0v20"/><path class="mean" d="M{low:.1f} 10H{high:.1f}"/>'
        f'<circle cx="{mean:.1f}" cy="10" r="4" fill="currentColor"/></svg>'
    )


def _maps(movement: Movement) -> Iterator[str]:
    if not (maps := level_maps(movement)):
        return
    yield (
        f"<h2>Where they went</h2>\n<p>The level from above, {maps.width_m:.0f} m across. Higher ground is lighter. "
        f'<b class="key" style="color: {FALL_COLOUR}">▼</b> is the last foothold before a fall, and '
        f'<b class="key" style="color: {DEATH_COLOUR}">×</b> a death.</p>\n<div class="measures">'
    )
    for name, picture in maps.pictures.items():
        preset, png = movement.presets[name], io.BytesIO()
        picture.save(png, "PNG")
        yield (
            f'<figure><img alt="The paths under {escape(name)}" '
            f'src="data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"><figcaption>'
            f"<b>{escape(name)}</b>: {counted(len(preset.falls), 'fall')}, {counted(len(preset.deaths), 'death')}"
            "</figcaption></figure>"
        )
    yield "</div>\n"


def _jumps(movement: Movement) -> Iterator[str]:
    yield '<h2>Jump presses</h2>\n<div class="measures">'
    for name, (*_, presses) in movement.presets.items():
        rows = [(f"Too {one.kind}", *map(str, one.bins.values())) for one in (presses.late, presses.early) if one.by_ms]
        counts = table("listed", ("By, in ms", *BIN_LABELS), rows) if rows else ""
        yield f"<section><h3>{escape(name)}</h3>{_paragraphs(presses.words)}{counts}</section>"
    yield "</div>\n"


def _tables(results: StudyResults) -> Iterator[str]:
    if notes := [(one.title, one.trial.note) for one in results.entries if one.trial.note]:
        yield f"<h2>Notes</h2>\n{table('notes', ('Trial', 'Note'), notes)}"
    shown = results.comparison.measures
    rows = [
        (
            sitting.tester,
            trial.preset,
            str(trial.number),
            *(one.measure.show(sample.values.get(one.name)) for one in shown),
            f"{trial.fps:.0f}",
            str(trial.stalls),
        )
        for _, sitting, trial, sample in results.entries
    ]
    heads = "Tester", "Preset", "Trial", *(one.measure.label for one in shown), "Frames a second", "Stalls"
    yield f'<h2>Every trial</h2>\n<div class="wide">{table("listed trials", heads, rows)}</div>\n'
