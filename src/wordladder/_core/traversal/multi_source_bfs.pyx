"""Multi-source BFS (Then and others, 2014): 512 searches at once, with a bit for each.

Every word holds a bit for each source that has reached it. To go one level further, a word takes
the OR of its neighbours' bits, which advances all the searches in a few instructions:

    hot 01    dot 00    dog 10    becomes    hot 01    dot 11    dog 10

A level has three passes: find the words next to those just reached, let each gather its neighbours'
bits, and record them. Gathering only reads, which makes it quicker than sending bits out.
"""

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memset

from wordladder._core.edges.adjacency cimport Adjacency
from wordladder._core.support.buffer cimport Buffer, Ids, zeroed
from wordladder._core.support.settings cimport has_vectors
from wordladder._core.support.signals cimport poll, spend
from wordladder._core.words.lexicon cimport word_id


cdef extern from "vectors.h" nogil:
    """
    WL_VECTOR_COPY(Py_ssize_t, wl_step)
    """
    Py_ssize_t step_with_vectors "wl_step_with_vectors"(void* bfs) except -1


cdef enum:
    CACHE_LINE = 64
    PAGE = 4096
    CROWDED = 8  # with one word in so many just reached, trying all is quicker than finding them


cdef void* array_for(MultiSourceBfs bfs, size_t item_size) except NULL:
    cdef Buffer buffer = zeroed(<size_t>bfs.graph.nodes + 1 + CACHE_LINE, item_size)
    cdef size_t page
    bfs.storage.append(buffer)
    # Left to the search's scattered reads, all the page faults would come between two polls.
    for page in range(buffer.size // PAGE):
        (<char*>buffer.data)[page * PAGE] = 0
        poll(page * 256 + 255)
    return <char*>buffer.data + (CACHE_LINE - <size_t>buffer.data % CACHE_LINE)


cdef MultiSourceBfs multi_source_bfs(Adjacency graph):
    cdef MultiSourceBfs bfs = MultiSourceBfs.__new__(MultiSourceBfs)
    bfs.graph, bfs.storage, bfs.visited = graph, [], Ids()
    bfs.seen = <Bits*>array_for(bfs, sizeof(Bits))
    bfs.arriving = <Bits*>array_for(bfs, sizeof(Bits))
    bfs.active = <uint32_t*>array_for(bfs, sizeof(uint32_t))
    bfs.touched = <uint32_t*>array_for(bfs, sizeof(uint32_t))
    bfs.settled = <uint8_t*>array_for(bfs, 1)
    bfs.visited.make_room(<size_t>graph.nodes + 1)
    return bfs


cdef inline uint64_t count_bits(const Bits* bits) noexcept nogil:
    # By hand, since a portable build cannot assume a population-count instruction.
    cdef uint64_t x, total = 0
    cdef int i
    for i in range(LIMBS):
        x = bits.limbs[i]
        x -= (x >> 1) & 0x5555555555555555ULL
        x = (x & 0x3333333333333333ULL) + ((x >> 2) & 0x3333333333333333ULL)
        total += (x + (x >> 4)) & 0x0F0F0F0F0F0F0F0FULL
    total = (total + (total >> 8)) & 0x00FF00FF00FF00FFULL
    return (total * 0x0001000100010001ULL) >> 48


cdef inline size_t touch_targets(MultiSourceBfs bfs, uint32_t node, size_t touched) noexcept nogil:
    cdef const uint32_t* targets = bfs.graph.targets
    cdef uint32_t* queue = bfs.touched
    cdef uint8_t* settled = bfs.settled
    cdef uint32_t edge, target
    for edge in range(bfs.graph.starts[node], bfs.graph.starts[node + 1]):
        target = queue[touched] = targets[edge]
        touched += 1 - settled[target]
        settled[target] = 1
    return touched


cdef inline void gather(MultiSourceBfs bfs, uint32_t node, Bits* out) noexcept nogil:
    cdef const uint32_t* targets = bfs.graph.targets
    cdef const Bits* seen = bfs.seen
    cdef Bits bits = seen[node]
    cdef uint32_t edge
    cdef int limb
    for edge in range(bfs.graph.starts[node], bfs.graph.starts[node + 1]):
        for limb in range(LIMBS):
            bits.limbs[limb] |= seen[targets[edge]].limbs[limb]
    out[0] = bits


cdef Py_ssize_t find_touched(MultiSourceBfs bfs) except -1 nogil:
    # Returns how many words may be reached now. Hubs on the way are brought up to date.
    cdef size_t i, touched = 0, kept = 0
    cdef uint32_t node, words = bfs.graph.words
    if bfs.active_count > words // CROWDED:
        for node in range(words, bfs.graph.nodes):
            gather(bfs, node, bfs.seen + node)
            poll(32 * <size_t>node + 31)
        for node in range(words):
            bfs.touched[touched] = node
            touched += 1 - bfs.settled[node]
        return touched
    for i in range(bfs.active_count):
        touched = touch_targets(bfs, bfs.active[i], touched)
        poll(8 * i + 7)
    if bfs.graph.nodes == words:
        return touched
    for i in range(touched):
        node = bfs.touched[i]
        if node >= words:
            gather(bfs, node, bfs.seen + node)
            touched = touch_targets(bfs, node, touched)
        poll(32 * i + 31)
    for i in range(touched):
        node = bfs.touched[kept] = bfs.touched[i]
        kept += node < words
        bfs.settled[node] = node < words
    return kept


@cython.final
cdef class MultiSourceBfs:
    cdef int start(self, const word_id* sources, size_t count) except -1 nogil:
        cdef size_t i, hubs = self.graph.nodes - self.graph.words
        cdef uint32_t node
        for i in range(self.visited.count):
            node = self.visited.items[i]
            memset(self.seen + node, 0, sizeof(Bits))
            self.settled[node] = 0
            poll(8 * i + 7)
        memset(self.seen + self.graph.words, 0, hubs * sizeof(Bits))
        memset(&self.everyone, 0, sizeof(Bits))
        for i in range(count):
            self.seen[sources[i]].limbs[i // 64] = 1ULL << (i % 64)
            self.everyone.limbs[i // 64] |= 1ULL << (i % 64)
            self.active[i] = self.visited.items[i] = sources[i]
        self.active_count = self.visited.count = count
        return 0

    cdef Py_ssize_t next_layer(self) except -1 nogil:
        return step_with_vectors(<void*>self) if has_vectors() else step(<void*>self)


cdef Py_ssize_t step "wl_step"(void* bfs) except -1 nogil:
    return step_on(<MultiSourceBfs>bfs)


cdef inline Py_ssize_t step_on(MultiSourceBfs bfs) except -1 nogil:
    cdef size_t i, active = 0, visited = bfs.visited.count, touched = find_touched(bfs)
    cdef uint32_t node
    cdef uint64_t any_new, any_old, missing, pairs = 0
    cdef Bits now, old, moving, everyone = bfs.everyone
    cdef int limb
    memset(&moving, 0, sizeof(Bits))
    for i in range(touched):
        gather(bfs, bfs.touched[i], bfs.arriving + i)
        poll(8 * i + 7)
    for i in range(touched):
        node = bfs.touched[i]
        now, old = bfs.arriving[i], bfs.seen[node]
        bfs.seen[node] = now
        any_new = any_old = missing = 0
        for limb in range(LIMBS):
            missing |= now.limbs[limb] ^ everyone.limbs[limb]
            now.limbs[limb] ^= old.limbs[limb]
            any_new |= now.limbs[limb]
            any_old |= old.limbs[limb]
            moving.limbs[limb] |= now.limbs[limb]
        bfs.arriving[active], bfs.active[active] = now, node
        bfs.settled[node] = missing == 0
        bfs.visited.items[visited] = node
        visited += (any_old == 0) & (any_new != 0)
        active += any_new != 0
        poll(8 * i + 7)
    for i in range(active):
        pairs += count_bits(bfs.arriving + i)
        poll(i)
    bfs.active_count, bfs.visited.count, bfs.moving = active, visited, moving
    spend(&bfs.unchecked, 8 * touched)
    return pairs
