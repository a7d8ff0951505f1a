"""How many pairs of words are each distance apart, by a multi-source BFS from every word."""

cimport cython
from libc.stdint cimport uint8_t, uint64_t

from wordladder._core.edges.adjacency cimport Adjacency
from wordladder._core.support.buffer cimport Buffer, Ids, push, zeroed
from wordladder._core.support.threads cimport run_tasks
from wordladder._core.traversal.bfs cimport Pool, Workspace
from wordladder._core.traversal.components cimport Components
from wordladder._core.traversal.multi_source_bfs cimport (
    WIDTH,
    Bits,
    MultiSourceBfs,
    multi_source_bfs,
)
from wordladder._core.traversal.subgraph cimport Subgraph
from wordladder._core.words.lexicon cimport word_id


cdef uint64_t MOST_BYTES = 1 << 30  # for all the threads' searches together


@cython.final
cdef class Count:
    cdef Adjacency graph
    cdef Ids sources  # every word, in batches of WIDTH
    cdef list searches, totals  # for each worker
    cdef list unreported  # the sizes of finished batches
    cdef object progress


def histogram(Subgraph subgraph not None, size_t workers, progress):
    """Return, for each worker, how many ordered pairs it found that are 1, 2, ... steps apart.

    ``progress`` is called with each number of words done.
    """
    cdef Pool pool = subgraph.with_edges()
    cdef Components components = subgraph.components()
    cdef Workspace space = pool.take()
    cdef Buffer taken = zeroed(pool.graph.words, 1)
    cdef Count count = Count.__new__(Count)
    cdef size_t place = 0
    count.graph, count.sources, count.progress, count.unreported = pool.graph, Ids(), progress, []
    with nogil:
        while place < space.graph.words:
            place = choose_sources(space, components, place, <uint8_t*>taken.data, count.sources)
    pool.give_back(space)
    workers = min(workers, 1 + MOST_BYTES // (2 * sizeof(Bits) * (<uint64_t>pool.graph.nodes + 1)))
    count.searches, count.totals = [None] * workers, [[] for _ in range(workers)]
    run_tasks(count_batch, count, (count.sources.count + WIDTH - 1) // WIDTH, workers)
    return count.totals


cdef int count_batch(object context, size_t batch, size_t worker) except -1:
    cdef Count count = context
    cdef size_t steps = 0, size = min(<size_t>WIDTH, count.sources.count - batch * WIDTH)
    cdef Buffer found = Buffer()
    cdef list totals = count.totals[worker]
    cdef uint64_t pairs
    if count.searches[worker] is None:
        count.searches[worker] = multi_source_bfs(count.graph)
    cdef MultiSourceBfs bfs = count.searches[worker]
    with nogil:
        bfs.start(count.sources.items + batch * WIDTH, size)
        pairs = bfs.next_layer()
        while pairs:
            (<uint64_t*>found.reserve(steps + 1, sizeof(uint64_t)))[steps] = pairs
            steps += 1
            pairs = bfs.next_layer()
    totals.extend([0] * (<Py_ssize_t>steps - len(totals)))
    for steps in range(steps):
        totals[steps] += (<uint64_t*>found.data)[steps]
    count.unreported.append(size)
    while worker == 0 and count.unreported:
        count.progress(count.unreported.pop())
    return 0


cdef Py_ssize_t choose_sources(
    Workspace space, Components components, size_t place, uint8_t* taken, Ids sources
) except -1 nogil:
    # Sources near each other reach a word at nearly the same level, so it is handled fewer times.
    # Appends a batch of them, and returns the place of the first member not yet taken.
    cdef size_t i, full = sources.count + WIDTH
    cdef word_id word
    while place < space.graph.words:
        word = components.members[place]
        if taken[word]:
            place += 1
            continue
        if sources.count == full:
            break
        space.begin(space.forward, &word, 1)
        while space.forward.head < space.forward.tail and sources.count < full:
            for i in range(space.forward.head, space.forward.tail):
                word = space.forward.queue[i]
                if sources.count < full and not taken[word]:
                    taken[word] = 1
                    push(sources, word)
            space.next_layer(space.forward)
        space.reset()
    return place
