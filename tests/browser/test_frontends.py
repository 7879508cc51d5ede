"""The very text of docs/frontends.md on another origin, and the reference at /docs."""

from contextlib import asynccontextmanager

from aiohttp import web
from playwright.async_api import expect

from gothi_cli.premises import bind
from gothi_gateway.http.caller import COOKIE
from gothi_gateway.reference.documents import FOLDER, MEDIA_TYPES
from tests.docs.pages import blocks
from tests.gateway.answers import assert_refused
from tests.harness.stack import BESIDE_PLAY
from tests.harness.table import Table, conquest

READ = """async ([url, options]) => {
    const answer = await fetch(url, options).catch(() => null);
    return answer && [answer.status, answer.headers.has("X-Request-Id")];
}"""


def example(language, stack):
    (text,) = blocks("docs/frontends.md", language)
    return text.replace("http://127.0.0.1:8740", stack.url)


@asynccontextmanager
async def authors_site(stack):
    async def index(_):
        return web.Response(text=example("html", stack), content_type="text/html")

    runner = web.ServerRunner(web.Server(index), shutdown_timeout=0)
    await runner.setup()
    with bind("127.0.0.1", 0) as sock:
        await web.SockSite(runner, sock).start()
        yield f"http://127.0.0.1:{sock.getsockname()[1]}"
        await runner.cleanup()


async def test_the_docs_page_watches_a_game_and_takes_a_seat_from_another_origin(stack, browser):
    async with authors_site(stack) as origin:
        closed = (await stack.start(without=BESIDE_PLAY)).url
        await stack.start("gateway", cors_origins=origin)
        table = await Table.open(stack, open=True)
        page, errors = await browser.new_page(), []
        page.on("pageerror", errors.append)
        await page.goto(origin)
        await expect(page.locator("#now")).to_have_text("Turn 1: open_comms")
        await expect(page.locator("#board li")).to_have_count(7)
        first = await table.play(conquest("Njal", "Aud", "Egil", "Gudrid"))
        await expect(page.locator("#board")).to_contain_text("Njal: Aud")
        last = await table.make_peace(Aud=7)
        await expect(page.locator("#now")).to_have_text("It ended in peace")
        await expect(page.locator("#news li")).to_have_text([first.headline, last.headline])

        async with page.expect_console_message(lambda it: it.type == "log") as logged:
            game = await page.evaluate(f"async () => {{ {example('js', stack)}; return id; }}")
        assert (await logged.value).text == (await table.spectator.report(game, 1)).headline

        # The two origins are one site, so the browser sends the cookie if the page asks it to.
        cookie = {"name": COOKIE, "value": table["Aud"].token, "url": stack.url}
        await page.context.add_cookies([cookie])
        me = f"{stack.url}/api/v1/players/me"
        assert await page.evaluate(READ, [me, {}]) == [401, True]
        assert await page.evaluate(READ, [me, {"credentials": "include"}]) is None
        assert await page.evaluate(READ, [f"{closed}/api/v1/games", {}]) is None
        assert errors == []


async def test_the_reference_is_browsed_with_no_other_host_and_no_script(stack, visit):
    await stack.start("gateway")
    reader = await visit("/docs")
    await reader.look("reference")
    await reader.follow("Put orders")
    await reader.page.locator("#put_orders").get_by_role("link", name="SheetInput").click()
    await expect(reader.page.locator(":target")).to_contain_text("pledges?")
    await reader.page.goto("/docs/tables")
    await reader.look("reference-routes")
    await reader.page.get_by_role("navigation").get_by_role("link", name="ledger-log").click()
    await expect(reader.page.locator("#ledger_payment")).to_contain_text("gothi.coins.paid.v1")
    await reader.look("reference-events")

    http = stack.http()
    answer = await http.get(f"{stack.url}/docs/feed")
    assert "default-src 'none'" in answer.headers["content-security-policy"]
    assert "<script" not in answer.text
    assert_refused(await http.get(f"{stack.url}/docs/nothing"), 404, "no_such_route")
    for name in MEDIA_TYPES:
        assert (await http.get(f"{stack.url}/{name}")).content == (FOLDER / name).read_bytes()
