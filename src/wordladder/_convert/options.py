"""What pickles and saved graphs share: their options, and their byte order."""

import sys
from array import array
from typing import Any

from wordladder._base.checks import checked_moves
from wordladder._base.english import LEVELS, English
from wordladder._base.letters import CODE_POINTS, Alphabet, checked_letters
from wordladder._base.spelling import Spelling
from wordladder._core.engine import Engine


def options_of(engine: Engine) -> dict[str, Any]:
    return {
        "moves": engine.moves,
        "weighted": engine.weighted,
        **engine.spelling._asdict(),
        "alphabet": engine.alphabet and engine.alphabet.sorted_letters,
        "english": engine.english and tuple(engine.english),
    }


def options_from(
    state: dict[str, Any],
) -> tuple[tuple[str, ...], Spelling, English | None, Alphabet | None]:
    """Raises ``KeyError``, ``TypeError`` or ``ValueError`` for damage."""
    letters = checked_letters(state.get("letters", CODE_POINTS))
    spelling = Spelling(bool(state["normalises"]), bool(state.get("turkish")), letters)
    english = English(*state["english"]) if state.get("english") else None
    alphabet = None if letters == CODE_POINTS else Alphabet(letters, list(state["alphabet"]))
    if english and english.level not in LEVELS:
        raise ValueError("an unknown level")
    return checked_moves(state["moves"]), spelling, english, alphabet


def little_endian(data: bytes | memoryview, item_type: str) -> memoryview:
    """Swap the bytes of each item on a big-endian machine, which also undoes it."""
    if sys.byteorder == "little":
        return memoryview(data)
    items = array(item_type, bytes(data))
    items.byteswap()
    return memoryview(items).cast("B")
