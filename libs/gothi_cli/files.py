"""Reading a JSON file as people really save it."""

import json
import re
from codecs import getincrementaldecoder
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from gothi_cli.failure import Failure

_SPACE = re.compile(r"[\s\ufeff]*")  # files that were joined keep their BOMs
_LINE_END = re.compile(r"\r\n?")
_LAST_WORD = re.compile(r"[\w\\.+-]*\s*")
_NEXT_VALUE = re.compile(r"\n\ufeff?(?=[{\[])")
_PADDING = "\x00\x1a"


def read_text(file: str) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a BOM, and with any line ends. Never blank."""
    name = "standard input" if file == "-" else file
    subject = "Standard input" if file == "-" else file
    if file.startswith(("http://", "https://")):
        raise Failure("That is an address, not a file. Download it, or pipe it in and name `-`.")
    try:
        with open(0 if file == "-" else file, "rb", closefd=file != "-") as source:
            saved = source.read()
    except OSError as error:
        raise Failure(f"Cannot read {name}: {error.strerror}.") from None
    if saved.startswith((b"\x1f\x8b", b"PK\x03\x04")):
        raise Failure(f"{subject} is compressed. Unpack it first.")
    encoding = json.detect_encoding(saved).removesuffix("-sig")
    try:
        # Half a character at the very end is left out: what is wrong then is that it was cut.
        text = getincrementaldecoder(encoding)().decode(saved)
    except UnicodeDecodeError as error:
        before = saved[: error.start].decode(encoding, "replace")
        line = _LINE_END.sub("\n", before).count("\n") + 1
        raise Failure(
            f"Line {line} of {name} is not {encoding.upper()} text. Save it as UTF-8."
        ) from None
    text = _LINE_END.sub("\n", text).rstrip(_PADDING).lstrip("\ufeff")
    if _SPACE.fullmatch(text):
        raise Failure(f"{subject} is empty.")
    return text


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
    decoder = json.JSONDecoder(parse_float=parse_float, object_pairs_hook=_without_repeats)
    at, line = 0, 1
    while (start := _skip_space(text, at)) < len(text):
        line += text.count("\n", at, start)
        try:
            value, at = decoder.raw_decode(text, start)
            yield Parsed(line, value)
        except (ValueError, ArithmeticError, RecursionError) as error:
            yield Parsed(line, fault=_explained(error, start))
            fault_at = error.pos if isinstance(error, json.JSONDecodeError) else len(text)
            in_array = text[start] == "[" and "\n" in text[start:fault_at]
            following = None if in_array else _NEXT_VALUE.search(text, start)
            at = following.end() if following else len(text)
        line += text.count("\n", start, at)


def _skip_space(text: str, at: int) -> int:
    found = _SPACE.match(text, at)
    return found.end() if found else at


class _Repeat(ValueError):
    """An object has a key twice."""


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        keys = Counter(key for key, _ in pairs)
        raise _Repeat(f"the key {keys.most_common(1)[0][0][:64]!r} is there twice")
    return found


def _explained(error: Exception, start: int) -> str:
    if isinstance(error, json.JSONDecodeError):
        at_the_end = error.pos > start and _LAST_WORD.fullmatch(error.doc, error.pos)
        if at_the_end or error.msg.startswith("Unterminated"):
            return "it is cut short, or a closing quote or bracket is missing"
        cause = _habit(error.doc, start, error.pos) or error.msg.removesuffix(" at")
        place = f"line {error.lineno}, column {error.colno}"
        return f"it is not JSON: {cause[0].lower()}{cause[1:]} at {place}"
    if isinstance(error, RecursionError):
        return "it is nested too deeply"
    return str(error) if isinstance(error, _Repeat) else "a number in it is too large"


def _habit(text: str, start: int, at: int) -> str | None:
    """What other formats allow and JSON does not."""
    if text.startswith(("//", "/*", "#"), at):
        return "there is a comment"
    if text.startswith("```", at):
        return "there is a Markdown fence"
    if text.startswith(("}", "]"), at) and text[start:at].rstrip().endswith(","):
        return "there is a trailing comma before the bracket"
    return None
