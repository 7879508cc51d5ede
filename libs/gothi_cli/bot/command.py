from pathlib import Path
from typing import Annotated

import typer


def bot(
    invite: Annotated[
        str | None, typer.Argument(metavar="[LINK]", help="A table's invite link.")
    ] = None,
    *,
    policy: Annotated[
        str,
        typer.Option(help="module:Class, path/to/file.py:Class, simple or negotiating."),
    ],
    server: Annotated[
        str | None,
        typer.Option(
            envvar="GOTHI_SERVER", help="The server's address.", show_default="127.0.0.1:8740"
        ),
    ] = None,
    token_file: Annotated[
        Path | None,
        typer.Option(help="A file with a bot account's API token, in place of GOTHI_TOKEN."),
    ] = None,
    name: Annotated[
        str | None,
        typer.Option(
            help="The account to make or use on a local server, when there is no token.",
            show_default="the policy's class",
        ),
    ] = None,
    bots: Annotated[
        int, typer.Option(min=0, max=6, help="The server's bots at a table that it opens.")
    ] = 6,
    linger_seconds: Annotated[
        float, typer.Option(min=0, help="Seconds with no new line before it says ready.")
    ] = 0.5,
    patience_seconds: Annotated[
        float, typer.Option(min=0.01, help="Seconds that the policy may take for a move.")
    ] = 60,
) -> None:
    """Seat a bot of your own, and play to the end.

    With no LINK it goes on with its unfinished games, or opens a table.
    """
    import asyncio

    from gothi_cli.bot.access import find_server, given_token, read_link
    from gothi_cli.bot.mover import Manner
    from gothi_cli.bot.run import run_bot
    from gothi_cli.bot.telling import warn
    from gothi_cli.policies import policy_named

    link = read_link(invite) if invite else None
    url, token = find_server(server, link), given_token(token_file)
    manner = Manner(policy_named(policy), linger=linger_seconds, patience=patience_seconds)
    name = name or policy.rpartition(":")[2]
    try:
        raise typer.Exit(asyncio.run(run_bot(url, token, name, manner, link=link, bots=bots)))
    except KeyboardInterrupt:
        warn("Stopped. The same command goes on with the game.")
        raise
