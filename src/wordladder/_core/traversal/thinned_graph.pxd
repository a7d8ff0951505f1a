cimport cython
from libc.stdint cimport int64_t, uint32_t

from wordladder._core.edges.adjacency cimport Adjacency
from wordladder._core.traversal.bfs cimport Pool, Workspace
from wordladder._core.traversal.components cimport Components
from wordladder._core.words.lexicon cimport word_id


@cython.final
cdef class ThinnedGraph:
    cdef Adjacency whole
    cdef Pool pool  # on the thinned and renumbered edges
    cdef uint32_t* numbers  # by node

    cdef int64_t distance(self, Workspace space, word_id a, word_id b) except -3 nogil


cdef ThinnedGraph new_thinned_graph(Adjacency whole, Components components)
