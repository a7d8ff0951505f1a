cimport cython
from libc.stdint cimport int64_t, uint64_t

from wordladder._core.words.packed_words cimport PackedStorage


@cython.final
cdef class OneCallSearch:
    cdef bint applies  # each word fits in one limb, and the ends differ
    cdef PackedStorage storage
    cdef size_t count
    cdef uint64_t source, target
    cdef bint unlisted_end

    cdef int64_t run(self) except -3  # the steps, UNREACHED or NEEDS_EDGES
