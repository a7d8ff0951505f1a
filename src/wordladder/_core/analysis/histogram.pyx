"""How many pairs of words are each distance apart, by a multi-source BFS from every word."""

cimport cython
from libc.stdint cimport uint64_t
from libc.string cimport memcpy

from wordladder._core.edges.adjacency cimport Adjacency
from wordladder._core.subgraph cimport Subgraph
from wordladder._core.support.buffer cimport Buffer, Ids
from wordladder._core.support.threads cimport run_tasks
from wordladder._core.traversal.bfs cimport Pool
from wordladder._core.traversal.components cimport Components
from wordladder._core.traversal.multi_source_bfs cimport (
    WIDTH,
    MultiSourceBfs,
    affordable_workers,
    group_by_nearness,
    multi_source_bfs,
)
from wordladder._core.words.lexicon cimport word_id

from wordladder._base.machine import worker_count


@cython.final
cdef class Count:
    cdef Adjacency graph
    cdef Components components
    cdef Ids sources  # every word, in batches of WIDTH
    cdef list searches  # for each worker
    cdef list totals  # for each batch
    cdef list unreported  # the sizes of finished batches
    cdef object progress


def histogram(Subgraph subgraph not None, progress):
    """Return, for each batch of words, how many ordered pairs are 1, 2, ... steps apart.

    ``progress`` is called with each number of words done.
    """
    cdef Pool pool = subgraph.with_edges()
    cdef Count count = Count.__new__(Count)
    count.graph, count.sources, count.progress, count.unreported = pool.graph, Ids(), progress, []
    count.components = subgraph.components()
    count.sources.make_room(pool.graph.words)
    count.sources.count = pool.graph.words
    memcpy(count.sources.items, count.components.members, pool.graph.words * sizeof(word_id))
    group_by_nearness(pool, count.sources.items, count.sources.count, WIDTH)
    workers = affordable_workers(pool.graph, worker_count())
    count.searches, count.totals = [None] * workers, []
    run_tasks(count_batch, count, (count.sources.count + WIDTH - 1) // WIDTH, workers)
    return count.totals


cdef int count_batch(object context, size_t batch, size_t worker) except -1:
    cdef Count count = context
    cdef size_t i, steps = 0, size = min(<size_t>WIDTH, count.sources.count - batch * WIDTH)
    cdef Buffer found = Buffer()
    cdef uint64_t pairs
    if count.searches[worker] is None:
        count.searches[worker] = multi_source_bfs(count.graph, count.components)
    cdef MultiSourceBfs bfs = count.searches[worker]
    with nogil:
        bfs.start(count.sources.items + batch * WIDTH, size)
        while pairs := bfs.next_layer():
            (<uint64_t*>found.reserve(steps + 1, sizeof(uint64_t)))[steps] = pairs
            steps += 1
    count.totals.append([(<uint64_t*>found.data)[i] for i in range(steps)])
    count.unreported.append(size)
    while worker == 0 and count.unreported:
        count.progress(count.unreported.pop())
    return 0
