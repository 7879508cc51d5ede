"""A case's events are under its id, all on one topic, so that each is fenced by the one before."""

from typing import Literal

from pydantic import AwareDatetime

from gothi_events.envelope import Fact
from gothi_events.juries.votes import Charge, Dismissal, Verdict, Vote
from gothi_events.standing import PenaltyKind
from gothi_rules.values import Value

CASE = "case"
DOCKET = "docket"
JURY_POOL = "jury_pool"

SignalKind = Literal["repeat_seating", "lopsided_splits", "machine_timing", "stopped_messages"]


class CitedLine(Value):
    """A line of chat, by what each of its readers knows of it."""

    sender: str
    recipient: str
    sent_at: AwareDatetime


class CaseSignal(Value):
    """A pattern that the server saw: its figures, and the thresholds that some of them passed."""

    kind: SignalKind | str
    figures: dict[str, float]
    thresholds: dict[str, float]
    partner: str | None = None


class Complaint(Value):
    """What a player, or else a signal, holds against the Gothi `against`."""

    against: str
    accuser: str | None = None
    accuser_gothi: str | None = None
    lines: tuple[CitedLine, ...] = ()
    signal: CaseSignal | None = None


class Exhibit(Value):
    """A line that a jury is shown, by its sequence in the game's shard."""

    seq: int
    comm: str
    cited: bool
    by_accused: bool


class CaseBrought(Fact, type="gothi.case.brought.v1", topic=CASE):
    """The statement is not in the log. A signal knows its `suspect`; a player knows only a name."""

    game: str
    charge: Charge
    complaint: Complaint
    suspect: str | None = None
    bond_millionths: int = 0
    fee_millionths: int


class CasePaid(Fact, type="gothi.case.paid.v1", topic=CASE):
    """The ledger answered one of a case's payments. If not `paid`, the payer was short."""

    step: str
    paid: bool


class CaseFiled(Fact, type="gothi.case.filed.v1", topic=CASE):
    """The log says who the accused is, and any winnings of his are `held`."""

    accused: str
    gothi: str
    bot: bool
    held: bool


class CaseCalled(Fact, type="gothi.case.called.v1", topic=CASE):
    """The case's game is over. `table` has all who sat in it, and the owners of its bots."""

    table: tuple[str, ...]


class HearingOpened(Fact, type="gothi.hearing.opened.v1", topic=CASE):
    """The accused is told, and has time to answer."""

    exhibits: tuple[Exhibit, ...]
    answer_by: AwareDatetime


class CaseJoined(Fact, type="gothi.case.joined.v1", topic=CASE):
    """Another case has the same game, accused and charge, and is heard as a part of this one."""

    case: str
    complaint: Complaint
    exhibits: tuple[Exhibit, ...]


class ChargeAnswered(Fact, type="gothi.charge.answered.v1", topic=CASE):
    """The accused wrote his answer, or wrote it anew. It is not in the log."""


class DrawPrepared(Fact, type="gothi.draw.prepared.v1", topic=CASE):
    """What the announced hashes stand for. It is a secret until the case closes."""

    pool: tuple[str, ...]
    seed: str


class DrawAnnounced(Fact, type="gothi.draw.announced.v1", topic=CASE):
    """A jury of `size` will be drawn from this pool by this seed."""

    size: int
    pool_hash: str
    seed_hash: str


class JuryDrawn(Fact, type="gothi.jury.drawn.v1", topic=CASE):
    """The jurors are summoned."""

    jurors: tuple[str, ...]
    commit_by: AwareDatetime


class VoteCommitted(Fact, type="gothi.vote.committed.v1", topic=CASE):
    """A juror sealed his vote, in place of any that he sealed before."""

    juror: str
    commitment: str


class VotingClosed(Fact, type="gothi.voting.closed.v1", topic=CASE):
    """No more votes are sealed, and those that are can be revealed."""

    reveal_by: AwareDatetime


class VoteRevealed(Fact, type="gothi.vote.revealed.v1", topic=CASE):
    """A juror showed the vote and the salt of his commitment."""

    juror: str
    vote: Vote
    salt: str


class CaseReferred(Fact, type="gothi.case.referred.v1", topic=CASE):
    """The pool is too small for a jury of `size`, so a moderator is to rule."""

    size: int
    pool_size: int
    rule_by: AwareDatetime


class CaseRuled(Fact, type="gothi.case.ruled.v1", topic=CASE):
    """A moderator ruled in a jury's place. His reasons are not in the log."""

    moderator: str
    vote: Vote


class VerdictReached(Fact, type="gothi.verdict.reached.v1", topic=CASE):
    """A round is over. Nothing comes of it yet, but the jurors' fees."""

    verdict: Verdict
    penalty: PenaltyKind | None
    appeal_by: AwareDatetime | None


class VerdictAccepted(Fact, type="gothi.verdict.accepted.v1", topic=CASE):
    """A party who could appeal will not."""

    party: str


class AppealLodged(Fact, type="gothi.appeal.lodged.v1", topic=CASE):
    """A party appeals. An accuser's appeal falls if he cannot pay the deposit."""

    appellant: str
    deposit_millionths: int


class CaseDecided(Fact, type="gothi.case.decided.v1", topic=CASE):
    """The coins are to be settled by this outcome. Only `already_judged` can overrule it."""

    outcome: Verdict | Dismissal
    penalty: PenaltyKind | None = None
    joined_to: str | None = None


class CaseClosed(Fact, type="gothi.case.closed.v1", topic=CASE):
    """The case holds no coins any more. Its penalty is imposed along with this."""

    forfeited_millionths: int


class CaseDocketed(Fact, type="gothi.case.docketed.v1", topic=DOCKET):
    """A case waits for the end of the game whose id is the key."""

    case: str


class DocketCalled(Fact, type="gothi.docket.called.v1", topic=DOCKET):
    """These cases wait for the game no more."""

    cases: tuple[str, ...]


class GameReviewed(Fact, type="gothi.game.reviewed.v1", topic=DOCKET):
    """The game was searched for signals, which opened these cases."""

    cases: tuple[str, ...]


class JuryPoolJoined(Fact, type="gothi.jury_pool.joined.v1", topic=JURY_POOL):
    """The player whose id is the key will serve on juries."""


class JuryPoolLeft(Fact, type="gothi.jury_pool.left.v1", topic=JURY_POOL):
    """He gave up his ticket, or lost it as he was `absent` from a jury."""

    absent: bool = False
