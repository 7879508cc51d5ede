"""What several commands take."""

from pathlib import Path
from typing import Annotated

import typer

Host = Annotated[
    str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
]
Port = Annotated[
    int | None, typer.Option(help="The port; 0 takes a free one.", show_default="8740")
]
Data = Annotated[Path | None, typer.Option(help="The data folder.", show_default="gothi-data")]
File = Annotated[str, typer.Argument(metavar="FILE", help="A path, or - for standard input.")]
