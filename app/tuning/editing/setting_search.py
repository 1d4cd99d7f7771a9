"""Finding settings by the words that people type."""

from collections.abc import Iterable
from typing import Any

from app.engine.tunable import Setting
from app.files.spelling import words_of


def search_words(setting: Setting[Any]) -> str:
    """All that a setting is called, with commas between."""
    return ", ".join(filter(None, (setting.name.replace("_", " "), setting.label, setting.group, setting.words)))


def find_settings(settings: Iterable[Setting[Any]], search: str) -> list[Setting[Any]]:
    """Those for which each word of `search` starts one of their own words, or a run of them as in `MaxWalkSpeed`."""
    wanted = words_of(search)
    if not wanted:
        return [] if search.strip() else list(settings)
    starts = ((setting, _starts(setting)) for setting in settings)
    return [setting for setting, text in starts if all(f" {word}" in text for word in wanted)]


def _starts(setting: Setting[Any]) -> str:
    phrases = map(words_of, search_words(setting).split(","))
    return "".join(" " + "".join(words[first:]) for words in phrases for first in range(len(words)))
