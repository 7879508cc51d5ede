"""A key is a case's, a game's or a player's. One fold has all three, so its tables agree."""

from datetime import datetime

from pydantic import BaseModel

from gothi_events.accounts.events import BotRegistered
from gothi_events.envelope import Event
from gothi_events.juries import events
from gothi_events.records.events import GameRecorded
from gothi_events.standing import STANDING, Standing
from gothi_juries.case import Case, evolve_case
from gothi_juries.signals import splits_of
from gothi_juries.tables import BOTS, CASES, COIN_GAMES, MEMBERS, ROLES, SITTINGS
from gothi_runtime.tables import Rows

TOPICS = frozenset(
    {
        events.CASE,
        events.DOCKET,
        events.JURY_POOL,
        STANDING,
        GameRecorded.TOPIC,
        BotRegistered.TOPIC,
    }
)


class Docket(BaseModel):
    """A game, as the court knows it."""

    waiting: list[str] = []
    table: dict[str, str] | None = None
    """Each person's Gothi, once it is over."""
    to_review: GameRecorded | None = None


class Member(BaseModel):
    standing: Standing = Standing()
    serving: bool = False
    lapsed: bool = False

    def may_rule(self, now: datetime) -> bool:
        return self.standing.moderator and self.standing.is_good(now)


class Matter(BaseModel):
    case: Case | None = None
    docket: Docket | None = None
    member: Member | None = None

    def is_at_rest(self) -> bool:
        return self.case is None or self.case.stage == "closed"


def evolve(split_factor: float, matter: Matter, event: Event, rows: Rows) -> None:
    fact = event.data
    if isinstance(fact, events.CaseBrought):
        matter.case = Case.begin(event, fact)
    if fact.TOPIC == events.CASE:
        assert matter.case
        evolve_case(matter.case, event)
        if isinstance(fact, events.CaseDecided):
            matter.case.decided_seq = rows.seq
        _list_case(matter.case, event.time, rows)
    elif fact.TOPIC in (events.JURY_POOL, STANDING):
        matter.member = matter.member or Member()
        _evolve_member(matter.member, event, rows)
    elif isinstance(fact, BotRegistered):
        rows.put(BOTS, bot=event.subject, owner=fact.owner)
    elif fact.TOPIC != BotRegistered.TOPIC:
        matter.docket = matter.docket or Docket()
        _evolve_docket(matter.docket, event, rows, split_factor)


def _list_case(case: Case, now: datetime, rows: Rows) -> None:
    brought, since, closed = case.brought, case.brought_at.timestamp(), case.stage == "closed"
    signal = brought.complaint.signal
    rows.put(
        CASES,
        id=case.id,
        game=brought.game,
        charge=brought.charge,
        against=brought.complaint.against,
        accuser=brought.complaint.accuser,
        accused=case.accused or brought.suspect,
        signal=signal.kind if signal else None,
        stage=case.stage,
        listed=closed and bool(case.rounds),
        brought_at=since,
        changed_at=now.timestamp(),
    )
    for player in {*case.parties, *(juror for it in case.rounds for juror in it.jurors)}:
        rows.put(ROLES, player=player, case_id=case.id, open=not closed, brought_at=since)


def _evolve_member(member: Member, event: Event, rows: Rows) -> None:
    match fact := event.data:
        case events.JuryPoolJoined():
            member.serving, member.lapsed = True, False
        case events.JuryPoolLeft():
            member.serving, member.lapsed = False, fact.absent and member.serving
    standing = member.standing = member.standing.after(fact)
    present = not (standing.banned or standing.deleted)
    rows.put(
        MEMBERS,
        player=event.subject,
        juror=present and standing.verified and member.serving,
        moderator=present and standing.moderator,
        barred_until=max((it.timestamp() for it in standing.bars.values() if it), default=0.0),
    )


def _evolve_docket(docket: Docket, event: Event, rows: Rows, split_factor: float) -> None:
    match fact := event.data:
        case events.CaseDocketed():
            docket.waiting.append(fact.case)
        case events.DocketCalled():
            docket.waiting = [it for it in docket.waiting if it not in fact.cases]
        case events.GameReviewed():
            docket.to_review = None
        case GameRecorded():
            docket.table = {it.player: it.gothi for it in fact.tenures if not it.bot}
            if fact.kind != "private" and not fact.cancelled:
                docket.to_review = fact
            if len(docket.table) > 1:
                _list_sittings(event.subject, fact, splits_of(fact, split_factor), rows)


def _list_sittings(game: str, record: GameRecorded, splits: dict[str, int], rows: Rows) -> None:
    ended_at, for_coins = record.ended_at.timestamp(), record.kind in ("standard", "staked")
    if for_coins:
        rows.put(COIN_GAMES, game=game, ended_at=ended_at)
    for player in {it.player for it in record.tenures if not it.bot}:
        split = splits.get(player, 0)
        rows.put(
            SITTINGS, game=game, player=player, for_coins=for_coins, split=split, ended_at=ended_at
        )
