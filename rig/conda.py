"""Programs from conda-forge, installed once for each user of the machine."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock


def installed(*packages: str) -> Path:
    """The folder of their programs. It is not under a home, which `nobody` could not enter."""
    name = re.sub(r"\W+", "-", " ".join(packages)).strip("-")
    home = Path(tempfile.gettempdir()) / f"gothi-{name}-{os.geteuid()}"
    home.mkdir(exist_ok=True)
    home.chmod(0o755)
    programs = home / "env/bin"
    with FileLock(home / "lock"):
        if not (home / "installed").exists() or not any(programs.glob("*")):
            shutil.rmtree(home / "env", ignore_errors=True)
            subprocess.run(
                [sys.executable, "-P", __file__, home, *packages], check=True, umask=0o022
            )
            (home / "installed").touch()
    return programs


async def _fetch(home: Path, packages: list[str]) -> None:
    from rattler import Gateway, VirtualPackage, install, solve

    records = await solve(
        ["conda-forge"],
        packages,
        gateway=Gateway(cache_dir=home / "cache"),
        virtual_packages=VirtualPackage.detect(),
    )
    await install(records, home / "env", cache_dir=home / "cache/packages", show_progress=False)


if __name__ == "__main__":
    asyncio.run(_fetch(Path(sys.argv[1]), sys.argv[2:]))
    os._exit(0)  # rattler's threads can crash an interpreter that is shutting down
