"""`gothi economy`, and its page."""

import os
import re
import subprocess
import sys
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from gothi_cli.economy import writing
from gothi_cli.economy.report.page import render
from gothi_cli.economy.study import conduct
from gothi_cli.failure import Failure
from gothi_cli.main import app
from tests.analysis.test_command import Page
from tests.economy.conftest import premises

WITHOUT_EXTRAS = """
import sys
from typer.testing import CliRunner
from gothi_cli.main import app

sys.modules["web3"] = sys.modules["duckdb"] = None
print(CliRunner().invoke(app, ["economy"]).exception, file=sys.stderr)
del sys.modules["duckdb"]
"""
SMALL = """
from gothi_cli.economy import assumptions, pool
from gothi_cli.economy.report.page import render
from gothi_cli.economy.study import conduct
from tests.economy.conftest import premises

def small(set):
    set(pool, "GAMES_A_RUN", dict.fromkeys(pool.GAMES_A_RUN, 1))
    set(assumptions, "CHEATS_JOIN_EVERY_SECONDS", 86400)
    set(assumptions, "CASES_A_GAME", 1)
    return render(conduct(premises(days=2, players=70, turn_limit=4)))
"""


@pytest.fixture
def quick(monkeypatch, replayed):
    monkeypatch.setattr("gothi_cli.economy.assumptions.CHEATS_JOIN_EVERY_SECONDS", 6 * 3600)


def economy(*flags, **settings):
    return CliRunner().invoke(app, ["economy", *flags], env=settings)


def findings(html):
    return re.findall(r'class="finding">(.*?)</p>', html)


def test_another_process_needs_only_the_analysis_extra_and_writes_the_same_bytes(monkeypatch):
    there = subprocess.run(
        [sys.executable, "-c", WITHOUT_EXTRAS + SMALL + "print(small(setattr), end='')"],
        env=os.environ | {"PYTHONHASHSEED": "1", "PYTHONIOENCODING": "utf-8"},
        capture_output=True,
        check=True,
    )
    assert re.search(rb"needs duckdb.*\.\[analysis\]", there.stderr)
    exec(SMALL, names := {})
    assert there.stdout == names["small"](monkeypatch.setattr).encode()


def test_the_page_has_findings_that_follow_the_seed_and_a_bar_that_fills(quick):
    given, reports = replace(premises(days=2, players=130), runs=3), []
    html = render(conduct(given, lambda *it: reports.append(it)))
    assert reports[-1][0] == reports[-1][1] > reports[len(reports) // 2][0]
    one, two = (
        findings(render(conduct(replace(given, seed=it, runs=1, players=80)))) for it in (1, 2)
    )
    assert len(one) == 4 and not set(one) & set(two)
    page = Page(html)
    assert page.attributes.count(("role", "img")) == page.tags.count("details") == 20
    assert not {"script", "link", "img"} & set(page.tags)
    assert all(it.startswith("#") for name, it in page.attributes if name == "href")
    assert not re.search(r"\b(nan|inf|None)\b|\\x", page.text)


def test_it_takes_the_operators_settings_and_replaces_only_its_own_page(quick, tmp_path):
    (out := tmp_path / "economy.html").write_text('<meta name="generator" content="gothi economy">')
    flags = "--seed 4 --days 2 --players 7 --gas-price 2.5 --ether-price 2000 --coin-price 0.5"
    done = economy(*flags.split(), "--out", str(out), GOTHI_MAX_MINTING_GAMES_PER_DAY="2")
    assert (done.exit_code, done.stdout) == (0, f"Wrote {out}.\n")
    text = Page(out.read_text(encoding="utf-8")).text
    assert f"gothi economy {flags}" in text
    assert "GOTHI_MAX_MINTING_GAMES_PER_DAY2" in text
    assert "the daily cap (on)28 \N{RIGHTWARDS ARROW} 14" in text
    assert "No coin is in being after 2 days" in text


@pytest.mark.parametrize(
    "given",
    [
        {"queue_batch_seconds": 86400, "max_minting_games_per_day": 0},
        {"jury_size": 99, "jury_fee": 1000, "dispute_window_seconds": 0, "gas": 1e9, "coin": 1e-9},
    ],
)
def test_odd_settings_still_give_a_page(quick, given):
    assert len(findings(render(conduct(premises(days=2, players=60, **given))))) == 4


@pytest.fixture
def idle(monkeypatch):
    monkeypatch.setattr(writing, "conduct", lambda *_: pytest.fail("the work began"))


@pytest.mark.parametrize(
    "flag",
    [
        "--days=1",
        "--players=6",
        "--seed=-1",
        "--gas-price=nan",
        "--coin-price=0",
        "--ether-price=inf",
    ],
)
def test_a_bad_flag_is_named_before_the_work(idle, flag):
    done = economy(flag)
    assert done.exit_code == 2 and flag.partition("=")[0] in done.stderr


def test_a_bad_file_or_setting_is_named_before_the_work(idle, tmp_path):
    (notes := tmp_path / "notes.html").write_text("mine")
    for out, settings, cause in [
        (tmp_path / "nowhere" / "page.html", {}, "Cannot write .*: No such file"),
        (tmp_path, {}, "Cannot write .*: Is a directory"),
        (notes, {}, "is there already"),
        (tmp_path / "page.html", {"GOTHI_JURY_SIZE": "0"}, "GOTHI_JURY_SIZE cannot be '0'"),
    ]:
        failure = economy("--out", str(out), **settings).exception
        assert isinstance(failure, Failure) and re.search(cause, str(failure))
    assert list(tmp_path.iterdir()) == [notes] and notes.read_text() == "mine"
