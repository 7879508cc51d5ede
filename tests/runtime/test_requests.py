"""Commands and queries on the bus."""

import asyncio
from unittest.mock import patch

import pytest

from gothi_events import ALTHING
from gothi_events.requests import AdmitGuest, Authenticate, Identity
from gothi_events.rpc import Refused
from gothi_runtime import rpc
from tests.harness.databases import only_on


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
