"""What players type stays text, and another site cannot play with their cookie."""

import asyncio

import pytest
from playwright.async_api import Error, expect

from tests.harness.table import Table, skald

MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script><b>bold"


async def test_markup_in_a_name_or_a_message_shows_as_text(server, visit, sit):
    players = await asyncio.gather(server.player(MARKUP), *(server.player() for _ in range(6)))
    table = await Table.open(server, players)
    await table.play({gothi: skald("contact") for gothi in table.seats})
    aud = await sit(table, "Aud")
    await aud.caught_up()

    async def shows_it_as_text():
        await aud.sees(MARKUP)
        await expect(
            aud.page.locator("#app :is(img[src=x], script, b:text('bold'))")
        ).to_have_count(0)

    await aud.open("Comms")
    await aud.choose("Comms", "Gudrid")
    await table.say("Gudrid", "Aud", MARKUP)
    await table.say("Gudrid", "Aud", "\u202e" + "w" * 1500)
    await aud.sees("www")
    await shows_it_as_text()
    await aud.look("markup")

    leak = skald("leak", between=["Aud", "Gudrid"])
    await table.reconcile({"Egil": leak, "Njal": leak})
    await expect(aud.panel.get_by_role("article")).to_contain_text(MARKUP)
    await shows_it_as_text()
    await aud.look("printed-markup")
    await aud.page.goto("/account")
    await shows_it_as_text()
    await aud.look("signed-in")

    probe = await aud.page.context.new_page()  # whose console may complain
    await probe.goto("/")
    with pytest.raises(Error, match="TrustedHTML"):
        await probe.evaluate("document.body.innerHTML = '<i>planted</i>'")


async def test_another_site_cannot_use_the_cookie(table, visit):
    async def blank_page(reader, writer):
        await reader.readline()
        writer.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n<title>Elsewhere</title>")
        writer.close()

    aud = await visit(token=table["Aud"].token)
    await aud.sees("Go on with your game")
    games = (await table["Aud"].me()).games

    # Another port of this host is the same site to a cookie, so SameSite does not hold it back.
    async with await asyncio.start_server(blank_page, "127.0.0.1", 0) as elsewhere:
        page = await aud.page.context.new_page()
        await page.goto(f"http://127.0.0.1:{elsewhere.sockets[0].getsockname()[1]}")
        post = """(url) => {
            const form = document.createElement("form");
            Object.assign(form, {method: "post", action: url});
            document.body.appendChild(form).submit();
        }"""
        async with page.expect_response("**/api/v1/games") as answer:
            await page.evaluate(post, f"{table.stack.url}/api/v1/games")
        assert (await answer.value).status == 403
        assert "gothi_session" in (await (await answer.value).request.all_headers())["cookie"]
    assert (await table["Aud"].me()).games == games
