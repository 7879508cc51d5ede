from gothi_events.api import Game
from gothi_events.feed import FeedItem, FeedPage
from gothi_events.progress import under_way
from gothi_events.requests import (
    Cursors,
    FeedSlice,
    GetCursors,
    GetGame,
    GetLogAccess,
    LogAccess,
    ReadFeed,
)
from gothi_events.rpc import Refused
from gothi_gateway.exit import game_view
from gothi_gateway.state import Stage
from gothi_gateway.tables import FEEDS, SPECTATORS
from gothi_runtime.owner import Owner
from gothi_runtime.tables import Place


async def get_game(owner: Owner[Stage], request: GetGame) -> Game:
    return game_view(under_way(await owner.state(request.game)), request.game, request.player)


async def read_feed(owner: Owner[Stage], request: ReadFeed) -> FeedSlice:
    stage = under_way(await owner.state(request.game))
    audience = stage.seat_of(request.player) or SPECTATORS
    last, ended = stage.cursors[audience], stage.ending is not None
    if request.after > last:
        raise Refused(422, "bad_cursor", "Your feed has not reached that cursor.")
    items: tuple[FeedItem, ...] = ()
    if request.after < last:
        after = Place(0, request.after)
        items = (await owner.page(FEEDS, request.game, audience, after=after)).items
    reached = request.after + len(items)
    return FeedSlice(
        page=FeedPage(items=items, next=str(reached)),
        audience=audience,
        more=reached < last,
        over=ended and reached == last,
    )


async def cursors(owner: Owner[Stage], request: GetCursors) -> Cursors:
    return Cursors(cursors=under_way(await owner.state(request.game)).cursors)


async def log_access(owner: Owner[Stage], request: GetLogAccess) -> LogAccess:
    """V4."""
    stage = under_way(await owner.state(request.game))
    if not stage.ending:
        raise Refused(409, "not_ended", "A game's log opens when the game ends.")
    all_chat = stage.start.terms.public_chat or stage.seat_of(request.player) is not None
    return LogAccess(all_chat=all_chat, printed=stage.printed)
