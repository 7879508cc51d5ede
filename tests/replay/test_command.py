import re

import pytest

from gothi_cli.failure import Failure
from gothi_cli.replay.run import replay_file
from gothi_cli.replay.telling import story_of
from tests.cli import logbook
from tests.replay.scenes import CONTROLS, MARKUP, forged, game_in, kept, with_every_text

PEACE = kept("peace")


@pytest.fixture
def shown(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")

    def shown(file, **options):
        replay_file(file, **options)
        return re.sub(" +", " ", capsys.readouterr().out)

    return shown


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("peace", "Peace is made"),
        ("domination", "One Gothi rules"),
        ("void", "The game falls void"),
        ("winter", "Winter comes"),
        ("cancelled", "this turn was never played"),
    ],
)
def test_every_ending_is_told_to_every_kind_of_viewer(shown, name, ending):
    for viewer in (None, "spectator", next(iter(game_in(kept(name)).events[0].data.seats))):
        assert ending in shown(kept(name), viewer=viewer)


def test_a_turn_is_shown_as_it_was_or_as_it_seemed(shown):
    truth, seen = (shown(str(logbook.PEACE), turn=2, viewer=it) for it in (None, "GÚNNAR"))
    assert "Thord: captured by Njal, 3 against 1" in truth
    assert "Puppeth Thord" in truth
    assert "Gunnar's Intercept: Egil and Njal" in seen
    assert not re.search("captured|Puppeth|Turn [13]|Peace is made", seen)


def test_a_redacted_intercept_names_its_comm_only_in_the_truth():
    log = game_in(kept("winter"))
    truth, spy = next(
        (chapter, gothi)
        for chapter in story_of(log, None).chapters
        for gothi, intel in chapter.intel.items()
        if intel.redacted
    )
    seen = story_of(log, spy).chapters[truth.turn - 1]
    assert any(it.startswith(f"{spy} overheard") for it in truth.secrets)
    assert (seen.secrets, seen.outcome, seen.intel[spy].comms) == ((), None, ())
    assert {(it.sender, it.sent_at) for it in seen.intel[spy].lines} == {(None, None)}


def test_withheld_chat_is_counted(shown, tmp_path):
    def withhold(kind, data):
        if kind == "message.sent":
            data["text"] = None

    assert "which this log withholds" in shown(forged(tmp_path, withhold))


def test_a_report_without_prose_gets_the_reporters(tmp_path):
    def strip(kind, data):
        if kind == "report.written":
            data["prose"] |= {"headline": "", "articles": []}
            data["notebook"] = {}

    story = story_of(game_in(forged(tmp_path, strip)), None)
    assert all(it.report.headline and it.report.articles for it in story.chapters)


def test_what_players_wrote_is_inert_in_a_terminal(shown, tmp_path, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    text = shown(with_every_text(tmp_path, f"{MARKUP}\nTurn 9{CONTROLS}"))
    plain, styles = re.subn(r"\x1b\[[0-9;]*m", "", text)
    assert styles
    assert "[bold red]&amp;:fire:" in plain
    assert r"\x1b[2J" in plain
    assert plain.replace("\n", "").isprintable()
    assert "\nTurn 9" not in plain


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"turn": 0}, "no turn 0: the last that began is"),
        ({"turn": 99, "position": True}, "no turn 99: the last that was played is"),
        ({"viewer": "Odin"}, "'Odin' is not a name in this game: use .* or spectator"),
        ({"game": "2"}, "no game '2' in this file, which has 1"),
        ({"position": True, "viewer": "Aud"}, "takes no --as"),
    ],
)
def test_a_bad_option_gets_its_cause(options, cause):
    with pytest.raises(Failure, match=cause):
        replay_file(PEACE, **options)


def test_a_log_that_no_game_could_make_is_sent_to_verify(tmp_path):
    def misnumber(kind, data):
        if kind == "report.written":
            data["account"]["turn"] += 1

    with pytest.raises(Failure, match="gothi verify"):
        replay_file(forged(tmp_path, misnumber))


def test_a_page_replaces_only_a_replay(tmp_path):
    page, notes = tmp_path / "game.html", tmp_path / "notes.html"
    notes.write_text("Mine")
    for viewer in (None, "spectator"):
        replay_file(PEACE, html=page, viewer=viewer)
    assert "<title>As a spectator saw it" in page.read_text("utf-8")
    for out, cause in ((notes, "is no replay"), (tmp_path / "no" / "x.html", "Cannot write")):
        with pytest.raises(Failure, match=cause):
            replay_file(PEACE, html=out)
    assert (notes.read_text(), {*tmp_path.iterdir()}) == ("Mine", {page, notes})
