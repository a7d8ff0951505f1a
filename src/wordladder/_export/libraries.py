"""Hands the graph to NetworkX and SciPy, which are optional."""

from importlib import import_module
from typing import Any

from wordladder._base import limits
from wordladder._core.analysis.listing import Listing
from wordladder._core.engine import Engine
from wordladder._errors import WordLadderError


def to_networkx(engine: Engine, length: int | None) -> Any:
    graph = _optional("networkx", "networkx").Graph()
    _check_size(engine, length)
    words, *arrays = Listing(engine, length).sparse_rows()
    starts, targets = (memoryview(it).cast("I") for it in arrays)
    if engine.weighted:
        graph.add_nodes_from((word, {"frequency": engine.frequency(word)}) for word in words)
    else:
        graph.add_nodes_from(words)
    graph.add_edges_from(
        (word, words[other])
        for place, word in enumerate(words)
        for other in targets[starts[place] : starts[place + 1]]
        if other > place
    )
    return graph


def to_scipy(engine: Engine, length: int | None) -> tuple[Any, list[str]]:
    sparse, numpy = _optional("scipy.sparse", "scipy"), _optional("numpy", "scipy")
    _check_size(engine, length)
    words, *arrays = Listing(engine, length).sparse_rows()
    starts, targets = (numpy.frombuffer(it, "int32") for it in arrays)
    ones = numpy.ones(len(targets), "int32")
    return sparse.csr_array((ones, targets, starts), shape=(len(words), len(words))), words


def _optional(module: str, extra: str) -> Any:
    try:
        return import_module(module)
    except ImportError as error:
        raise ImportError(f"to_{extra}() needs {extra}; run: pip install {extra}") from error


def _check_size(engine: Engine, length: int | None) -> None:
    subgraphs = engine.subgraphs() if length is None else [engine.subgraph(length)]
    edges = sum(subgraph.edge_count() for subgraph in subgraphs)
    if edges > limits.EXPORTED_EDGES:
        raise WordLadderError(
            f"the graph has {edges:,} edges, and at most {limits.EXPORTED_EDGES:,} can be "
            "exported; use fewer words, or stream them with edges()"
        )
