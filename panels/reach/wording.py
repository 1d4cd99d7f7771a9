"""What the reach map says. Found is proven, and "no route found" never claims more than that."""

from app.tuning.reach.live import LiveReach, Picture
from app.tuning.reach.map import WIDEST_MS, Reach, Route
from app.tuning.reach.palette import CLASSES, GAINED, LOST, TRAP, Swatch
from app.tuning.reach.routes import Answer
from panels import theme
from panels.context import PanelContext
from panels.reach.view import Against


def status(live: LiveReach) -> tuple[str, theme.Colour]:
    picture = live.picture
    if live.refusal:
        return "Too large", theme.ERROR
    if live.settled:
        return "Up to date", theme.MUTED
    if picture is None or live.stale:
        return "Searching…", theme.WARNING
    return "Comparing…" if picture.complete else f"Searching {min(picture.progress, 0.99):.0%}", theme.WARNING


def against(context: PanelContext, choice: Against) -> str:
    tuner = context.tuner
    return {"saved": f"saved {tuner.preset_name}", "slot": f"slot {tuner.other_slot}", "nothing": "nothing"}[choice]


def area(picture: Picture, swatch: Swatch) -> tuple[str, theme.Colour]:
    metres = picture.areas[swatch]
    if swatch in (CLASSES[Reach.NO_ROUTE], TRAP, GAINED, LOST) and not picture.complete:
        return "…", theme.MUTED
    colour = theme.WARNING if metres and swatch in (TRAP, LOST) else theme.TEXT
    return f"{metres:,.{2 if 0 < metres < 1 else 0}f} m²", colour


def window(route: Route) -> str:
    """One that reaches as far as it is followed may be wider still."""
    assert route.window_ms is not None
    return f"over {WIDEST_MS} ms" if route.window_ms > WIDEST_MS else f"{route.window_ms} ms"


def headline(answer: Answer) -> str:
    if answer.reach is None:
        return "Not on the map"
    return "Lost: no route found" if answer.lost else CLASSES[answer.reach].label


def details(answer: Answer, compared: str) -> str:
    route = answer.route
    if answer.reach is None:
        return "It is too steep or too cramped to stand on, or outside the searched area."
    if answer.reach is Reach.PENDING:
        return CLASSES[Reach.PENDING].meaning
    if route is None:
        return "That is not a proof: a player may find a way that the search does not try."
    timing = "no jump to time" if route.window_ms is None else f"tightest take-off {window(route)}"
    figures = f"{route.recording.steps / 1000:.1f} s, {timing}."
    if answer.lost:
        return f"That is not a proof. The ghost runs the route under {compared}: {figures}"
    return f"{figures} A trap: no way out was found." if answer.trap else figures
