"""A story as one page, with the web client's own modules, styles and fonts inside it."""

import json
import posixpath
import re
import sys
from base64 import b64encode
from hashlib import sha256
from html import escape
from importlib.resources import files
from pathlib import Path
from typing import Any

from gothi_cli.failure import inert
from gothi_cli.output import written
from gothi_cli.replay.story import Chapter, Story
from gothi_gateway.http.pages import edition

_WEB = files("gothi_gateway") / "web"
_ENTRY = "js/replay/main.js"
_STYLES = ("fonts", "base", "table", "bars", "cards", "board", "panels", "comms", "times", "replay")
_IMPORT = re.compile(r'\bfrom "(\.[^"]+)"')
_START = "<!doctype html>\n<!-- Written by gothi replay -->\n"


def write_page(story: Story, out: Path) -> None:
    with written(str(out), "replay", lambda old: old.read(len(_START)) == _START.encode()) as file:
        file.write(page_of(story).encode())
    if str(out) != "-":
        print(inert(f"Wrote {out}."), file=sys.stderr)


def page_of(story: Story) -> str:
    told = story.model_dump(mode="json", exclude={"chapters"}) | {
        "title": story.title,
        "chapters": [_chapter(story, it) for it in story.chapters],
    }
    modules = {name: _inline(code.encode(), "text/javascript") for name, code in _modules().items()}
    imports, start = json.dumps({"imports": modules}), f'import "{_ENTRY}";'
    style = re.sub(
        r"url\(\.\./([^)]+)\)",
        lambda it: f"url({_inline((_WEB / it[1]).read_bytes(), 'font/woff2')})",
        "".join(_read(f"css/{name}.css") for name in _STYLES),
    )
    policy = (
        f"default-src 'none'; script-src data: {_hash(imports)} {_hash(start)}; "
        f"style-src {_hash(style)}; font-src data:; img-src data:; base-uri 'none'"
    )
    names = sorted(it.name for it in (_WEB / "vendor").iterdir() if ".LICENSE" in it.name)
    licenses = "\n\n".join(f"{name}\n\n{_read(f'vendor/{name}')}" for name in names)
    data = json.dumps(told, separators=(",", ":")).replace("<", "\\u003c")
    return f"""{_START}<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(story.title)} · Gothi</title>
<link rel="icon" href="{_inline((_WEB / "icon.svg").read_bytes(), "image/svg+xml")}">
<style>{style}</style>
<div id="app"></div>
<noscript>This replay needs JavaScript.</noscript>
<script type="application/json" id="story">{data}</script>
<script type="importmap">{imports}</script>
<script type="module">{start}</script>
<template id="licenses">{escape(licenses)}</template>
</html>
"""


def _chapter(story: Story, it: Chapter) -> dict[str, Any]:
    """What the board draws, and the paper as the gateway lays it out."""
    told = it.model_dump(mode="json", exclude={"report", "outcome"})
    if not it.report:
        return told | {"played": None}
    puppets = it.outcome.position.puppets if it.outcome else {}
    facts = (it.outcome or it.report).model_dump(mode="json", include={"kinsmen", "battles"})
    facts |= {
        "badges": dict.fromkeys(it.report.masked, "masked") | dict.fromkeys(puppets, "puppet"),
        "headline": it.report.headline,
        "paper": bytes(edition(it.report, story.game, "text/html").body).decode(),
    }
    return told | {"played": facts}


def _modules() -> dict[str, str]:
    """All that the entry imports. A data: URL has no folder, so each import names a whole path."""
    found: dict[str, str] = {}
    wanted = [_ENTRY]
    for name in wanted:
        if name not in found:
            parts = _IMPORT.split(_read(name))
            folder = posixpath.dirname(name)
            paths = [posixpath.normpath(f"{folder}/{it}") for it in parts[1::2]]
            parts[1::2] = [f'from "{it}"' for it in paths]
            found[name] = "".join(parts)
            wanted += paths
    return found


def _read(name: str) -> str:
    return (_WEB / name).read_text(encoding="utf-8")


def _inline(content: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def _hash(code: str) -> str:
    return f"'sha256-{b64encode(sha256(code.encode()).digest()).decode()}'"
