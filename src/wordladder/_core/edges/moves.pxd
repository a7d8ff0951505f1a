from libc.stdint cimport uint32_t, uint64_t

from wordladder._core.support.buffer cimport Buffer
from wordladder._core.support.hashing cimport mix


# The bits of a set of moves. No two kinds of move join the same two words:
# a change alters which letters there are, an anagram keeps them, and the third alters the length.
cdef enum:
    CHANGE = 1
    INSERT_DELETE = 2
    ANAGRAM = 4


cdef int bits_of(tuple moves) except -1
cdef Buffer code_points(object word)

# May reorder the letters of both words.
cdef int one_step_apart(
    uint32_t* a, size_t a_length, uint32_t* b, size_t b_length, int moves, Buffer scratch
) except -1 nogil

cdef bint is_step(str a, str b, int moves, object alphabet) except -1


cdef inline uint64_t anagram_key(
    const uint32_t* letters, size_t length, uint64_t factor
) noexcept nogil:
    cdef uint64_t key = 0
    cdef size_t i
    for i in range(length):
        key += mix(letters[i], factor)
    return key
