"""What the HTTP API answers. An enum is typed `... | str` because it may gain values."""

from typing import Generic, Literal, TypeVar

from pydantic import AwareDatetime

from gothi_events.game import Finding, Prose
from gothi_events.lobby.api import Gathering, RollCall
from gothi_events.seats.api import LostSeat, Pause, PauseVote
from gothi_events.terms import Format, Kind, Phase, Phases
from gothi_rules import Account, Options, Ruleset, SeatView, Sheet
from gothi_rules.position import Longhouse
from gothi_rules.results import Ending
from gothi_rules.sandbox import Setup
from gothi_rules.values import Amount, Pair, Value
from gothi_rules.views import SheetResult

Item = TypeVar("Item")
Status = Literal["waiting", "running", "paused", "ended", "cancelled"]


class Problem(Value):
    """An RFC 9457 problem. Programs go by `code`; `detail` is for the player."""

    type: str = "about:blank"
    title: str
    status: int
    code: str
    detail: str


class Page(Value, Generic[Item]):
    """Part of a list. Pass `next` as `after` for the rest; it is null at the end."""

    items: tuple[Item, ...]
    next: str | None


class Session(Value):
    token: str


class Visitor(Value):
    """Whom the server takes the caller for. `player` is null for a spectator."""

    player: str | None


class Person(Value):
    """A player as anyone may know him. `name` is null once he has deleted his account."""

    id: str
    name: str | None
    bot: bool = False


class NewPlayer(Value):
    id: str
    name: str
    token: str


class GameSummary(Value):
    id: str
    status: Status | str


class LiveGame(Value):
    """A game that is being played, and that anyone may find and watch."""

    id: str
    kind: Kind | str
    pot: Amount
    format: Format | str
    opened_at: AwareDatetime


class Player(Value):
    """`balance` is `vested` + `unvested`. `queues` has the formats that he waits for."""

    id: str
    name: str
    guest: bool = False
    bot: bool = False
    verified: bool = False
    moderator: bool = False
    banned: bool = False
    suspended_until: AwareDatetime | None = None
    balance: Amount
    vested: Amount
    unvested: Amount
    games: tuple[GameSummary, ...]
    queues: tuple[Format | str, ...]
    roll_call: RollCall | None = None


class Table(Value):
    """A new table. Whoever has its `invite` can take a seat."""

    id: str
    invite: str


class Seated(Value):
    id: str


class Queued(Value):
    format: Format | str
    hour: int | None = None


class You(SeatView):
    """The viewer's own seat. `sheet` and `ready` are those of the turn being played."""

    sheet: Sheet | None
    ready: tuple[Phase | str, ...]
    last_result: SheetResult | None
    muted: tuple[str, ...] = ()
    missed_turns: int = 0
    offered: bool = False
    vote: PauseVote = PauseVote()


class WaitingSeat(Value):
    """The viewer's seat at a table that has not started. The queue's has no `invite`."""

    invite: str | None
    creator: bool


class Game(Value):
    """A game as one viewer sees it. His feed goes on from `cursor`.

    Until it starts, `turn` is 0 and there are no Longhouses. `seed` is null until it ends.
    """

    id: str
    status: Status | str
    kind: Kind | str
    format: Format | str
    phases: Phases
    early_advance: bool
    public_chat: bool
    substitutes: bool = True
    hour: int | None
    break_hour: int | None
    ruleset: Ruleset
    pot: Amount
    seats_taken: int
    turn: int = 0
    phase: Phase | str | None = None
    phase_ends_at: AwareDatetime | None = None
    longhouses: dict[str, Longhouse] = {}
    pauses: tuple[Pause, ...] = ()
    you: You | None = None
    lost_seat: LostSeat | None = None
    waiting_seat: WaitingSeat | None = None
    gathering: Gathering | None = None
    ending: Ending | None = None
    seed_hash: str | None = None
    seed: str | None = None
    cursor: str = "0"


class AcceptedSheet(Value):
    """A sheet that is stored and will count, with its names as the game spells them."""

    turn: int
    sheet: Sheet


class Message(Value):
    """A line in a Comm."""

    sender: str
    recipient: str
    text: str
    turn: int
    sent_at: AwareDatetime


class IntelLine(Value):
    """A stolen line. Redaction leaves only `text`, and a blanked line not even that."""

    sender: str | None = None
    recipient: str | None = None
    text: str | None = None
    sent_at: AwareDatetime | None = None


class Intel(Finding):
    """What a Skald brought home in one turn."""

    lines: tuple[IntelLine, ...]


class Transcript(Value):
    """A Comm as a Report prints it. A very long one goes on from `next`."""

    between: Pair
    lines: tuple[Message, ...]
    next: str | None


class Report(Account, Prose):
    """The Saga Times of one turn: the same for every player and spectator."""

    transcripts: tuple[Transcript, ...]


class PositionOptions(Setup):
    """A sandbox's position with every default filled in, and each living Gothi's place in it."""

    options: dict[str, Options]
    seats: dict[str, SeatView]
