"""Words that puzzles do not set or suggest. README.md describes the lists."""

import os
from functools import cache

from wordladder._base.characters import without_accents, without_yo
from wordladder._base.package_files import text_beside
from wordladder._base.sources import Source


@cache
def listed_languages() -> list[str]:
    return sorted(
        name[:-4] for name in os.listdir(os.path.dirname(__file__)) if name.endswith(".txt")
    )


@cache
def listed_in(language: str, accents: str = "keep") -> frozenset[str]:
    if language not in listed_languages():
        return frozenset()
    text = text_beside(__file__, f"{language}.txt")
    if accents == "keep":
        return frozenset(text.split())
    plain = without_accents(text)
    return frozenset(plain.split() + without_yo(plain).split())  # an older graph keeps ё


def is_filtered(source: Source) -> bool:
    """Whether there is a list for the words. For a user's own, the likeliest one is used."""
    return source.is_own or source.language in listed_languages()
