"""Every shortest word ladder, exactly and fast.

>>> import wordladder
>>> wordladder.find_ladders("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
[['hit', 'hot', 'dot', 'dog', 'cog'], ['hit', 'hot', 'lot', 'log', 'cog']]
"""

from typing import TYPE_CHECKING

from wordladder._errors import (
    GaveUpError,
    TooManyLaddersError,
    WordLadderError,
    WordLadderWarning,
    WordListError,
)
from wordladder._graph import WordGraph
from wordladder._one_call import find_ladders, ladder_length
from wordladder._queries.ladders import Ladders
from wordladder._results import CheapestLadder
from wordladder._version import __version__

if TYPE_CHECKING:
    from wordladder._puzzles.check import Verdict, check_answer
    from wordladder._puzzles.files import read_puzzles, write_puzzles
    from wordladder._puzzles.game_page import write_game
    from wordladder._puzzles.generate import generate_puzzles
    from wordladder._puzzles.grade import Grade, Grades, grade_file
    from wordladder._puzzles.hardness import difficulty
    from wordladder._puzzles.hints import Hint, hint
    from wordladder._puzzles.own import make_puzzle
    from wordladder._puzzles.puzzle import Puzzle
else:
    # These need modules that are slow to import, so they are loaded on first use.
    _LATER = {
        **dict.fromkeys(("Verdict", "check_answer"), "check"),
        **dict.fromkeys(("read_puzzles", "write_puzzles"), "files"),
        "generate_puzzles": "generate",
        **dict.fromkeys(("Grade", "Grades", "grade_file"), "grade"),
        **dict.fromkeys(("Hint", "hint"), "hints"),
        "Puzzle": "puzzle",
        "difficulty": "hardness",
        "make_puzzle": "own",
        "write_game": "game_page",
    }

    def __getattr__(name: str) -> object:
        if name not in _LATER:
            raise AttributeError(f"module 'wordladder' has no attribute {name!r}")
        return getattr(__import__(f"wordladder._puzzles.{_LATER[name]}", fromlist=[name]), name)

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "CheapestLadder",
    "GaveUpError",
    "Grade",
    "Grades",
    "Hint",
    "Ladders",
    "Puzzle",
    "TooManyLaddersError",
    "Verdict",
    "WordGraph",
    "WordLadderError",
    "WordLadderWarning",
    "WordListError",
    "__version__",
    "check_answer",
    "difficulty",
    "find_ladders",
    "generate_puzzles",
    "grade_file",
    "hint",
    "ladder_length",
    "make_puzzle",
    "read_puzzles",
    "write_game",
    "write_puzzles",
]
