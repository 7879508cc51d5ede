"""Moderators, and what their penalties do to a player on every gateway."""

import asyncio
from datetime import timedelta

import pytest
import pytest_asyncio

from gothi_events import ALTHING, ModeratorAppointed, PenaltyImposed
from gothi_runtime.paging import ROWS_A_PAGE
from gothi_runtime.tasks import utc_now
from tests.gateway.answers import assert_refused, listening
from tests.harness.althing import id_of, standing
from tests.harness.stack import PATIENCE, Stack
from tests.harness.table import UNHURRIED, refused

shared = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def hall(tmp_path_factory):
    """Two gateways. `hall.url` is the second."""
    async with Stack.open(tmp_path_factory.mktemp("desk")) as stack:
        stack.other_url = (await stack.start()).url
        await stack.start("gateway")
        yield stack


async def moderator_and_player(stack):
    moderator, player = await asyncio.gather(stack.player(), stack.player())
    await standing(stack, moderator, ModeratorAppointed())
    return moderator, player, await id_of(stack, player)


@shared
async def test_a_ban_closes_his_open_feeds_on_every_gateway_and_nobody_elses(hall):
    moderator, ari, his_id = await moderator_and_player(hall)
    game = (await ari.create_game(bots=6, phases=UNHURRIED, early_advance=True)).id
    here, there = hall.http(ari.token), hall.http(ari.token, hall.other_url)
    async with (
        asyncio.timeout(PATIENCE),
        listening(here, game) as near,
        listening(there, game) as far,
        listening(hall.http(moderator.token), game) as onlooker,
    ):
        ban = await moderator.desk.impose(his_id, "ban", "Threats")
        for feed in (near, far):
            assert "game.ended" not in [item["type"] async for item in feed]
        orders = f"/games/{game}/turns/1/orders?ready=open_comms"
        for http in (here, there):
            assert_refused(await http.get(f"/games/{game}/events"), 403, "banned")
            assert_refused(await http.put(orders, json={}), 403, "banned")
        assert (await ari.me()).banned
        assert [(it.kind, it.reason) for it in await ari.desk.penalties()] == [("ban", "Threats")]

        await moderator.desk.lift(his_id, ban.id)
        assert (await there.put(orders, json={})).status_code == 200
        assert await anext(item async for item in onlooker if item["type"] == "report.published")


@shared
async def test_a_suspended_player_reads_and_does_nothing_until_his_time_is_up(hall):
    moderator, ari, his_id = await moderator_and_player(hall)
    game = (await ari.create_game(bots=6, phases=UNHURRIED)).id
    penalty = await moderator.desk.impose(his_id, "suspension", "Abuse", days=2)
    assert (await ari.me()).suspended_until == penalty.until
    assert abs(penalty.until - penalty.imposed_at - timedelta(days=2)) < timedelta(minutes=1)
    assert (await ari.game(game)).you
    with refused(403, "suspended"):
        await ari.submit_orders(game, 1, {})

    served = await hall.player()
    await standing(hall, served, PenaltyImposed(penalty="a", kind="suspension", until=utc_now()))
    assert (await served.me()).suspended_until is None
    assert await served.create_game()


@shared
async def test_a_penalty_sent_twice_is_imposed_once_and_its_reason_is_not_in_the_log(hall):
    moderator, _, his_id = await moderator_and_player(hall)
    body, key = {"kind": "Warning", "reason": " marker\r\ntext "}, {"Idempotency-Key": "once"}
    answers = [
        await hall.http(moderator.token, url).post(
            f"/desk/players/{his_id}/penalties", json=body, headers=key
        )
        for url in (hall.url, hall.other_url)
    ]
    assert answers[0].json() == answers[1].json()
    assert [it.reason for it in await moderator.desk.penalties(his_id)] == ["marker\ntext"]
    (event,) = await hall.events(his_id, PenaltyImposed, ALTHING)
    assert b"marker" not in event.encode()


@shared
async def test_an_office_holds_at_once_on_every_gateway_and_ends_at_once(hall):
    moderator, ari, his_id = await moderator_and_player(hall)
    there = hall.client(ari.token, hall.other_url)
    with refused(403, "not_a_moderator"):
        await there.desk.moderators()
    await moderator.desk.appoint(his_id)
    assert his_id in [it.id for it in await there.desk.moderators()]
    with refused(409, "is_a_moderator"):
        await moderator.desk.impose(his_id, "ban", "A quarrel")
    await moderator.desk.dismiss(his_id)
    with refused(403, "not_a_moderator"):
        await there.desk.moderators()
    assert his_id not in [it.id for it in await moderator.desk.moderators()]


@shared
async def test_a_moderator_vouches_for_a_member_and_never_for_himself_or_a_guest(hall):
    moderator, ari, his_id = await moderator_and_player(hall)
    await moderator.desk.verify(his_id)
    me = await ari.me()
    assert me.verified and (await moderator.desk.file(f" {me.name.upper()} ")).verified
    await moderator.desk.withdraw_verification(his_id)
    assert not (await ari.me()).verified
    with refused(403, "own_file"):
        await moderator.desk.verify(await id_of(hall, moderator))
    with refused(409, "not_a_member"):
        await moderator.desk.verify((await hall.client().enter_as_guest()).id)
    with refused(404, "unknown_player"):
        await moderator.desk.verify("0" * 24)


async def test_every_act_is_on_record_a_page_at_a_time_and_after_a_rebuild(stack, new_database):
    await stack.start("gateway", "althing", "ledger")
    moderator, _, his_id = await moderator_and_player(stack)
    for number in range(ROWS_A_PAGE):
        penalty = await moderator.desk.impose(his_id, "warning", f"Number {number}")
    await moderator.desk.lift(his_id, penalty.id)

    async def record():
        desk = stack.client(moderator.token).desk
        first = await desk.acts()
        rest = await desk.acts(after=first.next)
        assert (len(first.items), rest.next) == (ROWS_A_PAGE, None)
        assert len(await desk.penalties(his_id)) == ROWS_A_PAGE
        assert len(await desk.moderators()) == 1
        return [*first.items, *rest.items]

    lifted, *warnings, appointed = acts = await record()
    assert (appointed.type, appointed.moderator) == ("gothi.moderator.appointed.v1", None)
    assert (lifted.moderator, lifted.player.id) == (appointed.player, his_id)
    assert [it.penalty.reason for it in warnings] == [
        f"Number {number}" for number in reversed(range(ROWS_A_PAGE))
    ]
    for cursor in ("!", "e30", "WzFd", "WyJhIiwiYiJd", "WzEsIlx1MDAwMCJd", "WzFlOTk5LCJhIl0", "é"):
        with refused(422, "bad_cursor"):
            await moderator.desk.acts(after=cursor)

    await stack.stop()
    await stack.start("gateway", "althing", database_url=await new_database())
    assert await record() == acts
