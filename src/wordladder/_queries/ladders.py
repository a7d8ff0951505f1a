"""Every shortest ladder between two words, held as the graph of their steps."""

import operator
from collections.abc import Iterator
from typing import SupportsIndex, overload

from wordladder._base import limits
from wordladder._base.checks import checked_count
from wordladder._base.messages import counted, shown
from wordladder._base.spelling import Question
from wordladder._core.engine import Engine
from wordladder._dictionaries.unsuitable import listed_in
from wordladder._errors import TooManyLaddersError, WordLadderError
from wordladder._queries.reasons import why_no_ladder


class Ladders:
    """The shortest ladders between two words, in sorted order. ``WordGraph.ladders`` makes it.

    Work is in proportion to what you take, however many ladders there are. There is no ``len``,
    which overflows; use ``count``.

    >>> from wordladder import WordGraph
    >>> ladders = WordGraph(["cat", "cot", "cog", "dot", "dog"]).ladders("cat", "dog")
    >>> ladders.count, ladders.steps
    (2, 3)
    >>> ladders[-1]
    ['cat', 'cot', 'dot', 'dog']
    """

    __module__ = "wordladder"

    __slots__ = ("_engine", "_paths", "_question")

    def __init__(self, engine: Engine, question: Question) -> None:
        self._engine, self._question = engine, question
        self._paths = engine.paths(question)
        if self._paths is None:  # the caller's set may change before the reason is asked for
            self._question = question._replace(avoid=frozenset(question.avoid))

    @property
    def count(self) -> int:
        """How many ladders there are, exactly."""
        return 0 if self._paths is None else self._paths.count()

    @property
    def steps(self) -> int | None:
        """The steps in each ladder, or None if there is none."""
        return None if self._paths is None else self._paths.steps

    @property
    def reason(self) -> str | None:
        """Why there is no ladder, or None if there is one."""
        return why_no_ladder(self._engine, self._question) if self._paths is None else None

    def __bool__(self) -> bool:
        return self._paths is not None

    def __iter__(self) -> Iterator[list[str]]:
        return iter(() if self._paths is None else self._paths)

    def __length_hint__(self) -> int:
        # list() asks this first, which is the last chance to keep it from using up all memory.
        return checked_size(self, self.count)

    def __contains__(self, ladder: object) -> bool:
        if self._paths is None or not isinstance(ladder, list | tuple):
            return False
        return self._paths.holds(list(ladder))

    @overload
    def __getitem__(self, index: SupportsIndex) -> list[str]: ...

    @overload
    def __getitem__(self, index: slice) -> list[list[str]]: ...

    def __getitem__(self, index: SupportsIndex | slice) -> list[str] | list[list[str]]:
        if isinstance(index, slice):
            ranks = range(self.count)[index]
            checked_size(self, ranks.index(ranks[-1]) + 1 if ranks else 0)  # len would overflow
            return [] if self._paths is None else list(map(self._paths.at, ranks))
        if not hasattr(index, "__index__"):
            raise TypeError(f"the index is {shown(index)}; use a whole number or a slice")
        rank, count = operator.index(index), self.count
        if self._paths is None or not -count <= rank < count:
            raise IndexError(f"index {shown(rank)} is out of range for {counted(count, 'ladder')}")
        return self._paths.at(rank % count)

    def most_familiar(self) -> list[str] | None:
        """Return the ladder that ``WordGraph.ladder`` does, or None if there is none."""
        return self._paths and self._paths.most_familiar(unsuitable_in(self._engine))

    def sample(self, k: int, *, seed: int | str | None = None) -> list[list[str]]:
        """Return ``k`` different ladders, chosen uniformly. A seed gives the same ones anywhere."""
        from wordladder._base.dice import Dice

        k = checked_count(k, "k")
        if k > self.count:
            raise WordLadderError(
                f"k is {shown(k)}, but there is a total of {counted(self.count, 'ladder')}; "
                "ask for at most .count"
            )
        # Drawing ranks keeps it uniform; a random choice at each step would favour narrow branches.
        ranks = Dice(seed).shuffled(self.count)
        return [self[next(ranks)] for _ in range(checked_size(self, k))]

    def edges(self) -> list[tuple[str, str]]:
        """Return each step that is on a shortest ladder, once, level by level."""
        if self._paths is None:
            return []
        if (count := self._paths.step_count()) * 64 > limits.RESULT_BYTES:
            raise TooManyLaddersError(
                f"a list of {counted(count, 'step')} would take more than "
                f"{limits.RESULT_BYTES:,} bytes; iterate over, index or sample the ladders instead",
                self.count,
            )
        return [step for level in self._paths.steps_by_level() for step in level]

    def to_dot(self) -> str:
        """Return a picture of the ladders in Graphviz's DOT language, cut down if it is large."""
        return picture_of(self)[0]

    def _repr_html_(self) -> str | None:
        from wordladder._export.drawing import notebook_html

        return None if self._paths is None else notebook_html(self._paths, self._engine.spelling)

    def __repr__(self) -> str:
        ends = " to ".join(map(shown, self._question[:2]))
        if self.steps is None:
            return f"<Ladders {ends}: none, as {self.reason}>"
        return f"<Ladders {ends}: {counted(self.count, 'ladder')} of {counted(self.steps, 'step')}>"

    def __reduce__(self) -> str:
        raise TypeError("Ladders cannot be pickled; pickle the graph, or a list of the ladders")


def unsuitable_in(engine: Engine) -> frozenset[str]:
    """Return the words that a ladder passes over, if that takes no more steps."""
    if engine.unsuitable is None:
        language = None if engine.source.offensive else engine.source.language
        engine.unsuitable = (
            listed_in(language, engine.spelling.accents) if language else frozenset()
        )
    return engine.unsuitable


def second_words(ladders: Ladders) -> list[str]:
    return [] if ladders._paths is None else ladders._paths.second_words()


def picture_of(ladders: Ladders) -> tuple[str, bool]:
    """Return the picture in DOT, and whether it was cut down."""
    from wordladder._export.drawing import ladders_picture

    if ladders._paths is None:
        raise WordLadderError(f"there is no ladder to draw: {ladders.reason}")
    return ladders_picture(ladders._paths, ladders._engine.spelling)


def checked_size(ladders: Ladders, wanted: int) -> int:
    """Return ``wanted`` if a list of so many ladders is within the limit."""
    # Ladders share their strings, so each costs a list: its header, and a pointer a word.
    if wanted * (72 + 8 * (ladders.steps or 0)) > limits.RESULT_BYTES:
        raise TooManyLaddersError(
            f"a list of {counted(wanted, 'ladder')} would take more than "
            f"{limits.RESULT_BYTES:,} bytes; pass limit=, or iterate over, index or sample "
            "WordGraph(words).ladders(begin, end)",
            ladders.count,
        )
    return wanted
