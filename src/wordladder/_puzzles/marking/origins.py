"""Checks that a stored puzzle is used with the language and the rules that it was set with."""

from functools import lru_cache, partial
from itertools import pairwise, product
from typing import Any, get_args

from wordladder._base.checks import MOVES
from wordladder._base.sources import CHECKING_LEVEL, LEVELS, Country
from wordladder._base.wording import Worded, moves_setting, setting
from wordladder._files.text import Text
from wordladder._formats.puzzles.rows import PuzzleRow
from wordladder._graph import WordGraph
from wordladder._graph.derived import subtitle_words
from wordladder._stored.fingerprint import accents_of, letters_of

_older_words = lru_cache(maxsize=1)(subtitle_words)
# Before 0.2.0 the large English had fewer words. These were its fingerprints, by choice of moves.
_FORMER_LARGE = (
    *("w1-4e841372709034f2", "w1-b82d3de8af1cd25b", "w1-905eb2a9965ebd34", "w1-263c62e1b06137a5"),
    *("w1-2b497b0cc3b61dbc", "w1-0b3a2fef4eca5075", "w1-890073be13fc3cf0"),
)


def as_it_was_set(row: PuzzleRow, graph: WordGraph) -> WordGraph:
    """Return ``graph``, or the language's words with the letters that the puzzle was set with."""
    source, mark = graph.source, row.origin.dictionary
    if not (source.language and source.whole and mark):
        return graph
    if row.origin.format < 3:
        older = _older_words(source.language, graph.moves)
        if mark == older.fingerprint or (graph.accents == "ignore" and mark != graph.fingerprint):
            return older
    rules = rules_when_set(row, graph)
    return _with_rules(graph, **rules) if rules else graph


def rules_when_set(row: PuzzleRow, graph: WordGraph) -> dict[str, str]:
    """Return the accents and letters that a language's puzzle was set with, where they differ."""
    mark, rules = str(row.origin.dictionary), {}
    if mark.startswith("w1") and not (graph.source.is_own or graph.source.level):
        if graph.accents == "ignore" and _accents_when_set(row) == "keep":
            rules["accents"] = "keep"
        if letters_of(mark) != graph.letters and row.origin.language == graph.source.language:
            rules["letters"] = letters_of(mark)
    return rules


def _accents_when_set(row: PuzzleRow) -> str:
    """Older files kept ё."""
    has_yo = any("ё" in it for it in row.ladder) and row.origin.language == "ru"
    return "keep" if has_yo else accents_of(str(row.origin.dictionary))


@lru_cache(maxsize=2)
def _with_rules(graph: WordGraph, **rules: Any) -> WordGraph:
    """A language whose words were changed stays as it is, since the changes would be lost."""
    language = partial(WordGraph.language, str(graph.source.language), moves=graph.moves)
    language = partial(language, accents=graph.accents, letters=graph.letters)
    return language(**rules) if graph.fingerprint == language().fingerprint else graph


def embedded_for(row: PuzzleRow, usual: WordGraph, text: Text) -> WordGraph:
    """Return the English that set the puzzle, for a caller who has named no dictionary."""
    mark = str(row.origin.dictionary)
    if not mark.startswith("w1") or mark == usual.fingerprint:
        return usual
    moves = _moves_of(row, usual, list(filter(None, row.ladder)))
    if row.origin.language in (None, "en") and (found := _english_with(mark, moves)) is not None:
        return found
    check_origin(row, usual, text)  # which may know the option to name
    advice = Worded(
        "pass that as graph=, or WordGraph.english('large') to grade with those words",
        "name that with --dict, --add or --block, or pass --level large to grade with those words",
    )
    raise text.error(
        f"the puzzle was set with another dictionary ({mark}), which decides its par; {advice}",
        row.line,
    )


@lru_cache(maxsize=16)
def _english_with(fingerprint: str, moves: tuple[str, ...]) -> WordGraph | None:
    if fingerprint in _FORMER_LARGE:
        return WordGraph.english(CHECKING_LEVEL, moves=moves)
    choices = product((None, *get_args(Country)), (True, False), (False, True), reversed(LEVELS))
    graphs = (
        WordGraph.english(
            level, offensive=offensive, spelling=country, plurals=plurals, moves=moves
        )
        for country, plurals, offensive, level in choices
    )
    return next((graph for graph in graphs if graph.fingerprint == fingerprint), None)


def check_origin(row: PuzzleRow, graph: WordGraph, text: Text) -> None:
    """Refuse the file if this row was set by other rules."""
    mark = row.origin.dictionary
    differs = mark and mark.startswith("w1") and mark != graph.fingerprint
    if differs and (option := _missing_option(row, graph)):
        advice = Worded(f"pass a graph with {option}", f"use {option}")
        raise text.error(f"the puzzle was set with other words or rules; {advice}", row.line)


def _missing_option(row: PuzzleRow, graph: WordGraph) -> str | None:
    words = list(filter(None, row.ladder))
    options = [language] if (language := _language_option(row, graph, words)) else []
    if (moves := _moves_of(row, graph, words)) != graph.moves:
        options.append(moves_setting(moves))
    # A language brings its own use of accents.
    if (accents := _accents_when_set(row)) != graph.accents and not language:
        options.append(setting("accents", accents))
    if not (language or graph.source.is_own) and "letters" in rules_when_set(row, graph):
        options.append(setting("letters", letters_of(str(row.origin.dictionary))))
    return str(Worded(", ", " ")).join(map(str, options)) or None


def _language_option(row: PuzzleRow, graph: WordGraph, words: list[str]) -> Worded | None:
    if graph.source.is_own:
        return None
    language = row.origin.language or graph.source.language
    if language != graph.source.language:
        return Worded(f"the language {language!r}", f"--language {language}")
    # An older file names no language, and none names a user's own list.
    is_foreign = 2 * sum(word in graph for word in words) < len(words)
    advice = Worded("the words that set it", "the --language or --dict that set it")
    return advice if is_foreign else None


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
