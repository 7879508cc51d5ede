"""Each document against the JSON Schema that its standard publishes."""

import json
from collections.abc import Iterator
from pathlib import Path

import jsonschema_rs
import schemathesis

from tools.documents.schemas import Json

_ASYNCAPI = Path(__file__).parents[2] / "node_modules/@asyncapi/specs/schemas"


def faults(documents: dict[str, Json]) -> Iterator[str]:
    try:
        schemathesis.openapi.from_dict(documents["openapi.json"]).validate()
    except jsonschema_rs.ValidationError as error:
        yield _worded("openapi.json", error)
    document = documents["asyncapi.json"]
    standard = json.loads((_ASYNCAPI / f"{document['asyncapi']}-without-$id.json").read_bytes())
    for fault in jsonschema_rs.Draft7Validator(standard).iter_errors(document):
        yield _worded("asyncapi.json", fault)


def _worded(name: str, error: jsonschema_rs.ValidationError) -> str:
    place = "/".join(map(str, error.instance_path))
    return f"{name} is not valid at {place}: {error.message[-200:]}"
