"""The Compose file's containers as processes on loopback.

Each has its own command, environment and files. Only host names, ports and paths are rewritten,
and where names are looked up.
"""

import asyncio
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path

import httpx
import yaml

from rig.conda import installed
from rig.gothi import COMMAND
from rig.ports import free_port
from rig.process import PATIENCE_SECONDS, Process, with_parent
from tests.deploy.names import Names
from tests.deploy.servers import Server, nats_program, until
from tests.deploy.tools import tool

_NOBODY = 65534


class Local(AsyncExitStack):
    def __init__(self, compose, folder):
        super().__init__()
        self.services = compose["services"]
        self.replicas = defaultdict(list)
        self._compose = compose
        self._folder = folder
        self._ports = defaultdict(free_port)
        self._names = Names()
        self._gothi_port = free_port()
        self._made = 0

    async def __aenter__(self):
        transport, _ = await asyncio.get_running_loop().create_datagram_endpoint(
            lambda: self._names, ("127.0.0.1", 0)
        )
        self.callback(transport.close)
        self.http = await self.enter_async_context(
            httpx.AsyncClient(trust_env=False, verify=False, timeout=PATIENCE_SECONDS)
        )
        return self

    def port(self, service, inside):
        return self._ports[service, inside]

    def url(self, service, inside):
        return f"http://127.0.0.1:{self.port(service, inside)}"

    async def up(self, *names):
        """Start a replica of each at once, and wait until they are healthy."""
        async with asyncio.TaskGroup() as group:
            for name in names:
                kind = self.services[name]["image"].partition(":")[0].rpartition("/")[2]
                group.create_task(getattr(self, f"_{kind}")(name))

    async def stop(self, name, replica):
        self.replicas[name].remove(replica)
        status = await replica.stop()
        self._names.addresses[name].remove(replica.address)
        self._register()
        return status

    async def run(self, name, *arguments):
        """Like `docker compose run`."""
        program, *first = self.services[name]["entrypoint"]
        assert program == "gothi"
        self._mount(name)
        return await _run([*COMMAND, *first, *arguments], env=self._env(name))

    async def _gothi(self, name):
        self._made += 1
        address = f"127.0.1.{self._made}"
        self._mount(name)
        env = self._env(name)
        env["GOTHI_HOST"] = env["GOTHI_HOST"].replace("0.0.0.0", address)
        self._names.addresses[name].append(address)  # Docker does not wait for health either
        replica = Process([*COMMAND, *self._command(name)], self._log(name), env)
        replica.address, replica.url = address, f"http://{address}:{self._gothi_port}"
        await self._start(name, replica)
        self._register()
        python, *check = (it.replace("127.0.0.1", address) for it in self._check(name))
        assert python == "python"
        await until(lambda: _succeeds([sys.executable, *check]))

    async def _nats(self, name):
        self._mount(name)
        command = [nats_program(), *self._command(name)]
        await self._start(name, Server(command, self._log(name), "is ready", self._env(name)))
        page = self._check(name)[-1].replace(":8222", f":{self.port(name, 8222)}")

        async def healthy():
            return (await self.http.get(page)).is_success

        await until(healthy)

    async def _postgres(self, name):
        """It does what the image's entry point does with the environment."""
        version = re.search(r":(\d+)", self.services[name]["image"])[1]
        programs = await asyncio.to_thread(installed, f"postgresql {version}.*")
        given = self.services[name]["environment"]
        folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="gothi-postgres-")))
        port = str(self.port(name, 5432))
        env = {"PGDATA": "data", "PGPORT": port, "PGHOST": "127.0.0.1"}
        env |= {"PGUSER": given["POSTGRES_USER"], "PGPASSWORD": given["POSTGRES_PASSWORD"]}
        options = {"cwd": folder, "env": env | {"PATH": str(programs)}}
        (folder / "password").write_text(given["POSTGRES_PASSWORD"])
        if os.geteuid() == 0:
            options |= {"user": _NOBODY, "group": _NOBODY, "extra_groups": []}
            for path in (folder, folder / "password"):
                os.chown(path, _NOBODY, _NOBODY)
        make = ["initdb", "-U", env["PGUSER"], "-A", "scram-sha-256", "--pwfile=password"]
        assert await _succeeds([*make, "-E", "UTF8", "--no-locale", "--no-sync"], **options)
        command = [*self._command(name), "-h", "127.0.0.1", "-k", folder]
        self._keep(command, options)
        await until(
            lambda: _succeeds([it.replace("5432", port) for it in self._check(name)], **options)
        )
        assert await _succeeds(["createdb", given["POSTGRES_DB"]], **options)

    def _keep(self, command, options):
        """The loop's own subprocesses cannot be given another user."""
        quits = with_parent(signal.SIGQUIT)
        server = subprocess.Popen(command, stderr=subprocess.DEVNULL, preexec_fn=quits, **options)
        self.callback(server.wait)
        self.callback(server.send_signal, signal.SIGQUIT)

    async def _caddy(self, name):
        (file,) = self._mount(name)
        _replace(file, "admin off", "admin off\ndefault_bind 127.0.0.1")
        _replace(file, "dynamic a {", f"dynamic a {{\nresolvers 127.0.0.1:{self._names.port}")
        env = self._env(name)
        env["SITE"] = env["SITE"].replace(":80", f":{self.port(name, 80)}")
        program, *arguments = self._command(name)
        sign = "serving initial configuration"
        await self._start(name, Server([tool(program), *arguments], self._log(name), sign, env))

    async def _prometheus(self, name):
        """Its resolver cannot be chosen, so a file tells it what DNS would."""
        file, _ = self._mount(name)
        config = yaml.safe_load(file.read_text())
        (job,) = config["scrape_configs"]
        (lookup,) = job.pop("dns_sd_configs")
        assert (lookup["type"], lookup["port"]) == ("A", self._gothi_port)
        job["file_sd_configs"] = [
            {"files": [str(self._folder / f"{it}.json") for it in lookup["names"]]}
        ]
        file.write_text(yaml.safe_dump(config))
        command = [tool("prometheus"), *self._command(name)]
        await self._start(
            name, Server(command, self._log(name), "Server is ready", self._env(name))
        )

    def _register(self):
        for name, addresses in self._names.addresses.items():
            targets = [f"{it}:{self._gothi_port}" for it in addresses]
            group = {"targets": targets, "labels": {"__meta_dns_name": name}}
            (self._folder / f"{name}.json").write_text(json.dumps([group]))

    async def _start(self, name, process):
        self.push_async_callback(process.close)
        self.replicas[name].append(process)
        await process.start()

    def _log(self, name):
        return self._folder / f"{name}-{self._made}.log"

    def _command(self, name):
        return [self._rewritten(name, it) for it in self.services[name]["command"]]

    def _check(self, name):
        form, *command = self.services[name]["healthcheck"]["test"]
        assert form == "CMD"
        return [self._rewritten(name, it) for it in command]

    def _env(self, name):
        given = self.services[name].get("environment", {})
        rewritten = {key: self._rewritten(name, value) for key, value in given.items()}
        return {"HOME": str(self._folder / name)} | rewritten

    def _files(self, name):
        """What Compose would mount: the path inside the container, and the file outside."""
        return {
            it["target"]: Path(self._compose[kind][it["source"]]["file"])
            for kind in ("configs", "secrets")
            for it in self.services[name].get(kind, ())
        }

    def _mount(self, name):
        made = []
        for inside, outside in self._files(name).items():
            made.append(file := Path(f"{self._folder / name}{inside}"))
            file.parent.mkdir(parents=True, exist_ok=True)
            if not file.exists():
                text = outside.read_text()
                file.write_text(text if "-----" in text else self._rewritten(name, text))
        return made

    def _rewritten(self, name, text):
        volumes = [it["target"] for it in self.services[name].get("volumes", ())]
        paths = "|".join(map(re.escape, [*self._files(name), *volumes]))
        changes = {
            r"\b8740\b": lambda _: str(self._gothi_port),
            rf"\b({'|'.join(self.services)}):(\d+)": lambda it: (
                f"localhost:{self.port(it[1], int(it[2]))}"
            ),
            r"0\.0\.0\.0:(\d+)": lambda it: f"127.0.0.1:{self.port(name, int(it[1]))}",
            r"172\.16\.0\.0/12": lambda _: "127.0.0.0/8",
            rf"(?<![\w/.])({paths})(?![\w/.])": lambda it: f"{self._folder / name}{it[0]}",
        }
        return re.sub(
            "|".join(f"(?:{it})" for it in changes),
            lambda found: next(
                change(it) for key, change in changes.items() if (it := re.fullmatch(key, found[0]))
            ),
            text,
        )


def _replace(file, old, new):
    text = file.read_text()
    assert old in text
    file.write_text(text.replace(old, new))


async def _run(command, **options):
    return await asyncio.to_thread(
        subprocess.run, command, capture_output=True, text=True, timeout=PATIENCE_SECONDS, **options
    )


async def _succeeds(command, **options):
    return (await _run(command, **options)).returncode == 0
