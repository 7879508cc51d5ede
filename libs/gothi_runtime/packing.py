"""A state as bytes, and back.

The services of one process hold the same immutable values, such as a game's position. Each such
value is written once for all of them, and when they load it they share one object again.
"""

from typing import Generic
from weakref import WeakValueDictionary, ref

from pydantic import BaseModel
from pydantic_core import from_json

from gothi_runtime.projection import State

_json_by_id: dict[int, tuple[bytes, object]] = {}
_value_by_json: WeakValueDictionary[bytes, BaseModel] = WeakValueDictionary()


class Packing(Generic[State]):
    """A line of JSON for each field that is a frozen model, and one for all the others."""

    def __init__(self, state: type[State]) -> None:
        self._state = state
        self._shared: dict[str, type[BaseModel]] = {
            name: kind
            for name, field in state.model_fields.items()
            if isinstance(kind := field.annotation, type)
            and issubclass(kind, BaseModel)
            and kind.model_config.get("frozen")
        }
        self._names = set(self._shared)

    def pack(self, state: State) -> bytes:
        """It may also give the state, in place of a value, an equal one that others hold."""
        fields, lines = state.__dict__, []
        for name, kind in self._shared.items():
            if id(value := fields[name]) not in _json_by_id:
                line = value.__pydantic_serializer__.to_json(value)
                if type(twin := _value_by_json.get(line)) is kind:
                    value = fields[name] = twin
                else:
                    _remember(value, line)
            lines.append(_json_by_id[id(value)][0])
        lines.append(state.__pydantic_serializer__.to_json(state, exclude=self._names))
        return b"\n".join(lines)

    def unpack(self, packed: bytes) -> State:
        *lines, rest = packed.split(b"\n")
        fields = from_json(rest)
        for (name, kind), line in zip(self._shared.items(), lines, strict=True):
            if type(value := _value_by_json.get(line)) is not kind:
                _remember(value := kind.model_validate_json(line), line)
            fields[name] = value
        return self._state.model_validate(fields)


def _remember(value: BaseModel, json: bytes) -> None:
    """For as long as the value lives."""
    identity, by_id = id(value), _json_by_id
    by_id[identity] = json, ref(value, lambda _: by_id.pop(identity, None))
    _value_by_json[json] = value
