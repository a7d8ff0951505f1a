"""The daily game, as one static page. Its markup, style and scripts are in page/."""

import datetime
import hashlib
import json
from collections.abc import Iterable
from html import escape
from importlib.resources import files
from string import Template
from typing import Any

from wordladder._base import limits
from wordladder._base.changes import runs_right_to_left
from wordladder._base.checks import FilePath
from wordladder._base.messages import printable, shown
from wordladder._errors import WordLadderError
from wordladder._files.saving import save
from wordladder._graph import WordGraph, engine_of
from wordladder._puzzles.marking.check import first_fault
from wordladder._puzzles.output.files import checked_puzzles
from wordladder._puzzles.output.phrases import (
    checked_language,
    checked_text,
    is_translated,
    phrases_in,
)
from wordladder._puzzles.puzzle import Puzzle
from wordladder._puzzles.vocabulary import familiar_words, graph_or_english, unsuitable_words

_SCRIPTS = ("rules.js", "progress.js", "drawing.js", "play.js")
_SIGNATURE = b'<meta name="generator" content="wordladder game">'


def write_game(
    puzzles: Iterable[Puzzle],
    path: FilePath,
    *,
    allowed: WordGraph | None = None,
    start: datetime.date | None = None,
    title: str | None = None,
    language: str | None = None,
) -> None:
    """Write a page that sets one of the puzzles each day from ``start``, which is today by default.

    It accepts the words of ``allowed``, by default the large English, and needs no server.
    """
    checker, listed = graph_or_english(allowed), checked_puzzles(puzzles)
    start = datetime.date.today() if start is None else start
    if not isinstance(start, datetime.date):
        raise TypeError(f"start is {shown(start)}; it must be a datetime.date")
    save(path, game_page(listed, familiar_words(checker), checker, start, title, language))


def is_game_page(path: FilePath) -> bool:
    with open(path, "rb") as file:
        return _SIGNATURE in file.read(500)


def game_page(
    puzzles: list[Puzzle],
    familiar: WordGraph,
    allowed: WordGraph,
    start: datetime.date,
    title: str | None = None,
    language: str | None = None,
) -> bytes:
    """Hints keep to the words of ``familiar`` and of the puzzles, where they can."""
    _check(puzzles, allowed)
    source = engine_of(allowed).source
    language = checked_language(source.language if source and language is None else language)
    phrases, words = phrases_in(language, allowed.moves), _words(puzzles, familiar, allowed)
    first, day = puzzles[0], start.isoformat()[:10]
    # A game keeps its name, and so its players' progress, when days or words are added.
    name = json.dumps([day, checked_text(title, "title"), allowed.moves, first.begin, first.end])
    data = {
        "id": hashlib.sha256(name.encode()).hexdigest()[:16],
        "start": day,
        "puzzles": [{"par": it.steps, "ladder": it.ladder} for it in puzzles],
        "words": words,
        "phrases": phrases,
    }
    texts = phrases | {
        "title": printable(title or phrases["title"]),
        "language": language if is_translated(language) else "en",
        "words_language": language,
        "direction": "rtl" if runs_right_to_left(first.begin) else "ltr",
        "sample": printable(engine_of(allowed).spelling.split(first.begin)[0]),
        "letter_scale": "0.34" if words["spaced"] else "0.56",
        "longest": str(2 * max(map(len, words["familiar"] + words["others"])) + 8),
    }
    page = Template(_read("page.html")).substitute(
        {key: escape(text) for key, text in texts.items()},
        style=_read("style.css"),
        script="\n".join(map(_read, _SCRIPTS)),
        # Without a "<", no word can close the script element that holds it.
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
    )
    return page.encode(errors="backslashreplace")


def _check(puzzles: list[Puzzle], allowed: WordGraph) -> None:
    if not 0 < len(puzzles) <= limits.GAME_DAYS:
        raise WordLadderError(f"a game needs from 1 to {limits.GAME_DAYS:,} puzzles")
    for place, it in enumerate(puzzles):
        ladder = engine_of(allowed).spelling.words(it.ladder, f"puzzles[{place}].ladder")
        fault = first_fault(allowed, it.begin, it.end, ladder)
        if not fault and (par := allowed.distance(it.begin, it.end)) != it.steps:
            fault = f"its par is {par}, not {shown(it.steps)}"
        if fault or not it.steps:
            raise WordLadderError(
                f"puzzles[{place}] does not fit the game's dictionary: "
                f"{fault or 'it has no steps'}; pass the one that it was set for as allowed="
            )


def _words(puzzles: list[Puzzle], familiar: WordGraph, allowed: WordGraph) -> dict[str, Any]:
    """Return what rules.js calls WordData. It holds only words that a player can reach."""
    reached: set[str] = set()
    for puzzle in puzzles:
        if puzzle.begin not in reached:
            reached.update(allowed.distances_from(puzzle.begin))
        if len(reached) > limits.GAME_WORDS:
            raise WordLadderError(
                f"a player could reach more than {limits.GAME_WORDS:,} words, which is too many "
                "for a page; allow a smaller dictionary (--allowed), or use fewer moves"
            )
    listed = [word for word in reached if word in allowed]
    rungs = {word for puzzle in puzzles for word in puzzle.ladder}
    unsuitable, spelling = unsuitable_words(familiar, allowed), engine_of(allowed).spelling
    groups: dict[str, list[str]] = {"familiar": [], "others": [], "unsuitable": []}

    def rank(word: str) -> tuple[float, float, str]:
        return -(familiar.frequency(word) or 0), -(allowed.frequency(word) or 0), word

    for word in sorted(listed, key=rank):
        if word in unsuitable and word not in rungs:
            groups["unsuitable"].append(word)
        else:
            groups["familiar" if word in familiar or word in rungs else "others"].append(word)
    return groups | {
        "alphabet": sorted({letter for word in reached for letter in spelling.split(word)}),
        "moves": allowed.moves,
        "spaced": spelling.letters == "spaced",
        "turkish": spelling.turkish,
    }


def _read(name: str) -> str:
    return (files(__package__) / "page" / name).read_text("utf-8")
