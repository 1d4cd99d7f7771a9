import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support import require_tools
from tests.window.harness import Display, Program


@pytest.fixture(scope="session", autouse=True)
def only_on_linux():
    if sys.platform != "linux":
        pytest.skip("window tests drive the program through X11")


@pytest.fixture(scope="session")
def display():
    """A display of the tests' own, so that they never take the keyboard from whoever runs them."""
    require_tools("Xvfb", "xdotool")
    with Display() as display:
        yield display


@pytest.fixture
def launch(display, tmp_path):
    """Starts a `Program`. All of one test's runs share a home, and are killed when it ends."""
    with ExitStack() as stack:
        yield lambda *arguments, **options: stack.enter_context(Program(display, tmp_path, *arguments, **options))


@pytest.fixture
def yard(launch):
    """Starts the small world of yard.py, in a small window unless told otherwise, and waits for play."""

    def start(size=(640, 360), **options):
        game = launch(script=Path(__file__).with_name("yard.py"), size=size, **options)
        game.wait_live()
        return game

    return start
