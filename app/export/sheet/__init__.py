"""The feel sheet: one HTML page that needs nothing beside it."""

from html import escape
from pathlib import Path
from string import Template

from app.engine import PhysicsSettings
from app.export.bundle import Bundle, File, Source, template
from app.export.listing import changed_settings, name_in_words, with_unit
from app.export.sheet.checks import Check, checks, standing_jump
from app.export.sheet.formulas import formulas
from app.export.sheet.metrics import level_metrics
from app.export.sheet.plot import plot
from app.files.web_page import table, web_page
from app.tuning.feel.measure import Feel, measure
from app.tuning.feel.measurement_rows import BY_GAIT, JUMP_HEIGHT, OVERALL, TIME_TO_APEX, Figure, moves_in

PAGE = "feel-sheet.html"


def build(source: Source, _folder: Path) -> Bundle:
    settings, feel = source.settings, measure(source.settings)
    body = Template(template("sheet/page.html")).substitute(
        title=escape(source.title),
        arcs=_arcs(settings, feel),
        metrics=level_metrics(settings, source.metrics),
        figures=_figures(feel),
        changed=_changed(settings),
        formulas=formulas(settings),
        checks="\n".join(map(_check, checks(settings))),
        all_settings=_all_settings(settings),
    )
    page = web_page(f"{source.title}: feel sheet", body, template("sheet/style.css"))
    next_steps = f"Open {PAGE} in a browser. It needs no other file, so you can send it as it is or print it."
    return Bundle({PAGE: File.generated(page)}, next_steps)


def _arcs(settings: PhysicsSettings, feel: Feel) -> str:
    running = {"Walking": feel.walk.arc, "Sprinting": feel.sprint.arc}
    standing = {"Jump held": standing_jump(settings, feel.airtime)}
    if settings.jump_cut < 1:
        standing["Released after 0.1 s"] = standing_jump(settings, feel.airtime, release_ms=100)
    return plot("A running jump", "Distance, m", running) + plot("A standing jump", "Time, s", standing)


def _figures(feel: Feel) -> str:
    def row(figure: Figure, *values: str) -> tuple[str, ...]:
        return f"{figure.label}, {figure.unit}", *values, figure.help

    overall = [row(figure, figure.show(feel)) for figure in (JUMP_HEIGHT, TIME_TO_APEX, *OVERALL)]
    by_gait = [row(figure, figure.show(feel.walk), figure.show(feel.sprint)) for figure in BY_GAIT]
    moves = [row(figure, figure.show(feel)) for figure in moves_in(feel)]
    tables = {("Figure", "Value"): overall, ("Figure", "Walking", "Sprinting"): by_gait, ("Move", "Value"): moves}
    return "".join(table("explained", (*heads, "Meaning"), rows) for heads, rows in tables.items() if rows)


def _changed(settings: PhysicsSettings) -> str:
    values = settings.values()
    rows = [
        (name_in_words(one), with_unit(one, values[one.name]), with_unit(one, one.default), one.help)
        for one in changed_settings(settings)
    ]
    if not rows:
        return "<p>None: every setting has its default.</p>"
    return table("explained", ("Setting", "Value", "Default", "Meaning"), rows)


def _all_settings(settings: PhysicsSettings) -> str:
    declared, values = settings.declared(), settings.values()
    return "\n".join(
        f"<li><code>{name}</code> {escape(with_unit(declared[name], value))}</li>" for name, value in values.items()
    )


def _check(check: Check) -> str:
    rows = [(str(at_ms), *(f"{part:z.3f}" for part in position)) for at_ms, position in check.positions]
    numbers = table("numbers", ("Time, ms", "X", "Y", "Z"), rows)
    return f"<div><h3>{escape(check.title)}</h3><p>{escape(check.inputs)}</p>{numbers}</div>"
