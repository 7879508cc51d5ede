"""A page that is open while the server is killed."""

from playwright.async_api import expect

from tests.harness.processes import Processes


async def test_a_game_goes_on_across_a_restart_with_all_that_was_done_meanwhile(visit, tmp_path):
    async with Processes(tmp_path) as processes:
        up = await processes.up()
        ari = await visit(url=up.url)
        await ari.press("Play against bots", "Order Contact", "Ready", "Next turn", "Open Comms")
        await ari.say("before the fall")
        await expect(ari.panel.get_by_text("Sending")).to_have_count(0)

        with ari.failing_requests("net::ERR_|503"):
            await up.kill()
            await ari.sees("Connection lost")
            await ari.say("while it was down")
            await ari.composer.fill("half a thou")
            await ari.order_skald("Spy", "Mask")
            await ari.sees("Not saved yet")
            await ari.look("offline")

            await processes.up(up.port)
            await ari.saved()
            await expect(ari.page.get_by_text("Connection lost")).to_have_count(0)
            await ari.open("Comms")
            await expect(ari.panel.get_by_text("Sending")).to_have_count(0)
        await expect(ari.composer).to_have_value("half a thou")
        await expect(ari.panel.locator(".own .said")).to_have_text(
            ["before the fall", "while it was down"]
        )
        await ari.ready()
        await ari.sees("Your Skald: Mask")
        await ari.page.close()
