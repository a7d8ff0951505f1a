"""Finds the table in a JSON value: records, rows, a map or columns, perhaps inside wrappers."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

from wordladder._base.messages import listed, shown
from wordladder._base.wording import COLUMN
from wordladder._files.text import Text
from wordladder._formats.table.columns import DATE, holds_words
from wordladder._formats.table.headings import role_of, roles_of
from wordladder._formats.table.rows import SAMPLE, text_of

Block = list[Any] | dict[str, Any]  # items that are a row each, or a map whose members are

EVERY_COLUMN = "all"

_MOST_FIELDS = 50
_MOST_WRAPPER_KEYS = 12
_WRAPPERS = ("words", "wordlist", "dictionary", "data")


class Shapes:
    """``member`` is the key of the part to read where an object has several, or "all"."""

    def __init__(self, text: Text, member: str | None) -> None:
        self._text, self._member = text, member
        self.member_read: str | None = None

    def blocks(self, value: Any) -> Iterator[Block]:
        if isinstance(value, dict):
            yield from self._in_object(value)
        elif isinstance(value, list) and value and all(map(_is_a_group, value[:SAMPLE])):
            for group in value:
                yield from self.blocks(group)
        else:
            yield value if isinstance(value, list) else [value]

    def _in_object(self, members: dict[str, Any]) -> Iterator[Block]:
        member = self._member
        first = dict(islice(members.items(), SAMPLE))
        parts = {key: value for key, value in first.items() if isinstance(value, list | dict)}
        is_a_field = member != EVERY_COLUMN and isinstance(members.get(member or ""), str)
        tables = [part for part in parts.values() if type(part) is dict or _holds_objects(part)]
        if records := _by_column(members, parts):
            yield records
        elif member in parts and not _are_records(list(parts.values())):
            self.member_read = member
            yield from self.blocks(parts[member])
        elif is_a_field or is_record(members):
            yield [members]
        elif _are_records(list(first.values())):
            yield [_keyed(key, value) for key, value in members.items()]
        elif len(members) <= _MOST_WRAPPER_KEYS and (key := _wrapper_key(parts)) is not None:
            if others := [name for name in parts if name != key and parts[name]]:
                self._text.note(f"read {shown(key)}, and ignored {listed(others)}")
            yield from self.blocks(parts[key])
        elif 2 * len(tables) > len(first):
            # Parts under lengths or initials are one list. Under names, they may be two languages.
            if member != EVERY_COLUMN and any(len(key) > 1 and key.isalpha() for key in parts):
                raise several_lists(self._text, list(parts))
            for part in members.values():
                yield from self.blocks(part) if isinstance(part, list | dict) else ()
        else:
            yield members


def several_lists(text: Text, names: list[str]) -> Exception:
    return text.error(
        f"there are several lists ({listed(names, 5)})",
        advice=f"choose one with {COLUMN}, or pass {EVERY_COLUMN!r} there for them all",
    )


def is_record(members: dict[str, Any]) -> bool:
    """A glossary may define "word" or "start" too, among words that are no headings."""
    if len(members) > _MOST_FIELDS or (len(members) > 1 and _are_records([*members.values()])):
        return False
    record = flattened(members)
    fields = dict(zip(roles := roles_of(tuple(record)), record.values(), strict=True))
    known = sum(map(bool, roles))
    if all(isinstance(fields.get(end), str) for end in ("begin", "end")):
        return 4 * known >= len(roles) or not all(type(it) is str for it in record.values())
    if DATE.fullmatch(text_of(fields.get("date"))):
        return True
    has_word = isinstance(word := fields.get("word"), str) and holds_words([word])
    has_ladder = "ladder" in fields and not _holds_objects(fields["ladder"])
    has_ladder = has_ladder and isinstance(fields["ladder"], str | list)
    return (has_word or has_ladder) and 2 * known >= len(roles) + (known == 1 < len(roles))


def flattened(record: dict[str, Any]) -> dict[str, Any]:
    """Lift out the members of inner objects, such as "metadata". An answer stays whole.

    A key that comes twice keeps its object's name, so that neither is taken for the other.
    """
    if dict not in map(type, record.values()):
        return record
    inner = [
        key for key, it in record.items() if it and type(it) is dict and role_of(key) != "answer"
    ]
    flat = {key: value for key, value in record.items() if key not in inner}
    times = Counter(key for name in inner for key in record[name]) + Counter(flat.keys())
    for name in inner:
        flat |= {
            key if times[key] == 1 else f"{name}.{key}": it for key, it in record[name].items()
        }
    return flat


def _keyed(key: str, value: Any) -> dict[str, Any]:
    """A record's key is its word, unless the record has its own and the key only names it."""
    record = value if isinstance(value, dict) else {}
    roles = set(roles_of(tuple(record)))
    if {"begin", "ladder"} & roles or ("word" in roles and key.isdigit()):
        return {"date" if DATE.fullmatch(key) else "id": key} | record
    return {"word": key} | record | {"word": key}


def _holds_objects(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict | list)


def _is_a_group(item: Any) -> bool:
    """Such as a week, which holds that week's records."""
    if isinstance(item, dict):
        return not is_record(item) and sum(map(_holds_objects, item.values())) == 1
    return _holds_objects(item)


def _are_records(values: list[Any]) -> bool:
    """They share their keys, or have known ones, as in {"cold": {"pos": "adj"}}."""
    if not all(isinstance(value, dict) for value in values):
        return False
    keys = [key for value in values for key in islice(value, _MOST_FIELDS)]
    are_known = all(role_of(key) not in ("", "word") for key in set(keys))
    return bool(keys) and (2 * len(set(keys)) <= len(keys) or are_known)


def _wrapper_key(parts: dict[str, Any]) -> str | None:
    """Return the key whose value is the whole table. A list of phrases is only some clues."""
    tables = [key for key in parts if _holds_objects(parts[key])] or list(parts)
    names = [key for key in parts if key.lower() in _WRAPPERS] or tables * (len(tables) == 1)
    return next((key for key in names if not _holds_phrases(parts[key]) or role_of(key)), None)


def _holds_phrases(part: Any) -> bool:
    return isinstance(part, list) and all(type(it) is str and " " in it for it in part[:SAMPLE])


def _by_column(members: dict[str, Any], parts: dict[str, Any]) -> list[dict[str, Any]]:
    """Return the records of a table whose headings stand apart, as pandas writes them."""
    if {"columns", "data"} <= parts.keys() and _holds_objects(rows := parts["data"]):
        headings = list(map(text_of, parts["columns"]))
        return [
            dict(zip(headings, row, strict=False)) if type(row) is list else row for row in rows
        ]
    columns = {
        key: list(part.values()) if isinstance(part, dict) else part
        for key, part in (parts.items() if len(members) <= _MOST_FIELDS else ())
        if part and (isinstance(part, list) or all(map(str.isdigit, part)))
    }
    if len(columns) < 2 or len(set(map(len, columns.values()))) > 1:
        return []
    roles, kinds = roles_of(tuple(columns)), {type(cells[0]) for cells in columns.values()}
    wordy = [holds_words(list(map(text_of, cells[:SAMPLE]))) for cells in columns.values()]
    is_named = any(role in ("word", "begin") and it for role, it in zip(roles, wordy, strict=True))
    if is_named or (any(wordy) and kinds & {int, float}):
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
    return []
