"""Breadth-first search from many words at once, a bit for each (Then and others, 2014)."""

cimport cython
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memset

from wordladder._core.adjacency cimport Adjacency
from wordladder._core.buffer cimport Buffer, Ids, zeroed
from wordladder._core.lexicon cimport word_id
from wordladder._core.signals cimport poll, spend


cdef void* array_for(Waves waves, size_t item_size) except NULL:
    cdef Buffer buffer = zeroed(<size_t>waves.graph.nodes + 1, item_size)
    waves.storage.append(buffer)
    return buffer.data


cdef Waves waves_over(Adjacency graph):
    cdef Waves waves = Waves.__new__(Waves)
    waves.graph, waves.storage, waves.visited = graph, [], Ids()
    waves.seen = <Bits*>array_for(waves, sizeof(Bits))
    waves.arriving = <Bits*>array_for(waves, sizeof(Bits))
    waves.fresh = <Bits*>array_for(waves, sizeof(Bits))
    waves.active = <uint32_t*>array_for(waves, sizeof(uint32_t))
    waves.touched = <uint32_t*>array_for(waves, sizeof(uint32_t))
    waves.is_touched = <unsigned char*>array_for(waves, 1)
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


cdef inline size_t send(Waves waves, uint32_t node, Bits bits, size_t touched) noexcept nogil:
    cdef const uint32_t* targets = waves.graph.targets
    cdef Bits* arriving = waves.arriving
    cdef uint32_t* queue = waves.touched
    cdef unsigned char* is_touched = waves.is_touched
    cdef uint32_t edge, target
    cdef int i
    for edge in range(waves.graph.starts[node], waves.graph.starts[node + 1]):
        target = targets[edge]
        for i in range(LIMBS):
            arriving[target].limbs[i] |= bits.limbs[i]
        queue[touched] = target
        touched += 1 - is_touched[target]
        is_touched[target] = 1
    return touched


@cython.final
cdef class Waves:
    cdef int start(self, const word_id* sources, size_t count) except -1 nogil:
        cdef size_t i
        for i in range(self.visited.count):
            memset(self.seen + self.visited.items[i], 0, sizeof(Bits))
            poll(i)
        for i in range(count):
            self.seen[sources[i]].limbs[i // 64] = 1ULL << (i % 64)
            self.fresh[i] = self.seen[sources[i]]
            self.active[i] = self.visited.items[i] = sources[i]
        self.active_count = self.visited.count = count
        return 0

    cdef Py_ssize_t advance(self) except -1 nogil:
        cdef size_t i, touched = 0, active = 0, visited = self.visited.count
        cdef uint32_t node
        cdef uint64_t any_new, any_old, pairs = 0
        cdef Bits bits, old, moving
        cdef int limb
        memset(&moving, 0, sizeof(Bits))
        for i in range(self.active_count):
            touched = send(self, self.active[i], self.fresh[i], touched)
            poll(8 * i + 7)
        if self.graph.nodes > self.graph.words:
            for i in range(touched):
                node = self.touched[i]
                if node >= self.graph.words:
                    touched = send(self, node, self.arriving[node], touched)
                    memset(self.arriving + node, 0, sizeof(Bits))
                poll(8 * i + 7)
        for i in range(touched):
            node = self.touched[i]
            bits, old = self.arriving[node], self.seen[node]
            any_new = any_old = 0
            for limb in range(LIMBS):
                bits.limbs[limb] &= ~old.limbs[limb]
                any_new |= bits.limbs[limb]
                any_old |= old.limbs[limb]
                old.limbs[limb] |= bits.limbs[limb]
                moving.limbs[limb] |= bits.limbs[limb]
            self.seen[node], self.fresh[active], self.active[active] = old, bits, node
            memset(self.arriving + node, 0, sizeof(Bits))
            self.is_touched[node] = 0
            self.visited.items[visited] = node
            visited += (any_old == 0) & (any_new != 0)
            active += any_new != 0
            poll(i)
        for i in range(active):
            pairs += count_bits(self.fresh + i)
        self.active_count, self.visited.count, self.moving = active, visited, moving
        spend(&self.unchecked, 8 * touched)
        return pairs
