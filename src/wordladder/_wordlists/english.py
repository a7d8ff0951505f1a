"""The embedded English dictionary, made from SCOWL by scripts/build_english.py."""

import os
from typing import get_args

from wordladder._base.english import LEVELS, Country, English
from wordladder._base.messages import shown
from wordladder._base.spelling import Spelling
from wordladder._core.engine import Engine, pack_length
from wordladder._core.support.threads import Once
from wordladder._core.words.builder import Builder
from wordladder._core.words.scanner import Scanner
from wordladder._errors import WordLadderError

# SCOWL has sizes, not counts. Each size is taken to be half as frequent as the one before.
_FREQUENCIES = {10: 256, 20: 128, 35: 64, 40: 32, 50: 16, 55: 8, 60: 4, 70: 2, 80: 1}
_FOLDER = os.path.join(os.path.dirname(__file__), "scowl")


def english_engine(english: English, moves: tuple[str, ...]) -> Engine:
    """The words of a length are read only when a question needs them."""
    if not isinstance(english.level, str) or english.level not in LEVELS:
        raise WordLadderError(
            f"{shown(english.level)} is not a level; choose one of {', '.join(LEVELS)}"
        )
    runs: dict[int, list[tuple[memoryview, int]]] = {}
    total = 0
    for name, *counts in map(str.split, _text("lengths").splitlines()):
        stem = name.removesuffix(".txt")
        size = int(stem.removesuffix("-offensive"))
        if size <= LEVELS[english.level] and (english.offensive or stem.isdigit()):
            text, start = memoryview(_data(stem)), 0
            for length, count in (map(int, it.split(":")) for it in counts):
                stop, total = start + count * (length + 1), total + count
                runs.setdefault(length, []).append((text[start:stop], _FREQUENCIES[size]))
                start = stop
    packed = {length: Once(_packed, length, parts) for length, parts in runs.items()}
    return Engine(packed, total, True, moves, Spelling(normalises=True), english, None)


def _packed(length: int, parts: list[tuple[memoryview, int]]) -> object:
    builder = Builder(weighted=True)
    scanner = Scanner(builder, str)
    for text, frequency in parts:
        scanner.frequency = frequency
        scanner.scan_plain(str(text, "ascii"), 0, True)
    return pack_length(builder, length)


def unwanted_words(level: str, country: str | None, plurals: bool) -> list[str]:
    if country is not None and country not in get_args(Country):
        raise WordLadderError(f"{shown(country)} is not a spelling; choose american or british")
    foreign = _text(f"{level}-not-{country}") if country else ""
    return (foreign + ("" if plurals else _text("s-forms"))).split()


def unsuitable_words(english: English | None) -> frozenset[str]:
    """Return the listed words that puzzles are not to set or suggest."""
    return frozenset(() if english is None or english.offensive else _text("unsuitable").split())


def is_left_out_as_offensive(english: English | None, word: str) -> bool:
    if english is None or english.offensive:
        return False
    sizes = (size for size in _FREQUENCIES if size <= LEVELS[english.level])
    return any(word in _text(f"{size}-offensive").split() for size in sizes)


def _text(name: str) -> str:
    return _data(name).decode()


def _data(name: str) -> bytes:
    with open(os.path.join(_FOLDER, name + ".txt"), "rb") as file:
        return file.read()
