"""Grades a whole file of puzzles with answers."""

from dataclasses import dataclass
from math import fsum

from wordladder._base.checks import FilePath, bounded
from wordladder._errors import WordLadderError
from wordladder._files.text import Text
from wordladder._formats.table.rows import needed
from wordladder._graph import WordGraph
from wordladder._puzzles.arguments import allowed_for
from wordladder._puzzles.marking.check import Verdict, check_answer
from wordladder._puzzles.marking.origins import as_it_was_set, check_origin, embedded_for
from wordladder._puzzles.vocabulary import Vocabulary


@dataclass(frozen=True, slots=True)
class Grade:
    """The verdict on one row."""

    __module__ = "wordladder"

    line: int
    begin: str
    end: str
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Grades:
    """A file's verdicts and totals.

    ``malformed`` maps the line of each unreadable row to its fault. ``other_dictionary`` lists the
    lines whose puzzle was set with another fingerprint, and so may have had another par.
    """

    __module__ = "wordladder"

    rows: list[Grade]
    malformed: dict[int, str]
    other_dictionary: list[int]

    @property
    def total(self) -> int:
        """How many rows there are, malformed ones included."""
        return len(self.rows) + len(self.malformed)

    @property
    def valid(self) -> int:
        return sum(row.verdict.valid for row in self.rows)

    @property
    def optimal(self) -> int:
        return sum(row.verdict.optimal for row in self.rows)

    @property
    def score(self) -> float:
        """The mean of par over steps, with 0 for a wrong answer or a malformed row."""
        return fsum(row.verdict.score for row in self.rows) / max(1, self.total)


def grade_file(
    path: FilePath,
    *,
    graph: WordGraph | Vocabulary | None = None,
    extract: bool = False,
    encoding: str | None = None,
) -> Grades:
    """Check every row of a table or JSON Lines file that has ``begin``, ``end`` and ``answer``.

    With no ``graph``, a row is graded with the level of the English that set it, or is refused.
    """
    words = allowed_for(graph)
    text = Text(path, encoding, language=words.source.language, streaming=True)
    return grade_text(text, words, extract, is_named=graph is not None)


def grade_text(text: Text, graph: WordGraph, extract: bool, *, is_named: bool) -> Grades:
    from wordladder._formats.puzzles.files import ends_of, headed_file

    grades, answered = Grades([], {}, []), False
    for _, row in bounded(headed_file(text, graph.spelling, ("answer",)).rows(), text.name):
        words = as_it_was_set(row, graph) if is_named else embedded_for(row, graph, text)
        check_origin(row, words, text)
        answered = answered or row.answer is not None
        try:
            (begin, end), answer = ends_of(row), needed(row.answer)
            answer = answer if answer or answer == [] else ""  # [] says that there is no ladder
            answer = str(answer) if extract and isinstance(answer, int | float) else answer
            verdict = check_answer(begin, end, answer, graph=words, extract=extract)
            grades.rows.append(Grade(row.line, begin, end, verdict))
        except (TypeError, WordLadderError) as error:
            grades.malformed[row.line] = str(error)
        if row.origin.dictionary not in (None, "", words.fingerprint):
            grades.other_dictionary.append(row.line)
    if not answered and (grades.rows or not grades.malformed):
        raise text.error("no row has an answer; add them under 'answer'")
    text.warn()
    return grades
