"""The kept log that every version must verify is in tests/cli."""

import json
from contextlib import aclosing
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

import pytest

from gothi_events import ALTHING, Event, ReadinessDeclared, TableClosed, TurnReconciled
from gothi_events.envelope import UPCASTERS
from gothi_events.schemas import current_schemas
from gothi_rules import REVISION
from tests.harness.table import Table, skald

COMMITTED = {
    path.stem: json.loads(path.read_text())
    for path in (Path(__file__).parents[2] / "schemas").glob("*.json")
}
CURRENT = current_schemas()


@pytest.mark.parametrize("name", sorted(CURRENT))
def test_no_schema_has_drifted(name):
    assert name in COMMITTED, "a new type of event: run `make schemas`"
    assert CURRENT[name] == COMMITTED[name], "a released schema never changes: add a version"


def test_every_type_that_was_ever_released_can_still_be_read():
    assert COMMITTED.keys() <= CURRENT.keys() | UPCASTERS.keys()


def test_an_old_version_is_brought_up_one_version_at_a_time():
    stored = {
        "id": "1",
        "source": "/gothi/clock",
        "type": "gothi.readiness.declared.a",
        "subject": "game",
        "time": "2026-01-01T00:00:00Z",
        "data": {"turn": 1, "who": "Aud"},
    }
    steps = {
        "gothi.readiness.declared.a": (
            "gothi.readiness.declared.b",
            lambda it: it | {"gothi": it["who"]},
        ),
        "gothi.readiness.declared.b": (
            ReadinessDeclared.TYPE,
            lambda it: it | {"phase": "open_comms"},
        ),
    }
    with patch.dict(UPCASTERS, steps):
        event = Event.decode(json.dumps(stored))
    assert event.data == ReadinessDeclared(turn=1, gothi="Aud", phase="open_comms")
    with pytest.raises(ValueError, match="does not know events of the type"):
        Event.decode(json.dumps(stored))


async def test_all_that_is_stored_is_a_cloud_event_with_a_versioned_type_and_a_cause(server):
    table = await Table.queued(server)
    await table.play({"Njal": skald("contact")})
    await table.say("Njal", "Egil", "peace?")
    await table.make_peace(Njal=7)
    await server.event(table.game, TableClosed, ALTHING)

    log, stored = server.bus.log, []
    for stream in await log.streams():
        async with aclosing(log.history(stream, "*", await log.head(stream))) as records:
            stored += [json.loads(record.data) async for record in records]
    by_id = {event["id"]: event for event in stored}
    assert len(by_id) == len(stored) > 50
    for event in stored:
        assert event["specversion"] == "1.0"
        assert event["type"] in COMMITTED
        assert event["source"].startswith("/gothi/")
        assert event["causeid"]
        assert datetime.fromisoformat(event["time"]).utcoffset() is not None
        attributes = event.keys() - {"data"}
        assert all(name.isalnum() and name.islower() and len(name) <= 20 for name in attributes)
        assert all(isinstance(event[name], str) for name in attributes)

    outcomes = [event for event in stored if event["type"] == TurnReconciled.TYPE]
    assert [by_id[it["causeid"]]["type"] for it in outcomes] == ["gothi.turn.closed.v1"] * 2
    assert {it["data"]["outcome"]["revision"] for it in outcomes} == {REVISION}
