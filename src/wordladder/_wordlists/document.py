"""A text file as the layouts see it: lines, a sample to judge it by, and a place for notes."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from wordladder._base import limits
from wordladder._base.characters import composed, looks_turkish
from wordladder._base.checks import FilePath, checked_accents, checked_count
from wordladder._base.letters import checked_letters
from wordladder._base.sources import WordFile
from wordladder._base.spelling import Spelling
from wordladder._errors import WordLadderError, WordListError
from wordladder._files.cells import NO_VALUE, check_values
from wordladder._files.rows import is_unnamed
from wordladder._files.text import Text, without

COLUMN_OPTION = "column= (--column)"
COUNT_OPTION = "count_column= (--count-column)"
EVERY_COLUMN = "all"

_SAMPLE_LINES = 300
_SAMPLE_WIDTH = 2000
_OTHER_LINE_ENDS = re.compile("[\f\v\x85\u2028\u2029]")
_INVISIBLE = "\u200b\u2060\x1a"
_NUMBERING = re.compile(r"(?:\(?[0-9]+[.):]|[-*•])\s+|[0-9]+(?:[.)]|, +)(?=[^\W\d])")
_WEEK = re.compile(r"[A-Z][a-z]++ [0-9]{1,2}: ++(?=[^\W\d])")  # Week 1: cat, dog


class Amounts(NamedTuple):
    """What the numbers beside the words are."""

    name: str
    stand_ins: dict[str, float]  # what may be written in place of a number, and its value
    advice: str  # for a file that no option describes
    required: bool = False  # so there is no doubt that the file has them

    def fill(self, cells: list[str]) -> bool:
        """Whether a column with no digits, such as one that is all inf, must still be these."""
        others = [it for it in cells if it.lower() not in self.stand_ins and NO_VALUE not in it]
        return self.required and bool(cells) and not others


# A word that was never counted is rare.
FREQUENCIES = Amounts(
    name="frequency",
    stand_ins=dict.fromkeys(("", *"-–—?#", "na", "n/a", "#n/a", "none", "null"), 0),
    advice="keep only the words in the file, a word a line and perhaps its count",
)


class Document(Text):
    def __init__(
        self,
        path: FilePath,
        encoding: str | None = None,
        *,
        column: str | int | None = None,
        count_column: str | int | None = None,
        spelling: Spelling,
        amounts: Amounts = FREQUENCIES,
        language: str | None = None,
        sheet: str | int | None = None,
        flags: tuple[str, ...] = (),
    ) -> None:
        self.column = _choice(column, "column")
        self.count_column = _choice(count_column, "count_column")
        self.spaced = spelling.letters == "spaced"
        self.spelling, self.verbatim = spelling, not spelling.normalises
        self.amounts = amounts
        self.inflect: int | None = None  # the most letters in a Hunspell dictionary's forms
        super().__init__(
            path, encoding, language=language, sheet=_choice(sheet, "sheet"), flags=flags
        )
        # Where a format has types, these are known to be numbers with a decimal point.
        self.fractions = self.workbook.fractions if self.workbook else set()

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
            flags=file.flags,
        )
        if file.inflect is not None:
            document.inflect = checked_count(file.inflect, "inflect", least=1)
        words = re.findall(r"[^\W\d_]+", "\n".join(document.sample))
        if spelling.normalises and looks_turkish(words):
            document.spelling = spelling._replace(turkish=True)
            document.note(
                "the list has ı or İ, so it is cased as Turkish: I becomes ı, in questions too"
            )
        return document

    def declared_encoding(self) -> str | None:
        from wordladder._wordlists.affixes import declared_encoding

        return declared_encoding(self.path)

    def note(self, message: str, advice: str = "") -> None:
        super().note(message + self._ending(advice))

    def error(self, message: str, line: int = 0, advice: str = "") -> WordListError:
        return super().error(message + self._ending(advice), line)

    def _ending(self, advice: str) -> str:
        return advice and "; " + self.advice(advice, self.amounts.advice)

    def check_values(self, *cells: str, line: int = 0) -> None:
        try:
            check_values(*cells)
        except WordListError as error:
            raise self.error(str(error), line) from None

    def chunks(self) -> Iterator[str]:
        """Yield the text in large pieces of whole lines, which end in a line feed alone."""
        return map(self.composed, self.uncomposed_chunks())

    def uncomposed_chunks(self) -> Iterator[str]:
        for place, text in enumerate(self.decoded(longest=limits.FILE_BYTES)):
            # Where there are line feeds, or in JSON, these may stand within a cell or a string.
            if place == 0 and "\n" not in text[:-1] and not text.startswith(("{", "[")):
                text = _OTHER_LINE_ENDS.sub("\n", text)
            yield without(text, _INVISIBLE)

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
        if is_unnamed(line):
            return True
        if self.verbatim:  # a lock code may begin with #
            return line[:3].split(" ")[0] in ("#", "//")
        return line.startswith(("#", "//"))

    def tidy(self, line: str) -> str:
        """Return a line without its padding, its number or bullet, or a comment after it."""
        line = line.strip()
        numbering = _NUMBERING.match(line) or _WEEK.match(line)
        if numbering and (not self.verbatim or numbering[0][-1].isspace()):
            line = line[numbering.end() :]
        if "#" in line:
            line = re.split(r"\s#\s" if self.verbatim else r"\s#", line, maxsplit=1)[0].rstrip()
        return line


def _choice(choice: str | int | None, name: str) -> str | int | None:
    if choice is None or isinstance(choice, str):
        return choice
    return checked_count(choice, f"{name}, which counts from 1,", least=1)
