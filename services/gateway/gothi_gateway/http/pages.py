"""A Report as a page, as Markdown or as text. What players write stays text in each."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator
from urllib.parse import urlencode

from fastapi import Request, Response
from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from gothi_events.api import Report, Transcript

EDITIONS = {"text/html": "report.html", "text/markdown": "report.md", "text/plain": "report.txt"}

_JSON = "application/json"
_COLUMNS = 78
_BIDI = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029]")


def _inert(text: str) -> str:
    """Whatever could drive a terminal or turn the writing round is spelled out instead."""
    for pattern in (_BIDI, _CONTROLS):
        text = pattern.sub(lambda it: it[0].encode("unicode_escape").decode(), text)
    return text


def _quoted(transcript: Transcript) -> Iterator[str]:
    """Rows that start with a bar, so that none can close a fence or pass for another speaker's."""
    for line in transcript.lines:
        yield f"| {line.sender}, turn {line.turn}:"
        for paragraph in _inert(line.text).split("\n"):
            # Counted as double, wide letters cannot make a terminal wrap a row past its bar.
            wide = any(unicodedata.east_asian_width(it) in "WF" for it in paragraph)
            for row in textwrap.wrap(paragraph, (_COLUMNS - 6) // (2 if wide else 1)):
                yield f"|     {row}"


_templates = Environment(
    loader=PackageLoader(__package__),
    autoescape=select_autoescape(["html"]),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_templates.filters |= {
    "inert": _inert,
    "quoted": _quoted,
    "paragraphs": lambda text: text.split("\n\n"),
    "typeset": lambda text: text.replace("'", "\u2019"),
    "filled": lambda text, indent="": textwrap.fill(
        text, _COLUMNS, initial_indent=indent, subsequent_indent=indent
    ),
}


def edition(report: Report, game: str, media_type: str) -> Response:
    def rest_of(transcript: Transcript) -> str:
        query = urlencode({"between": ",".join(transcript.between), "after": transcript.next})
        return f"/api/v1/games/{game}/reports/{report.turn}/transcript?{query}"

    template = _templates.get_template(EDITIONS[media_type])
    text = template.render(report=report, rest_of=rest_of, columns=_COLUMNS)
    return Response(text, media_type=media_type, headers={"Vary": "Accept"})


def wanted_edition(request: Request) -> str | None:
    """The edition that `Accept` ranks first, or None for JSON.

    On a tie with JSON only a page wins: HTTP libraries list `text/plain` beside JSON by default.
    """
    weights = _weights(request)
    best = max(EDITIONS, key=lambda it: weights.get(it, 0))
    beats_json = weights.get(best, 0) > weights.get(_JSON, 0)
    return best if beats_json or (best == "text/html" and prefers(request, best)) else None


def prefers(request: Request, media_type: str) -> bool:
    """Whether `Accept` names a type, and ranks it no lower than JSON."""
    weights = _weights(request)
    return 0 < weights.get(media_type, 0) >= weights.get(_JSON, 0)


def _weights(request: Request) -> dict[str, float]:
    weights = {}
    for choice in request.headers.get("accept", "").lower().split(","):
        weight = re.search(r";\s*q=([01](?:\.[0-9]*)?)", choice)
        weights[choice.partition(";")[0].strip()] = float(weight[1]) if weight else 1.0
    return weights
