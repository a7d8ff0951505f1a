"""Checks that a stored puzzle is used with the language and the rules that it was set with."""

from functools import lru_cache, partial
from itertools import pairwise

from wordladder._base.checks import MOVES
from wordladder._files.text import Text
from wordladder._formats.puzzles.rows import PuzzleRow
from wordladder._graph import WordGraph
from wordladder._graph.derived import subtitle_words
from wordladder._stored.fingerprint import accents_of

_older_words = lru_cache(maxsize=1)(subtitle_words)


def as_it_was_set(row: PuzzleRow, graph: WordGraph) -> WordGraph:
    """Return ``graph``, or the language's words with the letters that the puzzle was set with."""
    source, mark = graph.source, row.origin.dictionary
    if not (source.language and source.whole and mark):
        return graph
    if row.origin.format < 3:
        older = _older_words(source.language, graph.moves)
        if mark == older.fingerprint or (graph.accents == "ignore" and mark != graph.fingerprint):
            return older
    return _with_accents(graph) if needs_its_accents(row, graph) else graph


def needs_its_accents(row: PuzzleRow, graph: WordGraph) -> bool:
    """Whether a language's puzzle was set with letters that ``graph`` drops, such as Russian ё."""
    is_stored = str(row.origin.dictionary).startswith("w1")
    drops_them = graph.accents == "ignore" and not graph.source.is_own
    return is_stored and drops_them and _accents_when_set(row) == "keep"


def _accents_when_set(row: PuzzleRow) -> str:
    """Older files kept ё."""
    has_yo = any("ё" in it for it in row.ladder) and row.origin.language == "ru"
    return "keep" if has_yo else accents_of(str(row.origin.dictionary))


@lru_cache(maxsize=1)
def _with_accents(graph: WordGraph) -> WordGraph:
    """A language whose words were changed stays as it is, since the changes would be lost."""
    language = partial(WordGraph.language, str(graph.source.language), moves=graph.moves)
    is_unchanged = graph.fingerprint == language(accents="ignore").fingerprint
    return language(accents="keep") if is_unchanged else graph


def check_origin(row: PuzzleRow, graph: WordGraph, text: Text) -> None:
    """Refuse the file if this row was set by other rules."""
    mark = row.origin.dictionary
    differs = mark and mark.startswith("w1") and mark != graph.fingerprint
    if differs and (option := _missing_option(row, graph)):
        raise text.error(
            f"the puzzle was set with other words or rules; use {option}, or in the library a "
            "graph like that",
            row.line,
        )


def _missing_option(row: PuzzleRow, graph: WordGraph) -> str | None:
    words = list(filter(None, row.ladder))
    options = [language] if (language := _language_option(row, graph, words)) else []
    if (moves := _moves_of(row, graph, words)) != graph.moves:
        options.append(f"--moves {','.join(moves)}")
    # A language brings its own use of accents.
    if (accents := _accents_when_set(row)) != graph.accents and not language:
        options.append(f"--accents {accents}")
    return " ".join(options) or None


def _language_option(row: PuzzleRow, graph: WordGraph, words: list[str]) -> str | None:
    if graph.source.is_own:
        return None
    language = row.origin.language or graph.source.language
    if language != graph.source.language:
        return f"--language {language}"
    # An older file names no language, and none names a user's own list.
    is_foreign = 2 * sum(word in graph for word in words) < len(words)
    return "the --language or --dict that set it" if is_foreign else None


def _moves_of(row: PuzzleRow, graph: WordGraph, words: list[str]) -> tuple[str, ...]:
    if row.origin.format >= 3:
        return row.origin.moves or MOVES[:1]
    # An older file shows its moves only in its ladder.
    others = {_move(graph, *it) for it in pairwise(words) if not graph.is_step(*it)}
    return tuple(it for it in MOVES if it in (*graph.moves, *others))


def _move(graph: WordGraph, before: str, after: str) -> str | None:
    old, new = (sorted(graph.spelling.split(graph.spelling.normal(it))) for it in (before, after))
    if graph.spelling.normal(before) == graph.spelling.normal(after):
        return None
    return "insert-delete" if abs(len(old) - len(new)) == 1 else "anagram" if old == new else None
