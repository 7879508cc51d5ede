"""Anyone's source: a server's `GET /export`."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, contextmanager

from pydantic_core import from_json

from gothi_cli.export.source import Game, Line, Source
from gothi_cli.export.stepping import Stepper, stepper
from gothi_cli.failure import Failure
from gothi_client import ApiError, AsyncClient
from gothi_events.export import SEAL, Entry, Header
from gothi_events.selection import Selection


@contextmanager
def server_source(url: str, token: str | None) -> Iterator[Source]:
    try:
        with stepper() as steps, steps.entered(AsyncClient(url, token=token)) as client:
            yield _FromServer(steps, client)
    except ApiError as error:
        raise Failure(f"{error.detail.rstrip('.')}.") from None


class _FromServer:
    def __init__(self, steps: Stepper, client: AsyncClient) -> None:
        self._steps = steps
        self._client = client

    def open(self, asked: Selection) -> tuple[Header, Selection]:
        header = Header.model_validate_json(self._steps.run(self._first_line(asked)))
        return header, Selection.model_validate(header.selection)

    def games(self, selection: Selection) -> Iterator[Game]:
        return self._steps.each(self._games(selection))

    async def _first_line(self, asked: Selection) -> bytes:
        async with aclosing(self._client.export(**asked.written())) as lines:
            return await anext(lines)

    async def _games(self, selection: Selection) -> AsyncGenerator[Game]:
        log: list[Line] = []
        async with aclosing(self._client.export(**selection.written())) as lines:
            async for written in lines:
                if "number" in (line := from_json(written)):
                    log.append(line)
                elif line["type"] == SEAL:
                    yield Game(log, [Entry.model_validate(it) for it in line["ledger"]])
                    log = []
