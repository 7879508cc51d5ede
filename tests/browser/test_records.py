import re
from datetime import UTC, datetime, timedelta
from random import Random

from playwright.async_api import expect

from gothi_events import PlayerVerified, TrophyAwarded
from gothi_events.envelope import new_id
from tests.harness.althing import id_of, record, standing
from tests.records.scenes import in_order, scored

NAMES = "<b>Ari</b>", "Þórdís", "Snorri", "Bergþóra", "Kári", "Flosi", "Ólafur " * 8


async def test_a_player_goes_from_the_books_to_a_profile_and_back_to_his_place(stack, visit):
    await stack.start()
    clients = [await stack.player(name) for name in NAMES]
    ari, *others = [await id_of(stack, it) for it in clients]
    him = await visit("/players/me", token=clients[0].token)
    await him.sees("No shield hangs here yet")
    await him.look("profile-blank")

    chance, last = Random(1), datetime(2026, 3, 13, tzinfo=UTC)  # so that all are in one season
    for days in range(12, 0, -1):
        table = chance.sample(others, 6)
        table.insert(6 if days % 5 == 0 else days % 2, ari)
        await scored(stack, in_order(*table, ended_at=last - timedelta(days=days)))
    await standing(stack, clients[0], PlayerVerified())
    await record(stack, ari, TrophyAwarded(kind="tournament", about=new_id(), place=2))

    await him.follow("Records")
    await expect(him.page.get_by_role("row")).to_have_count(8)
    await him.page.get_by_label("Season").select_option(index=1)
    await expect(him.page).to_have_url(re.compile("season="))
    await him.sees("Þórdís")
    await him.look("records")
    await him.follow("Reliability")
    await him.sees("100%")
    await him.page.get_by_label("Find a player").fill("nobody")
    await him.press("Open the profile")
    await him.sees("No player has that name")
    await him.page.get_by_label("Find a player").fill("<B>ARI</B>")
    await him.press("Open the profile")
    await expect(him.phase).to_have_text("<b>Ari</b> verified person")
    for text in ("Tournament Runner-Up", "High Seat", "5 of 12", "Fell in turn 5"):
        await him.sees(text)
    await expect(him.page.get_by_role("img", name="From 1,000 to")).to_be_visible()
    await him.look("profile")
    await him.follow("of all time")
    await expect(him.page.get_by_role("row").nth(1)).to_contain_text("<b>Ari</b>")
