"""What a tournament must hear from other keys: that a game is over, or an account deleted."""

from datetime import datetime

from pydantic import BaseModel

from gothi_events.althing import TableCancelled, TableOpened
from gothi_events.envelope import Event
from gothi_events.records.events import GameRecorded
from gothi_events.standing import PlayerDeleted
from gothi_events.tournaments.events import TableScored, TableTallied
from gothi_events.tournaments.requests import ForgetEntrant
from gothi_runtime.agenda import Moment
from gothi_runtime.tables import Rows
from gothi_runtime.tasks import AT_ONCE
from gothi_tournaments import scoring

TOPICS = frozenset(it.TOPIC for it in (TableOpened, GameRecorded, TableTallied, PlayerDeleted))


class News(BaseModel):
    """Of a tournament's game, or with no `tournament` of a player."""

    tournament: str | None = None
    players: tuple[str, ...] = ()
    untold: TableScored | None = None


def begin(event: Event) -> News | None:
    match event.data:
        case TableOpened(tournament=str(tournament), players=players):
            return News(tournament=tournament, players=players)
        case PlayerDeleted():
            return News()
    return None


def evolve(news: News, event: Event, _: Rows) -> None:
    match fact := event.data:
        case GameRecorded() if news.players:
            news.untold, news.players = scoring.score(event.subject, fact), ()
        case TableCancelled() if news.players:
            points = dict.fromkeys(news.players, scoring.PAR)
            scored = TableScored(game=event.subject, ending="cancelled", points=points, absent=())
            news.untold, news.players = scored, ()
        case TableTallied():
            news.untold = None


def due(news: News) -> datetime | None:
    return AT_ONCE if news.untold or not news.tournament else None


async def act(moment: Moment[News]) -> None:
    news = moment.state
    if not news.tournament:
        await moment.bus.ask(ForgetEntrant(player=moment.key))
    elif news.untold:
        await moment.emit(TableTallied(), (news.tournament, news.untold))
