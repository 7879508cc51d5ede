"""A throw-away chain in this process, behind JSON-RPC on a loopback port like any node."""

import json
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from web3 import EthereumTesterProvider, Web3
from web3.types import RPCEndpoint

_READS = "eth_call", "eth_chainId", "eth_getBalance", "eth_getBlockByNumber", "eth_getCode"


class LocalChain:
    """py-evm, by way of eth-tester. It mines each transaction at once, and every block is final."""

    def __init__(self) -> None:
        self.url = ""
        provider = EthereumTesterProvider()
        self._tester: Any = provider.ethereum_tester
        web3 = Web3(provider, middleware=[])
        self._request = provider.request_func(web3, web3.middleware_onion)
        self._patron = web3.eth.accounts[0]
        self._lock = threading.Lock()
        self._answers: dict[str, dict[str, object]] = {}
        """Until the next block. The EVM is slow, and a bridge asks the same again and again."""

    def give_gas(self, address: str) -> None:
        gift = {"from": self._patron, "to": Web3.to_checksum_address(address), "value": 10**20}
        with self._changing():
            self._tester.send_transaction(gift | {"gas": 21_000})

    def wind(self, seconds: int) -> None:
        """Mine a block that is this much later than the next would be."""
        with self._changing():
            now = self._tester.get_block_by_number("pending")["timestamp"]
            self._tester.time_travel(now + seconds + 1)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._lock:
            self._answers.clear()
            yield

    def answer(self, method: str, params: list[Any]) -> dict[str, object]:
        if method not in _READS:
            with self._changing():
                return self._ask(method, params)
        with self._lock:
            if (question := json.dumps([method, params])) not in self._answers:
                self._answers[question] = self._ask(method, params)
            return self._answers[question]

    def _ask(self, method: str, params: list[Any]) -> dict[str, object]:
        if method in ("eth_call", "eth_estimateGas"):
            params = [{"from": self._patron} | params[0], *params[1:]]
        try:
            response = self._request(RPCEndpoint(method), params)
        except Exception as error:  # eth-tester and py-evm raise what a node would answer
            return {"error": {"code": -32000, "message": str(error)}}
        if "error" in response:
            return {"error": response["error"]}
        return {"result": _on_the_wire(response["result"])}


@contextmanager
def local_chain() -> Iterator[LocalChain]:
    chain = LocalChain()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, chain)) as server:
        chain.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield chain
        finally:
            server.shutdown()


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, chain: LocalChain, *arguments: Any) -> None:
        self._chain = chain
        super().__init__(*arguments)

    def do_POST(self) -> None:
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        answer = self._chain.answer(asked["method"], asked["params"])
        body = json.dumps({"jsonrpc": "2.0", "id": asked["id"], **answer}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is the demo's."""


def _on_the_wire(value: object) -> object:
    """eth-tester gives numbers and bytes where JSON-RPC has hexadecimal text."""
    match value:
        case bool():
            return value
        case int():
            return hex(value)
        case bytes():
            return f"0x{bytes(value).hex()}"
        case Mapping():
            return {key: _on_the_wire(it) for key, it in value.items()}
        case list() | tuple():
            return [_on_the_wire(it) for it in value]
    return value
