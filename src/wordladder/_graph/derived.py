"""Ways to make a graph that the public constructors do not offer."""

from collections.abc import Mapping

from wordladder._base.sources import Source
from wordladder._base.spelling import Spelling
from wordladder._core.engine import new_engine
from wordladder._core.words.builder import Builder
from wordladder._graph.word_graph import WordGraph, engine_of, graph_of


def commonest_of(graph: WordGraph, top: int) -> WordGraph:
    from wordladder._dictionaries.ranking import commonest

    return graph_of(commonest(engine_of(graph), top))


def cut_to(graph: WordGraph, top: int) -> WordGraph:
    """The same where the user asked for it, so that messages say where the other words went."""
    engine = engine_of(commonest_of(graph, top))
    if len(engine) < top:
        return graph_of(engine)
    return graph_of(engine.with_rules(engine.moves, engine.source._replace(top=top)))


def twin_of(graph: WordGraph) -> WordGraph:
    """Return another object that shares all the graph's words and edges."""
    return graph_of(engine_of(graph))


def with_moves(graph: WordGraph, moves: tuple[str, ...]) -> WordGraph:
    return graph_of(engine_of(graph).with_rules(moves, graph.source))


def counted_words(
    counts: Mapping[str, float], moves: tuple[str, ...], spelling: Spelling, source: Source
) -> WordGraph:
    """The words are already spelled as ``spelling`` would spell them."""
    builder = Builder(weighted=any(counts.values()))
    builder.add_frequencies(counts.items())
    return graph_of(new_engine(builder, moves, spelling, source))


def subtitle_words(language: str, moves: tuple[str, ...]) -> WordGraph:
    """Return the words with which a language's puzzle files of formats 1 and 2 were set."""
    from wordladder._dictionaries.language_words import subtitles_engine

    return graph_of(subtitles_engine(language, "keep", moves))
