cimport cython
from libc.stdint cimport int32_t, int64_t

from wordladder._core.support.buffer cimport Buffer, Ids
from wordladder._core.traversal.bfs cimport UNREACHED, Pool, Workspace
from wordladder._core.traversal.components cimport Components
from wordladder._core.traversal.landmark_labels cimport Labels, labelled_distance
from wordladder._core.words.lexicon cimport Lexicon, word_id


cdef enum:
    NO_LIMIT = 0x7FFFFFFF  # on the steps of a search


@cython.final
cdef class Subgraph:
    # Words that no move leads out of: those of one length, or all if moves change the length.
    # What is built on demand is built under the lock, then set once and never changed, so a
    # reader needs no lock: it finds either None or the finished thing.
    cdef readonly Lexicon lexicon
    cdef int moves
    cdef object lock
    cdef Pool probing
    cdef Pool linked
    cdef Components known_components
    cdef Labels labels

    cdef Pool with_edges(self)
    cdef Pool for_search(self)
    cpdef Components components(self)
    cdef Ids neighbor_ids(self, object word)
    cdef object distance(self, word_id begin, word_id end)


cdef Subgraph new_subgraph(Lexicon lexicon, int moves)


cdef inline bint known_apart(Components components, word_id a, word_id b) noexcept nogil:
    return components is not None and components.number[a] != components.number[b]


cdef inline int64_t steps_between(
    Workspace space, Components components, Labels labels, Buffer table, word_id a, word_id b
) except -3 nogil:
    # Components and labels may be None; labels are only ever given with components.
    cdef int64_t steps
    if a == b:
        return 0
    if known_apart(components, a, b):
        return UNREACHED
    if labels is not None:
        return labelled_distance(labels, a, b, <int32_t*>table.data)
    steps = space.bidirectional(&a, 1, &b, 1, NO_LIMIT)
    space.reset()
    return steps
