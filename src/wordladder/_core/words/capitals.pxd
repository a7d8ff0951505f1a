cimport cython

from wordladder._core.words.builder cimport Builder


@cython.final
cdef class Capitals:
    cdef Builder builder
    cdef readonly size_t count  # of capitalised entries, kept or not

    cpdef int note(self, size_t length) except -1
