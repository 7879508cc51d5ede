"""The commands of `gothi chain`. Each imports what it needs when it runs."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from gothi_cli.failure import Failure
from gothi_cli.optional import needing

_DAY = 86_400


class _Keyless(TyperGroup):
    """A key that is typed as an argument would otherwise be quoted in some complaint."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if any(re.fullmatch(r"(--[\w-]+=)?(0x)?[0-9a-f]{64}", it.strip().lower()) for it in args):
            raise Failure(
                "An argument looks like a private key, and may now be in your shell's history. "
                "Name a file with --key-file, or leave it out to be asked."
            )
        return super().parse_args(ctx, args)


chain = typer.Typer(
    cls=_Keyless,
    help="Check your GothiCoin and take it out with no server, or deploy its contract.",
    no_args_is_help=True,
)

Files = Annotated[
    list[str],
    typer.Argument(metavar="FILE...", help="A wallet's proof files. New proofs go to the first."),
]
Node = Annotated[
    str | None,
    typer.Option(metavar="URL", help="A JSON-RPC node, in place of GOTHI_CHAIN_URL."),
]
KeyFile = Annotated[
    Path | None,
    typer.Option(readable=False, help="A file with the private key. Without it you are asked."),
]


def _address(text: str) -> Any:
    return typer.Option(metavar="ADDRESS", help=text)


def _window(text: str) -> Any:
    return typer.Option(min=1, max=3650 * _DAY, help=text)


@contextmanager
def _on_chain() -> Iterator[None]:
    from gothi_chain.errors import ChainError

    with needing("chain"):
        try:
            yield
        except ChainError as error:
            raise Failure(str(error)) from None


@chain.command()
def verify(
    files: Files,
    node: Node = None,
    server: Annotated[
        str | None,
        typer.Option(envvar="GOTHI_SERVER", help="A server to fetch new proofs from first."),
    ] = None,
    wallet: Annotated[str | None, _address("With --contract, makes FILE if there is none.")] = None,
    contract: Annotated[str | None, _address("The contract that FILE must be of.")] = None,
) -> None:
    """Check a wallet's coins against the contract. Exits 1 if they need looking after."""
    with _on_chain():
        from gothi_cli.chain.player import run_verify

        raise typer.Exit(run_verify(files, node, server, wallet, contract))


@chain.command()
def challenge(files: Files, node: Node = None, key_file: KeyFile = None) -> None:
    """Make the operator prove on chain that the pending checkpoint has all your coins."""
    with _on_chain():
        from gothi_cli.chain.player import run_challenge

        run_challenge(files, node, key_file)


@chain.command()
def claim(files: Files, node: Node = None, key_file: KeyFile = None) -> None:
    """Take your final withdrawals as tokens, and leave your balance where it is."""
    with _on_chain():
        from gothi_cli.chain.player import run_claim

        run_claim(files, node, key_file)


@chain.command("exit")
def leave(files: Files, node: Node = None, key_file: KeyFile = None) -> None:
    """Take the next steps to get all your coins as tokens. Run it again when it says."""
    with _on_chain():
        from gothi_cli.chain.player import run_exit

        raise typer.Exit(run_exit(files, node, key_file))


@chain.command()
def deploy(
    *,
    games_per_day: Annotated[
        int, typer.Option(min=1, max=10**7, help="The cap on games that mint, for ever.")
    ],
    custodian: Annotated[
        str | None, _address("Who gets the custodial leaf after a freeze, if not the operator.")
    ] = None,
    challenge_seconds: Annotated[int, _window("The time to challenge a checkpoint.")] = 3 * _DAY,
    answer_seconds: Annotated[int, _window("How much longer the operator may answer.")] = 3 * _DAY,
    silence_seconds: Annotated[
        int, _window("How long with no final checkpoint before anyone may freeze.")
    ] = 30 * _DAY,
    node: Node = None,
    key_file: KeyFile = None,
) -> None:
    """Deploy GothiCoin, whose terms can never be changed.

    The key becomes the operator's. It may also be in GOTHI_CHAIN_KEY_FILE or GOTHI_CHAIN_KEY.
    """
    with _on_chain():
        from gothi_cli.chain.deploying import Windows, run_deploy

        windows = Windows(challenge_seconds, answer_seconds, silence_seconds)
        run_deploy(games_per_day, custodian, windows, node, key_file)


@chain.command()
def demo() -> None:
    """Watch a game's winnings become tokens, on a throw-away server and chain."""
    with _on_chain():
        from gothi_cli.chain.demo import run_demo
        from gothi_cli.configuration import read_settings

        run_demo(read_settings())
