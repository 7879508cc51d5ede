"""Reading the documents. They are files, since working them out would hold a gateway up."""

import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).with_name("files")
MEDIA_TYPES = {
    "openapi.json": "application/json",
    "asyncapi.json": "application/json",
    "gothi.d.ts": "text/plain",
    "gothi-events.d.ts": "text/plain",
}

Json = dict[str, Any]


@cache
def document(name: str) -> Json:
    found: Json = json.loads((FOLDER / name).read_bytes())
    return found


def reached(schemas: Mapping[str, Json], start: object) -> list[str]:
    """The names of the schemas that something refers to, however indirectly."""
    found: set[str] = set()
    unread = [start]
    while unread:
        names = set(re.findall(r'"#/components/schemas/([^"]+)"', json.dumps(unread.pop()))) - found
        found |= names
        unread += [schemas[name] for name in names]
    return sorted(found)
