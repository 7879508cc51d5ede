"""The programs that check a deployment's files, installed once for each user of the machine."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from filelock import FileLock

from rig.conda import installed


def tool(name):
    return installed("caddy 2.*", "docker-compose", "kustomize", "prometheus") / name


def promtool():
    """conda-forge's Prometheus comes without it, so Debian's is unpacked, which needs no root."""
    if found := shutil.which("promtool"):
        return found
    if not shutil.which("apt-get"):
        pytest.skip("this needs promtool on the PATH")
    home = Path(tempfile.gettempdir()) / f"gothi-promtool-{os.geteuid()}"
    home.mkdir(exist_ok=True)
    with FileLock(home / "lock"):
        if not (home / "promtool").exists():
            with tempfile.TemporaryDirectory(dir=home) as scratch:
                _unpack_promtool(Path(scratch)).rename(home / "promtool")
    return home / "promtool"


def _unpack_promtool(folder):
    (folder / "lists/partial").mkdir(parents=True)
    apt = (
        "apt-get",
        "-qq",
        "-o",
        f"Dir::State::Lists={folder}/lists",
        "-o",
        f"Dir::Cache={folder}",
    )
    subprocess.run([*apt, "update"], check=True)
    if subprocess.run([*apt, "download", "promtool"], cwd=folder).returncode:
        subprocess.run([*apt, "download", "prometheus"], cwd=folder, check=True)  # to Debian 12
    subprocess.run(["dpkg-deb", "--extract", *folder.glob("*.deb"), folder / "files"], check=True)
    return folder / "files/usr/bin/promtool"
