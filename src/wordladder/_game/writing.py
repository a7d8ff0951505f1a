"""Writes a daily game of given puzzles, or corrects and adds to the one that is there."""

import datetime
from collections.abc import Iterable
from functools import partial

from wordladder._base.checks import FilePath
from wordladder._base.messages import shown
from wordladder._base.puzzle import Puzzle
from wordladder._errors import WordLadderError
from wordladder._game.days import Entry, ends_of
from wordladder._game.editor import Editor
from wordladder._graph import WordGraph
from wordladder._puzzles.arguments import vocabulary_for
from wordladder._puzzles.marking.check import first_fault
from wordladder._puzzles.output.files import checked_puzzles, listed_puzzles
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._stored.games import Game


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
    editor = Editor(path, start, title, language, overwrite)
    # A day that is being replaced may still have its old ladder's meanings.
    listed = listed_puzzles(puzzles) if editor.old else checked_puzzles(puzzles)
    editor.check_rules(None, None, offensive)
    if editor.old is None or graph is not None or allowed is not None:
        names_allowed = allowed is not None or isinstance(graph, Vocabulary)
        vocabulary = vocabulary_for(graph, allowed, offensive)
        editor.use(vocabulary, familiar=graph is not None, allowed=names_allowed)
    entries = []
    for place, puzzle in enumerate(listed):
        if editor.old is None:
            _check_fit(puzzle, place, editor.vocabulary.allowed)
        words, date = _words_of(puzzle, place, editor.old), _date_of(puzzle, place)
        entries.append(
            Entry(words, partial(_refusal, place), date, puzzle.caption, puzzle.meanings)
        )
    editor.enter(entries)
    editor.save()


def _refusal(place: int, message: str) -> WordLadderError:
    return WordLadderError(f"puzzles[{place}]: {message}")


def _words_of(puzzle: Puzzle, place: int, game: Game | None) -> list[str]:
    """Where its ends are not its ladder's, the one that was changed is meant."""
    ends = [puzzle.begin, puzzle.end]
    if game is None or ends == puzzle.ladder[:1] + puzzle.ladder[-1:]:
        return puzzle.ladder
    if puzzle.ladder in game.ladders:
        return ends
    if puzzle.ladder and (puzzle.begin, puzzle.end) in map(ends_of, game.ladders):
        return puzzle.ladder
    raise _refusal(place, f"its ladder does not run from {shown(ends[0])} to {shown(ends[1])}")


def _date_of(puzzle: Puzzle, place: int) -> datetime.date | None:
    if not isinstance(date := puzzle.date, datetime.date | None):
        raise TypeError(f"puzzles[{place}].date is {shown(date)}; it must be a datetime.date")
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
