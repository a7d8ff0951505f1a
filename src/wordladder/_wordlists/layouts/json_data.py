"""JSON and JSON Lines: arrays, objects keyed by word, records, and wrappers around them."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from wordladder._base.messages import shown
from wordladder._files.cells import unescaped
from wordladder._files.headers import WORD_HEADINGS, are_field_names, role_of
from wordladder._files.json_text import check_depth, opens_json
from wordladder._files.rows import Cursor
from wordladder._wordlists.collector import Collector
from wordladder._wordlists.document import COLUMN_OPTION, EVERY_COLUMN, Document
from wordladder._wordlists.headings import is_other_heading, is_wordy
from wordladder._wordlists.layouts import source_code
from wordladder._wordlists.numbers import looks_numeric
from wordladder._wordlists.table import Row, read_table
from wordladder._wordlists.word_column import is_annotated

_SPACE = re.compile(r"\s*")
_COMMA_OR_END = re.compile(r"\s*(?:,\s*(?!\s)|\]\Z)")
_ESCAPES = {ord(it): f"\\x{ord(it):02x}" for it in '\t\n\\"'}
_MOST_WRAPPER_KEYS = 12
_SAMPLE = 300


class _Number(str):
    """A number as it was typed, which may be a word (a prime) or have too many digits for int."""

    __slots__ = ()


def recognises(document: Document) -> bool:
    return opens_json(document.sample[0])


def read(document: Document, collector: Collector) -> None:
    text = document.text().rstrip()
    try:
        check_depth(text)
    except ValueError as error:
        raise document.error(f"{error}, which is the limit") from None
    try:
        # Records are parsed one at a time, since all at once they take ten times the file's size.
        array = re.match(r'\s*\[\s*(?=\{\s*")', text) if text.endswith("]") else None
        start, separator = (array.end(), _COMMA_OR_END) if array else (0, _SPACE)
        values = _values(document, text, start, separator)
        head = list(islice(values, _SAMPLE))
        if len(head) == _SAMPLE and all(isinstance(item, dict) for item in head):
            _read_records(document, collector, head, values)
        else:
            _read_value(document, collector, [*head, *values] if array or head[1:] else head[0])
    except json.JSONDecodeError as error:
        if collector.builder.count or not (
            source_code.quoted_lists(text) and text.rstrip(";").endswith(("]", "}"))
        ):
            raise document.error(
                f"broken JSON at column {error.colno} ({error.msg}); mend it or fetch it again",
                error.lineno,
            ) from None
        source_code.read(document, collector)


def _values(document: Document, text: str, place: int, separator: re.Pattern[str]) -> Iterator[Any]:
    def fraction(number: str) -> _Number:
        if number[-4:-3] == ".":  # only such a one could be taken for thousands
            document.fractions.add(number)
        return _Number(number)

    decode = json.JSONDecoder(
        parse_int=_Number, parse_float=fraction, parse_constant=_Number
    ).raw_decode
    place = len(text) - len(text[place:].lstrip())
    while place < len(text):
        value, place = decode(text, place)
        if not (gap := separator.match(text, place)):
            raise json.JSONDecodeError("Expecting ',' delimiter", text, place)
        place = gap.end()
        yield value


def _read_value(document: Document, collector: Collector, value: Any) -> None:
    if isinstance(value, dict):
        _read_object(document, collector, value)
    elif not isinstance(value, list):
        _read_words(collector, [value])
    elif value and all(isinstance(item, dict) for item in value):
        _read_records(document, collector, value[:_SAMPLE], islice(value, _SAMPLE, None))
    elif value and all(isinstance(it, list) and it and isinstance(it[0], dict) for it in value):
        _read_value(document, collector, list(chain.from_iterable(value)))
    elif value and all(isinstance(item, list) and item for item in value) and _are_rows(value):
        _read_rows(document, collector, value, headed=False)
    else:
        _read_words(collector, value)


def _read_words(collector: Collector, items: list[Any]) -> None:
    with suppress(TypeError):  # unless one is not a string
        return collector.add_all(items)
    for item in items:
        if isinstance(item, str):
            collector.add(item)
        elif isinstance(item, list):
            _read_words(collector, item)
        else:
            _skipped(collector, item)
    return None


def _read_rows(
    document: Document, collector: Collector, rows: Iterable[Sequence[Any]], *, headed: bool = True
) -> None:
    # They are written out as tab-separated text, which the core can scan.
    remaining = iter(rows)
    cursor = Cursor(map(_as_text, iter(lambda: list(islice(remaining, 1000)), [])))

    def cells() -> Iterator[Row]:
        while cursor.more():
            yield 0, [unescaped(cell).strip() for cell in cursor.take_line().split("\t")]

    read_table(document, collector, cells(), (cursor, "\t"), headed=headed)


def _as_text(rows: list[Sequence[Any]]) -> str:
    with suppress(TypeError):
        text = "\n".join(map("\t".join, rows)) + "\n"
        if sum(map(text.count, '\t\n\\"')) == sum(map(len, rows)):
            return text
    return "".join("\t".join(_cell(it).translate(_ESCAPES) for it in row) + "\n" for row in rows)


def _read_records(
    document: Document, collector: Collector, head: list[dict[str, Any]], rest: Iterable[Any] = ()
) -> None:
    keys = list(dict.fromkeys(key for record in head for key in record))[:200]
    records = (it if isinstance(it, dict) else _skipped(collector, it) for it in chain(head, rest))
    if (key := _key_of_lists(document, head, keys)) is None:
        _read_rows(document, collector, chain([keys], ([*map(it.get, keys)] for it in records)))
    else:
        lists = (it[key] if isinstance(it[key], list) else [it[key]] for it in records if key in it)
        _read_value(document, collector, list(chain.from_iterable(lists)))


def _key_of_lists(document: Document, head: list[dict[str, Any]], keys: list[str]) -> str | None:
    """Return the key under which records hold lists of words, if they are not words themselves."""
    lists = [
        key
        for key in keys
        if any(type(it.get(key)) is list and _holds_words(it[key], document.spaced) for it in head)
    ]
    if document.column in lists:
        key, document.column = str(document.column), None
        return key
    if document.column in keys or any(role_of(it) == "word" for it in keys if it not in lists):
        return None
    lists = [key for key in lists if not is_other_heading(key)]
    named = [key for key in lists if role_of(key) in ("word", "ladder", "answer")] or lists
    if len(named) > 1:
        raise document.error(
            f"each record has several lists ({', '.join(map(shown, named[:5]))})",
            advice=f"choose one with {COLUMN_OPTION}",
        )
    return named[0] if named else None


def _skipped(collector: Collector, item: Any) -> dict[str, Any]:
    collector.skip(json.dumps(item)[:100])
    return {}


def _read_object(document: Document, collector: Collector, members: dict[str, Any]) -> None:
    first = dict(islice(members.items(), _SAMPLE))
    inner = {key: value for key, value in first.items() if _holds_words(value, document.spaced)}
    named = [key for key in first if key.lower() in WORD_HEADINGS or key == document.column]
    has_records = _values_are_records(inner)
    if columns := _parallel_columns(members, named):
        _read_rows(document, collector, chain([list(columns)], zip(*columns.values(), strict=True)))
    elif not has_records and (key := _wrapper_key(document, members, inner)) is not None:
        _read_value(document, collector, members[key])
    elif (has_records or not inner) and _are_all_objects(members):
        records = ({"word": word, **value} | {"word": word} for word, value in members.items())
        _read_records(document, collector, list(islice(records, _SAMPLE)), records)
    elif 2 * len(inner) > len(first):
        _read_lists(document, collector, members)
    elif named and _is_one_record(document, first, named[0]):
        _read_records(document, collector, [members])
    elif _holds_counts(list(first.values())):
        _read_rows(document, collector, chain([("word", "count")], members.items()))
    else:
        _read_keys(document, collector, members)


def _values_are_records(members: dict[str, Any]) -> bool:
    """Records share their keys, or have known ones, as in {"cold": {"pos": "adj"}}."""
    keys = [key for value in members.values() if isinstance(value, dict) for key in value]
    are_shared = 2 * len(set(keys)) <= len(keys)
    return bool(keys) and (are_shared or all(map(is_other_heading, keys[:_SAMPLE])))


def _are_all_objects(members: dict[str, Any]) -> bool:
    return bool(members) and all(isinstance(it, dict) for it in members.values())


def _is_one_record(document: Document, members: dict[str, Any], word_key: str) -> bool:
    """The key "word" may be one word among others, so more must show that it names a field."""
    if not is_wordy([_cell(members[word_key])]):
        return False
    has_others = len(members) == 1 or any(map(is_other_heading, members))
    return document.column is not None or (has_others and are_field_names(members))


def _read_keys(document: Document, collector: Collector, members: dict[str, Any]) -> None:
    if is_wordy([it if type(it) is str else "" for it in islice(members.values(), _SAMPLE)]):
        document.note("read the object's keys as the words, and not its values")
    _read_words(collector, list(members))


def _parallel_columns(members: dict[str, Any], named: list[str]) -> dict[str, list[Any]]:
    """Return a table that is stored column by column, as pandas does, or else nothing."""
    if len(members) > 200:
        return {}
    columns: dict[str, Any] = {
        key: it for key, it in members.items() if isinstance(it, list | dict) and it
    }
    if not (model := columns.get(named[0] if named else next(iter(columns), ""))):
        return {}
    rows = range(len(model)) if isinstance(model, list) else model
    table = {
        key: [column[row] for row in rows]
        for key, column in columns.items()
        if type(column) is type(model)
        and (
            len(column) == len(model) if isinstance(model, list) else column.keys() == model.keys()
        )
    }
    kinds = {type(column[0]) for column in table.values()}
    wordy = any(is_wordy(list(map(_cell, column[:_SAMPLE]))) for column in table.values())
    return table if len(table) > 1 and wordy and (named or kinds == {str, _Number}) else {}


def _read_lists(document: Document, collector: Collector, members: dict[str, Any]) -> None:
    # Lists under lengths or initials are parts of one list; under words, they may be synonyms.
    lists: dict[str, Any] = {
        key: value for key, value in members.items() if isinstance(value, list | dict)
    }
    if document.column != EVERY_COLUMN and any(len(key) > 1 and key.isalpha() for key in lists):
        raise document.error(
            f"there are several lists ({', '.join(map(shown, list(lists)[:5]))})",
            advice=f"choose one with {COLUMN_OPTION}, or pass {EVERY_COLUMN!r} there for them all",
        )
    if all(isinstance(part, dict) for part in lists.values()):
        return _read_object(document, collector, dict(chain(*map(dict.items, lists.values()))))
    items = [item for part in lists.values() for item in part]
    if items and all(isinstance(item, dict) for item in items):
        return _read_value(document, collector, items)
    # Keys that turn up in the lists are words too, as in a map of neighbours.
    linked = any(isinstance(item, str) and len(item) > 1 and item in lists for item in items)
    return _read_words(collector, [*lists, *items] if linked else items)


def _wrapper_key(document: Document, members: dict[str, Any], inner: dict[str, Any]) -> str | None:
    """Return the key whose value is the whole list, if the object is only a wrapper."""
    if document.column in members and _holds_words(members[str(document.column)], True):
        key, document.column = document.column, None
        return str(key)
    if len(members) > _MOST_WRAPPER_KEYS:
        return None
    names = [key for key in inner if key.lower() in (*WORD_HEADINGS[1:3], "dictionary", "data")]
    containers = [key for key, value in members.items() if isinstance(value, list | dict)]
    return next(iter(names or (inner if len(containers) == 1 else ())), None)


def _holds_words(value: Any, spaced: bool) -> bool:
    if isinstance(value, dict):
        return bool(value)
    if not isinstance(value, list) or not value:
        return False
    return (
        type(value[0]) is not str
        or spaced
        or is_wordy([it for it in value[:100] if type(it) is str])
    )


def _holds_counts(values: list[Any]) -> bool:
    numbers = sum(looks_numeric(_cell(value)) for value in values)
    return 2 * numbers > len(values) or any(isinstance(value, _Number) for value in values)


def _are_rows(items: list[list[Any]]) -> bool:
    numbered = all(
        any(isinstance(cell, _Number) for cell in item[:3]) for item in items[1:] or items
    )
    return numbered or is_annotated([list(map(_cell, item[:200])) for item in items[:_SAMPLE]])


def _cell(value: Any) -> str:
    return value.strip() if isinstance(value, str) else ""
