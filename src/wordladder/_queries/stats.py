"""The figures that describe a whole dictionary, a row for each subgraph."""

from typing import NamedTuple

from wordladder._base.progress import Tally
from wordladder._base.spelling import Question
from wordladder._core.analysis.neighborhoods import best_connected
from wordladder._core.engine import Engine
from wordladder._core.subgraph import Subgraph
from wordladder._queries.analysis import farthest_pairs, subgraphs_of, tally_of
from wordladder._queries.ladders import Ladders


class Stats(NamedTuple):
    length: int | None  # None where moves join all lengths
    words: int
    edges: int
    components: int
    largest: int
    isolated: int
    best_connected: str | None
    most_neighbors: int
    diameter: int
    longest_ladder: list[str] | None


def stats(engine: Engine, length: int | None) -> list[Stats]:
    subgraphs = subgraphs_of(engine, length)
    tally = tally_of(subgraphs)
    return [_describe(engine, subgraph, tally) for subgraph in subgraphs]


def _describe(engine: Engine, subgraph: Subgraph, tally: Tally) -> Stats:
    tally(0)
    word, neighbors = best_connected(subgraph)
    largest, isolated = subgraph.components().census()
    steps, pairs = farthest_pairs(engine, [subgraph], tally)
    pair = next(pairs, None)
    return Stats(
        length=None if "insert-delete" in engine.moves else engine.spelling.length(word),
        words=subgraph.lexicon.count,
        edges=subgraph.edge_count(),
        components=subgraph.components().count,
        largest=largest,
        isolated=isolated,
        best_connected=word if neighbors else None,
        most_neighbors=neighbors,
        diameter=steps,
        longest_ladder=Ladders(engine, Question(*pair)).most_familiar() if pair else None,
    )
