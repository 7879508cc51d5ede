"""What a table must hear from other streams: of its coins, its substitutes and its end."""

from contextlib import suppress
from datetime import datetime

from pydantic import BaseModel

from gothi_events.althing import TableClosed, TableFunded
from gothi_events.envelope import Event, Fact
from gothi_events.game import GameEnded, GameStarted, SeatReassigned
from gothi_events.ledger import EscrowHeld, EscrowSettled
from gothi_events.lobby.events import TableAnnulled, TableReseated
from gothi_events.subjects import ALTHING
from gothi_events.terms import KINDS_WITH_COINS
from gothi_runtime.agenda import Moment
from gothi_runtime.errors import Conflict
from gothi_runtime.log import Fence
from gothi_runtime.tables import Rows
from gothi_runtime.tasks import AT_ONCE

LEDGER_TOPICS = {EscrowHeld.TOPIC, EscrowSettled.TOPIC}
TOPICS = frozenset({GameStarted.TOPIC, GameEnded.TOPIC, SeatReassigned.TOPIC})


def answer_ledger(event: Event) -> Fact | None:
    """A table with coins closes only once it is paid, so `ended` never runs ahead of them."""
    match event.data:
        case EscrowHeld():
            return TableFunded()
        case EscrowSettled():
            return TableClosed()
    return None


class Game(BaseModel):
    with_coins: bool
    people: dict[str, str]
    """The player of each Gothi that no bot of ours plays."""
    changes: int = 0
    ended: bool = False
    cancelled: bool = False


def begin(event: Event) -> Game | None:
    if not isinstance(started := event.data, GameStarted):
        return None
    people = {gothi: it.player for gothi, it in started.seats.items() if not it.bot}
    return Game(with_coins=started.kind in KINDS_WITH_COINS, people=people)


def evolve(game: Game, event: Event, _: Rows) -> None:
    match event.data:
        case SeatReassigned(gothi=gothi, occupant=occupant):
            game.changes += 1
            game.people.pop(gothi, None)
            if not occupant.bot:
                game.people[gothi] = occupant.player
        case GameEnded(cancelled=cancelled):
            game.ended, game.cancelled = True, cancelled


def due(game: Game) -> datetime | None:
    news = game.changes or game.cancelled or (game.ended and not game.with_coins)
    return AT_ONCE if news else None


async def act(moment: Moment[Game]) -> None:
    game = moment.state
    if game.changes:
        reseated = TableReseated(changes=game.changes, players=tuple(game.people.values()))
        await _reseat(moment, reseated)
    if game.cancelled:
        await moment.relay(ALTHING, TableAnnulled())
    if game.ended and not game.with_coins:
        await moment.relay(ALTHING, TableClosed())


async def _reseat(moment: Moment[Game], fact: TableReseated) -> None:
    """A relay is once for a key, and this may be often. So the last one says how far it got."""
    log, game = moment.bus.log, moment.key
    while True:
        last = await log.last(ALTHING, game, fact.TOPIC)
        told = last.event.data if last else None
        if isinstance(told, TableReseated) and told.changes >= fact.changes:
            return
        fence = Fence(ALTHING.subject(game, fact.TOPIC), last.seq if last else 0)
        with suppress(Conflict):
            await log.append(ALTHING, [moment.event(game, fact)], fence)
