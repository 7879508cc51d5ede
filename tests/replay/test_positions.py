"""A turn that `--position` prints, resolved, is the turn that was played."""

import json

import pytest

from gothi_cli.logs.reading import games_in
from gothi_cli.replay.run import replay_file
from gothi_cli.resolve import resolve_file
from gothi_events.game import ReportWritten, TurnReconciled
from gothi_rules import Refusal, write_outcome
from gothi_rules.sandbox import Setup
from tests.harness.databases import only_on
from tests.harness.table import conquest, refused, skald
from tests.replay.scenes import kept


@pytest.mark.parametrize("name", ["peace", "domination", "void", "winter", "cancelled", "export"])
def test_every_turn_resolves_to_its_logged_outcome(name, tmp_path, capsys):
    for number, log in enumerate(games_in(kept(name)), 1):
        facts = [event.data for event in log.events]
        logged = [it.outcome for it in facts if isinstance(it, TurnReconciled)]
        replay_file(kept(name), game=str(number), position=True)
        printed = capsys.readouterr().out
        setups = [Setup.read(json.loads(line)) for line in printed.splitlines()]
        assert len(setups) == sum(isinstance(it, ReportWritten) for it in facts)
        assert [it.resolve() for it in setups] == logged[: len(setups)]
        if setups:
            replay_file(kept(name), game=log.id.upper(), turn=len(setups), position=True)
            (file := tmp_path / "turn.json").write_text(capsys.readouterr().out)
            assert resolve_file(str(file)) == 0
            assert json.loads(capsys.readouterr().out) == write_outcome(logged[len(setups) - 1])


def test_a_stand_ins_sheet_breaks_no_silence():
    quiet = {"silent_turns": 2, "orders": {"Aud": {}}}
    assert Setup.read(quiet).resolve().ending is None
    written = Setup.read(quiet | {"stand_ins": ["AUD"]}).written()
    assert Setup.read(written).resolve().ending.kind == "void"


@pytest.mark.parametrize(
    "more",
    [
        {"disrupted": [["Aud", "Egil"]]},
        {"taps": {"Njal": ["Aud", "Egil"]}},
        {"ruses": {"Aud": {"longhouse": "Aud", "captor": "Njal"}}},
    ],
)
def test_what_hangs_on_nothing_is_impossible(more):
    with pytest.raises(Refusal) as caught:
        Setup.read(more)
    assert caught.value.code == "impossible_position"


@only_on("sqlite")
async def test_anyone_can_play_on_from_any_position_over_http(server):
    rules = server.client().rules
    orders = conquest("Thord", "Njal", "Aud", "Egil")
    orders["Aud"] |= skald("puppeth", gothi="THORD")
    position = {"points": {"aud": {"battlelord": 3}}, "orders": orders}
    studied = await rules.options(position)
    assert studied.orders["Aud"].skald.gothi == "Thord"
    assert [gothi for gothi, seat in studied.seats.items() if seat.ranks] == ["Aud"]
    outcome = await rules.resolve(position)
    assert outcome == Setup.read(position).resolve()

    after = await rules.options(outcome.position.model_dump(mode="json"))
    assert after.position == outcome.position
    assert after.seats["Aud"].puppet.gothi == "Thord"
    assert (list(after.options["Njal"].kinsmen), "Thord" in after.options) == (
        ["Njal", "Thord"],
        False,
    )
    for code, bad in (
        ("rank_too_low", {"orders": orders}),
        ("impossible_position", {"pledges": {"Aud": {"Egil": "allies"}}}),
        ("unknown_revision", {"revision": 99}),
        ("malformed", {"known": {"Aud": [["egil", "njal"]] * 1000}}),
        ("malformed", {"known": {"Aud": [["egil".ljust(64), "njal"]] * 400}}),
        ("malformed", {"known": {"Aud": [["\ufdfa" * 64, "njal"]] * 20}}),
    ):
        for call in (rules.resolve, rules.options):
            with refused(422, code):
                await call(bad)
