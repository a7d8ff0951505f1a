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
