"""What every search for a ladder is asked."""

from typing import NamedTuple


class Question(NamedTuple):
    """Its words have been checked, and are spelled as the dictionary spells them."""

    begin: str
    end: str
    avoid: frozenset[str] = frozenset()
    unlisted_end: bool = False
