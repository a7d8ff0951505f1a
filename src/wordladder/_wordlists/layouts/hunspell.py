"""Hunspell's .dic: a rough count, then a stem a line, with flags after a slash."""

import os
import re
from contextlib import suppress

from wordladder._base.checks import FilePath
from wordladder._wordlists.collector import Collector
from wordladder._wordlists.document import Document

_COUNT = re.compile(r"\s*[0-9]+(\s+[#/].*|\s*)")
_FLAGGED = re.compile(r"[^\W\d_][^\s/,;]*/\S")
_END_OF_STEM = re.compile(r"(?<!\\)/|\t| \w\w:")


def declared_encoding(path: FilePath) -> str | None:
    """Return the encoding that a .dic file's affix file names."""
    setting = _setting(path, b"SET")
    return setting.decode("latin-1").removeprefix("microsoft-").removesuffix("-2533") or None


def _setting(path: FilePath, name: bytes) -> bytes:
    with suppress(OSError, TypeError):
        stem, suffix = os.path.splitext(os.fsdecode(path).removesuffix(".gz"))
        if suffix.lower() == ".dic":
            with open(stem + ".aff", "rb") as affixes:
                found = re.search(
                    rb"(?m)^(?:\xef\xbb\xbf)?%s[ \t]+(\S+)" % name, affixes.read(2**25)
                )
                return found[1] if found else b""
    return b""


def recognises(document: Document) -> bool:
    first, *others = document.sample
    if not _COUNT.fullmatch(first):
        return not document.verbatim and document.most_lines(_FLAGGED.match)
    if document.path.lower().removesuffix(".gz").endswith(".dic"):
        return not all(map(_COUNT.fullmatch, others))
    return any(map(_FLAGGED.match, others))


def read(document: Document, collector: Collector) -> None:
    for place, (_, line) in enumerate(document.lines()):
        # Indented lines are comments.
        if not line[0].isspace() and (place or not _COUNT.fullmatch(line)):
            collector.add(_END_OF_STEM.split(line, maxsplit=1)[0].replace("\\/", "/"))
    document.note(
        "a Hunspell dictionary lists stems only, so most inflected forms are missing; "
        "Hunspell's unmunch program writes them all"
    )
