"""An event loop that runs only while a game is fetched, so that all else is plain code."""

import asyncio
import sys
from collections.abc import AsyncGenerator, Awaitable, Iterator
from contextlib import AbstractAsyncContextManager, contextmanager
from typing import TypeVar

from gothi_runtime.tasks import interruptibly

Result = TypeVar("Result")


class Stepper:
    def __init__(self, runner: asyncio.Runner) -> None:
        self._runner = runner

    def run(self, work: Awaitable[Result]) -> Result:
        return self._runner.run(interruptibly(work))

    def each(self, items: AsyncGenerator[Result]) -> Iterator[Result]:
        """One that is left unfinished is closed with the loop."""
        while (item := self.run(anext(items, None))) is not None:
            yield item

    @contextmanager
    def entered(self, manager: AbstractAsyncContextManager[Result]) -> Iterator[Result]:
        value, failure = self.run(manager.__aenter__()), None
        try:
            yield value
        except Exception as error:
            failure = error
            raise
        finally:
            self.run(manager.__aexit__(type(failure) if failure else None, failure, None))


@contextmanager
def stepper() -> Iterator[Stepper]:
    if sys.platform == "win32":
        runner = asyncio.Runner()
    else:
        import uvloop

        runner = asyncio.Runner(loop_factory=uvloop.new_event_loop)
    with runner:
        yield Stepper(runner)
