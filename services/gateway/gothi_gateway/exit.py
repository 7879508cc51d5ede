"""G4: the one way from a game's log to a viewer. An event or a field that is not here stays in."""

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

from gothi_events import api, conduct, feed, game
from gothi_events.envelope import Event
from gothi_events.progress import as_message
from gothi_events.seats.api import Pause, PauseVote
from gothi_events.terms import PHASES, Motion
from gothi_gateway.tables import SPECTATORS
from gothi_rules import Outcome, board_view, seat_view
from gothi_rules.names import in_order
from gothi_rules.position import SEATS

if TYPE_CHECKING:
    from gothi_gateway.state import Stage

Deliveries = Iterator[tuple[str, feed.News]]


def news_of(
    stage: "Stage", event: Event, outcome: Outcome | None, was_waiting: bool, was_paused: bool
) -> Deliveries:
    """Who is told what of an event that was just folded, and of the outcome that it let out."""
    if was_waiting and (stage.turn or stage.cancelled):
        names, seed_hash = stage.position.gothi, stage.start.seed_hash
        for audience, gothi in _viewers(stage):
            yield audience, feed.GameStarted(gothi=names, you=gothi, seed_hash=seed_hash)
    if outcome:
        yield from _turn_results(stage, outcome.turn)

    match event.data:
        case game.OrdersSubmitted() as it:
            yield it.gothi, feed.OrdersAccepted(turn=it.turn, sheet=it.sheet)
        case game.MessageSent(sender=sender, recipient=recipient, readers=readers):
            line = feed.MessageDelivered(**vars(as_message(event)))
            # By the name that it bears: a mute that went by its author would unmask a puppeteer.
            deaf = recipient if sender in stage.muted.get(recipient, ()) else None
            yield from ((reader, line) for reader in readers if reader != deaf)
        case conduct.SenderMuted(gothi=muter) | conduct.SenderUnmuted(gothi=muter):
            yield muter, feed.MutesChanged(muted=in_order(stage.muted[muter]))
        case game.PhaseStarted() as it:
            started = feed.PhaseStarted(turn=it.turn, phase=it.phase, ends_at=it.ends_at)
            yield from _to_all(stage, started)
        case game.PhaseExtended() as it:
            extended = feed.PhaseExtended(
                turn=it.turn, phase=it.phase, ends_at=it.ends_at, reason=it.reason
            )
            yield from _to_all(stage, extended)
        case game.GameEnded() as it:
            ended = feed.GameEnded(
                turn=it.turn, ending=it.ending, seed=stage.start.seed, cancelled=it.cancelled
            )
            yield from _to_all(stage, ended)
        case game.SeatOffered(gothi=gothi):
            yield gothi, feed.SeatOffered(missed_turns=stage.missed.get(gothi, 0))
        case game.SeatReassigned() as it:
            yield it.gothi, feed.SeatTakenOver(turn=it.turn)
        case _ if stage.paused != was_paused and stage.phase:
            pauses = _pauses(stage)
            change = feed.GamePaused(**dict(pauses[0])) if pauses else feed.GameResumed()
            yield from _to_all(stage, change)


def news_of_votes(stage: "Stage", motion: Motion, voters: Collection[str]) -> Deliveries:
    """Only to those for whom the vote looks different now, or the items would be a count."""
    for gothi in stage.position.living():
        if (vote := _vote(gothi, stage.motion, stage.votes)) != _vote(gothi, motion, voters):
            yield gothi, feed.VoteChanged(**dict(vote))


def _vote(gothi: str, motion: Motion, voters: Collection[str]) -> PauseVote:
    return PauseVote(motion=motion, proposed=bool(voters), yours=gothi in voters)


def _pauses(stage: "Stage") -> tuple[Pause, ...]:
    holds = () if stage.ending else stage.holds
    return tuple(Pause(reason=it, until=stage.pause_ends.get(it)) for it in holds)


def _turn_results(stage: "Stage", turn: int) -> Deliveries:
    """T1: the Report, the board and the Intel, to everyone at the same moment."""
    yield from _to_all(stage, feed.ReportPublished(turn=turn, headline=stage.headline))
    for audience, gothi in _viewers(stage):
        result = stage.results.get(audience)
        yield (
            audience,
            feed.BoardUpdated(
                turn=turn,
                longhouses=board_view(stage.position, gothi),
                you=seat_view(stage.position, gothi) if gothi else None,
                result=result if result and result.turn == turn else None,
            ),
        )
    for gothi, finding in stage.findings.items():
        yield gothi, feed.IntelDelivered(**dict(finding))


def game_view(stage: "Stage", game_id: str, player: str | None) -> api.Game:
    start, gothi = stage.start, stage.seat_of(player)
    left = stage.departures.get(player or "")
    return api.Game(
        id=game_id,
        status=_status(stage),
        kind=start.kind,
        ruleset=start.ruleset,
        pot=start.pot,
        seats_taken=SEATS,
        turn=stage.turn,
        phase=stage.phase,
        phase_ends_at=stage.ends_at,
        longhouses=board_view(stage.position, gothi),
        pauses=_pauses(stage),
        you=_you(stage, gothi) if gothi else None,
        lost_seat=left.seat if left else None,
        ending=stage.ending,
        seed_hash=start.seed_hash,
        seed=start.seed if stage.ending else None,
        cursor=str(stage.cursors[gothi or SPECTATORS] + (left.cursor if left else 0)),
        **dict(start.terms),
    )


def _status(stage: "Stage") -> api.Status:
    if stage.ending:
        return "cancelled" if stage.cancelled else "ended"
    return "paused" if stage.paused else "running"


def _you(stage: "Stage", gothi: str) -> api.You:
    voters = stage.votes if stage.votes and gothi in stage.position.living() else ()
    return api.You(
        **dict(seat_view(stage.position, gothi)),
        sheet=stage.sheets.get(gothi),
        ready=tuple(phase for phase in PHASES if phase in stage.ready.get(gothi, ())),
        last_result=stage.results.get(gothi),
        muted=in_order(stage.muted.get(gothi, ())),
        missed_turns=stage.missed.get(gothi, 0),
        offered=gothi in stage.offers,
        vote=_vote(gothi, stage.motion, voters),
    )


def _viewers(stage: "Stage") -> list[tuple[str, str | None]]:
    return [*((gothi, gothi) for gothi in stage.position.gothi), (SPECTATORS, None)]


def _to_all(stage: "Stage", news: feed.News) -> Deliveries:
    return ((audience, news) for audience, _ in _viewers(stage))
