"""Finds words and their clues in JSON: a glossary, records, pairs, or wrappers around them."""

import json
import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Any

from wordladder._files.headers import are_field_names
from wordladder._files.json_text import check_depth
from wordladder._files.tables import fields_of
from wordladder._wordlists.document import Document
from wordladder._wordlists.headwords import headword

Clues = Iterator[tuple[str, str]]


def clues_in_json(document: Document) -> Clues:
    try:
        check_depth(text := document.text())
        if len(document.sample) > 1 and document.most_lines(re.compile(r"\{.*\}\s*$").match):
            value = list(map(json.loads, filter(str.strip, text.split("\n"))))
        else:
            value = json.loads(text)
    except ValueError as error:
        raise document.error(f"broken JSON ({error})") from None
    return _clues_in(value, None, is_one_of_many=False)


def word_and_clue(fields: dict[str, Any]) -> tuple[Any, Any]:
    return fields.get("word", fields.get("answer")), fields.get("clue", fields.get("translation"))


def _clues_in(value: object, key: str | None, *, is_one_of_many: bool) -> Clues:
    """``key`` is the one that the value stands under, which may be its word."""
    if isinstance(value, dict):
        if record := _record(value, key, is_one_of_many):
            yield record
            return
        has_records = _share_their_keys(list(islice(value.values(), 2)))
        for inner_key, inner in value.items():
            yield from _clues_in(inner, inner_key, is_one_of_many=has_records)
    elif isinstance(value, list) and all(isinstance(it, str) for it in value):
        yield from islice(pairwise([key, *value] if key else value), 1)
    elif isinstance(value, list):
        for item in value:
            yield from _clues_in(item, None, is_one_of_many=True)
    elif isinstance(value, str) and key:
        yield key, value


def _record(
    members: dict[str, Any], key: str | None, is_one_of_many: bool
) -> tuple[str, str] | None:
    """A glossary may define "word" and "meaning" too, so those keys alone do not make a record."""
    word, clue = word_and_clue(fields_of(members))
    word, clue = word or key, clue[0] if isinstance(clue, list) and clue else clue
    if not (isinstance(word, str) and isinstance(clue, str)):
        return None
    is_an_entry = " " not in word or headword(word) is not None
    return (word, clue) if is_one_of_many or (is_an_entry and are_field_names(members)) else None


def _share_their_keys(values: list[Any]) -> bool:
    if len(values) < 2 or not all(isinstance(it, dict) for it in values):
        return False
    return 2 * len(values[0].keys() & values[1].keys()) >= min(map(len, values))
