"""The pickled form of a graph, which docs/formats.md describes.

It is made from the words alone, so the core's layout can change freely. Every format that has been
released must stay readable.
"""

import zlib
from typing import Any

from wordladder._base.messages import shown
from wordladder._core.engine import Engine, new_engine
from wordladder._core.words.builder import Builder
from wordladder._errors import WordLadderError
from wordladder._stored.options import (
    little_endian,
    options_from,
    options_of,
    with_current_graphemes,
)

NEWEST_FORMAT = 5


def state_of(engine: Engine) -> dict[str, Any]:
    runs = [
        (length, zlib.compress(text.encode("utf-8", "surrogatepass"), 1), _packed(frequencies))
        for subgraph in engine.subgraphs()
        for text, length, frequencies in subgraph.lexicon.runs()
    ]
    return {"format": NEWEST_FORMAT, **options_of(engine), "runs": runs}


def restored(state: dict[str, Any]) -> Engine:
    try:
        if state["format"] in range(1, NEWEST_FORMAT + 1):
            moves, spelling, source, alphabet = options_from(state)
            builder = Builder(weighted=state["weighted"])
            for length, letters, frequencies in state["runs"]:
                text = zlib.decompress(letters).decode("utf-8", "surrogatepass")
                if alphabet and ord(max(text)) >= len(alphabet.sorted_letters):
                    raise ValueError("a letter that is not in its alphabet")
                builder.add_run(text, length, _unpacked(frequencies))
            engine = new_engine(builder, moves, spelling, source, alphabet)
            return with_current_graphemes(engine, state)
    except (LookupError, TypeError, ValueError, OverflowError, zlib.error) as error:
        raise WordLadderError(f"the pickled graph is damaged ({error}); make it again") from None
    raise WordLadderError(
        f"the pickled graph has format {shown(state['format'])}, and this release reads up to "
        f"{NEWEST_FORMAT}; upgrade wordladder"
    )


def _packed(frequencies: bytes | None) -> bytes | None:
    return None if frequencies is None else zlib.compress(little_endian(frequencies, "Q"), 1)


def _unpacked(packed: bytes | None) -> bytes | None:
    return None if packed is None else little_endian(zlib.decompress(packed), "Q").tobytes()
