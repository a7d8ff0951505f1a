"""Reads a file's bytes, unpacking gzip, within the size limits."""

import io
import os
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from itertools import chain
from typing import BinaryIO

from wordladder._base import limits
from wordladder._base.checks import FilePath
from wordladder._base.messages import printable, shown
from wordladder._base.progress import Tally
from wordladder._base.wording import Worded
from wordladder._errors import WordListError
from wordladder._files.signature import SAVED_GRAPH

BLOCK = 2**18

_STREAM_BLOCK = 2**22  # a larger batch of pairs can be answered by a quicker method
_GZIP, _ZIP = b"\x1f\x8b", b"PK\x03\x04"
_NOT_TEXT = {
    SAVED_GRAPH[:4]: Worded(
        "a saved graph; WordGraph.load opens one",
        "a saved graph; give it as a dictionary: unpacked, and as a plain file or as -",
    ),
    _ZIP: "a packed workbook or archive; unpack it first",
    b"\xd0\xcf\x11\xe0": "an old workbook or a document; save the words as .xlsx, CSV or text",
    b"%PDF-": "a PDF; save the words as text",
    b"{\\rtf": "a rich text document; save the words as plain text",
    b"\xfd7zXZ": "an xz archive; unpack it first",
    b"BZh91AY": "a bzip2 archive; unpack it first",
    b"\x28\xb5\x2f\xfd": "a zstd archive; unpack it first",
    bytes(4096): "all zeros; use a list of words saved as text",
}


def name_of(path: FilePath) -> str:
    """Return how messages refer to a file."""
    if not isinstance(path, str | bytes | os.PathLike):
        raise TypeError(f"path is {shown(path)}; it must be a file's path, or '-'")
    return "standard input" if path == "-" else printable(os.fsdecode(path))


class Blocks:
    """A file's content, to be read any number of times. Only a pipe's or an archive's is kept.

    With ``streaming``, a pipe has no size limit, and is yielded once, as soon as it arrives.
    """

    def __init__(self, path: FilePath, *, streaming: bool = False) -> None:
        name = name_of(path)
        self._path, self._block = path, _STREAM_BLOCK if streaming else BLOCK
        self._size = os.path.getsize(path) if path != "-" and os.path.isfile(path) else 0
        self.is_live = streaming and not self._size  # so the rest may be long in coming
        self._kept: list[bytes] = []
        self._rest: Iterator[bytes] = iter(())
        blocks = self._read()
        self.start = first = next(blocks, b"")
        self.workbook = b""  # the whole archive, if it is one
        whole = chain([first], blocks)
        if not first.startswith(_ZIP):
            _check_start(first, name)
        if first.startswith((_ZIP, _GZIP)):
            packed = b"".join(_limited(whole, limits.FILE_BYTES, f"{name} is larger than"))
            self.workbook = packed if first.startswith(_ZIP) else b""
            self._kept = ([] if self.workbook else list(_gunzipped(packed, name))) or [b""]
            self.start = self._kept[0]
            _check_start(self.start, name)
        elif self.is_live:
            self._kept, self._rest = [first], blocks
        elif not self._size:
            self._kept = list(_limited(whole, limits.FILE_BYTES, f"{name} is larger than"))
        if self._kept and not streaming:
            self._size = sum(map(len, self._kept))

    def __iter__(self) -> Iterator[bytes]:
        tally = Tally(self._size or None)
        for block in chain(self._kept, self._rest) if self._kept else self._read():
            yield block
            tally(len(block))

    def whole(self) -> bytes:
        content = b"".join(
            _limited(self, limits.FILE_BYTES, f"{name_of(self._path)} is larger than")
        )
        self._kept, self._rest = [content], iter(())
        return content

    def check_size(self) -> None:
        """Refuse a file that is too large to be held in memory, and not just streamed."""
        if self._size > limits.FILE_BYTES:
            raise _too_large(f"{name_of(self._path)} is larger than", limits.FILE_BYTES)

    def sample(self) -> bytes:
        """Return the first block that is not ASCII, which reads the same in every encoding."""
        blocks = iter(self._kept) if self._kept else self._read(BLOCK)
        return next((block for block in blocks if not block.isascii()), self.start)[:BLOCK]

    def _read(self, size: int = 0) -> Iterator[bytes]:
        with opened(self._path) as file:
            read = getattr(file, "read1", file.read) if self.is_live else file.read
            yield from iter(lambda: read(size or self._block), b"")


def _check_start(first: bytes, name: str) -> None:
    for signature, advice in _NOT_TEXT.items():
        if first.startswith(signature):
            raise WordListError(f"{name} is not a text file: it is {advice}")


def opened(path: FilePath) -> AbstractContextManager[BinaryIO]:
    if path != "-":
        return open(path, "rb")
    if sys.stdin is None:
        raise WordListError("standard input is closed; name a file instead")
    if hasattr(sys.stdin, "buffer"):
        return nullcontext(sys.stdin.buffer)
    return io.BytesIO(sys.stdin.read(limits.FILE_BYTES + 1).encode())  # as in a notebook


def most_unpacked(archive: bytes) -> int:
    return min(limits.FILE_BYTES, max(limits.GZIP_FREE_BYTES, limits.GZIP_RATIO * len(archive)))


def _gunzipped(data: bytes, name: str) -> Iterator[bytes]:
    import gzip

    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as archive:
            blocks = iter(lambda: archive.read(BLOCK), b"")
            yield from _limited(blocks, most_unpacked(data), f"{name} unpacks to more than")
    except EOFError:
        raise WordListError(f"{name}: the gzip archive is truncated; fetch it again") from None
    except (gzip.BadGzipFile, zlib.error) as error:
        raise WordListError(f"{name}: the gzip archive is damaged ({error})") from None


def _limited(blocks: Iterable[bytes], most: int, excess: str) -> Iterator[bytes]:
    size = 0
    for block in blocks:
        size += len(block)
        if size > most:
            raise _too_large(excess, most)
        yield block


def _too_large(excess: str, most: int) -> WordListError:
    return WordListError(
        f"{excess} {most:,} bytes, which is the limit; a plain list on disk may be larger"
    )
