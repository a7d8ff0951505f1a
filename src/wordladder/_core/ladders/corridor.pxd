cimport cython
from libc.stdint cimport uint32_t, uint64_t

from wordladder._core.ladders.query cimport Query
from wordladder._core.support.buffer cimport Ids
from wordladder._core.traversal.bfs cimport Workspace
from wordladder._core.words.lexicon cimport word_id


@cython.final
cdef class Corridor:
    # Its rungs are a ladder's middle ones, from 0 to `span`.
    cdef Workspace space
    cdef size_t span
    cdef Ids words  # by their earliest rungs
    cdef Ids earliest, latest  # for each of those, the first and last rung where it can stand
    cdef Ids hubs  # of those words
    cdef uint32_t* places  # by node: 1 + its place in `words` or `hubs`, or else 0

    cdef void erase(self) noexcept nogil  # before its workspace is used for any other


# None if that takes over `most_work`. Words rarer than `floor` are blocked as they are met.
cdef Corridor find_corridor(
    Query query, Workspace space, size_t span, double floor, uint64_t most_work
)


cdef inline bint has_room_for(Corridor corridor, size_t rung, word_id word) noexcept nogil:
    cdef uint32_t place = corridor.places[word]
    return place and corridor.earliest.items[place - 1] <= rung <= corridor.latest.items[place - 1]
