"""From the options to a game, a viewer and a way of showing it."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gothi_cli.failure import Failure, inert
from gothi_cli.logs.chains import Log, parts_in
from gothi_cli.logs.reading import GameLog, game_of
from gothi_cli.replay.positions import setups
from gothi_cli.replay.story import SPECTATOR, Story
from gothi_events.game import GameStarted
from gothi_events.rpc import Refused
from gothi_rules import Refusal
from gothi_rules.names import fold, identify, in_order


def replay_file(
    file: str,
    *,
    game: str | None = None,
    turn: int | None = None,
    viewer: str | None = None,
    html: Path | None = None,
    position: bool = False,
) -> None:
    if position and (viewer is not None or html):
        raise Failure("--position prints the whole truth as JSON, so it takes no --as or --html.")
    log = _chosen(file, game)
    if position:
        return _print_positions(log, turn)

    from gothi_cli.replay.telling import story_of

    with _trusting(log):
        story = story_of(log, None if viewer is None else _viewer(log, viewer))
    if turn is not None:
        story = _only(story, turn)
    if html:
        from gothi_cli.replay.page import write_page

        return write_page(story, html)

    from gothi_cli.replay.terminal import print_story

    return print_story(story)


def _chosen(file: str, game: str | None) -> GameLog:
    games = (it for it in parts_in(file) if isinstance(it, Log))
    if game is None:
        if (first := next(games, None)) is None:
            raise Failure("This export has no game.")
        if next(games, None):
            print("This is the first game of several. --game picks another.", file=sys.stderr)
        return game_of(first)
    wanted, number = game.strip().lower(), 0
    for number, log in enumerate(games, 1):
        if wanted == log.id.lower() or wanted.lstrip("0") == str(number):
            return game_of(log)
    raise Failure(
        f"There is no game {game[:64]!r} in this file, which has {number}. "
        "Give a game's id, or its number from 1."
    )


def _viewer(log: GameLog, typed: str) -> str:
    if fold(typed) in (SPECTATOR, f"{SPECTATOR}s"):
        return SPECTATOR
    start = log.events[0].data
    assert isinstance(start, GameStarted)
    try:
        return identify(typed, in_order(start.seats))
    except Refusal as refusal:
        raise Failure(f"{refusal.detail.removesuffix('.')} or {SPECTATOR}.") from None


def _print_positions(log: GameLog, turn: int | None) -> None:
    """One turn is laid out for editing, a key to a line. A whole game is JSON Lines."""
    with _trusting(log):
        written = [setup.written() for setup in setups(log)]
    if turn is None:
        print("".join(f"{json.dumps(it)}\n" for it in written), end="", flush=True)
        return
    _check_turn(turn, len(written), "was played")
    print(_laid_out(written[turn - 1], ""), flush=True)


def _laid_out(value: object, indent: str) -> str:
    flat, inner = json.dumps(value), f"{indent}  "
    if len(indent + flat) <= 84 or not isinstance(value, dict | list):
        return flat
    if isinstance(value, list):
        rows, ends = [_laid_out(it, inner) for it in value], "[]"
    else:
        rows, ends = [f"{json.dumps(k)}: {_laid_out(it, inner)}" for k, it in value.items()], "{}"
    return f"{ends[0]}\n{inner}" + f",\n{inner}".join(rows) + f"\n{indent}{ends[1]}"


def _only(story: Story, turn: int) -> Story:
    last = len(story.chapters)
    _check_turn(turn, last, "began")
    ending = story.ending if turn == last else None
    return story.model_copy(update={"chapters": (story.chapters[turn - 1],), "ending": ending})


def _check_turn(turn: int, last: int, verb: str) -> None:
    if not 1 <= turn <= last:
        turns = f"the last that {verb} is {last}" if last else f"it was cancelled before any {verb}"
        raise Failure(f"This game has no turn {turn}: {turns}.")


@contextmanager
def _trusting(log: GameLog) -> Iterator[None]:
    """The services' folds take a log at its word, and trip over one that no game could make."""
    try:
        yield
    except (LookupError, ValueError, AssertionError, StopIteration, Refused):
        raise Failure(
            f"The events of game {inert(log.id)} do not fit together. `gothi verify` says where."
        ) from None
