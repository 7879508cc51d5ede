"""A JSON Schema in few words: its type much as TypeScript writes it, and its bounds."""

import json
from collections.abc import Iterator

from markupsafe import Markup, escape

from gothi_gateway.reference.documents import Json

_RANGES = {("minimum", "maximum"): "", ("minLength", "maxLength"): " characters"}
_BOUNDS = {
    "minimum": "at least {}",
    "exclusiveMinimum": "over {}",
    "maximum": "at most {}",
    "exclusiveMaximum": "under {}",
    "minLength": "length at least {}",
    "maxLength": "at most {} characters",
    "minItems": "at least {} items",
    "maxItems": "at most {} items",
    "pattern": "matches {}",
    "default": "default {}",
}


def name_in(reference: Json) -> str:
    pointer: str = reference["$ref"]
    return pointer.rpartition("/")[2]


def type_of(schema: Json) -> Markup:
    """A named type is a link to its place on the same page."""
    if "$ref" in schema:
        return Markup('<a href="#{0}">{0}</a>').format(name_in(schema))
    if members := schema.get("anyOf") or schema.get("oneOf"):
        return Markup(" | ").join(map(type_of, members))
    if "const" in schema or "enum" in schema:
        return escape(" | ".join(map(json.dumps, schema.get("enum") or [schema["const"]])))
    items = schema.get("prefixItems") or schema.get("items")
    if isinstance(items, list):
        return Markup("[{}]").format(Markup(", ").join(map(type_of, items)))
    if items is not None:
        each = type_of(items)
        return Markup("({})[]" if " | " in each else "{}[]").format(each)
    if isinstance(values := schema.get("additionalProperties"), dict):
        return Markup("{{ [key]: {} }}").format(type_of(values))
    kind = schema.get("format") or schema.get("type", "any")
    return escape(" | ".join(kind) if isinstance(kind, list) else kind)


def bounds_of(schema: Json) -> Iterator[str]:
    if "prefixItems" in schema or isinstance(schema.get("items"), list):
        return  # a pair's length is plain from its type
    told = set()
    for (least, most), unit in _RANGES.items():
        if least in schema and most in schema:
            told |= {least, most}
            yield f"{schema[least]} to {schema[most]}{unit}"
    for key, words in _BOUNDS.items():
        if key in schema.keys() - told:
            yield words.format(schema[key] if key == "pattern" else json.dumps(schema[key]))
    for member in schema.get("anyOf", ()):
        yield from bounds_of(member)
