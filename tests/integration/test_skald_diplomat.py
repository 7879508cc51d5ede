"""The diplomat's orders, pledges, gifts and the four endings, as each viewer receives them."""

import asyncio
import json

from tests.harness.databases import only_on
from tests.harness.table import Table, assault, conquest, refused, skald, support, you

pytestmark = only_on("sqlite")  # the tests of G1 and G4 read the same routes on PostgreSQL


async def told_of(table, kind):
    """The data of one type of item, for each viewer whose feed has any."""
    feeds = {viewer: await table.feed(viewer) for viewer in table.viewers}
    found = {name: [it.data for it in feed if it.type == kind] for name, feed in feeds.items()}
    return {viewer: items for viewer, items in found.items() if items}


def texts(lines):
    return [line.text for line in lines]


def denounced_plot():
    """Njal leads Egil and Gudrid against Aud, who holds them off."""
    guard = support("Aud", "Aud", "defend")
    guards = {name: {"kinsmen": {name: guard}} for name in ("Gunnar", "Hallgerd")}
    return conquest("Aud", "Njal", "Egil", "Gudrid") | guards | {"Aud": skald("denounce")}


async def test_contact_and_survey_earn_the_peacemaker_whose_enjoin_foils_an_assault(table):
    with refused(409, "no_comm"):
        await table.say("Aud", "Gudrid", "too soon")
    report = await table.play({name: skald("contact") for name in ("Aud", "Egil", "Hallgerd")})
    assert report.skalds["Aud"].model_dump() == {"order": "contact", "succeeded": True}
    assert {g: [it.partner for it in (await you(table, g)).comms] for g in table.seats} == {
        "Aud": ["Gudrid"],
        "Egil": ["Hallgerd"],
        "Gudrid": ["Aud"],
        "Gunnar": [],
        "Hallgerd": ["Egil", "Thord"],
        "Njal": [],
        "Thord": ["Hallgerd"],
    }
    await table.say("Gudrid", "Aud", "well-met")
    assert await table.who_can_read("well-met") == {"Aud", "Gudrid"}

    await table.play({"Aud": skald("survey")})
    surveyed = (("Egil", "Hallgerd"), ("Hallgerd", "Thord"))
    assert [it.comms for it in await table["Aud"].intel(table.game)] == [surveyed]
    assert (await told_of(table, "intel.delivered")).keys() == {"Aud"}
    assert {g for g in table.seats if await table[g].intel(table.game)} == {"Aud"}
    assert {g: known for g in table.seats if (known := (await you(table, g)).known)} == {
        "Aud": surveyed
    }

    assert not (await table.play({"Aud": skald("survey")})).skalds["Aud"].succeeded
    enjoin = skald("enjoin", leader="Njal", supporters=["Gunnar"], longhouse="Aud")
    with refused(422, "rank_too_low"):
        await table.order("Aud", enjoin)
    await table.play({"Aud": skald("contact")})
    aud = await you(table, "Aud")
    assert (aud.points.diplomat, aud.ranks) == (3, ("peacemaker",))

    assaults = conquest("Aud", "Njal", "Gunnar") | conquest("Thord", "Egil", "Hallgerd")
    report = await table.play(assaults | {"Aud": enjoin})
    assert {name: (it.attack, it.defense, it.result) for name, it in report.battles.items()} == {
        "Aud": (2, 1, "held"),
        "Thord": (2, 1, "compromised"),
    }
    assert report.skalds["Aud"].model_dump() == {"order": "enjoin", "succeeded": True}
    assert (await you(table, "Aud")).last_result.skald


async def test_only_its_two_ends_see_a_pledge_and_a_traitor_cannot_slip_out_of_a_bind(acquainted):
    table = await acquainted(elite_points=0)

    async def bond(gothi, partner):
        (comm,) = (it for it in (await you(table, gothi)).comms if it.partner == partner)
        return comm.your_pledge, comm.their_pledge, comm.relationship

    with refused(422, "not_an_ally"):
        await table.order("Aud", skald("bind", gothi="Gudrid"))
    await table.order("Aud", {"pledges": {"Gudrid": "defense_pact"}})
    assert await bond("Gudrid", "Aud") == ("contact", "contact", "contact")
    await table.play({"Gudrid": {"pledges": {"Aud": "allies"}}})
    assert await bond("Aud", "Gudrid") == ("defense_pact", "allies", "allies")
    assert await bond("Gudrid", "Aud") == ("allies", "defense_pact", "allies")
    assert await table.who_can_read('_pledge":"defense_pact') == {"Aud", "Gudrid"}

    sheets = conquest("Aud", "Njal", "Egil", "Gudrid") | {"Aud": skald("bind", gothi="Gudrid")}
    sheets["Gudrid"]["pledges"] = {"Aud": "contact"}
    report = await table.play(sheets)
    assert (report.battles["Aud"].attack, report.battles["Aud"].result) == (0, "held")
    assert report.skalds["Aud"].model_dump() == {"order": "bind", "succeeded": True}
    assert await bond("Aud", "Gudrid") == ("defense_pact", "contact", "contact")


async def test_two_skalds_leak_one_turn_of_a_comm_to_everyone_and_one_alone_fails(acquainted):
    table = await acquainted()
    leak = skald("leak", between=["Njal", "Egil"])
    await table.say("Egil", "Njal", "line-before")
    report = await table.play({"Aud": leak})
    assert (report.skalds["Aud"].succeeded, report.transcripts) == (False, ())

    line = await table.say("Njal", "Egil", "line-leaked")
    report = await table.play({"Aud": leak, "Thord": leak})
    await table.say("Njal", "Egil", "line-after")
    assert [(it.between, it.lines) for it in report.transcripts] == [(("Egil", "Njal"), (line,))]
    for viewer in table.viewers:
        seen = str(await table.answers(viewer))
        assert "line-leaked" in seen
        assert ("line-before" in seen) == ("line-after" in seen) == (viewer in ("Egil", "Njal"))
    assert (await you(table, "Thord")).points.diplomat == 1 + 3
    assert (await you(table, "Gunnar")).known == (("Egil", "Njal"),)


async def test_denounce_prints_the_leaders_comms_from_their_first_line(acquainted):
    table = await acquainted()
    await table.say("Egil", "Njal", "plot-begun")
    await table.play()
    await table.say("Njal", "Egil", "plot-ripe")
    await table.say("Egil", "Hallgerd", "kept-aside")
    report = await table.play(denounced_plot())
    await table.say("Njal", "Egil", "kept-later")

    assert {it.between: texts(it.lines) for it in report.transcripts} == {
        ("Egil", "Njal"): ["plot-begun", "plot-ripe"],
        ("Gudrid", "Njal"): [],
    }
    for viewer in table.viewers:
        seen = str(await table.answers(viewer))
        assert "plot-begun" in seen
        assert ("kept-aside" in seen) == (viewer in ("Egil", "Hallgerd"))
        assert ("kept-later" in seen) == (viewer in ("Egil", "Njal"))
    path = f"/games/{table.game}/reports/3/transcript?between="
    assert "kept-later" not in (await table.http().get(path + "Egil,Njal")).text
    assert (await table.http().get(path + "Egil,Hallgerd")).json() == {"items": [], "next": None}


async def test_denounce_prints_a_comm_of_over_a_megabyte_and_one_of_over_1000_lines(acquainted):
    table = await acquainted(max_messages_per_turn=600, max_message_chars=16_000)
    heavy = [f"{n} " + "🪓" * 15_000 for n in range(20)]
    for text in heavy:
        await table.say("Gudrid", "Njal", text)

    async def chatter(author, recipient):
        for n in range(505):
            await table.say(author, recipient, f"{author} {n}")

    await asyncio.gather(chatter("Egil", "Njal"), chatter("Njal", "Egil"))
    long = await table["Egil"].messages(table.game, "Egil", "Njal")
    assert len(set(texts(long))) == len(long) == 1010

    whole = await table.play(denounced_plot())
    assert [texts(it.lines) for it in whole.transcripts] == [texts(long), heavy]

    path, http = f"/games/{table.game}/reports/2", table.http()
    cut, uncut = (await http.get(path)).json()["transcripts"]
    assert (len(cut["lines"]), len(uncut["lines"]), uncut["next"]) == (1000, 20, None)
    rest = await http.get(
        f"{path}/transcript", params={"between": "Egil,Njal", "after": cut["next"]}
    )
    assert [line["text"] for line in rest.json()["items"]] == texts(long[1000:])
    assert "2/transcript?between=" in (await http.get(path, headers={"Accept": "text/html"})).text


async def test_the_vanquished_keeps_what_he_saw_and_his_longhouse_can_be_given_on(acquainted):
    table = await acquainted()
    await table.say("Gudrid", "Thord", "farewell")
    await table.play(conquest("Thord", "Njal", "Aud", "Egil") | {"Thord": skald("survey")})
    thord, public = await table.view("Thord"), await table.view()
    assert (thord.you.living, thord.you.comms, thord.you.last_result.skald) == (False, (), True)
    assert [it.order for it in await table["Thord"].intel(table.game)] == ["survey"]
    assert await table.who_can_read("farewell") == {"Gudrid", "Thord"}
    assert (await table["Thord"].options(table.game)).skald == ()
    with refused(422, "vanquished"):
        await table.order("Thord", {})
    with refused(409, "no_comm"):
        await table.say("Thord", "Gudrid", "hello?")
    with refused(409, "no_comm"):
        await table.say("Gudrid", "Thord", "hello?")

    report = await table.play({"Njal": {"gifts": {"Thord": "Gunnar"}}})
    assert [(it.giver, it.receiver, it.lapsed) for it in report.gifts] == [
        ("Njal", "Gunnar", False)
    ]
    for viewer in table.viewers:
        assert (await table.view(viewer)).longhouses["Thord"].owner == "Gunnar"
    assert (await table["Gunnar"].options(table.game)).kinsmen.keys() == {"Gunnar", "Thord"}
    with refused(422, "not_yours"):
        await table.order("Njal", {"kinsmen": {"Thord": assault("Aud")}})

    def told(page):
        return [(it.type, it.data.model_dump(exclude={"you"})) for it in page.items]

    since_his_fall = told(await table["Thord"].events(table.game, after=thord.cursor))
    assert since_his_fall == told(await table.spectator.events(table.game, after=public.cursor))
    assert len(since_his_fall) > 2


async def assert_all_are_told(table, kind, payout):
    for viewer, client in table.viewers.items():
        view, last = await table.view(viewer), (await table.feed(viewer))[-1]
        assert (view.status, view.phase, view.seed) == ("ended", None, "saga")
        assert (view.ending.kind, view.ending.payout) == (kind, payout)
        assert (last.type, last.data.ending) == ("game.ended", view.ending)
        assert (await client.report(table.game, table.turn)).ending == view.ending
    with refused(409, "game_over"):
        await table.order("Aud", {})


async def test_peace_needs_everyone_and_opens_the_chat_to_the_seven_alone(acquainted):
    table = await acquainted()
    await table.say("Egil", "Njal", "between-us")
    terms = skald("sue_for_peace", allocation={"Aud": "3.5", "Njal": "3.5"})
    report = await table.play({gothi: terms for gothi in table.seats if gothi != "Thord"})
    assert (report.ending, report.skalds["Aud"].succeeded) == (None, False)
    assert await table.who_can_read('"Njal":"3.5"') == table.seats.keys() - {"Thord"}

    same_terms = skald("sue_for_peace", allocation={"njál": 3.5, "Aud": "3.50", "Egil": 0})
    await table.play(dict.fromkeys(table.seats, terms) | {"Thord": same_terms})
    await assert_all_are_told(table, "peace", {"Aud": 3.5, "Njal": 3.5})
    assert "between-us" in await table["Thord"].log(table.game)
    assert "between-us" not in str(await table.answers("spectator"))
    public = map(json.loads, (await table.spectator.log(table.game)).splitlines())
    assert [it["data"]["text"] for it in public if "message" in it["type"]] == [None]


async def test_the_last_gothi_living_takes_the_pot(table):
    for target in ("Thord", "Njal"):
        await table.play(conquest(target, "Aud", "Egil", "Gudrid"))
    for target in ("Hallgerd", "Gunnar", "Gudrid", "Egil"):
        assert not table.ended
        host = dict.fromkeys(("Aud", "Thord", "Njal"), assault(target))
        await table.play({"Aud": {"kinsmen": host}})
    await assert_all_are_told(table, "domination", {"Aud": 7})


async def test_three_silent_turns_void_a_game_and_winter_shares_by_longhouses(stack):
    await stack.start(turn_limit=3)
    silent = await Table.open(stack)
    for _ in range(3):
        await silent.play({})
    await assert_all_are_told(silent, "void", {})

    table = await Table.open(stack, list(silent.seats.values()))
    await table.play(conquest("Thord", "Njal", "Aud", "Egil"))
    await table.play(conquest("Gunnar", "Njal", "Egil", "Gudrid"))
    await table.play()
    shares = dict.fromkeys(("Aud", "Egil", "Gudrid", "Hallgerd"), 1) | {"Njal": 3}
    await assert_all_are_told(table, "winter", shares)
