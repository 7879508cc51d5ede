"""Reading a JSON file as people really save it."""

import json
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gothi_cli.failure import Failure

_SPACE = re.compile(r"[\s\ufeff]*")  # files that were joined keep their BOMs
_PADDING = "\x00\x1a"


def read_text(file: str) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a BOM, and with any line ends."""
    try:
        saved = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    except OSError as error:
        raise Failure(f"Cannot read {file}: {error.strerror}.") from None
    if saved.startswith((b"\x1f\x8b", b"PK\x03\x04")):
        raise Failure(f"{file} is compressed. Unpack it first.")
    encoding = json.detect_encoding(saved)
    try:
        text = saved.decode(encoding)
    except UnicodeDecodeError as error:
        line = saved[: error.start].count(b"\n") + 1
        name = encoding.upper().removesuffix("-SIG")
        raise Failure(f"Line {line} of {file} is not {name} text. Save it as UTF-8.") from None
    return re.sub(r"\r\n?", "\n", text).rstrip(_PADDING)


@dataclass(frozen=True)
class Parsed:
    """One JSON value of a file, or why what starts on this line is not one."""

    line: int
    value: Any = None
    fault: str | None = None


def json_values(text: str, parse_float: Callable[[str], object] = float) -> Iterator[Parsed]:
    """The values of a text that has one, or many, on any number of lines.

    After a fault it goes on at the next line that starts a value in its first column.
    """
    decoder = json.JSONDecoder(parse_float=parse_float, object_pairs_hook=_without_repeats)
    at, line = 0, 1
    while (start := _skip_space(text, at)) < len(text):
        line += text.count("\n", at, start)
        try:
            value, at = decoder.raw_decode(text, start)
            yield Parsed(line, value)
        except (ValueError, ArithmeticError, RecursionError) as error:
            yield Parsed(line, fault=_explained(error))
            at = found + 1 if (found := text.find("\n{", start)) >= 0 else len(text)
        line += text.count("\n", start, at)


def _skip_space(text: str, at: int) -> int:
    found = _SPACE.match(text, at)
    return found.end() if found else at


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        keys = Counter(key for key, _ in pairs)
        raise ValueError(f"the key {keys.most_common(1)[0][0][:64]!r} is there twice")
    return found


def _explained(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        cause = error.msg.removesuffix(" at")
        place = f"line {error.lineno}, column {error.colno}"
        return f"it is not JSON: {cause[0].lower()}{cause[1:]} at {place}"
    if isinstance(error, RecursionError):
        return "it is nested too deeply"
    return str(error) if isinstance(error, ValueError) else "a number in it is too large"
