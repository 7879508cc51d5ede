"""The distribution: one wheel, which is all that a server needs of this repository."""

import json
import subprocess
import sys
import sysconfig
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.cli.test_demo import check_played_to_its_payout
from tests.harness.stack import PATIENCE

ROOT = Path(__file__).parents[2]

# Runs the wheel's own entry point, and writes down where each of our modules came from.
LAUNCHER = """
import json, sys
sys.path += sys.argv[1:]
sys.argv[1:] = ["demo"]
from importlib.metadata import distribution
try:
    distribution("gothi").entry_points["gothi"].load()()
finally:
    ours = {name: it.__file__ for name, it in sys.modules.items() if name.startswith("gothi_")}
    with open("modules.json", "w") as file:
        json.dump(ours, file)
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    command = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    (file,) = folder.iterdir()
    with ZipFile(file) as wheel:
        yield wheel


def packages():
    return [*ROOT.glob("libs/gothi_*"), *ROOT.glob("services/*/gothi_*")]


def test_it_holds_every_tracked_file_of_every_package_and_no_other_package(wheel):
    names = set(wheel.namelist())
    for package in packages():
        listed = subprocess.check_output(["git", "ls-files", "-z"], cwd=package, text=True)
        tracked = {f"{package.name}/{file}" for file in listed.split("\0") if file}
        assert f"{package.name}/py.typed" in tracked
        assert tracked - names == set()
    folders = {name.partition("/")[0] for name in names if ".dist-info/" not in name}
    assert folders == {package.name for package in packages()}
    assert names >= {"gothi_chain/GothiCoin.json", "gothi_chain/GothiCoin.vy"}


def test_the_demo_runs_from_it_outside_the_checkout(wheel, tmp_path):
    unpacked = tmp_path / "unpacked"
    wheel.extractall(unpacked)
    # -S leaves out the .pth file through which the checkout is installed.
    path = [unpacked, sysconfig.get_path("purelib"), sysconfig.get_path("platlib")]
    command = [sys.executable, "-I", "-S", "-X", "utf8", "-c", LAUNCHER, *path]
    check_played_to_its_payout(
        subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, timeout=PATIENCE)
    )
    modules = json.loads((tmp_path / "modules.json").read_text())
    unused = {package.name for package in packages()} - modules.keys()
    assert unused == {"gothi_bridge", "gothi_chain"}
    assert [file for file in modules.values() if not Path(file).is_relative_to(unpacked)] == []
