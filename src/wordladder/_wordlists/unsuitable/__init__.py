"""Words that puzzles do not set or suggest. README.md describes the lists."""

import os
from functools import cache

from wordladder._base.sources import Source

_FOLDER = os.path.dirname(__file__)


def has_list(language: str) -> bool:
    return os.path.exists(f"{_FOLDER}/{language}.txt")


def unsuitable_words(source: Source | None) -> frozenset[str]:
    return _listed(source.language) if source and not source.offensive else frozenset()


@cache
def _listed(language: str) -> frozenset[str]:
    if not has_list(language):
        return frozenset()
    with open(f"{_FOLDER}/{language}.txt", encoding="utf-8") as file:
        return frozenset(file.read().split())
