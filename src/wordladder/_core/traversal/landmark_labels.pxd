cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t

from wordladder._core.support.buffer cimport Buffer, Ids
from wordladder._core.traversal.bfs cimport Pool
from wordladder._core.traversal.components cimport Components
from wordladder._core.words.lexicon cimport word_id


cdef struct Span:
    # The first landmarks are in most labels, so a label may open with a block of one byte for
    # each, which compilers turn into vector code. Both parts are measured in 32-bit entries.
    uint32_t start
    uint32_t block
    uint32_t size  # after the block


@cython.final
cdef class Labels:
    # Each word lists some landmarks of its component and its distance from each, such that any two
    # words have a landmark in common on a shortest ladder between them.
    cdef Span* spans  # by word, into entries
    cdef Ids entries  # a landmark's rank in its component << distance_bits | the distance
    cdef int distance_bits
    cdef size_t size  # in bytes
    cdef Buffer span_storage

    # Comparing two labels needs a table of zeros, one for each landmark. Append it when done.
    cdef size_t landmarks
    cdef list idle_tables
    cdef Buffer take_table(self)


# None if building them would take more than `budget` bytes.
cdef Labels build_labels(Pool pool, Components components, size_t budget)


cdef enum:
    # The table holds FAR minus a distance, so that its resting value of 0 means "no such landmark".
    FAR = 1 << 30
    ABSENT = 127  # in a block; any two real distances there add up to less


cdef inline uint32_t through_blocks(
    const uint32_t* a, const uint32_t* b, size_t size
) noexcept nogil:
    cdef uint8_t total, best = ABSENT
    cdef size_t i
    for i in range(4 * size):
        total = (<const uint8_t*>a)[i] + (<const uint8_t*>b)[i]
        best = min(best, total)
    return best if best < ABSENT else <uint32_t>FAR


cdef inline void load(
    const uint32_t* label, size_t size, int bits, int32_t* table, bint on
) noexcept nogil:
    cdef size_t i
    for i in range(size):
        table[label[i] >> bits] = FAR - <int32_t>(label[i] & ((1U << bits) - 1)) if on else 0


cdef inline int32_t nearness(uint32_t entry, int bits, const int32_t* table) noexcept nogil:
    # FAR minus the distance to the loaded word through this entry's landmark.
    return table[entry >> bits] - <int32_t>(entry & ((1U << bits) - 1))


cdef inline int64_t through_loaded(
    const uint32_t* label, size_t size, int bits, const int32_t* table
) noexcept nogil:
    cdef int32_t best = 0
    cdef size_t i
    for i in range(size):
        best = max(best, nearness(label[i], bits, table))
    return FAR - best


cdef inline int64_t labelled_distance(
    Labels labels, word_id a, word_id b, int32_t* table
) noexcept nogil:
    # For two different words of one component. A table avoids the serial steps of a merge.
    cdef Span fewer = labels.spans[a], more = labels.spans[b]
    cdef const uint32_t* entries = labels.entries.items
    cdef int bits = labels.distance_bits
    if fewer.size > more.size:
        fewer, more = more, fewer
    cdef const uint32_t* loaded = entries + fewer.start + fewer.block
    load(loaded, fewer.size, bits, table, True)
    cdef int64_t steps = through_loaded(entries + more.start + more.block, more.size, bits, table)
    load(loaded, fewer.size, bits, table, False)
    return min(steps, through_blocks(entries + fewer.start, entries + more.start, fewer.block))
