"""The AsyncAPI document: a viewer's feed over SSE, and the log's events on the bus."""

from copy import deepcopy
from pathlib import Path

from pydantic.json_schema import models_json_schema

from gothi_events import ALTHING, LEDGER, Fact, Stream
from gothi_events.envelope import FACTS
from gothi_events.feed import FEED_TYPES
from gothi_events.subjects import GAMES
from gothi_gateway.reference.documents import reached
from tools.documents.openapi import TOKEN
from tools.documents.schemas import SCHEMAS, TEXT, Json, nodes, none_of, record, ref, renamed, tidy

_SHARD = Stream(f"{GAMES}.{{shard}}")
_STREAMS_OF_MODULES = {
    "gothi_events.game": [_SHARD],
    "gothi_events.conduct": [_SHARD],
    "gothi_events.ledger": [LEDGER],
    "gothi_events.chain.events": [LEDGER],
    "gothi_events.parking": [_SHARD, ALTHING, LEDGER],
}
"""The events of all other modules are the Althing's."""

_TAGS = {
    "feed": "One viewer's items of a game, as server-sent events.",
    "game-log": "The events of games, in a stream for each shard: `GOTHI_GAME_0` and so on.",
    "althing-log": "The events of accounts, tables and all else around games, in `GOTHI_ALTHING`.",
    "ledger-log": "The events from which every balance follows, in `GOTHI_LEDGER`.",
}
_PARAMETERS = {
    "id": {"description": "The game's id."},
    "shard": {"description": "The number with which the game's id starts."},
    "key": {"description": "The game, table, player or other matter. It is the event's `subject`."},
}
_SERVERS = {
    "gateway": {
        "host": "{host}",
        "protocol": "http",
        "description": "The HTTP API. A deployment has it behind TLS.",
        "variables": {"host": {"default": "127.0.0.1:8740"}},
    },
    "bus": {
        "host": "{host}",
        "protocol": "nats",
        "description": (
            "NATS JetStream, for the operator alone. `gothi up` leaves its address and token in "
            "`nats.url` in its data folder. Only read, and with a consumer of your own."
        ),
        "variables": {"host": {"default": "127.0.0.1:4222"}},
    },
}
_FEED = (
    "Ask with `Accept: text/event-stream`. Each item is the `data` of an unnamed event, whose `id` "
    "is the item's cursor. Resume with `Last-Event-ID` or `?after=`, on any gateway: there is no "
    "gap and no repeat. Without a token you get the spectators' feed. An idle stream gets a "
    "comment every 15 seconds. It ends after `game.ended`: close an `EventSource` then."
)
_ENVELOPE = record(
    "What every event has, by CloudEvents 1.0.",
    specversion=TEXT | {"const": "1.0"},
    id=TEXT,
    source=TEXT | {"description": "The service that appended it."},
    subject=TEXT | {"description": "The game, table, player or other matter that it is about."},
    time=TEXT | {"format": "date-time"},
)
_ENVELOPE["properties"] |= {
    "causeid": TEXT | {"description": "The event or the request that brought it about."},
    "correlationid": TEXT | {"description": "The request that began the chain."},
    "idempotencykey": TEXT | {"description": "A hash of its command's key, if that had one."},
    "bodyhash": TEXT | {"description": "A hash of that command's body."},
}


def document(openapi: Json) -> Json:
    of_the_api = openapi["components"]["schemas"]
    of_the_feed = {it: deepcopy(of_the_api[it]) for it in reached(of_the_api, ref("FeedItem"))}
    schemas = of_the_feed | _event_schemas(of_the_feed)
    for node in (it for schema in schemas.values() for it in list(nodes(schema))):
        _as_draft_7(node)

    messages: Json = {}
    channels: Json = {}

    def add(channel: str, address: str, tag: str, kind: str, payload: str) -> None:
        summary = schemas[payload].get("description", "").partition("\n")[0]
        messages[payload] = {"name": kind, "summary": summary, "payload": ref(payload)}
        channels.setdefault(channel, _channel(address, tag))["messages"][payload] = {
            "$ref": f"#/components/messages/{payload}"
        }

    for kind, news in FEED_TYPES.items():
        add("feed", "/api/v1/games/{id}/events", "feed", kind, f"{news.__name__}Item")
    add("feed", "", "feed", "any other", "UnknownItem")
    for kind, fact in sorted(FACTS.items()):
        for stream in streams_of(fact):
            name, address = f"{stream.family}_{fact.TOPIC}", stream.subject("{key}", fact.TOPIC)
            add(name, address, f"{stream.family}-log", kind, f"{fact.__name__}Event")
    channels = dict(sorted(channels.items()))
    channels["feed"]["description"] = _FEED
    return {
        "asyncapi": "3.0.0",
        "info": {
            "title": "Gothi's feeds and log",
            "version": openapi["info"]["version"],
            "description": Path(__file__).with_suffix(".md").read_text(encoding="utf-8"),
            "license": {"name": "MIT"},
            "tags": [{"name": name, "description": text} for name, text in _TAGS.items()],
        },
        "defaultContentType": "application/json",
        "servers": _SERVERS,
        "channels": channels,
        "operations": {f"send_{name}": _operation(name, it) for name, it in channels.items()},
        "components": {
            "securitySchemes": {"token": TOKEN},
            "parameters": _PARAMETERS,
            "messages": messages,
            "schemas": dict(sorted(schemas.items())),
        },
    }


def streams_of(fact: type[Fact]) -> list[Stream]:
    return _STREAMS_OF_MODULES.get(fact.__module__, [ALTHING])


def _channel(address: str, tag: str) -> Json:
    return {
        "address": address,
        "servers": [{"$ref": f"#/servers/{'gateway' if tag == 'feed' else 'bus'}"}],
        "tags": [{"name": tag}],
        "parameters": {
            name: {"$ref": f"#/components/parameters/{name}"}
            for name in _PARAMETERS
            if f"{{{name}}}" in address
        },
        "messages": {},
    }


def _operation(name: str, channel: Json) -> Json:
    operation = {
        "action": "send",
        "channel": {"$ref": f"#/channels/{name}"},
        "summary": f"The server appends to {channel['address']}",
        "tags": channel["tags"],
    }
    if name == "feed":
        after = TEXT | {"description": "The last cursor that you have."}
        query = {"type": "object", "properties": {"after": after}}
        operation |= {
            "summary": "The server tells a viewer what he may know",
            "security": [{"$ref": "#/components/securitySchemes/token"}],
            "bindings": {"http": {"method": "GET", "query": query, "bindingVersion": "0.3.0"}},
        }
    return operation


def _event_schemas(taken: Json) -> Json:
    """`XEvent` is the whole event and `XFact` its data, since the feed has an `X` of its own."""
    facts = dict(sorted(FACTS.items()))
    _, found = models_json_schema(
        [(fact, "serialization") for fact in facts.values()], ref_template=SCHEMAS + "{model}"
    )
    names = {fact.__name__: f"{fact.__name__}Fact" for fact in facts.values()}
    held = renamed({"components": {"schemas": found["$defs"]}}, lambda it: names.get(it, it))
    schemas: Json = held["components"]["schemas"]
    tidy(schemas)
    for name in schemas.keys() & taken.keys():
        if schemas[name].get("properties", {}).keys() != taken[name].get("properties", {}).keys():
            raise ValueError(f"an event and a feed item hold different models named {name}")
        del schemas[name]
    for kind, fact in facts.items():
        data = names[fact.__name__]
        schemas[f"{fact.__name__}Event"] = _event(
            schemas[data].pop("description", ""), TEXT | {"const": kind}, ref(data)
        )
    schemas["UnknownEvent"] = _event(
        "An event of a type that is newer than this document.",
        none_of(facts),
        {"type": "object", "additionalProperties": True},
    )
    members = [*(f"{fact.__name__}Event" for fact in facts.values()), "UnknownEvent"]
    union = {"description": "Any event of the log.", "oneOf": [ref(it) for it in members]}
    return schemas | {"Envelope": _ENVELOPE, "LogEvent": union}


def _event(description: str, kind: Json, data: Json) -> Json:
    own = record(description, type=kind, data=data)
    return {"description": own.pop("description"), "allOf": [ref("Envelope"), own]}


def _as_draft_7(node: Json) -> None:
    """AsyncAPI's schemas are of an older draft, and its `discriminator` is for inheritance."""
    node.pop("discriminator", None)
    if "prefixItems" in node:
        node["items"] = node.pop("prefixItems")
