"""`gothi admin pause`, `resume` and `cancel`.

These are on the game's `clock` subject, like a tick, and each is appended on the condition that
the subject has not moved. So whichever comes second is decided again, and each acts once.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import aclosing, suppress
from datetime import timedelta
from functools import partial

from gothi_cli.admin.clocks import facts_through, operator_holds
from gothi_cli.admin.reaching import operate
from gothi_cli.admin.scanning import fact_of
from gothi_cli.admin.standing import Standing, standing
from gothi_cli.bars import bar
from gothi_cli.failure import Failure
from gothi_events.althing import TableCancelled
from gothi_events.envelope import Event, Fact, Stream, new_id
from gothi_events.game import GameEnded, GamePaused, GameResumed, GameStarted, PhaseStarted
from gothi_events.holds import OPERATOR
from gothi_events.lobby.requests import CallOffTable
from gothi_events.parking import HandlerParked, HandlerResumed
from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_events.subjects import ALTHING, LEDGER, feed_subject, is_game_id, stream_of
from gothi_runtime.bus import Bus
from gothi_runtime.errors import Conflict
from gothi_runtime.log import Fence
from gothi_runtime.reader import Record
from gothi_runtime.tasks import utc_now

_AT_ONCE = 32
_START_SECONDS = 10

Act = Callable[[Bus, str], Awaitable[bool]]
Decide = Callable[[Record | None], Awaitable[Fact | None]]


class NotApplicable(Failure):
    """There is no such game, or it is over."""


async def pause(bus: Bus, game: str, seconds: float) -> bool:
    """Pause a game, for at most so long. Say whether it was not paused already."""
    if not is_game_id(game) or not await bus.log.head(stream_of(game), game, GameStarted.TOPIC):
        raise NotApplicable(f"No game with the id {game!r:.70} has started.")

    async def decide(last: Record | None) -> Fact | None:
        if isinstance(fact_of(last), GameEnded):
            raise NotApplicable(f"The game {game} is over.")
        if await operator_holds(bus, last):
            return None
        return GamePaused(reason=OPERATOR, until=utc_now() + timedelta(seconds=seconds))

    return await _append(bus, stream_of(game), game, GamePaused.TOPIC, decide)


async def resume(bus: Bus, key: str) -> bool:
    """Lift a game's pause, and its parking, or a queue's, in every stream. Say whether any was."""
    own = [stream_of(key)] if is_game_id(key) else []
    sound = re.fullmatch(r"[0-9a-z-]{1,64}", key)
    streams = [it for it in (ALTHING, LEDGER, *own) if sound and await bus.log.head(it, key)]
    if not streams:
        raise NotApplicable(f"There is no game with the id {key!r:.70}.")
    lifted = [await _append(bus, it, key, HandlerParked.TOPIC, _unpark) for it in streams]
    lifted += [await _append(bus, it, key, GamePaused.TOPIC, partial(_unpause, bus)) for it in own]
    return any(lifted)


async def _unpark(last: Record | None) -> Fact | None:
    return HandlerResumed() if isinstance(fact_of(last), HandlerParked) else None


async def _unpause(bus: Bus, last: Record | None) -> Fact | None:
    return GameResumed(reason=OPERATOR) if await operator_holds(bus, last) else None


async def cancel(bus: Bus, game: str) -> bool:
    """End a game as void, or call off its table. Say whether it was not cancelled already."""
    if not is_game_id(game) or not await bus.log.head(ALTHING, game):
        raise NotApplicable(f"There is no game with the id {game!r:.70}.")
    stream = stream_of(game)
    started = await bus.log.head(stream, game, GameStarted.TOPIC)
    if not started and (called_off := await _call_off(bus, game)) is not None:
        return called_off

    async def decide(last: Record | None) -> Fact | None:
        if isinstance(ended := fact_of(last), GameEnded):
            if not ended.cancelled:
                raise NotApplicable(f"The game {game} is over.")
            return None
        turns = [it.turn for it in await facts_through(bus, last) if isinstance(it, PhaseStarted)]
        return GameEnded.by_cancelling(max(turns, default=0))

    cancelled = await _append(bus, stream, game, GameEnded.TOPIC, decide)
    await resume(bus, game)  # a parked handler reads nothing, not even the end
    return cancelled


async def _call_off(bus: Bus, game: str) -> bool | None:
    """Only the althing knows whether it is about to start a table. If so: None, once it has."""
    await resume(bus, game)
    async with aclosing(bus.log.history(ALTHING, game, await bus.log.head(ALTHING, game))) as past:
        before = [fact_of(record) async for record in past]
    try:
        await bus.ask(CallOffTable(game=game))
    except Refused as refusal:
        if refusal.code != "table_full":
            raise
    else:
        bus.announce(feed_subject(game), b"")  # so that its open feeds end
        return not any(isinstance(it, TableCancelled) for it in before)
    try:
        async with asyncio.timeout(_START_SECONDS):
            await bus.log.wait_for(stream_of(game), game, GameStarted.TOPIC)
    except TimeoutError:
        raise NotApplicable(f"The game {game} is starting. Try again once it has.") from None
    return None


async def _append(bus: Bus, stream: Stream, key: str, topic: str, decide: Decide) -> bool:
    """Append what `decide` makes of the last record on a topic, right behind it."""
    while True:
        last = await bus.log.last(stream, key, topic)
        if (fact := await decide(last)) is None:
            return False
        request = new_id()
        lifts = isinstance(fact, HandlerResumed | GameResumed)
        event = Event.of(
            fact,
            source="/gothi/admin",
            subject=key,
            time=utc_now(),
            causeid=last.event.id if last and lifts else request,
            correlationid=request,
        )
        with suppress(Conflict):
            fence = Fence(stream.subject(key, topic), last.seq if last else 0)
            await bus.log.append(stream, [event], fence)
            return True


def run_pause(games: Sequence[str], every: bool, settings: Settings) -> int:
    words = "Pausing", "Paused", "is paused already"
    act = partial(pause, seconds=settings.max_pause_seconds)
    return _run(act, games, every, lambda it: it.unfinished - it.paused, words, settings)


def run_resume(games: Sequence[str], every: bool, settings: Settings) -> int:
    words = "Resuming", "Resumed", "is neither paused nor parked"
    return _run(resume, games, every, lambda it: {*it.paused, *it.parked}, words, settings)


def run_cancel(games: Sequence[str], settings: Settings) -> int:
    words = "Cancelling", "Cancelled", "is cancelled already"
    return _run(cancel, games, False, lambda _: (), words, settings)


def _run(
    act: Act,
    typed: Sequence[str],
    every: bool,
    chosen: Callable[[Standing], Collection[str]],
    words: tuple[str, str, str],
    settings: Settings,
) -> int:
    if every == bool(typed):
        raise Failure("Give either the games' ids or --all.")
    doing, did, needless = words

    async def some(bus: Bus) -> int:
        status = 0
        for game in dict.fromkeys(it.strip().lower() for it in typed):
            try:
                print(f"{did} {game}." if await act(bus, game) else f"{game} {needless}.")
            except NotApplicable as failure:
                failure.say()
                status = 1
        return status

    async def all_of_them(bus: Bus) -> int:
        with bar(doing) as report:
            games, changed = sorted(chosen(await standing(bus))), 0
            for start in range(0, len(games), _AT_ONCE):
                report(start, len(games))
                batch = games[start : start + _AT_ONCE]
                changed += sum(
                    await asyncio.gather(*(_if_it_applies(act, bus, it) for it in batch))
                )
        print(f"{did} {changed} {'game' if changed == 1 else 'games'}.")
        return 0

    return operate(all_of_them if every else some, settings)


async def _if_it_applies(act: Act, bus: Bus, game: str) -> bool:
    with suppress(NotApplicable):  # it has ended since the list was made
        return await act(bus, game)
    return False
