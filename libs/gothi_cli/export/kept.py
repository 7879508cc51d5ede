"""How much of a cut file is sound: its header, and the games whose seals and hashes hold."""

import os
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import BinaryIO, NamedTuple

from pydantic_core import from_json

from gothi_cli.export.source import Game, Line, is_a
from gothi_cli.failure import Failure
from gothi_events.export import END, HEADER, SEAL, Chain, Header
from gothi_events.game_log import encoded, link

GZIP = 31
"""zlib's `wbits` for that format."""
_BLOCK = 1 << 16
_OPENING = b'{"type":"%b"' % HEADER.encode()
_LAST_OF_A_PIECE = tuple(b'{"type":"%b"' % it.encode() for it in (HEADER, SEAL, END))


class Mark(NamedTuple):
    """By which a source's game is known to be one that the file has."""

    ended_at: datetime
    id: str
    hash: str


@dataclass
class Kept:
    name: str
    header: Header
    chain: Chain
    size: int
    written_at: datetime
    last: Mark | None = None
    last_with_chat: Mark | None = None
    end: Line = field(default_factory=dict)


def kept_in(file: BinaryIO, name: str, *, zipped: bool) -> Kept | None:
    """None if it was cut within its header. A file that is something else raises `Failure`."""
    _check_opening(file, name, zipped)
    pieces = _members(file) if zipped else _pieces(file)
    if not (first := next(pieces, None)):
        return None
    chain, written_at = Chain(), datetime.fromtimestamp(os.fstat(file.fileno()).st_mtime, UTC)
    try:
        header = Header.model_validate_json(first[0])
    except ValueError:
        raise _foreign(name) from None
    if encoded(chain.header(header)) != first[0]:
        raise _foreign(name)
    kept = Kept(name, header, chain, first[1], written_at)
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        for piece, size in pieces:
            _take(kept, piece)
            kept.size = size
            if kept.end:
                break
    if kept.end and kept.size < file.seek(0, os.SEEK_END):
        raise Failure(f"{name} is a whole export with something after it, so it is left alone.")
    return kept


def _take(kept: Kept, piece: bytes) -> None:
    lines, chain = [from_json(it) for it in piece.splitlines()], kept.chain
    closing, last_hash = lines.pop(), ""
    sound = closing["hash"] == link(chain.hash, closing)
    if sound and closing["type"] == END and not lines:
        kept.end = closing
        return
    game = Game(lines[:-1])
    for line in game.lines:
        last_hash = link(last_hash, line)
        sound = sound and last_hash == line["hash"]
    sound = sound and closing["log"] == last_hash and lines[-1] == game.trailer
    if not sound or b"".join(map(encoded, (*lines, closing))) != piece:
        raise ValueError("a piece is damaged")
    kept.last = Mark(game.ended_at, game.id, game.hash)
    if any(is_a(it, "message.sent") for it in game.lines):
        kept.last_with_chat = kept.last
    kept.chain = Chain(closing["games"], closing["count"], closing["hash"])


def _check_opening(file: BinaryIO, name: str, zipped: bool) -> None:
    opening = file.read(_BLOCK)
    file.seek(0)
    if zipped:
        if not b"\x1f\x8b".startswith(opening[:2]):
            raise _foreign(name)
        try:
            opening = zlib.decompressobj(GZIP).decompress(opening, _BLOCK)
        except zlib.error:
            raise _foreign(name) from None
        if opening.partition(b"\n")[2]:
            raise _foreign(name)
    if not _OPENING.startswith(opening[: len(_OPENING)]):
        raise _foreign(name)


def _foreign(name: str) -> Failure:
    return Failure(f"{name} is not an export as Gothi wrote it, so it cannot be resumed.")


def _pieces(file: BinaryIO) -> Iterator[tuple[bytes, int]]:
    """The header, each game and the end, each with the size of the file up to there."""
    lines, size = [], 0
    for line in file:
        lines.append(line)
        size += len(line)
        if line.startswith(_LAST_OF_A_PIECE) and line.endswith(b"\n"):
            yield b"".join(lines), size
            lines.clear()


def _members(file: BinaryIO) -> Iterator[tuple[bytes, int]]:
    unpacker, parts, rest = zlib.decompressobj(GZIP), [], b""
    with suppress(zlib.error):
        while block := rest or file.read(_BLOCK):
            parts.append(unpacker.decompress(block))
            rest = unpacker.unused_data
            if unpacker.eof:
                yield b"".join(parts), file.tell() - len(rest)
                unpacker, parts = zlib.decompressobj(GZIP), []
