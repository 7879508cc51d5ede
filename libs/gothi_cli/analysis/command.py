from typing import Annotated

import typer


def analyze(
    source: Annotated[
        str,
        typer.Argument(
            metavar="FILE_OR_FOLDER",
            help="An export, one game's log, a folder of Parquet tables, or - for standard input.",
        ),
    ],
    out: Annotated[
        str, typer.Option(metavar="FILE", help="The page to write, or - for standard output.")
    ] = "report.html",
    game: Annotated[
        str | None,
        typer.Option(
            help="The game whose network is drawn: its id, or its number.",
            show_default="the most talkative",
        ),
    ] = None,
) -> None:
    """Chart finished games on one page: endings, orders, talk, pledges and survival."""
    from gothi_cli.optional import needing

    with needing("analysis"):
        from gothi_cli.analysis.analyzing import write_report

    write_report(source, out, game)
