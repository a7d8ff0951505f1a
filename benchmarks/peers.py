"""Each workload as the graph libraries hold it. Words are numbered by their place in the list."""

from functools import cache, lru_cache

import igraph
import networkit
import networkx
import numpy
import rustworkx
import symscan
from workloads import ascii_words, fresh_words


def hamming_pairs(words: list[str]) -> tuple[numpy.ndarray, numpy.ndarray]:
    rows, columns, _ = symscan.get_neighbors_within(words, 1, distance_type="hamming")
    return rows.astype("uint64"), columns.astype("uint64")


def load_networkit(words: list[str]) -> networkit.Graph:
    graph = networkit.Graph(len(words))
    graph.addEdges(hamming_pairs(words))
    return graph


@lru_cache(maxsize=1)
def numbers(name: str) -> dict[str, int]:
    return {word: number for number, word in enumerate(fresh_words(name))}


def numbered(name: str, pairs: list[tuple[str, str]]) -> list[tuple[int, int]]:
    return [(numbers(name)[begin], numbers(name)[end]) for begin, end in pairs]


def edge_list(name: str) -> list[tuple[int, int]]:
    rows, columns = hamming_pairs(ascii_words(name))
    return list(zip(rows.tolist(), columns.tolist(), strict=True))


@lru_cache(maxsize=1)
def networkit_graph(name: str) -> networkit.Graph:
    return load_networkit(ascii_words(name))


@cache
def igraph_graph(name: str) -> igraph.Graph:
    return igraph.Graph(n=len(numbers(name)), edges=edge_list(name))


def rustworkx_graph(name: str) -> rustworkx.PyGraph:
    graph = rustworkx.PyGraph()
    graph.add_nodes_from(fresh_words(name))
    graph.add_edges_from_no_data(edge_list(name))
    return graph


def networkx_graph(name: str) -> networkx.Graph:
    return networkx.Graph(edge_list(name))


def bidirectional_distance(graph: networkit.Graph, begin: int, end: int) -> int:
    # A new object each time: reusing one uses up all memory.
    search = networkit.distance.BidirectionalBFS(graph, begin, end, False)
    search.run()
    return search.getDistance()


def networkit_alphabetic(name: str) -> networkit.Graph:
    """Each edge weighs how far its letter moves."""
    words = fresh_words(name)
    graph = networkit.Graph(len(words), weighted=True)
    for a, b in edge_list(name):
        weight = sum(abs(ord(x) - ord(y)) for x, y in zip(words[a], words[b], strict=True))
        graph.addEdge(a, b, weight)
    return graph


def cheapest_cost(graph: networkit.Graph, begin: int, end: int) -> float:
    # Its BidirectionalDijkstra crashes in 11.3.
    search = networkit.distance.Dijkstra(graph, begin, storePaths=False, target=end)
    search.run()
    return search.distance(end)
