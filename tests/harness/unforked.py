"""A nats-server that is started without a fork of the test's process, which uvloop would make.

After a fork, each page of that large process faults when it is next written to.
"""

import asyncio
import shutil
import subprocess

from gothi_cli.nats_server import NatsServer

_SETPRIV = shutil.which("setpriv")  # with no `preexec_fn`, it has the server die with us


class UnforkedNatsServer(NatsServer):
    async def _spawn(self, *command):
        if not _SETPRIV:
            return await super()._spawn(*command)
        child = _Child([_SETPRIV, "--pdeathsig", "TERM", *command], self._data)
        await child.listen()
        return child


class _Child:
    """As much of asyncio's `Process` as is asked of a nats-server's."""

    def __init__(self, command, folder):
        self._process = it = subprocess.Popen(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        self.pid, self.send_signal = it.pid, it.send_signal
        self.terminate, self.kill = it.terminate, it.kill
        self.stderr = asyncio.StreamReader()

    async def listen(self):
        protocol = asyncio.StreamReaderProtocol(self.stderr)
        await asyncio.get_running_loop().connect_read_pipe(lambda: protocol, self._process.stderr)

    @property
    def returncode(self):
        return self._process.poll()

    async def wait(self):
        return await asyncio.to_thread(self._process.wait)
