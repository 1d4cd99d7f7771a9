"""From a request to play until the last thing is saved."""

from contextlib import ExitStack

from app.games.base import Launch
from app.studio.crash import logging_crashes
from app.studio.games import GameEntry
from app.studio.request import Request
from app.studio.signals import stop_on_signals
from app.studio.studio import Studio


def open_studio(game: GameEntry, launch: Launch, request: Request) -> None:
    with stop_on_signals() as stop, logging_crashes(), ExitStack() as stack:
        Studio(stack, game, launch, request, stop).run()
