"""Writes a daily game of given puzzles, or corrects and adds to the one that is there."""

import datetime
from collections.abc import Iterable

from wordladder._base.checks import FilePath, checked_text
from wordladder._base.messages import shown
from wordladder._base.puzzle import Puzzle
from wordladder._errors import WordLadderError
from wordladder._game.edit import Edit, Entry
from wordladder._game.editing import edited
from wordladder._game.page_file import PageFile
from wordladder._graph import WordGraph
from wordladder._puzzles.arguments import vocabulary_for
from wordladder._puzzles.marking.faults import first_fault
from wordladder._puzzles.output.files import checked_puzzles, listed_puzzles
from wordladder._puzzles.output.phrases import checked_language
from wordladder._puzzles.vocabulary import Vocabulary


def write_game(
    puzzles: Iterable[Puzzle],
    path: FilePath,
    *,
    allowed: WordGraph | None = None,
    start: datetime.date | None = None,
    title: str | None = None,
    language: str | None = None,
    graph: WordGraph | Vocabulary | None = None,
    offensive: bool = False,
    overwrite: bool = False,
) -> None:
    """Write a page that sets one of the puzzles each day from ``start``.

    That is by default the puzzles' first date, or else today. The page accepts the allowed words
    and hints with the familiar ones, which ``graph``, ``allowed`` and ``offensive`` choose as for
    ``generate_puzzles``.

    A game that is already at ``path`` keeps its words, unless ``overwrite`` is true. A puzzle with
    a ``date`` becomes that day. Any other corrects the day that has its ends, or is added. A
    ``caption`` of None leaves the day's own, and "" removes it.
    """
    if start is not None and not isinstance(start, datetime.date):
        raise TypeError(f"start is {shown(start)}; it must be a datetime.date")
    checked_language(language)
    file = PageFile(path, overwrite)
    edit = Edit(file.name, _day(start), checked_text(title, "title"), language, offensive=offensive)
    # A day that is being replaced may still have its old ladder's meanings.
    listed = listed_puzzles(puzzles) if file.game else checked_puzzles(puzzles)
    if file.game is None or graph is not None or allowed is not None:
        vocabulary = vocabulary_for(graph, allowed, offensive)
        edit = edit._replace(
            moves=vocabulary.moves,
            accents=vocabulary.spelling.accents,
            offensive=vocabulary.offensive,
            vocabulary=vocabulary,
            names_familiar=graph is not None,
            names_allowed=allowed is not None or isinstance(graph, Vocabulary),
        )
        for place, puzzle in enumerate(() if file.game else listed):
            _check_fit(puzzle, place, vocabulary.allowed)
    entries = [_entry(puzzle, place) for place, puzzle in enumerate(listed)]
    file.write(edited(file.game, edit._replace(entries=entries)))


def _entry(puzzle: Puzzle, place: int) -> Entry:
    def refusal(message: str) -> WordLadderError:
        return WordLadderError(f"puzzles[{place}]: {message}")

    if not isinstance(puzzle.date, datetime.date | None):
        raise TypeError(
            f"puzzles[{place}].date is {shown(puzzle.date)}; it must be a datetime.date"
        )
    ends, date = [puzzle.begin, puzzle.end], _day(puzzle.date)
    return Entry(refusal, ends, puzzle.ladder, date, puzzle.caption, puzzle.meanings)


def _day(date: datetime.date | None) -> datetime.date | None:
    return date and datetime.date(date.year, date.month, date.day)  # a datetime is a date too


def _check_fit(puzzle: Puzzle, place: int, allowed: WordGraph) -> None:
    """A puzzle from another dictionary shows that its own was forgotten."""
    ladder = allowed.spelling.words(puzzle.ladder, f"puzzles[{place}].ladder")
    fault = first_fault(allowed, puzzle.begin, puzzle.end, ladder)
    if not fault and (par := allowed.distance(puzzle.begin, puzzle.end)) != puzzle.steps:
        fault = f"its par is {par}, not {shown(puzzle.steps)}"
    if fault or not puzzle.steps:
        raise WordLadderError(
            f"puzzles[{place}] does not fit the game's dictionary: "
            f"{fault or 'it has no steps'}; pass the one that it was set for as allowed="
        )
