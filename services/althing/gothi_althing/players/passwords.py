"""Which names and passwords are allowed, and how a password is hashed."""

import asyncio
import unicodedata
from contextlib import suppress

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from gothi_events.rpc import Refused
from gothi_rules.names import fold

NAME_CHARS = 64
PASSWORD_CHARS = range(8, 1025)
_CONCURRENT_HASHES = 2

# The smallest Argon2id that OWASP recommends: 19 MiB and two passes.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


class Passwords:
    def __init__(self) -> None:
        self._hashing = asyncio.Semaphore(_CONCURRENT_HASHES)

    async def hash(self, password: str) -> str:
        async with self._hashing:
            return await asyncio.to_thread(_hasher.hash, _normal(password))

    async def matches(self, hashed: str | None, password: str) -> bool:
        if hashed:
            async with self._hashing:
                with suppress(VerificationError):
                    return await asyncio.to_thread(_hasher.verify, hashed, _normal(password))
        return False


def checked_name(typed: str) -> str:
    """The name as it is kept."""
    name = typed.strip()
    if not fold(name) or len(name) > NAME_CHARS:
        raise Refused(422, "bad_name", f"A name has 1 to {NAME_CHARS} characters.")
    if any(unicodedata.category(character) in ("Cc", "Zl", "Zp") for character in name):
        raise Refused(422, "bad_name", "A name is one line, with no control characters.")
    return name


def checked_password(password: str) -> str:
    if len(password) not in PASSWORD_CHARS:
        least, most = PASSWORD_CHARS[0], PASSWORD_CHARS[-1]
        raise Refused(422, "bad_password", f"A password has {least} to {most} characters.")
    return password


def _normal(password: str) -> str:
    """Keyboards differ in how they compose an accent."""
    return unicodedata.normalize("NFKC", password)
