"""How many pairs of words are each distance apart, by a multi-source BFS from every word."""

from libc.stdint cimport uint8_t, uint64_t

from wordladder._core.support.buffer cimport Buffer, Ids, push, zeroed
from wordladder._core.traversal.bfs cimport Pool, Workspace
from wordladder._core.traversal.components cimport Components
from wordladder._core.traversal.multi_source_bfs cimport WIDTH, MultiSourceBfs, multi_source_bfs
from wordladder._core.traversal.subgraph cimport Subgraph
from wordladder._core.words.lexicon cimport word_id


def histogram(Subgraph subgraph not None, progress):
    """Return, for 1, 2, ... steps, how many ordered pairs of words are that far apart.

    ``progress`` is called with each number of words done.
    """
    cdef Pool pool = subgraph.with_edges()
    cdef Components components = subgraph.components()
    cdef MultiSourceBfs bfs = multi_source_bfs(pool.graph)
    cdef Workspace space = pool.take()
    cdef Buffer total_storage = zeroed(<size_t>pool.graph.words + 1, sizeof(uint64_t))
    cdef uint64_t* totals = <uint64_t*>total_storage.data
    cdef Buffer taken = zeroed(pool.graph.words, 1)
    cdef Ids sources = Ids()
    cdef size_t i = 0, steps, deepest = 0
    cdef uint64_t pairs
    while i < pool.graph.words:
        with nogil:
            i = choose_sources(space, components, i, <uint8_t*>taken.data, sources)
            bfs.start(sources.items, sources.count)
            steps, pairs = 0, bfs.next_layer()
            while pairs:
                totals[steps] += pairs
                steps += 1
                pairs = bfs.next_layer()
            deepest = max(deepest, steps)
        progress(sources.count)
    pool.give_back(space)
    return [totals[steps] for steps in range(deepest)]


cdef Py_ssize_t choose_sources(
    Workspace space, Components components, size_t place, uint8_t* taken, Ids sources
) except -1 nogil:
    # Sources near each other reach a word at nearly the same level, so it is handled fewer times.
    # Returns the place of the first member not yet taken.
    cdef size_t i
    cdef word_id word
    sources.count = 0
    while place < space.graph.words:
        word = components.members[place]
        if taken[word]:
            place += 1
            continue
        if sources.count == WIDTH:
            break
        space.begin(space.forward, &word, 1)
        while space.forward.head < space.forward.tail and sources.count < WIDTH:
            for i in range(space.forward.head, space.forward.tail):
                word = space.forward.queue[i]
                if sources.count < WIDTH and not taken[word]:
                    taken[word] = 1
                    push(sources, word)
            space.next_layer(space.forward)
        space.reset()
    return place
