"""What a stranger can find to watch."""

from gothi_althing.tables import lists
from gothi_events import ALTHING, TableClosed
from tests.harness.table import Table


async def test_standard_games_are_listed_page_by_page_until_they_end(server, monkeypatch):
    monkeypatch.setattr(lists, "ROWS_A_PAGE", 1)
    first, second = await Table.queued(server), await Table.queued(server)
    await first["Aud"].create_game()
    listed = await server.client().live_games()
    assert [(it.id, it.format) for it in listed] == [(second.game, "blitz"), (first.game, "blitz")]

    await second.make_peace(Aud=7)
    await server.event(second.game, TableClosed, ALTHING)
    assert [it.id for it in await server.client().live_games()] == [first.game]


async def test_only_those_who_sit_at_a_waiting_table_are_shown_its_invite(server):
    maker, friend, stranger = [await server.player() for _ in range(3)]
    table = await maker.create_game()
    await friend.take_seat(table.id, table.invite)
    seats = [(await it.game(table.id)).waiting_seat for it in (maker, friend)]
    assert [(it.invite, it.creator) for it in seats] == [
        (table.invite, True),
        (table.invite, False),
    ]
    for viewer in (stranger, server.client()):
        assert (await viewer.game(table.id)).waiting_seat is None
