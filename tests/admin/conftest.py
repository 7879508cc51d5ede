import asyncio
import os
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from subprocess import CompletedProcess
from unittest.mock import patch

import pytest
from structlog.testing import capture_logs

from gothi_cli import main
from gothi_cli.admin import reaching
from tests.harness.stack import ALL, Stack


@pytest.fixture
async def stack(tmp_path):
    """The commands work on the bus, so most of their tests need no second database."""
    async with Stack.open(tmp_path / "data") as stack:
        stack.also = ALL
        yield stack


class _Output(StringIO):
    def reconfigure(self, **_):
        pass


@pytest.fixture
def admin():
    """`gothi admin` from its arguments to its exit status, without the cost of a process."""

    def command(arguments, settings):
        out, err = _Output(), _Output()
        with (
            patch("sys.argv", ["gothi", "admin", *map(str, arguments)]),
            patch.dict(os.environ, {f"GOTHI_{k.upper()}": str(v) for k, v in settings.items()}),
            patch.object(reaching, "run", lambda work, _: asyncio.run(work)),  # no signals here
            capture_logs(),  # the services of this process would log into its output
            redirect_stdout(out),
            redirect_stderr(err),
            pytest.raises(SystemExit) as ended,
        ):
            main.main()
        return CompletedProcess(arguments, ended.value.code or 0, out.getvalue(), err.getvalue())

    return lambda *arguments, **settings: asyncio.to_thread(command, arguments, settings)
