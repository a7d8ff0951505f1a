"""What pickles and saved graphs share: their options, and their byte order."""

import re
import sys
import warnings
from array import array
from functools import partial
from itertools import pairwise
from typing import Any

from wordladder._base.checks import checked_accents, checked_moves
from wordladder._base.letters import CODE_POINTS, Alphabet, checked_letters, grapheme_rules
from wordladder._base.sources import LEVELS, OWN_LIST, Source
from wordladder._base.spelling import Spelling
from wordladder._core.engine import Engine
from wordladder._errors import WordLadderWarning


def options_of(engine: Engine) -> dict[str, Any]:
    options = {
        "moves": engine.moves,
        "weighted": engine.weighted,
        **engine.spelling._asdict(),
        "alphabet": engine.alphabet and engine.alphabet.sorted_letters,
        **_options_of_source(engine.source),
    }
    if engine.spelling.letters == "graphemes":
        options["grapheme_rules"] = grapheme_rules()
    return options


def _options_of_source(source: Source) -> dict[str, Any]:
    options: dict[str, Any] = {"english": None}
    if source.level:
        options["english"] = source.level, source.offensive
    elif source.language:
        options["language"] = source.language, source.offensive
    if source.whole:
        options["whole"] = True
    if source.barred:
        options["barred"] = sorted(source.barred)
    if names := source.names():
        options["names"] = names
    return options


def options_from(
    state: dict[str, Any],
) -> tuple[tuple[str, ...], Spelling, Source, Alphabet | None]:
    """Raises ``KeyError``, ``TypeError`` or ``ValueError`` for damage."""
    letters = checked_letters(state.get("letters", CODE_POINTS))
    accents = checked_accents(state.get("accents", "keep"))
    spelling = Spelling(bool(state["normalises"]), bool(state.get("turkish")), letters, accents)
    spelling = spelling._replace(folds_yo=bool(state.get("folds_yo")))
    alphabet = None if letters == CODE_POINTS else _checked_alphabet(letters, state["alphabet"])
    return checked_moves(state["moves"]), spelling, _source_from(state), alphabet


def _source_from(state: dict[str, Any]) -> Source:
    source = OWN_LIST
    if stored := state.get("english") or state.get("language"):
        source = source_named(stored[0])._replace(
            offensive=bool(stored[1]), whole=bool(state.get("whole"))
        )
    barred = frozenset(map(str, state.get("barred", ())))
    names = state.get("names", "")
    return source._replace(barred=barred, names=names if callable(names) else partial(str, names))


def source_named(name: str) -> Source:
    """Stored files name a level or a language's code in the same place."""
    if name in LEVELS:
        return Source("en", name)
    if not re.fullmatch("[a-z]{2,3}", name):
        raise ValueError("an unknown level or language")
    return Source(name)


def _checked_alphabet(letters: str, listed: Any) -> Alphabet:
    if not (
        isinstance(listed, list)
        and all(
            isinstance(it, str) and (letters != "spaced" or it.split() == [it]) for it in listed
        )
        and all(a < b for a, b in pairwise(["", *listed]))
    ):
        raise ValueError("a wrong alphabet")
    return Alphabet(letters, listed)


def with_current_graphemes(engine: Engine, state: dict[str, Any]) -> Engine:
    """Split a stored graph's words afresh, if Unicode's rules for graphemes have changed them."""
    if engine.spelling.letters != "graphemes" or state.get("grapheme_rules") == grapheme_rules():
        return engine
    if all(word in engine for word, _ in engine.frequencies()):
        return engine
    warnings.warn(
        "the stored graph's words were split into graphemes by other rules than this version of "
        "regex has, so they were split afresh; its ladders and fingerprint may differ, and storing "
        "it again will make it quick to open",
        WordLadderWarning,
        stacklevel=4,
    )
    return engine.with_words(engine.frequencies(), engine.weighted)


def little_endian(data: bytes | memoryview, item_type: str) -> memoryview:
    """Swap the bytes of each item on a big-endian machine, which also undoes it."""
    if sys.byteorder == "little":
        return memoryview(data)
    items = array(item_type, bytes(data))
    items.byteswap()
    return memoryview(items).cast("B")
