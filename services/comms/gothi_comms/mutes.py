"""Which lines a Gothi has chosen not to hear."""

from pydantic import BaseModel

Place = tuple[int, int]
"""A line's turn, and its number in its Comm that turn."""


class Mute(BaseModel):
    """A stretch of a Comm in which one end did not hear the other."""

    sender: str
    first: Place
    end: Place | None = None


class Mutes(BaseModel):
    """One Gothi's, past and present."""

    stretches: list[Mute] = []

    def current(self, sender: str) -> Mute | None:
        return next((it for it in self.stretches if it.sender == sender and not it.end), None)

    def made_in(self, turn: int) -> int:
        return sum(it.first[0] == turn for it in self.stretches)

    def hide(self, sender: str, place: Place) -> bool:
        return any(
            it.sender == sender and it.first <= place and (not it.end or place < it.end)
            for it in self.stretches
        )
