import asyncio
import secrets
from contextlib import suppress
from datetime import UTC, datetime

import nats.errors
from sqlalchemy import literal, select, tuple_

from gothi_althing import decide
from gothi_althing.players.accounts import Accounts
from gothi_althing.state import Queue, Table
from gothi_althing.tables import SEATS, STANDARD_GAMES
from gothi_events import api, requests
from gothi_events.althing import EscrowRequested, QueueJoined, QueueLeft, QueueMatched, TableOpened
from gothi_events.game import GameEnded, PhaseStarted
from gothi_events.progress import unknown_game
from gothi_events.rpc import Done, Refused
from gothi_events.settings import Settings
from gothi_events.subjects import new_game_id, stream_of
from gothi_events.terms import USUAL_TERMS
from gothi_runtime.agenda import Moment
from gothi_runtime.owner import Owner

FINISHED_GAMES_LISTED = 100
OPEN_GAMES_A_PAGE = 20
_START_SECONDS = 2


async def open_table(
    settings: Settings, owner: Owner[Table], request: requests.OpenTable
) -> api.Table:
    async def opened(_: Table | None) -> TableOpened:
        c = SEATS.c
        his = c.player == request.player, c.status == "open", c.created_it
        games = [game for (game,) in await owner.select(select(c.game).where(*his))]
        unfinished = len(games)
        if unfinished >= settings.max_unfinished_games:
            unfinished -= sum(await asyncio.gather(*(_has_ended(owner, game) for game in games)))
        return decide.open_table(request, unfinished, secrets.token_urlsafe(12), settings)

    event = await owner.command(
        request, new_game_id(owner.bus.log.known_streams), opened, fence=None
    )
    assert event and isinstance(event.data, TableOpened) and event.data.invite
    await _see_it_start(owner, event.subject)
    return api.Table(id=event.subject, invite=event.data.invite)


async def _has_ended(owner: Owner[Table], game: str) -> bool:
    """G5: its players hear of a game's end before its table is closed."""
    last = await owner.bus.log.last(stream_of(game), game, GameEnded.TOPIC)
    return last is not None and isinstance(last.event.data, GameEnded)


async def take_seat(owner: Owner[Table], request: requests.TakeSeat) -> api.Seated:
    await owner.command(
        request,
        request.game,
        lambda table: decide.take_seat(_known(table), request),
        fence=TableOpened.TOPIC,
    )
    await _see_it_start(owner, request.game)
    return api.Seated(id=request.game)


async def _see_it_start(owner: Owner[Table], game: str) -> None:
    """Whoever fills a table finds its game running. If the clock is down, he finds it waiting."""
    with suppress(TimeoutError, nats.errors.Error):
        async with asyncio.timeout(_START_SECONDS):
            if _known(await owner.state(game)).full:
                await owner.bus.log.wait_for(stream_of(game), game, PhaseStarted.TOPIC)


async def cancel_table(owner: Owner[Table], request: requests.CancelTable) -> Done:
    await owner.command(
        request,
        request.game,
        lambda table: decide.cancel(_known(table), request),
        fence=TableOpened.TOPIC,
    )
    return Done()


async def get_table(owner: Owner[Table], request: requests.GetTable) -> api.Game:
    return decide.waiting_game(request, _known(await owner.state(request.game)))


async def open_games(
    owner: Owner[Table], request: requests.ListOpenGames
) -> api.Page[api.OpenGame]:
    c = STANDARD_GAMES.c
    query = select(c.game, c.format, c.opened_at).where(c.status == "open")
    if request.after:
        last = select(c.opened_at).where(c.game == request.after).scalar_subquery()
        query = query.where(tuple_(c.opened_at, c.game) < tuple_(last, literal(request.after)))
    newest = query.order_by(c.opened_at.desc(), c.game.desc()).limit(OPEN_GAMES_A_PAGE + 1)
    rows = await owner.select(newest)
    items = tuple(
        api.OpenGame(id=game, format=name, opened_at=datetime.fromtimestamp(at, UTC))
        for game, name, at in rows[:OPEN_GAMES_A_PAGE]
    )
    return api.Page[api.OpenGame](items=items, next=items[-1].id if rows[len(items) :] else None)


def _known(table: Table | None) -> Table:
    if table is None:
        raise unknown_game()
    return table


async def start_game(moment: Moment[Table]) -> None:
    await moment.relay(stream_of(moment.key), decide.start(moment.state, secrets.SystemRandom()))


async def profile(
    accounts: Accounts, owner: Owner[Table], request: requests.GetProfile
) -> requests.Profile:
    c = SEATS.c
    his = select(c.game, c.status).where(c.player == request.player).order_by(c.opened_at.desc())
    # In this order, a game that ends in between is in both lists rather than in neither.
    unfinished = await owner.select(his.where(c.status == "open"))
    finished = await owner.select(his.where(c.status != "open").limit(FINISHED_GAMES_LISTED))
    ended = {game: api.GameSummary(id=game, status=status) for game, status in finished}
    account = await accounts.account(request.player)
    return requests.Profile(
        name=account.name,
        guest=account.guest,
        games=tuple(ended.values()),
        open=tuple(game for game, _ in unfinished if game not in ended),
    )


async def join_queue(
    accounts: Accounts, owner: Owner[Queue], request: requests.JoinQueue
) -> api.Queued:
    if (await accounts.account(request.player)).guest:  # he would lose his coins with his cookie
        raise Refused(403, "guest", "The queue plays for coins. Take a name and a password first.")
    joined = QueueJoined(player=request.player, terms=USUAL_TERMS[request.format])
    await owner.command(request, _queue(request.format), lambda _: joined, fence=None)
    return api.Queued(format=request.format)


async def leave_queue(owner: Owner[Queue], request: requests.LeaveQueue) -> Done:
    def left(queue: Queue | None) -> QueueLeft | None:
        waiting = queue and request.player in queue.waiting
        return QueueLeft(player=request.player) if waiting else None

    await owner.command(request, _queue(request.format), left, fence=QueueMatched.TOPIC)
    return Done()


async def queues(owner: Owner[Queue], request: requests.GetQueues) -> requests.Queues:
    found = {name: await owner.state(_queue(name)) for name in USUAL_TERMS}
    formats = [name for name, queue in found.items() if queue and request.player in queue.waiting]
    return requests.Queues(formats=tuple(formats))


async def match_queue(settings: Settings, moment: Moment[Queue]) -> None:
    game = new_game_id(moment.bus.log.known_streams)
    matched, opened = decide.match(moment.state, game, settings.ruleset)
    await moment.emit(matched, (game, opened), (game, EscrowRequested()), fence="*")


def _queue(format_name: str) -> str:
    return f"queue-{format_name}"
