"""Spreads a batch of distances over threads. OpenMP is not used: it hangs in a forked child."""

import os
import threading
import warnings
from collections import deque
from collections.abc import Iterable

from wordladder._base import limits
from wordladder._base.checks import checked_collection, checked_count
from wordladder._base.messages import counted
from wordladder._core.analysis.batches import Batch
from wordladder._core.engine import Engine
from wordladder._errors import WordLadderWarning

_MOST_THREADS = 256


def distances(
    engine: Engine,
    pairs: Iterable[object],
    workers: int | None,
) -> list[int | None]:
    workers = _cores() if workers is None else checked_count(workers, "workers", least=1)
    batch = Batch(engine, checked_collection(pairs, "pairs", "pairs"))
    pieces = deque(batch.pieces)
    failures: list[BaseException] = []

    def work() -> None:
        while not batch.stopped:
            try:
                piece = pieces.popleft()
            except IndexError:
                return
            batch.run(*piece)

    def help_out() -> None:
        try:
            work()
        except BaseException as failure:
            failures.append(failure)
            batch.stop()

    helpers = []
    try:
        for _ in range(min(workers, len(pieces), _MOST_THREADS) - 1):
            helper = threading.Thread(target=help_out, name="wordladder")
            try:
                helper.start()
            except RuntimeError:  # the system has no more threads; those running will do
                break
            helpers.append(helper)
        # Only this thread sees Ctrl-C, so it works too, and stops the others on its way out.
        work()
        for helper in helpers:
            helper.join()
    finally:
        batch.stop()
    if failures:
        raise failures[0]
    return batch.answers()


def precompute(engine: Engine, memory: int | None) -> bool:
    budget = left = limits.LABEL_BYTES if memory is None else checked_count(memory, "memory")
    missed = 0
    for subgraph in engine.subgraphs():
        if subgraph.label(min(left, 2**40)):
            left = max(0, left - subgraph.label_bytes())
        else:
            missed += subgraph.lexicon.count
    if missed:
        warnings.warn(
            f"precompute stopped early: distance labels for {counted(missed, 'word')} do not "
            f"fit in {counted(budget, 'byte')}; those words are searched as before",
            WordLadderWarning,
            stacklevel=3,
        )
    return not missed


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
