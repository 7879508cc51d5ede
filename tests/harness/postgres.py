"""A throw-away PostgreSQL: from Docker if an engine answers, else installed from conda-forge."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from rig.conda import installed

VERSION = "18"
NOBODY = 65534


@contextmanager
def postgres_server():
    """The URL of its `postgres` database."""
    with _in_docker() if _docker_answers() else _installed() as url:
        yield url


def _docker_answers():
    import docker

    try:
        client = docker.from_env(timeout=3)
        try:
            return client.ping()
        finally:
            client.close()
    except (docker.errors.DockerException, OSError):
        return False


@contextmanager
def _in_docker():
    from testcontainers.postgres import PostgresContainer

    with PostgresContainer(
        f"postgres:{VERSION}-alpine", dbname="postgres", driver=None
    ) as container:
        yield container.get_connection_url()


@contextmanager
def _installed():
    programs = installed(f"postgresql {VERSION}.*")
    # PostgreSQL will not run as root, and `nobody` cannot enter pytest's own folders.
    as_user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}
    folder = Path(tempfile.mkdtemp(prefix="gothi-postgres-data-"))
    if as_user:
        os.chown(folder, NOBODY, NOBODY)

    def run(program, *arguments):
        command = [programs / program, "-D", folder / "data", *arguments]
        done = subprocess.run(command, capture_output=True, text=True, cwd=folder, **as_user)
        assert done.returncode == 0, done.stdout + done.stderr

    port = free_port()
    options = f"-p {port} -h 127.0.0.1 -k {folder} -c fsync=off -c max_connections=300"
    try:
        run("initdb", "-U", "gothi", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        run("pg_ctl", "start", "--wait", "-l", folder / "log", "-o", options)
        try:
            yield f"postgresql://gothi@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "-m", "immediate")
    finally:
        shutil.rmtree(folder)


def free_port():
    with socket.socket() as sock:
        sock.bind(("127.0.0.1", 0))
        return sock.getsockname()[1]
