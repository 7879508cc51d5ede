"""Commands and queries on the bus."""

import asyncio
import signal
from contextlib import suppress
from unittest.mock import patch

import nats.errors
import pytest

from gothi_events import ALTHING
from gothi_events.requests import AdmitGuest, Authenticate, Identity
from gothi_events.rpc import Refused
from gothi_runtime import rpc
from tests.harness.databases import only_on
from tests.harness.stack import PATIENCE


async def echo(request):
    if request.token_hash == "bad":
        raise Refused(401, "bad_token", "Two\nlines.")
    return Identity(player=request.token_hash)


def ask(stack, text):
    return stack.bus.ask(Authenticate(token_hash=text))


@only_on("sqlite")
async def test_requests_that_travel_together_each_get_their_own_answer_whatever_their_size(stack):
    texts = [f"{number}\n" + "ð" * 100_000 * (number % 5 == 0) for number in range(60)]
    async with stack.bus.answering(ALTHING, {Authenticate: echo}):
        *answers, refusal = await asyncio.gather(
            *(ask(stack, text) for text in (*texts, "bad")), return_exceptions=True
        )
    assert [it.player for it in answers] == texts
    assert refusal.args == (401, "bad_token", "Two\nlines.")


@only_on("sqlite")
async def test_a_request_that_an_owner_swallowed_is_sent_again_only_if_that_is_safe(stack):
    swallowed = asyncio.Queue()
    subjects = [kind.subject(ALTHING) for kind in (AdmitGuest, Authenticate)]
    async with (
        stack.bus.listening(subjects[0], swallowed.put_nowait),
        stack.bus.listening(subjects[1], swallowed.put_nowait),
    ):
        with patch.object(rpc, "_AGAIN_SECONDS", 0.01):
            unsafe = asyncio.create_task(stack.bus.ask(AdmitGuest(address="here")))
            safe = asyncio.create_task(ask(stack, "me"))
            heard = [await swallowed.get() for _ in range(4)]
            async with stack.bus.answering(ALTHING, {Authenticate: echo}):
                assert (await safe).player == "me"
    unsafe.cancel()
    assert sum(b"here" in it for it in heard) == 1


@only_on("sqlite")
async def test_a_request_that_waited_out_a_freeze_is_not_acted_on(stack):
    acted = []

    async def act(request):
        acted.append(request)

    async with stack.bus.answering(ALTHING, {AdmitGuest: act}):
        with patch.object(rpc, "_FRESH_SECONDS", -0.01), pytest.raises(Refused, match="too long"):
            await stack.bus.ask(AdmitGuest(address="here"))
    assert acted == []


async def test_a_cancellation_that_comes_with_an_answer_is_not_swallowed():
    answer = asyncio.get_running_loop().create_future()
    started = asyncio.Event()

    async def wait_as_nats_py_does():
        started.set()
        await asyncio.wait_for(answer, 60)

    waiting = asyncio.create_task(wait_as_nats_py_does())
    await started.wait()
    answer.set_result(None)
    waiting.cancel()
    await asyncio.wait([waiting])
    assert waiting.cancelled()


@only_on("sqlite")
@pytest.mark.parametrize("impatient", [False, True])
async def test_an_owner_that_left_while_the_server_was_away_takes_no_more_requests(
    stack, impatient
):
    bus, heard = stack.bus, asyncio.Queue()
    server = stack.nats.process
    async with bus.listening("anything", heard.put_nowait):
        with patch.object(rpc, "_DRAIN_SECONDS", 60 if impatient else 0.05), suppress(TimeoutError):
            async with (
                asyncio.timeout(None) as patience,
                bus.answering(ALTHING, {Authenticate: echo, AdmitGuest: echo}),
            ):
                server.send_signal(signal.SIGSTOP)
                if impatient:
                    patience.reschedule(asyncio.get_running_loop().time() + 0.05)
        server.kill()
        await server.wait()
        await stack.nats.start()
        assert await heard.get() is None  # it has connected again
    for kind in (Authenticate, AdmitGuest):
        with pytest.raises(nats.errors.NoRespondersError):
            await bus.nc.request(kind.subject(ALTHING), b"0 0 {}", timeout=PATIENCE)
