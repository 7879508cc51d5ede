"""What the court does by itself, a step at a time. Each step is fenced by the case's last event."""

import secrets
from collections.abc import Iterable
from datetime import datetime, timedelta

from sqlalchemy import Column, func, select

from gothi_events.coins.requests import Pay, ReleaseWinnings
from gothi_events.envelope import Fact, new_id
from gothi_events.juries import events
from gothi_events.juries.votes import pool_hash
from gothi_events.notifications.events import NoticeKind, NoticeRaised
from gothi_events.settings import Settings
from gothi_events.standing import PenaltyImposed
from gothi_juries import decide, opening, review, verdicts
from gothi_juries.case import Case
from gothi_juries.fees import next_payment
from gothi_juries.state import Matter
from gothi_juries.tables import BOTS, MEMBERS, SITTINGS
from gothi_rules.draws import seed_hash
from gothi_runtime.agenda import Moment
from gothi_runtime.tasks import utc_now

Along = list[tuple[str, Fact]]


async def act(settings: Settings, moment: Moment[Matter]) -> None:
    matter = moment.state.model_copy(deep=True)  # the fold goes on while we wait for others
    if (due := decide.due(matter)) is None or due > utc_now():
        return
    if matter.case:
        await _proceed(settings, moment, matter.case)
    elif (docket := matter.docket) and docket.waiting:
        seated = list(docket.table or ())
        owners = await moment.select(select(BOTS.c.owner).where(BOTS.c.bot.in_(seated)))
        called = events.CaseCalled(table=(*seated, *sorted({it for (it,) in owners} - {*seated})))
        cases = tuple(docket.waiting)
        await moment.emit(events.DocketCalled(cases=cases), *((it, called) for it in cases))
    elif docket and docket.to_review:
        await review.review(settings, moment, docket.to_review)


async def _proceed(settings: Settings, moment: Moment[Matter], case: Case) -> None:
    if case.stage == "settling":
        return await _settle(settings, moment, case)
    if await _pay(moment, case):
        return None
    match case.stage:
        case "waiting" if not case.filed:
            await opening.file(moment, case)
        case "waiting":
            await opening.open_hearing(settings, moment, case)
        case "answer" | "draw" if not case.round.announced:
            await _announce_draw(settings, moment, case)
        case "draw":
            jurors, by = verdicts.jury_of(case), _in(moment, settings.jury_commit_seconds)
            drawn = events.JuryDrawn(jurors=jurors, commit_by=by)
            await moment.emit(drawn, *_tell(jurors, "jury_duty", case, by))
        case "commit":
            sealed, by = case.round.commitments, _in(moment, settings.jury_reveal_seconds)
            absent = [it for it in case.round.jurors if it not in sealed]
            await moment.emit(
                events.VotingClosed(reveal_by=by),
                *_tell(sealed, "jury_reveal", case, by),
                *((it, events.JuryPoolLeft(absent=True)) for it in absent),
            )
        case "reveal" | "ruling":
            await _reach_verdict(settings, moment, case)
        case "appeal":
            await moment.emit(verdicts.final(case))
    return None


async def _pay(moment: Moment[Matter], case: Case) -> bool:
    """Make the next payment, if one is owed."""
    if owed := next_payment(case):
        answer = await moment.bus.ask(Pay(matter=case.id, step=owed.step, legs=owed.legs))
        await moment.emit(events.CasePaid(step=owed.step, paid=answer.short is None))
    return owed is not None


async def _announce_draw(settings: Settings, moment: Moment[Matter], case: Case) -> None:
    size = settings.appeal_jury_size if case.appeal else settings.jury_size
    kept = verdicts.kept_from_judging(case)
    eligible = await _members(moment, MEMBERS.c.juror) - kept
    eligible -= await _frequent_company(settings, moment, case)
    others = [it for it in case.parties if case.appeal and it != case.appeal.appellant]
    appealed = _tell(others, "case_appealed", case)
    if len(eligible) < size:
        by = _in(moment, settings.case_ruling_seconds)
        moderators = sorted(await _members(moment, MEMBERS.c.moderator) - kept)
        referred = events.CaseReferred(size=size, pool_size=len(eligible), rule_by=by)
        await moment.emit(referred, *_tell(moderators, "case_referred", case, by), *appealed)
        return
    pool, seed = verdicts.pool_of(case, eligible, settings.max_jury_pool), secrets.token_hex(32)
    announced = events.DrawAnnounced(
        size=size, pool_hash=pool_hash(pool), seed_hash=seed_hash(seed)
    )
    await moment.emit(events.DrawPrepared(pool=pool, seed=seed), (case.id, announced), *appealed)


async def _members(moment: Moment[Matter], office: Column[bool]) -> set[str]:
    free = MEMBERS.c.barred_until <= utc_now().timestamp()
    rows = await moment.select(select(MEMBERS.c.player).where(office.is_(True), free))
    return {player for (player,) in rows}


async def _frequent_company(settings: Settings, moment: Moment[Matter], case: Case) -> set[str]:
    seated, other = SITTINGS.alias("seated"), SITTINGS.alias("other")
    since = utc_now().timestamp() - settings.conduct_memory_seconds
    rows = await moment.select(
        select(other.c.player)
        .join_from(seated, other, other.c.game == seated.c.game)
        .where(seated.c.player.in_(case.table or ()), seated.c.ended_at > since)
        .group_by(seated.c.player, other.c.player)
        .having(func.count() >= settings.frequent_company_games)
    )
    return {player for (player,) in rows}


async def _reach_verdict(settings: Settings, moment: Moment[Matter], case: Case) -> None:
    verdict, penalty = verdicts.verdict_of(case)
    by = _in(moment, settings.case_appeal_seconds) if verdicts.losers(case, verdict) else None
    told = _tell(verdicts.losers(case, verdict), "case_decided", case, by)
    await moment.emit(events.VerdictReached(verdict=verdict, penalty=penalty, appeal_by=by), *told)


async def _settle(settings: Settings, moment: Moment[Matter], case: Case) -> None:
    """The hold ends before the last fees are paid, since a forfeit may be what pays them."""
    assert case.decided and case.filed
    rivals = await opening.same_charge(moment, case) if case.decided.penalty else []
    if verdicts.punished_before(case, rivals):
        await moment.emit(events.CaseDecided(outcome="already_judged"))
        return
    forfeited = 0
    if case.filed.held:
        release = ReleaseWinnings(case=case.id, forfeit="forfeit" in verdicts.penalties(case))
        forfeited = (await moment.bus.ask(release)).forfeited_millionths
    if await _pay(moment, case):
        return
    along = [] if case.decided.outcome == "withdrawn" else _tell(case.parties, "case_decided", case)
    for kind in verdicts.penalties(case):
        until = _in(moment, settings.case_suspension_seconds) if kind == "suspension" else None
        penalty = PenaltyImposed(penalty=new_id(), kind=kind, until=until, case=case.id)
        along.append((case.filed.accused, penalty))
    await moment.emit(events.CaseClosed(forfeited_millionths=forfeited), *along)


def _in(moment: Moment[Matter], seconds: float) -> datetime:
    return moment.now + timedelta(seconds=seconds)


def _tell(
    players: Iterable[str], kind: NoticeKind, case: Case, by: datetime | None = None
) -> Along:
    return [(it, NoticeRaised(kind=kind, about=case.id, by=by)) for it in players]
