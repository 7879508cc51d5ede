"""What is asked of the Althing's tables and queues."""

from pydantic import AwareDatetime

from gothi_events import api
from gothi_events.lobby.api import LobbyQueue, LobbyTable, OwnGame
from gothi_events.requests import AlthingCommand, AlthingRequest
from gothi_events.rpc import Done
from gothi_events.terms import Kind
from gothi_rules.values import Value


class LeaveTable(AlthingCommand[Done]):
    game: str


class AnswerQueue(AlthingCommand[Done]):
    pass


class AnswerTables(AlthingCommand[Done]):
    pass


class ListQueues(AlthingRequest[api.Page[LobbyQueue]]):
    player: str | None = None


class ListLobbyTables(AlthingRequest[api.Page[LobbyTable]]):
    after: str | None = None


class ListOwnGames(AlthingRequest[api.Page[OwnGame]]):
    """One that is still `open` may be waiting, running, paused or just ended."""

    player: str
    after: str | None = None


class AwaitSeat(AlthingRequest[Done]):
    """Answered once a substitute's game is among his own."""

    game: str
    player: str


class MaySubstitute(AlthingRequest[Done]):
    """Refused unless the player may sit down in one more game of this kind now."""

    player: str
    kind: Kind


class CallOffTable(AlthingRequest[Done]):
    """The operator cancels a table. Refused with `table_full` once its game is sure to start."""

    game: str


class Seating(Value):
    player: str
    game: str
    at: AwareDatetime


class Seatings(Value):
    items: tuple[Seating, ...]


class GetSeatings(AlthingRequest[Seatings]):
    """The minting games in which these players have sat lately, newest first."""

    players: tuple[str, ...]
    since: AwareDatetime
