cimport cython

from wordladder._core.ladders.corridor cimport Corridor
from wordladder._core.support.buffer cimport Buffer, Ids
from wordladder._core.words.lexicon cimport Lexicon, word_id


cdef struct Score:
    # The frequencies of some middle words. A total is added up from the last word back.
    double rarest
    double total


@cython.final
cdef class Ranking:
    cdef Lexicon lexicon
    cdef bint is_weighted
    cdef size_t size  # middle words in a ladder
    cdef size_t wanted
    cdef bint by_rarest_alone  # if so, a ladder must have a commoner rarest word to get in

    cdef Ids words  # `size` for each slot
    cdef Buffer scores  # one for each slot
    cdef Ids slots  # the first `count` hold ladders
    cdef size_t count
    cdef bint is_full  # then slots[wanted - 1] is the ladder to beat
    cdef Buffer scratch

    cdef Corridor corridor  # None, or the one that `outlooks` is about
    cdef Buffer outlooks  # by word, and then by rung from its earliest
    cdef size_t width  # rungs for each word

    cdef int add(self, Ids path) except -1
    cdef int settle(self) except -1  # sort the ladders, and drop all but those wanted
    cdef list middle(self, size_t rank)
    cdef double floor(self) noexcept  # no ladder with a rarer word can get in

    # Bound the ladders within a corridor, if that takes no more work. None drops the bounds.
    cdef int survey(self, Corridor corridor, size_t most_work) except -1
    # The most that a word and those after it could score. The corridor must have room for it.
    cdef Score outlook(self, size_t rung, word_id word) noexcept nogil
    # Whether a ladder that starts so could get in. `rarest` is the path's. Adds to `work`.
    cdef bint could_enter(self, Ids path, double rarest, word_id word, size_t* work) noexcept nogil


cdef inline int compare(Score a, Score b) noexcept nogil:
    # Positive if the first is the more familiar.
    if a.rarest != b.rarest:
        return 1 if a.rarest > b.rarest else -1
    return (a.total > b.total) - (a.total < b.total)
