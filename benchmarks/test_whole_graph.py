"""Questions about every pair of words at once."""

import networkit
import peers
import pytest
from report import US
from workloads import fresh_words

from wordladder import WordGraph

TOPIC = "Measuring a whole graph"


def race_ours(race, work, name, ask):
    def with_edges():
        graph = WordGraph(fresh_words(name))
        assert graph.edge_count > 0
        return (graph,)

    race(work, name, US, ask, setup=with_edges, rounds=7)


@pytest.mark.parametrize("contender", [US, "igraph"])
def test_distance_histogram(race, contender):
    def as_dict(histogram):
        return {int(steps): count for steps, _, count in histogram.bins()}

    if contender == US:
        race_ours(race, "distance_histogram", "en5", WordGraph.distance_histogram)
    else:
        run = peers.igraph_graph("en5").path_length_hist
        race("distance_histogram", "en5", contender, run, answer=as_dict, rounds=2)


@pytest.mark.parametrize("contender", [US, "NetworKit"])
def test_diameter(race, contender):
    def exact_diameter(graph):
        search = networkit.distance.Diameter(graph, networkit.distance.DiameterAlgo.EXACT)
        return search.run().getDiameter()[0]

    if contender == US:
        race_ours(race, "diameter", "pl8", WordGraph.diameter)
    else:
        race(
            "diameter",
            "pl8",
            contender,
            exact_diameter,
            setup=lambda: (peers.networkit_graph("pl8"),),
        )
