cimport cython

from wordladder._core.subgraph cimport Allowance, Subgraph


@cython.final
cdef class Engine:
    cdef readonly tuple moves  # by name
    cdef int move_bits
    cdef readonly object spelling
    cdef readonly object alphabet  # None if letters are code points
    cdef readonly object source
    cdef public object fingerprint  # None until it has been worked out
    cdef public frozenset unsuitable  # likewise: words that a ladder passes over if it can
    cdef readonly bint weighted
    cdef readonly tuple lengths
    cdef size_t entries  # about how many words there are
    cdef dict packed  # by length, a Once that gives its PackedStorage
    cdef dict made  # by length, a Once that gives its Subgraph; or the only one under 0
    cdef Subgraph empty
    cdef Allowance allowance
    cdef bint exact  # words are taken just as they are given

    cpdef Subgraph subgraph(self, size_t length)
    cpdef Subgraph subgraph_of(self, str word)
    cdef object spelled(self, object word, str where)
    cpdef object question(self, begin, end, avoid, unlisted_end)
