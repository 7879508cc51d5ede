from functools import partial

from gothi_althing import decide, handlers, state
from gothi_althing.desk.wiring import desk
from gothi_althing.players.accounts import Accounts
from gothi_althing.players.wiring import players
from gothi_althing.tables import SEATS, STANDARD_GAMES
from gothi_events import requests
from gothi_events.althing import TableClosed
from gothi_events.ledger import EscrowHeld, EscrowSettled
from gothi_events.settings import Settings
from gothi_events.subjects import ALTHING, GAMES, LEDGER
from gothi_runtime.bus import Bus
from gothi_runtime.personal import Personal
from gothi_runtime.projection import Projection, Projections
from gothi_runtime.relay import relay


async def wire(bus: Bus, settings: Settings) -> Projections:
    accounts = await Accounts.open(bus, settings)
    ledger_topics = {EscrowHeld.TOPIC, EscrowSettled.TOPIC}
    return [
        players(accounts, settings),
        desk(await Personal.open(bus)),
        Projection(
            name="althing",
            family=ALTHING.family,
            topics=state.TABLE_TOPICS,
            state=state.Table,
            begin=state.begin_table,
            evolve=state.evolve_table,
            finished=lambda table: table.status != "open",
            tables=[SEATS, STANDARD_GAMES],
            due=decide.start_due,
            act=handlers.start_game,
            handlers={
                requests.GetProfile: partial(handlers.profile, accounts),
                requests.OpenTable: partial(handlers.open_table, settings),
                requests.TakeSeat: handlers.take_seat,
                requests.CancelTable: handlers.cancel_table,
                requests.GetTable: handlers.get_table,
                requests.ListOpenGames: handlers.open_games,
            },
        ),
        Projection(
            name="althing-queue",
            family=ALTHING.family,
            topics=state.QUEUE_TOPICS,
            state=state.Queue,
            begin=state.begin_queue,
            evolve=state.evolve_queue,
            due=decide.match_due,
            act=partial(handlers.match_queue, settings),
            handlers={
                requests.JoinQueue: partial(handlers.join_queue, accounts),
                requests.LeaveQueue: handlers.leave_queue,
                requests.GetQueues: handlers.queues,
            },
        ),
        relay("althing-coins", LEDGER.family, ledger_topics, ALTHING, decide.answer_ledger),
        Projection(
            name="althing-endings",
            family=GAMES,
            topics=state.GAME_TOPICS,
            state=state.PrivateGame,
            begin=state.begin_game,
            evolve=state.evolve_game,
            finished=lambda game: game.ended,
            due=decide.close_due,
            act=lambda moment: moment.relay(ALTHING, TableClosed()),
        ),
    ]
