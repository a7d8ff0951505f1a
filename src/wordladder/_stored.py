"""The pickled form of a graph, and its fingerprint. docs/formats.md describes both.

Both are made from the words alone, so the core's layout can change freely. Every format that has
been released must stay readable.
"""

from __future__ import annotations

import hashlib
import sys
import zlib
from array import array
from typing import Any

from wordladder._checks import checked_moves
from wordladder._core.engine import Engine
from wordladder._core.intake import Intake
from wordladder._errors import WordLadderError
from wordladder._text import shown

FORMAT = 1


def state_of(engine: Engine, moves: tuple[str, ...], normalises: bool) -> dict[str, Any]:
    runs = [
        (length, zlib.compress(_utf8(text), 1), _packed(frequencies))
        for region in engine.regions()
        for text, length, frequencies in region.lexicon.runs()
    ]
    return {
        "format": FORMAT,
        "moves": moves,
        "normalises": normalises,
        "weighted": engine.weighted,
        "runs": runs,
    }


def restored(state: dict[str, Any]) -> tuple[Intake, int, bool]:
    """Return a stored graph's words, its moves, and whether it normalises."""
    try:
        if state["format"] == FORMAT:
            intake = Intake(weighted=state["weighted"])
            for length, letters, frequencies in state["runs"]:
                text = zlib.decompress(letters).decode("utf-8", "surrogatepass")
                intake.add_run(text, length, _unpacked(frequencies))
            return intake, checked_moves(state["moves"]), bool(state["normalises"])
    except (KeyError, TypeError, ValueError, OverflowError, zlib.error) as error:
        raise WordLadderError(f"the pickled graph is damaged ({error}); make it again") from None
    raise WordLadderError(
        f"the pickled graph has format {shown(state['format'])}, and this release reads up to "
        f"{FORMAT}; upgrade wordladder"
    )


def fingerprint_of(engine: Engine, moves: tuple[str, ...]) -> str:
    digest = hashlib.sha256(",".join(moves).encode())
    for region in engine.regions():
        last_length = 0
        for text, length, _ in region.lexicon.runs():
            if length != last_length:
                # 0xFF is in no UTF-8 text, so lengths cannot be mistaken for letters.
                digest.update(b"\xff%d:" % length)
                last_length = length
            digest.update(_utf8(text))
    # The prefix names the method, and keeps a spreadsheet from taking it for a number.
    return "w1-" + digest.hexdigest()[:16]


def _utf8(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


def _little_endian(doubles: bytes) -> bytes:
    if sys.byteorder == "little":
        return doubles
    values = array("d", doubles)
    values.byteswap()
    return values.tobytes()


def _packed(frequencies: bytes | None) -> bytes | None:
    return None if frequencies is None else zlib.compress(_little_endian(frequencies), 1)


def _unpacked(packed: bytes | None) -> bytes | None:
    return None if packed is None else _little_endian(zlib.decompress(packed))
