"""Spreads a batch of distances over threads. OpenMP is not used: it hangs in a forked child."""

from __future__ import annotations

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable

from wordladder._checks import checked_count
from wordladder._core.batch import Batch
from wordladder._core.engine import Engine

_MOST_THREADS = 256


def distances(
    engine: Engine,
    pairs: Iterable[object],
    clean: Callable[[object, int], tuple[str, str]],
    workers: int | None,
) -> list[int | None]:
    workers = _cores() if workers is None else checked_count(workers, "workers", least=1)
    batch = Batch(engine, pairs, clean)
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


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
