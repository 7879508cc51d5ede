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
from gothi_gateway.leavers import Departure
from gothi_gateway.state import Stage
from gothi_gateway.tables import FEEDS, SPECTATORS
from gothi_runtime.owner import Owner
from gothi_runtime.tables import PAGE_ITEMS, Place


async def get_game(owner: Owner[Stage], request: GetGame) -> Game:
    return game_view(under_way(await owner.state(request.game)), request.game, request.player)


async def read_feed(owner: Owner[Stage], request: ReadFeed) -> FeedSlice:
    stage = under_way(await owner.state(request.game))
    if left := stage.departures.get(request.player or ""):
        return await _read_as_leaver(owner, request, left)
    audience = stage.seat_of(request.player) or SPECTATORS
    last, ended = stage.cursors[audience], stage.ending is not None
    alias = stage.aliases.get(audience, audience)
    if request.after > last:
        raise Refused(422, "bad_cursor", "Your feed has not reached that cursor.")
    items: tuple[FeedItem, ...] = ()
    if request.after < last:
        # No further than `last`: what is stored meanwhile may be a substitute's.
        after, most = Place(0, request.after), min(last - request.after, PAGE_ITEMS)
        items = (await owner.page(FEEDS, request.game, audience, after=after, limit=most)).items
    reached = request.after + len(items)
    return FeedSlice(
        page=FeedPage(items=items, next=str(reached)),
        audience=alias,
        more=reached < last,
        over=ended and reached == last,
    )


async def _read_as_leaver(owner: Owner[Stage], request: ReadFeed, left: Departure) -> FeedSlice:
    """A feed that was his seat's ends at the notice. One that he begins afresh goes on."""
    offset, was_the_seats = left.cursor, 0 < request.after < left.cursor
    items = [left.notice()] if request.after < offset else []
    more, over = False, True
    if not was_the_seats:
        public = request.model_copy(
            update={"player": None, "after": max(request.after - offset, 0)}
        )
        read = await read_feed(owner, public)
        items += map(left.renumbered, read.page.items)
        more, over = read.more, read.over
    page = FeedPage(items=tuple(items), next=items[-1].cursor if items else str(request.after))
    return FeedSlice(page=page, audience=SPECTATORS, more=more, over=over, offset=offset)


async def cursors(owner: Owner[Stage], request: GetCursors) -> Cursors:
    stage = under_way(await owner.state(request.game))
    return Cursors(cursors={stage.aliases.get(it, it): n for it, n in stage.cursors.items()})


async def log_access(owner: Owner[Stage], request: GetLogAccess) -> LogAccess:
    """V4."""
    stage = under_way(await owner.state(request.game))
    if not stage.ending:
        raise Refused(409, "not_ended", "A game's log opens when the game ends.")
    all_chat = stage.start.terms.public_chat or stage.seat_of(request.player) is not None
    return LogAccess(all_chat=all_chat, printed=stage.printed)
