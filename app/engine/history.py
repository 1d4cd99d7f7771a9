"""The core's history of frames, steps and key edges, joined to a loop."""

from app._core import History
from app.engine.loop import GameLoop


def history_of(loop: GameLoop) -> History:
    """The loop's one history. It records from the first call on."""
    for observer in loop.observers:
        if isinstance(observer, History):
            return observer
    history = History(loop.core, list(loop.world.input.bindings))
    loop.observers.append(history)
    return history
