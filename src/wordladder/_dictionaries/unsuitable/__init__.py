"""Words that puzzles do not set or suggest. README.md describes the lists."""

import os
from functools import cache

from wordladder._base.characters import without_accents, without_yo
from wordladder._base.sources import Source

_FOLDER = os.path.dirname(__file__)


@cache
def listed_languages() -> list[str]:
    return sorted(name[:-4] for name in os.listdir(_FOLDER) if name.endswith(".txt"))


@cache
def listed_in(language: str, accents: str = "keep") -> frozenset[str]:
    if language not in listed_languages():
        return frozenset()
    with open(f"{_FOLDER}/{language}.txt", encoding="utf-8") as file:
        text = file.read()
    if accents == "keep":
        return frozenset(text.split())
    plain = without_accents(text)
    return frozenset(plain.split() + without_yo(plain).split())  # an older graph keeps ё


def is_filtered(source: Source) -> bool:
    """Whether there is a list for the words. For a user's own, the likeliest one is used."""
    return source.is_own or source.language in listed_languages()
