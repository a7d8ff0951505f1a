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
from wordladder._errors import WordListError
from wordladder._files.signature import SAVED_GRAPH

BLOCK = 2**18

_STREAM_BLOCK = 2**22  # a larger batch of pairs can be answered by a quicker method
_GZIP = b"\x1f\x8b"
_NOT_TEXT = {
    SAVED_GRAPH[:4]: (
        "a saved graph; WordGraph.load opens one, and so does the command if it is given as a "
        "dictionary: unpacked, and as a plain file or as - for standard input"
    ),
    b"PK\x03\x04": "a workbook or zip archive; save the words as CSV or text, or unzip it",
    b"\xd0\xcf\x11\xe0": "a workbook or document; save the words as CSV or text",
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
    """A file's content, to be read any number of times. Only a pipe's or an archive's is kept."""

    def __init__(self, path: FilePath) -> None:
        self._path, self._kept = path, None
        self._size = os.path.getsize(path) if path != "-" and os.path.isfile(path) else 0
        with opened(path) if self._size else io.BytesIO() as file:
            is_archive = file.read(len(_GZIP)) == _GZIP
        if is_archive or not 0 < self._size <= limits.FILE_BYTES:
            self._kept = list(read_blocks(path))
            self._size = sum(map(len, self._kept))

    def __iter__(self) -> Iterator[bytes]:
        tally = Tally(self._size)
        for block in self._kept or read_blocks(self._path):
            yield block
            tally(len(block))


def read_blocks(path: FilePath, *, streaming: bool = False) -> Iterator[bytes]:
    """Yield a file's content. A stream has no size limit, and is yielded as soon as it arrives."""
    name = name_of(path)
    with opened(path) as file:
        read = getattr(file, "read1", file.read) if streaming else file.read
        size = _STREAM_BLOCK if streaming else BLOCK
        first = read(size)
        blocks: Iterator[bytes] = chain([first], iter(lambda: read(size), b"") if first else ())
        if first.startswith(_GZIP) or not streaming:
            blocks = _limited(blocks, limits.FILE_BYTES, f"{name} is larger than")
        if first.startswith(_GZIP):
            blocks = _unpacked(b"".join(blocks), name)
        first = next(blocks, b"")
        for signature, advice in _NOT_TEXT.items():
            if first.startswith(signature):
                raise WordListError(f"{name} is not a text file: it is {advice}")
        yield first
        yield from blocks


def opened(path: FilePath) -> AbstractContextManager[BinaryIO]:
    if path != "-":
        return open(path, "rb")
    if sys.stdin is None:
        raise WordListError("standard input is closed; name a file instead")
    if hasattr(sys.stdin, "buffer"):
        return nullcontext(sys.stdin.buffer)
    return io.BytesIO(sys.stdin.read(limits.FILE_BYTES + 1).encode())  # as in a notebook


def _unpacked(data: bytes, name: str) -> Iterator[bytes]:
    import gzip

    most = min(limits.FILE_BYTES, max(limits.GZIP_FREE_BYTES, limits.GZIP_RATIO * len(data)))
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as archive:
            blocks = iter(lambda: archive.read(BLOCK), b"")
            yield from _limited(blocks, most, f"{name} unpacks to more than")
    except EOFError:
        raise WordListError(f"{name}: the gzip archive is truncated; fetch it again") from None
    except (gzip.BadGzipFile, zlib.error) as error:
        raise WordListError(f"{name}: the gzip archive is damaged ({error})") from None


def _limited(blocks: Iterable[bytes], most: int, excess: str) -> Iterator[bytes]:
    size = 0
    for block in blocks:
        size += len(block)
        if size > most:
            raise WordListError(
                f"{excess} {most:,} bytes, which is the limit; use a smaller, unpacked list"
            )
        yield block
