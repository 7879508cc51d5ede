"""A model's shape: its JSON Schema without the words, which may change freely."""

from functools import cache
from typing import Any

from pydantic import BaseModel


@cache
def shape(model: type[BaseModel]) -> Any:
    return _wordless(model.model_json_schema(mode="serialization"))


def _wordless(schema: Any) -> Any:
    if isinstance(schema, list):
        return [_wordless(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    return {
        key: _wordless(part)
        for key, part in schema.items()
        if not (key in ("title", "description") and isinstance(part, str))
    }
