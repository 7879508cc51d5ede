"""The node, the key and the addresses that a command is given. No failure quotes one."""

import sys
from getpass import getpass
from pathlib import Path

from eth_account.signers.local import LocalAccount
from eth_utils.address import is_checksum_address, is_checksum_formatted_address
from pydantic import TypeAdapter, ValidationError

from gothi_chain import keys
from gothi_chain.node import Client
from gothi_cli.failure import Failure
from gothi_events.chain.values import Address
from gothi_events.settings import Settings


def given_node(settings: Settings) -> Client:
    if not settings.chain_url:
        raise Failure("Name a node of the chain with --node URL, or in GOTHI_CHAIN_URL.")
    return Client.at(settings.chain_url.get_secret_value(), settings.chain_log_blocks)


def given_key(file: Path | None, whose: str) -> LocalAccount:
    if file:
        return keys.account_in(file.expanduser(), "--key-file")
    if not sys.stdin or not sys.stdin.isatty():
        raise Failure(f"This needs {whose}. Name a file that holds it with --key-file.")
    try:
        return keys.account_of(getpass(f"Type {whose}. It is not shown: "), "What you type")
    except EOFError:
        raise Failure("No key was typed.") from None


def given_address(typed: str | None, flag: str) -> str | None:
    if typed is None:
        return None
    try:
        address: str = TypeAdapter(Address).validate_python(typed)
    except ValidationError:
        raise Failure(f"{flag} must be an address: 0x and 40 hexadecimal digits.") from None
    if is_checksum_formatted_address(typed := typed.strip()) and not is_checksum_address(typed):
        raise Failure(f"{flag} has a slip in it: its capitals do not match its checksum.")
    return address
