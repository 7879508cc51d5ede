"""S8: the only chance in the game, which anyone can check once the seed is out."""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

from gothi_rules.values import Pair

Candidate = TypeVar("Candidate", str, int, Pair)


def draw(
    seed: str, turn: int, purpose: str, gothi: str, candidates: Iterable[Candidate], count: int
) -> list[Candidate]:
    """The `count` candidates whose hashes are lowest, or all of them if there are fewer."""

    def lot(candidate: Candidate) -> bytes:
        written = "+".join(candidate) if isinstance(candidate, tuple) else candidate
        return sha256(f"{seed}|{turn}|{purpose}|{gothi}|{written}".encode()).digest()

    drawn = list(candidates)
    return (sorted(drawn, key=lot) if len(drawn) > 1 else drawn)[:count]


def seed_hash(seed: str) -> str:
    """What a game publishes of its seed until it ends."""
    return sha256(seed.encode()).hexdigest()
