"""Breadth-first search from many words at once, a bit for each (Then and others, 2014).

A level has three passes: find the words next to those just reached, let each gather what its
neighbours have seen, and record it. Gathering only reads, which makes it quicker than sending.
"""

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memset

from wordladder._core.adjacency cimport Adjacency
from wordladder._core.buffer cimport Buffer, Ids, zeroed
from wordladder._core.lexicon cimport word_id
from wordladder._core.signals cimport poll, spend


cdef enum:
    CACHE_LINE = 64
    PAGE = 4096
    CROWDED = 8  # with one word in so many just reached, trying all is quicker than finding them


cdef void* array_for(Waves waves, size_t item_size) except NULL:
    cdef Buffer buffer = zeroed(<size_t>waves.graph.nodes + 1 + CACHE_LINE, item_size)
    cdef size_t page
    waves.storage.append(buffer)
    # Left to the search's scattered reads, all the page faults would come between two polls.
    for page in range(buffer.size // PAGE):
        (<char*>buffer.data)[page * PAGE] = 0
        poll(page * 256 + 255)
    return <char*>buffer.data + (CACHE_LINE - <size_t>buffer.data % CACHE_LINE)


cdef Waves waves_over(Adjacency graph):
    cdef Waves waves = Waves.__new__(Waves)
    waves.graph, waves.storage, waves.visited = graph, [], Ids()
    waves.seen = <Bits*>array_for(waves, sizeof(Bits))
    waves.arriving = <Bits*>array_for(waves, sizeof(Bits))
    waves.active = <uint32_t*>array_for(waves, sizeof(uint32_t))
    waves.touched = <uint32_t*>array_for(waves, sizeof(uint32_t))
    waves.settled = <uint8_t*>array_for(waves, 1)
    waves.visited.make_room(<size_t>graph.nodes + 1)
    return waves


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


cdef inline size_t touch_targets(Waves waves, uint32_t node, size_t touched) noexcept nogil:
    cdef const uint32_t* targets = waves.graph.targets
    cdef uint32_t* queue = waves.touched
    cdef uint8_t* settled = waves.settled
    cdef uint32_t edge, target
    for edge in range(waves.graph.starts[node], waves.graph.starts[node + 1]):
        target = queue[touched] = targets[edge]
        touched += 1 - settled[target]
        settled[target] = 1
    return touched


cdef inline void gather(Waves waves, uint32_t node, Bits* out) noexcept nogil:
    cdef const uint32_t* targets = waves.graph.targets
    cdef const Bits* seen = waves.seen
    cdef Bits bits = seen[node]
    cdef uint32_t edge
    cdef int limb
    for edge in range(waves.graph.starts[node], waves.graph.starts[node + 1]):
        for limb in range(LIMBS):
            bits.limbs[limb] |= seen[targets[edge]].limbs[limb]
    out[0] = bits


cdef Py_ssize_t find_touched(Waves waves) except -1 nogil:
    # Returns how many words may be reached now. Hubs on the way are brought up to date.
    cdef size_t i, touched = 0, kept = 0
    cdef uint32_t node, words = waves.graph.words
    if waves.active_count > words // CROWDED:
        for node in range(words, waves.graph.nodes):
            gather(waves, node, waves.seen + node)
            poll(32 * <size_t>node + 31)
        for node in range(words):
            waves.touched[touched] = node
            touched += 1 - waves.settled[node]
        return touched
    for i in range(waves.active_count):
        touched = touch_targets(waves, waves.active[i], touched)
        poll(8 * i + 7)
    if waves.graph.nodes == words:
        return touched
    for i in range(touched):
        node = waves.touched[i]
        if node >= words:
            gather(waves, node, waves.seen + node)
            touched = touch_targets(waves, node, touched)
        poll(32 * i + 31)
    for i in range(touched):
        node = waves.touched[kept] = waves.touched[i]
        kept += node < words
        waves.settled[node] = node < words
    return kept


@cython.final
cdef class Waves:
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

    cdef Py_ssize_t advance(self) except -1 nogil:
        cdef size_t i, active = 0, visited = self.visited.count, touched = find_touched(self)
        cdef uint32_t node
        cdef uint64_t any_new, any_old, missing, pairs = 0
        cdef Bits now, old, moving, everyone = self.everyone
        cdef int limb
        memset(&moving, 0, sizeof(Bits))
        for i in range(touched):
            gather(self, self.touched[i], self.arriving + i)
            poll(8 * i + 7)
        for i in range(touched):
            node = self.touched[i]
            now, old = self.arriving[i], self.seen[node]
            self.seen[node] = now
            any_new = any_old = missing = 0
            for limb in range(LIMBS):
                missing |= now.limbs[limb] ^ everyone.limbs[limb]
                now.limbs[limb] ^= old.limbs[limb]
                any_new |= now.limbs[limb]
                any_old |= old.limbs[limb]
                moving.limbs[limb] |= now.limbs[limb]
            self.arriving[active], self.active[active] = now, node
            self.settled[node] = missing == 0
            self.visited.items[visited] = node
            visited += (any_old == 0) & (any_new != 0)
            active += any_new != 0
            poll(8 * i + 7)
        for i in range(active):
            pairs += count_bits(self.arriving + i)
            poll(i)
        self.active_count, self.visited.count, self.moving = active, visited, moving
        spend(&self.unchecked, 8 * touched)
        return pairs
