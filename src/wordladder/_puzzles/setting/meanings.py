"""Clues to what words mean: the embedded ones, and a teacher's own."""

import csv
import json
import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from itertools import islice, product

from wordladder._base.messages import shown
from wordladder._errors import WordLadderError
from wordladder._files.json_text import check_depth
from wordladder._files.rows import (
    DELIMITERS,
    LATEST_HEADER,
    Cursor,
    csv_fault,
    heading_key,
    is_filler,
    unquoted,
)
from wordladder._puzzles.vocabulary import Vocabulary
from wordladder._wordlists.document import Document

_ROW = re.compile(r"([^:\t,;|=]+?)(?: *+([:\t,;|=])| ++[-–—] )(.*)")
_WORD_HEADINGS = ("word", "words", "answer")
_CLUE_HEADING = re.compile(r"(clue|meaning|definition|hint)s?")


def checked_meanings(given: object, vocabulary: Vocabulary) -> Mapping[str, str] | None:
    """Return each word's clue, or None if there are to be none."""
    if given is None or given is False:
        return None
    if given is not True and not isinstance(given, Mapping):
        raise TypeError(f"meanings is {shown(given)}; pass True, or a mapping of word to clue")
    meanings = dict(_embedded()) if vocabulary.language in (None, "en") else {}
    for word, clue in given.items() if isinstance(given, Mapping) else ():
        if not isinstance(clue, str):
            raise TypeError(f"the clue for {shown(word)} is {shown(clue)}; it must be a str")
        if clue.strip():
            meanings[vocabulary.spelling.word(word, "a key of meanings")] = clue.strip()
    return meanings


def meanings_of(ladder: list[str], meanings: Mapping[str, str]) -> list[str]:
    if missing := [word for word in ladder[1:-1] if word not in meanings]:
        raise WordLadderError(
            f"there is no clue for {', '.join(map(shown, missing[:5]))}; "
            "give your own with meanings= (--meanings FILE)"
        )
    return ["", *(meanings[word] for word in ladder[1:-1]), ""]


@cache
def _embedded() -> dict[str, str]:
    _, *rows = (files(__package__) / "meanings.txt").read_text("utf-8").splitlines()
    return dict(row.split(": ", 1) for row in rows)


def read_meanings(document: Document) -> dict[str, str]:
    """Read a word and its clue on each line, a table with a header, or a JSON object."""
    if document.sample and document.sample[0].lstrip().startswith("{"):
        meanings = _from_json(document)
    else:
        meanings = _from_table(document) or _from_lines(document)
    if not any(meanings.values()):
        raise document.error("there are no clues; give each line a word, a colon and its clue")
    document.warn()
    return {word: " ".join(clue.split()) for word, clue in meanings.items()}


def _from_table(document: Document) -> dict[str, str]:
    """Return nothing if no header names a column of words and one of clues."""
    cursor, meanings = Cursor(document.chunks()), {}
    lines = enumerate(islice(cursor.lines_ahead(), LATEST_HEADER), 1)
    for (number, line), delimiter in product(lines, DELIMITERS):
        header = [heading_key(cell.strip()) for cell in line.split(delimiter)]
        words = [at for at, it in enumerate(header) if it in _WORD_HEADINGS]
        clues = [at for at, it in enumerate(header) if _CLUE_HEADING.fullmatch(it)]
        if words and clues:
            cursor.skip(number)
            break
    else:
        return {}
    while cursor.more():
        try:
            cells, size = cursor.row(delimiter)
        except csv.Error as error:
            raise document.error(csv_fault(error), cursor.line) from None
        cursor.skip(size)
        # Cells past the header's come from commas that were typed without quotes.
        last = len(header) - 1
        cells = [*cells[:last], delimiter.join(cells[last:]).rstrip(delimiter), *[""] * last]
        if word := cells[words[0]].strip():
            meanings[word] = cells[clues[0]]
    return meanings


def _from_lines(document: Document) -> dict[str, str]:
    meanings: dict[str, str] = {}
    for number, line in document.lines():
        if is_filler(line) or line.startswith(("#", "```")):
            continue
        row = _ROW.fullmatch(re.sub(r"^\s*+(?:[0-9]++[.)]|[-*•])\s", "", line).strip())
        word, clue = (unquoted(row[1].strip()), _clue_in(row[3], row[2])) if row else ("", "")
        if heading_key(word) in _WORD_HEADINGS and _CLUE_HEADING.fullmatch(clue.lower()):
            meanings.clear()  # what stands above a header is a title
        elif word and (document.spaced or " " not in word):
            meanings[word] = clue
        elif meanings:
            raise document.error("expected a word, a colon and its clue", number)
        else:
            document.note(f"took {shown(line.strip())} for a title, not a word and its clue")
    return meanings


def _clue_in(rest: str, separator: str | None) -> str:
    if separator in (None, ":", "="):
        return rest.strip()
    if separator == "\t" or rest.lstrip().startswith('"'):
        cells = csv.reader([rest[:100_000]], delimiter=str(separator), skipinitialspace=True)
        return "".join(next(cells)[:1]).strip()
    return rest.strip().rstrip(separator)


def _from_json(document: Document) -> dict[str, str]:
    try:
        check_depth(document.text())
        meanings: dict[str, str] = json.loads(document.text())
    except ValueError as error:
        raise document.error(f"broken JSON ({error})") from None
    if not all(isinstance(clue, str) for clue in meanings.values()):
        raise document.error("each clue must be a string")
    return meanings
