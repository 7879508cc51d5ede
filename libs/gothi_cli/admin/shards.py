"""`gothi admin add-shards`. Workers take up a new stream by themselves."""

from gothi_cli.admin.inventory import inventory
from gothi_cli.admin.reaching import operate
from gothi_cli.bars import bar
from gothi_cli.failure import Failure
from gothi_events.settings import Settings
from gothi_events.subjects import ALTHING, shard
from gothi_runtime.bus import Bus

MOST_SHARDS = 1024


def run_add_shards(total: int, settings: Settings) -> None:
    if not 1 <= total <= MOST_SHARDS:
        raise Failure(f"A deployment has 1 to {MOST_SHARDS} shards, and not {total}.")

    async def add(bus: Bus) -> int:
        shards = (await inventory(bus)).shards
        if total < len(shards):
            raise Failure(f"There are {len(shards)} shards already, and none can be taken away.")
        copies = (await bus.nc.jetstream().stream_info(ALTHING.name)).config.num_replicas or 1
        if settings.nats_replicas < copies:
            raise Failure(f"The log has {copies} copies. Set GOTHI_NATS_REPLICAS to {copies}.")
        missing = [it for it in map(shard, range(total)) if it not in shards]
        with bar("Adding shards") as report:
            for done, stream in enumerate(missing):
                report(done, len(missing))
                await bus.log.declare(stream)
        return len(missing)

    print(f"Shards: {total}, of which {operate(add, settings)} new.")
