"""What is really sent, held against the AsyncAPI document."""

import json
import re
from contextlib import aclosing
from functools import cache

import jsonschema_rs

from gothi_gateway.reference.documents import document


@cache
def _validator(message):
    components = document("asyncapi.json")["components"]
    schema = components["messages"][message]["payload"] | {"components": components}
    return jsonschema_rs.Draft7Validator(schema, validate_formats=True)


def faults_of(address, sent):
    """Why something that was sent at a subject or a path is not what its channel describes."""
    found = document("asyncapi.json")
    for channel in found["channels"].values():
        if re.fullmatch(re.sub(r"\\{\w+\\}", "[^./]+", re.escape(channel["address"])), address):
            for name in channel["messages"]:
                if found["components"]["messages"][name]["name"] == sent["type"]:
                    errors = _validator(name).iter_errors(sent)
                    return [f"{sent['type']}: {it.message[:300]}" for it in errors]
    return [f"No channel has {sent['type']} at {address}."]


async def undocumented_events(stack):
    faults, log = [], stack.bus.log
    for stream in await log.streams():
        async with aclosing(log.history(stream, "*", await log.head(stream))) as records:
            async for it in records:
                faults += faults_of(stream.subject(it.key, it.topic), json.loads(it.data))
    return sorted(set(faults))
