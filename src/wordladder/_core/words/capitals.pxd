cimport cython

from wordladder._core.support.buffer cimport Ids
from wordladder._core.words.builder cimport Builder


@cython.final
cdef class Capitals:
    cdef Builder builder
    cdef Ids marks  # a length and a row, for each capitalised entry that the builder has kept
    cdef readonly size_t count  # of those entries, kept or not

    cpdef int note(self, size_t length) except -1
