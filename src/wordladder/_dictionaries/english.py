"""The embedded English dictionary, which scripts/build_english.py makes."""

import os
from functools import cache
from typing import get_args

from wordladder._base.messages import shown
from wordladder._base.sources import LEVELS, Country, Source, levels_up_to
from wordladder._base.spelling import Spelling
from wordladder._core.engine import Engine, pack_length
from wordladder._core.support.threads import Once
from wordladder._core.words.builder import Builder
from wordladder._core.words.scanner import Scanner
from wordladder._errors import WordLadderError

_FOLDER = os.path.join(os.path.dirname(__file__), "scowl")

Part = tuple[str, int, int]  # a file's name, and where its words of one length start and stop


def english_engine(level: str, offensive: bool, moves: tuple[str, ...]) -> Engine:
    """The words of a length are read only when a question needs them."""
    if not isinstance(level, str) or level not in LEVELS:
        raise WordLadderError(f"{shown(level)} is not a level; choose one of {', '.join(LEVELS)}")
    names = set(levels_up_to(level))
    if offensive:
        names |= {f"{it}-offensive" for it in names}
    parts: dict[int, list[Part]] = {}
    total = 0
    for name, *runs in map(str.split, _text("lengths").splitlines()):
        if name in names:
            start = 0
            for length, count, size in (map(int, it.split(":")) for it in runs):
                parts.setdefault(length, []).append((name, start, start + size))
                start, total = start + size, total + count
    packed = {length: Once(_packed, length, its) for length, its in parts.items()}
    source = Source("en", level, offensive)
    engine = Engine(packed, total, True, moves, Spelling(normalises=True), source, None)
    engine.fingerprint = _fingerprints().get(fingerprint_key(level, offensive, moves))
    return engine


def fingerprint_key(level: str, offensive: bool, moves: tuple[str, ...]) -> str:
    return ",".join((f"{level}-offensive" if offensive else level, *moves))


@cache
def _fingerprints() -> dict[str, str]:
    """Every puzzle carries one, and working it out would read every length."""
    return dict(line.split() for line in _text("fingerprints").splitlines())


def _packed(length: int, parts: list[Part]) -> object:
    builder = Builder(weighted=True)
    scanner = Scanner(builder, lambda character: character.strip() or None)
    scanner.expect_rows(" ", 2, 0, 1)
    for name, start, stop in parts:
        scanner.scan_rows(_text(name, start, stop - start), 0, stop - start)
    return pack_length(builder, length)


def unwanted_words(level: str, country: str | None, plurals: bool) -> list[str]:
    if country is not None and country not in get_args(Country):
        raise WordLadderError(f"{shown(country)} is not a spelling; choose american or british")
    foreign = _text(f"{max(level, 'common', key=LEVELS.index)}-not-{country}") if country else ""
    return (foreign + ("" if plurals else _text("s-forms"))).split()


@cache
def offensive_words(level: str) -> frozenset[str]:
    """Return the words that a level leaves out unless it is asked for them."""
    rarer = levels_up_to(level)[LEVELS.index("common") :]
    return frozenset(word for it in rarer for word in _text(f"{it}-offensive").split()[::2])


def is_left_out_as_offensive(source: Source, word: str) -> bool:
    if source.level is None or source.offensive:
        return False
    return word in offensive_words(source.level)


def _text(name: str, start: int = 0, size: int = -1) -> str:
    with open(os.path.join(_FOLDER, name + ".txt"), "rb") as file:
        file.seek(start)
        return file.read(size).decode()
