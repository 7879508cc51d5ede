"""What every part of the rules is made of: immutable values, amounts and refusals."""

from decimal import Decimal
from functools import cache, lru_cache
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    StringConstraints,
    WithJsonSchema,
)

MILLIONTHS = 1_000_000
_LARGEST_AMOUNT = 10**12


class Value(BaseModel):
    """An immutable value. Unknown keys are ignored, so an old reader takes a newer answer."""

    model_config = ConfigDict(frozen=True)


class Written(Value):
    """A value that a person writes. An unknown key is a slip, so it is refused."""

    model_config = ConfigDict(extra="forbid")

    def spelled(self, **fields: object) -> Self:
        """The same value with these fields as the game spells them."""
        unchanged = fields.items() <= self.__dict__.items()
        return self if unchanged else self.model_copy(update=fields)


Kind = TypeVar("Kind", bound=Value)

_fill, _note_set, _note_extra, _note_private = (
    vars(BaseModel)[slot].__set__
    for slot in (
        "__dict__",
        "__pydantic_fields_set__",
        "__pydantic_extra__",
        "__pydantic_private__",
    )
)


def assembled(kind: type[Kind], fields: dict[str, Any]) -> Kind:
    """A value of parts that the rules made, without checking them all again.

    `fields` is kept, and has every field, in order. `model_construct` is slower than checking.
    """
    value = object.__new__(kind)
    _fill(value, fields)
    _note_set(value, _every_field(kind))
    _note_extra(value, None)
    _note_private(value, None)
    return value


@cache
def _every_field(kind: type[Value]) -> set[str]:
    return set(kind.model_fields)


class Refusal(ValueError):
    """A sheet or a position that the rules do not allow."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail

    def __str__(self) -> str:
        return self.detail


@lru_cache(maxsize=1024)
def _exact(amount: Decimal) -> Decimal:
    if amount.copy_abs() > _LARGEST_AMOUNT:
        raise ValueError("that amount is too large")
    if amount < 0:
        raise ValueError("an amount cannot be negative")
    rounded = round(amount, 6)
    if rounded != amount:
        raise ValueError("an amount has at most six decimals")
    return Decimal(amount_text(rounded))


@lru_cache(maxsize=1024)
def amount_text(amount: Decimal) -> str:
    """The amount with no trailing zeros, sign or exponent."""
    return f"{abs(amount).normalize():f}"


def to_millionths(amount: Decimal) -> int:
    return int(amount * MILLIONTHS)


def from_millionths(millionths: int) -> Decimal:
    return Decimal(millionths) / MILLIONTHS


Amount = Annotated[
    Decimal,
    AfterValidator(_exact),
    PlainSerializer(amount_text, return_type=str, when_used="json"),
    WithJsonSchema({"type": ["string", "number"], "examples": ["2.5"]}, mode="validation"),
]
Name = Annotated[str, StringConstraints(max_length=64)]
Count = Annotated[int, Field(ge=0, le=10**9, strict=True)]
Positive = Annotated[int, Field(ge=1, le=10**9, strict=True)]
Pair = tuple[str, str]
