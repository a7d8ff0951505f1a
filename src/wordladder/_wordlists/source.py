"""Reads a file's bytes, unpacking gzip, within the size limits."""

from __future__ import annotations

import gzip
import io
import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from wordladder import _limits
from wordladder._errors import WordListError
from wordladder._text import printable, shown

BLOCK = 2**20
_GZIP = b"\x1f\x8b"


def name_of(path: str | os.PathLike[str]) -> str:
    """Return how messages refer to a file."""
    if not isinstance(path, str | bytes | os.PathLike):
        raise TypeError(f"path is {shown(path)}; it must be a file's path, or '-'")
    return "standard input" if path == "-" else printable(os.fsdecode(path))


@contextmanager
def opened(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    if path != "-":
        with open(path, "rb") as file:
            yield file
    elif sys.stdin is None:
        raise WordListError("standard input is closed; name a file instead")
    elif hasattr(sys.stdin, "buffer"):
        yield sys.stdin.buffer
    else:  # replaced by a text stream, as in a notebook
        yield io.BytesIO(sys.stdin.read(_limits.FILE_BYTES + 1).encode())


def read_bytes(path: str | os.PathLike[str]) -> bytearray:
    name = name_of(path)
    with opened(path) as file:
        data = _drain(file, name, _limits.FILE_BYTES, "is larger than")
    if not data.startswith(_GZIP):
        return data
    most = min(_limits.FILE_BYTES, max(_limits.GZIP_FREE_BYTES, _limits.GZIP_RATIO * len(data)))
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as archive:
            return _drain(archive, name, most, "unpacks to more than")
    except EOFError:
        raise WordListError(f"{name}: the gzip archive is truncated; fetch it again") from None
    except (gzip.BadGzipFile, zlib.error) as error:
        raise WordListError(f"{name}: the gzip archive is damaged ({error})") from None


def _drain(file: BinaryIO | gzip.GzipFile, name: str, most: int, excess: str) -> bytearray:
    data = bytearray()
    while block := file.read(BLOCK):
        if len(data) + len(block) > most:
            raise WordListError(
                f"{name} {excess} {most:,} bytes, which is the limit; use a smaller, unpacked list"
            )
        # A block of zeros is no text in any encoding, and /dev/zero need not be read to the limit.
        if block.count(0) == BLOCK:
            raise WordListError(f"{name} is not a text file; use a list of words saved as text")
        data += block
    return data
