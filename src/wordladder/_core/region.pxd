cimport cython
from libc.stdint cimport int64_t, uint32_t

from wordladder._core.buffer cimport Ids
from wordladder._core.components cimport Components
from wordladder._core.labels cimport Labels, labelled_distance
from wordladder._core.lexicon cimport Lexicon, word_id
from wordladder._core.search cimport UNREACHED, Pool, Workspace


cdef enum:
    NO_LIMIT = 0x7FFFFFFF  # on the steps of a search


@cython.final
cdef class Region:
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


cdef Region new_region(Lexicon lexicon, int moves)


cdef inline bint known_apart(Components components, word_id a, word_id b) noexcept nogil:
    return components is not None and components.number[a] != components.number[b]


cdef inline int64_t steps_between(
    Workspace space, Components components, Labels labels, word_id a, word_id b
) except -3 nogil:
    # Components and labels may be None; labels are only ever given with components.
    cdef int64_t steps
    if a == b:
        return 0
    if known_apart(components, a, b):
        return UNREACHED
    if labels is not None:
        return labelled_distance(labels, a, b, <uint32_t*>space.numbers)
    steps = space.meet(&a, 1, &b, 1, NO_LIMIT)
    space.forget()
    return steps
