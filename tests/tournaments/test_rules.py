"""Seating, points and prizes, with no server."""

from collections import Counter
from decimal import Decimal
from itertools import combinations
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from gothi_events import Event, PenaltyImposed
from gothi_events.requests import Identity
from gothi_events.settings import Settings
from gothi_events.standing import Standing
from gothi_events.terms import USUAL_TERMS
from gothi_events.tournaments import events
from gothi_rules import Ruleset
from gothi_runtime.tasks import utc_now
from gothi_tournaments import decide, scoring, seating, state
from tests.records.scenes import finished, tenure
from tests.rules.strategies import seeded


def seatings(count, rounds, seed=0):
    players, drawn = [f"p{n}" for n in range(count)], []
    for number in range(seating.rounds_for(count, rounds)):
        drawn.append(seating.draw(players, drawn, Random(f"{seed}/{number}")))
    return players, drawn


def repeats(drawn):
    met = Counter(
        pair for it in drawn for one in it.tables for pair in combinations(sorted(one), 2)
    )
    return met.total() - len(met)


@seeded(40)
@given(st.integers(7, 30) | st.integers(7, 400), st.integers(1, 5), st.integers(0, 99))
@example(8, 9, 0)
@example(13, 1, 0)
def test_any_field_fills_its_tables_and_shares_the_byes_evenly(count, rounds, seed):
    players, drawn = seatings(count, rounds, seed)
    byes = Counter(dict.fromkeys(players, 0))
    for it in drawn:
        assert [len(table) for table in it.tables] == [7] * (count // 7)
        assert sorted([*it.byes, *(one for table in it.tables for one in table)]) == sorted(players)
        byes.update(it.byes)
        assert max(byes.values()) - min(byes.values()) <= 1
    assert max(byes.values()) < len(drawn)


@pytest.mark.parametrize(
    ("count", "rounds", "most"), [(14, 2, 18), (23, 2, 13), (49, 2, 0), (49, 3, 0), (200, 5, 0)]
)
def test_table_mates_seldom_meet_again(count, rounds, most):
    """Two tables cannot do with fewer than 18 pairs who meet twice."""
    assert repeats(seatings(count, rounds)[1]) <= most


def test_a_draw_comes_from_its_seed_alone():
    assert seatings(23, 2, 1) == seatings(23, 2, 1) != seatings(23, 2, 2)


@seeded(100)
@given(
    st.integers(0, 10**13),
    st.lists(st.integers(1, 100), min_size=1, max_size=10),
    st.lists(st.integers(1, 9), min_size=1, max_size=12),
)
def test_prizes_add_up_to_the_pot_and_a_better_place_never_gets_less(pot, shares, ties):
    places = [sum(ties[:n]) + 1 for n, size in enumerate(ties) for _ in range(size)]
    won = scoring.prizes(pot, sorted(shares, reverse=True), places)
    assert sum(won) == pot
    assert won == sorted(won, reverse=True)
    for place in set(places):
        equals = [amount for amount, it in zip(won, places, strict=True) if it == place]
        assert max(equals) - min(equals) <= 1


def test_those_who_tie_split_the_places_that_they_fill():
    assert scoring.prizes(100, (50, 30, 20), [1, 2, 2, 2, 5]) == [51, 17, 16, 16, 0]
    assert scoring.prizes(80, (50, 30, 20), [1, 2]) == [50, 30]


def test_a_leaver_scores_nothing_of_what_his_stand_in_wins():
    seats = tenure("a", left=True), tenure("bot", payout=4, bot=True, substitute=True)
    scored = scoring.score("g", finished(*seats, tenure("b", payout=3), tenure("c", sheets=0)))
    assert (scored.points, scored.absent) == ({"a": 0, "b": 3, "c": 0}, ("a", "c"))


def test_a_cancelled_game_is_a_bye_for_those_who_were_still_in_it():
    seats = tenure("a", left=True), tenure("b", vanquished_in=2), tenure("c", sheets=0)
    scored = scoring.score("g", finished(*seats, ending="void", cancelled=True))
    assert (scored.points, scored.absent) == ({"a": 0, "b": 0, "c": 1}, ())


class Story:
    """A tournament of the players a, b, c and so on, for a stake of 1."""

    def __init__(self, count=7, rounds=1, final=False):
        self.players, self.contest = "abcdefghijklmn"[:count], None
        charter = events.Charter(
            terms=USUAL_TERMS["blitz"], rounds=rounds, final=final, max_entrants=99, stake=1,
            shares=(50, 30, 20), open_names=final, starts_at=utc_now(), break_seconds=0,
        )  # fmt: skip
        self.then(
            events.TournamentAnnounced(
                director="z", charter=charter, ruleset=Ruleset(), invite=None, closes_at=utc_now()
            )
        )
        for player in self.players:
            self.then(events.EntryHeld(entry=self.then(events.TournamentEntered(player=player))))
        self.then(events.TournamentStarted(seed="s", rounds=rounds, trophies=True))

    def then(self, fact):
        event = Event.of(fact, source="/gothi/test", subject="t", time=utc_now())
        self.contest = self.contest or state.begin(event)
        state.evolve(self.contest, event)
        return event.id

    def draw(self):
        final = decide.is_final_next(self.contest)
        drawn = decide.next_round(self.contest, self.contest.still_in)
        tables = {str(n): it for n, it in enumerate(drawn.tables)}
        self.then(events.RoundDrawn(tables=tables, byes=drawn.byes, final=final))
        return tables

    def score(self, game, ending="peace", absent=(), **points):
        won = {it: points.get(it, 0) for it in self.contest.rounds[-1].drawn.tables[game]}
        self.then(events.TableScored(game=game, ending=ending, points=won, absent=absent))

    def play(self, **result):
        for game in self.draw():
            self.score(game, **result)
        return self

    @property
    def awards(self):
        won = decide.end(self.contest).awards
        return {player: (it.place, it.prize, it.trophy) for player, it in won.items()}


def test_standings_show_no_result_and_no_withdrawal_until_the_whole_round_is_over():
    story = Story(14)
    before, tables = scoring.standings(story.contest), story.draw()
    story.score("0", **{tables["0"][0]: 7})
    story.then(events.EntrantLeft(player=tables["1"][0]))
    assert scoring.standings(story.contest) == before
    story.score("1")
    first, *_, last = scoring.standings(story.contest)
    assert (first.player, first.place, first.points) == (tables["0"][0], 1, 7)
    assert (last.player, last.place, last.out) == (tables["1"][0], None, "choice")


def test_a_leader_who_withdraws_leaves_his_stake_and_his_prize_to_the_others():
    story = Story().play(a=4, b=2, c=1)
    story.then(events.EntrantLeft(player="a"))
    third = dict.fromkeys("defg", (3, Decimal("0.35"), False))
    assert story.awards == {"b": (1, 3.5, True), "c": (2, Decimal("2.1"), False)} | third


def test_a_field_that_agrees_to_finish_level_wins_no_trophy():
    story = Story().play(**dict.fromkeys("abcdefg", 1))
    assert story.awards == dict.fromkeys("abcdefg", (1, 1, False))


def test_a_tournament_with_only_void_games_has_no_winner_though_a_bye_leads_it():
    assert decide.end(Story(8).play(ending="void").contest).reason == "no_result"


def test_the_best_seven_play_the_final_and_it_ranks_them_above_the_rest():
    story = Story(14, final=True).play(a=6, b=5, c=4, d=3, e=2, f=2, n=1)
    assert sorted(story.draw()["0"]) == list("abcdefn")
    story.score("0", n=4, f=3)
    assert [it.player for it in scoring.standings(story.contest)][:7] == list("nfabcde")


def test_the_banned_are_put_out_and_the_twice_absent_are_not_seated_again():
    story = Story(rounds=3).play(absent=("a", "b")).play(absent=("a",))
    banned = Standing().after(PenaltyImposed(penalty="x", kind="ban"))
    field = [Identity(player="a"), Identity(player="b"), Identity(player="c", standing=banned)]
    out = decide.leavers(story.contest, field, utc_now(), Settings())
    assert [(it.player, it.reason) for it in out] == [("a", "absent"), ("c", "ineligible")]


@pytest.mark.parametrize(
    ("who", "verifying", "trophies"),
    [
        ({}, False, True),
        ({"guest": True}, False, False),
        ({"bot": True}, False, False),
        ({}, True, False),
        ({"standing": Standing(verified=True)}, True, True),
    ],
)
def test_trophies_need_seven_who_could_sit_in_a_minting_game(who, verifying, trophies):
    field = [Identity(player=it, standing=Standing(verified=True)) for it in "abcdef"]
    field.append(Identity(player="g", **who))
    rules = Settings(minting_needs_verification=verifying)
    assert decide.start(Story().contest, field, "seed", rules).trophies is trophies
