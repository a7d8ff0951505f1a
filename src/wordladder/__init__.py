"""Every shortest word ladder, exactly and fast.

>>> import wordladder
>>> wordladder.find_ladders("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
[['hit', 'hot', 'dot', 'dog', 'cog'], ['hit', 'hot', 'lot', 'log', 'cog']]
"""

import sys
from typing import TYPE_CHECKING

from wordladder._errors import (
    GaveUpError,
    TooManyLaddersError,
    WordLadderError,
    WordLadderWarning,
    WordListError,
)
from wordladder._graph import WordGraph
from wordladder._queries.ladders import Ladders
from wordladder._queries.one_call import find_ladders, ladder_length
from wordladder._queries.results import CheapestLadder
from wordladder._stored import MOVED_MODULES
from wordladder._version import __version__

sys.modules.update({f"{__name__}.{it}": sys.modules[__name__] for it in MOVED_MODULES})

if TYPE_CHECKING:
    from wordladder._base.puzzle import Puzzle
    from wordladder._formats.puzzles.files import read_puzzles
    from wordladder._game.writing import write_game
    from wordladder._puzzles.marking.answer_files import Grade, Grades, grade_file
    from wordladder._puzzles.marking.check import Verdict, check_answer
    from wordladder._puzzles.output.files import write_puzzles
    from wordladder._puzzles.playing.hints import Hint, hint
    from wordladder._puzzles.setting.difficulty import difficulty
    from wordladder._puzzles.setting.generate import generate_puzzles
    from wordladder._puzzles.setting.own_ladders import make_puzzle
    from wordladder._puzzles.vocabulary import Vocabulary
else:
    # These need modules that are slow to import, so they are loaded on first use.
    _LATER = {
        **dict.fromkeys(("Grade", "Grades", "grade_file"), "_puzzles.marking.answer_files"),
        **dict.fromkeys(("Verdict", "check_answer"), "_puzzles.marking.check"),
        **dict.fromkeys(("Hint", "hint"), "_puzzles.playing.hints"),
        "Puzzle": "_base.puzzle",
        "Vocabulary": "_puzzles.vocabulary",
        "difficulty": "_puzzles.setting.difficulty",
        "generate_puzzles": "_puzzles.setting.generate",
        "make_puzzle": "_puzzles.setting.own_ladders",
        "read_puzzles": "_formats.puzzles.files",
        "write_game": "_game.writing",
        "write_puzzles": "_puzzles.output.files",
    }

    def __getattr__(name: str) -> object:
        if name not in _LATER:
            raise AttributeError(f"module 'wordladder' has no attribute {name!r}")
        return getattr(__import__(f"wordladder.{_LATER[name]}", fromlist=[name]), name)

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
    "Vocabulary",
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
