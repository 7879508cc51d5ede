"""G4: the one way from a game's log to a viewer. An event or a field that is not here stays in."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from gothi_events import api, conduct, feed, game
from gothi_events.envelope import Event
from gothi_events.progress import as_message
from gothi_events.terms import PHASES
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
    if was_waiting and stage.turn:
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
            ended = feed.GameEnded(turn=it.turn, ending=it.ending, seed=stage.start.seed)
            yield from _to_all(stage, ended)
        case _ if stage.paused != was_paused and stage.phase:
            change = feed.GamePaused(reason=stage.holds[0]) if stage.paused else feed.GameResumed()
            yield from _to_all(stage, change)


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
    return api.Game(
        id=game_id,
        status="ended" if stage.ending else "paused" if stage.paused else "running",
        kind=start.kind,
        ruleset=start.ruleset,
        pot=start.pot,
        seats_taken=SEATS,
        turn=stage.turn,
        phase=stage.phase,
        phase_ends_at=stage.ends_at,
        longhouses=board_view(stage.position, gothi),
        you=_you(stage, gothi) if gothi else None,
        ending=stage.ending,
        seed_hash=start.seed_hash,
        seed=start.seed if stage.ending else None,
        cursor=str(stage.cursors[gothi or SPECTATORS]),
        **dict(start.terms),
    )


def _you(stage: "Stage", gothi: str) -> api.You:
    return api.You(
        **dict(seat_view(stage.position, gothi)),
        sheet=stage.sheets.get(gothi),
        ready=tuple(phase for phase in PHASES if phase in stage.ready.get(gothi, ())),
        last_result=stage.results.get(gothi),
        muted=in_order(stage.muted.get(gothi, ())),
    )


def _viewers(stage: "Stage") -> list[tuple[str, str | None]]:
    return [*((gothi, gothi) for gothi in stage.position.gothi), (SPECTATORS, None)]


def _to_all(stage: "Stage", news: feed.News) -> Deliveries:
    return ((audience, news) for audience, _ in _viewers(stage))
