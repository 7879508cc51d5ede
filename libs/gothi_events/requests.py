"""Every command and query that the services answer. Clients never reach these."""

from decimal import Decimal
from hashlib import sha256
from typing import Generic

from gothi_events import api
from gothi_events.envelope import Stream
from gothi_events.feed import FeedPage
from gothi_events.game import Finding, ReportWritten
from gothi_events.lobby.api import RollCall
from gothi_events.rpc import Answer, Command, Done, Refused, Request
from gothi_events.standing import Standing
from gothi_events.subjects import ALTHING, LEDGER, stream_of
from gothi_events.terms import Format, Phase, Terms
from gothi_rules import Options, Sheet
from gothi_rules.results import Publication
from gothi_rules.values import Amount, Pair, Value, amount_text


class GameQuery(Request[Answer], Generic[Answer]):
    """A question about a game, by a player or, with none, by a spectator."""

    game: str
    player: str | None = None

    @property
    def stream(self) -> Stream:
        return stream_of(self.game)


class GameCommand(Command[Answer], Generic[Answer]):
    SCOPED_TO_KEY = True

    game: str

    @property
    def stream(self) -> Stream:
        return stream_of(self.game)

    @property
    def scope(self) -> str:
        return f"{self.game}/{self.player}"


class AlthingRequest(Request[Answer], Generic[Answer]):
    @property
    def stream(self) -> Stream:
        return ALTHING


class AlthingCommand(Command[Answer], Generic[Answer]):
    @property
    def stream(self) -> Stream:
        return ALTHING


# clock


class DeclareReady(GameCommand[Done]):
    turn: int
    phase: Phase


# orders


class SubmitOrders(GameCommand[api.AcceptedSheet]):
    turn: int
    sheet: Sheet
    ready: Phase | None = None


class GetOptions(GameQuery[Options]):
    pass


# comms


class SendMessage(GameCommand[api.Message]):
    recipient: str
    text: str
    sender: str | None = None


class ListMessages(GameQuery[api.Page[api.Message]]):
    between: Pair
    after: str | None = None


class SetMute(GameCommand[Done]):
    sender: str
    muted: bool


# skald-intel


class ListFindings(GameQuery[api.Page[Finding]]):
    """The viewer's Intel without its lines, which `ListIntelLines` gives."""

    after: str | None = None


class ListIntelLines(GameQuery[api.Page[api.IntelLine]]):
    turn: int
    after: str | None = None


# reporter


class GetReport(GameQuery[ReportWritten]):
    turn: int


class ListPrintedLines(GameQuery[api.Page[api.Message]]):
    turn: int
    between: Pair
    after: str | None = None


# gateway


class GetGame(GameQuery[api.Game]):
    pass


class FeedSlice(Value):
    """A page of a feed, whose feed it is, and whether more is there now or will ever be."""

    page: FeedPage
    audience: str | None
    more: bool
    over: bool
    offset: int = 0
    """How far a leaver's cursors are ahead of the spectators', whose items he gets."""


class ReadFeed(GameQuery[FeedSlice]):
    after: int = 0


class Cursors(Value):
    cursors: dict[str, int]


class GetCursors(GameQuery[Cursors]):
    """How far each of a game's feeds has come. It is for a gateway, and for no viewer."""


class LogAccess(Value):
    """What of a finished game's chat a viewer gets: all, or what the Reports printed, by turn."""

    all_chat: bool
    printed: dict[int, tuple[Publication, ...]]


class GetLogAccess(GameQuery[LogAccess]):
    pass


# althing


def token_hash(token: str) -> str:
    """All that the server keeps of a token."""
    return sha256(token.encode()).hexdigest()


class Register(AlthingRequest[api.NewPlayer]):
    name: str
    password: str
    address: str

    @property
    def repeatable(self) -> bool:
        return False


class AdmitGuest(AlthingRequest[api.NewPlayer]):
    address: str

    @property
    def repeatable(self) -> bool:
        return False


class KeepAccount(AlthingRequest[Done]):
    player: str
    name: str
    password: str


class SignIn(AlthingRequest[api.Session]):
    name: str
    password: str
    address: str


class SignOut(AlthingRequest[Done]):
    token_hash: str


class Identity(Value):
    """A bot's standing has the bars of its `owner` too."""

    player: str
    guest: bool = False
    bot: bool = False
    owner: str | None = None
    api_token: bool = False
    standing: Standing = Standing()


class GetIdentity(AlthingRequest[Identity]):
    player: str


class People(Value):
    people: dict[str, api.Person]


class GetPeople(AlthingRequest[People]):
    """Names, which no other service keeps. Every id is answered, if only with no name."""

    players: tuple[str, ...]


class FindPerson(AlthingRequest[api.Person]):
    """By his id, or else by his name."""

    name: str


class Authenticate(AlthingRequest[Identity]):
    token_hash: str


class Profile(Value):
    """A player's name and games. Those still `open` may have started, paused or just ended."""

    name: str
    guest: bool
    games: tuple[api.GameSummary, ...]
    open: tuple[str, ...]
    roll_calls: tuple[RollCall, ...] = ()


class GetProfile(AlthingRequest[Profile]):
    player: str


class OpenTable(AlthingCommand[api.Table]):
    terms: Terms
    bots: int
    open: bool = False
    stake: Amount | None = None
    min_reliability: float = 0


class TakeSeat(AlthingCommand[api.Seated]):
    game: str
    invite: str | None


class CancelTable(AlthingCommand[Done]):
    game: str


class GetTable(AlthingRequest[api.Game]):
    """A game that has not started."""

    game: str
    player: str | None = None


class ListLiveGames(AlthingRequest[api.Page[api.LiveGame]]):
    after: str | None = None


class Queues(Value):
    formats: tuple[Format, ...]
    roll_call: RollCall | None = None


class GetQueues(AlthingRequest[Queues]):
    player: str


class JoinQueue(AlthingCommand[api.Queued]):
    format: Format
    hour: int | None = None


class LeaveQueue(AlthingCommand[Done]):
    """With no hour it is every hour, and with no format every queue."""

    format: Format | None = None
    hour: int | None = None


# ledger


class Balance(Value):
    """With a linked wallet, `signed_for` is how much more of it the wallet has agreed to spend."""

    vested: Amount
    unvested: Amount
    signed_for: Amount | None = None
    frozen: bool = False

    @property
    def spendable(self) -> Decimal:
        return self.vested if self.signed_for is None else min(self.vested, self.signed_for)

    def check_signed(self, amount: Decimal) -> None:
        """It passes whoever lacks the coins anyway: that is the caller's to refuse, or to allow."""
        if not self.spendable < amount <= self.vested:
            return
        if self.frozen:
            detail = "The chain is frozen, and your coins are your wallet's to take. Unlink it."
            raise Refused(409, "chain_frozen", detail)
        detail = f"Your wallet must first sign for the {amount_text(amount)} GTH that this takes."
        raise Refused(409, "signature_needed", detail)


class GetBalance(Request[Balance]):
    """What an account holds, once the ledger has settled the games in `settled`."""

    account: str
    settled: tuple[str, ...] = ()

    @property
    def stream(self) -> Stream:
        return LEDGER
