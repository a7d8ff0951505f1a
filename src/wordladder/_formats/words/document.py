"""A word list as its layouts see it: the options that describe it, its lines, and a sample."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice

from wordladder._base import limits
from wordladder._base.characters import composed, looks_turkish
from wordladder._base.checks import FilePath, checked_accents, checked_count
from wordladder._base.letters import checked_letters
from wordladder._base.sources import WordFile
from wordladder._base.spelling import Spelling
from wordladder._base.wording import SHEET, Worded
from wordladder._errors import WordLadderError, WordListError
from wordladder._files.text import Text
from wordladder._formats.table.lines import is_comment, is_empty

_SAMPLE_LINES = 300
_SAMPLE_WIDTH = 2000
_OTHER_LINE_ENDS = re.compile("[\f\v\x85\u2028\u2029]")


class Document(Text):
    errors = "strict"
    usual_advice = "keep only the words in the file, a word a line and perhaps its count"

    def __init__(
        self,
        path: FilePath,
        encoding: str | None = None,
        *,
        column: str | int | None = None,
        count_column: str | int | None = None,
        spelling: Spelling,
        language: str | None = None,
        sheet: str | int | None = None,
        options: tuple[Worded, ...] = (),
    ) -> None:
        self.column = _choice(column, "column")
        self.count_column = _choice(count_column, "count_column")
        self.spaced = spelling.letters == "spaced"
        self.spelling, self.verbatim = spelling, not spelling.normalises
        self.sheet = _choice(sheet, "sheet")
        self.inflect: int | None = None  # the most letters in a Hunspell dictionary's forms
        super().__init__(path, encoding, language=language, options=options)
        self.longest_line = limits.FILE_BYTES
        if sheet is not None and not self.workbook:
            raise WordListError(f"{self.name} is not a workbook, so leave out {SHEET}")
        self._decides_casing = False

    @classmethod
    def of_dictionary(cls, file: WordFile, letters: str, accents: str) -> "Document":
        """Open a list whose own words decide whether their case is Turkish."""
        normalises = not file.verbatim and letters != "spaced"
        spelling = Spelling(normalises, letters=checked_letters(letters))
        spelling = spelling.with_accents(checked_accents(accents))
        if accents == "ignore" and not normalises:
            raise WordLadderError("words that are kept as typed cannot also lose their accents")
        document = cls(
            file.path,
            file.encoding,
            column=file.column,
            count_column=file.count_column,
            spelling=spelling,
            sheet=file.sheet,
            options=file.options,
        )
        if file.inflect is not None:
            document.inflect = checked_count(file.inflect, "inflect")
        document._decides_casing = normalises
        document.learn_casing(document.sample)
        return document

    def learn_casing(self, lines: list[str]) -> None:
        if self._decides_casing and looks_turkish(re.findall(r"[^\W\d_]+", "\n".join(lines))):
            self.spelling, self._decides_casing = self.spelling._replace(turkish=True), False
            self.note(
                "the list has ı or İ, so it is cased as Turkish: I becomes ı, in questions too"
            )

    def declared_encoding(self) -> str | None:
        from wordladder._formats.words.affixes import declared_encoding

        return declared_encoding(self.path)

    def chunks(self) -> Iterator[str]:
        return map(self.composed, self.uncomposed_chunks())

    def uncomposed_chunks(self) -> Iterator[str]:
        for place, text in enumerate(super().chunks()):
            # Where there are line feeds, or in JSON, these may stand within a cell or a string.
            if place == 0 and "\n" not in text[:-1] and not text.startswith(("{", "[")):
                text = _OTHER_LINE_ENDS.sub("\n", text)
            yield text

    def composed(self, text: str) -> str:
        return text if self.verbatim else composed(text)

    def text(self) -> str:
        return "".join(self.chunks())

    def raw_lines(self) -> Iterator[str]:
        for chunk in self.chunks():
            yield from chunk.split("\n")[:-1]

    def lines(self) -> Iterator[tuple[int, str]]:
        """Yield the lines that are neither blank nor comments, with their numbers."""
        for number, line in enumerate(self.raw_lines(), 1):
            if not self.is_comment(line):
                yield number, line

    @cached_property
    def sample(self) -> list[str]:
        """The beginnings of the first such lines."""
        return [line[:_SAMPLE_WIDTH] for _, line in islice(self.lines(), _SAMPLE_LINES)]

    def most_lines(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(line)) for line in self.sample) > len(self.sample)

    def is_comment(self, line: str) -> bool:
        return not line.isalpha() and (is_empty(line) or is_comment(line, verbatim=self.verbatim))


def _choice(choice: str | int | None, name: str) -> str | int | None:
    if choice is None or isinstance(choice, str):
        return choice
    return checked_count(choice, f"{name}, which counts from 1,", least=1)
