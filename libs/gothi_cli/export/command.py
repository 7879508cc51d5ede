import os
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from gothi_cli.arguments import Data

Chat = Literal["all", "public", "none"]


def _option(panel: str, metavar: str | None, help: str, *names: str, **more: Any) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, rich_help_panel=panel, **more)


_WHICH, _FROM, _TO, _PRIVACY = "Which games", "From where", "To where", "Privacy"


def export(
    since: Annotated[
        str | None, _option(_WHICH, "TIME", "Ended then or later: 2027-01-31 or a time, in UTC.")
    ] = None,
    until: Annotated[str | None, _option(_WHICH, "TIME", "Ended before then.")] = None,
    format: Annotated[
        str | None, _option(_WHICH, "NAME", "immersion, serial, blitz or custom.")
    ] = None,
    kind: Annotated[
        str | None, _option(_WHICH, "NAME", "standard, staked, tournament or private.")
    ] = None,
    player: Annotated[
        str | None, _option(_WHICH, "NAME", "He sat in them: a name or an id.")
    ] = None,
    server: Annotated[
        str | None, _option(_FROM, "URL", "Any server, over HTTP.", show_default="GOTHI_SERVER")
    ] = None,
    token_file: Annotated[
        Path | None, _option(_FROM, "FILE", "Your token there, unless it is in GOTHI_TOKEN.")
    ] = None,
    source: Annotated[
        str | None, _option(_FROM, "FILE", "An export that you have, or -.", "--from")
    ] = None,
    data: Data = None,
    out: Annotated[
        str | None,
        _option(_TO, "FILE", "JSON Lines, gzipped if it ends in .gz.", show_default="the output"),
    ] = None,
    parquet: Annotated[Path | None, _option(_TO, "FOLDER", "Tidy tables, in a new folder.")] = None,
    resume: Annotated[
        bool, _option(_TO, None, "Go on with an --out that was cut short.", "--resume")
    ] = False,
    chat: Annotated[
        Chat | None,
        _option(
            _PRIVACY,
            "all|public|none",
            "Which chat keeps its text: all that you may read, a spectator's, or none.",
            case_sensitive=False,
            show_default="all; with --pseudonymize, none",
        ),
    ] = None,
    pseudonymize: Annotated[
        bool, _option(_PRIVACY, None, "Replace ids by keyed hashes.", "--pseudonymize")
    ] = False,
    key_file: Annotated[
        Path | None,
        _option(
            _PRIVACY,
            "FILE",
            "The pseudonyms' key. It is made if it is not there.",
            show_default="in your configuration folder",
        ),
    ] = None,
) -> None:
    """Write finished games to a file, or as Parquet tables.

    With no --server, --from or --data it reads the bus at GOTHI_NATS_URL, or else the server at
    GOTHI_SERVER, or else the `gothi up` of the usual data folder.
    """
    from gothi_cli.export.order import Order, read_selection
    from gothi_cli.export.running import run_export

    if server is None and source is None and data is None and not os.getenv("GOTHI_NATS_URL"):
        server = os.getenv("GOTHI_SERVER") or None
    run_export(
        Order(
            read_selection(since=since, until=until, format=format, kind=kind, player=player),
            server=server,
            token_file=token_file,
            file=source,
            data=data,
            out=out,
            parquet=parquet,
            resume=resume,
            chat=chat or ("none" if pseudonymize else "all"),
            pseudonymize=pseudonymize,
            key_file=key_file,
        )
    )
