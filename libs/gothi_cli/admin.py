"""`gothi admin`: what an operator does to a running system."""

import re

from gothi_cli.configuration import check_nats_url
from gothi_cli.failure import Failure
from gothi_cli.nats_server import url_file
from gothi_cli.running import run
from gothi_events.envelope import Event, new_id
from gothi_events.parking import Parked, Resumed
from gothi_events.settings import Settings
from gothi_events.subjects import ALTHING, LEDGER, is_game_id, stream_of
from gothi_runtime.bus import Bus
from gothi_runtime.errors import CannotStart
from gothi_runtime.tasks import utc_now


def run_resume(game: str, settings: Settings) -> None:
    async def work() -> None:
        try:
            async with Bus.connect(_nats_url(settings)) as bus:
                resumed = await resume(bus, game.strip().lower())
        except CannotStart as error:
            raise Failure(str(error)) from None
        if not resumed:
            raise Failure(f"No game with the id {game!r} is parked.")
        print(f"Resumed {game}.")

    run(work(), settings)


async def resume(bus: Bus, key: str) -> bool:
    """Resume a game, or a queue, in every stream that has it parked. Say whether any had."""
    if not re.fullmatch(r"[0-9a-z-]{1,64}", key):
        return False
    resumed = False
    for stream in (ALTHING, LEDGER, *([stream_of(key)] if is_game_id(key) else [])):
        last = await bus.log.last(stream, key, Parked.TOPIC)
        if last and isinstance(last.event.data, Parked):
            event = Event.of(
                Resumed(),
                source="/gothi/admin",
                subject=key,
                time=utc_now(),
                causeid=last.event.id,
                correlationid=new_id(),
            )
            await bus.log.append(stream, [event])
            resumed = True
    return resumed


def _nats_url(settings: Settings) -> str:
    if settings.nats_url:
        check_nats_url(settings.nats_url)
        return settings.nats_url
    try:
        return url_file(settings.data).read_text()
    except OSError:
        raise Failure(
            f"No `gothi up` is running in {settings.data}. Give --data, or set GOTHI_NATS_URL."
        ) from None
