"""`gothi admin backup`: the log up to a cut, and the buckets in an order that fits it."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, aclosing, contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import IO, NamedTuple

from nats.aio.msg import Msg
from nats.js.api import StorageType

from gothi_cli.admin.backup_file import (
    BucketStart,
    Header,
    Item,
    StreamStart,
    Writer,
    known_event_types,
)
from gothi_cli.admin.cut import take_cut
from gothi_cli.admin.inventory import inventory, stream_behind
from gothi_cli.admin.reaching import operate
from gothi_cli.admin.scanning import entries, last_seq, records, seq_of
from gothi_cli.bars import Report, bar, unseen
from gothi_cli.failure import Failure, inert
from gothi_cli.output import replacing
from gothi_cli.restores import RESTORES
from gothi_events.settings import Settings
from gothi_runtime.bus import Bus
from gothi_runtime.tasks import utc_now

PULSE, ACCOUNTS, NAMES = "gothi_pulse", "gothi_accounts", "gothi_names"


class Summary(NamedTuple):
    events: int
    sha256: str


async def back_up(bus: Bus, file: IO[bytes], report: Report = unseen) -> Summary:
    out = Writer(file)
    types = known_event_types()
    await out.write(Header(gothi=version("gothi"), taken_at=utc_now(), event_types=types))
    # A pulse that is no newer than the log makes all the time from here on an outage.
    if PULSE in (await inventory(bus)).buckets:
        await _copy_bucket(bus, PULSE, out)
    cut = await take_cut(bus)
    await _copy_other_buckets(bus, out)

    done, total = 0, sum(cut.values())
    for stream, end in cut.items():
        await out.write(StreamStart(name=stream.name))
        async with aclosing(records(bus, stream, through=end)) as stored:
            async for record in stored:
                await out.write(Item.of(f"{record.key}.{record.topic}", record.data))
                report(done := done + 1, total)
    return Summary(done, (await out.end()).sha256)


async def _copy_other_buckets(bus: Bus, out: Writer) -> None:
    """An account is made before anything names it, so the accounts are read after the rest.

    But a guest claims his name before his account bears it, so the names come later still.
    """
    buckets = (await inventory(bus)).buckets
    for bucket in buckets:
        if bucket not in (PULSE, ACCOUNTS, NAMES, RESTORES):
            await _copy_bucket(bus, bucket, out)
    if ACCOUNTS not in buckets or NAMES not in buckets:
        return  # the althing has never run
    old_names = await last_seq(bus, stream_behind(NAMES))
    accounts = await _copy_bucket(bus, ACCOUNTS, out)
    await out.write(BucketStart(name=NAMES))
    async with aclosing(entries(bus, stream_behind(NAMES))) as messages:
        async for message in messages:
            name = _item(message)
            if name.text and seq_of(message) > old_names:
                subject = f"$KV.{ACCOUNTS}.{name.text}"
                if await last_seq(bus, stream_behind(ACCOUNTS), subject) > accounts:
                    continue  # its account was made, or named, too late to be in the backup
            await out.write(name)


async def _copy_bucket(bus: Bus, bucket: str, out: Writer) -> int:
    """Return the last sequence that was copied."""
    config, last = (await bus.nc.jetstream().stream_info(stream_behind(bucket))).config, 0
    if config.storage == StorageType.MEMORY:
        return last
    await out.write(BucketStart(name=bucket, ttl=config.max_age or None))
    async with aclosing(entries(bus, stream_behind(bucket))) as messages:
        async for message in messages:
            await out.write(_item(message))
            last = seq_of(message)
    return last


def _item(message: Msg) -> Item:
    deleted = (message.headers or {}).keys() & {"KV-Operation", "Nats-Marker-Reason"}
    return Item.of(message.subject.split(".", 2)[2], None if deleted else message.data)


def run_backup(name: str, settings: Settings) -> None:
    piped = name == "-"
    place = "standard output" if piped else name
    try:
        with _pipe() if piped else _file(Path(name)) as file, bar("Backing up") as report:
            summary = operate(lambda bus: back_up(bus, file, report), settings, stopped="open")
    except OSError as error:
        raise Failure(f"Cannot write {place}: {error.strerror or error}.") from None
    said = f"Backed up {summary.events:,} events to {place}. Its hash is {summary.sha256}."
    print(inert(said), file=sys.stderr if piped else sys.stdout)


@contextmanager
def _pipe() -> Iterator[IO[bytes]]:
    if sys.stdout.isatty():
        raise Failure("A backup is not for a terminal. Name a file, or pipe it to a command.")
    with open(sys.stdout.fileno(), "wb", closefd=False) as file:
        yield file


def _file(path: Path) -> AbstractContextManager[IO[bytes]]:
    if path.exists() and not path.is_file():
        raise Failure(f"Cannot write {path}: it is not a file. For a pipe, give -.")
    return replacing(path, precious=True)
