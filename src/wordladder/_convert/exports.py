"""Hands the graph to NetworkX and SciPy, which are optional."""

from importlib import import_module
from typing import Any

from wordladder._base import limits
from wordladder._core.analysis.neighborhoods import neighbor_rows
from wordladder._core.engine import Engine
from wordladder._errors import WordLadderError


def to_networkx(engine: Engine) -> Any:
    graph = _optional("networkx", "networkx").Graph()
    _check_size(engine)
    graph.add_nodes_from(engine)
    for subgraph in engine.subgraphs():
        words = list(subgraph.lexicon)
        for number, row in enumerate(neighbor_rows(subgraph)):
            later = (other for other in memoryview(row).cast("I") if other > number)
            graph.add_edges_from((words[number], words[other]) for other in later)
    return graph


def to_scipy(engine: Engine) -> tuple[Any, list[str]]:
    sparse, numpy = _optional("scipy.sparse", "scipy"), _optional("numpy", "scipy")
    _check_size(engine)
    ordered = list(engine)
    places = {word: place for place, word in enumerate(ordered)}
    rows, columns = [numpy.empty(0, "int32")], [numpy.empty(0, "int32")]
    for subgraph in engine.subgraphs():
        place_of = numpy.array([places[word] for word in subgraph.lexicon], "int32")
        targets, degrees = bytearray(), []
        for row in neighbor_rows(subgraph):
            targets += row
            degrees.append(len(row) // 4)
        rows.append(numpy.repeat(place_of, degrees))
        columns.append(place_of[numpy.frombuffer(targets, "uint32")])
    cells = numpy.concatenate(rows), numpy.concatenate(columns)
    ones = numpy.ones(len(cells[0]), "int32")
    return sparse.csr_array((ones, cells), shape=(len(ordered), len(ordered))), ordered


def _optional(module: str, extra: str) -> Any:
    try:
        return import_module(module)
    except ImportError as error:
        raise ImportError(f"to_{extra}() needs {extra}; run: pip install {extra}") from error


def _check_size(engine: Engine) -> None:
    edges = sum(subgraph.edge_count() for subgraph in engine.subgraphs())
    if edges > limits.EXPORTED_EDGES:
        raise WordLadderError(
            f"the graph has {edges:,} edges, and at most {limits.EXPORTED_EDGES:,} can be "
            "exported; use fewer words, or the graph's own methods"
        )
