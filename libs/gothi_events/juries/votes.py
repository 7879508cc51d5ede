"""What a case is about, what a juror can say of it, and the hashes that bind him and the court."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Literal, get_args

Charge = Literal["outside_contact", "abuse", "botting", "collusion"]

Vote = Literal["not_guilty", "warning", "forfeit", "suspension", "ban"]
VOTES: tuple[Vote, ...] = get_args(Vote)
"""From the mildest. A suspension or a ban includes the forfeit."""

Verdict = Literal["guilty", "not_guilty", "no_majority", "unheard"]
Dismissal = Literal["withdrawn", "joined", "already_judged", "own_words", "bot_seat"]
Stage = Literal[
    "waiting", "answer", "draw", "commit", "reveal", "ruling", "appeal", "settling", "closed"
]


def commitment(case: str, juror: str, vote: str, salt: str) -> str:
    return sha256(f"{case}|{juror}|{vote}|{salt}".encode()).hexdigest()


def pool_hash(pool: Iterable[str]) -> str:
    return sha256(",".join(sorted(pool)).encode()).hexdigest()
