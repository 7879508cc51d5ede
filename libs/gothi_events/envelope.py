"""The CloudEvents envelope that every fact travels in, and the streams that hold them."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, ClassVar, Literal, Self

from pydantic import AwareDatetime, BaseModel, ConfigDict, SerializeAsAny
from pydantic_core import from_json, to_json

Upcaster = Callable[[dict[str, Any]], dict[str, Any]]

FACTS: dict[str, type["Fact"]] = {}
UPCASTERS: dict[str, tuple[str, Upcaster]] = {}
"""For each retired type: the next version's type, and how to turn its data into that."""


@dataclass(frozen=True, slots=True)
class Stream:
    """One JetStream stream. Its subjects are `gothi.<path>.<key>.<topic>`."""

    path: str

    @property
    def name(self) -> str:
        return "GOTHI_" + self.path.upper().replace(".", "_")

    @property
    def family(self) -> str:
        return self.path.partition(".")[0]

    @classmethod
    def named(cls, name: str) -> Self:
        return cls(name.removeprefix("GOTHI_").lower().replace("_", "."))

    def subject(self, key: str = "*", topic: str = "*") -> str:
        return f"gothi.{self.path}.{key}.{topic}"


class Fact(BaseModel):
    """Something that happened. A subclass names its versioned type and its topic."""

    # A process imports far more kinds than it uses, so each is built at its first use.
    model_config = ConfigDict(frozen=True, defer_build=True)

    TYPE: ClassVar[str]
    TOPIC: ClassVar[str]

    def __init_subclass__(cls, *, type: str, topic: str) -> None:
        super().__init_subclass__()
        cls.TYPE, cls.TOPIC = type, topic
        FACTS[type] = cls


class Event(BaseModel):
    """A fact in a CloudEvents 1.0 envelope.

    `subject` is the game, table, queue or player that it is about. `causeid` is the event or the
    request that brought it about, and `correlationid` the request that began the chain.
    """

    model_config = ConfigDict(frozen=True)

    specversion: Literal["1.0"] = "1.0"
    id: str
    source: str
    type: str
    subject: str
    time: AwareDatetime
    causeid: str | None = None
    correlationid: str | None = None
    idempotencykey: str | None = None
    bodyhash: str | None = None
    data: SerializeAsAny[Fact]

    @classmethod
    def of(cls, fact: Fact, *, source: str, subject: str, time: datetime, **more: Any) -> Self:
        return cls(
            id=new_id(),
            source=source,
            type=fact.TYPE,
            subject=subject,
            time=time,
            data=fact,
            **more,
        )

    @classmethod
    def decode(cls, encoded: bytes | str) -> Self:
        """Read an event of any released version. Raises `ValueError` if it is not one."""
        return cls.from_parsed(from_json(encoded))

    @classmethod
    def from_parsed(cls, parsed: object) -> Self:
        if not isinstance(parsed, dict) or not isinstance(parsed.get("type"), str):
            raise ValueError("an event is a JSON object with a type")
        kind, data = parsed["type"], parsed.get("data")
        while kind in UPCASTERS and isinstance(data, dict):
            kind, upcast = UPCASTERS[kind]
            data = upcast(data)
        if kind not in FACTS:
            raise ValueError(f"this version does not know events of the type {kind[:80]!r}")
        fact = FACTS[kind].__pydantic_validator__.validate_python(data)
        event: Self = cls.__pydantic_validator__.validate_python(
            parsed | {"type": kind, "data": fact}
        )
        return event

    def encode(self) -> bytes:
        envelope = {name: value for name, value in self.__dict__.items() if value is not None}
        fact = envelope.pop("data")
        return b'%b,"data":%b}' % (
            to_json(envelope)[:-1],
            fact.__pydantic_serializer__.to_json(fact),
        )


_unused_ids: list[str] = []
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_unused_ids.clear)


def is_id(text: str) -> bool:
    """Whether `new_id` could have made it. Such a text is safe in a subject and in a KV key."""
    return re.fullmatch("[0-9a-f]{24}", text) is not None


def new_id() -> str:
    """96 random bits. They are drawn ahead, since each draw is a system call."""
    if not _unused_ids:
        _unused_ids.extend(os.urandom(12 * 256).hex(" ", 12).split())
    return _unused_ids.pop()
