"""Reads a table whose rows are two ends or a whole ladder: pairs, own ladders and answers."""

import re
from functools import partial
from typing import Any

from wordladder._base.messages import shown
from wordladder._errors import WordListError
from wordladder._files.cells import check_values, word_of, words_of
from wordladder._files.ladder_headers import is_ladder_header, is_one_edit, is_row_number
from wordladder._files.rows import unquoted
from wordladder._files.tables import NUMBERED_TITLE, Record, Table, split_words
from wordladder._files.text import Text

# Lines of two words that need no care. One such as "Week 1" may be a title.
PLAIN_PAIRS = re.compile(r"(?:\w{1,999}+(?!(?<=\D) [0-9]++\n)[ \t,;]\w{1,999}+\n)++")

_TITLED = re.compile(r"[\s,;|]*+(?:[0-9]++[.),;\t]\s*+|[-*•] )?([^:]++):[ \t]++(.++)")
_AROUND_A_WORD = re.compile(r"^[0-9]+[.)](?=\D)|^\[|\]$|(?<=[^\W\d]{2})[.:]$")
_TWO_ENDS = re.compile(r"(?i)(?:from )?(\w++) ?(?:to |[-=]?>|→) ?(\w++)(?: \(.*\))?")


def ladder_table(text: Text, *, spaced: bool, wait: bool = True, starts: bool = False) -> Table:
    """With ``starts``, a column of first words is enough."""
    is_header = partial(is_ladder_header, spaced=spaced, starts=starts)
    return Table(text, is_header, spaced=spaced, wait=wait)


def words_in(record: Record, *, spaced: bool, trusts_answer: bool = False) -> list[str]:
    """Return a row's whole ladder if it has one, and else its ends. Raises ``WordListError``."""
    if record.fault:
        raise WordListError(record.fault)
    record = record if spaced else with_title(record)
    if not (fields := record.fields):
        check_values(*record.cells)
        return _bare_words(record, spaced)
    if any(map(str.strip, record.cells)) or _runs_past_its_end(fields):
        raise WordListError("the row has more cells than the header")
    ends = [fields.get("begin", fields.get("word")), fields.get("end")]
    given = fields.get("ladder") or (fields.get("answer") if trusts_answer else None)
    check_values(*ends, given, *fields.get("rung", ()))
    begin, end = (
        [word_of(it) if record.delimiter else it] if type(it) is str and it else [] for it in ends
    )
    if "rung" in fields:
        return [*begin, *map(word_of, fields["rung"]), *end]
    ladder = _ladder_in(given, spaced, exact=bool(record.delimiter and fields.get("dictionary")))
    if not (ladder or begin):
        raise WordListError("expected a word under 'begin' and one under 'end'")
    for said, rung in zip((begin, end), ladder[:1] + ladder[-1:], strict=False):
        if said and said[0].casefold() != rung.casefold():
            raise WordListError(f"the row has {shown(said[0])} where its ladder has {shown(rung)}")
    return ladder or [*begin, *end]


def _runs_past_its_end(fields: dict[str, Any]) -> bool:
    """A ladder is under the headings of two ends, and its other rungs are under none."""
    begin, end, unheaded = (str(fields.get(role) or "") for role in ("begin", "end", ""))
    return bool(unheaded) and is_one_edit(begin, end) and is_one_edit(end, unheaded)


def with_title(record: Record) -> Record:
    """Give fields to a bare row such as "Cold to Warm: cold → cord → card → ward → warm"."""
    found = None if record.fields else _TITLED.fullmatch(record.text)
    ladder = _ladder_in(found[2], False, exact=False) if found else []
    if not found or len(ladder) < 2 or not (len(ladder) == 2 or is_one_edit(*ladder[:2])):
        return record
    title = found[1].strip(" *")
    fields: dict[str, Any] = {"ladder": ladder}
    if ends := _TWO_ENDS.fullmatch(title):
        fields |= {"begin": ends[1], "end": ends[2]}
        if is_one_edit(ends[1], ladder[0]) and is_one_edit(ladder[-1], ends[2]):
            fields["ladder"] = [ends[1], *ladder, ends[2]]
    elif title.islower() and is_one_edit(title, ladder[0]):  # no title, but the first word
        fields["ladder"] = [title, *ladder]
    elif not (title.isdigit() or NUMBERED_TITLE.fullmatch(title)):
        fields["caption"] = title
    return record._replace(fields=fields, cells=())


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
    lettered = [it for it in cells if not is_row_number(it)]
    if lettered:
        cells = lettered
    elif cells[0].endswith((".", ")")):
        cells = cells[1:]
    words = [unquoted(_AROUND_A_WORD.sub("", it)) for it in cells]
    if len(words) == 1 and len(parts := re.split("[-/]", words[0])) > 1:  # as in cold-warm
        words = (
            parts if all(it.isalpha() and len(it) == len(parts[0]) > 2 for it in parts) else words
        )
    is_phrase = words[1:-1] == ["to"] and len(words[0]) > 2  # as in "cold to warm"
    return words[::2] if is_phrase else words
