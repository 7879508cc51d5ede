"""What the API tells of cases. It names Gothi, and players only in a closed case's draws."""

from typing import Literal

from pydantic import AwareDatetime

from gothi_events.api import Message
from gothi_events.juries.events import CaseSignal, CitedLine
from gothi_events.juries.votes import Charge, Dismissal, Stage, Verdict, Vote
from gothi_events.standing import PenaltyKind
from gothi_rules.values import Amount, Value

CaseRole = Literal["accuser", "accused", "juror", "moderator"]
CaseAction = Literal["withdraw", "answer", "commit", "reveal", "appeal", "rule"]


class CourtTerms(Value):
    """The settings that a party or a juror needs to know."""

    bond: Amount
    fee: Amount
    jury_size: int
    appeal_jury_size: int
    max_cited_lines: int
    max_statement_chars: int
    dispute_window_seconds: float
    suspension_seconds: float


class JuryTicket(Value):
    """`lapsed` if he lost his ticket by not voting on a jury."""

    serving: bool
    lapsed: bool = False


class CaseSummary(Value):
    """`gothi` is the name that the accuser gave, and from the hearing on the accused's own.

    The `stage` ends at the `deadline`, or sooner. `role` and `actions` are the viewer's.
    """

    id: str
    charge: Charge | str
    gothi: str
    stage: Stage | str
    brought_at: AwareDatetime
    deadline: AwareDatetime | None = None
    outcome: Verdict | Dismissal | str | None = None
    penalty: PenaltyKind | str | None = None
    role: CaseRole | str | None = None
    actions: tuple[CaseAction | str, ...] = ()


class CaseComplaint(Value):
    """`accuser` is a Gothi, or null for a signal. A deleted account's `statement` is erased."""

    accuser: str | None
    against: str
    statement: str | None
    lines: tuple[CitedLine, ...]
    signal: CaseSignal | None
    yours: bool


class CaseRound(Value):
    """The first hearing, or the appeal. `seed`, `pool` and `jurors` come when the case closes.

    It is `heard_by` a moderator if `pool_size` is less than `size`. `votes` counts each kind.
    """

    heard_by: Literal["jury", "moderator"] | str
    size: int
    pool_size: int
    pool_hash: str | None
    seed_hash: str | None
    seed: str | None = None
    pool: tuple[str, ...] | None = None
    jurors: tuple[str, ...] | None = None
    committed: int
    revealed: int
    votes: dict[str, int] | None
    verdict: Verdict | str | None
    penalty: PenaltyKind | str | None
    reasons: str | None = None
    fees_paid: bool | None


class CaseStep(Value):
    """A line of a case's timeline."""

    at: AwareDatetime
    what: str


class CaseBallot(Value):
    """The viewer's own, as a juror. `vote` is null until he has revealed it."""

    commitment: str
    vote: Vote | str | None


class CourtCase(CaseSummary):
    """`game` and the coins are for the parties; `complaints` and `answer` also for who judges."""

    game: str | None = None
    complaints: tuple[CaseComplaint, ...] = ()
    answer: str | None = None
    rounds: tuple[CaseRound, ...]
    timeline: tuple[CaseStep, ...]
    appellant: Literal["accuser", "accused"] | str | None = None
    joined_to: str | None = None
    ballot: CaseBallot | None = None
    bond: Amount | None = None
    bond_lost: bool = False
    deposit: Amount | None = None
    forfeited: Amount | None = None


class CaseLine(Message):
    """A line of evidence, `cited` or around one that is. Its `author` may be a puppeteer."""

    author: str
    cited: bool
    by_accused: bool
