"""A text file as the layouts see it: lines, a sample to judge it by, and a place for notes."""

import os
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice

from wordladder._base.checks import FilePath
from wordladder._base.messages import shown
from wordladder._base.progress import Tally
from wordladder._errors import WordListError
from wordladder._files.source import name_of, read_blocks
from wordladder._files.text import (
    LEGACY,
    OPTION,
    UNICODE,
    checked_encoding,
    detect_encoding,
    text_chunks,
)

_SAMPLE_LINES = 300
_SAMPLE_WIDTH = 2000
_OTHER_LINE_ENDS = "\f\v\x85\u2028\u2029"
_INVISIBLE = "\u200b\u2060\x1a"
_NUMBERING = re.compile(r"(?:\(?[0-9]+[.):]|[-*•])\s+|[0-9]+[.)](?=[^\W\d])")


class Document:
    def __init__(
        self,
        path: FilePath,
        encoding: str | None = None,
        *,
        column: str | int | None = None,
        verbatim: bool = False,
        quantity: str = "frequency",
        declared_encoding: str | None = None,
    ) -> None:
        self.name, self.path = name_of(path), os.fsdecode(path)
        self.column, self.verbatim = column, verbatim
        self.quantity = quantity  # what the number beside a word is
        self.notes: list[str] = []
        self._blocks = list(read_blocks(path))
        self._encoding = "" if encoding is None else checked_encoding(encoding)
        # These two names leave the byte order open.
        if self._encoding in ("", "utf-16", "utf-32"):
            self._detect_encoding(declared_encoding)

    def _detect_encoding(self, declared: str | None) -> None:
        # ASCII reads the same in them all, so the evidence starts with the first other byte.
        sample = next((block for block in self._blocks if not block.isascii()), self._blocks[0])
        self._encoding, guessed = detect_encoding(sample, UNICODE + LEGACY, self.name)
        if declared and self._encoding in LEGACY:
            self._encoding = checked_encoding(declared)
        elif guessed:
            words = sample.decode(self._encoding, "replace").split()
            example = next((word for word in words if not word.isascii()), "")
            name = "cp1252 (Latin-1)" if self._encoding == "cp1252" else self._encoding
            self.note(
                f"not UTF-8, so the encoding was assumed to be {name}, giving words like "
                f"{shown(example)}; if that is wrong, pass {OPTION}"
            )

    def note(self, message: str) -> None:
        self.notes.append(f"{self.name}: {message}")

    def error(self, message: str, line: int = 0) -> WordListError:
        return WordListError(f"{self.name}{f', line {line}' if line else ''}: {message}")

    def chunks(self) -> Iterator[str]:
        """Yield the text in large pieces of whole lines, which end in a line feed alone."""
        for text in text_chunks(self._tallied_blocks(), self._encoding, self.name):
            for character in _OTHER_LINE_ENDS:
                text = text.replace(character, "\n")
            for character in _INVISIBLE:
                text = text.replace(character, "")
            yield text

    def _tallied_blocks(self) -> Iterator[bytes]:
        tally = Tally(len(self._blocks))
        for block in self._blocks:
            yield block
            tally(1)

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
