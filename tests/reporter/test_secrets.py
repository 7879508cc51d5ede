"""G4: two games that differ only in secrets are told in the same words."""

from gothi_events import Event, GameStarted, PhaseStarted, TurnReconciled
from gothi_events.game import Occupant
from gothi_events.terms import USUAL_TERMS
from gothi_reporter.decide import written
from gothi_reporter.state import Newsroom, evolve
from gothi_rules import Ruleset, read_sheet, reconcile
from gothi_rules.draws import seed_hash
from gothi_rules.names import CLASSIC_NAMES
from tests.clock.game import at
from tests.harness.table import conquest, skald
from tests.reporter.sagas import NOTHING, RUSE, with_skald

LATER = [conquest("Gudrid", "Hallgerd"), conquest("Egil", "Gunnar"), NOTHING]


class NoRows:
    def add(self, *_):
        pass


def printed(*turns, seed="saga"):
    """The prose of each turn, from the service's own state, which holds every secret."""
    started = GameStarted(
        kind="private",
        terms=USUAL_TERMS["blitz"],
        ruleset=Ruleset(elite_points=0),
        pot=7,
        seats={name: Occupant(player=seed + name) for name in CLASSIC_NAMES},
        seed=seed,
        seed_hash=seed_hash(seed),
    )
    newsroom, now, prose = Newsroom(start=started, position=started.opening()), at("2026-01-01"), []

    def happen(fact):
        evolve(newsroom, Event.of(fact, source="test", subject=seed, time=now), NoRows())

    for turn, sheets in enumerate(turns, 1):
        sheets = {gothi: read_sheet(it) for gothi, it in sheets.items()}
        happen(TurnReconciled(outcome=reconcile(newsroom.position, sheets)))
        report = written(newsroom)
        happen(report)
        happen(PhaseStarted(turn=turn, phase="solitary_analysis", ends_at=now))
        prose.append(report.prose)
    return prose, newsroom.position


def test_the_seed_the_comms_and_the_suborders_of_skalds_change_no_word():
    def game(seed, target):
        contacts = dict.fromkeys(CLASSIC_NAMES, skald("contact"))
        secrets = {
            "Aud": skald("recon", gothi=target),
            "Thord": skald("sue_for_peace", allocation={target: 7}),
        }
        return printed(contacts, secrets, *LATER, seed=seed)

    (one, its_truth), (other, another_truth) = game("one", "Njal"), game("other", "Egil")
    assert its_truth.comms != another_truth.comms
    assert one == other


def test_which_of_the_masked_fought_changes_no_word_then_or_later():
    def game(attacker):
        sheets = with_skald(conquest("Egil", attacker), "Gunnar", "mask")
        return printed(with_skald(sheets, "Hallgerd", "mask"), *LATER)[0]

    assert game("Gunnar") == game("Hallgerd")
    assert printed(conquest("Egil", "Gunnar"), *LATER)[0][2] != game("Gunnar")[2]


def test_a_ruse_reads_like_a_turn_in_which_all_stayed_at_home():
    prose, truth = printed(*LATER, RUSE)
    assert truth.puppets == {"Thord": "Aud"}
    assert prose == printed(*LATER, NOTHING)[0]
