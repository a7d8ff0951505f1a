"""A text file as the layouts see it: lines, a sample to judge it by, and a place for notes."""

from __future__ import annotations

import codecs
import io
import os
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice

from wordladder._errors import WordListError
from wordladder._wordlists.encodings import choose_encoding
from wordladder._wordlists.source import BLOCK, name_of, read_bytes

Progress = Callable[[int, int], object] | None

_SAMPLE_LINES = 300
_SAMPLE_WIDTH = 2000
_OTHER_LINE_ENDS = "\f\v\x85\u2028\u2029"
_INVISIBLE = "\ufeff\u200b\u2060\x1a"
_NUMBERING = re.compile(r"(?:\(?[0-9]+[.):]|[-*•])\s+|[0-9]+[.)](?=[^\W\d])")


class Document:
    def __init__(
        self,
        path: str | os.PathLike[str],
        encoding: str | None = None,
        *,
        column: str | int | None = None,
        verbatim: bool = False,
        quantity: str = "frequency",
        progress: Progress = None,
    ) -> None:
        self.name, self.path = name_of(path), os.fsdecode(path)
        self.column, self.verbatim = column, verbatim
        self.quantity = quantity  # what the number beside a word is
        self.notes: list[str] = []
        self._progress = progress
        self._data = read_bytes(path)
        self._encoding, guess = choose_encoding(self._data, self.name, self.path, encoding)
        if guess:
            self.note(guess)

    def note(self, message: str) -> None:
        self.notes.append(f"{self.name}: {message}")

    def error(self, message: str, line: int = 0) -> WordListError:
        return WordListError(f"{self.name}{f', line {line}' if line else ''}: {message}")

    def chunks(self) -> Iterator[str]:
        """Yield the text in large pieces of whole lines, which end in a line feed alone."""
        decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(self._encoding)(), True)
        size = len(self._data)
        unfinished: list[str] = []
        for start in range(0, size, BLOCK):
            text = decoder.decode(self._data[start : start + BLOCK], start + BLOCK >= size)
            for character in _OTHER_LINE_ENDS:
                text = text.replace(character, "\n")
            for character in _INVISIBLE:
                text = text.replace(character, "")
            cut = text.rfind("\n") + 1
            if cut:
                yield "".join([*unfinished, text[:cut]])
                unfinished.clear()
            unfinished.append(text[cut:])
            if self._progress:
                self._progress(min(size, start + BLOCK), size)
        if any(unfinished):
            yield "".join([*unfinished, "\n"])

    def text(self) -> str:
        return "".join(self.chunks())

    def raw_lines(self) -> Iterator[str]:
        for chunk in self.chunks():
            yield from chunk.split("\n")[:-1]

    def lines(self) -> Iterator[tuple[int, str]]:
        """Yield the lines that are neither blank nor comments, with their numbers."""
        for number, line in enumerate(self.raw_lines(), 1):
            if line.strip() and not self.is_comment(line):
                yield number, line

    @cached_property
    def sample(self) -> list[str]:
        """The beginnings of the first such lines."""
        return [line[:_SAMPLE_WIDTH] for _, line in islice(self.lines(), _SAMPLE_LINES)]

    def most_lines(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(line)) for line in self.sample) > len(self.sample)

    def is_comment(self, line: str) -> bool:
        line = line.lstrip()
        if self.verbatim:  # a lock code may begin with #
            return line[:3].split(" ")[0] in ("#", "//")
        return line.startswith(("#", "//"))

    def tidy(self, line: str) -> str:
        """Return a line without its padding, its number or bullet, or a comment after it."""
        line = line.strip()
        numbering = _NUMBERING.match(line)
        if numbering and (not self.verbatim or numbering[0][-1].isspace()):
            line = line[numbering.end() :]
        if "#" in line:
            line = re.split(r"\s#\s" if self.verbatim else r"\s#", line, maxsplit=1)[0].rstrip()
        return line
