"""Checks that a stored puzzle is used with the language and the rules that it was set with."""

from functools import lru_cache
from itertools import pairwise

from wordladder._base.checks import MOVES
from wordladder._files.cells import words_of
from wordladder._files.tables import Record
from wordladder._files.text import Text
from wordladder._graph import WordGraph
from wordladder._graph.derived import subtitle_words
from wordladder._stored.fingerprint import accents_of
from wordladder._stored.puzzle_files import format_of, later_fields

_older_words = lru_cache(maxsize=1)(subtitle_words)


def as_it_was_set(record: Record, graph: WordGraph) -> WordGraph:
    """Return ``graph``, or for an older puzzle the words that its language had at the time."""
    source, mark = graph.source, record.fields.get("dictionary")
    if source.language and source.whole and mark and format_of(record.fields) < 3:
        older = _older_words(source.language, graph.moves)
        if mark == older.fingerprint or (graph.accents == "ignore" and mark != graph.fingerprint):
            return older
    return graph


def check_origin(record: Record, graph: WordGraph, text: Text) -> None:
    """Refuse the file if this row was set by other rules."""
    mark = record.fields.get("dictionary")
    differs = isinstance(mark, str) and mark.startswith("w1") and mark != graph.fingerprint
    if differs and (option := _missing_option(record, graph, str(mark))):
        raise text.error(
            f"the puzzle was set with other words or rules; use {option}, or in the library a "
            "graph like that",
            record.line,
        )


def _missing_option(record: Record, graph: WordGraph, mark: str) -> str | None:
    words = _ladder_of(record)
    options = [language] if (language := _language_option(record, graph, words)) else []
    if (moves := _moves_of(record, graph, words)) != graph.moves:
        options.append(f"--moves {','.join(moves)}")
    # A language brings its own use of accents.
    if accents_of(mark) != graph.accents and not language:
        options.append(f"--accents {accents_of(mark)}")
    return " ".join(options) or None


def _ladder_of(record: Record) -> list[str]:
    ladder = record.fields.get("ladder")
    ladder = words_of(ladder) if isinstance(ladder, str) else ladder
    return [it for it in ladder if isinstance(it, str) and it] if type(ladder) is list else []


def _language_option(record: Record, graph: WordGraph, words: list[str]) -> str | None:
    if graph.source.is_own:
        return None
    language = later_fields(record).get("language", graph.source.language)
    if language != graph.source.language:
        return f"--language {language}"
    # An older file names no language, and none names a user's own list.
    is_foreign = 2 * sum(word in graph for word in words) < len(words)
    return "the --language or --dict that set it" if is_foreign else None


def _moves_of(record: Record, graph: WordGraph, words: list[str]) -> tuple[str, ...]:
    if format_of(record.fields) >= 3:
        return tuple(later_fields(record).get("moves", MOVES[:1]))
    # An older file shows its moves only in its ladder.
    others = {_move(graph, *it) for it in pairwise(words) if not graph.is_step(*it)}
    return tuple(it for it in MOVES if it in (*graph.moves, *others))


def _move(graph: WordGraph, before: str, after: str) -> str | None:
    old, new = (sorted(graph.spelling.split(graph.spelling.normal(it))) for it in (before, after))
    if graph.spelling.normal(before) == graph.spelling.normal(after):
        return None
    return "insert-delete" if abs(len(old) - len(new)) == 1 else "anagram" if old == new else None
