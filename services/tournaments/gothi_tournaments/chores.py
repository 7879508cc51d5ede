"""What a tournament does of its own accord, one step at a time. Coins go before all else."""

import asyncio
import secrets
from collections.abc import Sequence
from datetime import datetime
from itertools import islice

from gothi_events.althing import TableOpened
from gothi_events.coins.requests import Leg, Pay
from gothi_events.envelope import Fact
from gothi_events.ledger import Purpose, escrow_account, player_account
from gothi_events.notifications.events import NoticeRaised
from gothi_events.records.events import TrophyAwarded
from gothi_events.requests import GetIdentity, Identity
from gothi_events.settings import Settings
from gothi_events.subjects import new_game_id
from gothi_events.tournaments.events import (
    EntrantsTold,
    EntryHeld,
    EntryRefunded,
    EntryRefused,
    RoundDrawn,
)
from gothi_rules.position import SEATS
from gothi_rules.values import to_millionths
from gothi_runtime.agenda import Moment
from gothi_runtime.bus import Bus
from gothi_runtime.tasks import AT_ONCE
from gothi_tournaments import decide
from gothi_tournaments.state import Contest

_STAKES_A_STEP = 20
_ENTRANTS_A_STEP = 100
"""It must never change: a step of the prizes is known to the ledger by where it begins."""
_FEWEST_TO_PLAY = 2


def due(contest: Contest) -> datetime | None:
    if contest.offered or contest.owed:
        return AT_ONCE
    if contest.ended_at:
        return AT_ONCE if contest.untold else None
    if not contest.started:
        return AT_ONCE if contest.closed else contest.closes_at
    return None if contest.current_round else contest.next_round_at or AT_ONCE


async def act(settings: Settings, moment: Moment[Contest]) -> None:
    contest = moment.state
    if (time := due(contest)) is None or time > moment.now:
        return
    if contest.offered or contest.owed:
        await _move_stakes(moment)
    elif contest.ended_at:
        await _tell(moment)
    else:
        # The state may move on while we wait, and the fence is that of this moment.
        await _go_on(settings, moment, contest.model_copy(deep=True))


async def _go_on(settings: Settings, moment: Moment[Contest], contest: Contest) -> None:
    field = await identities(moment.bus, contest.still_in)
    fit = [it.player for it in field if it.standing.is_good(moment.now)]
    if leavers := decide.leavers(contest, field, moment.now, settings):
        await _emit_all(moment, leavers[:_ENTRANTS_A_STEP])
    elif not contest.started:
        await moment.emit(decide.start(contest, field, secrets.token_hex(32), settings))
    elif contest.rounds_to_come and len(fit) >= _FEWEST_TO_PLAY:
        await _open_round(moment, contest, fit)
    else:
        await moment.emit(decide.end(contest))


async def identities(bus: Bus, players: Sequence[str]) -> list[Identity]:
    found: list[Identity] = []
    for n in range(0, len(players), _ENTRANTS_A_STEP):
        some = players[n : n + _ENTRANTS_A_STEP]
        found += await asyncio.gather(*(bus.ask(GetIdentity(player=it)) for it in some))
    return found


async def _emit_all(moment: Moment[Contest], facts: Sequence[Fact]) -> None:
    await moment.emit(facts[0], *((moment.key, it) for it in facts[1:]))


async def _open_round(moment: Moment[Contest], contest: Contest, players: list[str]) -> None:
    seating = await asyncio.to_thread(decide.next_round, contest, players)
    streams = await moment.bus.log.streams()
    tables = {new_game_id(streams): it for it in seating.tables}
    opened = {
        game: TableOpened(
            kind="tournament",
            tournament=moment.key,
            terms=contest.charter.terms,
            ruleset=contest.announced.ruleset,
            creator=None,
            invite=None,
            players=people,
            bots=SEATS - len(people),
        )
        for game, people in tables.items()
    }
    drawn = RoundDrawn(tables=tables, byes=seating.byes, final=decide.is_final_next(contest))
    await moment.emit(drawn, *opened.items())


async def _move_stakes(moment: Moment[Contest]) -> None:
    """An offer is put even once it is cancelled: the ledger may have taken it before a crash."""
    contest, escrow = moment.state, escrow_account(moment.key)
    assert contest.charter.stake
    millionths = to_millionths(contest.charter.stake)
    offered, owed = (
        list(islice(it.items(), _STAKES_A_STEP)) for it in (contest.offered, contest.owed)
    )

    async def pay(purpose: Purpose, entry: str, source: str, destination: str) -> bool:
        leg = Leg(purpose=purpose, source=source, destination=destination, millionths=millionths)
        return await _pay(moment, f"{purpose}-{entry}", [leg])

    answers: list[Fact] = []
    for entry, player in owed:
        if not await pay("refund", entry, escrow, player_account(player)):
            raise ValueError("the escrow lacks a stake that was paid into it")
        answers.append(EntryRefunded(entry=entry))
    for entry, player in offered:
        held = await pay("stake", entry, player_account(player), escrow)
        answers.append(EntryHeld(entry=entry) if held else EntryRefused(entry=entry))
    await _emit_all(moment, answers)


async def _tell(moment: Moment[Contest]) -> None:
    key, contest = moment.key, moment.state
    step, players = f"prizes-{contest.told}", contest.untold[:_ENTRANTS_A_STEP]
    awards = {it: award for it in players if (award := (contest.awards or {}).get(it))}
    legs = [
        Leg(
            purpose="prize",
            source=escrow_account(key),
            destination=player_account(player),
            millionths=to_millionths(award.prize),
            vests=True,
        )
        for player, award in awards.items()
        if award.prize
    ]
    if legs and not await _pay(moment, step, legs):
        raise ValueError("the escrow lacks the prizes")
    kind = "tournament_cancelled" if contest.cancelled_because else "tournament_ended"
    await moment.emit(
        EntrantsTold(count=len(players)),
        *(
            (player, TrophyAwarded(kind="tournament", about=key, place=award.place))
            for player, award in awards.items()
            if award.trophy
        ),
        *((player, NoticeRaised(kind=kind, about=key)) for player in players),
    )


async def _pay(moment: Moment[Contest], step: str, legs: Sequence[Leg]) -> bool:
    payment = await moment.bus.ask(Pay(matter=moment.key, step=step, legs=tuple(legs)))
    return payment.short is None
