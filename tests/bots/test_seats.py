"""The server's own bots, in a game with a person."""

from collections import Counter
from contextlib import aclosing
from dataclasses import dataclass

import pytest

from gothi_bots import SimplePolicy, View
from gothi_bots.talk.hearing import hear
from gothi_events.game import MessageSent, OrdersSubmitted, ReadinessDeclared
from tests.harness.stack import told
from tests.harness.table import UNHURRIED, skald, support


@dataclass
class Talk:
    """A person in turn 2, when the bots have said what they had to say."""

    server: object
    person: object
    game: str
    me: str
    partner: str
    names: tuple

    async def ask(self, text):
        cursor = (await self.person.game(self.game)).cursor
        await self.person.send_message(self.game, self.partner, text)
        return await self.next_line(cursor)

    async def next_line(self, cursor):
        line = await told(
            self.person, self.game, "message.delivered", after=cursor, sender=self.partner
        )
        return line.data.text

    def intents(self, text):
        return {it.intent for it in hear(text, self.names, self.partner, self.me).meanings}

    async def end_turn(self, turn, sheet):
        await self.person.submit_orders(self.game, turn, sheet)
        for phase in UNHURRIED:
            await self.person.ready(self.game, turn, phase)
        await told(self.person, self.game, "phase.started", turn=turn + 1)


@pytest.fixture
async def talk(server):
    person = await server.player()
    game = (await person.create_game(bots=6, phases=UNHURRIED, early_advance=True)).id
    started = (await told(person, game, "game.started")).data
    talk = Talk(server, person, game, started.you, "", started.gothi)
    await talk.end_turn(1, skald("contact"))
    for bot in set(talk.names) - {talk.me}:
        await server.event(game, ReadinessDeclared, gothi=bot, turn=2, phase="solitary_analysis")
    talk.partner = (await person.game(game)).you.comms[0].partner
    return talk


async def test_a_person_is_greeted_asks_for_help_and_gets_an_answer_and_the_support(talk):
    assert talk.me in await talk.next_line(None)
    await talk.ask("truce?")
    answer = await talk.ask("i'm scared, can u help me defend")
    assert "offer_defense" in talk.intents(answer)

    events = [event.data for event in await talk.server.events(talk.game)]
    sheet = [it for it in events if isinstance(it, OrdersSubmitted) and it.gothi == talk.partner][
        -1
    ]
    promise = next(it for it in events if isinstance(it, MessageSent) and it.text == answer)
    assert events.index(sheet) < events.index(promise)
    assert (await talk.person.game(talk.game)).phase == "open_comms"

    await talk.end_turn(2, {})
    readout = (await talk.person.report(talk.game, 2)).kinsmen[talk.partner]
    assert readout.order.model_dump() == support(talk.me, talk.me, "defend")


async def test_nonsense_is_not_understood_and_no_text_stops_the_game(talk):
    assert (await talk.ask("purple elephants")).startswith("I don't understand")
    for text in ("{terms} {0} %s", "\ufdfa" * 2000, "peace " + "9" * 1900, "me 0.0000001 you 7"):
        assert await talk.ask(text)
    await talk.end_turn(2, {})


async def test_after_a_restart_a_bot_answers_what_it_missed_and_says_nothing_twice(talk):
    server = talk.server
    await talk.ask("What are your plans?")
    await server.stop()
    await server.start(without=["bots"])
    talk.person = server.client(talk.person.token)
    before = await server.events(talk.game, MessageSent)
    cursor = (await talk.person.game(talk.game)).cursor
    await talk.person.send_message(talk.game, talk.partner, "purple elephants")

    await server.start("bots", database_url=f"sqlite:///{server.folder}/rebuilt.sqlite")
    assert (await talk.next_line(cursor)).startswith("I don't understand")
    await talk.end_turn(2, {})
    since = (await server.events(talk.game, MessageSent))[len(before) :]
    assert [it.data.author for it in since if it.data.turn == 2] == [talk.me, talk.partner]


async def test_a_person_plays_with_six_bots_to_the_end_and_they_talk_however_hasty_he_is(server):
    person = await server.player()
    game = (await person.create_game(bots=6, phases=UNHURRIED, early_advance=True)).id
    async with aclosing(person.feed(game)) as feed:
        async for item in feed:
            if item.type != "phase.started" or item.data.phase not in UNHURRIED:
                continue
            view = await person.game(game)
            if not view.you.living:
                continue
            if view.phase == "open_comms":
                move = SimplePolicy().play(View(game=view, options=await person.options(game)))
                await person.submit_orders(game, view.turn, move.sheet)
            await person.ready(game, view.turn, view.phase)

    view = await person.game(game)
    assert (view.status, sum(view.ending.payout.values())) == ("ended", 7)
    assert len((await person.report(game, 1)).skalds) == 7
    lines = Counter(it.data.turn for it in await server.events(game, MessageSent))
    assert lines[2] > 5 and len(lines) > view.turn / 2
