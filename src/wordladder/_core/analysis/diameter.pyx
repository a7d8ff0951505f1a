"""The longest shortest ladder, by bounding eccentricities (Takes and Kosters, 2011).

A word's eccentricity is its distance from the word farthest from it, and the diameter is the
largest eccentricity. One search bounds them all: if the source's is e, that of a word d steps away
lies between max(d, e - d) and e + d. A word is in doubt while its upper bound could beat the best
so far. The next source is, in turn, the farthest word in doubt, the likeliest centre, and the most
central word in doubt.
"""

cimport cython
from libc.stdint cimport uint32_t

from wordladder._core.subgraph cimport Subgraph
from wordladder._core.support.buffer cimport Buffer, Ids, allocate, push
from wordladder._core.support.machine cimport NONE
from wordladder._core.support.signals cimport poll
from wordladder._core.traversal.bfs cimport Pool, Side, Workspace, layer_start
from wordladder._core.traversal.components cimport Components, members_of, size_of
from wordladder._core.traversal.multi_source_bfs cimport WIDTH, MultiSourceBfs, multi_source_bfs
from wordladder._core.words.lexicon cimport word_id


cdef enum:
    # If this many searches leave words in doubt, as in random graphs, bounds are of little use,
    # and the rest are searched from in bulk.
    MOST_SEARCHES = 120


cdef struct Bounds:
    # On a word's eccentricity: the distance to the word farthest from it. The upper bound holds
    # only if that eccentricity could count, which is all that it is used to decide.
    uint32_t low  # NONE once there is nothing more to learn from it
    uint32_t high
    uint32_t depth  # in the last search


@cython.final
cdef class Eccentricities:
    cdef Workspace space
    cdef Bounds* bounds  # by node
    cdef uint32_t longest
    cdef bint all_ends  # find every word that ends a longest ladder, not just one
    cdef Ids ends
    cdef Ids doubtful


def diameter(Subgraph subgraph not None, bint all_ends, progress):
    """Return the largest distance, and one or all of the words that are so far from another.

    ``progress`` is called with each number of words done.
    """
    cdef Pool pool = subgraph.with_edges()
    cdef Components components = subgraph.components()
    cdef Eccentricities known = Eccentricities.__new__(Eccentricities)
    cdef Buffer storage = allocate(pool.graph.nodes, sizeof(Bounds))
    cdef Ids left_over = Ids()
    cdef size_t number, size, largest = components.census()[0]
    cdef int turn
    known.space, known.bounds, known.all_ends = pool.take(), <Bounds*>storage.data, all_ends
    known.ends, known.doubtful = Ids(), Ids()
    with nogil:
        # The largest go first: what they reach rules out most of the others by size alone.
        for turn in range(2):
            for number in range(components.count):
                size = size_of(components, number)
                if (size < largest) == turn and size > 1 and could_count(known, size - 1):
                    narrow(known, members_of(components, number), size, left_over)
    known.space.give_back()
    progress(pool.graph.words - left_over.count)
    if left_over.count:
        search_in_bulk(known, multi_source_bfs(pool.graph, components), left_over, progress)
    return known.longest, subgraph.lexicon.sorted_words(known.ends)


cdef inline bint could_count(Eccentricities known, uint32_t eccentricity) noexcept nogil:
    return eccentricity + known.all_ends > known.longest


cdef int note(Eccentricities known, word_id word, uint32_t eccentricity) except -1 nogil:
    if could_count(known, eccentricity):
        if eccentricity > known.longest:
            known.longest, known.ends.count = eccentricity, 0
        push(known.ends, word)
    return 0


cdef int narrow(
    Eccentricities known, const word_id* members, size_t size, Ids left_over
) except -1 nogil:
    cdef Bounds* bounds = known.bounds
    cdef size_t i, kept, turn
    cdef word_id word, source = members[0]
    known.doubtful.count = 0
    for i in range(size):
        bounds[members[i]] = Bounds(1, size - 1, 0)
        push(known.doubtful, members[i])
    for turn in range(MOST_SEARCHES):
        tighten(known, known.space.forward, source)
        kept = 0
        for i in range(known.doubtful.count):
            word = known.doubtful.items[i]
            if bounds[word].low == bounds[word].high:
                note(known, word, bounds[word].low)
                bounds[word].low = NONE
            elif could_count(known, bounds[word].high):
                known.doubtful.items[kept] = word
                kept += 1
            poll(i)
        known.doubtful.count, bounds[source].low = kept, NONE
        if kept == 0:
            return 0
        if turn % 3 == 0:
            source = farthest(bounds, known.doubtful.items, kept)
        elif turn % 3 == 1:
            source = most_central(bounds, members, size)
        else:
            source = most_central(bounds, known.doubtful.items, kept)
    for i in range(known.doubtful.count):
        push(left_over, known.doubtful.items[i])
    return 0


cdef word_id farthest(const Bounds* bounds, const word_id* words, size_t count) noexcept nogil:
    cdef size_t i, best = 0
    for i in range(count):
        if bounds[words[i]].depth > bounds[words[best]].depth:
            best = i
    return words[best]


cdef word_id most_central(const Bounds* bounds, const word_id* words, size_t count) noexcept nogil:
    cdef size_t i, best = 0
    for i in range(count):
        if bounds[words[i]].low < bounds[words[best]].low:
            best = i
    return words[best]


cdef uint32_t deepest_that_could_count(Eccentricities known, Side side) noexcept nogil:
    # A longest ladder ends at a word that could count, so farther words need not be considered.
    cdef size_t i, depth
    cdef uint32_t node
    for depth in reversed(range(side.layer_ends.count)):
        for i in range(layer_start(side, depth), side.layer_ends.items[depth]):
            node = side.queue[i]
            if node < known.space.graph.words and could_count(known, known.bounds[node].high):
                return depth
    return 0


cdef int tighten(Eccentricities known, Side side, word_id source) except -1 nogil:
    cdef uint32_t depth, reach, partner_reach
    cdef size_t i
    cdef Bounds* bounds
    known.space.search_all(&source, 1)
    reach, partner_reach = side.layer_ends.count - 1, deepest_that_could_count(known, side)
    for depth in range(reach + 1):
        for i in range(layer_start(side, depth), side.layer_ends.items[depth]):
            if side.queue[i] < known.space.graph.words:
                bounds = known.bounds + side.queue[i]
                bounds.depth = depth
                bounds.low = max(bounds.low, depth, reach - depth)
                bounds.high = min(bounds.high, partner_reach + depth)
            poll(i)
    known.space.reset()
    return 0


cdef int search_in_bulk(Eccentricities known, MultiSourceBfs bfs, Ids words, progress) except -1:
    cdef uint32_t reach[WIDTH]
    cdef size_t i, count, start = 0
    cdef uint32_t depth
    while start < words.count:
        count = min(<size_t>WIDTH, words.count - start)
        with nogil:
            bfs.start(words.items + start, count)
            depth = 0
            while bfs.next_layer():
                depth += 1
                for i in range(count):
                    if bfs.moving.limbs[i // 64] >> (i % 64) & 1:
                        reach[i] = depth
            for i in range(count):
                note(known, words.items[start + i], reach[i])
        start += count
        progress(count)
    return 0
