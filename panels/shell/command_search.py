"""Ranking commands by how well they answer a few typed words."""

from collections.abc import Sequence

from app.files.spelling import is_typo, words_of
from panels.shell.commands import Listed, menu_order

_OTHER_WORDS = 0.6  # what a match counts for outside the label


def find(text: str, listed: Sequence[Listed]) -> list[Listed]:
    """Those that answer every word, in any order, the best first. With no words, all in the order of the menus."""
    ordered = sorted(listed, key=lambda one: menu_order(one.command))
    if not (wanted := words_of(text)):
        return [one for one in ordered if one.command.enabled()]
    scored = [(score, one) for one in ordered if (score := _score(wanted, one))]
    return [one for _, one in sorted(scored, key=lambda pair: (not pair[1].command.enabled(), -pair[0]))]


def _score(wanted: Sequence[str], listed: Listed) -> float:
    command = listed.command
    label, others = words_of(command.label), words_of(f"{command.words} {command.kind} {command.menu or ''}")
    scores = []
    for word in wanted:
        in_label = _match(word, label) or 0.3 * any(_leaves_out_letters(word, one) for one in label)
        scores.append(max(in_label, _OTHER_WORDS * _match(word, others)))
        if not scores[-1]:
            return 0
    phrase, name = " ".join(wanted), " ".join(label)
    if phrase == name:
        return 3
    if len(wanted) > 1 and any(words_of(one) == wanted for one in command.words.split(",")):
        return 2  # among equals, the one declared first is the main one
    return sum(scores) / len(wanted) + 0.3 * name.startswith(phrase) - 0.01 * len(label)


def _match(typed: str, words: Sequence[str]) -> float:
    if typed in words:
        return 1
    if any(word.startswith(typed) for word in words):
        return 0.9
    if len(typed) > 1 and "".join(word[0] for word in words).startswith(typed):
        return 0.5
    if len(typed) < 3:
        return 0
    if typed in "".join(words):
        return 0.5
    near = (word for word in words if len(typed) > 3 and abs(len(word) - len(typed)) < 2 and word[0] in typed[:2])
    return 0.4 * any(is_typo(typed, word) for word in near)


def _leaves_out_letters(typed: str, word: str) -> bool:
    letters = iter(word)
    return len(typed) > 2 and word[0] == typed[0] and all(letter in letters for letter in typed)
