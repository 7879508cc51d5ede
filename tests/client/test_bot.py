"""`gothi bot` in Aud's seat, beside six people."""

import asyncio
import threading
from contextlib import asynccontextmanager

import pytest

from gothi_bots import Move, Remark
from gothi_bots_service.seat import Seat
from gothi_cli.bot.access import Link
from gothi_cli.bot.mover import Manner
from gothi_cli.bot.run import run_bot
from gothi_rules import read_sheet
from tests.client.wire import Proxy
from tests.harness.althing import id_of
from tests.harness.stack import PATIENCE, told
from tests.harness.table import Table, assault, conquest, skald

MASK = read_sheet(skald("mask"))


class Playing:
    def __init__(self, play):
        self.play = play


def echo(view):
    """It greets, and repeats each line of the turn. It does not look at what it has said."""
    heard = [it.text for it in view.messages if (it.sender, it.turn) == ("Gudrid", view.game.turn)]
    texts = ["Hail", *(f"You said {it}" for it in heard)]
    return Move(sheet=MASK, remarks=tuple(Remark(recipient="gudrid", text=it) for it in texts))


@pytest.fixture
async def table(server, monkeypatch):
    """In turn 2, with a Comm between Aud and Gudrid."""
    monkeypatch.setattr("gothi_cli.bot.player._PAUSE_SECONDS", 0.05)
    monkeypatch.setattr("gothi_cli.bot.run._RETRY_SECONDS", 0)
    people = await asyncio.gather(*(server.player() for _ in range(6)))
    bot = server.client((await people[0].account.make_bot("Raven")).token)
    table = await Table.open(server, [bot, *people])
    await table.play({"Aud": skald("contact")})
    return table


@asynccontextmanager
async def seated(table, play, *, url=None, linger=0, patience=PATIENCE, link=None):
    manner = Manner(lambda: Playing(play), linger=linger, patience=patience)
    bot = run_bot(url or table.stack.url, table["Aud"].token, "", manner, link=link)
    task = asyncio.create_task(bot)
    try:
        async with asyncio.timeout(PATIENCE):
            yield task
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)


async def hears(table, text):
    await told(table["Gudrid"], table.game, "message.delivered", text=text, turn=table.turn)


async def others_play(table, sheets=None):
    """The turn ends only if the bot says ready."""
    for gothi, sheet in (sheets or {}).items():
        await table.order(gothi, sheet)
    for phase in ("solitary_analysis", "open_comms"):
        for gothi in table.seats.keys() - {"Aud"}:
            await table[gothi].ready(table.game, table.turn, phase)
    await table.until("open_comms")
    return (await table.view("Aud")).you.last_result.sheet


async def test_it_answers_and_says_nothing_twice_through_a_restart_and_an_outage(table, capsys):
    stack, proxy = table.stack, Proxy(table.stack.url)
    async with seated(table, echo):
        await hears(table, "Hail")
        await table.say("Gudrid", "Aud", "one")
        await hears(table, "You said one")
    await table.say("Gudrid", "Aud", "two")

    peace = skald("sue_for_peace", allocation={"Aud": "2.5", "Njal": "4.5"})

    def play(view):
        return echo(view) if view.game.turn == 2 else Move(sheet=read_sheet(peace))

    link = Link(stack.url, table.game, "used long ago")
    async with proxy.serving() as url, seated(table, play, url=url, link=link) as bot:
        await hears(table, "You said two")
        await stack.stop()
        await proxy.found_it_down.wait()
        await stack.start()
        table.reconnect()
        proxy.upstream = stack.url
        await table.say("Gudrid", "Aud", "three")
        await hears(table, "You said three")
        assert await others_play(table) == MASK
        await others_play(table, dict.fromkeys(table.seats.keys() - {"Aud"}, peace))
        assert await bot == 0

    lines = await table["Gudrid"].messages(table.game, "Aud", "Gudrid")
    said = [it.text for it in lines if it.sender == "Aud"]
    assert said == ["Hail", "You said one", "You said two", "You said three"]
    out, err = capsys.readouterr()
    assert f"Raven sits down. Watch at {url}/games/{table.game}\nIt plays Aud.\nTurn 1: " in out
    assert out.endswith("The game ended in turn 3: peace (Aud 2.5, Njal 4.5). Aud gets 2.5 of 7.\n")
    assert "The bot keeps trying.\ngothi: The server answers again." in err


async def test_two_of_it_that_move_at_once_say_a_line_once(table):
    both = threading.Barrier(2)

    def play(view):
        if not view.messages:
            both.wait(PATIENCE)
        return echo(view)

    async with seated(table, play), seated(table, play):
        await others_play(table)
    lines = await table["Gudrid"].messages(table.game, "Aud", "Gudrid")
    assert [it.text for it in lines if it.turn == 2] == ["Hail"]


async def test_its_view_is_that_of_the_servers_own_bots(table):
    await table.play({"Njal": skald("contact")})
    await table.say("Njal", (await table.view("Njal")).you.comms[0].partner, "a plot")
    await table.say("Gudrid", "Aud", "hello")
    await table.play(conquest("Thord", "Njal", "Egil") | {"Aud": skald("intercept")})
    bus = table.stack.bus
    own = Seat(game=table.game, player=await id_of(table.stack, table["Aud"]))
    await own.read_feed(bus)
    expected, views = await own.view(own.papers(bus)), []
    async with seated(table, lambda view: views.append(view) or echo(view)):
        await hears(table, "Hail")
    assert views[0] == expected
    assert len(expected.reports) == len(expected.results) == 3
    assert expected.messages and expected.intel[0].lines


async def test_it_outlives_every_fault_of_its_policy_and_says_what_it_was(table, capsys):
    released = threading.Event()

    def stumble():
        raise KeyError("\x1b[2Jgone")

    def dawdle():
        released.wait(PATIENCE)

    remarks = [("Njal", "no Comm"), ("Gudrid", ""), ("Gudrid", "this one is sound")]
    faults = {
        2: stumble,
        3: lambda: Move(sheet=read_sheet({"kinsmen": {"Aud": assault("Aud")}})),
        4: lambda: skald("mask"),
        5: dawdle,
        6: lambda: exit(3),
        7: lambda: Move(sheet=MASK, remarks=(Remark(recipient="Gudrid", text="\ud800"),)),
        8: lambda: Move(sheet=MASK, remarks=[Remark(recipient=a, text=b) for a, b in remarks]),
    }
    async with seated(table, lambda view: faults[view.game.turn](), patience=2):
        sheets = [await others_play(table) for _ in faults]
    released.set()
    assert sheets == [read_sheet({})] * 6 + [MASK]
    await told(table["Gudrid"], table.game, "message.delivered", text="this one is sound")
    err = capsys.readouterr().err
    for words in (
        "Turn 2: the policy raised KeyError. It gives no orders.\nTraceback",
        "in stumble\n    raise KeyError",
        "Turn 3: the policy gave a sheet that was refused (own_longhouse: Aud cannot assault Aud",
        "Turn 4: the policy returned dict, where a Move is needed",
        "Turn 5: the policy took more than 2 s",
        "in dawdle\n    released.wait",
        "Turn 6: the policy raised SystemExit",
        "Turn 7: the policy gave remarks that are not",
        "Turn 8: a line to Njal was refused (no_comm",
        "Turn 8: a line to Gudrid was refused (empty_message",
    ):
        assert words in err
    assert "gothi_cli" not in err and "\x1b" not in err


async def test_a_slow_policy_keeps_its_seat_and_is_left_behind_by_the_deadline(
    table, capsys, monkeypatch
):
    monkeypatch.setattr("gothi_cli.bot.mover._MOMENT", 0.05)
    released = threading.Event()

    def play(view):
        if view.game.turn == 2:
            released.wait(PATIENCE)
        return echo(view)

    async with seated(table, play):
        await told(table["Aud"], table.game, "orders.accepted", turn=2)
        for phase in ("solitary_analysis", "open_comms"):
            await table["Aud"].ready(table.game, 2, phase)
        assert await others_play(table) == read_sheet({})
        await hears(table, "Hail")
    released.set()
    assert "Turn 2: the policy was still thinking when the turn closed" in capsys.readouterr().err


async def test_it_is_not_ready_while_it_lingers_and_stops_when_its_token_is_revoked(table, capsys):
    async with seated(table, echo, linger=3600) as bot:
        await hears(table, "Hail")
        await table.say("Gudrid", "Aud", "one")
        await hears(table, "You said one")
        assert (await table.view("Aud")).you.ready == ()
        await table["Aud"].sign_out()
        assert await bot == 1
    assert "The bot cannot go on" in capsys.readouterr().err


async def test_what_a_policy_comes_up_with_after_the_deadline_is_not_said_in_the_next_turn(table):
    asked, released = threading.Event(), threading.Event()

    def play(view):
        if view.game.turn == 2 and any(it.sender == "Gudrid" for it in view.messages):
            asked.set()
            released.wait(PATIENCE)
        return echo(view)

    async with seated(table, play):
        await hears(table, "Hail")
        await table.say("Gudrid", "Aud", "one")
        await asyncio.to_thread(asked.wait, PATIENCE)
        for phase in ("solitary_analysis", "open_comms"):
            await table["Aud"].ready(table.game, 2, phase)
        await others_play(table)
        released.set()
        await hears(table, "Hail")
    lines = await table["Gudrid"].messages(table.game, "Aud", "Gudrid")
    assert [it.text for it in lines] == ["Hail", "one", "Hail"]
