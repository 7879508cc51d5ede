import os
from unittest.mock import patch

import pytest
import pytest_asyncio

from tests.harness.issuer import Issuer
from tests.harness.mail import mail_server
from tests.harness.stack import Stack


@pytest.fixture(scope="session")
def _issuer():
    with Issuer.running() as issuer:
        yield issuer


@pytest.fixture
def issuer(_issuer):
    yield _issuer
    _issuer.forge, _issuer.answers = None, {}


@pytest.fixture
async def post():
    async with mail_server() as post:
        yield post


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared(tmp_path_factory, _issuer):
    """Two gateways: `url`, and `other_url`."""
    limits = {"max_api_tokens": 28, "max_bot_accounts": 2, "max_recoveries_per_minute": 1000}
    async with Stack.open(tmp_path_factory.mktemp("accounts")) as stack:
        with patch.dict(os.environ, clear=True):
            stack.other_url = (await stack.start("gateway")).url
            await stack.start("gateway", "althing", "ledger", **limits, **_issuer.settings)
        yield stack


@pytest.fixture
async def stack(tmp_path):
    """SQLite alone: accounts have no queries of their own."""
    async with Stack.open(tmp_path, f"sqlite:///{tmp_path}/gothi.sqlite") as stack:
        yield stack
