"""What the user asked for, checked before anything is read or written."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from gothi_cli.export.command import Chat
from gothi_cli.failure import Failure
from gothi_cli.output import check_export_name
from gothi_events.selection import Selection


def read_selection(**typed: str | None) -> Selection:
    given = {
        name: value.encode(errors="replace").decode().strip()
        for name, value in typed.items()
        if value is not None
    }
    if given.get("player") == "":
        raise Failure("--player is empty. Give a name or an id.")
    given |= {name: given[name].lower() for name in ("format", "kind") if name in given}
    try:
        return Selection.model_validate(given)
    except ValidationError as error:
        fault = error.errors()[0]
        if not fault["loc"]:
            raise Failure("--since is later than --until.") from None
        cause = fault["msg"].removeprefix("Value error, ").replace("Input should be", "this is")
        raise Failure(f"--{fault['loc'][0]} cannot be {fault['input']!r:.80}: {cause}.") from None


@dataclass(frozen=True)
class Order:
    selection: Selection
    server: str | None = None
    token_file: Path | None = None
    file: str | None = None
    data: Path | None = None
    out: str | None = None
    parquet: Path | None = None
    resume: bool = False
    chat: Chat = "all"
    pseudonymize: bool = False
    key_file: Path | None = None

    def __post_init__(self) -> None:
        for name, value in ("server", self.server), ("from", self.file), ("out", self.out):
            if value == "":
                raise Failure(f"--{name} is empty.")
        if sum(it is not None for it in (self.server, self.file, self.data)) > 1:
            raise Failure("Give only one of --server, --from and --data.")
        if self.token_file and not self.server:
            raise Failure("--token-file is for --server.")
        if self.key_file and not self.pseudonymize:
            raise Failure("--key-file is for --pseudonymize. Give that too.")
        if self.resume and self.out in (None, "-"):
            also = " It can stand beside --parquet." if self.parquet else ""
            raise Failure(f"--resume needs --out FILE.{also}")
        if self.parquet and self.out == "-":
            raise Failure("Beside --parquet, --out must be a file.")
        if self.out and self.out.lower().endswith(".parquet"):
            raise Failure("--out is for JSON Lines. For tables, give --parquet FOLDER.")
        check_export_name(self.out or "")

    @property
    def reads_the_bus(self) -> bool:
        return not (self.server or self.file)
