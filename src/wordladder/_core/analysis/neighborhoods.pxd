cimport cython

from wordladder._core.subgraph cimport Subgraph
from wordladder._core.support.buffer cimport Ids
from wordladder._core.words.lexicon cimport word_id


@cython.final
cdef class Layers:
    cdef Subgraph subgraph
    cdef size_t length  # or 0
    cdef Ids words
    cdef Ids ends  # ends[d - 1] words are within d steps
    cdef readonly size_t depth  # the distance of the farthest word found
    cdef readonly size_t total  # how many were reached, of any length

    cpdef size_t size(self, size_t steps) except? 0
    cdef int sort(self, size_t steps) except -1
    cdef word_id* layer(self, size_t steps) noexcept
