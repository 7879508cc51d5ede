"""What a recorded game comes to, with no server."""

from datetime import UTC, datetime, timedelta, timezone

import pytest
from pydantic import ValidationError

from gothi_events.settings import Settings
from gothi_records import decide
from gothi_records.career import Career
from gothi_records.rating import Skill
from gothi_records.seasons import season_at
from gothi_records.trophies import award_feats, trophy_of
from tests.harness.settings import settings_with
from tests.records.scenes import finished, in_order, tenure


def results(game, skills=None, **settings):
    return decide.results("0-game", game, "2026-10", skills or {}, settings_with(**settings))


def career_of(player, *games):
    career = Career()
    for game in games:
        career.add(result := results(game)[player])
        award_feats(career, result)
    return career


def level(**more):
    return finished(*(tenure(it, payout=1) for it in "abcdefg"), **more)


SUBSTITUTED = finished(
    tenure("leaver", left=True, turns=4, sheets=2),
    tenure("substitute", payout=7, substitute=True, turns=6, sheets=6),
    *(tenure(it, vanquished_in=turn) for turn, it in enumerate("abcdef", 1)),
)


def test_places_go_by_payout_and_then_by_how_long_one_lasted():
    fates = [{"payout": 3}, {"payout": 3}, {"payout": 1}, {}]
    fates += [{"vanquished_in": 9}, {"vanquished_in": 2}, {"vanquished_in": 2}]
    found = results(finished(*(tenure(str(n), **it) for n, it in enumerate(fates)))).values()
    assert [it.place for it in found] == [1, 1, 3, 4, 5, 6, 6]
    assert [it.tied for it in found] == [True, True, False, False, False, True, True]
    gains = [it.skill.mu for it in found]
    assert gains[0] == gains[1] > 0 > gains[5] == gains[6]
    assert gains == sorted(gains, reverse=True)


def test_beating_stronger_players_gains_more():
    game, strong = in_order(*"abcdefg"), dict.fromkeys("bcdefg", Skill(mu=35))
    assert results(game, strong)["a"].skill.mu > results(game)["a"].skill.mu


def test_a_leaver_is_rated_last_and_his_substitute_wins_unrated():
    found = results(SUBSTITUTED)
    assert found["leaver"].skill.mu < found["a"].skill.mu
    assert (found["leaver"].place, found["leaver"].minted) == (None, 0)
    assert (found["substitute"].place, found["substitute"].skill) == (1, None)
    assert found["substitute"].minted == 7


def test_a_player_with_two_tenures_has_one_result():
    again = tenure("leaver", payout=7, substitute=True, turns=6, sheets=6)
    game = SUBSTITUTED.model_copy(
        update={"tenures": (SUBSTITUTED.tenures[0], again, *SUBSTITUTED.tenures[2:])}
    )
    result = results(game)["leaver"]
    assert (result.place, result.tenure.turns, result.tenure.sheets) == (1, 10, 8)
    assert result.skill.mu < 0


@pytest.mark.parametrize(
    "game",
    [in_order(kind="private"), in_order(kind="tournament"), in_order(ending="void"), level()],
    ids=["private", "tournament", "void", "level"],
)
def test_these_games_are_unrated(game):
    assert {it.skill for it in results(game).values()} == {None}


def test_only_coins_that_were_minted_count_as_won():
    assert results(level())["a"].minted == 1
    assert results(level(), burn_bloodless_peace=True)["a"].minted == 0
    assert results(in_order("a"), burn_bloodless_peace=True)["a"].minted == 4
    tally = career_of("a", in_order("a", kind="staked"), in_order("a", kind="tournament")).all_time
    assert (tally.coins_won, tally.stakes_won, tally.wins, tally.rated) == (0, 4, 2, 1)


@pytest.mark.parametrize(
    ("other", "terms", "counts"),
    [
        ({}, {"ending": "void"}, True),
        ({}, {"ending": "void", "cancelled": True}, False),
        ({}, {"kind": "private"}, True),
        ({}, {"kind": "private", "format": "custom"}, False),
        ({"bot": True}, {"kind": "private"}, False),
        ({"bot": True, "substitute": True}, {"kind": "private"}, True),
        ({"bot": True}, {"kind": "tournament"}, True),
    ],
)
def test_a_throw_away_game_neither_helps_nor_hurts_reliability(other, terms, counts):
    game = finished(tenure("a", sheets=4), tenure("b", **other), **terms)
    tally = career_of("a", game).all_time
    assert (tally.turns, tally.sheets) == ((10, 4) if counts else (0, 0))
    assert ("b" in results(game)) != other.get("bot", False)


def alone(ending, **his):
    return finished(tenure("a", **his), tenure("b", payout=1), ending=ending)


@pytest.mark.parametrize(
    ("games", "titles"),
    [
        ([in_order("a", kind="private")], set()),
        ([in_order("a")], {"Feeder of Ravens", "High Seat", "Peace-Weaver"}),
        ([alone("peace", payout=6)], {"High Seat", "Silver Tongue", "Peace-Weaver"}),
        (
            [alone("domination", payout=6, captures=3)],
            {"High Seat", "Allsherjargoði", "Feeder of Ravens", "Land-Taker"},
        ),
        ([alone("winter", payout=1, substitute=True)], {"Winter-Hardy", "Foster-Kin"}),
        ([alone("peace")] * 10, {"Steadfast"}),
        ([*[alone("peace")] * 9, alone("peace", sheets=9)] * 10, {"Saga-Worthy"}),
    ],
)
def test_games_earn_trophies(games, titles):
    earned = {trophy_of(it).title for it in career_of("a", *games).awards.values()}
    assert earned == titles | {"Settler"}


def month(year, number):
    return datetime(year, number, 1, tzinfo=UTC)


def test_a_season_is_a_part_of_the_calendar_in_utc():
    new_year_in_oslo = datetime(2027, 1, 1, tzinfo=timezone(timedelta(hours=1)))
    season = season_at(new_year_in_oslo, [], 3)
    assert (season.id, season.ends_at) == ("2026-10", month(2027, 1))
    assert season_at(season.ends_at, [season], 3).id == "2027-01"
    with pytest.raises(ValidationError, match="6 or 12 months"):
        Settings(season_months=5)


def test_a_new_length_of_season_begins_when_the_old_season_ends():
    quarter = season_at(month(2026, 2), [], 3)
    assert season_at(month(2026, 3), [quarter], 12) == quarter
    rest = season_at(month(2026, 7), [quarter], 12)
    assert (rest.id, rest.starts_at, rest.ends_at) == ("2026-04", month(2026, 4), month(2027, 1))
