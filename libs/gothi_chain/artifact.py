"""The compiled contract that ships in this package, and its ABI's encoding of calls and logs."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from eth_abi.abi import decode, encode
from eth_hash.auto import keccak
from eth_utils.abi import get_abi_input_types, get_abi_output_types

from gothi_chain.node import Log

ARTIFACT = json.loads(files(__package__).joinpath("GothiCoin.json").read_text())
"""`abi`, `bytecode` and `runtime_bytecode`. `make contract` writes it from GothiCoin.vy."""


class _Member(NamedTuple):
    digest: bytes
    inputs: list[str]
    entry: Any


@cache
def _member(name: str) -> _Member:
    (entry,) = (it for it in ARTIFACT["abi"] if it.get("name", it["type"]) == name)
    inputs = get_abi_input_types(entry)
    return _Member(keccak(f"{name}({','.join(inputs)})".encode()), inputs, entry)


def creation(*arguments: object) -> bytes:
    return bytes.fromhex(ARTIFACT["bytecode"][2:]) + encode(
        _member("constructor").inputs, arguments
    )


def call(name: str, *arguments: object) -> bytes:
    """The data of a transaction, or of a call, to a function."""
    member = _member(name)
    return member.digest[:4] + encode(member.inputs, arguments)


def result(name: str, data: bytes) -> Any:
    return decode(get_abi_output_types(_member(name).entry), data)[0]


def topics(event: str, *indexed: str | int | None) -> list[str | None]:
    """For a filter. An address or a number picks logs by an indexed field, and None takes any."""
    numbers = [int(it, 16) if isinstance(it, str) else it for it in indexed]
    words = [None if it is None else f"0x{it:064x}" for it in numbers]
    return [f"0x{_member(event).digest.hex()}", *words]


def fields(event: str, log: Log) -> Sequence[Any]:
    """In the event's order. Those that are indexed come first in each of ours."""
    indexed = b"".join(bytes.fromhex(it[2:]) for it in log.topics[1:])
    types, count = _member(event).inputs, len(log.topics) - 1
    return *decode(types[:count], indexed), *decode(types[count:], log.data)
