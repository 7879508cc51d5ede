"""One case, and the fold of its events."""

from datetime import datetime

from pydantic import BaseModel

from gothi_events.envelope import Event
from gothi_events.juries import events
from gothi_events.juries.api import CaseStep
from gothi_events.juries.votes import Stage, Vote


class Round(BaseModel):
    """The first hearing, or the appeal. One that is `referred` has no draw."""

    size: int = 0
    pool_size: int = 0
    pool: tuple[str, ...] = ()
    seed: str = ""
    announced: events.DrawAnnounced | None = None
    jurors: tuple[str, ...] = ()
    commitments: dict[str, str] = {}
    votes: dict[str, Vote] = {}
    referred: bool = False
    ruling: events.CaseRuled | None = None
    reached: events.VerdictReached | None = None


class Case(BaseModel):
    id: str
    brought: events.CaseBrought
    brought_at: datetime
    stage: Stage = "waiting"
    deadline: datetime | None = None
    filed: events.CaseFiled | None = None
    table: tuple[str, ...] | None = None
    """All who sat in the game, once it is over."""
    complaints: dict[str, events.Complaint]
    """By the case that brought each: this one, and those that were joined to it."""
    exhibits: dict[int, events.Exhibit] = {}
    rounds: list[Round] = []
    """It has one from the moment at which the accused is told."""
    written: dict[str, int] = {}
    """How often the accused has answered, and each juror has committed."""
    accepted: list[str] = []
    appeal: events.AppealLodged | None = None
    appeals_lodged: int = 0
    payments: dict[str, bool] = {}
    decided: events.CaseDecided | None = None
    decided_seq: int = 0
    forfeited_millionths: int | None = None
    timeline: list[CaseStep] = []

    @classmethod
    def begin(cls, event: Event, brought: events.CaseBrought) -> "Case":
        key = event.subject
        return cls(
            id=key, brought=brought, brought_at=event.time, complaints={key: brought.complaint}
        )

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def accused(self) -> str | None:
        return self.filed.accused if self.filed else None

    @property
    def accusers(self) -> list[str]:
        return list(dict.fromkeys(it.accuser for it in self.complaints.values() if it.accuser))

    @property
    def parties(self) -> list[str]:
        """Who know of the case as theirs. The accused does not until it is heard."""
        return [*self.accusers, *([self.accused] if self.accused and self.rounds else [])]

    @property
    def deposit_step(self) -> str:
        """The ledger answers a step the same for ever, so each try at an appeal has its own."""
        return f"deposit-{self.appeals_lodged}"

    def enter(self, stage: Stage, deadline: datetime | None = None) -> None:
        self.stage, self.deadline = stage, deadline


def evolve_case(case: Case, event: Event) -> None:
    if what := _fold(case, event):
        case.timeline.append(CaseStep(at=event.time, what=what))


def _fold(case: Case, event: Event) -> str | None:
    """Returns what the timeline says of the event, if anything."""
    match fact := event.data:
        case events.CaseBrought():
            return "brought"
        case events.CasePaid():
            case.payments[fact.step] = fact.paid
            if case.appeal and fact.step == case.deposit_step:
                if fact.paid or case.appeal.appellant == case.accused:
                    return _open_appeal(case)
                case.appeal = None
        case events.CaseFiled():
            case.filed = fact
        case events.CaseCalled():
            case.table = fact.table
        case events.HearingOpened():
            _add_exhibits(case, fact.exhibits)
            case.rounds.append(Round())
            case.enter("answer", fact.answer_by)
            return "opened"
        case events.CaseJoined():
            case.complaints[fact.case] = fact.complaint
            _add_exhibits(case, fact.exhibits)
            return "joined"
        case events.ChargeAnswered():
            _count_writing(case, case.accused or "")
            return "answered"
        case events.VerdictAccepted():
            case.accepted.append(fact.party)
            return "accepted"
        case events.AppealLodged():
            case.appeal, case.appeals_lodged = fact, case.appeals_lodged + 1
            if not fact.deposit_millionths:
                return _open_appeal(case)
        case events.CaseDecided():
            case.decided = fact
            case.enter("settling")
        case events.CaseClosed():
            case.forfeited_millionths = fact.forfeited_millionths
            case.enter("closed")
            return "closed"
        case _:
            return _fold_round(case, case.round, event)
    return None


def _fold_round(case: Case, round: Round, event: Event) -> str | None:
    match fact := event.data:
        case events.DrawPrepared():
            round.pool, round.pool_size, round.seed = fact.pool, len(fact.pool), fact.seed
        case events.DrawAnnounced():
            round.announced, round.size = fact, fact.size
            case.enter("draw")
            return "announced"
        case events.JuryDrawn():
            round.jurors = fact.jurors
            case.enter("commit", fact.commit_by)
            return "drawn"
        case events.VoteCommitted():
            round.commitments[fact.juror] = fact.commitment
            _count_writing(case, fact.juror)
        case events.VotingClosed():
            case.enter("reveal", fact.reveal_by)
            return "sealed"
        case events.VoteRevealed():
            round.votes[fact.juror] = fact.vote
        case events.CaseReferred():
            round.referred, round.size, round.pool_size = True, fact.size, fact.pool_size
            case.enter("ruling", fact.rule_by)
            return "referred"
        case events.CaseRuled():
            round.ruling = fact
        case events.VerdictReached():
            round.reached = fact
            case.enter("appeal", fact.appeal_by)
            return "verdict"
    return None


def _open_appeal(case: Case) -> str:
    case.rounds.append(Round())
    case.enter("draw")
    return "appealed"


def _count_writing(case: Case, player: str) -> None:
    case.written[player] = case.written.get(player, 0) + 1


def _add_exhibits(case: Case, exhibits: tuple[events.Exhibit, ...]) -> None:
    for it in exhibits:
        if it.cited or it.seq not in case.exhibits:
            case.exhibits[it.seq] = it
