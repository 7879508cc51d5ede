"""A replay shows a viewer what a real server told him while the game ran, and nothing else."""

import re
from itertools import combinations

from gothi_cli.replay.page import page_of
from gothi_cli.replay.telling import story_of
from gothi_events.api import Message
from tests.harness.databases import only_on
from tests.harness.table import skald
from tests.replay.scenes import CALM, FEAR, PLOT, game_in, up_to_the_puppet

LEAKED, LATE = "Njal grows too great.", "Was that really Thord?"


def lines_of(story):
    said = (line for it in story.chapters for talk in it.talk for line in talk.lines)
    return {Message(**dict(line)) for line in said}


@only_on("sqlite")
async def test_each_viewer_is_shown_what_the_server_told_him(stack, tmp_path):
    table = await up_to_the_puppet(stack)
    await table.say("Aud", "Gunnar", LEAKED)
    leak = skald("leak", between=["Aud", "Gunnar"])
    await table.play({"Gudrid": leak, "Hallgerd": leak, "Gunnar": skald("intercept")})
    await table.say("Egil", "Njal", LATE)
    could_read = {viewer: set() for viewer in table.viewers}
    for viewer, client in table.viewers.items():  # now, since the end opens every Comm
        for ends in combinations(table.seats, 2):
            could_read[viewer] |= {*await client.messages(table.game, *ends)}
    await table.make_peace(Aud=4, Gunnar=3)
    (file := tmp_path / "game.jsonl").write_text(await table["Aud"].log(table.game), "utf-8")
    log = game_in(file)

    stories = {viewer: story_of(log, viewer) for viewer in table.viewers}
    reports = [await table.spectator.report(table.game, turn) for turn in (1, 2, 3, 4)]
    for viewer, story in stories.items():
        feed = [it.data for it in await table.feed(viewer)]
        boards = [it for it in feed if it.TYPE == "board.updated"]
        assert lines_of(story) == could_read[viewer], viewer
        assert [it.after for it in story.chapters] == [it.longhouses for it in boards]
        assert [it.report for it in story.chapters] == reports
        found = [intel for it in story.chapters for intel in it.intel.values()]
        assert found == await table.viewers[viewer].intel(table.game)
        assert story.ending == feed[-1]
        for chapter, board in zip(story.chapters, boards, strict=True):
            if board.result:
                own = [it.succeeded for it in chapter.orders if it.gothi == viewer]
                assert own == [*board.result.kinsmen.values(), board.result.skald]

    pages = {viewer: page_of(story) for viewer, story in stories.items()}
    truth = page_of(story_of(log, None))
    for secret, viewers in {
        FEAR: {"Thord", "Hallgerd", "Aud"},
        CALM: {"Aud", "Hallgerd", "Gunnar"},
        PLOT: {"Egil", "Njal"},
        LEAKED: set(pages),
        "Assault Hallgerd": {"Gudrid"},
        "Tap Hallgerd and Thord": {"Gunnar"},
        "Puppeth Thord": {"Aud"},
        "The Report hid this": {"Aud", "Egil", "Njal", "Thord"},
        "tapped by Gunnar": set(),
        '"author":"Aud"': set(),
        '"Thord":"puppet"': set(),
    }.items():
        assert secret in truth
        assert {viewer for viewer, page in pages.items() if secret in page} == viewers, secret
    players = "|".join(it.player for it in log.events[0].data.seats.values())
    assert not any(re.search(players, page) for page in (truth, *pages.values()))
