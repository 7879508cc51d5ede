"""Ethereum's hexadecimal values. They are read in any letter case, and kept in lower case."""

import re
from typing import Annotated

from pydantic import AfterValidator, WithJsonSchema


def _hexadecimal(what: str, digits: int) -> AfterValidator:
    def checked(typed: str) -> str:
        text = typed.strip().lower()
        if not re.fullmatch(f"0x[0-9a-f]{{{digits}}}", text):
            raise ValueError(f"{what} is 0x and {digits} hexadecimal digits")
        return text

    return AfterValidator(checked)


def _shape(digits: int) -> WithJsonSchema:
    return WithJsonSchema({"type": "string", "pattern": f"^0x[0-9a-fA-F]{{{digits}}}$"})


Address = Annotated[str, _hexadecimal("an address", 40), _shape(40)]
Digest = Annotated[str, _hexadecimal("a hash", 64), _shape(64)]
Signature = Annotated[str, _hexadecimal("a signature", 130), _shape(130)]

CUSTODY = "0x" + "0" * 40
"""The address of the leaf that has all the coins which are in no wallet's."""
NO_HASH = "0x" + "0" * 64
