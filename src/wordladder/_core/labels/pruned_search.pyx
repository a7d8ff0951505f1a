"""The search from one landmark, which stops wherever earlier landmarks give the right distance.

The same search from a sampled word shows which words would make good landmarks: those that many of
its ladders pass through.
"""

from libc.math cimport sqrt
from libc.stdint cimport uint8_t

from wordladder._core.labels.drafts cimport Draft
from wordladder._core.labels.landmark_labels cimport ABSENT, FAR, load, nearness
from wordladder._core.support.buffer cimport push
from wordladder._core.support.machine cimport prefetch
from wordladder._core.support.signals cimport poll, spend
from wordladder._core.support.vectors cimport least_sum


cdef class Searcher:
    pass


cdef Searcher new_searcher(Pool pool, size_t landmarks):
    cdef Searcher searcher = Searcher.__new__(Searcher)
    searcher.space, searcher.memory = pool.take(), Arena()
    searcher.table = <int32_t*>searcher.memory.zeroed(landmarks, sizeof(int32_t))
    searcher.places = <uint32_t*>searcher.memory.zeroed(pool.graph.nodes, sizeof(uint32_t))
    searcher.below = <uint32_t*>searcher.memory.allocate(pool.graph.nodes, sizeof(uint32_t))
    searcher.credits = <uint32_t*>searcher.memory.zeroed(pool.graph.nodes, sizeof(uint32_t))
    return searcher


cdef int search_from(
    Searcher searcher, Side side, Drafts drafts, const uint32_t* ranks, word_id root, size_t rank,
    Ids found,
) except -1 nogil:
    cdef const Draft* by_word = drafts.by_word
    cdef const uint32_t* entries = drafts.entries.items
    cdef const uint32_t* label
    cdef word_id word
    cdef const uint32_t* root_label = entries + by_word[root].start
    cdef size_t i, work, block = drafts.block
    cdef int bits = drafts.bits
    cdef uint32_t depth = 0
    load(root_label + block, by_word[root].size, bits, searcher.table, True)
    searcher.space.begin(side, &root, 1)
    while side.head < side.tail:
        for i in range(side.head, side.tail):
            prefetch(by_word + side.queue[min(i + 24, side.tail - 1)])
            label = entries + by_word[side.queue[min(i + 8, side.tail - 1)]].start
            prefetch(label)
            prefetch(label + min(block, <size_t>16))
            prefetch(label + block)
            word = side.queue[i]
            label, work = entries + by_word[word].start, 8 + (block + by_word[word].size) // 8
            searcher.space.work += work
            spend(&searcher.space.unchecked, work)
            if (
                ranks[word] < rank
                or covered_in_block(<uint8_t*>root_label, <uint8_t*>label, 4 * block, depth)
                or covers(label + block, by_word[word].size, bits, searcher.table, depth)
            ):
                # Moving it before the frontier keeps the search from going on from it.
                side.queue[i], side.queue[side.head] = side.queue[side.head], word
                side.head += 1
            elif found is not None:
                push(found, word)
                push(found, rank << bits | depth)
        if found is None:
            for i in range(side.head, side.tail):
                searcher.places[side.queue[i]] = i + 1
        searcher.space.next_layer(side)
        depth += 1
    searcher.effort.depth = max(searcher.effort.depth, depth)
    load(root_label + block, by_word[root].size, bits, searcher.table, False)
    if found is None:
        credit_tree(searcher, side)
    searcher.space.reset()
    return 0


cdef inline bint covered_in_block(
    const uint8_t* a, const uint8_t* b, size_t size, uint32_t depth
) noexcept nogil:
    # In stretches that double, since the first landmarks are the likeliest, and the rest of a wide
    # block is then never fetched from memory.
    cdef size_t stop, start = 0
    while start < size:
        stop = min(size, max(<size_t>128, 2 * start))
        if least_sum(a + start, b + start, stop - start) <= min(depth, <uint32_t>ABSENT - 1):
            return True
        start = stop
    return False


cdef inline bint covers(
    const uint32_t* label, size_t size, int bits, const int32_t* table, uint32_t depth
) noexcept nogil:
    cdef size_t i
    for i in range(size):
        if nearness(label[i], bits, table) >= FAR - <int32_t>depth:
            return True
    return False


cdef int credit_tree(Searcher searcher, Side side) except -1 nogil:
    # Credit each word with the uncovered ladders from the root that pass through it.
    cdef const uint32_t* starts = searcher.space.graph.starts
    cdef const uint32_t* targets = searcher.space.graph.targets
    cdef uint32_t node, parent, edge, words = searcher.space.graph.words
    cdef size_t i
    for i in range(side.tail):
        searcher.below[i] = side.queue[i] < words
        if side.queue[i] >= words:
            searcher.places[side.queue[i]] = i + 1
    for i in reversed(range(1, side.tail)):
        node = side.queue[i]
        if searcher.places[node]:
            parent = i
            for edge in range(starts[node], starts[node + 1]):
                parent = min(parent, searcher.places[targets[edge]] - 1)
            searcher.below[parent] += searcher.below[i]
            # The square root keeps the words next to a sample's root from looking important.
            searcher.credits[node] += <uint32_t>(16 * sqrt(searcher.below[i]))
            searcher.places[node] = 0
        poll(i)
    searcher.places[side.queue[0]] = 0
    searcher.reached += side.tail
    return 0
