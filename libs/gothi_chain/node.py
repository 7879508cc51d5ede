"""Any JSON-RPC node, by the few standard methods that all have. Its methods block."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Self
from urllib.parse import urlsplit

from eth_abi.abi import decode
from eth_abi.exceptions import DecodingError
from requests import HTTPError, RequestException
from web3 import HTTPProvider
from web3.providers import BaseProvider
from web3.types import RPCEndpoint

from gothi_chain.errors import ChainError, Declined, Reverted, Unreachable

_PATIENCE_SECONDS = 20
_ERROR_STRING = "0x08c379a0"


class Block(NamedTuple):
    number: int
    time: int
    base_fee: int | None


class Log(NamedTuple):
    block: int
    topics: list[str]
    data: bytes


class Client:
    def __init__(self, provider: BaseProvider, log_blocks: int = 10_000, url: str = "") -> None:
        self._secrets = re.findall(r"[\w-]{16,}", url)
        self._provider = provider
        self._log_blocks = log_blocks

    @classmethod
    def at(cls, url: str, log_blocks: int = 10_000) -> Self:
        try:
            parts = urlsplit(url := url.strip())
            sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            sound = False
        if not sound:
            raise ChainError("A node's URL is http://HOST:PORT or https://HOST/PATH.")
        options = {"timeout": _PATIENCE_SECONDS}
        return cls(HTTPProvider(url, options, exception_retry_configuration=None), log_blocks, url)

    def ask(self, method: str, *params: object) -> Any:
        try:
            answer: object = self._provider.make_request(RPCEndpoint(method), list(params))
        except HTTPError as error:  # some providers refuse a request with a status, not in JSON
            if (status := error.response.status_code) in (400, 413):
                raise Declined(f"HTTP status {status}") from None
            raise Unreachable(f"The node answers with the HTTP status {status}.") from None
        except (RequestException, ValueError) as error:
            raise Unreachable(f"The node does not answer ({type(error).__name__}).") from None
        match answer:
            case {"error": dict(refusal)}:
                said = str(refusal.get("message"))
                for it in self._secrets:
                    said = said.replace(it, "…")
                raise _refusal(said, refusal.get("data"))
            case {"result": result}:
                return result
        raise Unreachable("What answers at the node's URL does not speak JSON-RPC.")

    def number(self, method: str, *params: object) -> int:
        return int(self.ask(method, *params), 16)

    def block(self, which: str | int = "latest") -> Block:
        name = hex(which) if isinstance(which, int) else which
        if not (found := self.ask("eth_getBlockByNumber", name, False)):
            raise Declined(f"it has no block {which}")
        fee = found.get("baseFeePerGas")
        return Block(int(found["number"], 16), int(found["timestamp"], 16), fee and int(fee, 16))

    def logs(
        self, address: str, topics: Sequence[str | None], first: int, last: int
    ) -> Iterator[Log]:
        """In order. Nodes limit the blocks or the results of a call, each in words of its own.

        So a range that is declined is halved, and the next grows again, up to `log_blocks`.
        """
        span = self._log_blocks
        while first <= last:
            end = min(first + span - 1, last)
            wanted = {"address": address, "topics": list(topics)}
            try:
                found = self.ask("eth_getLogs", wanted | _range(first, end))
            except Declined:
                if end == first:
                    raise
                span = (end - first + 1) // 2
                continue
            for it in sorted(found, key=_place):
                if not it.get("removed"):
                    yield Log(_place(it)[0], it["topics"], bytes.fromhex(it["data"][2:]))
            first, span = end + 1, min(span + span // 4 + 1, self._log_blocks)


def _range(first: int, last: int) -> dict[str, str]:
    return {"fromBlock": hex(first), "toBlock": hex(last)}


def _place(log: dict[str, str]) -> tuple[int, int]:
    return int(log["blockNumber"], 16), int(log["logIndex"], 16)


def _refusal(said: str, data: object) -> ChainError:
    if isinstance(data, str) and data.startswith(_ERROR_STRING):
        try:
            return Reverted(decode(["string"], bytes.fromhex(data[len(_ERROR_STRING) :]))[0])
        except (DecodingError, ValueError):
            pass
    if "revert" in said.lower():
        return Reverted(said.partition(": ")[2][:200] or "it gives no reason")
    return Declined(said)
