"""The spy's orders, as each viewer receives them."""

from gothi_rules.redaction import MARK
from tests.harness.databases import only_on
from tests.harness.stack import told
from tests.harness.table import Table, conquest, refused, skald, you

pytestmark = only_on("sqlite")  # the tests of G1 and G4 read the same routes on PostgreSQL

EGIL_AND_NJAL = ("Egil", "Njal")


async def last_intel(table, gothi):
    return (await table[gothi].intel(table.game))[-1]


async def who_has_intel(table):
    """By the list and by the feed, which must agree."""
    listed = {name for name, client in table.viewers.items() if await client.intel(table.game)}
    feeds = {name: await table.feed(name) for name in table.viewers}
    assert listed == {n for n in feeds if any(it.type == "intel.delivered" for it in feeds[n])}
    return listed


async def test_an_intercept_is_redacted_until_three_of_them_have_made_a_ghost(acquainted):
    table = await acquainted()
    await table.say("Egil", "Njal", "line-before")
    await table.play()
    for n in range(6):
        await table.say("Egil", "Njal", f"taken-{n}: NJÁL's fraud on Þórðr")
    await table.play({"Aud": skald("intercept")})
    intel = await last_intel(table, "Aud")
    kept = {n: line.text for n, line in enumerate(intel.lines) if line.text}
    assert (intel.redacted, intel.comms, len(intel.lines), len(kept)) == (True, (), 6, 4)
    assert kept == {n: f"taken-{n}: {MARK} fraud on {MARK}" for n in kept}
    assert {(it.sender, it.recipient, it.sent_at) for it in intel.lines} == {(None, None, None)}
    assert (await you(table, "Aud")).known == ()
    assert await table.who_can_read("taken-") == {"Aud", "Egil", "Njal"}
    seen = await table.answers("Aud")
    assert not any(name in seen["/intel"][1] for name in table.seats)
    assert not any(f"taken-{n}" in str(seen) for n in range(6) if n not in kept)
    assert "line-before" not in str(seen)

    with refused(422, "rank_too_low"):
        await table.order("Aud", skald("tap", between=EGIL_AND_NJAL, relationship="contact"))
    for _ in range(2):
        await table.say("Egil", "Njal", "Njal again")
        await table.play({"Aud": skald("intercept")})
    assert (await you(table, "Aud")).ranks == ("ghost",)

    line = await table.say("Njal", "Egil", "Thord is next")
    await table.play({"Aud": skald("intercept")})
    *earlier, plain = await table["Aud"].intel(table.game)
    assert (plain.redacted, plain.comms) == (False, (EGIL_AND_NJAL,))
    assert [dict(it) for it in plain.lines] == [line.model_dump(exclude={"turn"})]
    assert (earlier[0], earlier[-1].lines[0].text) == (intel, f"{MARK} again")
    assert (await you(table, "Aud")).known == (EGIL_AND_NJAL,)
    assert await who_has_intel(table) == {"Aud"}


async def test_recon_weighs_a_gothis_comms_and_mask_hides_them_with_his_orders(acquainted):
    table = await acquainted()
    for partner in ("Aud", "Njal", "Njal"):
        await table.say("Gudrid", partner, "unread")
    await table.play()
    await table.say("Njal", "Gudrid", "unread")
    await table.play({"Aud": skald("recon", gothi="Gudrid")})
    intel = await last_intel(table, "Aud")
    assert (intel.target, intel.lines) == ("Gudrid", ())
    assert [(it.gothi, it.share) for it in intel.shares] == [(None, 75), ("Aud", 25), (None, 0)]
    assert await table.who_can_read('"share":75') == {"Aud"}

    await table.say("Gudrid", "Njal", "shielded")
    sheets = conquest("Hallgerd", "Gudrid", "Egil")
    sheets["Gudrid"] |= skald("mask")
    spies = {"Aud": skald("recon", gothi="Gudrid"), "Gunnar": skald("intercept")}
    report = await table.play(sheets | spies)
    assert {name: it.succeeded for name, it in report.skalds.items()} == dict.fromkeys(spies, False)
    assert await who_has_intel(table) == {"Aud"}
    assert await last_intel(table, "Aud") == intel
    (party,) = report.battles["Hallgerd"].parties
    assert (party.leader, party.companies) == (None, ("Egil", None))
    assert (report.masked, "Gudrid" in report.kinsmen) == (("Gudrid",), False)
    assert report.statistics.kinsmen == {"defend": 5, "support": 1}
    assert await table.who_can_read('"order":"assault","longhouse":"Hallgerd"') == {"Gudrid"}


async def test_disrupt_silences_a_comm_for_one_turn_and_tells_only_its_ends(acquainted):
    table = await acquainted()
    await table.say("Egil", "Njal", "before")
    report = await table.play({"Aud": skald("disrupt", between=EGIL_AND_NJAL)})
    assert report.skalds["Aud"].model_dump() == {"order": "disrupt", "succeeded": True}
    assert await table.who_can_read('"disrupted":true') == {"Egil", "Njal"}
    assert (await you(table, "Aud")).known == (EGIL_AND_NJAL,)
    for ends in (EGIL_AND_NJAL, EGIL_AND_NJAL[::-1]):
        with refused(409, "comm_disrupted") as refusal:
            await table.say(*ends, "during")
        assert "Aud" not in refusal.value.detail
    await table.say("Egil", "Hallgerd", "elsewhere")

    report = await table.play({"Aud": skald("disrupt", between=["Egil", "Thord"])})
    assert not report.skalds["Aud"].succeeded
    await table.say("Njal", "Egil", "after")
    lines = await table["Egil"].messages(table.game, *EGIL_AND_NJAL)
    assert [line.text for line in lines] == ["before", "after"]
    assert await table["Aud"].messages(table.game, *EGIL_AND_NJAL) == []


async def test_a_tap_reads_one_turn_live_if_it_guesses_the_relationship(acquainted):
    table = await acquainted(elite_points=0)
    await table.say("Egil", "Njal", "line-before")
    report = await table.play(
        {
            "Aud": skald("tap", between=EGIL_AND_NJAL, relationship="contact"),
            "Thord": skald("tap", between=EGIL_AND_NJAL, relationship="allies"),
        }
    )
    assert (report.skalds["Aud"].succeeded, report.skalds["Thord"].succeeded) == (True, False)
    aud = await table.view("Aud")
    assert (aud.you.tap, await who_has_intel(table)) == (EGIL_AND_NJAL, {"Aud"})

    line = await table.say("Njal", "Egil", "line-tapped")
    heard = await told(table["Aud"], table.game, "message.delivered", after=aud.cursor)
    assert dict(heard.data) == dict(line)
    with refused(403, "not_your_voice"):
        await table.say("Aud", "Egil", "forged", sender="Njal")

    await table.play()
    await table.say("Njal", "Egil", "line-after")
    assert (await you(table, "Aud")).tap is None
    assert await table["Aud"].messages(table.game, *EGIL_AND_NJAL) == [line]
    for viewer in table.viewers:
        seen = str(await table.answers(viewer))
        assert ("line-tapped" in seen) == (viewer in ("Aud", *EGIL_AND_NJAL))
        assert ("line-before" in seen) == ("line-after" in seen) == (viewer in EGIL_AND_NJAL)


async def test_the_ends_of_a_comm_get_the_same_feed_and_cursors_tapped_or_not(stack):
    await stack.start(elite_points=0)
    players = [await stack.player() for _ in range(7)]

    async def what_the_ends_get(tapped):
        table = await Table.open(stack, players)
        await table.play({gothi: skald("contact") for gothi in table.seats})
        await table.play({"Aud": skald("tap", between=tapped, relationship="contact")})
        await table.say("Egil", "Njal", "are we alone?")
        heard = await table["Aud"].messages(table.game, *EGIL_AND_NJAL)
        assert bool(heard) == (tapped == EGIL_AND_NJAL)
        report = await table.play()
        times = {"data": {"ends_at", "sent_at"}}
        feeds = [await table.feed(gothi) for gothi in EGIL_AND_NJAL]
        return (
            [[it.model_dump(exclude=times) for it in feed] for feed in feeds],
            [await you(table, gothi) for gothi in EGIL_AND_NJAL],
            report,
        )

    assert await what_the_ends_get(EGIL_AND_NJAL) == await what_the_ends_get(("Gudrid", "Thord"))


async def test_harvest_gives_the_captor_this_turns_lines_of_his_victim(acquainted):
    table = await acquainted()
    await table.say("Thord", "Hallgerd", "line-before")
    await table.play()
    await table.say("Thord", "Hallgerd", "last-words")
    sheets = conquest("Thord", "Njal", "Aud", "Egil")
    sheets["Njal"] |= skald("harvest")
    sheets["Aud"] |= skald("harvest")
    report = await table.play(sheets)

    assert (report.skalds["Njal"].succeeded, report.skalds["Aud"].succeeded) == (True, False)
    intel = await last_intel(table, "Njal")
    assert (intel.order, intel.comms) == ("harvest", (("Hallgerd", "Thord"),))
    assert [(it.sender, it.text) for it in intel.lines] == [("Thord", "last-words")]
    assert await table.who_can_read("last-words") == {"Njal", "Hallgerd", "Thord"}
    assert "line-before" not in str(await table.answers("Njal"))
