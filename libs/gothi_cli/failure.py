"""Telling the user, in one line, why a command cannot go on."""

import sys


class Failure(Exception):
    def say(self) -> None:
        print(f"gothi: {inert(str(self))}", file=sys.stderr)


def inert(text: str, keep: str = "") -> str:
    """Text that cannot move a terminal's cursor, start a line or turn the writing round."""
    return "".join(
        it if it.isprintable() or it in keep else it.encode("unicode_escape").decode()
        for it in text
    )
