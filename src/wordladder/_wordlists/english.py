"""The embedded English dictionary, made from SCOWL by scripts/build_english.py."""

import os
from typing import Literal

from wordladder._base.messages import shown
from wordladder._core.words.builder import Builder, LetterFilter
from wordladder._errors import WordLadderError

Level = Literal["common", "standard", "large"]
LEVELS = {"common": 35, "standard": 60, "large": 80}

# SCOWL has sizes, not counts. Each size is taken to be half as frequent as the one before.
_FREQUENCIES = {10: 256, 20: 128, 35: 64, 40: 32, 50: 16, 55: 8, 60: 4, 70: 2, 80: 1}
_FOLDER = os.path.join(os.path.dirname(__file__), "scowl")


def read_english(level: str, offensive: bool) -> Builder:
    if not isinstance(level, str) or level not in LEVELS:
        raise WordLadderError(f"{shown(level)} is not a level; choose one of {', '.join(LEVELS)}")
    builder, letters = Builder(weighted=True), LetterFilter(str.isalpha)
    for size, frequency in _FREQUENCIES.items():
        if size <= LEVELS[level]:
            for suffix in (".txt", "-offensive.txt") if offensive else (".txt",):
                with open(os.path.join(_FOLDER, f"{size}{suffix}"), "rb") as file:
                    builder.add_lines(file.read().decode(), letters, frequency)
    return builder
