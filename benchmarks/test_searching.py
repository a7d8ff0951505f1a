"""A new graph's first questions, against NetworKit's two-way search for the distance alone.

Our edges are built beforehand, as NetworKit's are. Whatever else we build is on our time.
"""

from functools import cache, lru_cache, partial

import peers
import pytest
from report import US
from workloads import SMALL, fresh_words, lists, questions

from wordladder import WordGraph
from wordladder._graph.word_graph import engine_of, graph_of

TOPIC = "Searching"

SHORT_WORDS = ("English", "en5")
ASKS = {
    "distance": lambda graph, pairs: [graph.distance(begin, end) for begin, end in pairs],
    "ladder": lambda graph, pairs: [graph.ladder(begin, end) for begin, end in pairs],
    "count": lambda graph, pairs: [
        ((ladders := graph.ladders(begin, end)).count, ladders.steps) for begin, end in pairs
    ],
    "distances": lambda graph, pairs: graph.distances(pairs),
}
STEPS = {"ladder": lambda it: len(it) - 1, "count": lambda it: it[1]}
LINES = [
    *(
        (name, ask, False)
        for name in lists(*SHORT_WORDS, "pl8", "random", "dna", "dense")
        for ask in ASKS
    ),
    *((name, ask, True) for name in SHORT_WORDS for ask in ("distance", "ladder", "count")),
]


@lru_cache(maxsize=1)
def words_of(name):
    return WordGraph.english() if name == "English" else WordGraph(fresh_words(name))


def new_graph(name, precomputed):
    engine = engine_of(words_of(name))  # the embedded English is shared, so a copy is made
    graph = graph_of(engine.with_rules(engine.moves, engine.source))
    assert graph.edge_count > 0
    assert not precomputed or graph.precompute()
    return (graph,)


@pytest.mark.parametrize("contender", [US, "NetworKit"])
@pytest.mark.parametrize("lap", range(1 if SMALL else 2))
@pytest.mark.parametrize(("name", "ask", "precomputed"), LINES)
def test_search(race, name, ask, precomputed, lap, contender):
    """The two take turns, so that a busy spell cannot decide the race."""
    pairs, work = questions(name, 2000), f"{ask} after precompute" if precomputed else ask
    options = {"each": len(pairs), "rounds": 7 if name in SHORT_WORDS else 2}
    if contender == US:
        setup = partial(new_graph, name, precomputed)

        def steps(answers):
            return list(map(STEPS.get(ask, int), answers))

        run = partial(ASKS[ask], pairs=pairs)
        race(
            work,
            name,
            US,
            run,
            setup=cache(setup) if precomputed else setup,
            answer=steps,
            **options,
        )
    else:
        search = partial(peers.bidirectional_distance, peers.networkit_graph(name))
        ends = peers.numbered(name, pairs)
        race(work, name, contender, lambda: [search(begin, end) for begin, end in ends], **options)
