"""The players' votes to pause and to go on, and the cap of every pause."""

from datetime import datetime, timedelta

from gothi_clock.state import Clock
from gothi_events.game import GamePaused, GameResumed, VoteCast, VoteWithdrawn
from gothi_events.holds import VOTE
from gothi_events.rpc import Refused
from gothi_events.seats.requests import CastVote, WithdrawVote
from gothi_events.settings import Settings


def cast(clock: Clock, request: CastVote, settings: Settings) -> VoteCast | None:
    """A vote for what is so already changes nothing, so no repeat makes a pause longer."""
    gothi = clock.playing(request.player)
    if gothi not in clock.people():
        raise Refused(409, "no_vote", "Only a living Gothi has a vote.")
    if request.motion != clock.motion:
        if request.motion == "resume" and clock.holds:
            raise Refused(409, "not_your_pause", "Only the server's operator can lift this pause.")
        return None
    seconds = _length(clock, request.seconds, settings) if request.motion == "pause" else None
    if gothi in clock.votes and clock.votes[gothi] == seconds:
        return None
    if clock.votes_cast.get(gothi, 0) >= settings.max_votes_per_turn:
        raise Refused(
            429,
            "too_many_votes",
            f"A seat can vote {settings.max_votes_per_turn} times a turn "
            "(GOTHI_MAX_VOTES_PER_TURN).",
        )
    return VoteCast(turn=clock.turn, gothi=gothi, motion=request.motion, seconds=seconds)


def _length(clock: Clock, asked: float | None, settings: Settings) -> float:
    most, in_all = settings.max_pause_seconds, settings.max_paused_seconds_per_game
    if asked and asked > most:
        raise Refused(
            422,
            "pause_too_long",
            f"A pause lasts at most {most:.10g} seconds (GOTHI_MAX_PAUSE_SECONDS).",
        )
    if (left := round(in_all - clock.paused_seconds, 3)) <= 0:
        raise Refused(
            429,
            "too_many_pauses",
            f"This game has had its {in_all:.10g} seconds of pauses "
            "(GOTHI_MAX_PAUSED_SECONDS_PER_GAME).",
        )
    return min(asked or most, left)


def withdraw(clock: Clock, request: WithdrawVote) -> VoteWithdrawn | None:
    gothi = clock.playing(request.player)
    if request.motion != clock.motion or gothi not in clock.votes:
        return None
    return VoteWithdrawn(turn=clock.turn, gothi=gothi)


def is_carried(clock: Clock) -> bool:
    """Bots, puppets, the vanquished and the absent are not waited for."""
    return bool(clock.votes) and all(
        it in clock.votes or clock.is_absent(it) for it in clock.people()
    )


def step(clock: Clock, now: datetime) -> GamePaused | GameResumed | None:
    """A pause is as long as the shortest that was voted for: nobody waits longer than he chose."""
    for reason, end in clock.pause_ends.items():
        if end <= now:
            return GameResumed(reason=reason)
    if not is_carried(clock):
        return None
    if clock.motion == "resume":
        return GameResumed(reason=VOTE)
    seconds = min(it or 0 for it in clock.votes.values())
    return GamePaused(reason=VOTE, until=now + timedelta(seconds=seconds))
