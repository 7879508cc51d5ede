"""Reading a JSON file that fits in memory, and saying what is wrong with one."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from gothi_cli.failure import Failure
from gothi_cli.text import name_of, text_in

SPACE = re.compile(r"[\s\ufeff\x00\x1a]*")
"""Files that were joined keep their BOMs, and the padding at their ends."""
_LAST_WORD = re.compile(r"[\w\\.+-]*\s*")
_NEXT_VALUE = re.compile(r"\n\ufeff?(?=[{\[])")
CUT_SHORT = "it is cut short, or a closing quote or bracket is missing"


def read_text(file: str) -> str:
    """All the text of a file. Never blank."""
    text = "".join(text_in(file)).rstrip("\x00\x1a").lstrip("\ufeff")
    if SPACE.fullmatch(text):
        raise empty(file)
    return text


def empty(file: str) -> Failure:
    return Failure(f"{name_of(file, capital=True)} is empty.")


@dataclass(frozen=True)
class Parsed:
    """One JSON value of a file, or why what starts on this line is not one."""

    line: int
    value: Any = None
    fault: str | None = None


def json_values(text: str, parse_float: Callable[[str], object] = float) -> Iterator[Parsed]:
    """The values of a text that has one, or many, on any number of lines.

    After a fault it goes on at the next line that starts a value in its first column,
    unless the fault is in an array of many lines, whose items may stand there too.
    """
    decoder = json.JSONDecoder(parse_float=parse_float, object_pairs_hook=without_repeats)
    at, line = 0, 1
    while (start := skip_space(text, at)) < len(text):
        line += text.count("\n", at, start)
        try:
            value, at = decoder.raw_decode(text, start)
            yield Parsed(line, value)
        except (ValueError, ArithmeticError, RecursionError) as error:
            yield Parsed(line, fault=explained(error, start))
            fault_at = error.pos if isinstance(error, json.JSONDecodeError) else len(text)
            in_array = text[start] == "[" and "\n" in text[start:fault_at]
            following = None if in_array else _NEXT_VALUE.search(text, start)
            at = following.end() if following else len(text)
        line += text.count("\n", start, at)


def skip_space(text: str, at: int) -> int:
    found = SPACE.match(text, at)
    return found.end() if found else at


class Unreadable(ValueError):
    """What Python's parser would take, and we do not."""


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        keys = Counter(key for key, _ in pairs)
        raise Unreadable(f"the key {keys.most_common(1)[0][0][:64]!r} is there twice")
    return found


def explained(error: Exception, start: int, lines: int = 0, columns: int = 0) -> str:
    """`lines` and `columns` say how much of the file lies before the text that was parsed."""
    if isinstance(error, json.JSONDecodeError):
        at_the_end = error.pos > start and _LAST_WORD.fullmatch(error.doc, error.pos)
        if at_the_end or error.msg.startswith("Unterminated"):
            return CUT_SHORT
        cause = _habit(error.doc, start, error.pos) or error.msg.removesuffix(" at")
        column = error.colno + (columns if error.lineno == 1 else 0)
        place = f"line {lines + error.lineno}, column {column}"
        return f"it is not JSON: {cause[0].lower()}{cause[1:]} at {place}"
    if isinstance(error, RecursionError):
        return "it is nested too deeply"
    return str(error) if isinstance(error, Unreadable) else "a number in it is too large"


def _habit(text: str, start: int, at: int) -> str | None:
    """What other formats allow and JSON does not."""
    if text.startswith(("//", "/*", "#"), at):
        return "there is a comment"
    if text.startswith("```", at):
        return "there is a Markdown fence"
    if text.startswith(("}", "]"), at) and text[start:at].rstrip().endswith(","):
        return "there is a trailing comma before the bracket"
    return None
