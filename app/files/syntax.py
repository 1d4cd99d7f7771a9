"""Parsing TOML, and explaining in a designer's words why a text does not parse."""

import re
import tomllib
import unicodedata
from contextlib import suppress
from typing import Any

from app.engine.errors import InputError
from app.files.outline import MAX_NESTING, KeyPath, NestingError, Place, outline
from app.files.spelling import shorten
from app.files.text import LINE_END

TYPOGRAPHIC_MINUS = "−–—‐‑‒－"
BACKSLASH = 'has a backslash inside "quotes", where it starts a code. In a path, write / instead.'
_TYPOGRAPHIC_QUOTES = "“”„‟‘’‚«»″"
_STRING_OR_COMMENT = re.compile(r""""[^"]*"|'[^']*'|#.*""")
_NO_CODE = re.compile(r'(?:[^\\]|\\[\\"bfnrt]|\\u[\da-fA-F]{4}|\\U[\da-fA-F]{8})*+\\')
_NUMBER = r"[-+]?\d+(?:\.\d+)?"
# What a line looks like, what is wrong with it, and how to mend it.
_SLIPS = (
    (f"[{TYPOGRAPHIC_MINUS}]", "has a typographic minus or dash", "-"),
    (f"[{_TYPOGRAPHIC_QUOTES}]", "has typographic quotes", '"'),
    (r"(=\s*[-+]?[1-9]\d{0,2}),(\d{3})\b", "has a comma in a number, which could mean decimals or thousands", None),
    (r"(=\s*[-+]?\d+),(\d+)\b(?![,.])", "has a decimal comma", r"\1.\2"),
    (r"([=\[,]\s*[-+]?)\.(\d)", "has no digit before the decimal point", r"\g<1>0.\2"),
    (r"(=\s*[-+]?\d+)\.(?!\d)", "has no digit after the decimal point", r"\1.0"),
    (r"(=\s*[-+]?)0+(\d)", "has a number that starts with 0", r"\1\2"),
    (r"(=\s*[-+]?\d+)[ '’](\d{3})\b", "has a separator inside a number", r"\1\2"),
    (rf"(=\s*{_NUMBER})\s*%", "has a percentage; write a share, such as 0.5 for 50%", None),
    (rf"(=\s*{_NUMBER})\s*(?![eE][-+]?\d)[A-Za-z°;][\w/²^; ]*$", "has a unit or other text after the number", r"\1"),
    (r"(?i)(=\s*)(?:true|yes|on)$", "needs true or false, in small letters", r"\1true"),
    (r"(?i)(=\s*)(?:false|no|off)$", "needs true or false, in small letters", r"\1false"),
    (r"^(?://|;|--)\s*", "is not a comment; those start with #", "# "),
    (r"\s+(?://|;)\s*", "has a comment that does not start with #", "  # "),
    (r"^([\w.]+)\s*:\s*", "has a colon in place of =", r"\1 = "),
    (r"^(\w+) +(\w+\s*=)", "has a space inside a key", r"\1_\2"),
    (r"=\s*$", "has no value after =", None),
    (r"(=\s*)(?!true$|false$)([A-Za-z_][\w ]*)$", "has text without quotes", r'\1"\2"'),
    (r"^(?:<{7}|={7}|>{7})", "is the mark of an unresolved merge; keep one side and delete the marks", None),
    (r"^```", "is a code fence from a chat or a web page; delete that line and the closing one", None),
    (r"^\{\\rtf", "is rich text; save the file as plain text", None),
)


def parse(text: str, source: str) -> dict[str, Any]:
    """The text's values as plain Python objects."""
    try:
        places = outline(text)
    except NestingError as error:
        where = f"{source}, line {line_at(text, error.offset)}"
        raise InputError(f"{where}: nested too deeply; at most {MAX_NESTING} levels are allowed.") from None
    plain = _plain_line_ends(text)
    # tomllib is much quicker to import and to run. It is stricter too, so tomlkit has the last word.
    with suppress(ValueError):
        return tomllib.loads(plain)
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    try:
        return tomlkit.parse(plain).unwrap()
    except (TOMLKitError, ValueError) as error:
        line, problem = _explain(text, places, error)
        raise InputError(f"{source}, line {line}: {problem}" if line else f"{source}: {problem}") from None


def line_at(text: str, offset: int) -> int:
    """The number of the line that holds that offset."""
    return len(LINE_END.findall(text, 0, offset)) + 1


def _plain_line_ends(text: str) -> str:
    # tomlkit counts lines with splitlines(), which also breaks at these. They can only be in comments and strings.
    return re.sub("[\x0b\x0c\x85\u2028\u2029]", " ", LINE_END.sub("\n", text))


def _explain(text: str, places: list[Place], error: Exception) -> tuple[int, str]:
    lines = LINE_END.split(text)
    reported = min(getattr(error, "line", 0), len(lines))
    if "already exists" in str(error) and (repeat := _find_repeat(text, places)):
        return repeat
    reason = shorten(re.sub(r" at line \d+ col \d+$", "", str(error)).rstrip("."))
    if not reported:
        return 0, f"this is not valid TOML ({reason})."
    line = lines[reported - 1].strip(" \t")
    if not (slip := _find_slip(line)):
        slip = f'is not valid TOML ({reason}). Expected key = value, a [table] or a # comment, with text in "quotes".'
    return reported, f"`{shorten(line)}` {slip}"


def _find_repeat(text: str, places: list[Place]) -> tuple[int, str] | None:
    first: dict[KeyPath, Place] = {}
    for place in places:
        if (earlier := first.setdefault(place.path, place)) is not place:
            name, line = shorten(str(place.path[-1])), line_at(text, earlier.start)
            return line_at(text, place.start), f'"{name}" is already given on line {line}. Keep one of the two.'
    return None


def _find_slip(line: str) -> str | None:
    code = _STRING_OR_COMMENT.sub(lambda match: "" if match[0][0] == "#" else match[0], line[:500]).rstrip(" \t")
    outside_strings = _STRING_OR_COMMENT.sub('""', code)
    if odd := next((c for c in outside_strings if not c.isprintable() and c != "\t"), None):
        return f"has an invisible character ({unicodedata.name(odd, ascii(odd)).lower()}). Type the line again."
    if any(text[0] == '"' and _NO_CODE.match(text) for text in _STRING_OR_COMMENT.findall(code)):
        return BACKSLASH
    for pattern, problem, mend in _SLIPS:
        if re.search(pattern, outside_strings):
            return f"{problem}. Write `{shorten(re.sub(pattern, mend, code))}`." if mend else f"{problem}."
    return None
