"""The format of a backup: gzipped JSON Lines. docs/admin.md describes it, and it never changes."""

import asyncio
import gzip
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from hashlib import sha256
from typing import IO, Annotated, Literal

from pydantic import AwareDatetime, BaseModel, Field, TypeAdapter, ValidationError
from pydantic_core import from_json

from gothi_events.envelope import FACTS, UPCASTERS

FORMAT = 1
_LONGEST_LINE = 2**26
_BYTES_A_WRITE = 2**20
_CHECK = b',"check":"%08x"}\n'
_CHECK_BYTES = len(_CHECK % 0)


class Header(BaseModel):
    type: Literal["gothi.backup"] = "gothi.backup"
    format: int = FORMAT
    gothi: str
    taken_at: AwareDatetime
    event_types: list[str]


class StreamStart(BaseModel):
    type: Literal["stream"] = "stream"
    name: str = Field(pattern=r"^GOTHI_[A-Z0-9]+(_[A-Z0-9]+)*$")


class BucketStart(BaseModel):
    type: Literal["bucket"] = "bucket"
    name: str = Field(pattern=r"^gothi_[\w-]+$")
    ttl: float | None = Field(None, gt=0)


class Item(BaseModel):
    """A stream's record, or a bucket's entry. One with no value is a deleted key."""

    type: Literal["item"] = "item"
    key: str = Field(pattern=r"^[^\s*>]+$")
    text: str | None = None
    base64: str | None = Field(None, pattern=r"^([\w+/]{4})*([\w+/]{2}==|[\w+/]{3}=)?$")

    @classmethod
    def of(cls, key: str, value: bytes | None) -> "Item":
        try:
            return cls.model_construct(key=key, text=None if value is None else value.decode())
        except UnicodeDecodeError:
            return cls.model_construct(key=key, base64=b64encode(value or b"").decode())

    @property
    def value(self) -> bytes | None:
        if self.text is not None:
            return self.text.encode()
        return None if self.base64 is None else b64decode(self.base64)


class End(BaseModel):
    type: Literal["end"] = "end"
    count: int
    sha256: str


Part = StreamStart | BucketStart | Item
_LINE: TypeAdapter[Part | End] = TypeAdapter(Annotated[Part | End, Field(discriminator="type")])


class Unsound(Exception):
    """What is wrong with a file, and where. It goes on from the file's name."""


def known_event_types() -> list[str]:
    return sorted({*FACTS, *UPCASTERS})


class _Sums:
    """Of the lines so far. The CRC shows at which line a file was changed."""

    def __init__(self) -> None:
        self.count = 0
        self._crc = 0
        self._sha256 = sha256()

    def seal(self, opening: bytes) -> bytes:
        """The whole line that opens so, as the next one."""
        self._crc = zlib.crc32(opening, self._crc)
        line = opening + _CHECK % self._crc
        self.count += 1
        self._sha256.update(line)
        return line

    def end(self) -> End:
        return End(count=self.count, sha256=self._sha256.hexdigest())


class Writer:
    """It writes in a thread, so that a slow pipe does not cost us the bus."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._sums = _Sums()
        self._gzip = zlib.compressobj(level=3, wbits=16 + zlib.MAX_WBITS)
        self._waiting = bytearray()

    async def write(self, line: Header | Part | End) -> None:
        encoded = line.__pydantic_serializer__.to_json(line, exclude_none=True)
        self._waiting += self._sums.seal(encoded[:-1])
        if len(self._waiting) > _BYTES_A_WRITE or isinstance(line, End):
            await asyncio.to_thread(self._flush, isinstance(line, End))

    async def end(self) -> End:
        """Only this makes the file a backup."""
        await self.write(end := self._sums.end())
        return end

    def _flush(self, last: bool) -> None:
        self._file.write(self._gzip.compress(self._waiting) + (self._gzip.flush() if last else b""))
        self._file.flush()
        self._waiting.clear()


class Reader:
    """Raises `Unsound`. Its lines are those of a whole backup only once they have run out."""

    def __init__(self, file: IO[bytes]) -> None:
        self._packed = gzip.GzipFile(mode="rb", fileobj=file)
        self._sums = _Sums()
        self._section = ""
        self.header = self._header()

    def _header(self) -> Header:
        line = self._line()
        try:
            first = from_json(line)
        except ValueError:
            first = None
        if not isinstance(first, dict) or first.get("type") != "gothi.backup":
            raise Unsound("is not a backup of Gothi" if line else "is empty")
        later = f"Restore it with Gothi {first.get('gothi')!s:.20} or later"
        if first.get("format") != FORMAT:
            found = f"{first.get('format')!r:.20}"
            raise Unsound(f"has format {found} on line 1, and this version reads {FORMAT}. {later}")
        self._check(line)
        try:
            header = Header.model_validate(first)
        except ValidationError:
            raise Unsound("has no whole header on line 1") from None
        if unknown := sorted({*header.event_types} - {*known_event_types()}):
            raise Unsound(f"names the unknown event {unknown[0]:.80} on line 1. {later}")
        return header

    def __iter__(self) -> Iterator[Part]:
        sections = set()
        while True:
            place, line = self._place, self._line()
            expected = self._sums.end() if line.startswith(b'{"type":"end"') else None
            if not line.endswith(b"\n") and len(line) < _LONGEST_LINE:
                raise Unsound(f"is cut at {place}")
            self._check(line)
            try:
                part = _LINE.validate_json(line)
            except ValidationError:
                raise Unsound(f"has what no backup has at {place}") from None
            if isinstance(part, End):
                break
            if not isinstance(part, Item):
                self._section = part.name
                if part.name in sections:
                    raise Unsound(f"has {part.name} for the second time at {place}")
                sections.add(part.name)
            elif not sections:
                raise Unsound(f"has what no backup has at {place}")
            yield part
        self._section = ""
        if part != expected:
            raise Unsound(f"was changed: line {self._sums.count} has a wrong count or hash")
        if self._line():
            raise Unsound(f"goes on after its end, at {self._place}")

    @property
    def _place(self) -> str:
        return f"line {self._sums.count + 1}" + (f", in {self._section}" if self._section else "")

    def _line(self) -> bytes:
        try:
            return self._packed.readline(_LONGEST_LINE)
        except EOFError:
            raise Unsound(f"is cut at {self._place}") from None
        except (gzip.BadGzipFile, zlib.error):
            if not self._sums.count:
                raise Unsound("is not a backup of Gothi, which is a gzip file") from None
            raise Unsound(f"is damaged at {self._place}") from None

    def _check(self, line: bytes) -> None:
        place = self._place
        if self._sums.seal(line[:-_CHECK_BYTES]) != line:
            raise Unsound(f"was changed or damaged at {place}")
