"""JSON and JSON Lines: arrays, objects keyed by word, records, and wrappers around them."""

import json
import re
from itertools import islice
from typing import Any

from wordladder._base.messages import shown
from wordladder._files.json_text import check_depth
from wordladder._wordlists.collector import Collector
from wordladder._wordlists.columns import EVERY_COLUMN, OPTION, WORD_HEADINGS, is_wordy
from wordladder._wordlists.document import Document
from wordladder._wordlists.layouts import source_code
from wordladder._wordlists.numbers import looks_numeric, read_counts
from wordladder._wordlists.table import read_table

_NOT_SPACE = re.compile(r"\S")
_MOST_WRAPPER_KEYS = 12


class _Number(str):
    """A number as it was typed, which may be a word (a prime) or have too many digits for int."""


def recognises(document: Document) -> bool:
    first = document.sample[0].strip()
    return first.startswith(("[", "{")) and not re.fullmatch(r"\[[^\W\d][\w ]*\]", first)


def read(document: Document, collector: Collector) -> None:
    text = document.text().rstrip()
    try:
        values = _parse(document, text)
    except json.JSONDecodeError as error:
        if source_code.quoted_lists(text) and text.rstrip(";").endswith(("]", "}")):
            source_code.read(document, collector)
            return
        raise document.error(
            f"broken JSON at column {error.colno} ({error.msg}); mend it or fetch it again",
            error.lineno,
        ) from None
    _read_value(document, collector, values[0] if len(values) == 1 else values)


def _parse(document: Document, text: str) -> list[Any]:
    try:
        check_depth(text)
    except ValueError as error:
        raise document.error(f"{error}, which is the limit") from None
    decoder = json.JSONDecoder(parse_int=_Number, parse_float=_Number, parse_constant=_Number)
    values, place = [], 0
    while start := _NOT_SPACE.search(text, place):
        value, place = decoder.raw_decode(text, start.start())
        values.append(value)
    return values


def _read_value(document: Document, collector: Collector, value: Any) -> None:
    if isinstance(value, dict):
        _read_object(document, collector, value)
    elif not isinstance(value, list):
        _read_words(collector, [value])
    elif value and all(isinstance(item, dict) for item in value):
        _read_records(document, collector, value)
    elif value and all(_is_row(item) for item in value):
        read_table(document, collector, ((0, list(map(_cell, item))) for item in value))
    else:
        _read_words(collector, value)


def _read_words(collector: Collector, items: list[Any]) -> None:
    for item in items:
        if isinstance(item, str):
            collector.add(item)
        elif isinstance(item, list):
            _read_words(collector, item)
        else:
            collector.skip(json.dumps(item)[:100])


def _read_records(document: Document, collector: Collector, records: list[dict[str, Any]]) -> None:
    keys = list(dict.fromkeys(key for record in records[:300] for key in record))[:200]
    rows = [(0, [_cell(record.get(key)) for key in keys]) for record in records]
    read_table(document, collector, [(0, [key or " " for key in keys]), *rows], headed=True)


def _read_object(document: Document, collector: Collector, members: dict[str, Any]) -> None:
    inner = {key: value for key, value in members.items() if _holds_words(value)}
    if (key := _wrapper_key(document, members, inner)) is not None:
        _read_value(document, collector, members[key])
    elif (
        inner
        and all(isinstance(value, list) for value in inner.values())
        and 2 * len(inner) > len(members)
    ):
        # Lists under lengths or initials are parts of one list; under words, they may be synonyms.
        if document.column != EVERY_COLUMN and any(len(key) > 1 and key.isalpha() for key in inner):
            raise document.error(
                f"there are several lists ({', '.join(map(shown, list(inner)[:5]))}); choose one "
                f"with {OPTION}, or pass {EVERY_COLUMN!r} there for them all"
            )
        _read_words(collector, list(inner.values()))
    elif members and all(isinstance(value, dict) for value in members.values()):
        records = [{"word": word, **value} | {"word": word} for word, value in members.items()]
        _read_records(document, collector, records)
    elif _holds_counts(list(islice(members.values(), 300))):
        counts = read_counts(document, [(0, _cell(value)) for value in members.values()], ".")
        for word, count in zip(members, counts, strict=True):
            collector.add_counted(word, count)
    elif any(key.lower() == "word" for key in members) and document.column is not None:
        _read_records(document, collector, [members])
    else:
        _read_words(collector, list(members))


def _wrapper_key(document: Document, members: dict[str, Any], inner: dict[str, Any]) -> str | None:
    """Return the key whose value is the whole list, if the object is only a wrapper."""
    if document.column in inner:
        key, document.column = document.column, None
        return str(key)
    if len(members) > _MOST_WRAPPER_KEYS:
        return None
    names = [key for key in inner if key.lower() in (*WORD_HEADINGS[1:3], "dictionary", "data")]
    containers = [key for key, value in members.items() if isinstance(value, list | dict)]
    return next(iter(names or (inner if len(containers) == 1 else ())), None)


def _holds_words(value: Any) -> bool:
    if isinstance(value, dict):
        return bool(value)
    if not isinstance(value, list) or not value:
        return False
    return type(value[0]) is not str or is_wordy([it for it in value[:100] if type(it) is str])


def _holds_counts(values: list[Any]) -> bool:
    numbers = sum(looks_numeric(_cell(value)) for value in values)
    return 2 * numbers > len(values) or any(isinstance(value, _Number) for value in values)


def _is_row(item: Any) -> bool:
    return isinstance(item, list) and any(isinstance(cell, _Number) for cell in item[:3])


def _cell(value: Any) -> str:
    return value.strip() if isinstance(value, str) else ""
