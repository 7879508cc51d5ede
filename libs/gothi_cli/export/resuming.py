"""The games that a cut file still lacks, once its source is known to be the one that it had."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from gothi_cli.export.kept import Kept, Mark
from gothi_cli.export.source import Game, Source
from gothi_cli.failure import Failure
from gothi_events.export import Chain, Header
from gothi_events.selection import INSTANT, Selection


def rest_of_a_server(source: Source, asked: Selection, kept: Kept) -> Iterator[Game]:
    """The range is the header's. The last game is fetched again, and the last with any chat."""
    if asked.until is None or asked.until > kept.written_at:
        with suppress(ValueError, KeyError):  # then the headers will differ
            asked = asked.but(until=Selection(until=kept.header.selection["until"]).until)
    header, selection = source.open(asked)
    _check_header(header, kept)
    if (mark := kept.last_with_chat) and mark != kept.last:
        just_then = source.games(selection.but(since=mark.ended_at, until=mark.ended_at + INSTANT))
        _pass(iter(list(just_then)), mark, kept)
    if not kept.last:
        return source.games(selection)
    return _pass(source.games(selection.but(since=kept.last.ended_at)), kept.last, kept)


def rest_of_a_file(source: Source, asked: Selection, kept: Kept) -> Iterator[Game]:
    header, selection = source.open(asked)
    _check_header(header, kept)
    games, chain = source.games(selection), Chain()
    chain.header(header)
    for game in islice(games, kept.chain.games):
        chain.seal(game.trailer, game.ledger, game.policies)
    if chain.hash != kept.chain.hash:
        raise _other_games(kept)
    return games


def _pass(games: Iterator[Game], mark: Mark, kept: Kept) -> Iterator[Game]:
    for game in games:
        if game.hash == mark.hash:
            return games
        if game.id == mark.id or game.ended_at > mark.ended_at:
            break
    raise _other_games(kept)


def _check_header(header: Header, kept: Kept) -> None:
    was, now = ({"source": it.source, **it.selection} for it in (kept.header, header))
    for name in was | now:
        if was.get(name) != now.get(name):
            raise Failure(
                f"{kept.name} is another export: its {name} is {was.get(name, 'not set')!s:.80}, "
                f"and now it is {now.get(name, 'not set')!s:.80}."
            )


def _other_games(kept: Kept) -> Failure:
    return Failure(
        f"The games in {kept.name} are not those that the source gives now. "
        "Resume with the same source, token and --chat, or delete the file."
    )
