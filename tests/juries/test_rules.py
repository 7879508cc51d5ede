"""Tallies, payments, and who wrote what, with no server."""

from collections import Counter
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gothi_events import MessageSent, SeatReassigned
from gothi_events.game import Occupant
from gothi_events.juries import events
from gothi_events.juries.votes import VOTES
from gothi_events.ledger import DEVELOPERS
from gothi_juries import verdicts
from gothi_juries.case import Case, evolve_case
from gothi_juries.fees import fees_paid, next_payment
from gothi_juries.history import History
from gothi_juries.state import Member
from gothi_juries.views import View
from gothi_rules.names import CLASSIC_NAMES
from gothi_runtime.tasks import utc_now
from tests.harness.coins import event, started
from tests.rules.strategies import seeded

NOW, FEE = utc_now(), 100_000
NO = "not_guilty"


@pytest.mark.parametrize(
    ("votes", "size", "comes_to"),
    [
        (["ban", "warning", NO], 3, ("guilty", "warning")),
        (["ban", "ban", NO], 3, ("guilty", "ban")),
        (["ban", "forfeit"], 3, ("guilty", "forfeit")),
        (["ban", NO, NO], 3, (NO, None)),
        (["ban", NO], 3, ("no_majority", None)),
        (["ban"], 3, ("no_majority", None)),
        ([], 3, ("no_majority", None)),
        (["ban"] * 3 + [NO] * 3, 7, ("no_majority", None)),
        (["ban"] * 3 + ["suspension"] + [NO] * 3, 7, ("guilty", "suspension")),
    ],
)
def test_a_penalty_needs_a_majority_of_the_whole_jury(votes, size, comes_to):
    assert verdicts.tally(votes, size) == comes_to


class Trial:
    """Aud's case against Gudrid, with a ledger of plain numbers."""

    def __init__(self, **balances):
        complaint = events.Complaint(against="Gudrid", accuser="aud", accuser_gothi="Aud")
        brought = events.CaseBrought(
            game="game",
            charge="abuse",
            complaint=complaint,
            bond_millionths=FEE,
            fee_millionths=FEE,
        )
        self.case = Case.begin(event("case", brought), brought)
        names = {name: name if name == DEVELOPERS else f"player:{name}" for name in balances}
        self.book = Counter({names[name]: fees * FEE for name, fees in balances.items()})
        self.then(brought, events.CaseFiled(accused="gudrid", gothi="Gudrid", bot=False, held=True))

    def then(self, *facts):
        for fact in facts:
            evolve_case(self.case, event("case", fact))
            while owed := next_payment(self.case):
                after = self.book.copy()
                for leg in owed.legs:
                    after.update({leg.source: -leg.millionths, leg.destination: leg.millionths})
                paid = min(after.values()) >= 0
                self.book = after if paid else self.book
                evolve_case(self.case, event("case", events.CasePaid(step=owed.step, paid=paid)))

    def hear(self, votes, size):
        """With None for votes, the round waits for a moderator in vain."""
        if not self.case.rounds:
            self.then(events.HearingOpened(exhibits=(), answer_by=NOW))
        if votes is None:
            self.then(events.CaseReferred(size=size, pool_size=0, rule_by=NOW))
        else:
            self.then(events.DrawAnnounced(size=size, pool_hash="", seed_hash=""))
        for n, vote in enumerate(votes or ()):
            self.then(events.VoteRevealed(juror=f"{size}.{n}", vote=vote, salt=""))
        verdict, penalty = verdicts.verdict_of(self.case)
        self.then(events.VerdictReached(verdict=verdict, penalty=penalty, appeal_by=NOW))

    def appeal(self, votes):
        for loser in verdicts.may_appeal(self.case):
            self.then(events.AppealLodged(appellant=loser, deposit_millionths=7 * FEE))
        if len(self.case.rounds) > 1:
            self.hear(votes, 7)

    def close(self):
        self.then(verdicts.final(self.case))
        return self.case.decided.outcome, self.case.decided.penalty

    def fees_of(self, player):
        return self.book[player if player == DEVELOPERS else f"player:{player}"] / FEE


def rounds(size):
    return st.none() | st.lists(st.sampled_from(VOTES), max_size=size)


@seeded(150)
@given(st.tuples(*[st.integers(0, 12)] * 3), rounds(3), rounds(7), st.booleans())
def test_every_case_ends_with_an_empty_escrow_and_its_jurors_paid_alike(purses, one, two, appeals):
    trial = Trial(**dict(zip(("aud", "gudrid", DEVELOPERS), purses, strict=True)))
    trial.hear(one, 3)
    if appeals:
        trial.appeal(two)
    trial.close()
    assert trial.book["escrow:case"] == 0
    for number, it in enumerate(trial.case.rounds, 1):
        assert {trial.fees_of(juror) for juror in it.votes} <= {
            int(fees_paid(trial.case, number) or 0)
        }


@pytest.mark.parametrize(
    ("second", "outcome", "she_keeps", "fund_keeps"),
    [
        (["warning"] * 7, ("guilty", "warning"), 7, 0),
        (["ban"] * 3, ("no_majority", None), 7, 4),
        (["ban"] * 5, ("guilty", "forfeit"), 2, 7),
        (None, ("guilty", "forfeit"), 7, 7),
    ],
    ids=["lighter", "no majority", "lost", "unheard"],
)
def test_an_appellant_pays_those_who_reveal_unless_he_wins(second, outcome, she_keeps, fund_keeps):
    trial = Trial(aud=1, gudrid=7, developers=10)
    trial.hear(["forfeit"] * 3, 3)
    trial.appeal(second)
    assert trial.close() == outcome
    assert [trial.fees_of(it) for it in ("aud", "gudrid", DEVELOPERS)] == [1, she_keeps, fund_keeps]


@pytest.mark.parametrize(("first", "appellant", "keeps"), [(NO, "aud", 8), ("ban", "gudrid", 1)])
def test_a_penalty_in_another_case_does_not_change_who_won_an_appeal(first, appellant, keeps):
    trial = Trial(aud=8, gudrid=8, developers=10)
    trial.hear([first] * 3, 3)
    trial.appeal(["ban"] * 7)
    trial.then(events.CaseDecided(outcome="already_judged"))
    assert trial.fees_of(appellant) == keeps


@pytest.mark.parametrize(("forfeit", "paid"), [(0, False), (3, True)])
def test_fees_that_an_empty_fund_could_not_pay_come_out_of_the_forfeit(forfeit, paid):
    trial = Trial(developers=0)
    trial.hear(["forfeit"] * 3, 3)
    trial.book[DEVELOPERS] += forfeit * FEE
    trial.close()
    assert (fees_paid(trial.case, 1), trial.fees_of("3.0")) == (paid, paid)


def test_an_accused_who_appealed_on_credit_repays_the_fund_if_he_loses_and_can():
    trial = Trial(gudrid=5, developers=10)
    trial.hear(["warning"] * 3, 3)
    trial.appeal(["warning"] * 4)
    trial.close()
    assert [trial.fees_of(it) for it in ("gudrid", DEVELOPERS)] == [1, 7]


def test_a_pool_too_large_is_trimmed_to_other_players_for_each_case():
    case, players = Trial().case, [f"{n:024x}" for n in range(300)]
    pools = [verdicts.pool_of(case.model_copy(update={"id": it}), players, 99) for it in "ab"]
    assert [len(it) for it in pools] == [99, 99] and pools[0] != pools[1]


def test_before_the_hearing_an_accuser_sees_the_same_whoever_wrote_the_line():
    plain, puppeteer = Trial().case, Trial().case
    puppeteer.filed = events.CaseFiled(accused="egil", gothi="Egil", bot=True, held=False)
    puppeteer.brought_at, puppeteer.timeline = plain.brought_at, plain.timeline
    one, other = (View(it, "aud", Member(), NOW).whole({}) for it in (plain, puppeteer))
    assert one == other


@pytest.fixture
def history():
    """Gudrid's name is used by her first player, by his substitute, by Egil, and by Aud."""

    def says(author):
        names = {"author": author, "sender": "Gudrid", "recipient": "Aud"}
        return MessageSent(turn=1, text="", readers=(), **names)

    history = History()
    handed_on = SeatReassigned(turn=1, gothi="Gudrid", occupant=Occupant(player="heir"), leaver="")
    start = started([name.lower() for name in CLASSIC_NAMES])
    facts = [start, says("Gudrid"), handed_on, *map(says, ("Gudrid", "Egil", "Egil", "Aud"))]
    for n, fact in enumerate(facts):
        history.fold(n, event("game", fact, NOW + timedelta(seconds=n)))
    return history


@pytest.mark.parametrize(
    ("against", "cited", "seconds", "accused"),
    [
        ("Gudrid", [0], 9, ("Gudrid", "gudrid")),
        ("Gudrid", [1], 9, ("Gudrid", "heir")),
        ("Gudrid", [2], 9, ("Egil", "egil")),
        ("Gudrid", [1, 2, 3], 9, ("Egil", "egil")),
        ("Egil", [0, 2], 9, ("Egil", "egil")),
        ("Gudrid", [4], 9, ("Aud", "aud")),
        ("Gudrid", [0, 4], 9, ("Gudrid", "gudrid")),
        ("Gudrid", [], 1, ("Gudrid", "gudrid")),
        ("Gudrid", [], 9, ("Gudrid", "heir")),
    ],
)
def test_the_accused_is_who_really_wrote_the_lines(history, against, cited, seconds, accused):
    lines = tuple(history.lines[n].citation for n in cited)
    complaint = events.Complaint(against=against, accuser="aud", lines=lines)
    gothi, occupant = history.accused_by(complaint, NOW + timedelta(seconds=seconds))
    assert (gothi, occupant.player) == accused


def test_a_cited_line_is_shown_among_its_neighbours_with_the_accuseds_own_marked(history):
    shown = history.exhibits([history.lines[2].citation], "egil", 1)
    assert [(it.cited, it.by_accused) for it in shown] == [
        (False, False),
        (True, True),
        (False, True),
    ]
