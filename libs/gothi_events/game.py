"""The events of one game, all in its shard."""

from typing import Literal, Self

from pydantic import AwareDatetime

from gothi_events.envelope import Fact
from gothi_events.terms import Kind, Motion, Phase, Seconds, Terms
from gothi_rules import Account, Outcome, Position, Ruleset, Sheet
from gothi_rules.results import Ending, Share
from gothi_rules.values import Amount, Pair, Value


class Occupant(Value):
    """Who plays a seat: a player's id, or the id that the bots service acts under."""

    player: str
    bot: bool = False


class GameStarted(Fact, type="gothi.game.started.v1", topic="start"):
    """Seven seats are full, and their saga names and the seed are drawn."""

    kind: Kind
    terms: Terms
    ruleset: Ruleset
    pot: Amount
    seats: dict[str, Occupant]
    seed: str
    seed_hash: str

    def opening(self) -> Position:
        return Position.opening(self.seats, seed=self.seed, pot=self.pot, ruleset=self.ruleset)


class PhaseStarted(Fact, type="gothi.phase.started.v1", topic="clock"):
    """A phase began. `solitary_analysis` also lets out the turn's Report, Intel and board."""

    turn: int
    phase: Phase
    ends_at: AwareDatetime


class PhaseExtended(Fact, type="gothi.phase.extended.v1", topic="clock"):
    """The clock gave back time in which nobody could play."""

    turn: int
    phase: Phase
    ends_at: AwareDatetime
    reason: Literal["outage", "pause"]


class GamePaused(Fact, type="gothi.game.paused.v1", topic="clock"):
    """The clock is to stand still, at most `until` a time.

    `reason` is `operator` or `vote`; a reader must expect others.
    """

    reason: str
    until: AwareDatetime | None = None


class GameResumed(Fact, type="gothi.game.resumed.v1", topic="clock"):
    """The pause with this reason is over. The clock runs once nothing else holds it."""

    reason: str


class VoteCast(Fact, type="gothi.vote.cast.v1", topic="clock"):
    """A Gothi is for a pause of at most `seconds`, or for going on."""

    turn: int
    gothi: str
    motion: Motion
    seconds: Seconds | None = None


class VoteWithdrawn(Fact, type="gothi.vote.withdrawn.v1", topic="clock"):
    """A Gothi took his vote back."""

    turn: int
    gothi: str


class TurnClosed(Fact, type="gothi.turn.closed.v1", topic="clock"):
    """The time of `reconciliation` is up, and the turn is to be reconciled."""

    turn: int


class SeatOffered(Fact, type="gothi.seat.offered.v1", topic="clock"):
    """A seat is open to substitutes, until its holder sends a sheet or it is taken or vanquished.

    `vacancy` is all that they know it by.
    """

    turn: int
    gothi: str
    vacancy: str


class SeatReassigned(Fact, type="gothi.seat.reassigned.v1", topic="clock"):
    """A substitute plays a Gothi from now on, in place of `leaver`."""

    turn: int
    gothi: str
    occupant: Occupant
    leaver: str


class GameEnded(Fact, type="gothi.game.ended.v1", topic="clock"):
    """The game is over, and its last Report is out.

    One that was `cancelled` ends void, and an outcome that was not out yet never comes out.
    """

    turn: int
    ending: Ending
    cancelled: bool = False

    @classmethod
    def by_cancelling(cls, turn: int) -> Self:
        return cls(turn=turn, ending=Ending(kind="void", payout={}), cancelled=True)


class ReadinessDeclared(Fact, type="gothi.readiness.declared.v1", topic="ready"):
    """A Gothi needs no more of this phase."""

    turn: int
    gothi: str
    phase: Phase


class OrdersSubmitted(Fact, type="gothi.orders.submitted.v1", topic="orders"):
    """A legal sheet came in time. `ready` is a phase that its sender also said he is done with."""

    turn: int
    gothi: str
    sheet: Sheet
    ready: Phase | None = None


class MessageSent(Fact, type="gothi.message.sent.v1", topic="chat"):
    """A line in a Comm. `author` wrote it; it bears the name of `sender`, who may be his puppet.

    `text` is null only in an exported log that withholds it.
    """

    turn: int
    author: str
    sender: str
    recipient: str
    text: str | None
    readers: tuple[str, ...]


class TurnReconciled(Fact, type="gothi.turn.reconciled.v1", topic="outcome"):
    """The whole truth about a turn."""

    outcome: Outcome


class Finding(Value):
    """All that a Skald's master is told, but for a transcript's lines."""

    turn: int
    order: str
    comms: tuple[Pair, ...]
    target: str | None
    shares: tuple[Share, ...]
    redacted: bool
    line_count: int


class Citation(Value):
    """The Comm whose lines of this turn an Intel holds, and which of them are blanked."""

    between: Pair
    blanked: tuple[int, ...]


class IntelGathered(Fact, type="gothi.intel.gathered.v1", topic="intel"):
    """Every Skald's Intel of a turn, by Gothi. There is one a turn, even if it is empty."""

    turn: int
    findings: dict[str, Finding]
    citations: dict[str, Citation]


class Article(Value):
    """A blank line parts the paragraphs of `text`. `kicker` is the label above the title."""

    title: str
    text: str
    kicker: str = ""
    byline: str = ""


class PrintedOrder(Value):
    """A row of the readout. `succeeded` is null for an idle Skald and for a masked Gothi."""

    gothi: str | None
    unit: str
    order: str
    succeeded: bool | None = None


class Figure(Value):
    """A line of the statistics."""

    label: str
    value: str


class Prose(Value):
    """The words of a Report. `readout` has a line for each row of `orders`."""

    headline: str
    articles: tuple[Article, ...]
    op_ed: Article
    readout: tuple[str, ...]
    orders: tuple[PrintedOrder, ...] = ()
    figures: tuple[Figure, ...] = ()


class Notebook(Value):
    """What the next Report must know of this one's words, so that a rebuild need not rewrite them.

    `dealt` counts the wordings taken from each rule of the grammar. `wish` is the columnist's.
    """

    dealt: dict[str, int] = {}
    wish: str | None = None


class ReportWritten(Fact, type="gothi.report.written.v1", topic="report"):
    """The Saga Times of a turn: its facts and its words. It cites the Comms that it prints."""

    account: Account
    prose: Prose
    notebook: Notebook = Notebook()
