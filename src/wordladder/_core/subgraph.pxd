cimport cython
from libc.stdint cimport int64_t, uint64_t

from wordladder._core.edges.neighbor_lookup cimport Lookup
from wordladder._core.support.threads cimport Once
from wordladder._core.traversal.bfs cimport Pool
from wordladder._core.traversal.bounds cimport Bound
from wordladder._core.traversal.components cimport Components
from wordladder._core.words.lexicon cimport Lexicon


cdef enum:
    UNBOUNDED, BY_HAMMING, BY_LANDMARKS


cdef struct Trials:
    # How one way of searching has done. Threads may lose each other's updates.
    uint64_t count
    uint64_t work  # in units of an edge followed by a breadth-first search


@cython.final
cdef class Allowance:
    # The memory that all of a graph's subgraphs share for what they build unasked.
    cdef int64_t spent
    cdef int64_t total  # 0 until it is first needed

    cdef int64_t left(self) except? -1


@cython.final
cdef class Subgraph:
    # The words of one length, or all of them if moves change the length.
    cdef readonly Lexicon lexicon
    cdef int moves
    cdef Lookup lookup
    cdef Pool without_edges  # for searching by look-ups
    cdef Once edges  # a Pool
    cdef Once known_components
    cdef Bound hamming  # or None
    cdef Once landmarks  # a Bound
    cdef Once table
    cdef uint64_t searched  # the work of all the plain questions
    cdef Trials trials[2][3]  # by whether every ladder was wanted, and then by the bound
    cdef Once labels
    cdef uint64_t wasted_on_labels  # the work that a batch last allowed for them, in vain
    cdef readonly bint precomputed  # then it is to have labels if it is saved
    cdef Allowance allowance
    cdef int64_t spent  # of that
    cdef object usable_avoid  # a weak reference to the last frozenset that needed no respelling

    # These build one if there is room in the allowance, and return whether it is there.
    cdef bint add_table(self) except -1
    cdef bint add_landmarks(self) except -1
    cdef void spend(self, int64_t size) noexcept
    cdef Pool with_edges(self)
    cpdef Components components(self)
