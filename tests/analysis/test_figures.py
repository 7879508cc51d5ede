"""The report's numbers. Those expected were counted from the turns in sagas.py."""

from dataclasses import replace

import pytest

from gothi_cli.analysis.report import survival
from gothi_cli.analysis.report.charts import Axis, Mark
from gothi_cli.analysis.report.figures import TurnBins, percent
from gothi_cli.analysis.report.page import sections
from tests.analysis.sagas import Saga, assault, cancelled, conquest, feud, pledge


def figures_of(db, game=None):
    return {it.id: it for section in sections(db, game) for it in section.figures}


def counts(figure):
    """Of each row that counts anything: how many, of how many."""
    return {label: (int(y), int(n)) for label, y, n, *_ in figure.rows if y != "0"}


@pytest.fixture(scope="module")
def figures(tabled):
    return figures_of(tabled(feud()))


def test_use_and_success(figures):
    assert counts(figures["kinsmen-use"]) == {
        "no order": (28, 35),
        "Assault": (3, 35),
        "Support an Assault": (3, 35),
        "Defend": (1, 35),
    }
    assert counts(figures["kinsmen-success"])["no order"] == (26, 28)
    assert counts(figures["skald-use"]) == {
        "no order": (20, 32),
        "Sue For Peace": (5, 32),
        "Leak": (2, 32),
        **dict.fromkeys(("Mask", "Recon", "Puppeth", "Disrupt", "Survey"), (1, 32)),
    }
    assert len(figures["skald-use"].rows) == 17 + 1
    assert "no order" not in [row[0] for row in figures["skald-success"].rows]


def test_talk(figures):
    assert counts(figures["talk-bond"]) == {
        "to an ally": (4, 7),
        "to a mere contact": (5, 20),
        "to one he attacks that turn": (2, 1),
    }
    assert counts(figures["talk-policy"]) == {"people → people": (11, 28)}
    assert counts(figures["talk-player"]) == {
        "aud": (6, 8),
        "njal": (3, 6),
        "gudrid": (1, 2),
        "egil": (1, 6),
    }


def test_the_network(figures):
    assert figures["network"].rows == [
        ("Aud → Egil", "6", "1", "yes", "nobody"),
        ("Njal → Thord", "3", "0", "yes", "Njal"),
        ("Egil → Thord", "0", "1", "no", "nobody"),
        ("Gudrid → Gunnar", "1", "0", "no", "nobody"),
        ("Aud → Njal", "0", "0", "no", "nobody"),
    ]
    assert figures["writers"].rows[0] == ("Aud", "7", "survived", "2.5", "aud")
    assert figures["writers"].rows[-1] == ("Thord", "0", "fell turn 3", "0", "thord")


def test_pledges(figures):
    assert counts(figures["pledge-fates"]) == {
        "kept to the end": (3, 7),
        "kept until one of them fell": (2, 7),
        "withdrawn unbroken": (1, 7),
        "broken": (1, 7),
    }
    assert [row[:3] for row in figures["pledge-attacked"].rows] == [
        ("a defense pact", "0", "3"),
        ("allies", "1", "10"),
        ("contact only", "0", "17"),
    ]
    assert counts(figures["pledge-helped"]) == {"allies": (1, 10)}


def test_a_pledge_made_again_is_a_new_one_and_a_raised_one_is_not(tabled):
    saga = Saga(turn_limit=6).play([("Aud", "Egil")])
    for level in ("allies", "contact", "allies", "defense_pact"):
        saga.play(Aud=pledge(Egil=level))
    saga.play(Aud=assault("Egil", "Aud"))
    found = figures_of(tabled(saga.log(policies={"Aud": "sly"})))
    assert counts(found["pledge-fates"]) == {"withdrawn unbroken": (1, 2), "broken": (1, 2)}
    assert counts(found["pledge-policy"]) == {"sly": (1, 2)}
    assert [row[0] for row in found["talk-policy"].rows] == ["people → sly", "sly → people"]


def test_survival(figures):
    # Six outlive turn 3, and only Gudrid then falls. So one without her is 1 - 4/5 ahead.
    assert {row[0]: row[2:5] for row in figures["traits"].rows} == {
        "had an ally": ("3", "3", "+33.3"),
        "wrote more than the median": ("2", "4", "+25.0"),
        "ordered a Support": ("2", "4", "+25.0"),
        "broke a pledge": ("1", "5", "+20.0"),
        "ordered an Assault": ("1", "5", "+20.0"),
        "captured a Longhouse": ("1", "5", "+20.0"),
        "got Intel": ("1", "5", "+20.0"),
        "missed a sheet": ("5", "1", "\N{MINUS SIGN}20.0"),
    }
    assert counts(figures["falls"]) == {"3": (1, 7), "4": (1, 6)}
    assert counts(figures["survival-policy"]) == {"people": (5, 7)}


def talkative(id, talkers, victims, late=False):
    """`talkers` write once in turn 2, or with `late` in each turn. The victims fall from turn 4."""
    names = Saga().position.gothi
    saga = Saga(id, turn_limit=7).play([("Aud", it) for it in names[1:]])
    for turn in range(2, 8):
        for gothi in talkers if late or turn == 2 else ():
            if gothi in saga.position.living():
                saga.say(gothi, "Egil" if gothi == "Aud" else "Aud")
        falls = victims[turn - 4 : turn - 3] if turn > 3 else ()
        saga.play(**(conquest(*falls, "Aud", "Egil", "Gudrid") if falls else {}))
    return saga.log()


def traits(db):
    return {row[0]: row[1:] for row in survival.section(db).figures[0].rows}


def test_a_longer_life_with_more_lines_in_it_is_no_trait(tabled):
    everyone = Saga().position.gothi
    db = tabled(talkative("all", everyone, ["Njal", "Thord"], late=True))
    lines = dict(db.execute("SELECT author, count(*) FROM messages GROUP BY ALL").fetchall())
    assert (lines["Njal"], lines["Thord"], lines["Gunnar"]) == (3, 4, 6)
    assert list(traits(db)) == ["had three Comms or more"]


def test_seats_are_compared_within_their_game(tabled):
    # 1 against 6 is 1/2 ahead, with the weight 6/7. 3 against 4 are 1/3 behind, with 12/7.
    ahead = talkative("ahead", ["Egil"], ["Hallgerd", "Njal", "Thord"])
    behind = talkative("behind", ["Egil", "Njal", "Thord"], ["Thord"])
    logs = [replace(it, id=f"{it.id}{copy}") for it in (ahead, behind) for copy in range(5)]
    # Each game is 10/21 from the estimate of -1/18: 2.262 * sqrt(10/9 * 10) * (10/21) / (90/7).
    assert traits(tabled(*logs))["wrote more than the median"] == (
        "10",
        "20",
        "50",
        "\N{MINUS SIGN}5.6",
        "\N{MINUS SIGN}33.5 to +22.4",
    )


def test_what_only_tells_one_policy_from_another_is_no_trait(tabled):
    log = talkative("mixed", ["Njal", "Thord"], ["Njal", "Thord"])
    assert traits(tabled(log))["wrote more than the median"][3] == "\N{MINUS SIGN}100.0"
    mixed = replace(log, policies={"Njal": "chatty", "Thord": "chatty"})
    assert "wrote more than the median" not in traits(tabled(mixed))


def test_cancelled_and_void_games_count_only_where_they_should(tabled):
    silent = Saga("silent", silent_limit=2).play().play().log()
    found = figures_of(tabled(feud(), cancelled(), silent), game="cancelled")
    assert counts(found["endings"]) == dict.fromkeys(("peace", "void", "cancelled"), (1, 3))
    assert counts(found["length"]) == {"2": (1, 2), "5": (1, 2)}
    assert "median is 3.5 turns" in found["length"].sentence
    assert counts(found["survival-policy"]) == {"people": (5, 7)}
    assert found["network"].rows == [("Aud → Egil", "1", "0", "no", "nobody")]


def test_withheld_chat_changes_no_figure(tabled, figures):
    assert figures_of(tabled(feud(text=None))) == figures


def test_numbers_are_written_and_placed_truly():
    assert [percent(it) for it in (0, 1e-5, 0.125, 0.99999, 1)] == [
        "0%",
        "<0.1%",
        "12.5%",
        ">99.9%",
        "100%",
    ]
    axis = Axis.around([Mark("", -12, "", (-29, 4))], "{:g}", least=5)
    assert list(axis.ticks.values()) == ["-30", "-20", "-10", "0", "10"]
    assert (axis.at(0), axis.at(-12)) == (75, 45)
    assert [it.split("\N{EN DASH}") for it in TurnBins(60).labels[::19]] == [
        ["1", "3"],
        ["58", "60"],
    ]
