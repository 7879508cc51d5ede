"""The JSON values of a file of any size: one a line, laid out on many, or the items of an array."""

import json
import math
import re
from collections.abc import Iterator
from typing import Any

import orjson

from gothi_cli.files import CUT_SHORT, Unreadable, empty, explained, skip_space, without_repeats
from gothi_cli.text import BLOCK, Damaged, OnRead, text_in

_LONGEST = 1 << 25
"""In characters. No event comes near it, so a longer value is not held in memory."""
_HALF = re.compile(r"\\u[dD][89a-fA-F]")


class NotJson(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


def _finite(written: str) -> float:
    if not math.isfinite(number := float(written)):
        raise Unreadable("it holds NaN or Infinity, or a number that is too large")
    return number


def _is_text(value: object) -> bool:
    try:
        json.dumps(value, ensure_ascii=False).encode()
    except (UnicodeError, RecursionError):
        return False
    return True


_DECODER = json.JSONDecoder(
    parse_float=_finite, parse_constant=_finite, object_pairs_hook=without_repeats
)


def values_in(file: str, on_read: OnRead | None = None) -> Iterator[tuple[int, Any]]:
    """Each value with the line that it starts on. The first fault raises `NotJson`."""
    try:
        window = _Window(text_in(file, on_read))
    except Damaged as damage:
        raise NotJson(1, damage.cause) from None
    if not window.next_mark():
        raise empty(file)
    while mark := window.next_mark():
        if mark == "[":
            yield from window.items()
        else:
            yield from window.compact_lines()
            if window.next_mark() not in ("", "["):
                yield window.line, window.value()


class _Window:
    """The part of a text that is being read."""

    def __init__(self, pieces: Iterator[str]) -> None:
        self.line = 1
        self._pieces = pieces
        self._text = ""
        self._at = 0
        self._columns = 0
        self._damage: str | None = None

    def compact_lines(self) -> Iterator[tuple[int, Any]]:
        """The quick way, for lines as Gothi writes them.

        orjson overlooks a repeated key and rounds a huge number, but then the line that it writes
        back is another.
        """
        loads, dumps = orjson.loads, orjson.dumps
        while True:
            end = self._text.find("\n", self._at)
            if end < 0:
                if len(self._text) - self._at < BLOCK and self._widen():
                    continue
                return
            written = self._text[self._at : end]
            try:
                value = loads(written)
                if type(value) is not dict or dumps(value).decode() != written:
                    return
            except (orjson.JSONDecodeError, orjson.JSONEncodeError):
                return
            yield self.line, value
            self._at = end + 1
            self.line += 1

    def items(self) -> Iterator[tuple[int, Any]]:
        self._at += 1
        mark = self.next_mark()
        while mark != "]":
            yield self.line, self.value()
            mark = self.next_mark()
            if mark == ",":
                self._at += 1
                self.next_mark()
            elif mark != "]":
                cause = "it is not JSON: the array lacks a comma before it" if mark else CUT_SHORT
                raise NotJson(self.line, cause)
        self._at += 1

    def value(self) -> Any:
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except (ValueError, ArithmeticError, RecursionError) as error:
                lines = self.line - 1 - self._text.count("\n", 0, self._at)
                cause = explained(error, self._at, lines, self._columns)
                if cause != CUT_SHORT and self._at < len(self._text):
                    raise NotJson(self.line, cause) from None
                if len(self._text) - self._at > _LONGEST:
                    raise NotJson(self.line, "it is far too long for a line of a log") from None
                if not self._widen():
                    raise NotJson(self.line, self._damage or CUT_SHORT) from None
            else:
                if _HALF.search(self._text, self._at, end) and not _is_text(value):
                    raise NotJson(self.line, "it holds half a character")
                self._move_to(end)
                return value

    def next_mark(self) -> str:
        """Go to the next character that is no space, and return it. At the end it is empty."""
        while True:
            self._move_to(skip_space(self._text, self._at))
            if self._at < len(self._text):
                return self._text[self._at]
            if not self._widen():
                if self._damage:
                    raise NotJson(self.line, self._damage)
                return ""

    def _move_to(self, at: int) -> None:
        self.line += self._text.count("\n", self._at, at)
        self._at = at

    def _widen(self) -> bool:
        """Drop what was read, and at least double the rest. Return whether there was more."""
        rest, more, size = self._text[self._at :], [], 0
        try:
            for piece in self._pieces:
                more.append(piece)
                size += len(piece)
                if size > len(rest):
                    break
        except Damaged as damage:
            self._damage = damage.cause
        line_start = self._text.rfind("\n", 0, self._at) + 1
        self._columns = self._at - line_start + (0 if line_start else self._columns)
        self._text, self._at = "".join([rest, *more]), 0
        return size > 0
