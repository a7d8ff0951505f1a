"""Every shortest word ladder, exactly and fast.

>>> import wordladder
>>> wordladder.find_ladders("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
[['hit', 'hot', 'dot', 'dog', 'cog'], ['hit', 'hot', 'lot', 'log', 'cog']]
"""

from wordladder._errors import (
    GaveUpError,
    TooManyLaddersError,
    WordLadderError,
    WordLadderWarning,
    WordListError,
)
from wordladder._graph import WordGraph
from wordladder._ladders import Ladders
from wordladder._one_call import find_ladders, ladder_length
from wordladder._version import __version__

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder._costs import CheapestLadder
else:
    # These need modules that are slow to import, so they are loaded on first use.
    _LATER = {"CheapestLadder": "_costs"}

    def __getattr__(name: str) -> object:
        if name not in _LATER:
            raise AttributeError(f"module 'wordladder' has no attribute {name!r}")
        return getattr(__import__(f"wordladder.{_LATER[name]}", fromlist=[name]), name)

    def __dir__() -> list[str]:
        return __all__


del TYPE_CHECKING

__all__ = [
    "CheapestLadder",
    "GaveUpError",
    "Ladders",
    "TooManyLaddersError",
    "WordGraph",
    "WordLadderError",
    "WordLadderWarning",
    "WordListError",
    "__version__",
    "find_ladders",
    "ladder_length",
]
