"""The Ghost panel's actions, for the menus and the palette."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from app.tuning.editing.presets import list_presets
from app.tuning.replay.ghosts import Ghosts
from panels.context import Command, Notices, PanelContext
from panels.ghost.review import Review
from panels.ghost.strip import LENGTHS


def commands(context: PanelContext, review: Review) -> list[Command]:
    """All but the lengths need a ghost on show."""
    ghosts = review.ghosts

    def shown() -> bool:
        return review.active

    def can_go(by: int) -> bool:
        return review.active and ghosts.jump_beside(by) is not None

    def keep() -> None:
        context.recordings.save_scenario(ghosts.stretch)

    def can_resume() -> bool:
        return review.active and context.world.controller is not None

    return [
        Command("Resume from the ghost's moment", review.resume, "Game/recordings", enabled=can_resume, words="rewind"),
        Command("Save the ghost's stretch as a scenario", keep, "Game/recordings", enabled=shown, words="keep test"),
        Command(
            "Orbit the ghosts",
            lambda: review.set_orbiting(not review.orbiting),
            "View/overlays",
            enabled=shown,
            checked=lambda: review.orbiting,
            words="camera trails",
        ),
        Command("Run or hold the ghosts", review.run_or_hold, enabled=shown, words="play pause"),
        *(
            Command(
                f"Ghost: the jump {which}", partial(ghosts.choose_beside, by), enabled=partial(can_go, by), words=words
            )
            for which, by, words in (("before", -1, "previous move"), ("after", 1, "next move"))
        ),
        *(
            Command(f"Ghost: repeat the {name.lower()}", partial(ghosts.repeat, length), words="stretch length")
            for length, name in LENGTHS.items()
        ),
    ]


def pin_commands(ghosts: Ghosts, notices: Notices) -> Iterator[Command]:
    def pin(path: Path) -> None:
        with notices.reporting_errors():
            ghosts.pin(path)

    for one in ghosts.pins:
        yield Command(f"Unpin the ghost of {one.path.stem}", partial(ghosts.unpin, one.slot))
    for preset in list_presets():
        if all(one.path != preset.path for one in ghosts.pins):
            yield Command(f"Pin {preset.name} as a ghost", partial(pin, preset.path), words="compare")
