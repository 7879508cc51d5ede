"""What a player types arrives whole, and stays text."""

import asyncio
import json
from html.parser import HTMLParser

from tests.gateway.answers import listening
from tests.harness.stack import PATIENCE
from tests.harness.table import Table, skald

ENDS = ("Aud", "Gudrid")
TEXTS = [
    "Þórðr á Hlíðarenda, e\u0301 and \u00e9, \ufb01 and \u212b",
    "👩\u200d👩\u200d👧 🇮🇸 𐌸 \U0010ffff \ufffe \uffff \ufffd",
    "\ufeff\u202eשלם مرحبا 你好",
    "  spaces\tand lines\r\n\r\n\x0b\x0c\x1c\x1e\x85\u2028\u2029 ",
    "nul \0, escape \x1b[2J and delete \x7f",
    "\n\nid: 999\ndata: {}\n\n",
    '"type":"game.ended","data"',
    "\\u0000 \\ud800 \\ %s %(x)s {0} $1 '; DROP TABLE comms_lines; --",
]


async def leaked(stack, texts):
    """A table where Aud has written these lines, Njal has intercepted them and two leak them."""
    await stack.start(elite_points=0)
    table = await Table.open(stack)
    await table.play({"Aud": skald("contact")})
    async with asyncio.timeout(PATIENCE), listening(table.http("Gudrid"), table.game) as feed:
        heard = (item["data"]["text"] async for item in feed if "text" in item["data"])
        for text in texts:
            assert (await table.say(*ENDS, text)).text == await anext(heard) == text
    leak = skald("leak", between=ENDS)
    await table.play({"Egil": leak, "Thord": leak, "Njal": skald("intercept")})
    return table


async def test_any_unicode_survives_in_messages_feeds_intel_reports_and_the_log(
    stack_on_each_database,
):
    table = await leaked(stack_on_each_database, TEXTS)
    await table.make_peace(Aud=7)
    replayed = [item async for item in table["Gudrid"].feed(table.game)]
    assert replayed == await table.feed("Gudrid")
    for lines in (
        [item.data for item in replayed if item.type == "message.delivered"],
        await table["Gudrid"].messages(table.game, *ENDS),
        (await table["Njal"].intel(table.game))[0].lines,
        (await table.spectator.report(table.game, 2)).transcripts[0].lines,
    ):
        assert [line.text for line in lines] == TEXTS
    for reader in (table["Njal"], table.spectator):
        events = map(json.loads, (await reader.log(table.game)).splitlines())
        assert [it["data"]["text"] for it in events if "message" in it["type"]] == TEXTS


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts.append(data)


async def test_markup_in_a_message_stays_text_in_the_report_page(stack):
    texts = ["</bdi></p><script>alert(1)</script>", '"><img src=x>', "<!-- &amp; {{ 7 * 7 }}"]
    table = await leaked(stack, texts)
    browser = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}
    response = await table.http().get(f"/games/{table.game}/reports/2", headers=browser)
    assert response.headers["content-type"] == "text/html; charset=utf-8"
    assert "default-src 'none'" in response.headers["content-security-policy"]
    page = Page(response.text)
    assert [text for text in page.texts if text in texts] == texts
    assert page.tags.isdisjoint({"script", "img"})
