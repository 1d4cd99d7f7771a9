"""The report with no studio open. Each device is tried in a process of its own, since a driver can crash or hang."""

import multiprocessing
import os
import signal
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from multiprocessing.connection import Connection

from app.engine.errors import InputError, MachineError
from app.files.folders import is_file
from app.studio.report import computer
from app.studio.report.parts import PROBLEM, Facts, Part, with_problem
from app.tuning.editing.config import load_config, user_config_path
from app.tuning.editing.preferences import load_options

_PATIENCE_SECONDS = 60
_SETTLING_SECONDS = 1  # the first frames of play also load the gamepads' library


def try_everything() -> Iterator[tuple[str, Part]]:
    for title, facts in (
        ("activerse", computer.program()),
        ("system", computer.system()),
        ("settings", _settings()),
        ("folders", computer.folders()),
        ("graphics", in_own_process(_graphics)),
        ("audio", in_own_process(_audio)),
        ("gamepads", in_own_process(_gamepads)),
        ("stamps", in_own_process(_stamps)),
    ):
        yield title, dict(with_problem(facts))


def in_own_process(trial: Callable[[], Facts]) -> Facts:
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(target=_send, args=(trial, sender))
    process.start()
    sender.close()
    try:
        while receiver.poll(_PATIENCE_SECONDS):
            name, value = receiver.recv()
            if name != PROBLEM:
                yield name, value
            elif value:
                raise MachineError(value)
            else:
                return
        raise MachineError(f"There was no answer for {_PATIENCE_SECONDS} seconds, so the trial was stopped.")
    except (EOFError, BrokenPipeError):
        process.join(_PATIENCE_SECONDS)
        raise MachineError(f"The trial crashed, with status {process.exitcode}. Suspect the driver.") from None
    finally:
        process.kill()
        process.join()
        receiver.close()


def _send(trial: Callable[[], Facts], sender: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C goes to every process of a terminal, and the first ends this

    def facts() -> Facts:
        yield from trial()

    for fact in with_problem(facts()):
        sender.send(fact)


def _settings() -> Facts:
    yield from computer.settings(load_config())
    warnings: list[str] = []
    load_options(warnings.append)
    if warnings:
        raise InputError(warnings[0])


def _quality() -> int:
    return load_options(lambda _: None).settings.quality  # the settings' part tells of a bad file


# The rest import their libraries themselves, since loading one is part of the trial.


def _graphics() -> Facts:
    from app.platform.window import Window
    from app.render import Renderer
    from app.studio.report import devices

    with closing(Window()) as window:
        yield from devices.driver(window)
        yield from devices.drawing(Renderer(window.gl, window.flush, _quality()))


def _audio() -> Facts:
    from app.platform.sound import Speaker

    with closing(Speaker(print)) as speaker:
        yield "output", speaker.output()


def _gamepads() -> Facts:
    from app.platform.gamepad_sdl import Sdl

    with closing(Sdl()) as sdl:
        list(sdl.events())  # which opens them
        yield "plugged_in", list(sdl.names.values())


def _stamps() -> Facts:
    """Plays the gym under the user's config and quality, in an empty user folder so that no file of theirs changes."""
    from app.games.base import Launch
    from app.studio.games import GAMES
    from app.studio.report import devices
    from app.studio.request import Request
    from app.studio.studio import Studio

    config, quality = user_config_path(), _quality()
    request = Request(config if is_file(config) else None, quit_after=_SETTLING_SECONDS + devices.MEASURED_SECONDS)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, ExitStack() as stack:
        os.environ["ACTIVERSE_HOME"] = folder
        options = load_options(print)
        options.settings.quality = quality
        options.save_if_changed()
        studio = Studio(stack, GAMES["gym"], Launch(), request, threading.Event())
        studio.run()
        yield from studio.stamp_facts()
