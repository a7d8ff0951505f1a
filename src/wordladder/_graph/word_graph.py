"""WordGraph: checks input, calls the core, and gives back strings."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, Literal, Self

from wordladder._base.checks import Accents, FilePath, Frame, Move, checked_moves, checked_pairs
from wordladder._base.letters import Letters, checked_letters
from wordladder._base.machine import using_workers
from wordladder._base.messages import counted, shown
from wordladder._base.sources import LEVELS, SOLVING_LEVEL, Country, EnglishLevel, Source, WordFile
from wordladder._base.spelling import Spelling
from wordladder._core.best import best_ladders, ladder_of_steps
from wordladder._core.blanks import Blanks
from wordladder._core.engine import Engine, builder_of, new_engine
from wordladder._core.words.builder import Builder
from wordladder._dictionaries.english import english_engine, unwanted_words
from wordladder._errors import WordLadderError
from wordladder._queries.ladders import Ladders, unsuitable_in
from wordladder._queries.results import CheapestLadder

# Modules that are slow to import are imported by the methods that need them. "Move | str" and the
# like let an editor offer the names, and a type checker accept any string.


class WordGraph:
    """A dictionary to ask many questions of. Immutable, safe to share between threads, picklable.

    ``words`` is any iterable of strings, matched exactly, or a mapping of word to frequency.
    ``letters`` says what a letter is: a code point, a grapheme, or a token between spaces.
    ``moves`` is any of ``"change"``, ``"insert-delete"`` and ``"anagram"``.

    >>> graph = WordGraph(["cold", "cord", "card", "ward", "warm"])
    >>> graph.ladder("cold", "warm")
    ['cold', 'cord', 'card', 'ward', 'warm']
    >>> len(graph), graph.edge_count, "card" in graph
    (5, 4, True)
    """

    __module__ = "wordladder"

    def __init__(
        self,
        words: Iterable[str] | Mapping[str, float],
        *,
        moves: Iterable[Move | str] = ("change",),
        letters: Letters | str = "code-points",
    ) -> None:
        moves = checked_moves(moves)
        spelling = Spelling(letters=checked_letters(letters))
        if isinstance(words, Mapping):
            builder = Builder(weighted=True)
            builder.add_frequencies(words.items())
        else:
            builder = builder_of(words)
        self._engine = new_engine(builder, moves, spelling)

    @classmethod
    def _of(cls, engine: Engine) -> Self:
        graph = cls.__new__(cls)
        graph._engine = engine
        return graph

    @classmethod
    def english(
        cls,
        level: EnglishLevel | str = SOLVING_LEVEL,
        *,
        offensive: bool = False,
        spelling: Country | str | None = None,
        plurals: bool = True,
        moves: Iterable[Move | str] = ("change",),
    ) -> Self:
        """Return the embedded English dictionary at one of five levels.

        From the smallest, they are ``"children"``, ``"everyday"``, ``"common"``, ``"standard"`` and
        ``"large"``.
        Slurs and obscenities are left out unless ``offensive`` is true. ``spelling`` keeps to
        ``"american"`` or ``"british"``, and ``plurals=False`` leaves out the -s forms.

        >>> WordGraph.english().distance("Head", "Tail")
        5
        """
        moves = checked_moves(moves)
        engine = english_engine(level, bool(offensive), moves)
        unwanted = unwanted_words(level, spelling, plurals)
        return cls._of(engine).changed(remove=unwanted) if unwanted else cls._of(engine)

    @classmethod
    def language(
        cls,
        code: str,
        *,
        top: int | None = None,
        moves: Iterable[Move | str] = ("change",),
        accents: Accents | str | None = None,
        letters: Letters | str | None = None,
    ) -> Self:
        """Return a language's words with their counts, or the ``top`` commonest.

        ``code`` is such as ``"es"`` or ``"pt-BR"``. It needs the extra ``languages``. By default
        ``accents`` are ignored where the language's crosswords drop them, and otherwise kept.
        ``letters`` are by default graphemes in Hindi, and otherwise code points.
        """
        from wordladder._dictionaries.language_parts import language

        moves = checked_moves(moves)
        engine = language(code, accents, letters, top)
        return cls._of(engine if moves == engine.moves else engine.with_rules(moves, engine.source))

    @classmethod
    def from_file(
        cls,
        path: FilePath,
        *,
        encoding: str | None = None,
        column: str | int | None = None,
        count_column: str | int | None = None,
        top: int | None = None,
        names: bool = True,
        verbatim: bool = False,
        moves: Iterable[Move | str] = ("change",),
        letters: Letters | str = "code-points",
        inflect: int | None = None,
        accents: Accents | str = "keep",
        sheet: str | int | None = None,
    ) -> Self:
        """Read a word list in any common layout and encoding; ``"-"`` is standard input.

        Words are put in NFC and lower case, and entries that are not all letters are skipped,
        unless ``verbatim`` is true. ``column``, ``count_column`` and ``sheet`` pick a table's
        parts by name or by number from 1, ``top`` keeps the commonest words, and ``names=False``
        drops capitalised entries. A Hunspell dictionary also gives its forms of up to eight
        letters; ``inflect`` keeps the words of up to that many instead, or with 0 the stems alone.
        ``accents="ignore"`` makes père pere.
        Whatever was skipped or assumed is reported as a ``WordLadderWarning``.
        """
        from wordladder._dictionaries.ranking import commonest
        from wordladder._formats.words.reader import read_word_file

        file = WordFile(path, encoding, column, count_column, names, verbatim, inflect, sheet)
        engine = read_word_file(file, checked_moves(moves), letters, accents)
        return cls._of(commonest(engine, top))

    @classmethod
    def load(cls, path: FilePath, *, mmap: bool = False) -> Self:
        """Open a file that ``save`` wrote. Each part is read and checked when it is first used.

        With ``mmap``, the file is mapped into memory instead, so that processes share one copy.
        Writing over a mapped file in place can kill the process.
        """
        from wordladder._stored.saved import load_engine

        return cls._of(load_engine(path, mmap)[0])

    def save(self, path: FilePath, *, overwrite: bool = False) -> None:
        """Write the words, the options, every edge and any labels, for ``load`` to open at once.

        Unless ``overwrite`` is true, it replaces only a saved graph with the same fingerprint.
        """
        from wordladder._stored.saved import save_engine

        save_engine(self._engine, path, overwrite)

    def changed(
        self, *, add: Iterable[str] | Mapping[str, float] = (), remove: Iterable[str] = ()
    ) -> Self:
        """Return a graph with other words. ``add`` may map words to frequencies; else they get 0.

        >>> WordGraph(["cat", "cot", "dot"]).changed(add=["dog"], remove=["cat"]).edge_count
        2
        """
        from wordladder._queries.changing import changed

        return self._of(changed(self._engine, add, remove))

    def ranked(
        self, frequencies: "Mapping[str, float] | WordGraph | str", *, top: int | None = None
    ) -> Self:
        """Return the same words with other frequencies, or the ``top`` commonest of them.

        ``frequencies`` is a mapping, a graph with counts, or a language's code. A word that has
        no count there gets 0.

        >>> WordGraph(["cat", "cot", "cog", "dot", "dog"]).ranked({"dot": 5}).ladder("cat", "dog")
        ['cat', 'cot', 'dot', 'dog']
        """
        from wordladder._dictionaries import ranking

        counts: Engine | Mapping[str, float]
        if isinstance(frequencies, Mapping):
            counts = frequencies
        elif isinstance(frequencies, str) and frequencies.lower().partition("-")[0] == "en":
            counts = self.english(LEVELS[-1], offensive=True)._engine
        elif isinstance(frequencies, str):
            counts = self.language(frequencies, accents=self.accents, letters="code-points")._engine
        elif not isinstance(frequencies, WordGraph):
            raise TypeError(
                f"frequencies is {shown(frequencies)}; pass a mapping, a graph or a language's code"
            )
        elif not frequencies._engine.weighted:
            raise WordLadderError("the frequencies are a list of words with no counts")
        else:
            counts = frequencies._engine
        return self._of(ranking.commonest(ranking.ranked(self._engine, counts), top))

    def __len__(self) -> int:
        return len(self._engine)

    def __contains__(self, word: object) -> bool:
        return self._engine.lists(word)

    def __iter__(self) -> Iterator[str]:
        from wordladder._core.analysis.listing import Listing

        return chain.from_iterable(Listing(self._engine).words())

    def __repr__(self) -> str:
        return f"<WordGraph of {counted(len(self), 'word')}; moves: {', '.join(self.moves)}>"

    def __getstate__(self) -> dict[str, Any]:
        from wordladder._stored.pickles import state_of

        return state_of(self._engine)

    def __setstate__(self, state: dict[str, Any]) -> None:
        from wordladder._stored.pickles import restored

        self._engine = restored(state)

    @property
    def moves(self) -> tuple[str, ...]:
        """The kinds of move that count as a step."""
        return self._engine.moves

    @property
    def letters(self) -> str:
        """What counts as a letter."""
        return self._engine.spelling.letters

    @property
    def accents(self) -> str:
        """Whether it is to ``"keep"`` or ``"ignore"`` them."""
        return self._engine.spelling.accents

    @property
    def lengths(self) -> tuple[int, ...]:
        """The numbers of letters that its words have, in rising order."""
        return self._engine.lengths

    @property
    def has_frequencies(self) -> bool:
        return self._engine.weighted

    @property
    def spelling(self) -> Spelling:
        """How it normalises a word, and splits it into letters."""
        return self._engine.spelling

    @property
    def source(self) -> Source:
        """The level of the embedded English, or the language, that it was made from, if any."""
        return self._engine.source

    @property
    def edge_count(self) -> int:
        """How many pairs of words are one step apart. Asking builds every edge."""
        return sum(subgraph.edge_count() for subgraph in self._engine.subgraphs())

    @property
    def fingerprint(self) -> str:
        """A short hash of the words, moves and letters, the same on any machine and release."""
        from wordladder._stored.fingerprint import fingerprint_of

        return fingerprint_of(self._engine)

    def frequency(self, word: str) -> float | None:
        """Return the word's frequency, or None if it is unlisted or the graph has no counts.

        >>> WordGraph({"cold": 9, "cord": 2}).frequency("cold")
        9.0
        """
        return self._engine.frequency(word)

    def is_step(self, before: str, after: str) -> bool:
        """Return whether one move turns one word into the other. Neither need be listed."""
        spelled = self._engine.spelling.word
        return self._engine.is_step(spelled(before, "before"), spelled(after, "after"))

    def neighbors(self, word: str) -> list[str]:
        """Return the listed words one step from ``word``, sorted. It need not be listed itself."""
        return self._engine.neighbors(word)

    def distance(
        self, begin: str, end: str, *, avoid: Iterable[str] = (), unlisted_end: bool = False
    ) -> int | None:
        """Return the steps in a shortest ladder, or None if there is none.

        Words in ``avoid`` count as unlisted for this one question.
        """
        return self._engine.distance(begin, end, avoid, unlisted_end)

    def ladders(
        self, begin: str, end: str, *, avoid: Iterable[str] = (), unlisted_end: bool = False
    ) -> Ladders:
        """Return every shortest ladder, to count, iterate over, index, sample or draw."""
        return Ladders(self._engine, self._engine.question(begin, end, avoid, unlisted_end))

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
        frequency, then to sorted order. With ``steps``, return the most familiar that has exactly
        so many and no word twice. After ``budget`` units of work, that search returns the best that
        it has found, or raises ``GaveUpError`` if it has none.

        >>> WordGraph(["cat", "cot", "cut", "dot"]).ladder("cat", "dot", steps=3)
        ['cat', 'cut', 'cot', 'dot']
        """
        if steps is not None:
            question = self._engine.question(begin, end, avoid, unlisted_end)
            return ladder_of_steps(
                self._engine, question, steps, budget, unsuitable_in(self._engine)
            )
        if budget is not None:
            raise WordLadderError("budget applies only to a search for exact steps; pass steps=")
        if self._engine.unsuitable is None:
            unsuitable_in(self._engine)
        return self._engine.ladder(begin, end, avoid, unlisted_end)

    def best_ladders(
        self,
        begin: str,
        end: str,
        *,
        avoid: Iterable[str] = (),
        unlisted_end: bool = False,
        budget: int | None = None,
    ) -> Iterator[list[str]]:
        """Iterate over every ladder with no word twice: by steps, then as ``ladder`` ranks them.

        Each may take ``budget`` units of work to find, and past that ``GaveUpError`` is raised.

        >>> list(WordGraph(["cat", "cot", "cut", "dot"]).best_ladders("cat", "dot"))
        [['cat', 'cot', 'dot'], ['cat', 'cut', 'cot', 'dot']]
        """
        question = self._engine.question(begin, end, avoid, unlisted_end)
        return best_ladders(self._engine, question, budget, unsuitable_in(self._engine))

    def fill(
        self, rungs: Iterable[str], *, avoid: Iterable[str] = (), budget: int | None = None
    ) -> Iterator[list[str]]:
        """Iterate in sorted order over the ladders that fit a pattern for each rung.

        ``_`` alone is any word, and within a word any one letter. No word is used twice. Each
        ladder may take ``budget`` units of work to find, and past that ``GaveUpError`` is raised.

        >>> list(WordGraph(["cat", "cot", "cog", "dot", "dog"]).fill(["cat", "_", "d__", "dog"]))
        [['cat', 'cot', 'dot', 'dog']]
        """
        return Blanks(self._engine, rungs, avoid, budget).ladders()

    def cheapest_ladder(
        self,
        begin: str,
        end: str,
        cost: Literal["alphabetic", "rarity"] | str | Mapping[str, float],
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
        from wordladder._queries.cheapest import cheapest

        question = self._engine.question(begin, end, avoid, unlisted_end)
        return cheapest(self._engine, question, cost)

    def distances(
        self, pairs: Iterable[Sequence[str]] | Frame, *, workers: int | None = None
    ) -> list[int | None]:
        """Return ``distance(begin, end)`` for each pair, using ``workers`` threads or every core.

        ``pairs`` may be a data frame with the columns ``begin`` and ``end``.

        >>> WordGraph(["cat", "cot", "dot", "emu"]).distances([("cat", "dot"), ("cat", "emu")])
        [2, None]
        """
        from wordladder._core.analysis.batches import distances

        with using_workers(workers):
            return distances(self._engine, checked_pairs(pairs))

    def precompute(self, *, memory: int | None = None, workers: int | None = None) -> bool:
        """Spend time now to make distances far faster, and among short words ladders too.

        Returns True if the tables and labels fit in ``memory`` bytes: by default 1.5 GiB, or a
        quarter of the machine's if that is less. If not, it warns and returns False, and the words
        left without labels are searched as before.
        """
        from wordladder._queries.labels import precompute

        with using_workers(workers):
            return precompute(self._engine, memory)

    def levels(
        self, begin: str, end: str, *, avoid: Iterable[str] = (), unlisted_end: bool = False
    ) -> list[dict[str, list[str]]]:
        """Return each level of a breadth-first search from ``begin``, as words and their parents.

        The last holds ``end``, or if there is no ladder is where the search ran out.

        >>> WordGraph(["cot", "cog", "dot", "dog"]).levels("cat", "dog")
        [{'cat': []}, {'cot': ['cat']}, {'cog': ['cot'], 'dot': ['cot']}, {'dog': ['cog', 'dot']}]
        """
        from wordladder._queries.levels import levels

        question = self._engine.question(begin, end, avoid, unlisted_end)
        return [level.parents for level in levels(self._engine, question)]

    def distances_from(
        self, word: str, *, within: int | None = None, avoid: Iterable[str] = ()
    ) -> dict[str, int]:
        """Return the distance to each word within reach, nearest first, from ``word`` itself on.

        ``within`` is the most steps to search.
        """
        from wordladder._queries import analysis

        word = self._engine.spelling.word(word, "word")
        return analysis.distances_from(self._engine, word, within, avoid)

    def edges(self, *, length: int | None = None) -> Iterator[tuple[str, str]]:
        """Iterate in sorted order over the pairs of words that are one step apart, each once.

        >>> list(WordGraph(["cat", "cot", "dot", "emu"]).edges())
        [('cat', 'cot'), ('cot', 'dot')]
        """
        from wordladder._queries import analysis

        return analysis.edges(self._engine, length)

    def neighbor_counts(self, *, length: int | None = None) -> dict[str, int]:
        """Return each word's number of neighbours (Coltheart's N), in sorted order."""
        from wordladder._queries import analysis

        return analysis.neighbor_counts(self._engine, length)

    def components(self, *, length: int | None = None) -> list[list[str]]:
        """Return the sets of words that ladders join, each sorted, largest first."""
        from wordladder._queries import analysis

        return analysis.components(self._engine, length)

    def diameter(self, *, length: int | None = None) -> int:
        """Return the steps in the longest shortest ladder, over all words or those of a length."""
        from wordladder._queries import analysis

        return analysis.diameter(analysis.subgraphs_of(self._engine, length))

    def diameter_pairs(self, *, length: int | None = None) -> Iterator[tuple[str, str]]:
        """Iterate in sorted order over the pairs of words that are ``diameter()`` steps apart."""
        from wordladder._queries import analysis

        subgraphs = analysis.subgraphs_of(self._engine, length)
        return analysis.farthest_pairs(self._engine, subgraphs, analysis.tally_of(subgraphs))[1]

    def distance_histogram(
        self, *, length: int | None = None, workers: int | None = None
    ) -> dict[int, int]:
        """Return, for each number of steps, how many unordered pairs are that far apart.

        >>> WordGraph(["cat", "cot", "dot", "emu"]).distance_histogram()
        {1: 2, 2: 1}
        """
        from wordladder._queries import analysis

        with using_workers(workers):
            return analysis.distance_histogram(analysis.subgraphs_of(self._engine, length))

    def to_networkx(self, *, length: int | None = None) -> Any:
        """Return a ``networkx.Graph`` whose nodes are the words, each with any ``frequency``."""
        from wordladder._export import libraries
        from wordladder._queries.analysis import checked_length

        return libraries.to_networkx(self._engine, checked_length(self._engine, length))

    def to_scipy(self, *, length: int | None = None) -> tuple[Any, list[str]]:
        """Return a symmetric ``scipy.sparse.csr_array``, and the words in its order."""
        from wordladder._export import libraries
        from wordladder._queries.analysis import checked_length

        return libraries.to_scipy(self._engine, checked_length(self._engine, length))


def engine_of(graph: WordGraph) -> Engine:
    return graph._engine


def graph_of(engine: Engine) -> WordGraph:
    return WordGraph._of(engine)
