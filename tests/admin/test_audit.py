"""The kept backup's paid game, copied under new ids with one fault planted in each."""

import json
from collections import defaultdict
from unittest.mock import patch

from gothi_cli.admin import audit as auditing
from gothi_cli.admin.audit import audit
from gothi_events import ALTHING, LEDGER, stream_of
from gothi_ledger import debits
from gothi_runtime.tasks import utc_now
from tests.admin.kept import PAID, restore_kept


async def plant(stack, number, spoil):
    """`spoil` edits the game's events, which it gets by their types."""
    game = f"0-{number:020x}"
    homes = {
        "escrow.requested": (ALTHING, "escrow"),
        "escrow.held": (LEDGER, "escrow"),
        "game.started": (stream_of(game), "start"),
        "game.ended": (stream_of(game), "clock"),
        "escrow.settled": (LEDGER, "settlement"),
    }
    events = {}
    for kind, (stream, topic) in homes.items():
        record = await stack.bus.log.last(stream, PAID, topic)
        events[kind] = json.loads(record.data.decode().replace(PAID, game))
    events["game.ended"]["time"] = "2020-02-02T20:20:20Z"
    spoil(events)
    for kind, event in events.items():
        stream, topic = homes[kind.rstrip("+")]
        subject = stream.subject(game, topic)
        await stack.bus.nc.jetstream().publish(subject, json.dumps(event).encode())
    return game


def transfers(events, kind="escrow.settled"):
    return events[kind]["data"]["transfers"]


def repeat(kind):
    return lambda events: events.update({f"{kind}+": events[kind]})


def just_ended(events):
    del events["escrow.settled"]
    events["game.ended"]["time"] = utc_now().isoformat()


def never_held(events):
    del events["escrow.held"], events["escrow.settled"], events["game.ended"]


FAULTS = [
    (lambda _: None, None),
    (just_ended, None),
    (repeat("escrow.held"), "the escrow is held for the second time"),
    (repeat("escrow.held"), "/mint is made for the second time"),
    (repeat("escrow.settled"), "the escrow is settled for the second time"),
    (lambda it: it.pop("escrow.requested"), "nobody requested this escrow"),
    (never_held, "a standard game started with no escrow"),
    (lambda it: it.pop("game.ended"), "it settles a game that has not ended"),
    (lambda it: it.pop("escrow.settled"), "it ended at 2020-02-02 20:20:20 UTC, and is not paid"),
    (lambda it: it["game.started"]["data"].update(kind="private"), "for a private game"),
    (
        lambda it: transfers(it, "escrow.held")[0].update(millionths=9_000_000),
        "gets 9, and is due 8",
    ),
    (lambda it: transfers(it)[0].update(millionths=1_000_001), "gets 1.000001, and is due 1"),
    (lambda it: transfers(it)[0].update(millionths=1_000_001), "to -0.000001"),
    (lambda it: transfers(it)[0].update(destination="player:x"), "player:x gets 1, and is due 0"),
    (lambda it: transfers(it)[0].update(source="mint"), "it takes coins from mint, and not from"),
    (lambda it: transfers(it).pop(), "it leaves 1 in the escrow"),
    (
        lambda it: it["game.ended"]["data"].update(ending={"kind": "void", "payout": {}}),
        "burn gets 0, and is due 8",
    ),
    (lambda it: transfers(it)[0].pop("source"), "it is no event of the ledger's"),
]


async def test_each_planted_fault_is_found_at_its_own_game(stack, admin):
    await restore_kept(stack.bus)
    done = await admin("audit", data=stack.folder)
    assert (done.returncode, done.stdout.splitlines()) == (
        0,
        [
            "Supply: 8 GTH, of 8 minted and 0 burned.",
            "Players hold 7, escrows 0, and the developers' fund 1.",
            "Not checked: the ledger service's own balances, since it is not serving.",
            "OK: the ledger is sound.",
        ],
    )
    games = [await plant(stack, number, spoil) for number, (spoil, _) in enumerate(FAULTS)]
    found = defaultdict(str)
    for place, fault in (await audit(stack.bus)).findings:
        found[place.partition(", game ")[2]] += f"{fault}\n"
    for game, (_, fault) in zip(games, FAULTS, strict=True):
        assert fault in found.pop(game) if fault else game not in found, fault
    assert not found

    done = await admin("audit", data=stack.folder)
    assert done.returncode == 1
    assert f"FAULT: GOTHI_LEDGER #8, game {games[2]}: the escrow is held for the" in done.stdout


async def test_the_services_balances_may_be_newer_than_the_cut_and_not_otherwise(stack):
    await restore_kept(stack.bus)
    await stack.start("ledger")
    take_cut = auditing.take_cut

    async def overtaken(bus):
        cut = await take_cut(bus)
        await plant(stack, 1, lambda events: events.pop("escrow.requested"))
        return cut

    with patch.object(auditing, "take_cut", overtaken):
        found = await audit(stack.bus)
    assert (found.findings, found.service_checked) == ([], True)

    exact = debits.from_millionths
    with patch.object(debits, "from_millionths", lambda it: exact(it + 1)):
        findings = (await audit(stack.bus)).findings
    fault = "the log has 2, and the ledger service says 2.000002"
    assert ("the account developers", fault) in findings
