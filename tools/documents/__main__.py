"""`make documents`. With --check it writes nothing, and fails on one that is stale or invalid."""

import json
import subprocess
import sys
from pathlib import Path

from gothi_gateway.reference.documents import FOLDER, reached
from tools.documents import asyncapi, openapi
from tools.documents.schemas import Json, ref

ROOT = Path(__file__).parents[2]
MEND = "Run `make documents`, and commit what it changes."


def descriptions() -> dict[str, Json]:
    api = openapi.document()
    return {"openapi.json": api, "asyncapi.json": asyncapi.document(api)}


def as_text(value: object, indent: str = "") -> str:
    """JSON in which whatever fits on a line has one, for short files and plain diffs."""
    flat = json.dumps(value, ensure_ascii=False)
    if len(indent + flat) <= 100 or not isinstance(value, dict | list):
        return flat
    inner = indent + " "
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + as_text(it, inner) for it in value) + f"\n{indent}]"
    lines = (f"{inner}{json.dumps(key)}: {as_text(it, inner)}" for key, it in value.items())
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def lost_ids(old: Json, new: Json) -> list[str]:
    """Operations that have another id now. Generated clients have their methods' names from it."""
    return [
        f"{method.upper()} {path} was {it['operationId']}"
        for path, operations in old["paths"].items()
        for method, it in operations.items()
        if new["paths"].get(path, {}).get(method, it)["operationId"] != it["operationId"]
    ]


def _typescript(document: Json, source: str) -> str:
    script = Path(__file__).with_name("typescript.mjs")
    types = subprocess.check_output(["node", script], input=json.dumps(document), encoding="utf-8")
    return f"// Generated from Gothi's {source} by `make documents`. MIT licence.\n\n{types}"


def _files(found: dict[str, Json]) -> dict[str, str]:
    api, schemas = found["openapi.json"], found["asyncapi.json"]["components"]["schemas"]
    events = {name: schemas[name] for name in reached(schemas, ref("LogEvent"))}
    of_events = {"openapi": api["openapi"], "info": api["info"], "components": {"schemas": events}}
    return {name: as_text(it) + "\n" for name, it in found.items()} | {
        "gothi.d.ts": _typescript(api, "openapi.json"),
        "gothi-events.d.ts": _typescript(of_events, "asyncapi.json"),
    }


def _committed(name: str) -> str | None:
    path = FOLDER / name
    return path.read_text(encoding="utf-8") if path.exists() else None


def main() -> None:
    found = descriptions()
    try:
        old = json.loads(_committed("openapi.json") or "")
    except ValueError:  # it is gone, or in the midst of a merge
        old = {"paths": {}}
    if lost := lost_ids(old, found["openapi.json"]):
        sys.exit(f"An operation's id never changes, but {lost[0]}. Give its function that name.")
    stale = {name: text for name, text in _files(found).items() if text != _committed(name)}
    if "--check" in sys.argv:
        from tools.documents.validity import faults

        if stale:
            sys.exit(f"Out of date: {', '.join(stale)}. {MEND}")
        sys.exit("\n".join(faults(found)) or None)
    for name, text in stale.items():
        (FOLDER / name).write_text(text, encoding="utf-8")
        print((FOLDER / name).relative_to(ROOT))


if __name__ == "__main__":
    main()
