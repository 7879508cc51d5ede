"""Profiles and books over HTTP, from games put straight into the log."""

from collections import Counter
from datetime import UTC, datetime

import pytest
import pytest_asyncio

from gothi_events import (
    ALTHING,
    GameScored,
    PenaltyImposed,
    PenaltyLifted,
    PlayerDeleted,
    PlayerVerified,
    ResultEntered,
    SeasonClosed,
    TrophyAwarded,
)
from gothi_events.envelope import new_id
from gothi_events.records.events import SEASONS
from gothi_events.records.requests import GetReliability
from gothi_records import decide
from gothi_records.rating import Skill
from gothi_records.tables import BOOKS
from tests.harness.althing import id_of, record
from tests.harness.databases import only_on
from tests.harness.stack import Stack
from tests.records.scenes import in_order, scored

SERVICES = "gateway", "althing", "records"


async def whole(client, book, **query):
    lines = [*(page := await client.records.book(book, **query)).items]
    while page.next:
        lines += (page := await client.records.book(book, **query, after=page.next)).items
    return lines


async def test_ranks_are_right_on_every_page_and_the_same_after_a_rebuild(
    stack, new_database, monkeypatch
):
    node = await stack.start(*SERVICES, record_min_games=1, record_min_turns=10)
    client = await stack.player("Ari")
    ari, others = await id_of(stack, client), [new_id() for _ in range(60)]
    tables = [others[n * 6 % 60 :][:6] for n in range(26)]
    for number, table in enumerate(tables):
        table.insert(number % 6, ari)
    await scored(stack, *(in_order(*it) for it in tables))
    (season,) = await client.records.seasons()

    async def answers(client):
        books = {it: await whole(client, it) for it in BOOKS}
        assert books == {it: await whole(client, it, season=season.id) for it in BOOKS}
        first = await client.records.results(ari)
        rest = await client.records.results(ari, after=first.next)
        return books, await client.records.profile(ari), first.items + rest.items

    books, profile, results = before = await answers(client)
    assert len({it.player.id for it in books["rating"]}) == len(books["reliability"]) == 61
    for book, lines in books.items():
        scores = [(it.value, it.turns * (book == "reliability")) for it in lines]
        assert scores == sorted(scores, reverse=True)
        assert [it.rank for it in lines] == [scores.index(it) + 1 for it in scores]
    assert max(Counter(it.rank for it in books["reliability"]).values()) > 25
    deep = books["reliability"][30:]
    assert await whole(client, "reliability", player=deep[0].player.id) == deep
    (his,) = [it for it in books["rating"] if it.player.name == "Ari"]
    assert (his.rank, his.value, his.games) == (profile.rating.rank, profile.rating.value, 26)
    assert [it.rating for it in profile.rating.history] == [it.rating for it in results[::-1]]
    assert Skill().rating + sum(it.rating_change for it in results) == profile.rating.value

    head = await stack.bus.log.head(ALTHING)
    await node.stop()
    monkeypatch.delattr(decide, "changes")  # whatever another version of the library would say
    await stack.start(
        *SERVICES, database_url=await new_database(), record_min_games=1, record_min_turns=10
    )
    assert await answers(stack.client()) == before
    assert await stack.bus.log.head(ALTHING) == head
    assert len(await stack.events("*", GameScored, ALTHING)) == 26
    assert len(await stack.events(ari, ResultEntered, ALTHING)) == 26


@only_on("sqlite")
async def test_a_season_that_is_over_crowns_its_best_three(stack):
    await stack.start(*SERVICES, record_min_games=1, dispute_window_seconds=0)
    client, players = stack.client(), [(await newcomer(stack))[1] for _ in range(4)]
    await scored(stack, in_order(*players, ended_at=datetime(2020, 5, 1, tzinfo=UTC)))
    await stack.event(SEASONS, SeasonClosed, ALTHING)
    await scored(stack, in_order(*players[::-1]))
    assert [(it.id, it.closed) for it in await client.records.seasons()][1:] == [("2020-04", True)]
    old = await client.records.book("wins", season="2020-04")
    assert [it.player.id for it in old.items] == players[:1]
    shelves = [await client.records.trophies(it) for it in players]
    crowns = [[(it.about, it.place) for it in his if it.about] for his in shelves]
    assert crowns == [[("2020-04", 1)], [("2020-04", 2)], [("2020-04", 3)], []]


shared = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def hall(tmp_path_factory):
    async with Stack.open(tmp_path_factory.mktemp("records")) as stack:
        await stack.start(*SERVICES, record_min_games=2, record_min_turns=20)
        yield stack


async def newcomer(stack, name=None):
    client = await stack.player(name)
    return client, await id_of(stack, client)


async def books_with(client, player, **query):
    return {it for it in BOOKS if (await client.records.book(it, player=player, **query)).items}


@shared
async def test_a_player_is_found_by_any_spelling_and_starts_with_a_blank_profile(hall):
    _, player = await newcomer(hall, "Þórdís")
    records = hall.client().records
    assert (await records.find(" ÞORDIS ")).id == player
    assert await records.find("nobody\0") is None
    await record(hall, player, PlayerVerified())
    profile = await records.profile(player)
    assert (profile.name, profile.verified, profile.bot) == ("Þórdís", True, False)
    assert (profile.rating, profile.reliability) == (None, None)
    assert (await records.results(player)).items == ()


@shared
async def test_a_rating_is_provisional_and_in_no_book_until_there_are_games_enough(hall):
    client, player = await newcomer(hall)
    await scored(hall, in_order(player))
    rating = (await client.records.profile(player)).rating
    assert (rating.provisional, rating.rank, rating.value > 1000) == (True, None, True)
    assert await books_with(client, player) == {"wins", "coins", "captures"}
    await scored(hall, in_order(player))
    assert not (await client.records.profile(player)).rating.provisional
    assert await books_with(client, player) == set(BOOKS)
    reliability = await hall.bus.ask(GetReliability(player=player))
    assert (reliability.turns, reliability.sheets) == (20, 20)


@shared
async def test_a_private_game_is_listed_only_to_its_player(hall):
    client, player = await newcomer(hall)
    (private,) = await scored(hall, in_order(player, kind="private"))
    (standard,) = await scored(hall, in_order(player))
    assert [it.game for it in (await client.records.results(player)).items] == [standard, private]
    for viewer in (hall.client(), await hall.player()):
        assert [it.game for it in (await viewer.records.results(player)).items] == [standard]
    profile = await hall.http().get(f"/players/{player}")
    assert private not in profile.text
    assert profile.json()["statistics"].items() >= {"games": 1, "private_games": 1}.items()


@shared
async def test_penalties_and_deletion_take_a_player_out_of_the_books(hall):
    client, (_, player) = hall.client(), await newcomer(hall)
    await scored(hall, in_order(player), in_order(player))
    season = (await client.records.seasons())[0].id
    for kind, all_time in (("ban", set()), ("forfeit", set(BOOKS) - {"coins"})):
        await record(hall, player, PenaltyImposed(penalty=kind, kind=kind))
        await scored(hall, in_order(player))
        assert await books_with(client, player) == all_time
        assert await books_with(client, player, season=season) == set()
        await record(hall, player, PenaltyLifted(penalty=kind))
        assert await books_with(client, player, season=season) == set(BOOKS)
    await record(hall, player, PlayerDeleted())
    assert await books_with(client, player) == set()
    assert (await hall.http().get(f"/players/{player}")).status_code == 404


@shared
async def test_a_bot_account_is_labelled_on_its_profile_and_in_the_books(hall):
    client, _ = await newcomer(hall)
    bot = (await client.account.make_bot("Mímir")).id
    await scored(hall, in_order(bot, kind="tournament"))
    assert (await client.records.profile(bot)).bot
    line = (await client.records.book("wins", player=bot)).items[0]
    assert (line.player.name, line.player.bot, line.value) == ("Mímir", True, 1)


@shared
async def test_a_tournaments_trophy_is_shown_once(hall):
    client, player = await newcomer(hall)
    for about, place in (("a", 2), ("a", 2), ("b", 9)):
        await record(hall, player, TrophyAwarded(kind="tournament", about=about, place=place))
    (trophy,) = await client.records.trophies(player)
    assert (trophy.title, trophy.about, trophy.place) == ("Tournament Runner-Up", "a", 2)

    for n in range(30):
        await record(hall, player, TrophyAwarded(kind="tournament", about=str(n), place=1))
    assert len((await hall.http().get(f"/players/{player}/trophies")).json()["items"]) == 25
    shelf = await client.records.trophies(player)
    assert [it.about for it in shelf] == [*map(str, range(29, -1, -1)), "a"]


@shared
@pytest.mark.parametrize(
    ("path", "status", "code"),
    [
        ("/players", 422, "malformed"),
        ("/players/a.b", 422, "malformed"),
        (f"/players/{'0' * 24}", 404, "unknown_player"),
        (f"/players/{'0' * 24}/results", 404, "unknown_player"),
        ("/records/mu", 422, "malformed"),
        ("/records/wins?season=all", 422, "malformed"),
        ("/records/wins?season=1000-01", 404, "unknown_season"),
        ("/records/wins?player=%00", 422, "malformed"),
        ("/records/wins?after=%00", 422, "bad_cursor"),
    ],
)
async def test_a_bad_request_is_refused_with_its_cause(hall, path, status, code):
    response = await hall.http().get(path)
    assert (response.status_code, response.json()["code"]) == (status, code)
