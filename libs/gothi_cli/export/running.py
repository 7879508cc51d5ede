"""One export, from its source to its output."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from datetime import datetime

import typer

from gothi_cli.bars import bar
from gothi_cli.export.from_file import FromFile
from gothi_cli.export.order import Order
from gothi_cli.export.output import Output, output_to, partial_of
from gothi_cli.export.pseudonyms import Pseudonyms, key_in
from gothi_cli.export.resuming import rest_of_a_file, rest_of_a_server
from gothi_cli.export.rewriting import Rewritten
from gothi_cli.export.source import Game, Source
from gothi_cli.failure import Failure, inert
from gothi_cli.logs.reading import GameLog, games_in
from gothi_cli.optional import needing
from gothi_cli.words import counted
from gothi_events.envelope import Event
from gothi_events.export import Chain, Header
from gothi_events.game_log import encoded
from gothi_events.selection import Selection, micros


def run_export(order: Order) -> None:
    if order.parquet:
        with needing("analysis"):
            from gothi_cli.analysis.parquet import write_tables
    if order.out or not order.parquet:
        _write_lines(order)
    if order.parquet:
        tables = write_tables(games_in(order.out) if order.out else _logs(order), order.parquet)
        _say(f"Wrote the tables of {counted(tables.games, 'game')} to {order.parquet}.")


def _write_lines(order: Order) -> None:
    begun = False
    try:
        with (
            output_to(order.out, resume=order.resume, private=order.reads_the_bus) as output,
            _source(order) as source,
        ):
            header, chain, games = _start(order, source, output)
            begun = True
            if output.kept and output.kept.end:
                end = output.kept.end
            else:
                for game in _watched(games, _until(header)):
                    seal = chain.seal(game.trailer, game.ledger, game.policies)
                    output.write(b"".join(map(encoded, (*game.lines, game.trailer, seal))))
                output.write(encoded(end := chain.end()))
    except BrokenPipeError:
        raise typer.Exit(1) from None
    except (Failure, KeyboardInterrupt) as error:
        cause = str(error) or "Interrupted."
        if begun and order.out and partial_of(order.out).exists():
            cause += (
                f" What is done is in {partial_of(order.out)}, and --resume goes on from there."
            )
        if isinstance(error, Failure):
            raise Failure(cause) from None
        Failure(cause).say()
        raise
    until = header.selection.get("until") if header.source == "server" else None
    _say(
        f"Exported {counted(end['games'], 'game')}"
        + (f" that ended before {until}" if until and end["games"] else "")
        + f", with {counted(end['count'], 'event')}. The export has the hash {end['hash']}."
    )
    if order.server and not end["games"]:
        _say(
            "A game that the queue did not make is private, unless it is staked or a tournament's. "
            "To get those, give a player's --token-file, or as the operator give --data or "
            "GOTHI_NATS_URL in place of a server."
        )


def _start(order: Order, source: Source, output: Output) -> tuple[Header, Chain, Iterator[Game]]:
    if kept := output.kept:
        games = (rest_of_a_file if order.file else rest_of_a_server)(source, order.selection, kept)
        output.begin()
        return kept.header, kept.chain, games
    (header, selection), chain = source.open(order.selection), Chain()
    output.begin()
    output.write(encoded(chain.header(header)))
    return header, chain, source.games(selection)


def _logs(order: Order) -> Iterator[GameLog]:
    with _source(order) as source:
        header, selection = source.open(order.selection)
        for game in _watched(source.games(selection), _until(header)):
            try:
                events = [Event.from_parsed(it) for it in game.lines]
            except ValueError:
                raise Failure(
                    f"Game {game.id:.60} has an event that this version cannot read."
                ) from None
            yield GameLog(game.id, events, game.hash, game.ledger, game.policies, header)


@contextmanager
def _source(order: Order) -> Iterator[Source]:
    with _opened(order) as source:
        pseudonyms = Pseudonyms(key_in(order.key_file)) if order.pseudonymize else None
        yield Rewritten(source, order.chat, pseudonyms)


def _opened(order: Order) -> AbstractContextManager[Source]:
    if order.file:
        return nullcontext(FromFile(order.file, to_be_sealed=bool(order.out or not order.parquet)))
    if order.server:
        from gothi_cli.bot.access import find_server, given_token
        from gothi_cli.export.from_server import server_source

        return server_source(find_server(order.server, None), given_token(order.token_file))
    from gothi_cli.configuration import read_settings
    from gothi_cli.export.from_bus import bus_source

    return bus_source(read_settings(data=order.data))


def _watched(games: Iterator[Game], until: datetime | None) -> Iterator[Game]:
    """Their number is not known beforehand, so the bar shows how much of the range is done."""
    with bar("Exporting") as report:
        first = None
        for game in games:
            if until:
                first = first or game.ended_at
                report(micros(game.ended_at) - micros(first), micros(until) - micros(first))
            yield game


def _until(header: Header) -> datetime | None:
    with suppress(ValueError):
        return Selection(until=header.selection.get("until")).until
    return None


def _say(words: str) -> None:
    print(inert(words), file=sys.stderr)
