"""The battlelord's orders, as each viewer receives them."""

import pytest

from tests.harness.databases import only_on
from tests.harness.stack import told
from tests.harness.table import Table, assault, conquest, refused, skald, you

pytestmark = only_on("sqlite")  # the tests of G1 and G4 read the same routes on PostgreSQL

INSIDERS = {"Aud", "Egil", "Njal", "Thord"}


async def owners_seen(table, longhouse):
    """Who holds a Longhouse for each viewer: by his view and by his feed, which must agree."""
    owners = {}
    for viewer in table.viewers:
        board = (await table.view(viewer)).longhouses
        updates = [it.data for it in await table.feed(viewer) if it.type == "board.updated"]
        assert updates[-1].longhouses == board
        owners[viewer] = board[longhouse].owner
    return owners


async def test_hedge_and_stretch_earn_the_hero_whose_berserker_strikes_twice_more(table):
    sheets = conquest("Thord", "Njal", "Aud") | conquest("Aud", "Gunnar")
    sheets["Aud"] |= skald("hedge", longhouse="Aud")
    report = await table.play(sheets)
    assert (report.battles["Aud"].defenders, report.battles["Aud"].result) == (("Aud",), "held")
    assert (report.battles["Thord"].attack, report.battles["Thord"].result) == (1, "held")
    assert report.skalds["Aud"].model_dump() == {"order": "hedge", "succeeded": True}
    assert await table.who_can_read('"order":"hedge","longhouse":"Aud"') == {"Aud"}
    with refused(422, "rank_too_low"):
        await table.order("Aud", skald("berserker"))

    sheets = conquest("Thord", "Njal", "Aud", "Egil")
    sheets["Aud"] |= skald("stretch", action="assault", longhouse="Egil")
    report = await table.play(sheets)
    assert {
        name: (it.parties[0].companies, it.parties[0].leader, it.result)
        for name, it in report.battles.items()
    } == {
        "Thord": (("Egil", "Njal"), "Njal", "compromised"),
        "Egil": (("Aud",), "Aud", "compromised"),
    }
    aud = await you(table, "Aud")
    assert (aud.points.battlelord, aud.ranks) == (3, ("hero",))
    assert [g for g in table.seats if (await you(table, g)).points.battlelord] == ["Aud"]

    sheets = conquest("Thord", "Aud", "Egil", "Gudrid", "Gunnar", "Hallgerd", "Njal")
    sheets["Aud"] |= skald("berserker")
    report = await table.play(sheets)
    raids = {name: it for name, it in report.battles.items() if name != "Thord"}
    assert len(raids) == 2
    for name, raid in raids.items():
        assert [(it.leader, it.companies, it.strength) for it in raid.parties] == [("Aud", (), 1)]
        assert raid.result == ("captured" if name == "Egil" else "compromised")
    for viewer in table.viewers:
        assert (await table.view(viewer)).longhouses == report.longhouses


@pytest.fixture
async def ruse(stack):
    """Turn 3. Njal has captured Thord's Longhouse with Egil and Aud, whose puppet Thord now is.

    Thord has Comms with Gudrid and Hallgerd, and wrote to Hallgerd before he fell.
    """
    await stack.start(elite_points=0)
    table = await Table.open(stack)
    await table.play({gothi: skald("contact") for gothi in table.seats})
    await table.say("Thord", "Hallgerd", "his-own-words")
    sheets = conquest("Thord", "Njal", "Aud", "Egil") | {"Thord": skald("survey")}
    sheets["Aud"] |= skald("puppeth", gothi="Thord")
    await table.play(sheets)
    return table


async def test_only_insiders_see_a_puppets_fall_until_the_next_report_tells_it(ruse):
    seen = await owners_seen(ruse, "Thord")
    assert seen == {viewer: "Njal" if viewer in INSIDERS else "Thord" for viewer in ruse.viewers}
    assert await ruse.who_can_read('"puppeteer":"Aud"') == INSIDERS

    cover = await ruse.spectator.report(ruse.game, 2)
    assert [await it.report(ruse.game, 2) for it in ruse.seats.values()] == [cover] * 7
    assert (cover.battles, cover.vanquished, cover.skalds) == ({}, (), {})
    assert cover.longhouses["Thord"].owner == "Thord"
    assert {name: it.order.model_dump() for name, it in cover.kinsmen.items()} == {
        name: {"order": "defend", "longhouse": name} for name in ruse.seats
    }
    assert cover.statistics.kinsmen == {"defend": 7}

    puppet_player = ruse.seats.pop("Thord")  # he does not say ready, and is not waited for
    truth = await ruse.play()
    ruse.seats["Thord"] = puppet_player
    assert [(it.puppet, it.puppeteer, it.captor) for it in truth.revealed] == [
        ("Thord", "Aud", "Njal")
    ]
    assert "Thord" in truth.headline and "puppet" in truth.headline
    assert set((await owners_seen(ruse, "Thord")).values()) == {"Njal"}
    assert await ruse.spectator.report(ruse.game, 2) == cover


async def test_a_puppeteer_reads_and_writes_as_his_puppet_for_one_turn(ruse):
    aud = await ruse.view("Aud")
    assert [it.partner for it in aud.you.puppet.comms] == ["Gudrid", "Hallgerd"]
    assert aud.you.known == ()
    assert await ruse.who_can_read("his-own-words") == {"Aud", "Hallgerd", "Thord"}

    forged = await ruse.say("Aud", "Hallgerd", "ruse-forged", sender="Thord")
    reply = await ruse.say("Hallgerd", "Thord", "ruse-reply")
    received = await told(ruse["Hallgerd"], ruse.game, "message.delivered", text="ruse-forged")
    assert (received.data.sender, dict(received.data)) == ("Thord", dict(forged))
    await told(ruse["Aud"], ruse.game, "message.delivered", after=aud.cursor, text="ruse-reply")
    with refused(403, "not_your_voice"):
        await ruse.say("Njal", "Hallgerd", "me too", sender="Thord")
    with refused(409, "no_comm"):
        await ruse.say("Thord", "Hallgerd", "it is a trap")
    with refused(409, "no_comm"):
        await ruse.say("Aud", "Gunnar", "a stranger to him", sender="Thord")

    await ruse.play({"Gunnar": skald("intercept")})
    (stolen,) = await ruse["Gunnar"].intel(ruse.game)
    assert [it.sender for it in stolen.lines] == ["Thord", "Hallgerd"]
    assert await ruse.who_can_read("ruse-") == {"Aud", "Gunnar", "Hallgerd"}
    assert (await you(ruse, "Aud")).puppet is None
    with refused(403, "not_your_voice"):
        await ruse.say("Aud", "Hallgerd", "once more", sender="Thord")
    with refused(409, "no_comm"):
        await ruse.say("Hallgerd", "Thord", "are you there?")

    await ruse.make_peace(Aud=7)
    assert (await ruse["Thord"].messages(ruse.game, "Thord", "Hallgerd"))[1:] == [forged, reply]


async def test_a_sheet_may_name_a_puppet_but_neither_a_gift_nor_a_peace_reaches_him(ruse):
    (recon,) = (it for it in (await ruse["Gunnar"].options(ruse.game)).skald if it.order == "recon")
    assert "Thord" in recon.suborders["gothi"].choices
    await ruse.order("Hallgerd", {"pledges": {"Thord": "allies"}} | skald("recon", gothi="Thord"))
    await ruse.order("Gunnar", skald("disrupt", between=["Thord", "Gudrid"]))
    with refused(422, "vanquished"):
        await ruse.order("Thord", {"kinsmen": {"Thord": assault("Njal")}})

    peace = skald("sue_for_peace", allocation={"Aud": 6, "Thord": 1})
    sheets = {gothi: peace for gothi in ruse.seats if gothi != "Thord"}
    report = await ruse.play(sheets | {"Njal": peace | {"gifts": {"Thord": "Thord"}}})
    assert (report.ending, report.gifts[0].lapsed) == (None, True)
    assert {it.succeeded for it in report.skalds.values()} == {False}
    with refused(422, "vanquished"):
        await ruse.order("Gunnar", skald("recon", gothi="Thord"))


async def test_a_puppets_lines_bear_his_name_in_a_tap_and_in_a_report(stack):
    await stack.start(elite_points=0)
    table = await Table.open(stack)
    await table.play({gothi: skald("contact") for gothi in table.seats})
    ends = ("Hallgerd", "Thord")
    sheets = conquest("Thord", "Njal", "Aud", "Egil")
    sheets["Aud"] |= skald("puppeth", gothi="Thord")
    await table.play(sheets | {"Gunnar": skald("tap", between=ends, relationship="contact")})

    forged = await table.say("Aud", "Hallgerd", "all is well", sender="Thord")
    assert forged.sender == "Thord"
    assert await table["Gunnar"].messages(table.game, *ends) == [forged]
    report = await table.play(dict.fromkeys(("Gudrid", "Gunnar"), skald("leak", between=ends)))
    assert [it.lines for it in report.transcripts] == [(forged,)]
