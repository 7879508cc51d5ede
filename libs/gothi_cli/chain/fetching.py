"""New proofs from a server that may be the very one that cheats, and must not stop a check."""

import asyncio

import httpx
from pydantic import ValidationError

from gothi_cli.chain.proof_file import fault_in, subject_of
from gothi_cli.failure import Failure
from gothi_events.api import Problem
from gothi_events.chain.api import Proofs

_PATIENCE_SECONDS = 30
_MOST_BYTES = 2**20
"""Twice the largest honest answer."""


def fetch(server: str, saved: Proofs) -> Proofs:
    """Unchecked. Raises `Failure`, with the end of a sentence about the server."""
    try:
        status, body = asyncio.run(_get(f"{server}/api/v1/chain/proofs/{saved.wallet}"))
    except (httpx.HTTPError, TimeoutError) as error:
        raise Failure(f"does not answer ({type(error).__name__})") from None
    try:
        if status != 200:
            raise Failure(f"refuses: {Problem.model_validate_json(body).detail[:200].rstrip('.')}")
        sent = Proofs.model_validate_json(body)
    except ValidationError as error:
        cause = fault_in(error) if status == 200 else f"its status is {status}"
        raise Failure(f"sends no proofs: {cause}") from None
    if subject_of(sent) != subject_of(saved):
        raise Failure(f"sends the proofs of {subject_of(sent)}")
    return sent


async def _get(url: str) -> tuple[int, bytes]:
    """Unlike the API's client, it bounds the whole answer's time and size."""
    body = bytearray()
    async with (
        asyncio.timeout(_PATIENCE_SECONDS),
        httpx.AsyncClient(timeout=None, headers={"Accept-Encoding": "identity"}) as http,
        http.stream("GET", url) as response,
    ):
        async for block in response.aiter_raw():
            body += block
            if len(body) > _MOST_BYTES:
                raise Failure("sends far more than a wallet's proofs")
    return response.status_code, bytes(body)
