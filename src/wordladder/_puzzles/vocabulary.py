"""The one place that decides which words a puzzle uses, accepts and leaves out."""

import warnings
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import chain
from typing import Any, Self

from wordladder._base.messages import shown
from wordladder._base.sources import (
    CHECKING_LEVEL,
    CHILDRENS_LEVEL,
    FALLBACK_LEVEL,
    FAMILIAR_LEVEL,
    FAMILIAR_TOP,
    SOLVING_LEVEL,
    levels_above,
    levels_up_to,
)
from wordladder._base.wording import OFFENSIVE
from wordladder._dictionaries.unsuitable import is_filtered, listed_in
from wordladder._errors import MissingExtraError, WordLadderError, WordLadderWarning
from wordladder._files.signature import is_saved_graph
from wordladder._graph import WordGraph
from wordladder._graph.derived import commonest_of, with_moves
from wordladder._graph.lookups import words_among, words_not_in
from wordladder._graph.recipe import Recipe
from wordladder._puzzles.language import could_be_a_language, is_surely_in, likeliest_language

_PICKLE_FORMAT = 1


class Vocabulary:
    """A puzzle's words. Every puzzle function takes one as ``graph=``, and so they all agree.

    Puzzles and hints are made of the ``familiar`` words. An answer may use any ``allowed`` word,
    and those decide par. By default they are the everyday and the large English. Given a level or
    a language, the other is chosen to go with it, and a list of your own alone serves as both.
    Words that are unsuitable for a classroom are set or suggested only if ``offensive`` is true.

    >>> from wordladder import check_answer, make_puzzle
    >>> vocabulary = Vocabulary(WordGraph.english("children"))
    >>> puzzle = make_puzzle(["head", "tail"], graph=vocabulary)
    >>> puzzle.par, check_answer("head", "tail", puzzle.ladder, graph=vocabulary).par
    (4, 4)
    """

    __module__ = "wordladder"

    def __init__(
        self,
        graph: WordGraph | None = None,
        allowed: WordGraph | None = None,
        *,
        offensive: bool = False,
    ) -> None:
        tiers = [] if graph is None else [checked_graph(graph)]
        allowed = None if allowed is None else checked_graph(allowed)
        self._complete(Recipe(offensive=bool(offensive)), tiers, allowed)

    @classmethod
    def from_graphs(
        cls,
        recipe: Recipe,
        tiers: list[WordGraph],
        allowed: WordGraph | None,
        barred: frozenset[str] = frozenset(),
    ) -> Self:
        """Whatever other words it needs are made by ``recipe``. ``barred`` ones are never set."""
        self = cls.__new__(cls)
        self._complete(recipe, tiers, allowed, barred)
        return self

    @classmethod
    def from_recipes(
        cls, familiar: Recipe, allowed: Recipe | None, lengths: set[int] | None = None
    ) -> Self:
        """Load what the command's options describe. ``lengths`` are as for ``Recipe.load``."""
        allowed_words = None
        if allowed and allowed.file and is_saved_graph(allowed.file.path):
            allowed_words = allowed.load()  # first, as it brings its own rules
            familiar = familiar.like(allowed_words)
        tiers = _named_tiers(familiar, lengths)
        if allowed and allowed_words is None:
            allowed_words = (allowed.like(tiers[0]) if tiers else allowed).load(lengths)
        # --allowed only widens or narrows the answers, so English puzzles stay everyday ones.
        if not tiers and allowed_words is not None and _language_of(allowed_words) == "en":
            tiers = _english_tiers(_fitted(familiar, [allowed_words]))
        return cls.from_graphs(familiar, tiers, allowed_words)

    def _complete(
        self,
        recipe: Recipe,
        tiers: list[WordGraph],
        allowed: WordGraph | None,
        barred: frozenset[str] = frozenset(),
    ) -> None:
        given = tiers if allowed is None else [*tiers, allowed]
        self._recipe = recipe = _fitted(recipe, given)
        self._allowed = _default_allowed(recipe, tiers) if allowed is None else allowed
        if not tiers or tiers[0].source.whole:
            tiers = _default_tiers(recipe, tiers[0] if tiers else self._allowed)
        self.tiers = tiers  # of familiar words; each takes over when the one before runs out
        self.source = self._allowed.source if tiers[0].source.is_own else tiers[0].source
        self.spelling, self.moves = self._allowed.spelling, self._allowed.moves
        self.offensive, self.is_default = recipe.offensive, not given
        self._barred = barred
        self._trimmed: dict[tuple[WordGraph, int], WordGraph] = {}
        self._suitable: dict[tuple[WordGraph, int], WordGraph] = {}

    @property
    def familiar(self) -> WordGraph:
        """The words that puzzles and hints are made of."""
        return self.tiers[0]

    @property
    def allowed(self) -> WordGraph:
        """The words that an answer may use, which decide par."""
        return self._allowed

    @property
    def is_english(self) -> bool:
        return self._language == "en"

    @cached_property
    def _language(self) -> str | None:
        return self.source.language or likeliest_language(self.tiers[-1])

    @cached_property
    def unsuitable(self) -> frozenset[str]:
        """The words that are allowed, but never set or suggested."""
        if self.offensive:
            return self._barred | self._names
        if not is_filtered(self.source):
            raise WordLadderError(
                f"there is no list of unsuitable words in {self._language!r}, so its puzzles could "
                f"hold any; pass {OFFENSIVE}, and read them over"
            )
        barred = self._barred.union(self._names, *(it.source.barred for it in self._graphs))
        if self._language is None:
            return barred
        listed = listed_in(self._language, self.spelling.accents)
        if not self.tiers[-1].spelling.normalises:  # such a list may have any capitals
            listed |= {case(word) for word in listed for case in (str.upper, str.title)}
        return barred | listed

    @property
    def _graphs(self) -> list[WordGraph]:
        return [*self.tiers, self._allowed]

    @cached_property
    def _names(self) -> frozenset[str]:
        """Capitals say nothing in German, nor where they are as common in an unknown language."""
        words = self.tiers[-1]
        names = frozenset(words.source.names().split())
        if words is not self._allowed:
            names |= {name for name in self._allowed.source.names().split() if name not in words}
        is_habit = bool(names) and self._language is None and 4 * len(names) > len(self._allowed)
        return frozenset() if not names or is_habit or self._language == "de" else names

    def warn_if_unfiltered(self) -> None:
        if self._is_unfiltered:
            warnings.warn(
                "the list does not seem to be in a language whose unsuitable words are known, so "
                f"read the puzzles over; {OFFENSIVE} stops this note",
                WordLadderWarning,
                stacklevel=3,
            )

    @cached_property
    def _is_unfiltered(self) -> bool:
        words = self.tiers[-1]
        if self.offensive or not self.source.is_own:
            return False
        is_known = self._language is not None and is_surely_in(self._language, words)
        return not is_known and could_be_a_language(words)

    def with_moves(self, moves: tuple[str, ...]) -> Self:
        graphs = {it: with_moves(it, moves) for it in self._graphs}
        tiers = [graphs[it] for it in self.tiers]
        return self.from_graphs(self._recipe, tiers, graphs[self._allowed], self._barred)

    def without(self, words: Collection[str]) -> Self:
        graphs = {it: it.changed(remove=words) for it in self._graphs}
        tiers = [graphs[it] for it in self.tiers]
        fewer = self.from_graphs(self._recipe, tiers, graphs[self._allowed], self._barred)
        fewer.is_default = self.is_default
        return fewer

    def drawn_from(self, length: int) -> list[WordGraph]:
        """Return the tiers, for ladders that start with so many letters."""
        return [self._only_allowed(graph, length) for graph in self.tiers]

    def levels(self, length: int) -> Iterator[WordGraph]:
        """Yield those, and then the rarer words that may be needed to join two given ones."""
        yield from (self._only_allowed(graph, length) for graph in self.tiers)
        yield from (self._only_allowed(graph, length) for graph in self.fallbacks)

    def suitable_levels(self, length: int) -> Iterator[WordGraph]:
        """Yield the same, and last all the allowed words, each without its unsuitable ones."""
        for graph in chain(self.levels(length), [self._allowed]):
            yield self.suitable(graph, length)

    def suitable(self, graph: WordGraph, length: int) -> WordGraph:
        """Leaving those words out spares avoiding them in each search."""
        if (graph, length) not in self._suitable:
            listed = words_among(self.unsuitable, graph, length)
            self._suitable[graph, length] = graph.changed(remove=listed) if listed else graph
        return self._suitable[graph, length]

    @cached_property
    def fallbacks(self) -> list[WordGraph]:
        """The wider lists that are tried in turn, where no tier joins two words."""
        if self.source.level is None:
            return [self._allowed]
        widest = self.tiers[-1].source.level
        rarest = FAMILIAR_LEVEL if widest == CHILDRENS_LEVEL else SOLVING_LEVEL
        levels = [
            it for it in levels_above(widest or CHILDRENS_LEVEL) if it in levels_up_to(rarest)
        ]
        return [self._recipe.of(level=it).load() for it in levels]

    def _only_allowed(self, graph: WordGraph, length: int) -> WordGraph:
        if graph is self._allowed:
            return graph
        if (graph, length) not in self._trimmed:
            others = words_not_in(self._allowed, graph, length)
            self._trimmed[graph, length] = graph.changed(remove=others) if others else graph
        return self._trimmed[graph, length]

    def __repr__(self) -> str:
        return f"<Vocabulary of {len(self.familiar):,} familiar and {len(self.allowed):,} allowed>"

    def __getstate__(self) -> dict[str, Any]:
        words = {"familiar": self.tiers, "allowed": self._allowed}
        return {"format": _PICKLE_FORMAT, **words, "offensive": self.offensive}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state["format"] != _PICKLE_FORMAT:
            raise WordLadderError("a later release pickled this vocabulary; upgrade wordladder")
        self._complete(Recipe(offensive=state["offensive"]), state["familiar"], state["allowed"])


def checked_graph(graph: object) -> WordGraph:
    if not isinstance(graph, WordGraph):
        raise TypeError(f"the dictionary is {shown(graph)}; pass WordGraph(words)")
    return graph


def _language_of(graph: WordGraph) -> str | None:
    return graph.source.language or likeliest_language(graph)


def _fitted(recipe: Recipe, graphs: list[WordGraph]) -> Recipe:
    """Return the recipe for words that are to go with these."""
    if not graphs:
        return recipe
    for rule in ("moves", "letters", "accents"):
        if len({getattr(it, rule) for it in graphs}) > 1:
            raise WordLadderError(f"graph and allowed have different {rule}; give both the same")
    source = next((it.source for it in graphs if not it.source.is_own), graphs[0].source)
    return recipe.like(graphs[0])._replace(offensive=recipe.offensive or source.offensive)


def _named_tiers(recipe: Recipe, lengths: set[int] | None) -> list[WordGraph]:
    if recipe.level or not recipe.is_embedded_english:
        return [recipe.load(lengths)]
    return [recipe._replace(level=FAMILIAR_LEVEL).load()] if recipe.top else []


def _english_tiers(recipe: Recipe) -> list[WordGraph]:
    # The everyday level has none of the words that being offensive lets in.
    levels = (FALLBACK_LEVEL,) if recipe.offensive else (FAMILIAR_LEVEL, FALLBACK_LEVEL)
    return [recipe.of(level=it).load() for it in levels]


def _default_tiers(recipe: Recipe, allowed: WordGraph) -> list[WordGraph]:
    if allowed.source.is_own:
        return [allowed]
    if allowed.source.level:
        return _english_tiers(recipe)
    if recipe.language is None:  # a caller's own copy of a language, which may have been changed
        return [commonest_of(allowed, FAMILIAR_TOP)]
    return [recipe.of(language=allowed.source.language, top=FAMILIAR_TOP).load()]


def _default_allowed(recipe: Recipe, tiers: list[WordGraph]) -> WordGraph:
    if not tiers or tiers[0].source.level:
        allowed = recipe.of(level=CHECKING_LEVEL, country=None, plurals=True).load()
    elif tiers[0].source.is_own or tiers[0].source.whole:
        return tiers[0]
    else:
        try:
            allowed = recipe.of(language=tiers[0].source.language).load()
        except MissingExtraError:  # a stored graph is still of use without the extra
            return tiers[0]
    # A caller may have added words to the familiar ones.
    added = [word for graph in tiers for word in graph if word not in allowed]
    return allowed.changed(add=added) if added else allowed
