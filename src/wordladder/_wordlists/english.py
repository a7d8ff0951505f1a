"""The embedded English dictionary, which scripts/build_english.py makes, and words to leave out."""

import os
from typing import get_args

from wordladder._base.messages import shown
from wordladder._base.sources import FAMILIAR_LEVELS, LEVELS, Country, Source
from wordladder._base.spelling import Spelling
from wordladder._core.engine import Engine, new_engine, pack_length
from wordladder._core.support.threads import Once
from wordladder._core.words.builder import Builder
from wordladder._core.words.scanner import Scanner
from wordladder._errors import WordLadderError

# SCOWL has sizes, not counts. Each size is taken to be half as frequent as the one before.
_FREQUENCIES = {10: 256, 20: 128, 35: 64, 40: 32, 50: 16, 55: 8, 60: 4, 70: 2, 80: 1}
_FOLDER = os.path.dirname(__file__)


def english_engine(english: Source, moves: tuple[str, ...]) -> Engine:
    """The words of a length are read only when a question needs them."""
    if not isinstance(english.name, str) or english.name not in LEVELS:
        raise WordLadderError(
            f"{shown(english.name)} is not a level; choose one of {', '.join(LEVELS)}"
        )
    if english.name in FAMILIAR_LEVELS:
        return counted_engine(english.name, moves, english)
    runs: dict[int, list[tuple[memoryview, int]]] = {}
    total = 0
    for name, *counts in map(str.split, _text("lengths").splitlines()):
        stem = name.removesuffix(".txt")
        size = int(stem.removesuffix("-offensive"))
        if size <= LEVELS[english.name] and (english.offensive or stem.isdigit()):
            text, start = memoryview(_data(stem)), 0
            for length, count in (map(int, it.split(":")) for it in counts):
                stop, total = start + count * (length + 1), total + count
                runs.setdefault(length, []).append((text[start:stop], _FREQUENCIES[size]))
                start = stop
    packed = {length: Once(_packed, length, parts) for length, parts in runs.items()}
    return Engine(packed, total, True, moves, Spelling(normalises=True), english, None)


def counted_engine(name: str, moves: tuple[str, ...], source: Source | None) -> Engine:
    """Return a list of words with their counts in subtitles."""
    builder, text = Builder(weighted=True), _text(name, "subtitles")
    scanner = Scanner(builder, lambda character: character.strip() or None)
    scanner.expect_rows(" ", 2, 0, 1)
    scanner.scan_rows(text, 0, len(text))
    return new_engine(builder, moves, Spelling(normalises=True), source)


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
    level = "common" if level in FAMILIAR_LEVELS else level
    foreign = _text(f"{level}-not-{country}") if country else ""
    return (foreign + ("" if plurals else _text("s-forms"))).split()


def unsuitable_words(source: Source | None) -> frozenset[str]:
    """Return the listed words that puzzles are not to set or suggest."""
    if source is None or source.offensive or not is_filtered(source.language):
        return frozenset()
    if source.language != "en":
        return frozenset(_text(source.language, "unsuitable").split())
    offensive = (f"{size}-offensive" for size in _FREQUENCIES if source.name not in LEVELS)
    return frozenset(word for name in ("unsuitable", *offensive) for word in _text(name).split())


def is_filtered(language: str) -> bool:
    return language == "en" or os.path.exists(f"{_FOLDER}/unsuitable/{language}.txt")


def is_left_out_as_offensive(source: Source | None, word: str) -> bool:
    if source is None or source.offensive or source.name in FAMILIAR_LEVELS:
        return False
    sizes = (size for size in _FREQUENCIES if size <= LEVELS.get(source.name, 0))
    return any(word in _text(f"{size}-offensive").split() for size in sizes)


def _text(name: str, folder: str = "scowl") -> str:
    return _data(name, folder).decode()


def _data(name: str, folder: str = "scowl") -> bytes:
    with open(os.path.join(_FOLDER, folder, name + ".txt"), "rb") as file:
        return file.read()
