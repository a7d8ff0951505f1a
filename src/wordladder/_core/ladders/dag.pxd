cimport cython
from libc.stdint cimport uint32_t

from wordladder._core.ladders.query cimport Query
from wordladder._core.support.buffer cimport Ids


@cython.final
cdef class Dag:
    # The middle words of every shortest ladder, and the steps between them. A node comes after all
    # that it leads to, so the last is the root, which stands for `begin`. A node that leads nowhere
    # is a step from `end`. Within a level, words are numbered in sorted order.
    # A hub stays one node here too, or a large bucket would have quadratically many steps.
    cdef Query query
    cdef size_t middle_count  # words on each ladder between its ends
    cdef Ids words  # by node: a word id, or NONE for a hub or the root
    cdef Ids starts  # node n leads to targets[starts[n]:starts[n + 1]], in ascending order
    cdef Ids targets


cdef Dag build_dag(Query query)  # None if there is no ladder


cdef inline uint32_t root_of(Dag dag) noexcept nogil:
    return dag.words.count - 1
