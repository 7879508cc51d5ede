"""Each page's examples, run in order as a reader would, against a live server."""

import asyncio
import json
import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from gothi_rules import read_sheet
from tests.docs.pages import ROOT, blocks, pages_with
from tests.harness.stack import ALL, Stack

pytestmark = pytest.mark.also(*ALL)

ENDS_WITH = {
    ("docs/api.md", "sh"): r'Help me take \w+\.".*\n\{"turn":2,"sheet":\{"kinsmen".*"recon".*',
    ("docs/logs.md", "sh"): r"OK: game (.|\n)*",
    ("docs/replay.md", "sh"): r'"result": "captured".*',
    ("docs/python.md", "python"): r"(peace|domination|winter) \{'\w+': Decimal.*",
}


@pytest.mark.parametrize(
    ("page", "language"), [(page, it) for it in ("sh", "python") for page in pages_with(it)]
)
async def test_the_examples_of_a_page_work(tmp_path, page, language):
    script = "\n".join(blocks(page, language))
    if "curl " in script and not shutil.which("curl"):
        pytest.skip("these examples need curl")
    command = ["bash", "-eu", "-c"] if language == "sh" else [sys.executable, "-c"]
    async with Stack.open(tmp_path) as stack:
        await stack.start()
        process = await asyncio.create_subprocess_exec(
            *command,
            script.replace("http://127.0.0.1:8740", stack.url),
            cwd=ROOT,
            env=os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"},
            stdout=asyncio.subprocess.PIPE,
        )
        printed = (await process.communicate())[0].decode()
    assert process.returncode == 0
    assert '"detail"' not in printed
    assert re.search(ENDS_WITH[page, language] + r"\Z", printed.strip())


def test_the_sheets_and_orders_in_the_rules_are_well_formed():
    sheet, orders = blocks("docs/rules.md", "json")
    assert read_sheet(json.loads(sheet)).skald.order == "hedge"
    skalds = [read_sheet({"skald": json.loads(line)}).skald for line in orders.splitlines()]
    assert [it.order for it in skalds] == ["tap", "enjoin", "sue_for_peace"]
