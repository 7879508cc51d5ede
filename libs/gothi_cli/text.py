"""The text of a file as people really save it, a piece at a time."""

import json
import zlib
from codecs import getincrementaldecoder
from collections.abc import Callable, Iterator
from io import IncrementalNewlineDecoder
from itertools import chain

from gothi_cli.failure import Failure

BLOCK = 1 << 16
OnRead = Callable[[int], object]
"""Is told the size of each block that comes from the file."""

_GZIP = b"\x1f\x8b"
_PACKED = {
    b"PK\x03\x04": "zip",
    b"\x28\xb5\x2f\xfd": "zstd",
    b"\xfd7zXZ": "xz",
    b"BZh": "bzip2",
    b"7z\xbc\xaf": "7-Zip",
    _GZIP: "gzip twice",
}


class Damaged(Failure):
    """The file cannot be read beyond some point. All before it was handed out."""

    def __init__(self, message: str, cause: str) -> None:
        super().__init__(message)
        self.cause = cause


class IsParquet(Failure):
    """Tables were given where JSON is needed."""


def name_of(file: str, capital: bool = False) -> str:
    return file if file != "-" else "Standard input" if capital else "standard input"


def text_in(file: str, on_read: OnRead | None = None) -> Iterator[str]:
    """UTF-8, UTF-16 or UTF-32, gzipped or not, with every line's end made a line feed."""
    subject = name_of(file, capital=True)
    head, blocks = _peeked(_blocks(file, on_read))
    if head.startswith(_GZIP):
        head, blocks = _peeked(_unzipped(blocks, subject))
    if head.startswith(b"PAR1"):
        raise IsParquet(f"{subject} is a Parquet table, and not JSON.")
    for mark, packer in _PACKED.items():
        if head.startswith(mark):
            raise Failure(f"{subject} is compressed with {packer}. Unpack it first.")
    if head[257:262] == b"ustar":
        raise Failure(f"{subject} is a tar archive. Unpack it first.")
    return _decoded(blocks, json.detect_encoding(head).removesuffix("-sig"), name_of(file))


def _blocks(file: str, on_read: OnRead | None) -> Iterator[bytes]:
    if file.startswith(("http://", "https://")):
        raise Failure("That is an address, not a file. Download it, or pipe it in and name `-`.")
    try:
        with open(0 if file == "-" else file, "rb", closefd=file != "-") as source:
            while block := source.read(BLOCK):
                if on_read:
                    on_read(len(block))
                yield block
    except OSError as error:
        raise Failure(f"Cannot read {name_of(file)}: {error.strerror}.") from None


def _peeked(blocks: Iterator[bytes]) -> tuple[bytes, Iterator[bytes]]:
    """Enough of the beginning to tell the format by, and all the blocks."""
    head = b""
    for block in blocks:
        head += block
        if len(head) >= 4:
            break
    return head, chain([head], blocks)


def _unzipped(blocks: Iterator[bytes], subject: str) -> Iterator[bytes]:
    """Any number of members. Unlike `gzip`, it needs no file that can be wound back."""
    member = zlib.decompressobj(wbits=31)
    for block in blocks:
        while block := block.lstrip(b"\0") if member.eof else block:
            if member.eof:
                member = zlib.decompressobj(wbits=31)
            try:
                yield member.decompress(block, BLOCK)
            except zlib.error as error:
                cause = f"the gzip data is damaged ({str(error).rpartition(': ')[2]})"
                raise Damaged(f"{subject} cannot be read: {cause}.", cause) from None
            block = member.unused_data if member.eof else member.unconsumed_tail
    if not member.eof:
        yield member.flush()
        cause = "the gzip data is cut short"
        raise Damaged(f"{subject} cannot be read: {cause}.", cause)


def _decoded(blocks: Iterator[bytes], encoding: str, name: str) -> Iterator[str]:
    """Half a character at the very end is left out: what is wrong then is that it was cut."""
    decoder = getincrementaldecoder(encoding)()
    line_ends = IncrementalNewlineDecoder(None, translate=True)
    line = 1
    for block in blocks:
        before = decoder.getstate()
        try:
            text = line_ends.decode(decoder.decode(block))
        except UnicodeDecodeError as error:
            decoder.setstate(before)
            sound = block[: max(error.start - len(before[0]), 0)]
            yield (text := line_ends.decode(decoder.decode(sound), final=True))
            line += text.count("\n")
            fault = f"is not {encoding.upper()} text. Save it as UTF-8"
            raise Damaged(f"Line {line} of {name} {fault}.", f"it {fault}") from None
        line += text.count("\n")
        yield text
    yield line_ends.decode("", final=True)
