"""`gothi admin restore`: a backup into an empty deployment."""

import asyncio
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO

from nats.js.api import StorageType

from gothi_cli.admin.backup import PULSE
from gothi_cli.admin.backup_file import BucketStart, Item, Reader, StreamStart, Unsound
from gothi_cli.admin.inventory import inventory, stream_behind
from gothi_cli.admin.reaching import operate
from gothi_cli.admin.scanning import last_seq
from gothi_cli.bars import Report, bar, unseen
from gothi_cli.failure import Failure
from gothi_cli.restores import RESTORES, last_restore, once_led, restoring
from gothi_events.chain.events import CHAIN
from gothi_events.envelope import Stream, new_id
from gothi_events.settings import Settings
from gothi_events.subjects import ALTHING, LEDGER
from gothi_runtime.bus import Bus
from gothi_runtime.oversight import survey

_BATCH_ITEMS = 500
_BATCH_BYTES = 2**21
_WRITE_SECONDS = 60
_OF_A_CHAIN = (
    "WARNING: This ledger has a chain. If the contract has a checkpoint from after this backup, "
    "and so signed spending that this ledger may lack, it cannot go on: the bridge refuses to "
    "post, and anyone can freeze the chain once its time of silence is over."
)

Section = StreamStart | BucketStart


async def restore(
    bus: Bus, backup: Reader, report: Report = unseen, total: int | None = None
) -> int:
    """Return the number of events. Whatever stops it leaves a deployment that will not start."""
    await _refuse_workers(bus)
    replaced = await _replaceable(bus)
    async with restoring(bus):
        for name in replaced:
            await bus.nc.jetstream(timeout=_WRITE_SECONDS).delete_stream(name)
        done, events, written = 0, 0, dict[str, int]()
        batches = _batches(backup)  # read in a thread, so that a slow pipe does not cost us the bus
        while batch := await asyncio.to_thread(lambda: next(batches, None)):
            section, items = batch
            if isinstance(section, StreamStart):
                name, before = section.name, written.get(section.name, 0)
                await once_led(partial(_append, bus, Stream.named(name), items, before))
                written[name] = before + len(items)
                events += len(items)
            else:
                name = stream_behind(section.name)
                written[name] = written.get(name, 0) + await _put(bus, section, items)
            report(done := done + len(items), total)
        await _refuse_workers(bus)
        for name, count in written.items():
            if await last_seq(bus, name) > count:
                raise Failure(f"Something else wrote to {name} during the restore.")
    return events


async def _refuse_workers(bus: Bus) -> None:
    if await survey(bus):
        raise Failure("Services are running on this deployment. Stop them all, and then restore.")


async def _replaceable(bus: Bus) -> list[str]:
    """The streams that an unfinished restore left, or services that nobody has played on."""
    found, last = await inventory(bus), await last_restore(bus)
    buckets = [stream_behind(it) for it in found.buckets if it != RESTORES]
    names = [*(it.name for it in found.streams), *buckets]
    if last is None or last.finished:
        for name in names:
            info = await bus.nc.jetstream().stream_info(name)
            durable = info.config.storage != StorageType.MEMORY
            if durable and info.state.messages and name != stream_behind(PULSE):
                raise Failure(f"This deployment has data, in {name}. Restore into an empty one.")
    return names


def _batches(backup: Reader) -> Iterator[tuple[Section, list[Item]]]:
    """A section's first batch is empty."""
    section, items, size = None, list[Item](), 0
    for part in chain(backup, [None]):
        full = len(items) == _BATCH_ITEMS or size > _BATCH_BYTES
        if section and items and (full or not isinstance(part, Item)):
            yield section, items
            items, size = [], 0
        if isinstance(part, Item):
            items.append(part)
            size += len(part.text or part.base64 or "")
        elif part:
            yield (section := part), []


async def _append(bus: Bus, stream: Stream, items: list[Item], before: int) -> None:
    """As one atomic batch, which the server stores whole and in order, or refuses."""
    if not items:
        await bus.log.declare(stream)
    batch, js = new_id(), bus.nc.jetstream(timeout=_WRITE_SECONDS)
    for number, item in enumerate(items, 1):
        subject, value = f"gothi.{stream.path}.{item.key}", item.value or b""
        headers = {"Nats-Batch-Id": batch, "Nats-Batch-Sequence": str(number)}
        if number == 1:
            headers["Nats-Expected-Last-Sequence"] = str(before)
        if number < len(items):
            await bus.nc.publish(subject, value, headers=headers)
        else:
            await js.publish(subject, value, headers=headers | {"Nats-Batch-Commit": "1"})


async def _put(bus: Bus, section: BucketStart, items: list[Item]) -> int:
    if not items:
        await bus.bucket(section.name, ttl=section.ttl)
        return 0
    bucket = await bus.nc.jetstream(timeout=_WRITE_SECONDS).key_value(section.name)
    values = {item.key: item.value for item in items}

    async def write(key: str, value: bytes | None) -> None:
        await (bucket.purge(key) if value is None else bucket.put(key, value))

    await asyncio.gather(*(once_led(partial(write, *it)) for it in values.items()))
    return len(values)


def run_restore(name: str, settings: Settings) -> None:
    place = "Standard input" if name == "-" else name
    try:
        with _opened(name) as file:
            total = _checked(file) if file.seekable() else None
            backup = Reader(file)

            async def work(bus: Bus) -> tuple[int, int | None, bool]:
                with bar("Restoring") as report:
                    events = await restore(bus, backup, report, total)
                config = (await bus.nc.jetstream().stream_info(ALTHING.name)).config
                return events, config.num_replicas, await bus.log.head(LEDGER, CHAIN) > 0

            events, copies, has_chain = operate(work, settings, stopped="make")
    except Unsound as fault:
        raise Failure(f"{place} {fault}.") from None
    except OSError as error:
        raise Failure(f"Cannot read {name}: {error.strerror or error}.") from None
    print(
        f"Restored {events:,} events of {backup.header.taken_at:%Y-%m-%d %H:%M:%S} UTC, "
        f"in {copies} {'copy' if copies == 1 else 'copies'}. Start the services now."
    )
    if has_chain:
        print(_OF_A_CHAIN, file=sys.stderr)


@contextmanager
def _opened(name: str) -> Iterator[IO[bytes]]:
    if name != "-":
        with Path(name).open("rb") as file:
            yield file
    elif sys.stdin.isatty():
        raise Failure("Name a backup, or pipe one in.")
    else:
        yield sys.stdin.buffer


def _checked(file: IO[bytes]) -> int:
    """Read a file through and count its items, so that a bad one changes nothing."""
    start, size, items = file.tell(), os.fstat(file.fileno()).st_size, 0
    with bar("Checking") as report:
        for part in Reader(file):
            items += isinstance(part, Item)
            if not items % 1000:
                report(file.tell(), size)
    file.seek(start)
    return items
