"""Words that puzzles do not set or suggest. README.md describes the lists."""

import os
from functools import cache

from wordladder._base.sources import Source

_FOLDER = os.path.dirname(__file__)


@cache
def listed_languages() -> list[str]:
    return sorted(name[:-4] for name in os.listdir(_FOLDER) if name.endswith(".txt"))


def unsuitable_words(source: Source | None) -> frozenset[str]:
    return listed_in(source.language) if source and not source.offensive else frozenset()


@cache
def listed_in(language: str) -> frozenset[str]:
    if language not in listed_languages():
        return frozenset()
    with open(f"{_FOLDER}/{language}.txt", encoding="utf-8") as file:
        return frozenset(file.read().split())
