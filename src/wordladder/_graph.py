"""WordGraph: checks input, calls the core, and gives back strings."""

from __future__ import annotations

import warnings
from collections.abc import Mapping

from wordladder import _limits
from wordladder._checks import (
    MOVE_BITS,
    bounded,
    checked_collection,
    checked_count,
    checked_moves,
    checked_word,
)
from wordladder._core.engine import Engine
from wordladder._core.intake import Intake
from wordladder._errors import WordLadderError, WordLadderWarning
from wordladder._ladders import Ladders
from wordladder._reasons import is_listed
from wordladder._spelling import normalised
from wordladder._text import counted, shown

# Modules that only some methods need are imported there, to keep the command's start quick.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from os import PathLike
    from typing import Any, Self

    from wordladder._costs import CheapestLadder

_NOTHING: frozenset[str] = frozenset()


class WordGraph:
    """A dictionary to ask many questions of. Immutable, safe to share between threads, picklable.

    ``words`` is any iterable of strings, matched exactly, or a mapping of word to frequency.
    ``moves`` is any of ``"change"``, ``"insert-delete"`` and ``"anagram"``.

    >>> graph = WordGraph(["cold", "cord", "card", "ward", "warm"])
    >>> graph.ladder("cold", "warm")
    ['cold', 'cord', 'card', 'ward', 'warm']
    >>> len(graph), graph.edge_count, "card" in graph
    (5, 4, True)
    """

    def __init__(
        self, words: Iterable[str] | Mapping[str, float], *, moves: Iterable[str] = ("change",)
    ) -> None:
        bits = checked_moves(moves)
        checked_collection(words, "words")
        if isinstance(words, Mapping):
            intake = Intake(weighted=True)
            intake.add_frequencies(words.items())
        else:
            intake = Intake()
            intake.add_words(words)
        self._adopt(intake, bits, normalises=False)

    def _adopt(self, intake: Intake, moves: int, *, normalises: bool) -> None:
        self._engine = Engine(intake, moves)
        self._normalises = normalises
        self._fingerprint: str | None = None

    @classmethod
    def _of(cls, intake: Intake, moves: int, *, normalises: bool) -> Self:
        graph = cls.__new__(cls)
        graph._adopt(intake, moves, normalises=normalises)
        return graph

    @classmethod
    def english(
        cls, level: str = "standard", *, offensive: bool = False, moves: Iterable[str] = ("change",)
    ) -> Self:
        """Return the embedded English dictionary: ``"common"``, ``"standard"`` or ``"large"``.

        Slurs and obscenities are left out unless ``offensive`` is true.

        >>> WordGraph.english().distance("Head", "Tail")
        5
        """
        from wordladder._wordlists.english import read_english

        bits = checked_moves(moves)
        return cls._of(read_english(level, offensive), bits, normalises=True)

    @classmethod
    def from_file(
        cls,
        path: str | PathLike[str],
        *,
        encoding: str | None = None,
        column: str | int | None = None,
        top: int | None = None,
        names: bool = True,
        verbatim: bool = False,
        moves: Iterable[str] = ("change",),
    ) -> Self:
        """Read a word list in any common layout and encoding; ``"-"`` is standard input.

        Words are put in NFC and lower case, and entries that are not all letters are skipped,
        unless ``verbatim`` is true. ``column`` picks a table's column by name or by number from 1,
        ``top`` keeps the commonest words, and ``names=False`` drops capitalised entries.
        Whatever was skipped or assumed is reported as a ``WordLadderWarning``.
        """
        from wordladder._wordlists.reader import read_word_list

        bits = checked_moves(moves)
        intake, notes = read_word_list(
            path, encoding=encoding, column=column, top=top, names=names, verbatim=verbatim
        )
        for note in notes:
            warnings.warn(note, WordLadderWarning, stacklevel=2)
        return cls._of(intake, bits, normalises=not verbatim)

    def __len__(self) -> int:
        return sum(region.lexicon.count for region in self._engine.regions())

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str) or not 0 < len(word) <= _limits.WORD_LETTERS:
            return False
        return is_listed(self._engine, self._word(word, "word"))

    def __iter__(self) -> Iterator[str]:
        from wordladder._analysis import sorted_words

        return sorted_words(self._engine)

    def __repr__(self) -> str:
        return f"<WordGraph of {counted(len(self), 'word')}; moves: {', '.join(self.moves)}>"

    def __getstate__(self) -> dict[str, Any]:
        from wordladder._stored import state_of

        return state_of(self._engine, self.moves, self._normalises)

    def __setstate__(self, state: dict[str, Any]) -> None:
        from wordladder._stored import restored

        intake, moves, normalises = restored(state)
        self._adopt(intake, moves, normalises=normalises)

    @property
    def moves(self) -> tuple[str, ...]:
        """The kinds of move that count as a step."""
        return tuple(move for move, bit in MOVE_BITS.items() if self._engine.moves & bit)

    @property
    def edge_count(self) -> int:
        """How many pairs of words are one step apart. Asking builds every edge."""
        return sum(region.edge_count() for region in self._engine.regions())

    @property
    def fingerprint(self) -> str:
        """A short hash of the words and the moves, the same on every machine and in any release."""
        from wordladder._stored import fingerprint_of

        if self._fingerprint is None:
            self._fingerprint = fingerprint_of(self._engine, self.moves)
        return self._fingerprint

    def neighbors(self, word: str) -> list[str]:
        """Return the listed words one step from ``word``, sorted. It need not be listed itself."""
        word = self._word(word, "word")
        return self._engine.region(len(word)).neighbors(word)

    def distance(
        self, begin: str, end: str, *, avoid: Iterable[str] = (), unlisted_end: bool = False
    ) -> int | None:
        """Return the steps in a shortest ladder, or None if there is none.

        Words in ``avoid`` count as unlisted for this one question.
        """
        if type(avoid) is tuple and not avoid:
            steps = self._engine.listed_distance(begin, end)
            if steps is not False:
                return steps
        return self._engine.distance(*self._question(begin, end, avoid), unlisted_end)

    def ladders(
        self, begin: str, end: str, *, avoid: Iterable[str] = (), unlisted_end: bool = False
    ) -> Ladders:
        """Return every shortest ladder, to count, iterate over, index, sample or draw."""
        return Ladders(self._engine, *self._question(begin, end, avoid), unlisted_end)

    def ladder(
        self,
        begin: str,
        end: str,
        *,
        avoid: Iterable[str] = (),
        unlisted_end: bool = False,
        steps: int | None = None,
        budget: int | None = None,
    ) -> list[str] | None:
        """Return the most familiar shortest ladder, or None if there is none.

        That is the one whose rarest middle word is commonest; ties go to the larger total
        frequency, then to sorted order. With ``steps``, return a ladder of exactly that many steps
        with no word twice. That search raises ``GaveUpError`` after ``budget`` units of work.

        >>> WordGraph(["cat", "cot", "cut", "dot"]).ladder("cat", "dot", steps=3)
        ['cat', 'cut', 'cot', 'dot']
        """
        question = (*self._question(begin, end, avoid), unlisted_end)
        if steps is None:
            if budget is not None:
                raise WordLadderError(
                    "budget applies only to a search for exact steps; pass steps="
                )
            return Ladders(self._engine, *question)._most_familiar()
        from wordladder._exact import ladder_of_steps

        return ladder_of_steps(self._engine, *question, steps, budget)

    def cheapest_ladder(
        self,
        begin: str,
        end: str,
        cost: str | Mapping[str, float],
        *,
        avoid: Iterable[str] = (),
        unlisted_end: bool = False,
    ) -> CheapestLadder | None:
        """Return the cheapest ladder's ``words`` and ``cost``, or None if there is no ladder.

        ``cost`` is ``"alphabetic"``, ``"rarity"``, or a mapping of word to the cost of stepping
        onto it, in which a missing word costs 1. Ties go to fewer steps, then to sorted order.

        >>> graph = WordGraph(["cat", "cot", "cog", "dot", "dog"])
        >>> graph.cheapest_ladder("cat", "dog", {"cog": 5})
        CheapestLadder(words=['cat', 'cot', 'dot', 'dog'], cost=3)
        """
        from wordladder._costs import cheapest

        question = (*self._question(begin, end, avoid), unlisted_end)
        return cheapest(self._engine, *question, cost, self._word)

    def distances(
        self, pairs: Iterable[Sequence[str]], *, workers: int | None = None
    ) -> list[int | None]:
        """Return ``distance(begin, end)`` for each pair, using ``workers`` threads or every core.

        >>> WordGraph(["cat", "cot", "dot", "emu"]).distances([("cat", "dot"), ("cat", "emu")])
        [2, None]
        """
        from wordladder._batch import distances

        return distances(
            self._engine, checked_collection(pairs, "pairs", "pairs"), self._pair, workers
        )

    def precompute(self, *, memory: int | None = None) -> bool:
        """Spend time now to make ``distance`` and ``distances`` far faster.

        Returns True if the distance labels fit in ``memory`` bytes, 256 MiB by default. If not, it
        warns and returns False, and the words left without labels are searched as before.
        """
        budget = left = _limits.LABEL_BYTES if memory is None else checked_count(memory, "memory")
        missed = 0
        for region in self._engine.regions():
            if region.label(min(left, 2**40)):
                left = max(0, left - region.label_bytes())
            else:
                missed += region.lexicon.count
        if missed:
            warnings.warn(
                f"precompute stopped early: distance labels for {counted(missed, 'word')} do not "
                f"fit in {counted(budget, 'byte')}; those words are searched as before",
                WordLadderWarning,
                stacklevel=2,
            )
        return not missed

    def distances_from(self, word: str) -> dict[str, int]:
        """Return the distance to each word within reach, nearest first, from ``word`` itself on."""
        from wordladder._analysis import distances_from

        return distances_from(self._engine, self._word(word, "word"))

    def neighbor_counts(self) -> dict[str, int]:
        """Return each word's number of neighbours (Coltheart's N), in sorted order."""
        from wordladder._analysis import neighbor_counts

        return dict(neighbor_counts(self._engine))

    def components(self) -> list[list[str]]:
        """Return the sets of words that ladders join, each sorted, largest first."""
        from wordladder._analysis import components

        return components(self._engine.regions())

    def diameter(self, *, length: int | None = None) -> int:
        """Return the steps in the longest shortest ladder, over all words or those of a length."""
        from wordladder._analysis import diameter, regions_of

        return diameter(regions_of(self._engine, length))

    def diameter_pairs(self, *, length: int | None = None) -> Iterator[tuple[str, str]]:
        """Iterate in sorted order over the pairs of words that are ``diameter()`` steps apart."""
        from wordladder._analysis import farthest_pairs, regions_of

        return farthest_pairs(regions_of(self._engine, length))[1]

    def distance_histogram(self, *, length: int | None = None) -> dict[int, int]:
        """Return, for each number of steps, how many unordered pairs are that far apart.

        >>> WordGraph(["cat", "cot", "dot", "emu"]).distance_histogram()
        {1: 2, 2: 1}
        """
        from wordladder._analysis import distance_histogram, regions_of

        return distance_histogram(regions_of(self._engine, length))

    def to_networkx(self) -> Any:
        """Return a ``networkx.Graph`` whose nodes are the words."""
        from wordladder._exports import to_networkx

        return to_networkx(self._engine)

    def to_scipy(self) -> tuple[Any, list[str]]:
        """Return a symmetric ``scipy.sparse.csr_array``, and the words in its order."""
        from wordladder._exports import to_scipy

        return to_scipy(self._engine)

    def _word(self, word: object, where: str) -> str:
        word = checked_word(word, where)
        return normalised(word) if self._normalises else word

    def _question(
        self, begin: str, end: str, avoid: Iterable[str]
    ) -> tuple[str, str, frozenset[str]]:
        avoided = _NOTHING
        if type(avoid) is not tuple or avoid:
            words = bounded(checked_collection(avoid, "avoid"), "avoid")
            avoided = frozenset(self._word(word, f"avoid[{place}]") for place, word in words)
        return self._word(begin, "begin"), self._word(end, "end"), avoided

    def _pair(self, pair: Any, position: int) -> tuple[str, str]:
        where = f"pairs[{position}]"
        # A set has no first word, and a two-letter string would pass for two words.
        if isinstance(pair, str | bytes | set | frozenset) or not hasattr(pair, "__iter__"):
            raise TypeError(f"{where} is {shown(pair)}; each pair must be (begin, end)")
        try:
            begin, end = pair
        except ValueError:
            raise WordLadderError(f"{where} is {shown(pair)}; it must have two words") from None
        return self._word(begin, where + "[0]"), self._word(end, where + "[1]")
