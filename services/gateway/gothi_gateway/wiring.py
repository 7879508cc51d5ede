from gothi_events.feed import FEED_TYPES
from gothi_events.requests import GetCursors, GetGame, GetLogAccess, ReadFeed
from gothi_events.rpc import digest
from gothi_events.selection import ListFinished
from gothi_events.settings import Settings
from gothi_events.shapes import shape
from gothi_events.subjects import GAMES
from gothi_gateway import handlers
from gothi_gateway.archive import index
from gothi_gateway.state import TOPICS, Stage, evolve
from gothi_gateway.tables import FEEDS
from gothi_runtime.bus import Bus
from gothi_runtime.projection import Projection, Projections


async def wire(bus: Bus, settings: Settings) -> Projections:
    return [
        Projection(
            name="gateway",
            family=GAMES,
            topics=TOPICS,
            state=Stage,
            begin=Stage.begin,
            evolve=evolve,
            finished=Stage.has_ended,
            tables=[FEEDS, index.FINISHED],
            revision=digest([shape(news) for news in FEED_TYPES.values()]),
            handlers={
                GetGame: handlers.get_game,
                ReadFeed: handlers.read_feed,
                GetCursors: handlers.cursors,
                GetLogAccess: handlers.log_access,
                ListFinished: index.list_finished,
            },
        )
    ]
