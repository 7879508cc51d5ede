import socket
from contextlib import ExitStack
from datetime import timedelta
from unittest.mock import patch

import psutil
import pytest
import pytest_asyncio
from httpcore._backends.anyio import AnyIOBackend

from gothi_notifications import courier, errands
from gothi_runtime import follower
from tests.harness.mail import mail_server
from tests.harness.stack import Stack
from tests.notifications.push import LOOPBACK, Certificate, Network, push_service


@pytest.fixture(autouse=True, scope="module")
def network():
    """Whatever the code under test does, it asks no name server, and reaches only our listeners."""
    network, connect, ours = Network(), AnyIOBackend.connect_tcp, set()

    def resolve(host, port, *_, **__):
        network.asked.append(host)
        if not (found := network.names.get(host)):
            raise socket.gaierror(socket.EAI_NONAME, "not a name of this test")
        return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", (it, port)) for it in found]

    async def fenced(backend, host, port, **options):
        if (host, port) not in ours:
            sockets = psutil.Process().net_connections("tcp4")
            ours.update(tuple(it.laddr) for it in sockets if it.status == psutil.CONN_LISTEN)
        if host == LOOPBACK and (host, port) in ours:
            return await connect(backend, host, port, **options)
        return await network.refuse(host, port)

    with (
        patch.object(socket, "getaddrinfo", resolve),
        patch.object(AnyIOBackend, "connect_tcp", fenced),
    ):
        yield network


@pytest.fixture(autouse=True, scope="module")
def _brisk():
    with ExitStack() as patches:
        patches.enter_context(patch.object(follower, "SAVE_SECONDS", 0.3))
        patches.enter_context(patch.object(courier, "ROUND_SECONDS", 0.1))
        patches.enter_context(patch.object(errands, "FIRST_PAUSE", timedelta(seconds=0.05)))
        yield


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    certificate = Certificate(tmp_path_factory.mktemp("tls"))
    with patch.dict("os.environ", SSL_CERT_FILE=str(certificate.file)):
        yield certificate


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def hall(tmp_path_factory, certificate, network):
    """Accounts and notifications, with a mail server and a push service."""
    async with (
        mail_server() as post,
        push_service(certificate, network) as push,
        Stack.open(tmp_path_factory.mktemp("hall")) as stack,
    ):
        stack.post, stack.push = post, push
        settings = post.settings | push.settings | {"max_push_subscriptions": 2}
        await stack.start("gateway", "althing", "notifications", **settings)
        yield stack
