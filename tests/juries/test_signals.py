"""Each signal fires on its pattern, and not on honest play."""

import random
from datetime import timedelta

import pytest

from gothi_events import (
    ALTHING,
    CaseBrought,
    GameReviewed,
    MessageSent,
    MessageStopped,
    OrdersSubmitted,
    PenaltyImposed,
    PhaseStarted,
    WinningsHeld,
)
from gothi_events.envelope import new_id
from gothi_events.juries.settings import JurySettings
from gothi_events.subjects import LEDGER, new_game_id, shard
from gothi_juries import signals
from gothi_rules import Sheet
from gothi_rules.names import CLASSIC_NAMES
from gothi_runtime.tasks import utc_now
from tests.harness.althing import record
from tests.harness.coins import event, started
from tests.records.scenes import finished, tenure

USUAL = JurySettings()
EVEN, RIGGED = (1, 1, 1, 1, 1, 1, 1), (2, 0, 1, 1, 1, 1, 1)


def company(together, gifts=0, returns=0, his=None, partners=None, of=1000):
    return signals.Company(
        "Egil", together, gifts, returns, his or together, partners or together, of
    )


@pytest.mark.parametrize(
    ("met", "fires"),
    [
        (company(8), True),
        (company(7), False),
        (company(8, his=40), False),
        (company(50, of=50), False),
        (company(40, his=50, partners=50, of=100), False),
        (company(8, partners=400), False),
    ],
    ids=["ring", "too few", "plays with many", "same seven", "small club", "partner is everywhere"],
)
def test_repeat_seating_is_what_chance_does_not_explain(met, fires):
    assert bool(signals.repeat_seating(met, USUAL)) == fires


@pytest.mark.parametrize(
    ("met", "fires"),
    [
        (company(4, gifts=3), True),
        (company(2, gifts=2), False),
        (company(5, gifts=3, returns=2), False),
        (company(30, gifts=5), False),
    ],
    ids=["ring", "twice", "returned", "now and then"],
)
def test_lopsided_splits_go_one_way_and_are_the_rule(met, fires):
    assert bool(signals.lopsided_splits(met, USUAL)) == fires


def test_a_split_is_lopsided_only_against_the_land_and_only_in_a_peace():
    def splits(land, payouts, **more):
        seats = zip("abc", land, payouts, strict=True)
        game = finished(*(tenure(it, payout=won, longhouses=n) for it, n, won in seats), **more)
        return list(signals.splits_of(game, 2).values())

    assert splits((5, 1, 1), (6, 0.5, 0.5)) == [0, 0, 0]
    assert splits((2, 2, 3), (4, 0, 3)) == [1, -1, 0]
    assert splits((2, 2, 3), (4, 0, 3), ending="winter") == []


def test_a_machine_keeps_time_as_not_even_a_hasty_person_does():
    chance = random.Random(1)

    def fires(delay, turns=8):
        return bool(signals.machine_timing([delay() for _ in range(turns)], USUAL))

    assert all(fires(lambda: 30 + chance.uniform(0, 0.1)) for _ in range(500))
    assert not fires(lambda: 30, turns=7)
    assert not any(fires(lambda: 4 * chance.lognormvariate(0, 0.4)) for _ in range(500))


def peace(players, payouts=EVEN, **more):
    seats = zip(players, CLASSIC_NAMES, payouts, strict=True)
    return finished(*(tenure(it, name, won, longhouses=1) for it, name, won in seats), **more)


def seven(*known):
    return [*known, *(new_id() for _ in range(7 - len(known)))]


def play(delays):
    """Aud's sheets, each so long after its turn began."""
    at = utc_now() - timedelta(days=1)
    for turn, delay in enumerate(delays, 1):
        at += timedelta(minutes=5)
        yield PhaseStarted(turn=turn, phase="open_comms", ends_at=at), at
        yield OrdersSubmitted(turn=turn, gothi="Aud", sheet=Sheet()), at + timedelta(seconds=delay)


async def test_signals_open_cases_on_rings_and_bots_and_leave_the_honest_alone(stack):
    await stack.start("juries", "ledger", "althing")

    async def opened(players, story=(), payouts=EVEN, **more):
        game = new_game_id([shard(0)])
        events = [event(game, started(players, kind="tournament"))]
        await stack.bus.log.append(shard(0), events + [event(game, *it) for it in story])
        await record(stack, game, peace(players, payouts, **more))
        if more.get("kind") == "private":
            return game
        await stack.bus.log.wait_for(ALTHING, game, GameReviewed.TOPIC)
        cases = (await stack.events(game, GameReviewed, ALTHING))[0].data.cases
        return [(await stack.events(it, CaseBrought, ALTHING))[0].data for it in cases]

    def kinds(cases):
        return [(it.complaint.signal.kind, it.charge, it.complaint.against) for it in cases]

    regulars = seven()
    assert [await opened(regulars) for _ in range(9)] == [[]] * 9
    friends = await opened(seven(), play([2] * 8), kind="private")

    long_ago = utc_now() - timedelta(days=10)
    await stack.bus.log.append(
        ALTHING,
        [event(new_game_id([shard(0)]), peace(seven(), ended_at=long_ago)) for _ in range(30)],
    )
    ring = seven()
    found = [await opened(ring) for _ in range(8)]
    assert found[:7] == [[]] * 7
    assert [it[:2] for it in kinds(found[7])] == [("repeat_seating", "collusion")] * 2
    assert found[7][0].complaint.signal.figures["games_together"] == 8

    pair = new_id(), new_id()
    found = [await opened(seven(*pair), payouts=RIGGED) for _ in range(4)]
    assert [kinds(it) for it in found] == [[], [], [("lopsided_splits", "collusion", "Aud")], []]
    assert found[2][0].complaint.signal.partner == CLASSIC_NAMES[1]
    await stack.event("*", WinningsHeld, LEDGER, player=pair[0])

    assert kinds(await opened(seven(), play([2] * 8))) == [("machine_timing", "botting", "Aud")]
    assert await opened(seven(), play([12, 31, 9, 44, 17, 25, 8, 60])) == []

    def stops(player, count):
        for n in range(count):
            yield (MessageStopped(turn=1, gothi="Aud", kind="link", player=player, repeats=n),)
        names = {"author": "Aud", "sender": "Aud", "recipient": "Egil"}
        yield (MessageSent(turn=1, text="Find me", readers=(), **names),)

    assert await opened(seven(once := new_id()), stops(once, 2)) == []
    (case,) = await opened(seven(often := new_id()), stops(often, 3))
    assert kinds([case]) == [("stopped_messages", "outside_contact", "Aud")]
    assert len(case.complaint.lines) == 1

    assert await stack.events(friends, GameReviewed, ALTHING) == []
    assert await stack.events("*", PenaltyImposed, ALTHING) == []
