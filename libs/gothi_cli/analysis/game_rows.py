"""The rows that one game makes."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal

from gothi_cli.analysis import tables
from gothi_cli.analysis.turn_rows import Played
from gothi_cli.logs.reading import GameLog
from gothi_events import game
from gothi_events.envelope import Event
from gothi_events.ledger import player_account
from gothi_events.progress import Progress, comm_name
from gothi_rules import Outcome, Position
from gothi_rules.values import from_millionths


def rows_of(log: GameLog) -> Iterator[tables.Row]:
    """Raises `ValueError` or `LookupError` for events that no game could have."""
    progress = Progress.begin(log.events[0])
    if progress is None:
        raise ValueError("it has no start")
    tally = _Tally(log, progress)
    for event in log.events:
        yield from tally.take(event)
        if type(event.data) is game.GameEnded:
            yield from tally.closing(event.data, event.time)
            return
    raise ValueError("it has no end")


class _Tally:
    """A turn counts once its Report is out, as it does for the services."""

    def __init__(self, log: GameLog, progress: Progress) -> None:
        self._log = log
        self._progress = progress
        self._start = progress.start
        self._turns: dict[int, tables.Turn] = {}
        self._messages: list[tables.Message] = []
        self._senders: dict[str, game.Occupant] = {}
        self._substitutes: dict[str, list[str]] = {gothi: [] for gothi in self._start.seats}
        self._fell: dict[str, int] = {}
        self._puppeteers: dict[str, str] = {}
        self._printed: set[tuple[str, int]] = set()

    def take(self, event: Event) -> Iterator[tables.Row]:
        progress, fact = self._progress, event.data
        before, lines = progress.position, progress.lines
        if type(fact) is game.MessageSent:
            self._messages.append(self._message(fact, event.time))
        elif type(fact) is game.OrdersSubmitted:
            self._senders[fact.gothi] = progress.start.seats[fact.gothi]
            return
        elif type(fact) is game.TurnClosed:
            self._senders = progress.start.seats | self._senders
        elif type(fact) is game.SeatReassigned:
            self._substitutes[fact.gothi].append(fact.occupant.player)

        if outcome := progress.advance(event):
            occupants = progress.start.seats | self._senders
            yield from Played(
                self._log.id, before, outcome, occupants, self._start.seats, lines
            ).rows()
            self._reported(outcome, event.time)
        if type(fact) is game.PhaseStarted and fact.turn not in self._turns:
            self._turns[fact.turn] = self._begun(progress.position, event.time)

    def _begun(self, position: Position, time: datetime) -> tables.Turn:
        return tables.Turn(self._log.id, position.turn, time, None, len(position.living()), ())

    def _reported(self, outcome: Outcome, time: datetime) -> None:
        turn = outcome.turn
        self._turns[turn] = self._turns[turn]._replace(
            reported_at=time, vanquished=outcome.vanquished
        )
        self._senders = {}
        self._fell |= dict.fromkeys(outcome.vanquished, turn)
        self._puppeteers |= outcome.position.puppets
        for it in outcome.published:
            comm = comm_name(*it.between)
            self._printed.update((comm, past) for past in self._turns if past >= it.first_turn)

    def _message(self, line: game.MessageSent, time: datetime) -> tables.Message:
        return tables.Message(
            self._log.id,
            line.turn,
            line=len(self._messages) + 1,
            sent_at=time,
            comm=comm_name(line.sender, line.recipient),
            sender=line.sender,
            recipient=line.recipient,
            author=line.author,
            player=self._progress.start.seats[line.author].player,
            relationship=self._progress.position.relationship(line.sender, line.recipient),
            readers=line.readers,
            published=False,
            text=line.text,
        )

    def closing(self, end: game.GameEnded, time: datetime) -> Iterator[tables.Row]:
        log, start, position = self._log, self._start, self._progress.position
        yield tables.Game(
            log.id,
            kind=start.kind,
            format=start.terms.format,
            public_chat=start.terms.public_chat,
            simulated=log.header is not None and log.header.source == "simulation",
            started_at=log.events[0].time,
            ended_at=time,
            turns=self._progress.last_report,
            ending=end.ending.kind,
            cancelled=end.cancelled,
            pot=start.pot,
            elite_points=start.ruleset.elite_points,
            silent_limit=start.ruleset.silent_limit,
            turn_limit=start.ruleset.turn_limit,
            absence_limit=start.ruleset.absence_limit,
            seed=start.seed,
            log_hash=log.hash,
        )
        held = Counter(house.owner for house in position.longhouses.values())
        for gothi in position.gothi:
            yield tables.Seat(
                log.id,
                gothi,
                player=start.seats[gothi].player,
                bot=start.seats[gothi].bot,
                policy=log.policies.get(gothi),
                substitutes=self._substitutes[gothi],
                survived=gothi in held,
                fell_turn=self._fell.get(gothi),
                puppeteer=self._puppeteers.get(gothi),
                longhouses=held[gothi],
                payout=end.ending.payout.get(gothi, Decimal(0)),
            )
        yield from self._turns.values()
        for it in self._messages:
            yield it._replace(published=True) if (it.comm, it.turn) in self._printed else it
        yield from self._ledger()

    def _ledger(self) -> Iterator[tables.Entry]:
        seated = {
            player_account(player): gothi
            for gothi, first in self._start.seats.items()
            for player in (first.player, *self._substitutes[gothi])
        }
        for number, it in enumerate(self._log.ledger, 1):
            yield tables.Entry(
                self._log.id,
                entry=number,
                posted_at=it.time,
                purpose=it.purpose,
                source=it.source,
                destination=it.destination,
                gothi=seated.get(it.destination) or seated.get(it.source),
                amount=from_millionths(it.millionths),
            )
