"""The one place that decides which words a puzzle uses, accepts and leaves out."""

from collections.abc import Iterator
from functools import cache, cached_property
from itertools import islice

from wordladder._base.messages import shown
from wordladder._base.sources import (
    CHECKING_LEVEL,
    FAMILIAR_LEVEL,
    FAMILIAR_TOP,
    LEVELS,
    SOLVING_LEVEL,
    Source,
)
from wordladder._dictionaries.ranking import commonest
from wordladder._dictionaries.unsuitable import is_filtered, listed_in, listed_languages
from wordladder._errors import MissingExtraError, WordLadderError
from wordladder._files.signature import is_saved_graph
from wordladder._graph.recipe import Recipe
from wordladder._graph.word_graph import WordGraph, engine_of, graph_of

USUAL_LENGTH, USUAL_STEPS, USUAL_DAYS = 4, range(3, 7), 365

_DRAWING_LEVELS = (FAMILIAR_LEVEL, "common")  # the second takes over when the first runs out


class Vocabulary:
    """A puzzle's words.

    Puzzles are made of the *familiar* words. An answer may use any *allowed* word, and those decide
    par. The *unsuitable* ones are allowed too, but are never set or suggested.

    Whichever of ``familiar`` and ``allowed`` is not given is loaded as ``recipe`` says.
    ``barred`` words are unsuitable, besides those on our lists.
    """

    def __init__(
        self,
        recipe: Recipe,
        familiar: list[WordGraph],
        allowed: WordGraph | None,
        barred: frozenset[str] = frozenset(),
    ) -> None:
        given = [*familiar, *([] if allowed is None else [allowed])]
        self.source = next((it.source for it in given if it.source), None)
        for rule in ("moves", "letters", "accents"):
            if len({getattr(it, rule) for it in given}) > 1:
                raise WordLadderError(
                    f"graph and allowed have different {rule}; give both the same"
                )
        if given:
            offensive = recipe.offensive or bool(self.source and self.source.offensive)
            recipe = recipe.like(given[0])._replace(offensive=offensive)
        self.recipe, self._barred, self._within = recipe, barred, cache(self._only_allowed)
        self.is_usual = not given  # the default English
        self.allowed = self._usual_allowed(familiar) if allowed is None else allowed
        if not familiar or (familiar[0].source and familiar[0].source.whole):
            familiar = self._usual_familiar(familiar[0] if familiar else self.allowed)
        self.familiar = familiar  # each is drawn from in turn
        self.source = familiar[0].source or self.source
        self.spelling, self.moves = self.allowed.spelling, self.allowed.moves

    @classmethod
    def of(
        cls,
        graph: "WordGraph | Vocabulary | None",
        allowed: WordGraph | None = None,
        offensive: bool = False,
    ) -> "Vocabulary":
        """Return what a caller's arguments stand for. A list of one's own serves as both."""
        if isinstance(graph, Vocabulary):
            return graph
        graph, allowed = (None if it is None else checked_graph(it) for it in (graph, allowed))
        if graph is None and allowed is not None and allowed.source is None:
            graph = allowed
        # The latest is kept with its graph, for a caller who asks for many hints or puzzles.
        home = vars(next(it for it in (graph, allowed, english()) if it is not None))
        key, latest = (graph, allowed, bool(offensive)), home.get("_vocabulary")
        if latest is None or latest[0] != key:
            made = cls(Recipe(offensive=bool(offensive)), [] if graph is None else [graph], allowed)
            latest = home["_vocabulary"] = key, made
        vocabulary: Vocabulary = latest[1]
        return vocabulary

    @classmethod
    def from_recipes(cls, familiar: Recipe, allowed: Recipe | None) -> "Vocabulary":
        graphs, allowed_graph = [], None
        if allowed and allowed.file and is_saved_graph(allowed.file.path):
            allowed_graph = allowed.load()  # first, as it brings its rules
            familiar = familiar.like(allowed_graph)
        if familiar.is_embedded_english and familiar.top:
            familiar = familiar._replace(level=familiar.level or FAMILIAR_LEVEL)
        if familiar.level or not familiar.is_embedded_english:
            graphs = [familiar.load()]
        if allowed and allowed_graph is None:
            allowed_graph = (allowed.like(graphs[0]) if graphs else allowed).load()
        return cls(familiar, graphs, allowed_graph)

    @property
    def language(self) -> str | None:
        return self.source.language if self.source else None

    @cached_property
    def unsuitable(self) -> frozenset[str]:
        if self.recipe.offensive:
            return frozenset()
        if not is_filtered(self.source):
            raise WordLadderError(
                f"there is no list of unsuitable words in {self.language!r}, so its puzzles could "
                "hold any; pass offensive=True (--offensive), and read them over"
            )
        sources = (engine_of(it).source for it in (*self.familiar, self.allowed))
        barred = self._barred.union(*(it.barred for it in sources if it))
        language = self.language or _likeliest_language(self.familiar[-1])
        listed = listed_in(language, self.spelling.accents)
        if not self.familiar[-1].spelling.normalises:  # such a list may have any capitals
            listed |= {case(word) for word in listed for case in (str.upper, str.title)}
        return barred | listed

    def drawn_from(self, length: int) -> list[WordGraph]:
        """Return the familiar dictionaries, for ladders that start with so many letters."""
        return [self._within(graph, length) for graph in self.familiar]

    def levels(self, length: int) -> Iterator[WordGraph]:
        """Yield those, and then the rarer ones that may be needed to join two given words."""
        yield from self.drawn_from(length)
        yield from (self._within(graph, length) for graph in self._rarer)

    @cached_property
    def _rarer(self) -> list[WordGraph]:
        last = self.familiar[-1].source
        if self.language != "en" or (self.source and self.source.name not in LEVELS):
            return [self.allowed]
        first = LEVELS.index(last.name) + 1 if last else LEVELS.index(FAMILIAR_LEVEL)
        rarest = FAMILIAR_LEVEL if last and last.name == LEVELS[0] else SOLVING_LEVEL
        return [self._level(it) for it in LEVELS[first : LEVELS.index(rarest) + 1]]

    def _level(self, level: str) -> WordGraph:
        return self.recipe.of(level=level).load()

    def _usual_allowed(self, familiar: list[WordGraph]) -> WordGraph:
        source = self.source or Source(CHECKING_LEVEL, False)
        if familiar and (self.source is None or source.whole):
            return familiar[0]
        if source.name in LEVELS:
            whole = self.recipe.of(level=CHECKING_LEVEL, country=None, plurals=True).load()
        else:
            try:
                whole = self.recipe.of(language=source.name).load()
            except MissingExtraError:  # a stored graph is still of use without the extra
                return familiar[0]
        # A caller may have added words to the familiar ones.
        added = [word for graph in familiar for word in graph if word not in engine_of(whole)]
        return whole.changed(add=added) if added else whole

    def _usual_familiar(self, words: WordGraph) -> list[WordGraph]:
        if words.source and words.source.name not in LEVELS:
            if self.recipe.language is None:  # a caller's own copy, which may have been changed
                return [graph_of(commonest(engine_of(words), FAMILIAR_TOP))]
            return [self.recipe.of(language=words.source.name, top=FAMILIAR_TOP).load()]
        # The everyday level has none of the words that being offensive lets in.
        return [self._level(it) for it in _DRAWING_LEVELS[self.recipe.offensive :]]

    def _only_allowed(self, graph: WordGraph, length: int) -> WordGraph:
        if graph is self.allowed:
            return graph
        own, allowed = (engine_of(it).subgraph(length).lexicon for it in (graph, self.allowed))
        barred = [word for word in own if word not in allowed]
        return graph.changed(remove=barred) if barred else graph


def _likeliest_language(graph: WordGraph) -> str:
    """Judge whose list fits a user's words, as "bite" is harmless in English, but not French."""
    lengths = [it for it in graph.lengths if it > 3][:3] or graph.lengths
    words = [word for it in lengths for word in islice(engine_of(graph).of_length(it), 50_000)]
    sample = words[:: 1 + len(words) // 300]
    share = sum(word in english() for word in sample) / max(1, len(sample))
    if share >= 0.5:
        return "en"
    # Most languages share some words with English, so its list must earn its place too.
    codes = [code for code in listed_languages() if code != "en" or share >= 0.25]
    return max(codes, key=lambda it: sum(w in graph or w.upper() in graph for w in listed_in(it)))


@cache
def english(level: str = CHECKING_LEVEL) -> WordGraph:
    return WordGraph.english(level)


def checked_graph(graph: object) -> WordGraph:
    if not isinstance(graph, WordGraph):
        raise TypeError(f"the dictionary is {shown(graph)}; pass WordGraph(words)")
    return graph
