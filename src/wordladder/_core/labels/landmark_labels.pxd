cimport cython
from libc.stdint cimport int32_t, int64_t, uint32_t

from wordladder._core.support.buffer cimport Buffer
from wordladder._core.traversal.bfs cimport End
from wordladder._core.words.lexicon cimport word_id


cdef struct Span:
    # Where a word's label is. The first landmarks are in most labels, so a label may open with a
    # block of one byte for each, for vector code. Both parts are measured in 32-bit entries.
    uint32_t start
    uint32_t block
    uint32_t size  # after the block
    uint32_t component


@cython.final
cdef class Labels:
    cdef Span* spans  # by word
    cdef uint32_t* entries  # a landmark's rank in its component << distance_bits | the distance
    cdef size_t entry_count
    cdef int distance_bits
    cdef size_t size  # in bytes
    cdef object owners  # of that memory

    # Comparing two labels needs a table of zeros, one for each landmark. Append it when done.
    cdef size_t landmarks
    cdef list idle_tables
    cdef Buffer take_table(self)

    cdef int64_t distance(self, End a, End b) except -3  # or UNREACHED


cdef enum:
    # The table holds FAR minus a distance, so that its resting value of 0 means "no such landmark".
    FAR = 1 << 30
    ABSENT = 127  # in a block; any two real distances there add up to less


cdef inline void load(
    const uint32_t* label, size_t size, int bits, int32_t* table, bint on
) noexcept nogil:
    cdef size_t i
    for i in range(size):
        table[label[i] >> bits] = FAR - <int32_t>(label[i] & ((1U << bits) - 1)) if on else 0


cdef inline int32_t nearness(uint32_t entry, int bits, const int32_t* table) noexcept nogil:
    # FAR minus the distance to the loaded word through this entry's landmark.
    return table[entry >> bits] - <int32_t>(entry & ((1U << bits) - 1))


cdef void load_word(Labels labels, word_id word, int32_t* table, bint on) noexcept nogil
cdef int64_t labelled_distance(
    Labels labels, word_id loaded, word_id other, const int32_t* table
) noexcept nogil
