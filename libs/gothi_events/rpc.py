"""The shape of every command and query on the bus, and of a refusal."""

import json
import re
from abc import abstractmethod
from hashlib import sha256
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from gothi_events.envelope import Stream, new_id

Answer = TypeVar("Answer", bound=BaseModel)

_canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":"), check_circular=False).encode


class Refused(Exception):
    """A request that cannot be met: an HTTP status, a stable code, and what to do about it."""

    def __init__(self, status: int, code: str, detail: str) -> None:
        super().__init__(status, code, detail)
        self.status = status
        self.code = code
        self.detail = detail


class Done(BaseModel):
    """The answer of a command that has nothing to add."""


class Request(BaseModel, Generic[Answer]):
    """A query, or the base of a command. It goes to whoever owns its stream for its service."""

    # A process imports far more kinds than it uses, so each is built at its first use.
    model_config = ConfigDict(frozen=True, defer_build=True)

    VERSION: ClassVar[int] = 1
    NAME: ClassVar[str]
    ANSWER: ClassVar[type[Any]]

    request_id: str = Field(default_factory=new_id)

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        cls.NAME = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()
        if arguments := cls.__pydantic_generic_metadata__["args"]:
            cls.ANSWER = arguments[0]

    @property
    @abstractmethod
    def stream(self) -> Stream: ...

    @property
    def repeatable(self) -> bool:
        """Whether sending it twice is the same as sending it once."""
        return True

    @classmethod
    def subject(cls, stream: Stream) -> str:
        return f"gothi.rpc.{stream.path}.{cls.NAME}.v{cls.VERSION}"


class Command(Request[Answer], Generic[Answer]):
    """A request that a player makes to change something."""

    SCOPED_TO_KEY: ClassVar[bool] = False
    """Whether all the commands of one `scope` are stored under one key of the log."""

    player: str
    idempotency_key: str | None = None

    @property
    def scope(self) -> str:
        """Within what an idempotency key must be unique."""
        return self.player

    @property
    def repeatable(self) -> bool:
        return self.idempotency_key is not None

    def receipt(self) -> tuple[str, str] | None:
        """The scoped idempotency key, and the hash of the body that it stands for."""
        if self.idempotency_key is None:
            return None
        body = self.__pydantic_serializer__.to_python(self, mode="json")
        del body["request_id"], body["idempotency_key"]
        return digest([self.scope, self.idempotency_key]), digest([self.NAME, body])


def digest(value: object) -> str:
    """The SHA-256 of a value's canonical JSON, in which spacing and key order do not count."""
    return sha256(_canonical(value).encode()).hexdigest()
