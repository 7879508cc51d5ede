"""What a server exports is what `gothi verify` accepts."""

import asyncio

import pytest

from tests.cli.logbook import LEAKED, PRIVATE, of_kind, parsed, play
from tests.harness.processes import gothi
from tests.harness.stack import Stack

EXPORTED = {"number", "hash", "specversion", "id", "source", "type", "subject", "time", "causeid"}


@pytest.fixture
async def stack(tmp_path):
    """On SQLite alone: a log is exported from the bus."""
    async with Stack.open(tmp_path) as stack:
        yield stack


async def verdict(log):
    done = await asyncio.to_thread(gothi, "verify", "-", stdin=log.encode())
    assert (done.returncode, done.stderr) == (0, ""), done
    assert "It ended in peace. Payout: Aud 2.5, Egil 1, Njal 3.5.\n" in done.stdout
    return done.stdout


def chat(log):
    return [line["data"]["text"] for line in of_kind(parsed(log), "message.sent")]


async def test_a_players_log_and_a_spectators_both_pass(stack):
    table = await play(stack)
    whole, public = await table["Thord"].log(table.game), await table.spectator.log(table.game)
    outcome = of_kind(parsed(whole), "turn.reconciled")[1]["data"]["outcome"]
    assert outcome["skalds"] == dict.fromkeys(["Aud", "Gudrid", "Gunnar", "Hallgerd"], True)

    assert chat(whole) == [LEAKED, *PRIVATE]
    assert "withheld" not in await verdict(whole)
    assert chat(public) == [LEAKED, None, None, None]
    assert not any(text in public for text in PRIVATE)
    told = await verdict(public)
    assert "the text of 3 withheld chat lines" in told.partition("Not checked: ")[2]
    assert (await table.view()).seed_hash in told
    assert await (await stack.player()).log(table.game) == public


async def test_a_game_with_public_chat_has_one_log_which_tells_nothing_of_the_server(stack):
    table = await play(stack, public_chat=True)
    log = await table.spectator.log(table.game)
    assert chat(log) == [LEAKED, *PRIVATE]
    assert "withheld" not in await verdict(log)

    events = parsed(log)[:-1]
    assert {key for event in events for key in event} == EXPORTED | {"data"}
    assert [event["number"] for event in events] == list(range(1, len(events) + 1))
    assert {it["causeid"] for it in events if "causeid" in it} <= {it["id"] for it in events}
    stored = await stack.events(table.game)
    for attribute in ("idempotencykey", "bodyhash"):
        values = {getattr(event, attribute) for event in stored} - {None}
        assert values and not any(value in log for value in values)

    await stack.stop()
    await stack.start()
    table.reconnect()
    assert [await table[name].log(table.game) for name in ("Aud", "Njal")] == [log, log]
