"""A case ends though nobody acts, and its verdict acts once whatever crashes."""

import asyncio
from decimal import Decimal
from unittest.mock import patch

import pytest

from gothi_events import ALTHING, CaseClosed, JuryDrawn, PenaltyImposed
from gothi_events.ledger import DEVELOPERS
from gothi_runtime.agenda import Moment
from tests.harness.althing import id_of
from tests.harness.coins import book, faults, fund, holds
from tests.harness.databases import only_on
from tests.harness.faults import split_brain
from tests.harness.juries import at_stage, heard, insulted, new_jurors, vote
from tests.harness.table import Table, refused

pytestmark = pytest.mark.also("records")


@only_on("sqlite")
async def test_a_case_that_nobody_attends_to_ends_and_lets_the_winnings_go(stack):
    await stack.start()
    stages = ("case_answer", "jury_commit", "jury_reveal", "case_ruling", "case_appeal")
    court = await stack.start("juries", **{f"{it}_seconds": 0.05 for it in stages})
    jurors, table = await new_jurors(stack, 3), await Table.queued(stack)
    aud, line = table["Aud"], await insulted(table)
    await fund(stack, aud, "0.2")
    before_a_jury = await aud.juries.bring(table.game, "Gudrid", "abuse", "Unprovoked.", [line])
    await table.make_peace(Gudrid=4, Aud=3)
    assert (await at_stage(stack, aud, before_a_jury.id, "closed")).outcome == "no_majority"
    tickets = [await it.juries.ticket() for it in jurors.values()]
    assert [(it.serving, it.lapsed) for it in tickets] == [(False, True)] * 3

    before_nobody = await aud.juries.bring(table.game, "Gudrid", "botting", "Too quick.")
    closed = await at_stage(stack, aud, before_nobody.id, "closed")
    assert (closed.outcome, closed.rounds[0].heard_by) == ("unheard", "moderator")
    assert (closed.forfeited, await holds(stack, aud)) == (0, (Decimal("0.2"), 3))
    assert await holds(stack, table["Gudrid"]) == (0, 4)

    await court.stop()
    await stack.start("juries", dispute_window_seconds=0)
    with refused(409, "window_closed"):
        await aud.juries.bring(table.game, "Egil", "botting", "Late.")


async def test_a_verdict_acts_once_across_two_owners_a_crash_and_a_rebuild(stack, new_database):
    stack.patient = True
    await stack.start()
    emit, crashing = Moment.emit, asyncio.Event()

    async def dies_before_closing(moment, fact, *along, **how):
        if isinstance(fact, CaseClosed):
            crashing.set()
            await asyncio.Future()
        await emit(moment, fact, *along, **how)

    with split_brain(), patch.object(Moment, "emit", dies_before_closing):
        owners = [await stack.start("juries", database_url=await new_database()) for _ in "ab"]
        jurors, table = await new_jurors(stack, 3), await Table.queued(stack)
        gudrid, case = table["Gudrid"], await heard(table)
        await gudrid.juries.answer(case, "No.")
        await vote(list(jurors.values()), case, "ban", "suspension", "warning")
        accepting = asyncio.create_task(gudrid.juries.accept(case))
        await crashing.wait()
        await asyncio.gather(*(it.stop() for it in owners))

    with split_brain():
        for _ in "ab":
            await stack.start("juries", database_url=await new_database())
        await accepting
        closed = await at_stage(stack, gudrid, case, "closed")
        assert (closed.penalty, closed.forfeited) == ("suspension", 4)
        assert [it.id for it in (await gudrid.juries.decided()).items] == [case]
        assert [it.id for it in await gudrid.juries.mine()] == [case]
    penalties = await stack.events(await id_of(stack, gudrid), PenaltyImposed, ALTHING)
    assert [it.data.kind for it in penalties] == ["forfeit", "suspension"]
    assert (await gudrid.me()).suspended_until == penalties[1].data.until
    assert len(await stack.events(case, (JuryDrawn, CaseClosed), ALTHING)) == 2
    balances = await book(stack)
    assert [balances[f"player:{it}"] for it in jurors] == [100_000] * 3
    assert balances[DEVELOPERS] == 4_700_000
    assert await faults(stack) == []
