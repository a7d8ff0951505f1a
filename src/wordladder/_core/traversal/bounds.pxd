cimport cython
from libc.stdint cimport int64_t, uint8_t, uint64_t

from wordladder._core.support.buffer cimport Arena
from wordladder._core.support.vectors cimport count_bits, largest_difference
from wordladder._core.traversal.bfs cimport Pool
from wordladder._core.traversal.components cimport Components
from wordladder._core.words.lexicon cimport Lexicon
from wordladder._core.words.packed_words cimport differing_letters


cdef enum:
    LANDMARKS = 16


cdef struct Metric:
    # By Hamming distance: each word's letters, and the highest bit and the other bits of each.
    const uint64_t* letters
    uint64_t high
    uint64_t low
    # Or else each word's distance from each landmark, up to 255. It is 0 outside their component.
    uint8_t* distances


@cython.final
cdef class Bound:
    cdef Metric metric
    cdef Arena memory


cdef Bound hamming_bound(Lexicon lexicon, int moves)  # None where it does not hold
cdef Bound landmark_bound(Pool pool, Components components)


cdef inline const void* address_of(Metric metric, size_t word) noexcept nogil:
    if metric.distances != NULL:
        return metric.distances + word * LANDMARKS
    return metric.letters + word


cdef inline int64_t at_least(Metric metric, const void* a, const void* b) noexcept nogil:
    # Between the words at two addresses.
    if metric.distances != NULL:
        return largest_difference(<uint8_t*>a, <uint8_t*>b)
    cdef uint64_t bits = (<uint64_t*>a)[0] ^ (<uint64_t*>b)[0]
    return count_bits(differing_letters(bits, metric.high, metric.low))
