"""The client, against nodes that are worse than anvil."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from types import SimpleNamespace

import pytest
from eth_abi.abi import encode

from gothi_chain.errors import ChainError, Declined, Reverted, Unreachable
from gothi_chain.node import Client

SECRET = "a-providers-key-0123456789"


def answering(answer, **options):
    return Client(SimpleNamespace(make_request=lambda _, params: answer(*params)), **options)


def log(block, index=0, **more):
    return {"blockNumber": hex(block), "logIndex": hex(index), "topics": [], "data": "0x"} | more


def limited(takes, log_blocks):
    """A client of a node with a log in every block, and the ranges that the node is asked for."""
    asked = []

    def answer(wanted):
        asked.append(blocks := range(int(wanted["fromBlock"], 16), int(wanted["toBlock"], 16) + 1))
        if not takes(blocks):
            return {"error": {"code": -32005, "message": "query returned too much"}}
        return {"result": [log(it) for it in blocks]}

    return answering(answer, log_blocks=log_blocks), asked


@pytest.mark.parametrize("limit", [1, 2, 7, 50, 1000])
@pytest.mark.parametrize(("first", "last"), [(0, 0), (5, 4), (3, 52), (3, 53), (0, 299)])
def test_each_block_is_read_once_and_in_order_whatever_the_node_allows(limit, first, last):
    client, asked = limited(lambda it: len(it) <= limit, log_blocks=50)
    assert [it.block for it in client.logs("0x", [], first, last)] == [*range(first, last + 1)]
    assert all(len(it) <= 50 and it[-1] <= last for it in asked)
    assert len(asked) <= 6 + 4 * (last - first + 1) / min(limit, 50)


def test_the_range_grows_again_after_a_crowded_block():
    client, asked = limited(lambda it: 10 not in it or len(it) == 1, log_blocks=100)
    assert len(list(client.logs("0x", [], 0, 999))) == 1000
    assert range(10, 11) in asked
    assert len(asked[-2]) == 100


def test_a_block_that_the_node_will_not_give_is_never_skipped():
    client, _ = limited(lambda it: 10 not in it, log_blocks=100)
    read = []
    with pytest.raises(Declined, match="query returned too much"):
        read.extend(it.block for it in client.logs("0x", [], 0, 99))
    assert read == [*range(10)]


def test_logs_are_put_in_order_and_those_of_a_replaced_block_left_out():
    found = [log(16, data="0x04"), log(2, 16, data="0x02"), log(2, 9, data="0x01")]
    client = answering(lambda _: {"result": [*found, log(3, data="0x03", removed=True)]})
    assert [it.data for it in client.logs("0x", [], 0, 20)] == [b"\1", b"\2", b"\4"]


@pytest.mark.parametrize(
    ("message", "data", "reason"),
    [
        ("failed", f"0x08c379a0{encode(['string'], ['too late']).hex()}", "too late"),
        ("execution reverted: too late", None, "too late"),
        ("execution reverted: too late", "0x08c379a0zz", "too late"),
        ("execution reverted: too late", "0x08c379a000", "too late"),
        ("Reverted", {"nested": 1}, "it gives no reason"),
    ],
)
def test_a_revert_has_its_reason_however_the_node_puts_it(message, data, reason):
    with pytest.raises(Reverted) as caught:
        answering(lambda: {"error": {"message": message, "data": data}}).ask("eth_call")
    assert caught.value.reason == reason


def test_a_block_may_be_missing_or_have_no_base_fee():
    blocks = {"0x5": {"number": "0x5", "timestamp": "0x10"}}
    client = answering(lambda name, _: {"result": blocks.get(name)})
    assert client.block(5) == (5, 16, None)
    with pytest.raises(Declined, match="it has no block finalized"):
        client.block("finalized")


@pytest.mark.parametrize(
    "url", ["", "localhost:8545", "ws://localhost", "http://", "http://localhost:x", "http://[1"]
)
def test_a_url_that_is_no_nodes_is_refused_at_once(url):
    with pytest.raises(ChainError, match="A node's URL is"):
        Client.at(url)


@contextmanager
def serving(status, body):
    """One request. With no status, it hangs up."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            if status:
                self.send_response_only(status)
                self.end_headers()
                self.wfile.write(body.encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        (thread := Thread(target=server.handle_request, daemon=True)).start()
        yield f"http://127.0.0.1:{server.server_port}/v3/{SECRET}"
        thread.join()


@pytest.mark.parametrize(
    ("status", "body", "kind", "said"),
    [
        (None, "", Unreachable, "does not answer"),
        (200, "<html>", Unreachable, "does not answer"),
        (200, "{}", Unreachable, "does not speak JSON-RPC"),
        (200, "[]", Unreachable, "does not speak JSON-RPC"),
        (429, "", Unreachable, "HTTP status 429"),
        (413, "", Declined, "HTTP status 413"),
        (200, json.dumps({"error": {"message": f"{SECRET} is spent"}}), Declined, "… is spent"),
    ],
)
def test_a_failure_names_its_cause_and_never_the_key_in_the_url(status, body, kind, said):
    with serving(status, body) as url, pytest.raises(kind, match=said) as caught:
        Client.at(url).ask("eth_chainId")
    assert SECRET not in str(caught.value)
    assert caught.value.__suppress_context__ or not caught.value.__context__
