import argparse
import asyncio
import json
import os
import re
import socket
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from argon2 import PasswordHasher, profiles

from gothi_althing.players import passwords
from gothi_events import HandlerParked
from gothi_events.settings import Settings
from gothi_runtime.telemetry import configure_logging
from tests.fuzz import fence
from tests.fuzz.reach import shortfalls
from tests.fuzz.scene import set_scene
from tests.gateway.test_documents import operations
from tests.harness.chain import Net
from tests.harness.contracts import undocumented_events
from tests.harness.stack import ALL, Stack

ROOT = Path(__file__).parents[2]
CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance,documented_refusal"
)
CONFIG = """
max-redirects = 0
request-timeout = 60
max-stream-events = 1000
cache.enabled = false
auth.auto-signup = false
analysis.constants.enabled = false
generation = { with-security-parameters = false, database = "none", no-shrink = true }
# Coverage breaks each rule of the schema in turn. Fuzzing keeps them, and so reaches the services.
# An id that it read in an answer could be that of a player whom the run needs.
phases.coverage = { extra-data-sources = { responses = false }, unexpected-methods = [] }
phases.fuzzing = { extra-data-sources = { responses = false }, generation.mode = "positive" }
"""


def settings(dead_end):
    """Mail and an issuer are on, so that their routes work, and the fence stops what they send."""
    rates = [it for it in Settings.model_fields if re.match(r"max_(.*_per|unfinished)_", it)]
    return {it: 10_000 for it in rates if it != "max_signals_per_game"} | {
        "min_phase_seconds": 600,  # or the tables that it opens would play whole games meanwhile
        "blitz_roll_call_seconds": 3600,
        "immersion_roll_call_seconds": 3600,
        "minting_needs_verification": False,
        "public_url": f"http://127.0.0.1:{dead_end}",
        "oidc_issuer": f"http://127.0.0.1:{dead_end}",
        "smtp_host": "127.0.0.1",
        "smtp_port": dead_end,
        "delivery_seconds": 1,
        "export_lag_seconds": 0,
        "max_export_events_per_second": 10**9,
    }


async def run_schemathesis(url, folder, options):
    (folder / "schemathesis.toml").write_text(CONFIG)
    hooks = {"SCHEMATHESIS_HOOKS": "tests.fuzz.steering", "FUZZ_FOLDER": str(folder)}
    path = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    process = await asyncio.create_subprocess_exec(
        *(Path(sys.executable).with_name("schemathesis"), "run", f"{url}/openapi.json"),
        *("--phases=coverage,fuzzing", f"--checks={CHECKS}", "--continue-on-failure"),
        *(f"--seed={options.seed}", f"--max-examples={options.examples}", "--warnings=off"),
        *("--suppress-health-check=all", f"--include-operation-id-regex={options.only}"),
        cwd=folder,
        env=os.environ | hooks | {"PYTHONPATH": path, "NO_PROXY": "*", "no_proxy": "*"},
    )
    return await process.wait()


async def aftermath(stack, scene):
    for role, token in scene["tokens"].items():
        me = token and await stack.http(token).get("/players/me")
        if me and (me.is_error or me.json()["banned"] != (role == "banned")):
            yield f"The run cost {role} his session or his standing."
    if (await stack.client().game(scene["usual"]["games"])).status != "running":
        yield "The run ended the game that it was to play in."
    for stream in await stack.bus.log.streams():
        for event in await stack.events("*", HandlerParked, stream):
            yield f"A service failed on an event: {event.data}"
    for fault in await undocumented_events(stack):
        yield fault


async def fuzz(folder, dead_end, options):
    async with Net.open(folder) as net, Stack.open(folder) as stack:
        await stack.start(also=ALL, **settings(dead_end.getsockname()[1]))
        stopped = fence.put_up(urlsplit(it).port for it in (stack.url, stack.nats.url, net.url))
        scene = await set_scene(stack, net) | {"seed": options.seed}
        (folder / "scene.json").write_text(json.dumps(scene))
        (folder / "tally").touch()
        failed = await run_schemathesis(stack.url, folder, options)
        faults = ["Schemathesis failed: see above."] if failed else []
        faults += [it async for it in aftermath(stack, scene)]
    names = [it["operationId"] for it in operations().values()]
    names = [name for name in names if re.search(options.only, name)]
    faults += shortfalls((folder / "tally").read_text(), names, whole=options.only == ".")
    print("Stopped at the fence:", dict(stopped))
    try:
        dead_end.accept()
    except BlockingIOError:
        return faults
    return [*faults, "The fence let a call through."]


def main():
    parser = argparse.ArgumentParser("make fuzz ARGS=")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--examples", type=int, default=50, help="random ones for each operation")
    parser.add_argument("--only", default=".", help="a pattern for operations' ids")
    options = parser.parse_args()
    for name in [it for it in os.environ if it.upper().startswith("GOTHI_")]:
        del os.environ[name]
    configure_logging("error")
    passwords._hasher = PasswordHasher.from_parameters(profiles.CHEAPEST)
    with TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as dead_end:
        dead_end.setblocking(False)
        faults = asyncio.run(fuzz(Path(folder), dead_end, options))
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
