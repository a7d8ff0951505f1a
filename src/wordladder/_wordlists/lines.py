"""Streams the lines of a file of records, where one bad line must not lose the rest."""

from __future__ import annotations

import codecs
import io
import os
from collections.abc import Iterator

from wordladder import _limits
from wordladder._errors import WordListError
from wordladder._wordlists.encodings import evident_encoding
from wordladder._wordlists.source import name_of, opened

UNDECODABLE = "the line is not valid UTF-8; save the file as UTF-8"

_BLOCK = 2**16


def line_batches(path: str | os.PathLike[str]) -> Iterator[tuple[list[str], int]]:
    """Yield lines as soon as they arrive, with the bytes read so far. Bad bytes become U+FFFD."""
    with opened(path) as file:
        read = getattr(file, "read1", file.read)
        block = read(_BLOCK)
        encoding = evident_encoding(block)
        if encoding is None:
            raise WordListError(f"{name_of(path)} is not a text file; save it as CSV or text")
        codec = codecs.getincrementaldecoder("utf-8-sig" if encoding == "utf-8" else encoding)
        decoder = io.IncrementalNewlineDecoder(codec("replace"), True)
        unfinished, done = "", 0
        while block:
            done += len(block)
            *lines, unfinished = (unfinished + decoder.decode(block)).split("\n")
            yield lines, done
            if len(unfinished) > _limits.LINE_LETTERS:
                raise WordListError(
                    f"{name_of(path)} has a line of more than {_limits.LINE_LETTERS:,} characters, "
                    "which is the limit"
                )
            block = read(_BLOCK)
        yield [(unfinished + decoder.decode(b"", True)).rstrip("\n\x1a")], done
