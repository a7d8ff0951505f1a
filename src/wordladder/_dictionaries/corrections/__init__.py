"""Words that the rules in language_evidence.py misjudge. README.md describes the lists."""

import os
from typing import NamedTuple

_FOLDER = os.path.dirname(__file__)


class Corrections(NamedTuple):
    plain: frozenset[str]  # everybody knows them, though the rules doubt them
    odd: frozenset[str]  # names, initials and the like that the rules let in


def corrections_for(code: str) -> Corrections:
    return Corrections(*(_words_in(f"{code}-{kind}.txt") for kind in Corrections._fields))


def _words_in(name: str) -> frozenset[str]:
    if name not in os.listdir(_FOLDER):
        return frozenset()
    with open(os.path.join(_FOLDER, name), encoding="utf-8") as file:
        return frozenset(file.read().split())
