"""`gothi up` and `gothi serve`: processes that run until they are told to stop."""

import asyncio
import secrets
import signal
import sys
from collections.abc import AsyncIterator, Coroutine, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from typing import Any
from urllib.parse import quote

from gothi_cli.configuration import check_nats_url
from gothi_cli.failure import Failure
from gothi_cli.garbage import collect_as_memory_grows, settle_in
from gothi_cli.nats_server import NatsServer, find_program
from gothi_cli.premises import bind, check_read_model, claim
from gothi_cli.services import BRIDGE, PACKAGES, SERVICES
from gothi_events.chain.events import CHAIN
from gothi_events.settings import Settings
from gothi_events.subjects import LEDGER
from gothi_runtime.tasks import in_background
from gothi_runtime.telemetry import configure_logging

_NO_BRIDGE = (
    "gothi: This ledger has a chain, but GOTHI_CHAIN_URL and GOTHI_CHAIN_CONTRACT are not set. "
    "Until they are, no standard game's winnings vest, no deposit is credited and no checkpoint "
    "is posted, so that in time anyone can freeze the chain."
)


def run(work: Coroutine[Any, Any, None], settings: Settings) -> None:
    """Run to the end, or until Ctrl-C or SIGTERM, and then let everything close in order."""

    async def until_signalled() -> None:
        task = asyncio.create_task(work)
        for number in (signal.SIGINT, signal.SIGTERM):
            with suppress(NotImplementedError):  # Windows raises KeyboardInterrupt instead
                asyncio.get_running_loop().add_signal_handler(
                    number, lambda: task.cancelling() or task.cancel()
                )
        async with in_background(collect_as_memory_grows()):
            with suppress(asyncio.CancelledError):
                await task

    configure_logging(settings.log_level)
    allow_many_sockets()
    if sys.platform == "win32":
        asyncio.run(until_signalled())
    else:
        import uvloop

        uvloop.run(until_signalled())


@asynccontextmanager
async def whole_system(settings: Settings) -> AsyncIterator[tuple[str, NatsServer]]:
    """Every service in this process, over a nats-server of its own, with a SQLite file each."""
    names = [*SERVICES, BRIDGE] if settings.chain_url or settings.chain_contract else [*SERVICES]
    files = {name: settings.data / "read-models" / f"{name}.sqlite" for name in names}

    def database_of(service: str) -> str:
        return settings.database_url or f"sqlite:///{quote(str(files[service]))}"

    # One process gains nothing by more, and its appends are grouped shard by shard.
    shards = settings.shards if "shards" in settings.model_fields_set else 1
    program = find_program(settings.nats_server)
    with bind(settings.host, settings.port) as sock, claim(settings.data):
        if not settings.database_url:
            for file in files.values():
                check_read_model(file)
        server = NatsServer(program, settings.data)
        async with server.running():
            from gothi_cli.system import running

            async with running(
                names,
                settings.model_copy(update={"nats_replicas": 1, "shards": shards}),
                nats_url=server.url,
                database_of=database_of,
                worker_name="up",  # the same after a crash, so it never waits for its own lease
                sock=sock,
            ) as system:
                assert system.url
                if BRIDGE not in names and await system.bus.log.head(LEDGER, CHAIN):
                    print(_NO_BRIDGE, file=sys.stderr, flush=True)
                yield system.url, server


def allow_many_sockets() -> None:
    """Each feed is one, and the usual soft limit is 1,024 or less."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (hard, 1_048_576, 10_240):  # macOS refuses its own hard limit
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                if resource.getrlimit(resource.RLIMIT_NOFILE)[0] > soft:
                    return


def run_up(settings: Settings) -> None:
    async def up() -> None:
        async with whole_system(settings) as (url, server):
            settle_in()
            print(f"Gothi is ready at {url}", flush=True)
            print(f"Its data is in {settings.data}. Ctrl-C stops it.", flush=True)
            if contract := settings.chain_contract:
                print(f"Its coins are those of the contract {contract}.", flush=True)
            await server.keep_up()

    run(up(), settings)


def run_serve(typed: Sequence[str], settings: Settings, *, probes: bool) -> None:
    names = list(dict.fromkeys(name.strip().lower().replace("_", "-") for name in typed))
    for name in names:
        if name not in PACKAGES:
            raise Failure(f"There is no service {name!r}. They are {', '.join(PACKAGES)}.")
    nats_url, database_url = settings.nats_url, settings.database_url
    if not nats_url or not database_url:
        missing = "GOTHI_DATABASE_URL" if nats_url else "GOTHI_NATS_URL"
        raise Failure(f"`gothi serve` needs {missing}. To run everything here, use `gothi up`.")
    check_nats_url(nats_url)

    async def serve() -> None:
        with ExitStack() as stack:
            listens = probes or "gateway" in names
            sock = stack.enter_context(bind(settings.host, settings.port)) if listens else None
            from gothi_cli.system import running

            async with running(
                names,
                settings,
                nats_url=nats_url,
                database_of=lambda _: database_url,
                worker_name=secrets.token_hex(6),
                sock=sock,
            ) as system:
                settle_in()
                place = f" at {system.url}" if system.url else ""
                print(f"Serving {', '.join(names)}{place}", flush=True)
                await asyncio.Event().wait()

    run(serve(), settings)
