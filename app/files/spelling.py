"""Matching the names that people type, and quoting their words back to them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from os.path import commonprefix


@lru_cache(maxsize=1024)
def fold(name: str) -> str:
    """What `walk_speed`, `walkSpeed`, `Walk-Speed` and `WALK SPEED` have in common."""
    return re.sub(r"[-_\s]", "", name).casefold()


@lru_cache(maxsize=2048)
def words_of(text: str) -> tuple[str, ...]:
    """As a search compares them: without case, accents or signs."""
    if not text.isascii():
        text = "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    return tuple(re.findall(r"[^\W_]+", text.casefold()))


def suggest(name: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest known one, if any is near, and what is allowed."""
    by_fold = {fold(one): one for one in known}
    nearest = difflib.get_close_matches(fold(name)[:100], by_fold, n=1)
    return (f'Did you mean "{by_fold[nearest[0]]}"? ' if nearest else "") + f"Allowed: {', '.join(by_fold.values())}."


def is_typo(name: str, meant: str) -> bool:
    """Whether one letter is missing, extra, wrong or swapped. Variants such as `rifle2` and `rifle_b` are not."""
    if any(fold(word) == fold(meant) for word in re.split(r"[-_\s\d]|(?<=[a-z])(?=[A-Z])", name)):
        return False
    typed, right = fold(name), fold(meant)
    same = len(commonprefix([typed, right]))
    typed, right = typed[same:], right[same:]
    swapped = typed[:2] == right[1::-1] and typed[2:] == right[2:]
    return swapped or typed[1:] in (right, right[1:]) or typed == right[1:]


def shorten(text: str) -> str:
    """A piece of the user's text, made fit to quote in a one-line message."""
    text = "".join(letter if letter.isprintable() else " " for letter in text[:81])
    return text if len(text) <= 80 else text[:77] + "..."
