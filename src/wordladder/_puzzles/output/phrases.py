"""The words of sheets and of the game, in each language that phrases.json has."""

import json
import re
from collections.abc import Iterable
from functools import cache

from wordladder._base.checks import checked_text
from wordladder._base.messages import shown
from wordladder._base.package_files import text_beside
from wordladder._errors import WordLadderError

_ACTIONS = {"change": ["change"], "insert-delete": ["insert", "delete"], "anagram": ["anagram"]}


def checked_language(language: str | None) -> str:
    if checked_text(language, "language") is None:
        return "en"
    if not re.fullmatch(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}", str(language)):
        raise WordLadderError(
            f"{shown(language)} is not a language's code, such as 'es' or 'pt-BR'"
        )
    return str(language)


def is_translated(language: str) -> bool:
    return language.partition("-")[0] in _table()["title"]


def phrases_in(language: str, moves: Iterable[str]) -> dict[str, str]:
    """Return every phrase, with the moves filled in. English stands in for a missing language."""
    code = language.partition("-")[0] if is_translated(language) else "en"
    phrases = {key: row[code] for key, row in _table().items()}
    *others, last = (phrases[action] for move in moves for action in _ACTIONS[move])
    actions = f"{', '.join(others)} {phrases['or']} {last}" if others else last
    return {key: phrase.replace("{moves}", actions) for key, phrase in phrases.items()}


def with_number(phrase: str, number: int, language: str) -> str:
    """The phrase has forms for one and for many, between bars. A Slavic one has a form for a few.

    >>> [with_number("{n} шаг|{n} шага|{n} шагов", it, "ru") for it in (3, 12, 21)]
    ['3 шага', '12 шагов', '21 шаг']
    """
    forms, code = phrase.split("|"), language.partition("-")[0]
    is_by_last_digit = code in ("ru", "uk", "pl") and number % 100 // 10 != 1
    digit = number % 10 if is_by_last_digit else number
    if number == 1 or (digit == 1 and code != "pl"):
        return forms[0].format(n=number)
    return forms[1 if digit in (2, 3, 4) else -1].format(n=number)


@cache
def _table() -> dict[str, dict[str, str]]:
    text = text_beside(__file__, "phrases.json")
    table: dict[str, dict[str, str]] = json.loads(text)
    del table["about"]
    return table
