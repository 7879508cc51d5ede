"""Files that a server once wrote, and that every later release must replay."""

import re
from pathlib import Path
from typing import get_args

import pytest

import gothi_rules
from gothi_cli.logs.reading import games_in
from gothi_cli.logs.verify import verify_file
from gothi_events import SeatReassigned, TurnReconciled
from gothi_rules.reconciliation import REVISIONS
from gothi_rules.results import Ending
from tests.cli.logbook import KEPT

# Rows are only ever added. The hash shows that a file was not written again.
FILES = {
    "peace.jsonl": ("peace. Payout: Aud 2.5, Egil 1, Njal 3.5", "8bdfb3cd6bf59a19"),
    "peace.jsonl.gz": ("peace. Payout: Aud 3.333333, Njal 3.666667", "296c0bc4013c7fea"),
    "domination.jsonl.gz": ("domination. Payout: Njal 7", "7e1a4ee1afec1440"),
    "winter.jsonl.gz": ("winter. Payout: Aud 1, Egil 1, Gudrid 1, Gunnar 1", "2a03c6301ff0c0f7"),
    "void.jsonl.gz": ("It ended in void. Payout: none", "a8a5bd56a92dc873"),
    "cancelled.jsonl.gz": ("It was cancelled, and ended in void", "7d2261bec4943186"),
    "export.jsonl.gz": ("Endings: cancelled 2, peace 4", "8f6d6ab983bb9fe9"),
}


@pytest.fixture(scope="module")
def games():
    return [game for name in FILES for game in games_in(str(KEPT / name))]


@pytest.mark.parametrize("name", sorted({*FILES, *(it.name for it in KEPT.iterdir())}))
def test_a_kept_file_replays(name, capsys):
    ending, last_hash = FILES[name]
    status, told = verify_file(str(KEPT / name)), capsys.readouterr().out
    assert status == 0 and ending in told
    assert re.search(f"^The (log|export) has the hash {last_hash}", told, re.MULTILINE)


def test_every_ending_of_the_rules_has_a_kept_log(games):
    """The type allows any word, so the source is searched as well."""
    named, _ = get_args(Ending.model_fields["kind"].annotation)
    source = "".join(
        it.read_text("utf-8") for it in Path(gothi_rules.__file__).parent.rglob("*.py")
    )
    made = set(re.findall(r'Ending\(\s*kind="(\w+)"', source))
    ends = [game.events[-1].data for game in games]
    assert made == set(get_args(named)) == {it.ending.kind for it in ends if not it.cancelled}
    assert any(it.cancelled for it in ends)


def test_every_revision_of_the_rules_has_a_kept_log(games):
    facts = [event.data for game in games for event in game.events]
    assert {it.outcome.revision for it in facts if isinstance(it, TurnReconciled)} == {*REVISIONS}


def test_the_kept_export_pays_a_substitute_and_has_each_way_of_settling(games):
    purposes = {it.purpose for game in games for it in game.ledger}
    assert purposes == {"mint", "winnings", "developers", "burn", "stake", "refund"}
    first = next(game for game in games if game.ledger)
    (change,) = (it.data for it in first.events if isinstance(it.data, SeatReassigned))
    assert f"player:{change.occupant.player}" in {it.destination for it in first.ledger}
