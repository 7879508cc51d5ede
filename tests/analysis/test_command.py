"""`gothi analyze`, and the page as a whole."""

import re
import signal
import sys
from dataclasses import replace
from html.parser import HTMLParser

import pytest
from typer.testing import CliRunner

from gothi_cli.analysis.analyzing import write_report
from gothi_cli.analysis.database import opened
from gothi_cli.analysis.parquet import write_tables
from gothi_cli.analysis.report.page import render
from gothi_cli.failure import Failure
from gothi_cli.logs.reading import games_in
from gothi_cli.main import app
from gothi_events.export import Chain, Header
from gothi_events.game_log import encoded
from tests.analysis.sagas import Saga, feud
from tests.cli.logbook import PEACE

HOSTILE = "\"><img src=//x onerror=alert(1)></title></svg>{{7*7}}'); --\u202e\x1b"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, text):
        self.text += text


def hostile_game():
    names = [f"<b>{it}\u202e" for it in "ABCDEFG"]
    saga = Saga(HOSTILE, names, text=HOSTILE, turn_limit=2).play([names[:2]])
    saga.hand_on(names[1], HOSTILE)
    saga.say(*names[:2])
    return saga.play().log(policies={names[0]: HOSTILE})


def test_a_log_and_its_tables_give_the_same_page(tmp_path):
    folder = tmp_path / "it's [1] a=b *"
    write_tables(games_in(str(PEACE)), folder)
    write_report(str(folder), str(tmp_path / "report.html"))
    done = CliRunner().invoke(app, ["analyze", str(PEACE), "--out", "-"])
    assert done.stdout_bytes == (tmp_path / "report.html").read_bytes()
    page = Page(done.stdout)
    assert "ended in peace after 3 turns" in page.text
    assert "association, not cause" in page.text
    assert page.attributes.count(("role", "img")) == page.tags.count("table") > 10


def test_text_from_a_file_is_inert_and_the_page_asks_for_nothing(tabled):
    html = render(tabled(hostile_game()), HOSTILE)
    page = Page(html)
    assert not {"img", "b", "script", "link", "iframe"} & set(page.tags)
    assert not re.search(r"[\u202e\x1b]|url\(|@import", html)
    assert [it for name, it in page.attributes if name in ("src", "href") and it[0] != "#"] == []
    assert "onerror=alert(1)></title></svg>{{7*7}}'); --\\u202e\\x1b → people" in page.text
    assert "<b>A\\u202e → <b>B\\u202e" in page.text


def test_an_export_of_no_games_has_a_page_that_says_so(tmp_path):
    chain, out = Chain(), tmp_path / "report.html"
    lines = chain.header(Header(source="server", selection={})), chain.end()
    (tmp_path / "none.jsonl").write_bytes(b"".join(map(encoded, lines)))
    write_report(str(tmp_path / "none.jsonl"), str(out))
    assert "There are no games here" in out.read_text(encoding="utf-8")


def test_a_game_that_was_cancelled_at_once_has_a_sentence_for_each_empty_chart(tabled):
    text = Page(render(tabled(Saga().cancel().log()), "")).text
    assert "Every game was cancelled." in text
    assert "No turn was played." in text
    assert "No Comm was ever open." in text


def test_the_page_says_what_is_withheld_and_how_sure_it_is(tabled):
    log = feud(text=None)
    page = Page(render(tabled(*(replace(log, id=str(it)) for it in range(10))), ""))
    assert "withheld from 120 of the lines" in page.text
    assert "Play ended on 2026-03-01, UTC." in page.text
    assert ("class", "interval") in page.attributes


def test_a_failure_leaves_the_last_report_and_only_a_report_is_written_over(tmp_path):
    out, cut = tmp_path / "report.html", tmp_path / "cut.jsonl"
    cut.write_bytes(PEACE.read_bytes()[:5000])
    write_report(str(PEACE), str(out), "1")
    before = {it: it.read_bytes() for it in tmp_path.iterdir()}
    for arguments, cause in [
        ((cut, out), "line"),
        ((tmp_path / "missing", out), "Cannot read"),
        ((tmp_path, out), "no manifest.json"),
        ((tmp_path / "games.parquet", out), "Name their folder"),
        ((PEACE, out, "other"), "None of these games has the id or the number 'other'"),
        ((PEACE, out, "2"), "the number '2'"),
        ((PEACE, cut), "is no report"),
        ((PEACE, tmp_path), "Is a directory"),
        ((PEACE, tmp_path / "missing" / "report.html"), "Cannot write"),
    ]:
        with pytest.raises(Failure, match=cause):
            write_report(*map(str, arguments))
    assert {it: it.read_bytes() for it in tmp_path.iterdir()} == before


def test_ctrl_c_in_a_query_is_no_crash(tmp_path):
    def keep_querying():
        with opened(tmp_path / "tables") as db:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
            for _ in range(1000):  # DuckDB looks for a signal only between its tasks
                db.execute("SELECT sum(hash(range)) FROM range(10_000_000)").fetchall()

    write_tables([], tmp_path / "tables")
    usual = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            keep_querying()
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, usual)


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    for name in ("analyzing", "database"):
        monkeypatch.delitem(sys.modules, f"gothi_cli.analysis.{name}")
    monkeypatch.setitem(sys.modules, "duckdb", None)
    with pytest.raises(Failure, match=r"needs duckdb.*\[analysis\]"):
        CliRunner().invoke(app, ["analyze", str(PEACE)], catch_exceptions=False)
