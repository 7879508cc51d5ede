"""What the rows say."""

from decimal import Decimal
from pathlib import Path

import pytest

from gothi_cli.analysis.tables import TABLES
from gothi_cli.logs.reading import games_in
from gothi_events.game import SeatReassigned
from tests.analysis.sagas import Saga, assault, cancelled, feud, pledge, skald, support

KEPT = sorted((Path(__file__).parents[1] / "cli" / "logs").glob("*.jsonl*"))


@pytest.fixture(scope="module")
def db(tabled):
    return tabled(feud())


def rows(db, query):
    return db.execute(query).fetchall()


def test_a_game_and_its_turns(db):
    query = "SELECT kind, format, simulated, turns, ending, cancelled, pot, elite_points FROM games"
    assert rows(db, query) == [("standard", "blitz", False, 5, "peace", False, Decimal(7), 0)]
    assert rows(db, "SELECT started_at = '2026-03-02 00:00+01' FROM games") == [(True,)]
    assert rows(db, "SELECT turn, living, vanquished FROM turns") == [
        (1, 7, []),
        (2, 7, []),
        (3, 7, ["Thord"]),
        (4, 6, ["Gudrid"]),
        (5, 5, []),
    ]
    assert rows(db, "SELECT epoch(reported_at - started_at) FROM turns LIMIT 1") == [(5,)]


def test_a_seat_tells_its_fate_and_its_exact_payout(db):
    query = (
        "SELECT gothi, substitutes, survived, fell_turn, puppeteer, longhouses, payout FROM seats"
    )
    assert rows(db, query) == [
        ("Aud", [], True, None, None, 2, Decimal("2.5")),
        ("Egil", [], True, None, None, 1, Decimal("0.000001")),
        ("Gudrid", [], False, 4, None, 0, 0),
        ("Gunnar", ["stand-in"], True, None, None, 1, 0),
        ("Hallgerd", [], True, None, None, 1, 0),
        ("Njal", [], True, None, None, 2, Decimal("4.499999")),
        ("Thord", [], False, 3, "Aud", 0, 0),
    ]


def test_only_the_last_sheet_counts_and_a_default_is_told_from_an_order(db):
    query = "SELECT unit, kind, given, succeeded FROM orders WHERE gothi = '{}' AND turn = {}"
    assert rows(db, query.format("Aud", 1)) == [
        ("kinsmen", "defend", False, True),
        ("skald", "mask", True, True),
    ]
    assert rows(db, query.format("Gunnar", 4))[0] == ("kinsmen", "defend", True, True)
    assert rows(db, query.format("Thord", 3)) == [
        ("kinsmen", "defend", False, False),
        ("skald", "idle", False, None),
    ]
    assert rows(db, query.format("Thord", 4)) == []


def test_suborders_have_their_columns(db):
    assert rows(
        db,
        "SELECT kind, longhouse, holder, action, supported_company, target, comm FROM orders "
        "WHERE turn = 3 AND gothi IN ('Aud', 'Egil') AND given",
    ) == [
        ("support", "Thord", "Thord", "assault", "Njal", None, None),
        ("puppeth", None, None, None, None, "Thord", None),
        ("disrupt", None, None, None, None, None, "Gudrid+Gunnar"),
    ]
    ((split,),) = rows(db, "SELECT DISTINCT allocation FROM orders WHERE kind = 'sue_for_peace'")
    assert [(it["gothi"], str(it["amount"])) for it in split] == [
        ("Aud", "2.500000"),
        ("Egil", "0.000001"),
        ("Njal", "4.499999"),
    ]


def test_battles_tell_the_truth_that_a_puppet_hid(db):
    assert rows(
        db,
        "SELECT turn, holder, attack, defense, defenders, result, captor, hidden, supporters, "
        "companies FROM battles JOIN parties USING (game, turn, longhouse) ORDER BY turn",
    ) == [
        (
            3,
            "Thord",
            3,
            1,
            ["Thord"],
            "captured",
            "Njal",
            True,
            ["Aud", "Hallgerd"],
            ["Aud", "Hallgerd", "Njal"],
        ),
        (
            4,
            "Gudrid",
            3,
            1,
            ["Gudrid"],
            "captured",
            "Njal",
            False,
            ["Egil"],
            ["Egil", "Njal", "Thord"],
        ),
    ]
    assert rows(db, "FROM gifts") == [("feud", 4, "Thord", "Njal", "Aud", False)]


def test_a_puppets_line_has_its_true_author_and_a_leak_prints_one_turn(db):
    query = "SELECT line, comm, sender, author, player, relationship, published FROM messages"
    assert rows(db, query + " WHERE turn = 4") == [
        (11, "Egil+Thord", "Thord", "Aud", "aud", "contact", False),
        (12, "Aud+Egil", "Aud", "Aud", "aud", "allies", True),
    ]
    assert rows(db, "SELECT count(*) FROM messages WHERE published") == [(1,)]


def test_a_pledge_stands_from_the_turn_after_its_sheet(db):
    query = (
        "SELECT turn, pledge, relationship, changed_to, attacked, broken FROM pledges "
        "WHERE gothi = '{}' AND partner = '{}' AND turn < 5"
    )
    assert rows(db, query.format("Njal", "Thord")) == [
        (2, "contact", "contact", "allies", False, False),
        (3, "allies", "allies", "contact", True, True),
    ]
    assert rows(db, query.format("Egil", "Aud"))[1:] == [
        (turn, "defense_pact", "allies", None, False, False) for turn in (3, 4)
    ]
    assert rows(db, "SELECT DISTINCT turn, comm FROM pledges WHERE disrupted") == [
        (4, "Gudrid+Gunnar")
    ]


def test_what_breaks_a_pledge_and_what_does_not(tabled):
    others = ["Egil", "Gudrid", "Gunnar", "Hallgerd", "Njal", "Thord"]
    saga = Saga(turn_limit=3).play([("Aud", it) for it in others])
    saga.play(**dict.fromkeys(others[:-1], pledge(Aud="allies")))
    saga.play(
        Egil=support("Egil", "Gunnar", "Aud"),  # in vain, since Gunnar stays at home
        Gudrid=skald("stretch", action="assault", longhouse="Aud"),
        Gunnar=support("Gunnar", "Aud", "Aud", "defend"),
        Hallgerd=skald("recon", gothi="Aud"),
        Njal=assault("Egil", "Njal"),
        Thord=assault("Aud", "Thord"),
    )
    query = "SELECT gothi, helped, attacked, broken FROM pledges WHERE turn = 3 AND partner = 'Aud'"
    assert rows(tabled(saga.log()), query) == [
        ("Egil", False, True, True),
        ("Gudrid", False, True, True),
        ("Gunnar", True, False, False),
        ("Hallgerd", False, False, False),
        ("Njal", False, False, False),
        ("Thord", False, True, False),
    ]


def test_intel_and_coins(db):
    assert rows(db, "SELECT turn, gothi, kind, len(comms), target, shares FROM intel") == [
        (2, "Thord", "recon", 0, "Aud", [{"gothi": None, "share": it} for it in (100, 0)]),
        (3, "Gunnar", "survey", 2, None, []),
    ]
    paid = "SELECT gothi, amount, payout FROM ledger LEFT JOIN seats USING (game, gothi)"
    assert rows(db, paid + " ORDER BY entry") == [
        (None, 7, None),
        *(
            (gothi, Decimal(it), Decimal(it))
            for gothi, it in [("Aud", "2.5"), ("Egil", "1e-6"), ("Njal", "4.499999")]
        ),
    ]


def test_a_turn_belongs_to_whoever_sent_its_sheet(tabled):
    saga = Saga(turn_limit=2)
    saga.hand_on("Aud", "stand-in", bot=True)
    saga.send("Aud", skald("mask"))
    saga.hand_on("Aud", "heir")
    saga.play().play()
    query = (
        "SELECT player, bot, substitute, sent_sheet, spy_points FROM standings WHERE gothi = 'Aud'"
    )
    db = tabled(saga.log())
    assert rows(db, query) == [("stand-in", True, True, True, 0), ("heir", False, True, False, 1)]
    assert rows(db, "SELECT player, substitutes FROM seats LIMIT 1") == [
        ("aud", ["stand-in", "heir"])
    ]


def test_an_outcome_that_a_cancellation_kept_in_does_not_count(tabled):
    db = tabled(cancelled())
    assert rows(db, "SELECT turns, ending, cancelled FROM games") == [(1, "void", True)]
    assert rows(db, "SELECT turn, reported_at IS NULL FROM turns") == [(1, False), (2, True)]
    assert rows(db, "SELECT max(turn) FROM orders") == [(1,)]
    assert rows(db, "SELECT turn FROM messages") == [(2,)]
    assert rows(db, "SELECT count_if(survived), (SELECT count(*) FROM battles) FROM seats") == [
        (7, 0)
    ]


KEYS = {
    "games": "game",
    "seats": "game, gothi",
    "turns": "game, turn",
    "standings": "game, turn, gothi",
    "orders": "game, turn, gothi, company",
    "gifts": "game, turn, longhouse",
    "pledges": "game, turn, gothi, partner",
    "battles": "game, turn, longhouse",
    "parties": "game, turn, longhouse, leader",
    "messages": "game, line",
    "intel": "game, turn, gothi",
    "ledger": "game, entry",
}


def test_keys_are_unique_and_join_in_the_logs_that_servers_wrote(tabled):
    logs = {log.id: log for file in KEPT for log in games_in(str(file))}.values()
    db = tabled(*logs, feud(), cancelled())
    for table, row in TABLES.items():
        assert rows(db, f"SELECT 1 FROM {table} GROUP BY {KEYS[table]} HAVING count(*) > 1") == []
        if "turn" in row._fields:
            assert rows(db, f"SELECT 1 FROM {table} it ANTI JOIN turns USING (game, turn)") == []
        if "gothi" in row._fields:
            strays = f"SELECT 1 FROM {table} it ANTI JOIN seats USING (game, gothi)"
            assert rows(db, strays + " WHERE gothi IS NOT NULL") == []
    unpaid = "SELECT game FROM games JOIN seats USING (game) WHERE ending != 'void' GROUP BY game"
    assert rows(db, unpaid + " HAVING sum(payout) != any_value(pot)") == []
    handed_on = sum(type(it.data) is SeatReassigned for log in logs for it in log.events)
    assert rows(db, "SELECT sum(len(substitutes)) FROM seats") == [(handed_on + 1,)]
    assert rows(
        db,
        "SELECT bool_and(lines = (SELECT count(*) FROM messages m WHERE m.game = intel.game "
        "AND m.turn = intel.turn AND m.comm = comms[1])) FROM intel WHERE kind = 'intercept'",
    ) == [(True,)]
