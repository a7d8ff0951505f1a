cimport cython
from libc.stdint cimport uint32_t, uint64_t

from wordladder._core.labels.landmark_labels cimport Span
from wordladder._core.support.buffer cimport Buffer, Ids
from wordladder._core.words.lexicon cimport word_id


cdef struct Draft:
    # A block, then `size` entries, with room for `room`.
    uint32_t start
    uint32_t size
    uint32_t room


@cython.final
cdef class Drafts:
    cdef Ids entries  # the finished labels, then the drafts
    cdef Draft* by_word
    cdef uint64_t budget  # in entries
    cdef int bits  # of a distance
    cdef Buffer storage, scratch

    # The component in hand.
    cdef Ids words  # to be sorted by where their drafts are
    cdef size_t base  # where the drafts begin
    cdef size_t block  # entries' worth of bytes at the front of each draft
    cdef size_t loose  # entries that are in no block
    cdef size_t garbage  # entries that moved drafts have left behind

    # These three return False if the budget is too small.
    cdef bint begin(self, const word_id* words, size_t count) except -1
    cdef bint add(self, Ids found) except -1  # a word and its new entry, and so on
    cdef bint widen_blocks(self, size_t landmarks) except -1

    cdef int finish(self, Span* spans, size_t component) except -1


cdef Drafts new_drafts(size_t words, uint64_t budget, int bits)
