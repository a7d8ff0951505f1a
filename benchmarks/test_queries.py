"""Questions put to a graph that is already built. We are given strings, and the peers numbers."""

import random
from functools import cache, partial
from itertools import islice

import networkit
import networkx
import peers
import pytest
import rustworkx
import scipy.sparse.csgraph
from report import US
from workloads import SMALL, built, fresh_words, lists, questions

from wordladder import WordGraph

TOPIC = "Asking a built graph"

# Close races are run several times over, turn about, so that a busy spell cannot decide them.
in_laps = pytest.mark.parametrize("lap", range(1 if SMALL else 3))


def asker(ask, pairs):
    return lambda: [ask(begin, end) for begin, end in pairs]


@pytest.mark.parametrize("contender", [US, "igraph", "NetworkX"])
def test_distance(race, contender):
    pairs = questions("en5", 2000)
    if contender == US:
        ask = built("en5").distance
    elif contender == "igraph":

        def ask(begin, end):
            return peers.igraph_graph("en5").distances(begin, end)[0][0]
    else:
        ask = partial(networkx.shortest_path_length, peers.networkx_graph("en5"))
    run = asker(ask, pairs if contender == US else peers.numbered("en5", pairs))
    race("distance, other peers", "en5", contender, run, rounds=1, each=len(pairs))


@pytest.mark.parametrize("contender", [US, "rustworkx", "igraph", "NetworkX"])
def test_list_all_ladders(race, contender):
    pairs, words = questions("en5", 300), fresh_words("en5")
    if contender == US:
        graph = built("en5")
        run = asker(lambda begin, end: list(graph.ladders(begin, end)), pairs)
        race("list all ladders", "en5", US, run, rounds=20, each=len(pairs))
        return
    if contender == "rustworkx":
        ask = partial(rustworkx.all_shortest_paths, peers.rustworkx_graph("en5"))
    elif contender == "igraph":
        ask = peers.igraph_graph("en5").get_all_shortest_paths
    else:
        graph = peers.networkx_graph("en5")

        def ask(begin, end):
            return list(networkx.all_shortest_paths(graph, begin, end))

    def spelled(results):
        return [sorted([words[i] for i in path] for path in paths) for paths in results]

    run = asker(ask, peers.numbered("en5", pairs))
    race("list all ladders", "en5", contender, run, answer=spelled, rounds=3, each=len(pairs))


@pytest.mark.parametrize("contender", [US, "SciPy"])
@pytest.mark.parametrize("name", lists("en5", "pl8"))
def test_best_ladders(race, name, contender):
    """Yen's algorithm breaks ties in its own way, so only the lengths are compared."""
    graph, pairs = built(name), questions(name, 20 if name == "en5" else 3)

    def ours(begin, end):
        return [len(ladder) - 1 for ladder in islice(graph.best_ladders(begin, end), 20)]

    def by_yen(begin, end):
        return scipy.sparse.csgraph.yen(matrix, places[begin], places[end], 20).tolist()

    matrix, words = graph.to_scipy()
    matrix, places = matrix.astype(float), {word: place for place, word in enumerate(words)}
    run, rounds = (asker(ours, pairs), 5) if contender == US else (asker(by_yen, pairs), 1)
    race("20 best ladders", name, contender, run, rounds=rounds, each=len(pairs))


@cache
def networkit_labels(name):
    """One object for both lines, since filling it can take a minute."""
    return networkit.distance.PrunedLandmarkLabeling(peers.networkit_graph(name))


@pytest.mark.parametrize("contender", [US, "NetworKit"])
@pytest.mark.parametrize("name", ["en5", "pl8"])
def test_precompute(race, name, contender):
    def label(graph):
        assert graph.precompute()
        return graph

    pairs = questions(name, 1000)
    if contender == US:
        options = {"setup": lambda: (built(name),), "answer": lambda it: it.distances(pairs)}
        race("precompute", name, US, label, rounds=3, **options)
    else:
        labels = networkit_labels(name)
        check = asker(labels.query, peers.numbered(name, pairs))
        race("precompute", name, contender, labels.run, answer=lambda _: check(), rounds=1)


@pytest.mark.parametrize("contender", [US, "NetworKit"])
@pytest.mark.parametrize("name", ["en5", "pl8"])
def test_distances_after_precompute(race, name, contender):
    pairs = questions(name, 100_000)
    if contender == US:
        graph = built(name)
        assert graph.precompute()
        run = partial(graph.distances, pairs, workers=1)
    else:
        labels = networkit_labels(name)
        if not labels.hasFinished():
            labels.run()
        run = asker(labels.query, peers.numbered(name, pairs))
    race("distances after precompute", name, contender, run, each=len(pairs))


@pytest.mark.parametrize(("contender", "workers"), [(US, 2), ("one worker", 1)])
@in_laps
def test_two_workers(race, contender, workers, lap):
    pairs = questions("pl8", 4000)

    def run(words):
        return WordGraph(words).distances(pairs, workers=workers)

    options = {"setup": lambda: (fresh_words("pl8"),), "rounds": 7, "each": len(pairs)}
    race("distances on a new graph, two workers", "pl8", contender, run, **options)


@pytest.mark.parametrize("contender", [US, "a distance call each"])
def test_pairs_with_a_word_in_common(race, contender):
    graph, pairs = built("pl8"), questions("pl8", 2000)
    pairs = [(pairs[0][0], end) for _, end in pairs]
    run = partial(graph.distances, pairs, workers=1)
    run = run if contender == US else asker(graph.distance, pairs)
    race("distances from one word", "pl8", contender, run, rounds=3, each=len(pairs))


@pytest.mark.parametrize("contender", [US, "precompute first"])
def test_a_batch_picks_its_own_method(race, contender):
    def run(graph):
        assert contender == US or graph.precompute()
        return graph.distances(pairs)

    pairs = questions("pl8", 100_000)
    race("100,000 distances", "pl8", contender, run, setup=lambda: (built("pl8"),), rounds=2)


@pytest.mark.parametrize("contender", [US, "NetworKit"])
def test_distance_with_saved_labels(race, tmp_path, contender):
    pairs = questions("pl8", 500)
    if contender == US:
        graph = built("pl8")
        assert graph.precompute()
        graph.save(tmp_path / "graph")
        run = asker(WordGraph.load(tmp_path / "graph").distance, pairs)
    else:
        ask = partial(peers.bidirectional_distance, peers.networkit_graph("pl8"))
        run = asker(ask, peers.numbered("pl8", pairs))
    race("distance, saved labels", "pl8", contender, run, each=len(pairs))


@pytest.mark.parametrize("contender", [US, "edge_count first"])
def test_neighbors_of_long_words(race, contender):
    def run(graph):
        assert contender == US or graph.edge_count > 0
        return [graph.neighbors(word) for word in words]

    dice, words = random.Random(0), ["a" * 300]
    while len(words) < (50 if SMALL else 3000):
        word, place = dice.choice(words), dice.randrange(300)
        words.append(word[:place] + dice.choice("acgt") + word[place + 1 :])
    race("every word's neighbors", "300 letters", contender, run, setup=lambda: (WordGraph(words),))


@pytest.mark.parametrize("contender", [US, "NetworKit"])
@in_laps
@pytest.mark.parametrize("name", lists("en5", "pl8"))
def test_cheapest_ladder(race, name, lap, contender):
    pairs = questions(name, 300 if name == "en5" else 30)
    if contender == US:
        graph = built(name)
        run = asker(lambda *ends: graph.cheapest_ladder(*ends, "alphabetic").cost, pairs)
    else:
        ask = partial(peers.cheapest_cost, peers.networkit_alphabetic(name))
        run = asker(ask, peers.numbered(name, pairs))
    race("cheapest_ladder", name, contender, run, rounds=3, each=len(pairs))
