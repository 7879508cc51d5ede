"""The kept backup: whole, damaged, interrupted, and where it may not go."""

import asyncio
import gzip
import io
import json
import zlib
from contextlib import suppress
from hashlib import sha256
from unittest.mock import patch

import pytest

from gothi_cli.admin import backup
from gothi_cli.admin.backup_file import Reader, Unsound
from gothi_cli.admin.pausing import resume
from gothi_cli.admin.restore import restore
from gothi_cli.failure import Failure
from gothi_events import ALTHING
from gothi_runtime.tasks import interruptibly
from tests.admin.kept import KEPT, NJAL, NJALS_TOKEN, PAUSED, restore_kept
from tests.harness.processes import complaint, gothi
from tests.harness.stack import PASSWORD, Stack, told

WHOLE = KEPT.read_bytes()
LINES = gzip.decompress(WHOLE).split(b"\n")[:-1]


def packed(lines):
    return gzip.compress(b"".join(line + b"\n" for line in lines), mtime=0)


def edited(number, old, new):
    assert old in LINES[number - 1]
    return [*LINES[: number - 1], LINES[number - 1].replace(old, new), *LINES[number:]]


def rechecked(lines):
    """With each line's `check` as the docs say that it is worked out."""
    crc, sealed = 0, []
    for line in lines:
        opening = line.rpartition(b',"check"')[0]
        crc = zlib.crc32(opening, crc)
        sealed.append(opening + b',"check":"%08x"}' % crc)
    return sealed


def test_the_kept_backup_is_as_the_docs_describe():
    assert rechecked(LINES) == LINES
    end = json.loads(LINES[-1])
    assert end["count"] == len(LINES) - 1
    assert end["sha256"] == sha256(b"".join(line + b"\n" for line in LINES[:-1])).hexdigest()


async def test_the_kept_backup_restores_into_a_data_folder_and_its_games_go_on(admin, tmp_path):
    data = tmp_path / "new folder"
    done = await admin("restore", KEPT, data=data, nats_replicas=3)
    assert done.stdout.startswith("Restored 85 events of 2026-12-25 10:55:51 UTC, in 1 copy.")
    assert not (data / "nats.pid").exists()
    async with Stack.open(data) as stack:
        assert (await (await stack.bus.bucket("gothi_example")).get("bytes")).value == b"\xff\0"
        await stack.start()
        await stack.client().sign_in(NJAL, PASSWORD)
        njal = stack.client(NJALS_TOKEN)
        assert (await njal.me()).balance == 1
        (line,) = await njal.messages(PAUSED, "Njal", "Egil")
        assert line.text == "Þögn er gull \u2028 🐉"
        assert (await njal.game(PAUSED)).status == "paused"
        await resume(stack.bus, PAUSED)
        await told(njal, PAUSED, "game.resumed")
        await njal.submit_orders(PAUSED, 2, {})


async def test_a_backup_goes_through_pipes_and_out_of_a_stopped_folder_unchanged(admin, tmp_path):
    done = await asyncio.to_thread(gothi, "admin", "restore", "-", "--data", tmp_path, stdin=WHOLE)
    assert (done.returncode, done.stderr) == (0, "")
    with (tmp_path / "out").open("wb") as out, patch.object(backup, "_pipe", lambda: out):
        done = await admin("backup", "-", data=tmp_path)
    assert (done.returncode, done.stdout) == (0, "")
    assert done.stderr.startswith("Backed up 85 events to standard output.")

    def contents(saved):
        return sorted(part.model_dump_json() for part in Reader(io.BytesIO(saved)))

    assert contents((tmp_path / "out").read_bytes()) == contents(WHOLE)


@pytest.mark.parametrize(
    ("saved", "fault"),
    [
        (b"", "is empty"),
        (b"".join(LINES), "is not a backup of Gothi, which is a gzip file"),
        (packed([b'{"number": 1}']), "is not a backup of Gothi"),
        (WHOLE[: len(WHOLE) // 2], r"is cut at line \d+, in GOTHI_GAME_0"),
        (WHOLE[:-3], "is cut at line 124"),
        (WHOLE[:-8] + bytes(8), "is damaged at line 124"),
        (packed(LINES[:-1]), "is cut at line 123, in GOTHI_LEDGER"),
        (packed(LINES[:40] + LINES[41:]), "was changed or damaged at line 41, in GOTHI_ALTHING"),
        (
            packed(edited(122, b":1000000", b":7000000")),
            "was changed or damaged at line 122, in GOTHI_LEDGER",
        ),
        (
            packed(rechecked(edited(122, b":1000000", b":7000000"))),
            "was changed: line 123 has a wrong count or hash",
        ),
        (
            packed(rechecked(edited(34, b"GOTHI_ALTHING", b"ELSE"))),
            "has what no backup has at line 34, in gothi_names",
        ),
        (WHOLE + WHOLE, "goes on after its end, at line 124"),
        (
            packed(edited(1, b'"format":1,"gothi":"0.1.0"', b'"format":2,"gothi":"3.0"')),
            "has format 2 on line 1, and this version reads 1. Restore it with Gothi 3.0 or later",
        ),
        (
            packed(rechecked(edited(1, b"escrow.held.v1", b"escrow.held.v99"))),
            "names the unknown event gothi.escrow.held.v99 on line 1. Restore it with .*",
        ),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_file_that_is_not_a_whole_backup_is_refused_with_the_place(saved, fault):
    with pytest.raises(Unsound, match=f"^{fault}$"):
        list(Reader(io.BytesIO(saved)))


async def test_a_bad_file_changes_nothing(admin, tmp_path):
    file, data = tmp_path / "cut", tmp_path / "data"
    assert complaint(await admin("restore", file, data=data)).endswith("No such file or directory.")
    file.write_bytes(packed(LINES[:-1]))
    assert complaint(await admin("restore", file, data=data)).startswith(f"{file} is cut at line")
    assert "is not a data folder" in complaint(await admin("backup", file, data=data))
    assert "it is not a file" in complaint(await admin("backup", tmp_path, data=data))
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], packed(LINES[:-1]))


async def test_an_interrupted_restore_is_not_served_or_backed_up_and_can_be_run_again(stack, admin):
    with pytest.raises(Unsound):
        await restore(stack.bus, Reader(io.BytesIO(packed(LINES[:-1]))))
    assert await stack.bus.log.head(ALTHING)
    with pytest.raises(Failure, match="restore into this deployment has not finished"):
        await stack.start()
    done = await admin("backup", stack.folder / "half", data=stack.folder)
    assert "has not finished" in complaint(done)

    await restore_kept(stack.bus)
    await stack.start("althing", "ledger")
    assert (await admin("audit", data=stack.folder)).returncode == 0


async def test_a_restore_goes_only_where_nothing_runs_and_nobody_has_played(stack, admin):
    assert "has no log" in complaint(await admin("status", data=stack.folder))
    await stack.start("althing", "clock")
    assert complaint(await admin("restore", KEPT, data=stack.folder)).startswith("Services are")
    await stack.stop()
    assert (await admin("restore", KEPT, data=stack.folder)).returncode == 0
    assert complaint(await admin("restore", KEPT, data=stack.folder)) == (
        "This deployment has data, in GOTHI_ALTHING. Restore into an empty one."
    )


async def test_ctrl_c_ends_work_that_swallows_it_once():
    begun = asyncio.Event()

    async def stubborn():
        begun.set()
        with suppress(asyncio.CancelledError):
            await asyncio.Future()
        await asyncio.Future()

    task = asyncio.create_task(interruptibly(stubborn()))
    await begun.wait()
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task


async def test_a_restore_writes_again_whatever_found_no_leader(stack):
    nc, missed = stack.bus.nc, set()
    request, publish = nc.request, nc.publish

    def misses_once(kind, subject):
        place = kind, *subject.split(".")[:2]
        first = place[1] in ("gothi", "$KV") and place not in missed
        missed.add(place)
        return first

    async def request_of_nobody(subject, *arguments, **more):
        lost = misses_once("request", subject)
        return await request("nobody" if lost else subject, *arguments, **more)

    async def publish_to_nobody(subject, *arguments, **more):
        leads = (more.get("headers") or {}).get("Nats-Batch-Sequence") == "1"
        lost = leads and not more.get("reply") and ("request", *subject.split(".")[:2]) in missed
        if not (lost and misses_once("publish", subject)):
            await publish(subject, *arguments, **more)

    with patch.multiple(nc, request=request_of_nobody, publish=publish_to_nobody):
        assert await restore(stack.bus, Reader(io.BytesIO(WHOLE))) == 85
    assert {("request", "$KV", "gothi_accounts"), ("publish", "gothi", "althing")} <= missed
    assert sum((await stack.bus.log.heads()).values()) == 85


async def test_a_folder_that_is_open_to_all_shows_nobody_a_secret(admin, tmp_path):
    data = tmp_path / "volume"
    (data / "read-models").mkdir(parents=True)
    for name in ("lock", "nats.conf", "nats.url"):
        (data / name).touch()
    for it in (data, *data.iterdir()):
        it.chmod(0o755)
    assert (await admin("restore", KEPT, data=data)).returncode == 0
    secret = [it for it in data.iterdir() if it.name != "lock"]
    assert {"nats", "nats.conf", "read-models"} <= {it.name for it in secret}
    assert [it.name for it in secret if it.stat().st_mode & 0o077] == []


async def test_someone_elses_nats_conf_is_not_written_over(admin, tmp_path):
    (data := tmp_path / "deploy").mkdir()
    (data / "nats.conf").write_text("mine")
    assert "nats.conf that is not Gothi's" in complaint(await admin("restore", KEPT, data=data))
    assert [it.read_text() for it in data.iterdir()] == ["mine"]
