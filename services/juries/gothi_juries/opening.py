"""From a complaint to a hearing: who the accused is, and whether there is a case to hear."""

from contextlib import aclosing
from datetime import timedelta

from sqlalchemy import select

from gothi_events.althing import TableOpened
from gothi_events.coins.requests import HoldWinnings
from gothi_events.game import Occupant
from gothi_events.juries import events
from gothi_events.juries.votes import Dismissal
from gothi_events.notifications.events import NoticeRaised
from gothi_events.requests import GetPeople
from gothi_events.settings import Settings
from gothi_juries.case import Case
from gothi_juries.history import FOR_A_CASE, History
from gothi_juries.state import Matter
from gothi_juries.tables import CASES
from gothi_runtime.agenda import Moment


async def file(moment: Moment[Matter], case: Case) -> None:
    brought = case.brought
    history = await History.read(moment.bus, brought.game, FOR_A_CASE)
    if brought.suspect:
        gothi, occupant = brought.complaint.against, Occupant(player=brought.suspect)
    else:
        gothi, occupant = history.accused_by(brought.complaint, case.brought_at)
    if held := history.kind != "private" and not occupant.bot:
        tournament = history.kind == "tournament" and await _tournament_of(moment, brought.game)
        won_in = tournament or brought.game
        await moment.bus.ask(HoldWinnings(case=case.id, player=occupant.player, won_in=won_in))
    await moment.emit(
        events.CaseFiled(accused=occupant.player, gothi=gothi, bot=occupant.bot, held=held),
        (brought.game, events.CaseDocketed(case=case.id)),
    )


async def _tournament_of(moment: Moment[Matter], game: str) -> str | None:
    log, topic = moment.bus.log, TableOpened.TOPIC
    last = await log.head(moment.stream, game, topic)
    async with aclosing(log.history(moment.stream, game, last, topic)) as records:
        async for record in records:
            if isinstance(opened := record.event.data, TableOpened):
                return opened.tournament
    return None


async def open_hearing(settings: Settings, moment: Moment[Matter], case: Case) -> None:
    """The game is over, so what is said now can give none of its secrets away."""
    assert case.filed
    brought, accused = case.brought, case.filed.accused
    if dismissal := await _dismissal(moment, case, case.filed):
        return await moment.emit(events.CaseDecided(outcome=dismissal))
    history = await History.read(moment.bus, brought.game, FOR_A_CASE)
    exhibits = history.exhibits(brought.complaint.lines, accused, settings.case_context_lines)
    for other in _ahead_of(case, await same_charge(moment, case)):
        if _takes_complaints(other):
            joined = events.CaseJoined(case=case.id, complaint=brought.complaint, exhibits=exhibits)
            decided = events.CaseDecided(outcome="joined", joined_to=other.id)
            return await moment.emit(decided, (other.id, joined))
        if _stands_convicted(other):
            return await moment.emit(events.CaseDecided(outcome="already_judged"))
    by = moment.now + timedelta(seconds=settings.case_answer_seconds)
    return await moment.emit(
        events.HearingOpened(exhibits=exhibits, answer_by=by),
        (accused, NoticeRaised(kind="case_brought", about=case.id, by=by)),
    )


async def _dismissal(
    moment: Moment[Matter], case: Case, filed: events.CaseFiled
) -> Dismissal | None:
    if filed.accused == case.brought.complaint.accuser:
        return "own_words"
    if filed.bot:
        return "bot_seat"
    if case.brought.charge == "botting":
        people = (await moment.bus.ask(GetPeople(players=(filed.accused,)))).people
        return "bot_seat" if people[filed.accused].bot else None
    return None


async def same_charge(moment: Moment[Matter], case: Case) -> list[Case]:
    """The other cases with its game, accused and charge."""
    c, brought = CASES.c, case.brought
    same = c.game == brought.game, c.accused == case.accused, c.charge == brought.charge
    rows = await moment.select(select(c.id).where(*same, c.id != case.id))
    return [it.case for (key,) in rows if (it := await moment.state_of(key)) and it.case]


def _ahead_of(case: Case, others: list[Case]) -> list[Case]:
    """Those that are being heard, and then the older ones."""

    def precedence(it: Case) -> tuple[object, ...]:
        return not it.rounds, it.brought_at, it.id

    heard = [it for it in others if it.rounds or (it.table and not it.decided)]
    ahead = [it for it in heard if it.brought.complaint.accuser != it.accused]
    return sorted((it for it in ahead if precedence(it) < precedence(case)), key=precedence)


def _takes_complaints(case: Case) -> bool:
    """Until a juror has voted on it."""
    return not any(it.commitments or it.ruling or it.reached for it in case.rounds)


def _stands_convicted(case: Case) -> bool:
    if case.decided:
        return case.decided.outcome == "guilty"
    return any(it.reached and it.reached.verdict == "guilty" for it in case.rounds)
