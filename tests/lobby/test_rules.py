"""The queue's draw and its bars, with no server."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from gothi_althing import admission, roll_call
from gothi_althing.queue import decide, state
from gothi_events import Event, QueueAnswered, QueueCalled, QueueJoined, QueueLeft
from gothi_events.lobby.events import QUEUE
from gothi_events.lobby.requests import Seating
from gothi_events.records.requests import Reliability
from gothi_events.requests import Identity
from gothi_events.settings import Settings
from gothi_events.standing import Standing
from gothi_events.terms import USUAL_TERMS, Phases, Terms

NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)
SECOND, HOUR = timedelta(seconds=1), timedelta(hours=1)
USUAL = Settings()


class Scene:
    def __init__(self, seed=0, settings=USUAL):
        self.queues, self.now, self.chance = state.Queues(), NOON, Random(seed)
        self.settings = settings

    def fold(self, keyed):
        for key, fact in keyed:
            if key == QUEUE:
                event = Event.of(fact, source="test", subject=key, time=self.now)
                state.evolve(self.queues, event, None)
        return [fact for _, fact in keyed]

    def join(self, players, queue="blitz"):
        terms, draw_at = state.TERMS[queue], self.now + 5 * SECOND
        self.fold([(QUEUE, QueueJoined(player=it, terms=terms, draw_at=draw_at)) for it in players])

    def draw(self, seatings=()):
        batch = decide.batch(self.queues, "blitz")
        facts = decide.call("blitz", batch, seatings, self.now, self.chance, self.settings)
        return [it for it in self.fold(facts) if isinstance(it, QueueCalled)]

    def answer(self, players):
        self.fold([(QUEUE, QueueAnswered(player=it)) for it in players])

    def lapse(self, up_since=NOON - HOUR):
        return self.fold(decide.lapse(self.queues.calls[0], up_since, self.now, self.settings))

    def seat_all(self):
        for call in list(self.queues.calls):
            self.fold(decide.match(call, "game", USUAL.ruleset))


def test_a_batch_gathers_from_the_seventh_player_on_and_latecomers_do_not_put_it_off():
    scene = Scene()
    scene.join("abcdef")
    assert decide.due(scene.queues) is None
    scene.now += HOUR
    scene.join("g")
    scene.now += 4 * SECOND
    scene.join("hi")
    assert decide.due(scene.queues) == NOON + HOUR + 5 * SECOND


def test_anyone_of_a_batch_may_be_left_out_but_never_twice():
    left_out = Counter()
    for seed in range(100):
        scene = Scene(seed)
        scene.join("abcdefgh")
        (unlucky,) = set("abcdefgh") - set(scene.draw()[0].players)
        left_out[unlucky] += 1
        scene.seat_all()
        scene.join("mnopqrstuvwx")
        assert unlucky in scene.draw()[0].players
    assert left_out.keys() == set("abcdefgh")


def test_two_tables_that_queue_again_are_mixed_as_evenly_as_can_be():
    earlier = [Seating(player=it, game=str(it.isupper()), at=NOON) for it in "abcdefgABCDEFG"]
    for seed in range(20):
        scene = Scene(seed)
        scene.join("abcdefgABCDEFG")
        tables = scene.draw(earlier)
        assert sorted(sum(map(str.isupper, it.players)) for it in tables) == [3, 4]


def test_without_mixing_the_first_seven_are_called():
    scene = Scene(settings=Settings(queue_mixing=False))
    scene.join("abcdefghi")
    assert [it.players for it in scene.draw()] == [tuple("abcdefg")]


def test_a_roll_call_keeps_a_player_out_of_other_draws_until_it_is_over():
    scene = Scene()
    scene.join("abcdefg")
    scene.join("aBCDEFG", "serial-3")
    scene.draw()
    assert decide.draws(scene.queues) == {}
    scene.seat_all()
    assert list(decide.draws(scene.queues)) == ["serial-3"]


@pytest.mark.parametrize(("wait", "need_not_answer"), [(5 * SECOND, "abcdef"), (HOUR, "")])
def test_those_who_answered_are_called_first_and_asked_again_only_after_a_while(
    wait, need_not_answer
):
    scene = Scene()
    scene.join("abcdefg")
    scene.draw()
    scene.answer("abcdef")
    scene.join("uvwxyz")
    scene.now += 60 * SECOND
    assert scene.lapse()[0] == QueueLeft(player="g", queues=("blitz",), reason="no_show")
    scene.now += wait
    (called,) = scene.draw()
    assert set(called.players) > set("abcdef")
    assert set(called.present) == set(need_not_answer)


def test_after_each_outage_a_roll_call_has_its_whole_length_and_keeps_its_answers():
    scene = Scene()
    scene.join("abcdefg")
    scene.draw()
    scene.answer("ab")
    for back in (NOON + 10 * SECOND, NOON + 65 * SECOND):
        scene.now = decide.due(scene.queues)
        again = scene.lapse(up_since=back)[0]
        assert (again.ends_at, again.present) == (back + 60 * SECOND, ("a", "b"))
    scene.now = decide.due(scene.queues)
    scene.lapse(up_since=back)
    assert list(scene.queues.tickets["blitz"]) == ["a", "b"]


def test_a_roll_call_lasts_as_suits_the_pace():
    day = Phases(open_comms=86_400, order_entry=0, reconciliation=0, solitary_analysis=1)
    terms = [USUAL_TERMS[it] for it in ("blitz", "immersion", "serial")]
    terms.append(Terms(format="custom", phases=day))
    lengths = [roll_call.length(it, USUAL) / SECOND for it in terms]
    assert lengths == [60, 300, 43_200, 43_200]


def bar(hours_ago=(), settings=USUAL, **identity):
    seatings = [Seating(player="a", game="", at=NOON - it * HOUR) for it in hours_ago]
    return admission.bar_to_minting(Identity(player="a", **identity), seatings, NOON, settings)


def test_the_daily_cap_counts_24_hours_and_says_when_he_may_again():
    assert bar([1, 2, 25]) is None
    assert "again at 2030-01-01 16:01 UTC" in bar([1, 2, 20, 25]).detail
    assert bar([1, 2, 3], Settings(max_minting_games_per_day=0)) is None


def test_minting_needs_a_verified_person_wherever_there_is_an_issuer():
    issuer = {"oidc_issuer": "https://issuer.test"}
    assert bar(settings=Settings(**issuer)).code == "not_verified"
    assert bar(settings=Settings(minting_needs_verification=True)).code == "not_verified"
    assert bar(settings=Settings(**issuer), standing=Standing(verified=True)) is None
    assert bar(settings=Settings(**issuer, minting_needs_verification=False)) is None


def test_no_guest_bot_or_barred_player_mints():
    assert [bar(guest=True).code, bar(bot=True).code] == ["guest", "bot"]
    for standing in ({"deleted": True}, {"bars": {"x": None}}, {"bars": {"x": NOON + HOUR}}):
        assert bar(standing=Standing(**standing)).status == 403
    assert bar(standing=Standing(bars={"x": NOON - HOUR})) is None


def test_a_newcomer_and_whoever_just_meets_the_minimum_are_reliable_enough():
    records = [Reliability(turns=turns, sheets=it) for it, turns in ((0, 0), (7, 10), (69, 100))]
    barred = [bool(admission.bar_of_reliability(it, 0.7, "it")) for it in records]
    assert barred == [False, False, True]
