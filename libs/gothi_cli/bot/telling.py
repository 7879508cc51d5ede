"""What a bot prints. Any of it may hold a stranger's words, and none of it may stop a game."""

import os
import sys
from typing import TextIO

from gothi_cli.failure import inert


def tell(text: str) -> None:
    _print(inert(text), sys.stdout)


def warn(text: str, traceback: str = "") -> None:
    _print(f"gothi: {inert(text)}\n{inert(traceback, keep=chr(10))}".rstrip(), sys.stderr)


def _print(text: str, stream: TextIO) -> None:
    try:
        print(text, file=stream, flush=True)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
