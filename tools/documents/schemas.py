"""Pydantic's JSON Schemas, made fit for other people's tools."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

Json = dict[str, Any]

SCHEMAS = "#/components/schemas/"
TEXT: Json = {"type": "string"}


def ref(name: str) -> Json:
    return {"$ref": SCHEMAS + name}


def record(description: str, **properties: Json) -> Json:
    return {
        "description": description,
        "type": "object",
        "properties": properties,
        "required": list(properties),
    }


def none_of(types: Iterable[str]) -> Json:
    return TEXT | {"not": {"enum": list(types)}}


def nodes(schema: Any) -> Iterator[Json]:
    """A schema and all that it holds in place. A node may be changed before the next is asked."""
    if not isinstance(schema, dict):
        return
    yield schema
    inner = [schema.get(it) for it in ("items", "additionalProperties", "propertyNames")]
    inner += schema.get("properties", {}).values()
    for key in ("anyOf", "oneOf", "allOf", "prefixItems"):
        inner += schema.get(key, ())
    for it in inner:
        yield from nodes(it)


def renamed(document: Json, name_of: Callable[[str], str]) -> Json:
    text = re.sub(f'(?<="{SCHEMAS})[^"]+', lambda it: name_of(it[0]), json.dumps(document))
    result: Json = json.loads(text)
    schemas = result["components"]["schemas"]
    result["components"]["schemas"] = {name_of(name): it for name, it in schemas.items()}
    if len(result["components"]["schemas"]) < len(schemas):
        raise ValueError("two schemas would have one name")
    return result


def tidy(schemas: Mapping[str, Json], written: Iterable[str] = ()) -> None:
    """`written` names those that a client writes. The others only ever come from the server."""
    for name, schema in schemas.items():
        for node in nodes(schema):
            tidy_node(node)
        if name not in written and "properties" in schema:
            schema["required"] = list(schema["properties"])  # it leaves no key out
            schema.pop("additionalProperties", None)  # and may add some
            for field in schema["properties"].values():
                field.pop("default", None)


def tidy_node(node: Json) -> None:
    node.pop("title", None)  # it only repeats the name
    if "description" in node:
        node["description"] = unwrapped(node["description"])
    for bound in node.keys() & {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"}:
        if node[bound] == int(node[bound]):
            node[bound] = int(node[bound])


def unwrapped(text: str) -> str:
    """A docstring with a line for each paragraph, and without the spec's numbers, as in `V4:`."""
    return re.sub(r"^[A-Z]\d+(?:(?:,| and| to) [A-Z]\d+)*: (\w)", _capital, _joined(text))


def _joined(text: str) -> str:
    return re.sub(r"(?<!\n)\n(?!\n)", " ", text)


def _capital(found: re.Match[str]) -> str:
    return found[1].upper()
