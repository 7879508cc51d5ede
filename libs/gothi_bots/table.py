"""A game with no server: the rules, a policy for each seat, and rounds of chat. It is internal."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from random import Random

from gothi_bots.notebook import Notebook
from gothi_bots.policy import Move, Policy, Remark, View
from gothi_bots.seat import unsaid
from gothi_bots.simple import SimplePolicy
from gothi_events.api import Game, Intel, IntelLine, Message, You
from gothi_events.terms import Phases, Terms
from gothi_rules import (
    Account,
    Options,
    Outcome,
    Position,
    Sheet,
    board_view,
    public_account,
    reconcile,
    redact,
)
from gothi_rules.names import SAGA_NAMES, pair
from gothi_rules.position import SEATS
from gothi_rules.reconciliation import reconcile_checked
from gothi_rules.redaction import blanked_lines
from gothi_rules.results import Grant
from gothi_rules.seat import Seat
from gothi_rules.sheet import checked_sheet, options_of
from gothi_rules.speech import check_message, readers
from gothi_rules.values import assembled
from gothi_rules.views import seat_fields, sheet_result

MOST_ROUNDS = 30
TERMS = Terms(
    format="custom",
    phases=Phases(open_comms=180, order_entry=0, reconciliation=0, solitary_analysis=30),
    public_chat=True,
)
_UNTOUCHED = {"sheet": None, "ready": (), "last_result": None} | {
    name: field.default for name, field in You.model_fields.items() if not field.is_required()
}
"""What a server knows of a seat, and a table does not."""
_NO_TIME = datetime.fromtimestamp(0, UTC)
_redacted = lru_cache(maxsize=1024)(redact)  # bots repeat themselves


@dataclass(frozen=True)
class PlayedTurn:
    before: Position
    lines: tuple[Message, ...]
    rounds: int
    outcome: Outcome
    report: Account
    intel: dict[str, Intel]


class Table:
    """Each seat is shown what the API would show it, and what the rules refuse raises `Refusal`."""

    def __init__(
        self, position: Position, policies: Mapping[str, Policy], game: str | None = None
    ) -> None:
        """A Gothi with no policy is silent: he sends neither lines nor sheets.

        `game` is the id that the seats are shown. The default gives the seed away.
        """
        self.game = game or f"game-{position.seed}"
        self.position = position
        self.policies = policies
        self._notebooks = {gothi: Notebook() for gothi in position.gothi}
        # SimplePolicy reads nothing, and would only say the same again.
        self._hearing = {name for name, it in policies.items() if type(it) is not SimplePolicy}
        self._outside = Game(
            id=self.game,
            status="running",
            kind="private",
            ruleset=position.ruleset,
            pot=position.pot,
            seats_taken=SEATS,
            phase="open_comms",
            longhouses={},
            **TERMS.__dict__,
        )
        self._begin_turn()

    @classmethod
    def seeded(cls, seed: int, policies: Sequence[Policy]) -> "Table":
        """A new game, whose names are drawn by the seed and go to the policies in turn."""
        names = Random(seed).sample(SAGA_NAMES, SEATS)
        return cls(
            Position.opening(names, seed=str(seed)), dict(zip(names, policies, strict=False))
        )

    def _begin_turn(self) -> None:
        self.lines: list[Message] = []
        self.sheets: dict[str, Sheet] = {}
        self._rounds = 0
        self._openings: dict[str, tuple[Game, Options]] = {}
        self._checked: dict[str, Sheet] = {}
        self._seats = Seat.of_the_living(self.position)
        self._to_play = self._seats.keys() & self.policies

    def view(self, gothi: str) -> View:
        if gothi not in self._openings:
            seat = self._seats.get(gothi) or Seat(self.position, gothi)
            self._openings[gothi] = self._game(seat), options_of(seat)
        return self._notebooks[gothi].view(*self._openings[gothi])

    def _game(self, seat: Seat) -> Game:
        gothi = seat.gothi
        position, results = self.position, self._notebooks[gothi].results
        last = results[-1] if results else None
        own = seat_fields(position, seat)
        own |= _UNTOUCHED
        own["last_result"] = last
        fields = self._outside.__dict__.copy()
        fields["turn"], fields["longhouses"] = position.turn, board_view(position, gothi)
        fields["you"] = assembled(You, own)
        return assembled(Game, fields)

    def say(self, author: str, remark: Remark) -> None:
        position = self.position
        sender, recipient = check_message(position, author, remark.sender, remark.recipient)
        line = assembled(
            Message,
            {
                "sender": sender,
                "recipient": recipient,
                "text": remark.text,
                "turn": position.turn,
                "sent_at": _NO_TIME,
            },
        )
        self.lines.append(line)
        for reader in readers(position, pair(sender, recipient)):
            self._notebooks[reader].messages.append(line)
            if reader != author and reader in self._hearing and reader in self._seats:
                self._to_play.add(reader)

    def talk(self) -> None:
        """Play rounds, in which all who have news move at once, until nobody has more to say."""
        for _ in range(MOST_ROUNDS):
            if not self._to_play:
                return
            seats = sorted(self._to_play)
            Random(f"{self.position.seed}|{self.position.turn}|{self._rounds}").shuffle(seats)
            self._to_play, self._rounds = set(), self._rounds + 1
            for gothi, move in [(it, self._move(it)) for it in seats]:
                self.take(gothi, move)

    def _move(self, gothi: str) -> Move:
        move = self.ask(gothi, view := self.view(gothi))
        if gothi not in self._hearing:
            return move
        return Move(sheet=move.sheet, remarks=unsaid(self.policies[gothi], view, move))

    def ask(self, gothi: str, view: View) -> Move:
        return self.policies[gothi].play(view)

    def take(self, gothi: str, move: Move) -> None:
        self.sheets[gothi] = self._checked[gothi] = checked_sheet(self._seats[gothi], move.sheet)
        for remark in move.remarks:
            self.say(gothi, remark)

    def play_turn(self) -> PlayedTurn:
        self.talk()
        before = self.position.with_lines(
            Counter(pair(it.sender, it.recipient) for it in self.lines)
        )
        # A sheet that was put straight into `sheets` has not been checked yet.
        checked = all(it is self._checked.get(gothi) for gothi, it in self.sheets.items())
        outcome = (reconcile_checked if checked else reconcile)(before, self.sheets)
        report = public_account(before, outcome)
        intel = {gothi: self._intel(gothi, grant) for gothi, grant in outcome.grants.items()}
        for gothi, notebook in self._notebooks.items():
            notebook.reports.append(report)
            if gothi in self._seats and (result := sheet_result(outcome, gothi)):
                notebook.results.append(result)
            if gothi in intel:
                notebook.intel.append(intel[gothi])
            notebook.turn_to(outcome.position.turn)
        played = PlayedTurn(before, tuple(self.lines), self._rounds, outcome, report, intel)
        self.position = outcome.position
        self._begin_turn()
        return played

    def play(self) -> Iterator[PlayedTurn]:
        """Every turn to the game's end."""
        while True:
            yield (played := self.play_turn())
            if played.outcome.ending:
                return

    def _intel(self, gothi: str, grant: Grant) -> Intel:
        position = self.position
        comms = grant.comms if grant.transcript else ()
        stolen = [it for it in self.lines if pair(it.sender, it.recipient) in comms]
        if not grant.redacted:
            lines = [IntelLine(**it.__dict__) for it in stolen]
        else:
            lost = blanked_lines(position.seed, position.turn, gothi, len(stolen))
            lines = [
                IntelLine(text=None if number in lost else _redacted(it.text, position.gothi))
                for number, it in enumerate(stolen)
            ]
        return Intel(
            turn=position.turn,
            order=grant.order,
            comms=() if grant.redacted else grant.comms,
            target=grant.target,
            shares=grant.shares,
            redacted=grant.redacted,
            line_count=len(lines),
            lines=tuple(lines),
        )
