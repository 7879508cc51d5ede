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
from tests.docs.pages import ROOT, blocks, file_name, pages_with
from tests.harness.stack import ALL, Stack

pytestmark = pytest.mark.also(*ALL)

ENDS_WITH = {
    ("docs/analysis.md", "sh"): r"Wrote report.html, a report on 10 games\.",
    ("docs/analysis.md", "python"): r"negotiating │ +\d\.\d+ │\n│ simple +│ +\d\.\d+ │\n.*",
    ("docs/events.md", "sh"): r"0 new events",
    ("docs/frontends.md", "sh"): r'\{"id":"\d+-\w+","invite":.*',
    ("docs/api.md", "sh"): r'Help me take \w+\.".*\n\{"turn":2,"sheet":\{"kinsmen".*"recon".*',
    ("docs/export.md", "sh"): r"OK: (.|\n)*pseudonymized(.|\n)*",
    ("docs/export.md", "python"): r"\d+ games, \d+ events",
    ("docs/logs.md", "sh"): r"OK: game (.|\n)*",
    ("docs/logs.md", "python"): r"6 games, with the hash 8f6d6ab983bb9fe9\w{48}",
    ("docs/simulate.md", "sh"): r"Homebody  1 seat (.|\n)*OK: an export of 40 games(.|\n)*",
    ("docs/replay.md", "sh"): (
        r'\["Thord"\]\n"vanquished": \[\]\n.*"result": "captured".*\n"puppets":\{"Thord":"Aud"\}'
    ),
    ("docs/python.md", "sh"): r"raider.py:Raider(.|\n)*The game ended .* gets [\d.]+ of 7\.",
    ("docs/python.md", "python"): r"Turn 1 begins.\n.+",
    ("docs/rl.md", "python"): r"The end: \w+.*\nAud's share: [\d.]+",
    ("docs/rl.md", "sh"): r"learned.py:Learned(.|\n)*",
}


SHELLS = {"sh": ["bash", "-eu", "-c"], "python": [sys.executable, "-c"]}


def readers_folder(folder, page):
    """Empty, but for the repository's samples and the blocks that begin with `# name.py`."""
    folder.mkdir()
    for name in ("docs", "schemas", "tests"):
        (folder / name).symlink_to(ROOT / name)
    for block in blocks(page, "python"):
        if name := file_name(block):
            (folder / name).write_text(block, encoding="utf-8")
    return folder


async def printed_by(language, script, folder, stack):
    script = script.replace("http://127.0.0.1:8740", stack.url)
    process = await asyncio.create_subprocess_exec(
        *SHELLS[language],
        script.replace("nats://127.0.0.1:4222", stack.nats.url),
        cwd=folder,
        env=os.environ
        | {
            "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",
            "GOTHI_SERVER": stack.url,
            "GOTHI_NATS_URL": stack.nats.url,
            "XDG_CONFIG_HOME": str(folder / ".config"),
        },
        stdout=asyncio.subprocess.PIPE,
    )
    printed = (await process.communicate())[0].decode()
    assert process.returncode == 0, printed
    return printed.strip()


@pytest.mark.parametrize("page", dict.fromkeys([*pages_with("sh"), *pages_with("python")]))
async def test_the_examples_of_a_page_work(tmp_path, page):
    """Its `sh` blocks run as one script, and then its `python` blocks as another."""
    scripts = {
        language: "\n".join(it for it in blocks(page, language) if not file_name(it))
        for language in SHELLS
    }
    if "curl " in scripts["sh"] and not shutil.which("curl"):
        pytest.skip("these examples need curl")
    assert any(scripts.values())
    folder = readers_folder(tmp_path / "reader", page)
    async with Stack.open(tmp_path) as stack:
        await stack.start()
        for language, script in scripts.items():
            if script:
                printed = await printed_by(language, script, folder, stack)
                assert '"detail"' not in printed
                assert re.search(ENDS_WITH[page, language] + r"\Z", printed), printed[-2000:]


def test_the_sheets_and_orders_in_the_rules_are_well_formed():
    sheet, orders = blocks("docs/rules.md", "json")
    assert read_sheet(json.loads(sheet)).skald.order == "hedge"
    skalds = [read_sheet({"skald": json.loads(line)}).skald for line in orders.splitlines()]
    assert [it.order for it in skalds] == ["tap", "enjoin", "sue_for_peace"]
