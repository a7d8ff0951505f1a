cimport cython
from libc.stdint cimport int64_t, uint16_t, uint32_t, uint64_t

from wordladder._core.edges.adjacency cimport Adjacency
from wordladder._core.support.buffer cimport Arena
from wordladder._core.support.machine cimport NONE, prefetch
from wordladder._core.traversal.bfs cimport Pool
from wordladder._core.traversal.components cimport Components
from wordladder._core.words.lexicon cimport word_id


cdef enum:
    HUB = 0xFFFF  # and so more than the words of any table


@cython.final
cdef class DistanceTable:
    # A row and a column for each word of the largest component. Each 64 columns are two limbs: the
    # low bits of their distances mod 3, and the high bits.
    cdef Adjacency graph
    cdef uint32_t* places  # by node: its row and column, or NONE
    cdef uint16_t* columns  # beside the graph's targets: the place of each, or HUB
    cdef uint64_t* cells
    cdef size_t row_limbs
    cdef Arena memory

    # It must cover both words.
    cdef int64_t distance(self, word_id a, word_id b) noexcept nogil
    cdef bint is_step(self, word_id a, word_id b) noexcept nogil


cdef uint64_t table_bytes(Adjacency graph, Components components) noexcept
cdef DistanceTable new_distance_table(Pool pool, Components components)


cdef inline bint covers(DistanceTable table, word_id a, word_id b) noexcept nogil:
    return table is not None and table.places[a] != NONE and table.places[b] != NONE


cdef inline const uint64_t* row_for(DistanceTable table, word_id word) noexcept nogil:
    return table.cells + table.places[word] * table.row_limbs


cdef inline uint32_t residue_at(const uint64_t* row, uint32_t place) noexcept nogil:
    cdef const uint64_t* limbs = row + place // 64 * 2
    return (limbs[0] >> place % 64 & 1) | (limbs[1] >> place % 64 & 1) << 1


cdef inline uint32_t one_closer(uint32_t residue) noexcept nogil:
    return residue - 1 if residue else 2


cdef inline bint has_residue(const uint64_t* row, uint32_t place, uint32_t residue) noexcept nogil:
    cdef const uint64_t* limbs = row + place // 64 * 2
    cdef uint64_t low = <uint64_t>(residue & 1) - 1, high = <uint64_t>(residue >> 1) - 1
    return ((limbs[0] ^ low) & (limbs[1] ^ high)) >> place % 64 & 1


cdef inline void fetch_row(DistanceTable table, word_id word) noexcept nogil:
    cdef size_t line
    for line in range(table.row_limbs // 8):
        prefetch(row_for(table, word) + 8 * line)
