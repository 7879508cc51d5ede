"""Whether the clock could have taken a step: a tick, a pause, a vote or a change of seats."""

from gothi_cli.logs.faults import Differs, expect
from gothi_cli.logs.likeness import same
from gothi_clock import decide, pauses, seats
from gothi_clock.state import Clock
from gothi_events import game
from gothi_events.envelope import Event, Fact
from gothi_events.holds import FAULT, VOTE
from gothi_events.parking import HandlerParked, HandlerResumed
from gothi_events.seats.requests import TakeOverSeat


def check_step(clock: Clock, event: Event) -> None:
    match event.data:
        case game.PhaseStarted() | game.TurnClosed() | game.GameEnded(cancelled=False):
            _check_tick(clock, event)
        case game.GameEnded() as it:
            same(it, game.GameEnded.by_cancelling(clock.turn))
        case game.PhaseExtended() as it:
            _check_not_paused(clock)
            later = clock.ends_at is not None and it.ends_at > clock.ends_at
            expect(later and (it.turn, it.phase) == (clock.turn, clock.phase), "it extends nothing")
        case game.GamePaused(reason=reason) | game.GameResumed(reason=reason) if reason == VOTE:
            expected = pauses.step(clock, event.time)
            _check_next(event, expected, "the vote was not unanimous, and no pause had run out")
        case game.VoteCast() | game.VoteWithdrawn() as it:
            _check_vote(clock, it)
        case game.SeatOffered() | game.SeatReassigned() as it:
            _check_handing_on(clock, event.subject, it)
        case game.GamePaused(reason=reason):
            expect(reason not in (*clock.holds, FAULT), "the game was paused already")
        case game.GameResumed(reason=reason):
            expect(reason in clock.holds and reason != FAULT, "the game had no such pause")
        case HandlerParked() | HandlerResumed():
            pass
        case _:
            raise Differs("no such event belongs here")


def _check_tick(clock: Clock, event: Event) -> None:
    """The step must be the next one, and not early. Its `ends_at` is the clock's own affair."""
    if clock.holds or clock.pauses:
        _check_not_paused(clock)
        clock = clock.model_copy(update={"holds": (), "pauses": []})
    expected = decide.tick(clock, event.time, ())
    _check_next(event, expected, "the clock could not have moved then", "ends_at")


def _check_next(event: Event, expected: Fact | None, otherwise: str, *ignored: str) -> None:
    if expected is None:
        raise Differs(otherwise)
    if event.type != expected.TYPE:
        raise Differs(f"the next step was {expected.TYPE}")
    same(event.data, expected, *ignored)


def _check_not_paused(clock: Clock) -> None:
    """A tick can be stored just behind a parking that the clock had not seen, but no pause."""
    expect({*clock.holds} <= {FAULT}, "the game was paused")


def _check_vote(clock: Clock, vote: game.VoteCast | game.VoteWithdrawn) -> None:
    expect(vote.turn == clock.turn and vote.gothi in clock.people(), "he had no vote then")
    if isinstance(vote, game.VoteCast):
        expect(vote.motion == clock.motion, f"the motion was to {clock.motion}")
    else:
        expect(vote.gothi in clock.votes, "he had not voted")


def _check_handing_on(clock: Clock, key: str, fact: game.SeatOffered | game.SeatReassigned) -> None:
    if isinstance(fact, game.SeatReassigned) and not fact.occupant.bot:
        expect(fact.gothi in clock.offers, "that seat was not on offer")
        taker, vacancy = fact.occupant.player, clock.offers[fact.gothi]
        request = TakeOverSeat(game=key, player=taker, vacancy=vacancy)
        return same(fact, seats.take_over(clock, request))
    expected = seats.hand_on(clock)
    expect(type(expected) is type(fact), "no seat was to be handed on in that way")
    assert expected
    return same(fact, expected, "vacancy")
