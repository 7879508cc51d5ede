"""The documents as plain pages, which need no script."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader
from markdown_it import MarkdownIt
from markupsafe import Markup

from gothi_gateway.reference import notation
from gothi_gateway.reference.documents import Json, document, reached

_markdown = MarkdownIt("commonmark", {"html": False})
_templates = Environment(
    loader=PackageLoader(__package__), autoescape=True, trim_blocks=True, lstrip_blocks=True
)
_templates.filters |= {
    "prose": lambda text: Markup(_markdown.render(text or "")),
    "phrase": lambda text: Markup(_markdown.renderInline(text or "")),
    "type": notation.type_of,
    "bounds": lambda schema: ", ".join(notation.bounds_of(schema)),
}


@cache
def parts() -> dict[str, Json]:
    """A page for each tag of either document, and one for the refusals."""
    api, events = document("openapi.json"), document("asyncapi.json")
    found = {it["name"]: it | {"operations": list(_operations(it["name"]))} for it in api["tags"]}
    found["problems"] = {"name": "problems", "description": "Every code of refusal, and its cause."}
    for tag in events["info"]["tags"]:
        found[tag["name"]] = tag | {"channels": list(_channels(tag["name"]))}
    return found


@cache
def page(name: str | None) -> str:
    api, events = document("openapi.json"), document("asyncapi.json")
    shared = {"parts": parts(), "api": api, "events": events}
    if name is None:
        return _templates.get_template("index.html").render(shared)
    part = parts()[name]
    template = next((it for it in ("operations", "channels") if it in part), "problems")
    schemas = (events if "channels" in part else api)["components"]["schemas"]
    types = {it: schemas[it] for it in reached(schemas, part)}
    return _templates.get_template(f"{template}.html").render(shared, part=part, types=types)


def _followed(found: Json, node: Json) -> Json:
    if "$ref" not in node:
        return node
    place: Any = found
    for step in node["$ref"].split("/")[1:]:
        place = place[step]
    return _followed(found, place)


def _operations(tag: str) -> Iterator[Json]:
    api = document("openapi.json")
    for path, operations in sorted(api["paths"].items()):
        for method, it in operations.items():
            if tag in it["tags"]:
                parameters = [_followed(api, each) for each in it.get("parameters", ())]
                yield it | {"method": method.upper(), "path": path, "parameters": parameters}


def _channels(tag: str) -> Iterator[Json]:
    events = document("asyncapi.json")
    for name, channel in events["channels"].items():
        if {"name": tag} in channel["tags"]:
            messages = [_followed(events, it) for it in channel["messages"].values()]
            whole = [_followed(events, it["payload"]) for it in messages]
            # An event is its envelope and a part of its own. An item has only the latter.
            data = [it.get("allOf", [it])[-1]["properties"]["data"] for it in whole]
            yield channel | {
                "id": name,
                "messages": [
                    {"name": it["name"], "description": said.get("description"), "data": each}
                    for it, said, each in zip(messages, whole, data, strict=True)
                ],
                "envelope": whole[0]["allOf"][0] if "allOf" in whole[0] else None,
            }
