"""The list in the app."""

from datetime import UTC, datetime, timedelta

from gothi_events import LEDGER, CoinsPaid, PenaltyImposed
from gothi_events.envelope import new_id
from gothi_events.ledger import Transfer
from gothi_runtime.paging import ROWS_A_PAGE
from gothi_runtime.tasks import utc_now
from tests.harness.althing import id_of, record
from tests.harness.coins import event
from tests.harness.table import refused
from tests.notifications.scenes import eventually, notice, shared


@shared
async def test_the_list_is_paged_and_counted_and_he_marks_one_or_all_as_read(hall):
    ari, other = await hall.player(), await hall.player()
    mine, cases = ari.notifications, [await notice(hall, ari) for _ in range(ROWS_A_PAGE + 2)]
    first = await mine.page()
    rest = await mine.page(after=first.next)
    assert [it.about for it in (*first.items, *rest.items)] == cases[::-1]
    assert (rest.next, await mine.unread()) == (None, len(cases))

    assert await other.notifications.mark_read(first.items[0].id) == 0
    assert await mine.mark_read(first.items[1].id, new_id()) == len(cases) - 1
    assert await mine.mark_read(through=first.items[3].at) == 2
    assert [it.read for it in (await mine.page()).items[:4]] == [False, True, False, True]
    assert await mine.mark_read(through=datetime.max.replace(tzinfo=UTC)) == 0
    await notice(hall, ari)
    assert await mine.unread() == 1
    with refused(422, "bad_cursor"):
        await mine.page(after="x")


@shared
async def test_replies_in_a_thread_are_one_notification_and_an_unknown_kind_has_words(hall):
    ari = await hall.player()
    thread = await notice(hall, ari, "forum_reply")
    await ari.notifications.mark_read(through=utc_now())
    await notice(hall, ari, "forum_reply", about=thread)
    await notice(hall, ari, "tournament_round_begun", about="a/b")
    await notice(hall, ari, "comet_seen")
    assert [(it.title, it.link, it.read) for it in (await ari.notifications.page()).items] == [
        ("Comet seen", "/notifications", False),
        ("Tournament round begun", "/tournaments/a%2Fb", False),
        ("A reply in the forums", f"/forums/threads/{thread}", False),
    ]


@shared
async def test_preferences_change_only_what_they_name_and_hide_a_group(hall):
    mine = (ari := await hall.player()).notifications
    await notice(hall, ari)
    usual = await mine.set_preferences(time_zone=" europe/oslo")
    chosen = await mine.set_preferences({"court": ["push", "mail", "push"]})
    assert chosen.channels == usual.channels | {"court": ("mail", "push")}
    assert (chosen.time_zone, await mine.unread()) == ("Europe/Oslo", 0)
    for zone in ("Mars/Olympus", "../../etc/passwd", "\0", ""):
        with refused(422, "unknown_time_zone"):
            await mine.set_preferences(time_zone=zone)
    for channels in ({"gossip": ["app"]}, {"court": ["raven"]}):
        with refused(422, "malformed"):
            await mine.set_preferences(channels)


@shared
async def test_he_is_told_of_a_suspension_and_of_coins(hall):
    ari, until = await hall.player(), utc_now() + timedelta(days=1)
    his_id = await id_of(hall, ari)
    await record(hall, his_id, PenaltyImposed(penalty=new_id(), kind="suspension", until=until))
    paid = {"source": "developers", "destination": f"player:{his_id}"}
    transfers = [
        Transfer(id=new_id(), purpose=purpose, millionths=2_500_000, **paid)
        for purpose in ("grant", "refund")
    ]
    await hall.bus.log.append(LEDGER, [event(new_id(), CoinsPaid(step="x", transfers=transfers))])

    async def both():
        return (await ari.notifications.page()).items[1:]

    await eventually(both)
    items = (await ari.notifications.page()).items
    assert [(it.title, it.until) for it in items] == [
        ("You received 2.5 GTH", None),
        ("You are suspended", until),
    ]
    assert await ari.notifications.mark_read(items[1].id) == 1
