cimport cython
from libc.stdint cimport uint64_t

from wordladder._core.edges.neighbor_lookup cimport Lookup
from wordladder._core.support.threads cimport Once
from wordladder._core.traversal.bfs cimport Pool
from wordladder._core.traversal.components cimport Components
from wordladder._core.words.lexicon cimport Lexicon


@cython.final
cdef class Subgraph:
    # The words of one length, or all of them if moves change the length.
    cdef readonly Lexicon lexicon
    cdef int moves
    cdef Lookup lookup
    cdef Pool without_edges  # for searching by look-ups
    cdef Once edges  # a Pool
    cdef Once known_components
    cdef Once thinned_graph
    cdef uint64_t searched  # edges followed for distances; threads may lose each other's updates
    cdef Once labels
    cdef uint64_t wasted_on_labels  # the work that a batch last allowed for them, in vain

    cdef Pool with_edges(self)
    cpdef Components components(self)
