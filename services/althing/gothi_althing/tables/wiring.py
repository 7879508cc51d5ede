from functools import partial

from gothi_althing.players.accounts import Accounts
from gothi_althing.tables import chores, games, handlers, lists, state, views
from gothi_althing.tables.tables import SEATS, TABLES
from gothi_althing.vigil import Vigil
from gothi_events import requests
from gothi_events.lobby import requests as lobby
from gothi_events.settings import Settings
from gothi_events.subjects import ALTHING, GAMES, LEDGER
from gothi_runtime.projection import Projection, Projections
from gothi_runtime.relay import relay


def tables(accounts: Accounts, vigil: Vigil, settings: Settings) -> Projections:
    return [
        Projection(
            name="althing",
            family=ALTHING.family,
            topics=state.TOPICS,
            state=state.Table,
            begin=state.begin,
            evolve=views.evolve_and_list,
            finished=lambda table: table.status != "open",
            tables=[SEATS, TABLES],
            due=chores.due,
            act=partial(chores.act, settings, vigil),
            handlers={
                requests.OpenTable: partial(handlers.open_table, settings),
                requests.TakeSeat: handlers.take_seat,
                requests.CancelTable: handlers.cancel_table,
                requests.GetTable: handlers.get_table,
                lobby.LeaveTable: handlers.leave_table,
                lobby.CallOffTable: handlers.call_off,
                lobby.AnswerTables: handlers.answer,
                lobby.AwaitSeat: handlers.await_seat,
                requests.GetProfile: partial(lists.profile, accounts),
                requests.ListLiveGames: lists.live_games,
                lobby.ListLobbyTables: lists.lobby_tables,
                lobby.ListOwnGames: lists.own_games,
                lobby.GetSeatings: lists.seatings,
            },
        ),
        relay("althing-coins", LEDGER.family, games.LEDGER_TOPICS, ALTHING, games.answer_ledger),
        Projection(
            name="althing-endings",
            family=GAMES,
            topics=games.TOPICS,
            state=games.Game,
            begin=games.begin,
            evolve=games.evolve,
            finished=lambda game: game.ended,
            due=games.due,
            act=games.act,
        ),
    ]
