"""A graph's own file, whose parts are searched just as they are stored.

docs/formats.md describes it. The words and options are permanent: every later release must read
them. Edges and labels are caches: to lay them out differently, raise CACHE_VERSION.
"""

import json
import re
import struct
import sys
import warnings
import zlib
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from wordladder._base import limits
from wordladder._base.checks import FilePath
from wordladder._base.machine import label_memory
from wordladder._base.progress import Tally
from wordladder._core.arrays import (
    built_arrays_of,
    edges_from,
    labels_from,
    word_arrays_of,
    words_from,
)
from wordladder._core.engine import Engine
from wordladder._core.support.threads import Once
from wordladder._errors import WordLadderWarning, WordListError
from wordladder._files.json_text import check_depth
from wordladder._files.random_access import RandomAccess
from wordladder._files.saving import check_replaceable, left_alone, save
from wordladder._files.signature import SAVED_GRAPH, is_saved_graph
from wordladder._files.source import name_of
from wordladder._stored.fingerprint import fingerprint_of
from wordladder._stored.options import (
    little_endian,
    options_from,
    options_of,
    with_current_graphemes,
)

FORMAT = 4
CACHE_VERSION = 1

_PREAMBLE = struct.Struct("<8sIIQ")  # the signature, the format, and the header's CRC-32 and size
_ALIGNMENT = 64
_DAMAGE = (LookupError, TypeError, ValueError, OverflowError, AttributeError)

Part = dict[str, Any]  # numbers, and sections: arrays, or in the header [offset, size, CRC-32]


class _Cache(NamedTuple):
    """The functions that load what was built for a subgraph, given its lexicon."""

    edges: Callable[..., object]
    labels: Callable[..., object] | None


def save_engine(engine: Engine, path: FilePath, overwrite: bool, notes: Part | None = None) -> None:
    """With ``notes``, which go in the header, only the words are stored."""
    name_of(path)
    check_replaceable(path, overwrite, partial(_holds_the_same_words, engine))
    sections: list[bytes | memoryview] = []
    size = 0

    def placed(part: Part) -> Part:
        nonlocal size
        for key, value in part.items():
            if isinstance(value, memoryview):
                data = _in_file_order(key, value)
                part[key] = [size, len(data), zlib.crc32(data)]
                sections.extend([data, bytes(-len(data) % _ALIGNMENT)])
                size += len(data) + len(sections[-1])
        return part

    header: Part = {**options_of(engine), "words": [], "cache_version": CACHE_VERSION, "caches": []}
    if names := header.get("names"):  # there may be so many that JSON would be slow to open
        header["names"] = placed({"text": memoryview(names.encode("utf-8", "surrogatepass"))})
    # JSON would read a high and a low surrogate back as one code point.
    if exact := [
        [place, list(map(ord, letter))]
        for place, letter in enumerate(header["alphabet"] or ())
        if re.search("[\ud800-\udbff][\udc00-\udfff]", letter)
    ]:
        header["exact_letters"] = exact
    subgraphs = engine.subgraphs()
    tally = Tally(len(engine))
    for subgraph in subgraphs:
        if subgraph.precomputed:  # its table is far larger than labels, so those are stored
            subgraph.label(label_memory(), Tally(None, silent=True))
        words = word_arrays_of(subgraph)
        header["words"] += map(placed, words)
        if notes is not None:
            continue
        edges, labels = built_arrays_of(subgraph)
        length = 0 if "insert-delete" in engine.moves else words[0]["length"]
        # The bytes within a label's block would not survive being swapped.
        labels = labels if sys.byteorder == "little" else None
        header["caches"].append(
            {"length": length, "edges": placed(edges), "labels": labels and placed(labels)}
        )
        tally(subgraph.lexicon.count)
    text = json.dumps(header | {"size": size} | (notes or {}), separators=(",", ":")).encode()
    text += b" " * (-(_PREAMBLE.size + len(text)) % _ALIGNMENT)
    preamble = _PREAMBLE.pack(SAVED_GRAPH, FORMAT, zlib.crc32(text), len(text))
    save(path, preamble, text, *sections, overwrite=True)


def _holds_the_same_words(engine: Engine, path: FilePath) -> bool:
    """Another saved graph may be the only copy of its words, so it is refused by name."""
    if not is_saved_graph(path):
        return False
    try:
        with warnings.catch_warnings(action="ignore"):  # of caches, which are about to go
            old = fingerprint_of(load_engine(path, mapped=False)[0])
        holds = f"a saved graph of other words or moves ({old})"
    except WordListError:
        old, holds = None, "a saved graph that this release cannot read"
    if old != fingerprint_of(engine):
        raise left_alone(path, holds)
    return True


def load_engine(
    path: FilePath, mapped: bool, rescue: Callable[[], Engine] | None = None
) -> tuple[Engine, Part]:
    """Return the header too. Words that turn out to be damaged are taken from ``rescue()``."""
    file = _SavedFile(path, mapped)

    def words(part: Part, codes: int) -> object:
        try:
            return file.read(words_from, part, codes)
        except (WordListError, OSError):
            if rescue is None:
                raise
            file.close()
            return rescue().packed_words(part["length"])

    try:
        header = file.read_header()
        for place, code_points in header.get("exact_letters", ()):
            header["alphabet"][place] = "".join(map(chr, code_points))
        if "names" in header:
            header["names"] = Once(file.read, _decoded, header["names"]).get
        moves, spelling, source, alphabet = options_from(header)
        codes = 0x110000 if alphabet is None else len(alphabet.sorted_letters)
        packed = {part["length"]: Once(words, part, codes) for part in header["words"]}
        count = _checked_word_count(header["words"], len(packed), header["size"])
        caches = _caches(file, header)
        weighted = bool(header["weighted"])
        engine = Engine(packed, count, weighted, moves, spelling, source, alphabet, caches)
        return with_current_graphemes(engine, header), header
    except WordListError:
        file.close()
        raise
    except _DAMAGE as error:
        file.close()
        raise file.damaged(f"its header cannot be read: {error}") from None


def _decoded(text: memoryview) -> str:
    return str(text, "utf-8", "surrogatepass")


def _checked_word_count(parts: list[Part], lengths: int, size: int) -> int:
    for part in parts:
        length, count, (_, row_bytes, _) = part["length"], part["count"], part["rows"]
        if not (type(length) is type(count) is int and 0 < length <= limits.WORD_LETTERS):
            raise ValueError("a wrong length")
        if not 0 < count * max(8, length // 8) <= row_bytes <= size:
            raise ValueError("more words than the file can hold")
    total = int(sum(part["count"] for part in parts))
    if lengths != len(parts) or total >= 2**31:
        raise ValueError("a wrong number of words")
    return total


def _caches(file: "_SavedFile", header: Part) -> dict[int, _Cache]:
    if header["cache_version"] != CACHE_VERSION:
        warnings.warn(
            f"{file.name}: another release laid out its edges and labels, so they are rebuilt from "
            "the words as needed; save it again to make it quick",
            WordLadderWarning,
            stacklevel=4,
        )
        return {}
    return {
        cache["length"]: _Cache(
            partial(file.read, edges_from, cache["edges"]),
            partial(file.read, labels_from, cache["labels"])
            if cache["labels"] and sys.byteorder == "little"
            else None,
        )
        for cache in header["caches"]
    }


class _SavedFile:
    def __init__(self, path: FilePath, mapped: bool) -> None:
        self.name, self._file = name_of(path), RandomAccess(path, SAVED_GRAPH, mapped=mapped)
        self._start = 0  # of the sections

    def close(self) -> None:
        self._file.close()

    def damaged(self, cause: str) -> WordListError:
        return WordListError(
            f"{self.name}: the saved graph is damaged, or was changed while open ({cause}); "
            "load or copy it again, or make it afresh from its word list"
        )

    def read_header(self) -> Part:
        preamble = self._file.read(0, _PREAMBLE.size)
        if preamble[:4] != SAVED_GRAPH[:4]:
            raise WordListError(
                f"{self.name} is not a saved graph; for a word list, use WordGraph.from_file"
            )
        if len(preamble) < _PREAMBLE.size:
            raise self.damaged("it is cut off")
        signature, version, checksum, size = _PREAMBLE.unpack(preamble)
        if signature == SAVED_GRAPH and version > FORMAT:
            raise WordListError(
                f"{self.name}: the saved graph has format {version}, and this release reads up to "
                f"{FORMAT}; upgrade wordladder"
            )
        if signature != SAVED_GRAPH or version == 0:
            raise self.damaged("its first bytes have been changed, as by copying it as text")
        self._start = _PREAMBLE.size + size
        if self._start > self._file.size:
            raise self.damaged("it is cut off")
        text = self._file.read(_PREAMBLE.size, size)
        if zlib.crc32(text) != checksum:
            raise self.damaged("its header fails its checksum")
        check_depth(decoded := str(text, "ascii"))
        header: Part = json.loads(decoded)
        if excess := self._file.size - self._start - header["size"]:
            raise self.damaged("it is cut off" if excess < 0 else "it is too long")
        for part in header["words"]:
            self._places(part)
        return header

    def read(self, build: Callable[..., object], part: Part, *arguments: object) -> object:
        """Check a part's sections, and hand them to the core."""
        try:
            sections = {key: self._file.read(*place) for key, place in self._places(part).items()}
            for key, data in sections.items():
                if zlib.crc32(data) != part[key][2]:
                    raise ValueError(f"a section of {key} fails its checksum")
            native = {key: _in_file_order(key, data) for key, data in sections.items()}
            return build(*arguments, **part | native)
        except _DAMAGE as error:
            raise self.damaged(str(error)) from None

    def _places(self, part: Part) -> dict[str, tuple[int, int]]:
        places = {key: (it[0], it[1]) for key, it in part.items() if isinstance(it, list)}
        room = self._file.size - self._start
        if not all(0 <= at <= at + size <= room for at, size in places.values()):
            raise ValueError("a section lies outside the file")
        return {key: (self._start + at, size) for key, (at, size) in places.items()}


def _in_file_order(key: str, data: memoryview) -> memoryview:
    if key == "text":
        return data
    return little_endian(data, "Q" if key in ("rows", "frequencies") else "I")
