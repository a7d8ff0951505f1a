"""A whole dictionary in sorted order, for printing."""

from collections.abc import Iterator

from wordladder._base.characters import is_word
from wordladder._core.analysis.listing import Listing as Listing
from wordladder._core.engine import Engine


def plain_lines(engine: Engine, length: int | None, *, counts: bool) -> Iterator[str] | None:
    """Return blocks of lines from the core, or None if a word might need escaping."""
    listing = Listing(engine, length)
    plain = engine.alphabet is None and all(is_word(it) or it.isdigit() for it in listing.letters())
    return listing.lines(counts) if plain else None
