"""The report of a studio that is open."""

from itertools import chain

from app.engine import GameLoop
from app.studio.display import Display
from app.studio.report import computer, devices
from app.studio.report.parts import Part, with_problem


def report_on(display: Display, loop: GameLoop) -> dict[str, Part]:
    parts = {
        "activerse": computer.program(),
        "system": computer.system(),
        "settings": computer.settings(loop.config),
        "folders": computer.folders(),
        "graphics": chain(devices.driver(display.window), devices.drawing(display.renderer)),
        "audio": devices.audio(display.speaker),
        "gamepads": devices.gamepads(display.gamepad),
        "stamps": devices.stamps(display.window, display.pump, loop),
    }
    return {title: dict(with_problem(facts)) for title, facts in parts.items()}
