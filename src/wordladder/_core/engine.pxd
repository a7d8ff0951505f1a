cimport cython

from wordladder._core.ladders.query cimport Query
from wordladder._core.traversal.subgraph cimport Subgraph


@cython.final
cdef class Engine:
    cdef readonly tuple moves  # by name
    cdef int move_bits
    cdef readonly object spelling
    cdef readonly bint weighted
    cdef readonly tuple lengths
    cdef dict raw_by_length  # until their subgraph is made
    cdef dict made  # subgraphs by length, or the only one under 0
    cdef Subgraph empty
    cdef object lock

    cpdef Subgraph subgraph(self, size_t length)
    cpdef Query query(self, object question)
    cpdef object distance(self, object question)
