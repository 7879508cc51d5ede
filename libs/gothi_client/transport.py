"""Requests that survive a restart of the server."""

import asyncio
import re
import secrets
from collections.abc import Collection, Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from functools import cache
from ssl import SSLContext
from time import monotonic

import httpx
from pydantic import ValidationError
from pydantic_core import to_json

from gothi_events.api import Problem

_PASSING = (502, 503, 504)
_KEY = re.compile(r"[!-~]([ -~]{0,253}[!-~])?")
_REPEATED = "gothi.repeated"


class ApiError(Exception):
    """The server refused, or could not be reached: then `status` is 0."""

    def __init__(self, status: int, code: str, detail: str) -> None:
        super().__init__(status, code, detail)
        self.status = status
        self.code = code
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.code}: {self.detail}"


class RefusedOnRetry(ApiError):
    """The refusal of a later try, which an earlier try may have caused by getting through."""


def not_gothi(response: httpx.Response) -> ApiError:
    return ApiError(response.status_code, "not_gothi", f"{response.url} is not a Gothi server's.")


def refusal_in(response: httpx.Response) -> ApiError:
    try:
        problem = Problem.model_validate_json(response.content)
    except ValidationError:
        return not_gothi(response)
    return ApiError(response.status_code, problem.code, problem.detail)


@cache
def _tls() -> SSLContext:
    """Loading the certificates takes longer than many requests, so clients share them."""
    return httpx.create_ssl_context()


def was_repeated(response: httpx.Response) -> bool:
    """Whether an earlier try may have got through as well."""
    return bool(response.extensions.get(_REPEATED))


@dataclass
class _Bearer:
    token: str | None


class Transport:
    def __init__(
        self, url: str, token: str | None, retry_seconds: float, silence_seconds: float
    ) -> None:
        self._bearer = _Bearer(token)
        self._key: str | None = None
        self.retry_seconds = retry_seconds
        self._http = httpx.AsyncClient(
            base_url=f"{url.rstrip('/')}/api/v1",
            timeout=silence_seconds,
            limits=httpx.Limits(max_keepalive_connections=20),  # no cap, which feeds could fill
            verify=_tls(),
        )

    @property
    def token(self) -> str | None:
        return self._bearer.token

    @token.setter
    def token(self, token: str | None) -> None:
        self._bearer.token = token

    def with_key(self, key: str) -> "Transport":
        """The same connections and token, for commands that bear this key."""
        if not _KEY.fullmatch(key):
            raise ValueError(
                "a key is 1 to 255 printable ASCII characters, with no space at an end"
            )
        keyed = copy(self)
        keyed._key = key
        return keyed

    async def close(self) -> None:
        await self._http.aclose()

    async def send(
        self,
        method: str,
        path: str,
        body: object = None,
        *,
        query: Mapping[str, str | None] | None = None,
        headers: Mapping[str, str] | None = None,
        stream: bool = False,
        passing: Collection[int] = (),
    ) -> httpx.Response:
        """A successful answer. Every try bears the same idempotency key, so there is one effect.

        `passing` has more statuses to wait out.
        """
        headers = dict(headers or {})
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        if method != "GET":
            headers |= {
                "Idempotency-Key": self._key or secrets.token_hex(16),
                "Content-Type": "application/json",
            }
        request = self._http.build_request(
            method,
            path,
            content=None if body is None else to_json(body),
            params={name: value for name, value in (query or {}).items() if value is not None},
            headers=headers,
        )
        pauses, repeated = self._pauses(), False
        while True:
            try:
                response = await self._http.send(request, stream=stream)
                if response.is_success:
                    response.extensions = {**response.extensions, _REPEATED: repeated}
                    return response
                await response.aread()
                error = refusal_in(response)
            except httpx.TransportError as failure:
                cause = str(failure) or type(failure).__name__
                place = request.url.netloc.decode()
                error = ApiError(0, "unreachable", f"No answer from {place}: {cause}")
            if error.status not in (0, *_PASSING, *passing):
                raise RefusedOnRetry(*error.args) if repeated else error
            if (pause := next(pauses, None)) is None:
                raise error
            await asyncio.sleep(pause)
            repeated = True

    def _pauses(self) -> Iterator[float]:
        deadline, pause = monotonic() + self.retry_seconds, 0.05
        while monotonic() + pause < deadline:
            yield pause
            pause = min(2 * pause, 1)
