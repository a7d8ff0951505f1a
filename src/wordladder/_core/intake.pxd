cimport cython
from cpython.ref cimport PyObject

from wordladder._core.buffer cimport Buffer


cdef enum:
    COMMON_LENGTHS = 64


@cython.final
cdef class Pile:
    # Words of one length as they arrived: end to end, unsorted, perhaps repeated.
    cdef size_t length
    cdef size_t count
    cdef size_t capacity
    cdef int width  # bytes per letter: 1, 2 or 4
    cdef Buffer letters
    cdef Buffer frequencies  # a double per word, or None

    cdef int grow(self, int width) except -1


@cython.final
cdef class Intake:
    cdef dict piles  # by length
    cdef PyObject* shortcuts[COMMON_LENGTHS]  # borrowed from piles
    cdef readonly size_t count  # of entries, repeats included
    cdef readonly bint weighted
    cdef size_t longest
    cdef size_t most
    cdef size_t unchecked

    cdef dict hand_over(self)
    cdef PyObject* pile(self, size_t length) except NULL  # borrowed
