"""What says that a folder of tables is whole. Checking it needs no extra."""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Self

from pydantic import NonNegativeInt, StringConstraints, ValidationError

from gothi_cli.failure import Failure
from gothi_events.rpc import digest
from gothi_rules.reading import explain
from gothi_rules.values import Value

MANIFEST = "manifest.json"
FORMAT = "gothi.tables.v1"

# A plain name, so that a manifest cannot point outside its folder.
_FileName = Annotated[str, StringConstraints(pattern=r"^[a-z_]{1,64}\.parquet$")]


class Listing(Value):
    rows: NonNegativeInt
    sha256: str

    @classmethod
    def of(cls, file: Path, rows: int) -> Self:
        with file.open("rb") as opened:
            return cls(rows=rows, sha256=hashlib.file_digest(opened, "sha256").hexdigest())


class Manifest(Value):
    format: str
    games: NonNegativeInt
    files: dict[_FileName, Listing]
    hash: str

    @classmethod
    def of(cls, games: int, files: Mapping[str, Listing]) -> Self:
        unhashed = cls(format=FORMAT, games=games, files=dict(files), hash="")
        return unhashed.model_copy(update={"hash": digest(unhashed.model_dump(exclude={"hash"}))})


def check_tables(folder: Path) -> Manifest:
    """The manifest, if every file is as it was written. Otherwise `Failure` names the file."""
    manifest = _read(folder / MANIFEST)
    if manifest.format != FORMAT:
        raise Failure(
            f"The tables in {folder} have the format {manifest.format!r:.60}, "
            "which this version does not know. A later Gothi may."
        )
    if manifest != Manifest.of(manifest.games, manifest.files):
        raise Failure(f"{folder / MANIFEST} was changed: its hash is not that of its contents.")
    for name, listed in manifest.files.items():
        try:
            found = Listing.of(folder / name, listed.rows)
        except OSError as error:
            raise Failure(f"Cannot read {folder / name}: {error.strerror}.") from None
        if found != listed:
            raise Failure(f"{folder / name} was cut or changed: its hash is not the manifest's.")
    return manifest


def _read(file: Path) -> Manifest:
    try:
        return Manifest.model_validate_json(file.read_text(encoding="utf-8-sig"))
    except FileNotFoundError:
        raise Failure(
            f"{file.parent} has no {MANIFEST}, so it is no folder of tables. "
            "`gothi export --parquet` writes one."
        ) from None
    except OSError as error:
        raise Failure(f"Cannot read {file}: {error.strerror}.") from None
    except UnicodeError:
        raise Failure(f"{file} is not UTF-8 text. Save it as UTF-8.") from None
    except ValidationError as error:
        raise Failure(f"{file} is no manifest: {explain(error.errors())}") from None
