import gc
import os
import secrets
from unittest.mock import patch

import asyncpg
import pytest
import structlog
import uvloop
from argon2 import PasswordHasher, profiles

from gothi_althing.players import passwords
from gothi_cli.garbage import settle_in
from gothi_runtime import telemetry
from rig.postgres import postgres_server
from tests.harness.machine import spare_the_machine
from tests.harness.stack import Stack
from tests.harness.statements import share_compiled_statements
from tests.harness.table import Table


@pytest.fixture(autouse=True)
def _no_settings_from_outside(monkeypatch):
    for name in list(os.environ):
        if name.upper().startswith("GOTHI_") and name != "GOTHI_NATS_SERVER":
            monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def _logging_is_put_back(monkeypatch):
    """A command that a test runs in this process sets the logs' level."""
    monkeypatch.setattr(telemetry, "_tracing", telemetry.is_tracing())
    before = structlog.get_config()
    yield
    structlog.configure(**before)


@pytest.fixture(autouse=True)
def _services_asked_for(request, monkeypatch):
    names = [name for mark in request.node.iter_markers("also") for name in mark.args]
    monkeypatch.setattr(Stack, "also", names)


@pytest.fixture(autouse=True, scope="session")
def _quick_passwords():
    """Most tests make seven accounts. Those that start real processes hash at the real cost."""
    with patch.object(passwords, "_hasher", PasswordHasher.from_parameters(profiles.CHEAPEST)):
        yield


def pytest_asyncio_loop_factories():
    return {"uvloop": uvloop.new_event_loop}  # as in production


def pytest_configure():
    spare_the_machine()
    gc.set_threshold(100_000)
    share_compiled_statements()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test that also runs on SQLite leaves PostgreSQL to `make soak`, but for the core's."""

    def database(item):
        return getattr(getattr(item, "callspec", None), "params", {}).get("_server_url")

    on_sqlite = {it.function for it in items if database(it) == "sqlite"}
    for item in items:
        is_core = item.path.parent.name in ("guarantees", "runtime")
        if database(item) == "postgresql" and item.function in on_sqlite and not is_core:
            item.add_marker(pytest.mark.soak)


def pytest_collection_finish():
    gc.set_threshold(20_000)
    settle_in()  # as `gothi up` does once it has started


@pytest.fixture(scope="session")
def postgres():
    with postgres_server() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgresql"])
def _server_url(request):
    return request.getfixturevalue("postgres") if request.param == "postgresql" else None


@pytest.fixture
def new_database(_server_url, tmp_path):
    """Makes empty databases. A test that uses it runs on SQLite and on PostgreSQL."""

    async def make():
        name = f"gothi_{secrets.token_hex(6)}"
        if not _server_url:
            return f"sqlite:///{tmp_path}/{name}.sqlite"
        connection = await asyncpg.connect(_server_url)
        await connection.execute(f"CREATE DATABASE {name}")
        await connection.close()
        return f"{_server_url.rpartition('/')[0]}/{name}"

    return make


@pytest.fixture
async def stack(new_database, tmp_path):
    """A nats-server and a database, with no service started yet."""
    async with Stack.open(tmp_path, await new_database()) as stack:
        yield stack


@pytest.fixture
async def server(stack):
    """The services of play and any that an `also` mark names, with the default settings."""
    await stack.start()
    return stack


@pytest.fixture
async def table(server):
    return await Table.open(server)


def pytest_sessionfinish(session):
    """In CI, a skipped test is a failure."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("A test was skipped, and CI allows none.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
