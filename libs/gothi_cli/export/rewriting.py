"""What `--chat` and `--pseudonymize` make of a source."""

from collections.abc import Iterator
from dataclasses import replace

from gothi_cli.export.command import Chat
from gothi_cli.export.pseudonyms import Pseudonyms
from gothi_cli.export.source import Game, Source, is_a
from gothi_cli.failure import Failure
from gothi_events.envelope import Event
from gothi_events.export import Header
from gothi_events.game import GameEnded, GameStarted, TurnReconciled
from gothi_events.game_log import LogWriter
from gothi_events.requests import LogAccess
from gothi_events.selection import Selection


class Rewritten:
    def __init__(self, source: Source, chat: Chat, pseudonyms: Pseudonyms | None) -> None:
        self._source = source
        self._chat = chat
        self._pseudonyms = pseudonyms

    def open(self, asked: Selection) -> tuple[Header, Selection]:
        """`public` leaves no mark in the header, since it is what a server gives a spectator."""
        header, selection = self._source.open(asked)
        said = header.selection | {"chat": "none"} if self._chat == "none" else header.selection
        if self._pseudonyms:
            if header.pseudonymized:
                raise Failure("That export is pseudonymized already. Leave --pseudonymize out.")
            said = self._pseudonyms.selection(said)
        hidden = header.pseudonymized or self._pseudonyms is not None
        return Header(source=header.source, selection=said, pseudonymized=hidden), selection

    def games(self, selection: Selection) -> Iterator[Game]:
        for game in self._source.games(selection):
            try:
                yield self._rewritten(game) if self._pseudonyms or self._chat != "all" else game
            except (ValueError, LookupError, TypeError, AttributeError):
                raise Failure(
                    f"Game {game.id:.60} has an event that this version cannot read. "
                    "`gothi verify` names the place."
                ) from None

    def _rewritten(self, game: Game) -> Game:
        access = LogAccess(all_chat=self._chat == "all", printed={})
        if self._chat == "public" and any(is_a(it, "message.sent") for it in game.lines):
            access = _of_a_spectator(game)
        if self._pseudonyms:
            game = self._pseudonyms.game(game)
        writer = LogWriter(game.id, access)
        return replace(game, lines=[writer.line(it) for it in game.lines])


def _of_a_spectator(game: Game) -> LogAccess:
    """V4. An outcome counts once the clock has let it out, which a cancelling does not do."""
    start = GameStarted.model_validate(Event.from_parsed(game.lines[0]).data)
    printed, pending = {}, None
    for line in game.lines:
        if any(is_a(line, it) for it in ("turn.reconciled", "phase.started", "game.ended")):
            match Event.from_parsed(line).data:
                case TurnReconciled(outcome=outcome):
                    pending = outcome
                case GameEnded(cancelled=True):
                    pass
                case _ if pending:
                    printed[pending.turn] = pending.published
    return LogAccess(all_chat=start.terms.public_chat, printed=printed)
