"""A wallet's EIP-712 signature over its lifetime spending. Pure."""

from typing import NamedTuple

from eth_account import Account
from eth_account.messages import SignableMessage, encode_typed_data
from eth_account.signers.local import LocalAccount
from eth_keys.exceptions import BadSignature
from eth_utils.exceptions import ValidationError

_TYPES = {"Spending": [{"name": "wallet", "type": "address"}, {"name": "total", "type": "uint256"}]}
_LAST_BYTES = {"00": "1b", "01": "1c", "1b": "1b", "1c": "1c"}
"""Some wallets end a signature with 0 or 1. The contract takes only 27 or 28."""


class Domain(NamedTuple):
    """A signature is good for one contract on one chain."""

    chain_id: int
    contract: str

    def sign(self, account: LocalAccount, total: int) -> str:
        signed = account.sign_message(self._message(account.address.lower(), total))
        return f"0x{bytes(signed.signature).hex()}"

    def checked(self, wallet: str, total: int, signature: str) -> str | None:
        """The signature as the contract takes it, if it is the wallet's own over this total."""
        if not (last := _LAST_BYTES.get(signature[130:])):
            return None
        signature = signature[:130] + last
        try:
            signer: str = Account.recover_message(self._message(wallet, total), signature=signature)
        except (BadSignature, ValidationError, ValueError):
            return None
        return signature if signer.lower() == wallet else None

    def _message(self, wallet: str, total: int) -> SignableMessage:
        domain = {
            "name": "GothiCoin",
            "version": "1",
            "chainId": self.chain_id,
            "verifyingContract": self.contract,
        }
        return encode_typed_data(domain, _TYPES, {"wallet": wallet, "total": total})
