"""A policy at work in a thread, so that whatever it does, the bot goes on."""

import asyncio
import sys
import threading
import traceback
from contextlib import suppress

from gothi_bots import Move, Policy, Remark, View
from gothi_rules import Sheet


class Fault(Exception):
    """The policy gave no move. `traceback` has only its own frames."""

    def __init__(self, what: str, traceback: str = "") -> None:
        super().__init__(what)
        self.traceback = traceback


class Thought:
    """One call of `play`. A thread cannot be stopped, so one that is given up is left to run."""

    def __init__(self, policy: Policy, view: View) -> None:
        self.done = asyncio.Event()
        self._result: Move | Fault | None = None
        self._loop = asyncio.get_running_loop()
        self._thread = threading.Thread(target=self._think, args=(policy, view), daemon=True)
        self._thread.start()

    def _think(self, policy: Policy, view: View) -> None:
        try:
            self._result = _checked(policy.play(view))
        except Fault as fault:
            self._result = fault
        except BaseException as error:
            its_own = error.__traceback__ and error.__traceback__.tb_next
            lines = traceback.format_exception(type(error), error, its_own)
            self._result = Fault(f"raised {type(error).__name__}", "".join(lines))
        with suppress(RuntimeError):  # the bot has ended meanwhile
            self._loop.call_soon_threadsafe(self.done.set)

    def move(self, if_unfinished: str) -> Move:
        frame = sys._current_frames().get(self._thread.ident or 0)
        if isinstance(self._result, Move):
            return self._result
        if self._result:
            raise self._result
        stack = traceback.extract_stack(frame) if frame else []
        start = next((n + 1 for n, it in enumerate(stack) if it.filename == __file__), 0)
        raise Fault(if_unfinished, "It was here:\n" + "".join(traceback.format_list(stack[start:])))


def _checked(move: object) -> Move:
    if not isinstance(move, Move):
        raise Fault(f"returned {type(move).__name__}, where a Move is needed")
    if not isinstance(move.sheet, Sheet):
        raise Fault(f"gave {type(move.sheet).__name__} as its sheet, and read_sheet makes a Sheet")
    if not isinstance(move.remarks, tuple | list) or not all(map(_is_remark, move.remarks)):
        raise Fault("gave remarks that are not a tuple of Remarks, each made of text")
    return move


def _is_remark(it: object) -> bool:
    return isinstance(it, Remark) and all(
        isinstance(text, str) and not any("\ud800" <= letter <= "\udfff" for letter in text)
        for text in (it.recipient, it.text, it.sender or "")
    )
