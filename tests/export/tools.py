"""Running the command in the test's process, and reading what it wrote."""

import asyncio
import gzip
import json
import os
from typing import NamedTuple
from unittest.mock import patch

import pytest
import typer

from gothi_cli.export.command import export as command
from gothi_cli.logs.verify import verify_file
from gothi_events.export import SEAL

_app = typer.Typer(add_completion=False)
_app.command()(command)
_command = typer.main.get_command(_app)


def export_now(*arguments, token=None):
    with patch.dict(os.environ, {"GOTHI_TOKEN": token} if token else {}):
        _command.main([str(it) for it in arguments], standalone_mode=False)


async def export(out, *arguments, token=None):
    """The bytes of `out`. A failure is raised."""
    await asyncio.to_thread(export_now, *arguments, "--out", out, token=token)
    return out.read_bytes()


class Parts(NamedTuple):
    selection: dict
    logs: dict
    ledgers: dict


def parts_of(export):
    """Each game's log as text, and its ledger entries, in the export's order."""
    text = (gzip.decompress(export) if export.startswith(b"\x1f\x8b") else export).decode()
    header, *lines, end = text.splitlines(keepends=True)
    parts, log = Parts(json.loads(header)["selection"], {}, {}), ""
    for line in lines:
        if (parsed := json.loads(line))["type"] == SEAL:
            parts.logs[parsed["subject"]], parts.ledgers[parsed["subject"]] = log, parsed["ledger"]
        log = "" if parsed["type"] == SEAL else log + line
    assert json.loads(end)["games"] == len(parts.logs)
    return parts


def games_of(export):
    return list(parts_of(export).logs)


async def last_before(failure, lines):
    """The last line that came before a failure, which must come."""
    taken = []

    async def take_all():
        while True:
            taken.append(await anext(lines))

    with pytest.raises(failure):
        await take_all()
    return json.loads(taken[-1])


def verifies(file):
    return verify_file(str(file)) == 0
