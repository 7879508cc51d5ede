import asyncio
from unittest.mock import patch

import pytest
import pytest_asyncio

from gothi_events import (
    ALTHING,
    HidingsAnnounced,
    ModeratorAppointed,
    NoticeRaised,
    PostDeleted,
    RepliesAnnounced,
    WordsErased,
)
from gothi_events.forums.requests import ListOwnForumReports
from gothi_forums.texts import Texts
from gothi_runtime.paging import ROWS_A_PAGE
from tests.harness.althing import id_of, record, standing
from tests.harness.stack import PASSWORD, Stack
from tests.harness.table import refused

shared = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def hall(tmp_path_factory):
    async with Stack.open(tmp_path_factory.mktemp("forums")) as stack:
        await stack.start(also=["forums"], max_posts_per_thread=12)
        stack.moderator = await stack.player()
        await standing(stack, stack.moderator, ModeratorAppointed())
        yield stack


async def stored(stack):
    """All that JetStream has of the Althing's log and of people's words."""
    js, found = stack.bus.nc.jetstream(), b""
    for name in (ALTHING.name, "KV_gothi_personal"):
        subjects = (await js.stream_info(name, subjects_filter=">")).state.subjects or ()
        for subject in subjects:
            found += (await js.get_last_msg(name, subject)).data or b""
    return found.decode()


async def hits(client, words):
    return [(it.thread, it.number) for it in (await client.forums.search(words)).items]


@shared
async def test_a_post_is_found_as_it_is_now_and_its_old_words_are_erased(hall):
    ari, stranger = await hall.player(), hall.client()
    thread = (await ari.forums.open_thread(" STRATEGY", "Of Þórðr's ravens", "firstword")).id
    assert await hits(stranger, "þórð RAVEN") == await hits(stranger, "firstw") == [(thread, 1)]
    assert await hits(stranger, 'raven OR "nothing*') == []

    edited = await ari.forums.edit(thread, 1, "secondword", title="Of wolves")
    assert edited.edited_at and (await stranger.forums.thread(thread)).title == "Of wolves"
    assert await hits(stranger, "firstword") == await hits(stranger, "ravens") == []
    assert await hits(stranger, "wolves secondword") == [(thread, 1)]
    assert "secondword" in await stored(hall) and "firstword" not in await stored(hall)

    await ari.forums.delete(thread, 1)
    assert await hits(stranger, "secondword") == []
    assert thread not in [it.id for it in (await stranger.forums.threads("strategy")).items]
    assert "secondword" not in await stored(hall) and "wolves" not in await stored(hall)


@shared
async def test_replies_at_once_all_count_and_a_repeat_does_not(hall):
    ari, *others = await asyncio.gather(*(hall.player() for _ in range(6)))
    thread = (await ari.forums.open_thread("general", "All at once", "Go")).id
    replies = await asyncio.gather(*(it.forums.reply(thread, "Here") for it in others))
    assert sorted(it.number for it in replies) == [2, 3, 4, 5, 6]
    http, key = hall.http(others[0].token), {"Idempotency-Key": "once"}
    path = f"/forums/threads/{thread}/posts"
    answers = [(await http.post(path, json={"text": "Again"}, headers=key)).json() for _ in "12"]
    assert answers[0] == answers[1] and (await ari.forums.thread(thread)).posts == 7

    await hall.event(thread, RepliesAnnounced, ALTHING, through=7)
    told = await hall.events(await id_of(hall, ari), NoticeRaised, ALTHING)
    assert {(it.data.kind, it.data.about) for it in told} == {("forum_reply", thread)}
    for _ in range(5):
        await ari.forums.reply(thread, "More")
    with refused(409, "thread_full"):
        await ari.forums.reply(thread, "One too many")


@shared
async def test_a_report_keeps_the_words_that_their_author_then_changes(hall):
    ari, bolli, desk = await hall.player(), await hall.player(), hall.moderator.forums
    thread = (await ari.forums.open_thread("general", "A quarrel", "Calm")).id
    await bolli.forums.reply(thread, "rudeword")
    for _ in range(2):
        await ari.forums.report(thread, 2, "Abuse")
    await bolli.forums.edit(thread, 2, "mildword")
    assert [(it.text, it.reason) for it in await desk.reports()] == [("rudeword", "Abuse")]

    await desk.hide(thread, 2)
    assert await desk.reports() == [] and "rudeword" not in await stored(hall)
    seen = [(await it.posts(thread))[1].content for it in (ari.forums, bolli.forums, desk)]
    assert [it and it.text for it in seen] == [None, "mildword", "mildword"]
    assert await hits(ari, "mildword") == []
    with refused(409, "post_gone"):
        await bolli.forums.edit(thread, 2, "Let me out")
    await desk.restore(thread, 2)
    assert await hits(ari, "mildword") == [(thread, 2)]
    acts = [it.type for it in (await hall.moderator.desk.acts()).items if it.about == thread]
    assert acts == ["gothi.post.restored.v1", "gothi.post.hidden.v1"]


@shared
async def test_a_report_keeps_the_title_and_its_sender_can_have_his_reason(hall):
    ari, bolli, desk = await hall.player(), await hall.player(), hall.moderator.forums
    thread = (await ari.forums.open_thread("general", "foultitle", "Calm")).id
    await bolli.forums.report(thread, 1, "reasonword")
    await ari.forums.edit(thread, 1, "Calm", title="Fair")
    assert [it.title for it in await desk.reports()] == ["foultitle"]
    (his,) = (await hall.bus.ask(ListOwnForumReports(player=await id_of(hall, bolli)))).items
    assert (his.reason, his.title, his.text) == ("reasonword", None, None)
    await desk.dismiss_reports(thread, 1)
    assert "foultitle" not in await stored(hall) and "reasonword" not in await stored(hall)


@shared
async def test_words_are_erased_though_whoever_took_the_deletion_died(hall):
    thread = (await (await hall.player()).forums.open_thread("general", "Brief", "orphanword")).id
    await record(hall, thread, PostDeleted(number=1))
    await hall.event(thread, WordsErased, ALTHING)
    assert "orphanword" not in await stored(hall)


@shared
async def test_a_reply_that_a_lock_overtakes_leaves_no_words(hall):
    ari, put = await hall.player(), Texts.put
    thread = (await ari.forums.open_thread("general", "Closing", "Soon")).id

    async def overtaken(*arguments):
        await put(*arguments)
        await hall.moderator.forums.moderate(thread, locked=True)

    with patch.object(Texts, "put", overtaken), refused(409, "thread_locked"):
        await ari.forums.reply(thread, "strayword")
    assert "strayword" not in await stored(hall)


@shared
async def test_a_moderator_locks_moves_and_hides_a_thread_and_never_judges_his_own_post(hall):
    ari, bolli, desk = await hall.player(), await hall.player(), hall.moderator.forums
    thread = (await ari.forums.open_thread("general", "Spam", "Buy")).id
    await desk.reply(thread, "insideword")
    await ari.forums.report(thread, 2, "I dislike it")
    assert await desk.reports() == []
    with refused(403, "own_file"):
        await desk.dismiss_reports(thread, 2)
    with refused(403, "not_the_author"):
        await bolli.forums.edit(thread, 1, "Mine now")

    await desk.moderate(thread, board="Sagas", locked=True)
    assert [it.id for it in (await bolli.forums.threads("sagas")).items] == [thread]
    with refused(409, "thread_locked"):
        await bolli.forums.reply(thread, "Late")
    await desk.hide(thread, 1)
    await hall.event(thread, HidingsAnnounced, ALTHING)
    notices = await hall.events(await id_of(hall, ari), NoticeRaised, ALTHING)
    assert "forum_hidden" in [it.data.kind for it in notices]
    await ari.forums.delete(thread, 1)
    assert (await bolli.forums.threads("sagas")).items == ()
    assert await hits(bolli, "insideword") == []
    with refused(404, "unknown_thread"):
        await bolli.forums.posts(thread)


@shared
async def test_a_deleted_account_takes_its_words_along_and_leaves_the_replies(hall):
    ari, bolli = await hall.player(), await hall.player()
    thread = (await ari.forums.open_thread("general", "titleword", "partingword")).id
    await bolli.forums.reply(thread, "Farewell")
    assert await hits(bolli, "partingword") == [(thread, 1)]
    await ari.account.delete(PASSWORD)
    first, second = await bolli.forums.posts(thread)
    assert (first.author.name, first.status, second.content.text) == (None, "deleted", "Farewell")
    assert (await bolli.forums.thread(thread)).title is None
    assert await hits(bolli, "partingword") == [] and "partingword" not in await stored(hall)


@shared
async def test_a_flood_is_stopped_and_the_largest_posts_come_a_few_to_a_page(hall):
    ari, text = await hall.player(), "\N{CROSSED SWORDS}\U0001f43a" * 5000
    thread = (await ari.forums.open_thread("general", "Long", text)).id
    for _ in range(8):
        await ari.forums.reply(thread, text)
    await ari.forums.edit(thread, 1, text)
    with refused(429, "too_many_posts"):
        await ari.forums.reply(thread, text)
    assert [it.content.text for it in await ari.forums.posts(thread)] == [text] * 9
    assert (await hall.http().get(f"/forums/threads/{thread}/posts")).json()["next"]


async def test_every_list_is_paged_and_the_same_after_a_rebuild(stack, new_database):
    await stack.start("gateway", "althing", "ledger", "forums", max_posts_per_minute=99)
    ari, moderator = await stack.player(), await stack.player()
    await standing(stack, moderator, ModeratorAppointed())
    threads = [
        (await ari.forums.open_thread("general", f"Saga {number}", "of old")).id
        for number in range(ROWS_A_PAGE + 1)
    ]
    await moderator.forums.moderate(threads[3], pinned=True)
    await moderator.forums.reply(threads[0], "Up")
    await ari.forums.report(threads[0], 2, "Short")
    await moderator.forums.report(threads[1], 1, "Dull")

    async def lists():
        forums, found = stack.client(moderator.token).forums, []
        for ask, what in ((forums.threads, "general"), (forums.search, "saga")):
            first = await ask(what)
            rest = await ask(what, after=first.next)
            assert (len(first.items), rest.next) == (ROWS_A_PAGE, None)
            found.append([*first.items, *rest.items])
        mine = await stack.client(ari.token).forums.mine()
        return *found, mine, await forums.boards(), await forums.reports()

    listed, found, mine, boards, reports = before = await lists()
    assert [it.id for it in listed[:3]] == [threads[3], threads[0], threads[-1]]
    assert [it.thread for it in found] == [it.thread for it in mine] == threads[::-1]
    assert (boards[0].threads, [it.reason for it in reports]) == (len(threads), ["Dull"])

    await stack.event(threads[0], RepliesAnnounced, ALTHING)
    await stack.stop()
    head = await stack.bus.log.head(ALTHING)
    await stack.start("gateway", "althing", "forums", database_url=await new_database())
    assert await lists() == before and await stack.bus.log.head(ALTHING) == head
