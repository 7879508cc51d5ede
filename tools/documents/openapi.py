"""The OpenAPI document: what FastAPI knows of the routes, and what it cannot know."""

import re
from copy import deepcopy
from pathlib import Path
from typing import Any

from gothi_events.feed import FEED_TYPES
from gothi_events.settings import Settings
from gothi_gateway.http.app import make_app
from gothi_gateway.http.caller import COOKIE, KEY_CHARS, Backend
from gothi_gateway.http.problems import MEDIA_TYPE
from gothi_gateway.http.streams import SSE
from gothi_gateway.reference.documents import reached
from tools.documents import problems
from tools.documents.examples import EXAMPLES
from tools.documents.schemas import (
    TEXT,
    Json,
    nodes,
    none_of,
    record,
    ref,
    renamed,
    tidy,
    tidy_node,
    unwrapped,
)

TAGS = {
    "game": "Playing a game or watching it: the view, the feed, sheets, chat and Intel.",
    "reports": "What a game leaves behind: its Reports and its log.",
    "tables": "Opening a table or sitting down at one; your own games, and those open to watch.",
    "rules": "What is the same in every game.",
    "accounts": "Signing up and in, passwords, API tokens, bots, verification and deletion.",
    "lobby": "The queue, the roll call, and open tables.",
    "seats": "Substitutes, and votes to pause.",
    "tournaments": "Entries, rounds and standings.",
    "records": "Profiles, trophies and the record books.",
    "coins": "The wallet, transfers and the supply.",
    "chain": "The contract, proofs, a linked wallet and withdrawals, on a server with a chain.",
    "notifications": "The list in the app, mail and push.",
    "forums": "Boards, threads, posts and search.",
    "juries": "Cases, juries and appeals.",
    "desk": "Penalties, and what moderators do.",
    "operations": "Probes and metrics, for operators.",
}
TOKEN = {
    "type": "http",
    "scheme": "bearer",
    "description": "A session's token or an API token, as `Authorization: Bearer TOKEN`.",
}
_COOKIE = {
    "type": "apiKey",
    "in": "cookie",
    "name": COOKIE,
    "description": "For the server's own pages. It never counts from another origin.",
}
_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": (
        "With the same key, a command has one effect and the same answer, however often and late "
        "it is sent. The same key with another body is a 422. A refusal does not use it up."
    ),
    "schema": TEXT | {"minLength": 1, "maxLength": KEY_CHARS},
}
_PROBLEM = {MEDIA_TYPE: {"schema": ref("Problem")}}
_RETRY = {"description": "Seconds to wait, if that will help.", "schema": {"type": "integer"}}
_RESPONSES = {
    "4XX": ("Refused", "Refused. `code` says why."),
    "5XX": ("Failed", "Not done, or not known to be. Try again, with the same key."),
}
_EACH_EVENT = {
    "schema": record(
        "Each event of the stream. Its `id` is the item's cursor.",
        id=TEXT,
        data=TEXT | {"contentMediaType": "application/json", "contentSchema": ref("FeedItem")},
    )
}
_SUCCESSES = {"201": "Made.", "202": "Taken up.", "204": "Done."}
_FOR_THE_SIGNED_IN = re.compile(r"/api/v1/(players/me|desk/|.*/(options|evidence)$)")


def document() -> Json:
    no_bus: Any = None
    raw = deepcopy(make_app(Backend(no_bus, Settings()), bool, with_api=True).openapi())
    found = renamed(raw, _name_of)
    paths, schemas = found["paths"], found["components"]["schemas"]
    bodies = [it.get("requestBody") for path in paths.values() for it in path.values()]
    for path, operations in paths.items():
        for method, operation in operations.items():
            _describe(method, path, operation)
    _type_the_feed(schemas)
    paths["/api/v1/games/{id}/events"]["get"]["responses"]["200"]["content"][SSE] = _EACH_EVENT
    tidy(schemas, written=reached(schemas, bodies))
    _require_discriminators(schemas)
    problems.describe(schemas["Problem"])
    return {
        "openapi": found["openapi"],
        "info": {
            "title": "Gothi",
            "version": found["info"]["version"],
            "description": Path(__file__).with_suffix(".md").read_text(encoding="utf-8"),
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "servers": [{"url": "/", "description": "The server that has this document."}],
        "tags": [{"name": name, "description": text} for name, text in TAGS.items()],
        "paths": paths,
        "components": {
            "securitySchemes": {"token": TOKEN, "cookie": _COOKIE},
            "parameters": {"IdempotencyKey": _KEY},
            "responses": {
                name: {"description": text, "headers": {"Retry-After": _RETRY}, "content": _PROBLEM}
                for name, text in _RESPONSES.values()
            },
            "schemas": dict(sorted(schemas.items())),
        },
    }


def _name_of(name: str) -> str:
    name = re.sub(r"^Page_(\w+)_$", r"\1Page", name)
    return name.removesuffix("-Output").replace("-Input", "Input")


def _describe(method: str, path: str, operation: Json) -> None:
    name = operation["operationId"]
    if unknown := set(operation.get("tags") or ["none"]) - TAGS.keys():
        raise ValueError(f"{name} has the tag {unknown.pop()}, which TAGS in {__file__} lacks")
    words = name.replace("_", " ").capitalize()
    operation["summary"] = re.sub(r"\b(intel|skald)\b", lambda it: it[0].title(), words).replace(
        " api ", " API "
    )
    operation["description"] = unwrapped(operation.get("description", ""))
    if name in EXAMPLES:
        operation["requestBody"]["content"]["application/json"]["example"] = EXAMPLES[name]
    if parameters := operation.get("parameters"):
        parameters.sort(key=lambda it: (path + "{" + it["name"] + "}").find("{" + it["name"] + "}"))
        operation["parameters"] = [_parameter(it) for it in parameters]

    knows_the_caller = bool(operation.get("security"))
    operation["security"] = [{"token": []}, {"cookie": []}] if knows_the_caller else []
    if knows_the_caller and method == "get" and not _FOR_THE_SIGNED_IN.match(path):
        operation["security"].append({})

    responses = operation["responses"]
    for status, response in responses.items():
        if response["description"] == "Successful Response":
            response["description"] = _SUCCESSES.get(status, "The answer.")
    for part in (operation.get("requestBody", {}), *responses.values()):
        for content in part.get("content", {}).values():
            for node in nodes(content.get("schema")):
                tidy_node(node)
    for status, (response, _) in _RESPONSES.items():
        responses[status] = {"$ref": f"#/components/responses/{response}"}


def _parameter(parameter: Json) -> Json:
    if parameter["name"] == "idempotency-key":
        return {"$ref": "#/components/parameters/IdempotencyKey"}
    schema = parameter["schema"]
    schema.pop("description", None)  # the parameter has it
    # A URL has no null: such a parameter is left out.
    kinds = [it for it in schema.pop("anyOf", ()) if it != {"type": "null"}]
    schema |= {"anyOf": kinds} if len(kinds) > 1 else kinds[0] if kinds else {}
    for node in nodes(schema):
        tidy_node(node)
    return parameter


def _type_the_feed(schemas: Json) -> None:
    """Name the union of the items, and open it to those that are yet to come."""
    items = schemas["FeedPage"]["properties"]["items"]
    union, items["items"] = items["items"], ref("FeedItem")
    for news in FEED_TYPES.values():
        if description := schemas[news.__name__].get("description"):
            schemas[f"{news.__name__}Item"]["description"] = description
    schemas["UnknownItem"] = record(
        "An item of a type that is newer than this document. Keep its `cursor`, and pass it by.",
        cursor=TEXT,
        type=none_of(FEED_TYPES),
        data={"type": "object", "additionalProperties": True},
    )
    union["oneOf"].append(ref("UnknownItem"))
    schemas["FeedItem"] = {"description": "One thing that a viewer is told.", **union}


def _require_discriminators(schemas: Json) -> None:
    """A model has a default for its own tag, but its union cannot do without it."""
    for union in (it for schema in schemas.values() for it in nodes(schema)):
        if tag := union.get("discriminator", {}).get("propertyName"):
            for member in union["oneOf"]:
                schema = schemas[member["$ref"].rpartition("/")[2]]
                schema["required"] = list(dict.fromkeys([tag, *schema.get("required", ())]))
                schema["properties"][tag].pop("default", None)
