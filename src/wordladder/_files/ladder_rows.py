"""Reads a table whose rows are two ends or a whole ladder: pairs, own ladders and answers."""

import re
from collections.abc import Iterator
from typing import Any

from wordladder._base.messages import shown
from wordladder._errors import WordListError
from wordladder._files.cells import word_of, words_of
from wordladder._files.headers import role_of
from wordladder._files.rows import unquoted
from wordladder._files.tables import Record, Table, split_words
from wordladder._files.text import Text

# Lines of two words that need no care.
PLAIN_PAIRS = re.compile(r"(?:\w{1,999}+[ \t,;]\w{1,999}+\n)++")

_BESIDE = (
    *("day", "date", "par", "steps", "clue", "caption"),
    *("theme", "title", "puzzle", "number", "begin"),
)
_NUMBER = re.compile(r"[-*•]|#?\(?[0-9][-0-9/.:)]*+(?: [0-9:]++)?")  # or a date, or a bullet


def ladder_table(text: Text, *, spaced: bool, wait: bool = True, starts: bool = False) -> Table:
    """With ``starts``, a column of first words is enough."""

    def is_header(roles: list[str], above: list[list[str]]) -> bool:
        # Below other pairs, "start end" is a pair too.
        if len(roles) == 2 and any(_is_pair(cells, spaced) for cells in above):
            return False
        if {"begin", "end"} <= set(roles) or roles.count("rung") > 1:
            return True
        lone = {"ladder", *(("begin", "word") if starts else ())}.intersection(roles)
        if len(roles) == 1:  # where "word" or "path" would be a word
            return bool(lone - {"word"}) and not above
        known = [it for it in roles if it in _BESIDE or role_of(it) == "other"]
        return bool(lone and set(known) - lone)

    return Table(text, is_header, spaced=spaced, wait=wait)


def _is_pair(cells: list[str], spaced: bool) -> bool:
    words = [cell.strip() for cell in cells if cell.strip()]
    if len(words) != 2 or (not spaced and " " in "".join(words)):
        return False
    return words[0].isdigit() == words[1].isdigit() and not words[0].istitle()  # Week 3 is a title


def words_in(record: Record, *, spaced: bool, trusts_answer: bool = False) -> list[str]:
    """Return a row's whole ladder if it has one, and else its ends. Raises ``WordListError``."""
    fields = record.fields
    if record.fault:
        raise WordListError(record.fault)
    if not fields:
        return _bare_words(record, spaced)
    if any(map(str.strip, record.cells)):
        if list(fields)[-1] not in ("ladder", "answer"):
            raise WordListError("the row has more cells than the header")
        fields = with_loose_cells(record)
    ends = [fields.get("begin", fields.get("word")), fields.get("end")]
    begin, end = (
        [word_of(it) if record.delimiter else it] if type(it) is str and it else [] for it in ends
    )
    if "rung" in fields:
        return [*begin, *map(word_of, fields["rung"]), *end]
    given = fields.get("ladder") or (fields.get("answer") if trusts_answer else None)
    ladder = _ladder_in(given, spaced, exact=bool(record.delimiter and fields.get("dictionary")))
    if not (ladder or begin):
        raise WordListError("expected a word under 'begin' and one under 'end'")
    for said, rung in zip((begin, end), ladder[:1] + ladder[-1:], strict=False):
        if said and said[0].casefold() != rung.casefold():
            raise WordListError(f"the row has {shown(said[0])} where its ladder has {shown(rung)}")
    return ladder or [*begin, *end]


def with_loose_cells(record: Record) -> dict[str, Any]:
    """Return the fields, the last with the cells that commas typed without quotes cut from it."""
    *_, last = record.fields
    whole = (record.delimiter or " ").join([record.fields[last], *record.cells])
    return record.fields | {last: whole.rstrip(record.delimiter)}


def _ladder_in(value: object, spaced: bool, *, exact: bool) -> list[str]:
    if isinstance(value, list) and all(isinstance(it, str) for it in value):
        return value
    if not isinstance(value, str | None):
        raise WordListError(f"the ladder is {shown(value)}; it must be words")
    if exact:  # as we write it
        return words_of(value or "")
    words = split_words(re.sub(r"""[,;|\n\[\]"]""", "→", value or ""), spaced=spaced)
    return words[0].split("-") if len(words) == 1 else [unquoted(word_of(it)) for it in words]


def _bare_words(record: Record, spaced: bool) -> list[str]:
    cells = [it.strip() for it in record.cells if it.strip()]
    if record.delimiter:
        cells = [word_of(word) for it in cells for word in split_words(it, spaced=spaced)]
    # Numbers beside words are a numbering, a date or par. Only among numbers are they words.
    lettered = [it for it in cells if not _NUMBER.fullmatch(it)]
    if lettered:
        cells = lettered
    elif cells[0].endswith((".", ")")):
        cells = cells[1:]
    words = [unquoted(re.sub(r"^[0-9]+[.)](?=\D)|^\[|\]$", "", it)) for it in cells]
    is_phrase = words[1:-1] == ["to"] and len(words[0]) > 2  # as in "cold to warm"
    return words[::2] if is_phrase else words


def read_ladder_rows(text: Text, *, spaced: bool) -> Iterator[list[str]]:
    """Yield the words of every row, and refuse a file with a bad one."""
    text.check_size()
    for record in ladder_table(text, spaced=spaced):
        try:
            if len(words := words_in(record, spaced=spaced)) < 2:
                raise WordListError("expected two words, found 1 word")
        except WordListError as error:
            raise WordListError(f"{text.name}, line {record.line}: {error}") from None
        yield words
    text.warn()
