"""The short way for the commands of play answers as the ordinary routes do."""

import json
from unittest.mock import patch

from gothi_gateway.http.door import Door
from tests.harness.table import skald

LINE = {"recipient": " gudrid ", "TEXT": "hæ \u2028 there", "sender": None}
SHEET = {"Skald": {"order": " MASK"}, "gifts": None}
PLAIN = [
    ("POST", "messages", LINE),
    ("POST", "messages", LINE | {"recipient": "Njal"}),
    ("POST", "messages", LINE | {"TEXT": " "}),
    ("PUT", "turns/2/orders", SHEET),
    ("PUT", "turns/2/orders?ready=open_comms", SHEET),
    ("PUT", "turns/1/orders", SHEET),
    ("PUT", "turns/2/orders", {"kinsmen": {"Njal": {"order": "defend", "longhouse": "Egil"}}}),
    ("PUT", "turns/2/ready", {"phase": "Solitary_Analysis"}),
    ("PUT", "turns/9/ready", {"phase": "open_comms"}),
]
ODD = [
    ("POST", "messages?ready=open_comms", LINE),
    ("POST", "messages", LINE | {"colour": "red"}),
    ("POST", "messages", [LINE]),
    ("PUT", "messages", LINE),
    ("PUT", "turns/2/orders?ready=OPEN_COMMS", SHEET),
    ("PUT", "turns/2/orders?raedy=open_comms", SHEET),
    ("PUT", "turns/2/orders", None),
    ("PUT", "turns/99999999999/orders", SHEET),
    ("PUT", "turns/2/ready", {"phase": "lunch"}),
]


async def in_chunks(body):
    """With no length given, a request never takes the short way."""
    yield body


def essence(response):
    own = ("date", "x-request-id")
    headers = {name: value for name, value in response.headers.items() if name not in own}
    if response.status_code == 204:
        headers.pop("content-type", None)
    return response.status_code, response.content, headers, "x-request-id" in response.headers


async def test_both_ways_give_the_same_answers_and_plain_commands_take_the_short_one(table):
    await table.play({"Aud": skald("contact")})
    http, door, ordinary = table.http("Aud"), Door.__call__, []

    async def counted(self, scope, *rest):
        ordinary.append(scope["path"])
        await door(self, scope, *rest)

    with patch.object(Door, "__call__", counted):
        for number, case in enumerate(PLAIN + ODD):
            (method, path, body), key = case, {"Idempotency-Key": f"key {number}"}
            url, content = f"/games/{table.game}/{path}", json.dumps(body).encode()
            ordinary.clear()
            short = await http.request(method, url, content=content, headers=key)
            assert bool(ordinary) == (case in ODD), case
            long = await http.request(method, url, content=in_chunks(content), headers=key)
            assert ordinary, case
            assert essence(short) == essence(long), case
