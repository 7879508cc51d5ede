from playwright.async_api import expect

from tests.harness.althing import id_of
from tests.harness.coins import fund
from tests.tournaments.scenes import all_enter, make_peace, settled, tables_of

NAMES = "Þórdís", "Snorri", "Bergþóra", "Kári", "Flosi", "Ólafur " * 8, "<b>Ari</b>"


async def test_a_director_holds_a_tournament_enters_it_and_finds_himself_on_top(stack, visit):
    await stack.start()
    clients = [await stack.player(name) for name in NAMES]
    field = {await id_of(stack, it): it for it in clients}
    *others, ari = field
    for player in field:
        await fund(stack, player, 2)
    him = await visit("/tournaments", token=field[ari].token)
    await him.sees("No tournament is taking entries")
    await him.follow("Hold a tournament")
    await him.page.get_by_label("Name", exact=True).fill("<i>Yule</i> Thing")
    await him.page.get_by_label("Description").fill("Bring a horn.\nAnd a friend.")
    await him.page.get_by_label("Rounds", exact=True).fill("1")
    await him.page.get_by_label("Play for coins").check()
    await him.page.get_by_label("Open names").check()
    await him.look("tournament-new")
    await him.press("Announce the tournament")
    await expect(him.phase).to_have_text("<i>Yule</i> Thing")
    await him.sees("everyone will see which Gothi you play")
    key = him.page.url.rpartition("/")[2]
    await all_enter({it: field[it] for it in others}, key)
    await him.follow("Tournaments")
    await him.sees("6 entrants")
    await him.look("tournaments")
    await him.follow("Yule")
    await him.sees("Snorri")
    await him.look("tournament-open")
    await him.press("Stake 1 GTH and enter")
    await him.sees("You have entered")
    waverer = await visit("/rules", token=field[others[0]].token)
    await waverer.page.add_init_script("Object.defineProperty(document, 'hidden', {value: true})")
    await waverer.page.goto(f"/tournaments/{key}")
    await waverer.sees("You have entered")
    await him.press("Start now")

    await him.follow("Watch live")
    await waverer.press("Withdraw")  # on a page that has not seen the start
    await waverer.sees("It has just started, so you are still in.")
    await him.sees("Turn 1: Open Comms")
    await him.sees("Bergþóra")
    await him.look("tournament-watch")
    await him.follow("Go to your table")
    await him.page.get_by_text("Who plays").click()
    await him.sees("Flosi")
    await him.look("tournament-game")

    (game,) = await tables_of(stack, key, 1)
    await make_peace(game, field, {ari: 3, others[0]: 2, others[5]: 2})
    await settled(stack, key)
    await him.follow("Tournament: round 1, table 1")
    await him.sees("You finished 1st, with 3 points")
    rows = him.page.get_by_role("row")
    await expect(rows.nth(1).get_by_role("cell")).to_have_text(
        ["1", "<b>Ari</b> By round: 3", "3", "3.5"]
    )
    await expect(rows.nth(3)).to_contain_text("1.75")
    await him.look("tournament-over")
