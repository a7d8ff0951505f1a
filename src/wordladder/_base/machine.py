"""How much of the machine the work may use, unless the caller says."""

import gc
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import TypeVar

from wordladder._base import limits
from wordladder._base.checks import checked_count

Result = TypeVar("Result")

_MOST_THREADS = 256
_chosen_workers = ContextVar("workers", default=0)


@contextmanager
def using_workers(workers: int | None) -> Iterator[None]:
    """Have all that is built or searched meanwhile use this many threads, or None for any."""
    count = 0 if workers is None else checked_count(workers, "workers", least=1)
    token = _chosen_workers.set(min(count, _MOST_THREADS))
    try:
        yield
    finally:
        _chosen_workers.reset(token)


def worker_count() -> int:
    if chosen := _chosen_workers.get():
        return chosen
    if hasattr(os, "process_cpu_count"):  # from Python 3.13, which does what follows itself
        return os.process_cpu_count() or 1
    if (setting := os.environ.get("PYTHON_CPU_COUNT", "")).isdecimal() and int(setting):
        return min(int(setting), _MOST_THREADS)
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def label_memory() -> int:
    """Return a quarter of the machine's memory, or of a cgroup v2 container's, up to the limit."""
    sizes = [4 * limits.LABEL_BYTES]
    with suppress(AttributeError, ValueError, OSError):
        sizes.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    with suppress(ValueError, OSError), open("/sys/fs/cgroup/memory.max", "rb") as file:
        sizes.append(int(file.read()))
    return min(size for size in sizes if size > 0) // 4


def uncollected(make: Callable[..., Result], *arguments: object) -> Result:
    """The collector would go through millions of new lists again and again, and free none."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        return make(*arguments)
    finally:
        if collecting:
            gc.enable()
