"""The ways in which editors, shells and other programs save the same JSON Lines."""

import gzip
import json
import re


def _values(text):
    return [json.loads(line) for line in text.split("\n") if line]


def _rewritten(text, **style):
    return "".join(json.dumps(value, **style) + "\n" for value in _values(text))


def _by_javascript(text):
    """It has one kind of number, so 60.0 comes out as 60."""
    return _rewritten(re.sub(r"(:\s*\d+)\.0\b", r"\1", text), indent=2)


def _backwards(text):
    lines = (line for line in text.split("\n") if line)
    values = (json.loads(it, object_pairs_hook=lambda pairs: dict(pairs[::-1])) for it in lines)
    return "\n".join(map(json.dumps, values))


def _in_members(text):
    whole = text.encode()
    return b"".join(gzip.compress(it) for it in (whole[:1], b"", whole[1:99], whole[99:]))


SAVED = {
    "gzip": lambda text: gzip.compress(text.encode()),
    "gzip in several members": _in_members,
    "gzip with padding": lambda text: gzip.compress(text.encode()) + bytes(512),
    "gzip of UTF-16": lambda text: gzip.compress(text.replace("\n", "\r\n").encode("utf-16")),
    "UTF-8 with a BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16 LE": lambda text: text.encode("utf-16-le"),
    "UTF-16 BE": lambda text: text.encode("utf-16-be"),
    "UTF-16 LE with a BOM": lambda text: f"\ufeff{text}".encode("utf-16-le"),
    "UTF-16 BE with a BOM": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "UTF-32 with a BOM": lambda text: text.encode("utf-32"),
    "by PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "no last newline": lambda text: text.rstrip("\n").encode(),
    "blank lines": lambda text: f"\n{text}".replace("\n", " \n\t\n\n").encode(),
    "joined files with BOMs": lambda text: text.replace("\n", "\n\ufeff").encode("utf-8-sig"),
    "a DOS end mark": lambda text: f"{text}\x1a".encode(),
    "escaped and sorted": lambda text: _rewritten(text, sort_keys=True).encode(),
    "pretty-printed": lambda text: _rewritten(text, indent=2, ensure_ascii=False).encode(),
    "keys backwards": lambda text: _backwards(text).encode(),
    "by JavaScript": lambda text: _by_javascript(text).encode(),
    "an array": lambda text: json.dumps(_values(text)).encode(),
    "a pretty-printed array": lambda text: json.dumps(_values(text), indent="\t").encode(),
}
