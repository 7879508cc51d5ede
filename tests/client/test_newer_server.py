"""An old client takes what a newer server adds."""

import json

from gothi_client import AsyncClient, FeedItem
from tests.client.wire import canned
from tests.harness.table import conquest, skald

# Their keys are names, so a new key there is no new field.
MAPPINGS = {"longhouses", "kinsmen", "skalds", "battles", "gifts", "pledges", "suborders"}
MAPPINGS |= {"payout", "allocation"}


def with_new_fields(value, key=None):
    if isinstance(value, list):
        return [with_new_fields(it) for it in value]
    if isinstance(value, dict):
        newer = {name: with_new_fields(it, name) for name, it in value.items()}
        return newer if key in MAPPINGS else newer | {"added_later": {"x": [1]}}
    return value


def as_json(body):
    return 200, "application/json", json.dumps(body)


def as_stream(items):
    frames = (f": still here\n\nid: {it['cursor']}\ndata: {json.dumps(it)}\n\n" for it in items)
    return 200, "text/event-stream", "".join(frames)


async def test_a_new_field_anywhere_in_an_answer_is_passed_over(table):
    await table.play({"Aud": skald("contact"), "Egil": skald("contact")})
    await table.say("Aud", "Gudrid", "hello")
    sheets = conquest("Thord", "Aud", "Egil")
    await table.play(sheets | {"Aud": sheets["Aud"] | skald("survey")})
    game, http, answers = table.game, table.http("Aud"), []
    calls = {
        "/players/me": lambda client: client.me(),
        f"/games/{game}": lambda client: client.game(game),
        f"/games/{game}/options": lambda client: client.options(game),
        f"/games/{game}/intel": lambda client: client.intel(game),
        f"/games/{game}/reports/2": lambda client: client.report(game, 2),
        f"/games/{game}/messages?between=Aud,Gudrid": lambda it: it.messages(game, "Aud", "Gudrid"),
        f"/games/{game}/events": lambda client: client.events(game),
    }
    async with canned(answers) as url, AsyncClient(url) as client:
        for path, call in calls.items():
            answers.append(as_json(with_new_fields((await http.get(path)).json())))
            assert await call(client) == await call(table["Aud"]), path

        await table.make_peace(Aud=7)
        items = (await http.get(f"/games/{game}/events")).json()["items"]
        answers.append(as_stream(with_new_fields(items)))
        assert [item async for item in client.feed(game)] == await table.feed("Aud")


async def test_a_new_type_of_feed_item_and_a_new_phase_are_handed_on():
    phase = {"turn": 1, "phase": "feast", "ends_at": "2030-01-01T00:00:00Z"}
    ending = {
        "turn": 1,
        "ending": {"kind": "void", "payout": {}},
        "seed": "saga",
        "cancelled": False,
    }
    items = [
        {"cursor": "1", "type": "volcano.erupted", "data": {"volcano": "Hekla"}},
        {"cursor": "2", "type": "phase.started", "data": phase},
        {"cursor": "3", "type": "game.ended", "data": ending},
    ]
    answers = [as_stream(items), as_json({"items": items, "next": "3"})]
    async with canned(answers) as url, AsyncClient(url) as client:
        live = [item async for item in client.feed("a-game")]
        assert list((await client.events("a-game")).items) == live
    assert (live[0].data.volcano, live[1].data.phase) == ("Hekla", "feast")
    assert [item.model_dump(mode="json") for item in live] == items


def test_a_new_kind_of_ending_is_handed_on():
    data = {"turn": 1, "seed": "s", "ending": {"kind": "forfeit", "payout": {}}}
    item = FeedItem.model_validate({"cursor": "9", "type": "game.ended", "data": data})
    assert item.data.ending.kind == "forfeit"
