from playwright.async_api import expect

from gothi_cli.admin.pausing import pause, resume
from tests.harness.table import Table


async def test_an_operators_pause_is_named_and_takes_the_timers_place(stack, sit):
    await stack.start()
    table = await Table.open(stack)
    njal = await sit(table, "Njal")
    timer = njal.page.get_by_role("timer")
    await njal.caught_up()

    await pause(stack.bus, table.game, 3600)
    await njal.hears("The server's operator has paused the game. No time is lost.")
    await expect(timer).to_have_count(0)
    await resume(stack.bus, table.game)
    await njal.hears("The game goes on.")
    await expect(timer).to_be_visible()
