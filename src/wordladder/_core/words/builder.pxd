cimport cython
from cpython.ref cimport PyObject

from wordladder._core.support.buffer cimport Buffer


cdef enum:
    COMMON_LENGTHS = 64


@cython.final
cdef class RawWords:
    # Words of one length as they arrived: end to end, unsorted, perhaps repeated.
    cdef size_t length
    cdef size_t count
    cdef size_t capacity
    cdef int width  # bytes per letter: 1, 2 or 4
    cdef Buffer letters
    cdef Buffer frequencies  # a double per word, or None

    cdef int grow(self, int width) except -1


@cython.final
cdef class Builder:
    cdef dict raw_by_length
    cdef PyObject* shortcuts[COMMON_LENGTHS]  # the same, without a dict look-up
    cdef readonly size_t count  # of entries, repeats included
    cdef readonly bint weighted
    cdef size_t longest
    cdef size_t most
    cdef size_t unchecked

    cdef dict hand_over(self)
    cdef PyObject* raw(self, size_t length) except NULL  # borrowed
