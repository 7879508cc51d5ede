"""The kinds of value that settings have."""

from typing import Annotated

from pydantic import BeforeValidator, Field, IPvAnyNetwork
from pydantic_settings import NoDecode

DAY = 86_400


def _listed(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


Limit = Annotated[int, Field(ge=1, le=10**9)]
Seconds = Annotated[float, Field(gt=0, le=3650 * DAY)]
Networks = Annotated[list[IPvAnyNetwork], NoDecode, BeforeValidator(_listed)]
