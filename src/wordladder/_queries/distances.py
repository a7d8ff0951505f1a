"""Batches of distances, and the labels that make them quick."""

import warnings
from collections import Counter
from collections.abc import Iterable

from wordladder._base.checks import checked_collection, checked_count
from wordladder._base.machine import label_memory, worker_count
from wordladder._base.messages import counted
from wordladder._base.progress import Tally
from wordladder._core.analysis import batches
from wordladder._core.engine import Engine
from wordladder._errors import WordLadderWarning

_CAUSES = {
    "memory": "do not fit in {budget}, so pass a larger memory=",
    "random": "would be far larger than {budget}, as the words are linked like random strings",
    "distance": "cannot hold such long ladders",
}


def distances(engine: Engine, pairs: Iterable[object], workers: int | None) -> list[int | None]:
    pairs = checked_collection(pairs, "pairs", "pairs")
    return batches.distances(engine, pairs, worker_count(workers))


def precompute(engine: Engine, memory: int | None, workers: int | None) -> bool:
    budget = left = label_memory() if memory is None else checked_count(memory, "memory")
    workers, subgraphs = worker_count(workers), engine.subgraphs()
    tally = Tally(sum(subgraph.lexicon.count for subgraph in subgraphs))
    missed: Counter[str] = Counter()
    for subgraph in subgraphs:
        if cause := subgraph.label(min(left, 2**40), workers, tally):
            missed[cause] += subgraph.lexicon.count
        left = max(0, left - subgraph.label_bytes())
    for cause, words in missed.items():
        warnings.warn(
            f"precompute stopped early: distance labels for {counted(words, 'word')} "
            f"{_CAUSES[cause].format(budget=counted(budget, 'byte'))}; "
            "those words are searched as before",
            WordLadderWarning,
            stacklevel=3,
        )
    return not missed
