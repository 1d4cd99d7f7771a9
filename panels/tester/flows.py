"""The course of a sitting, and of a quick test. Each yields its steps, and is sent the answer to each."""

import random
import sys
from collections.abc import Generator
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from app.engine.errors import InputError, MachineError
from app.files.folders import show_folder
from app.tuning.playtests import quick_test
from app.tuning.playtests.open_sitting import LONGEST_NAME, OpenSitting, sittings_of
from app.tuning.playtests.playtest import warm_up_settings
from app.tuning.playtests.sitting import Trial
from app.tuning.playtests.study import Numbers, Study
from panels.shell.bindings import Bindings
from panels.tester.screen import Screen
from panels.tester.screens import LONGEST_NOTE, Ask, Controls, Message, Preference, Questions, Ratings, Verdicts
from panels.tester.text_screen import TextScreen
from panels.widgets import counted

_MOST_OFFERS = 3


class Play(NamedTuple):
    """A trial, whose answer is what was `Played`; or, without a seed, free play until the player ends it."""

    caption: str
    settings: Numbers
    seed: int | None = None


Flow: TypeAlias = Generator[Screen | Play, Any, None]


def sitting_flow(study: Study, results: Path, tester: str | None, task: str, bindings: Bindings) -> Flow:
    tester = tester or (yield _name_screen(study, results, bindings))
    sitting = OpenSitting(study, results, tester)
    if sitting.played:
        lines = [
            f"{sitting.sitting.tester}, you have played {sitting.played} of {sitting.total} trials. They are kept."
        ]
        yield Message("Welcome back", lines, ["Continue"], (sitting.played, sitting.total))
    if sitting.awaits_ratings:
        yield from _ratings(sitting, bindings)
    if sitting.played < sitting.total:
        plan = f"There are {sitting.total} trials, each with a few questions. Moving may feel different in each."
        yield Controls([task, plan], ["Warm up"], bindings, dash=study.has_dash)
        yield Play("Warm-up: nothing counts yet", warm_up_settings(study))
    while sitting.played < sitting.total:
        title = f"Trial {sitting.played + 1} of {sitting.total}"
        yield Message(title, [task], ["Start"], (sitting.played, sitting.total))
        play = Play(title, *sitting.begin_trial())
        yield from _saving(sitting)
        sitting.end_trial((yield play))
        yield from _saving(sitting)
        yield from _ratings(sitting, bindings)
    yield from _preference(sitting)
    lines = ["Please send back this file, from the folder “results” beside the plan:", sitting.path.name]
    while (yield Message("Thank you", lines, ["Finish", "Show the folder"])):
        try:
            show_folder(results)
        except MachineError:
            lines[2:] = ["No file manager could be opened, so go there by hand."]


def quick_flow(study: Study, bindings: Bindings) -> Flow:
    lines = [
        f"First you get to know A and B. Then come {quick_test.PAIRS} pairs, each with both in a hidden order.",
        "Play each for as long as you need; a few seconds may do.",
    ]
    yield Controls(lines, ["Start"], bindings, dash=study.has_dash)
    while True:
        for slot, settings in study.presets.items():
            yield Play(f"This is {slot}", settings)
        lines = ["From here on, the order is hidden."]
        if not (yield Message("Do you know them?", lines, ["Start the test", "Play A and B again"])):
            break
    answers = []
    for done, pair in enumerate(quick_test.shuffled_pairs(random.Random())):
        title = f"Pair {done + 1} of {quick_test.PAIRS}"
        asks = [
            Ask("Which was A?", ["The first", "The second"]),
            Ask("Which did you prefer?", ["The first", "Neither", "The second"]),
        ]
        questions, again = Questions(title, asks, "Play them again", (done, quick_test.PAIRS)), True
        while again:
            for place, slot in zip(("first", "second"), pair, strict=True):
                yield Play(f"{title}: the {place}", study.presets[slot])
            again = yield questions
        liked = (pair[0], None, pair[1])[questions.chosen[1]]
        answers.append(quick_test.Answer(pair[questions.chosen[0]] == "A", liked))
    yield Verdicts([quick_test.told_apart(answers), quick_test.preferred(answers)], ["Back to tuning"])


def _name_screen(study: Study, results: Path, bindings: Bindings) -> Screen:
    unfinished = [sitting for sitting in sittings_of(study, results).values() if not sitting.finished]
    offers = [(f"{one.tester} ({len(one.trials)} of {len(one.order)} played)", one.tester) for one in unfinished]
    words = "Welcome to this playtest. Your name is stored with your results; a nickname will do."
    return TextScreen(
        "What is your name?", words, bindings.pad, longest=LONGEST_NAME, required=True, offers=offers[:_MOST_OFFERS]
    )


def _ratings(sitting: OpenSitting, bindings: Bindings) -> Flow:
    questions = sitting.sitting.study.questions
    screen = Ratings(f"How was trial {sitting.played}?", questions, (sitting.played, sitting.total))
    while (yield screen):
        words = "Anything that struck you in this trial."
        screen.note = yield TextScreen("Your note", words, bindings.pad, longest=LONGEST_NOTE, text=screen.note)
        screen.go_on()
    sitting.rate({one.name: screen.chosen[number] + 1 for number, one in enumerate(questions)}, screen.note)
    yield from _saving(sitting)


def _preference(sitting: OpenSitting) -> Flow:
    trials = sitting.last_repeat
    lines = [f"Think of the last {counted(len(trials), 'trial')}. In which did you most like the way you moved?"]
    choices = [*map(_reminder, trials), "No preference"]
    choice = yield Preference("Which did you prefer?", lines, choices, (sitting.total, sitting.total))
    sitting.prefer((*trials, None)[choice])
    yield from _saving(sitting)


def _reminder(trial: Trial) -> str:
    words = f"Trial {trial.number}, which you rated {', '.join(map(str, trial.ratings.values()))}"
    return f"{words}: “{trial.note}”" if trial.note else words


def _saving(sitting: OpenSitting) -> Flow:
    while True:
        try:
            sitting.save()
        except (InputError, MachineError) as error:
            print(error, file=sys.stderr)  # not on the screen, since a folder may be named after its presets
            reason = getattr(error.__cause__, "strerror", None) or "The file is read-only or damaged"
            lines = [
                f"{reason}. Free some space, or make the folder “results” writable. The terminal tells more.",
                "If you stop before it works, what you did last is lost.",
            ]
            yield Message("Your results cannot be saved", lines, ["Try again"])
        else:
            return
