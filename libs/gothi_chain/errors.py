"""How work on a chain fails. No message holds a key, or a node's URL, which may hold one."""


class ChainError(Exception):
    """Its text is one sentence, fit to show."""


class Unreachable(ChainError):
    """The node gave no answer, or none in JSON-RPC."""


class Declined(ChainError):
    """The node answered with an error of its own. `said` is its text."""

    def __init__(self, said: str) -> None:
        super().__init__(f"The node declined: {said[:200].rstrip('.')}.")
        self.said = said.lower()


class Reverted(ChainError):
    """The contract refuses a call. `reason` is the text of the `assert` that failed."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"The contract refuses: {reason}.")
        self.reason = reason
