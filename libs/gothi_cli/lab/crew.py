"""The processes that play a batch.

A pool of the standard library cannot say where a worker was when it died, nor end one that hangs.
"""

import gc
import gzip
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Connection, wait
from typing import Literal, Self, cast

from gothi_cli.failure import Failure
from gothi_cli.lab.batch import Batch
from gothi_cli.lab.game import NOBODY, Result, Whereabouts, again, place, play_game
from gothi_cli.policies import policy_named

Logs = Literal["none", "plain", "gzip"]

_IN_HAND = 2
"""Games given to a worker at once, so that it never waits for the next."""
_AHEAD = 8
"""Games a worker that may be played beyond one that is late. It keeps memory level."""


def packed(lines: bytes) -> bytes:
    """A gzip file may have many members, so each worker packs its own games."""
    return gzip.compress(lines, compresslevel=3, mtime=0)


class _Worker:
    def __init__(self, batch: Batch, logs: Logs) -> None:
        self.in_hand: list[int] = []
        self.whereabouts = cast(Whereabouts, multiprocessing.RawArray("q", [0, NOBODY, 0]))
        self.pipe, far_end = multiprocessing.Pipe()
        self.process = multiprocessing.Process(
            target=_work, args=(batch, logs, far_end, self.pipe, self.whereabouts)
        )
        self.process.start()
        far_end.close()


class Crew:
    """Gives the results in the order of their numbers, and of several faults the first."""

    def __init__(self, batch: Batch, jobs: int, logs: Logs) -> None:
        self._batch, self._logs, self._jobs = batch, logs, min(jobs, batch.games)
        self._workers: list[_Worker] = []
        self._done: dict[int, Result | Failure] = {}
        self._next = batch.first

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers:
            worker.process.kill()
        for worker in self._workers:
            worker.process.join()
            worker.pipe.close()

    def results(self) -> Iterator[Result]:
        for _ in range(self._jobs):
            try:
                self._workers.append(_Worker(self._batch, self._logs))
            except OSError as error:
                raise Failure(f"Cannot start {self._jobs} jobs: {error.strerror}.") from None
        numbers = self._batch.numbers
        for number in numbers:
            while number not in self._done:
                self._hand_out(min(number + _AHEAD * self._jobs, numbers.stop))
                self._collect()
            if isinstance(result := self._done.pop(number), Failure):
                raise result
            yield result

    def thinker(self) -> str | None:
        """The policy that the earliest unfinished game is waiting for, if it is."""
        busy = [it.whereabouts[:] for it in self._workers if it.in_hand]
        turn, seat, number = min(busy, key=lambda it: it[2], default=(0, NOBODY, 0))
        if seat == NOBODY:
            return None
        return f"{place(self._batch, number, turn, seat)}. {again(self._batch, number)}"

    def _hand_out(self, stop: int) -> None:
        while self._next < stop:
            worker = min(self._workers, key=lambda it: len(it.in_hand))
            if len(worker.in_hand) >= _IN_HAND:
                return
            with suppress(OSError):  # that it has died is found out when it is next read from
                worker.pipe.send(self._next)
            worker.in_hand.append(self._next)
            self._next += 1

    def _collect(self) -> None:
        ready = wait([it.pipe for it in self._workers if it.in_hand])
        for worker in self._workers:
            if worker.pipe in ready:
                number = worker.in_hand.pop(0)
                try:
                    self._done[number] = worker.pipe.recv()
                except (EOFError, OSError):
                    self._done[number] = self._death(worker, number)

    def _death(self, worker: _Worker, number: int) -> Failure:
        worker.process.join(1)
        turn, seat, _ = worker.whereabouts
        batch = self._batch
        where = f"the game with the seed {batch.seed_of(number)}"
        if seat != NOBODY:
            where = place(batch, number, turn, seat)
        return Failure(
            f"A process ended with the status {worker.process.exitcode} while it played {where}. "
            + again(batch, number)
        )


def _work(
    batch: Batch, logs: Logs, pipe: Connection, far_end: Connection, whereabouts: Whereabouts
) -> None:
    far_end.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # What a policy prints must not get into an export on standard output.
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    gc.freeze()
    named = {name: policy_named(name) for name in batch.policies}
    makers = [named[name] for name in batch.policies]
    with suppress(EOFError, ConnectionError):  # the command itself is gone
        while True:
            whereabouts[2] = number = pipe.recv()
            try:
                result = play_game(
                    batch, number, makers, logged=logs != "none", whereabouts=whereabouts
                )
            except Failure as failure:
                pipe.send(failure)
            else:
                pipe.send(replace(result, log=packed(result.log)) if logs == "gzip" else result)
