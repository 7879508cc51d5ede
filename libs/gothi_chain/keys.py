"""A private key from a setting or a file. No failure quotes it."""

import re
from pathlib import Path

from eth_account import Account
from eth_account.signers.local import LocalAccount
from eth_keys.constants import SECPK1_N

from gothi_chain.errors import ChainError

_MOST_BYTES = 4096


def account_of(text: str, origin: str) -> LocalAccount:
    found = re.fullmatch(r"(?:0x)?([0-9a-f]{64})", text.strip("\ufeff \t\r\n'\"").lower())
    if not found or not 0 < int(found[1], 16) < SECPK1_N:
        raise ChainError(f"{origin} must hold a private key: 64 hexadecimal digits.")
    account: LocalAccount = Account.from_key(found[1])
    return account


def account_in(path: Path, origin: str) -> LocalAccount:
    """`origin` is the flag or the setting. The path is not shown: it may be the key, misplaced."""
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES)
    except OSError as error:
        raise ChainError(f"The file of {origin} cannot be read: {error.strerror}.") from None
    wide = data[:2] in (b"\xff\xfe", b"\xfe\xff")
    return account_of(
        data.decode("utf-16" if wide else "utf-8", "replace"), f"The file of {origin}"
    )
