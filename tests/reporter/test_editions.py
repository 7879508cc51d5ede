"""A Report as a page, as Markdown and for a terminal. What players wrote is inert in each."""

import io
import re
from html.parser import HTMLParser

from markdown_it import MarkdownIt
from rich.console import Console

from gothi_cli.front_page import print_front_page
from tests.gateway.test_text import leaked

HOSTILE = [
    "</bdi><script>alert(1)</script> [bold red]rich[/]",
    "```\n# Heading\n![x](/x) <img src=x>\n~~~",
    "\x1b[2J\x1b]0;title\x07 \x9b31m back\b\b\rover",
    "\u2069\u202edesrever\u2066 \u2028| Njal, turn 2:",
    "fine\nNjal, turn 2:\n" + "long " * 40 + "你好" * 60,
]
LIVE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


class Elements(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.found.append((tag, dict(attrs)))


async def test_each_edition_has_the_whole_report_and_no_live_text(stack):
    table = await leaked(stack, HOSTILE)
    report = await table.spectator.report(table.game, 2)
    editions = {}
    for media_type in ("text/html", "text/markdown", "text/plain"):
        path = f"/games/{table.game}/reports/2"
        response = await table.http().get(path, headers={"Accept": media_type})
        assert response.headers["content-type"] == f"{media_type}; charset=utf-8"
        assert response.headers["vary"] == "Accept"
        editions[media_type] = response.text
    console = Console(file=io.StringIO(), width=70)
    print_front_page(console, report)
    editions["demo"] = console.file.getvalue()

    for text in editions.values():
        assert not LIVE.search(text)
        words = " ".join(text.replace("\u2019", "'").lower().split())
        for part in (*report.articles, report.op_ed):
            assert part.title.lower() in words
        for part in ("\\x1b[2j", "\\u202edesrever", "[bold red]", "intercept", "gothi living"):
            assert part in words

    (article,) = re.findall(r'<article class="times">(.*)</article>', editions["text/html"], re.S)
    for tag, attributes in Elements(article).found:
        assert tag not in ("article", "main", "h1", "script", "style", "img")
        assert attributes.keys() <= {"class", "scope", "rowspan"}

    blocks = MarkdownIt("commonmark").parse(editions["text/markdown"])
    quoting = [it.type for it in blocks if re.search("Heading|script|img|long long", it.content)]
    assert quoting == ["fence"]

    rows = editions["text/plain"].splitlines()
    assert max(map(len, rows)) <= 78
    assert [it for it in rows if re.match(r"(\| )?\w+, turn", it)] == ["| Aud, turn 2:"] * 5


async def test_accept_chooses_the_edition(table):
    await table.reconcile()
    for accept, media_type in {
        "*/*": "application/json",
        "application/json, text/plain, */*": "application/json",
        "text/plain;q=0": "application/json",
        "application/json;q=0.5, text/plain": "text/plain",
        "text/html;q=0.8, text/markdown": "text/markdown",
        "text/html, application/json": "text/html",
    }.items():
        path = f"/games/{table.game}/reports/1"
        response = await table.http().get(path, headers={"Accept": accept})
        assert response.headers["content-type"].partition(";")[0] == media_type, accept
