"""An operator's source. It needs no service, so a stopped data folder will do."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, aclosing, closing, contextmanager, suppress
from itertools import islice

import nats.errors

from gothi_althing.players.accounts import Accounts, NoAccount
from gothi_cli.admin.reaching import reached
from gothi_cli.export.census import Census
from gothi_cli.export.source import Game, Source
from gothi_cli.export.stepping import Stepper, stepper
from gothi_cli.failure import Failure
from gothi_cli.nats_server import server_in
from gothi_events.envelope import is_id
from gothi_events.export import Header
from gothi_events.game_log import LogWriter
from gothi_events.requests import LogAccess
from gothi_events.selection import Selection
from gothi_events.settings import Settings
from gothi_gateway.archive.reading import closed, ledger_of, stored_events
from gothi_runtime.bus import Bus
from gothi_runtime.tasks import RETRY_SECONDS, cancel
from gothi_runtime.telemetry import configure_logging

_AT_ONCE = 8
_PATIENCE_SECONDS = 60
_EVERYTHING = LogAccess(all_chat=True, printed={})


@contextmanager
def bus_source(settings: Settings) -> Iterator[Source]:
    configure_logging(settings.log_level)
    if not settings.nats_url and not server_in(settings.data):
        settings = settings.model_copy(update={"export_lag_seconds": 0})  # nothing is on its way
    with stepper() as steps, steps.entered(reached(settings, "open")) as bus, ExitStack() as stack:
        yield _FromBus(steps, bus, settings, stack)


class _FromBus:
    _census: Census

    def __init__(self, steps: Stepper, bus: Bus, settings: Settings, stack: ExitStack) -> None:
        self._steps = steps
        self._bus = bus
        self._settings = settings
        self._stack = stack

    def open(self, asked: Selection) -> tuple[Header, Selection]:
        run = self._steps.run
        if asked.player:
            asked = asked.but(player=run(self._id_of(asked.player)))
        census = self._census = self._stack.enter_context(closing(Census(self._bus, asked)))
        selection = run(closed(asked, census.last_end, self._settings.export_lag_seconds))
        run(census.catch_up())
        return Header(source="server", selection=selection.written()), selection

    def games(self, selection: Selection) -> Iterator[Game]:
        ids = self._census.games(selection)
        while some := list(islice(ids, _AT_ONCE)):
            for task in self._steps.run(self._read_all(some)):
                yield task.result()

    async def _id_of(self, player: str) -> str:
        """A deleted account has no name any more, but its games have its id."""
        if is_id(player.lower()):
            return player.lower()
        try:
            return (await (await Accounts.open(self._bus, self._settings)).find(player)).id
        except NoAccount:
            raise Failure(f"No player has the name {player!r:.80}.") from None

    async def _read_all(self, games: list[str]) -> list[asyncio.Task[Game]]:
        tasks = [asyncio.create_task(self._read_patiently(it)) for it in games]
        try:
            await asyncio.gather(*tasks, return_exceptions=True)
        finally:
            await cancel(it for it in tasks if not it.done())
        return tasks

    async def _read_patiently(self, game: str) -> Game:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while True:
                with suppress(nats.errors.Error, OSError):  # as while a cluster elects a leader
                    return await self._read(game)
                await asyncio.sleep(RETRY_SECONDS)

    async def _read(self, game: str) -> Game:
        writer, log = LogWriter(game, _EVERYTHING), self._bus.log
        try:
            async with aclosing(await stored_events(log, game)) as events:
                lines = [writer.line(it) async for it in events]
        except (ValueError, LookupError, TypeError):
            raise Failure(f"The log of game {game} has a record that is no event.") from None
        return Game(lines, await ledger_of(log, game, lines[0]["data"]["kind"]))
