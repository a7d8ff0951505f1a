cimport cython
from libc.stdint cimport uint32_t, uint64_t

from wordladder._core.ladders.query cimport Query
from wordladder._core.support.buffer cimport Arena, Ids
from wordladder._core.traversal.bfs cimport Workspace
from wordladder._core.words.lexicon cimport Lexicon, word_id


@cython.final
cdef class Patterns:
    # What is shown of each middle rung.
    cdef Ids lengths  # by rung; 0 where any word fits
    cdef Ids starts  # a rung's are shown[starts[rung]:starts[rung + 1]]
    cdef Ids shown  # a position and its letter, and so on

    cdef bint fit(self, size_t rung, Lexicon lexicon, word_id word) noexcept nogil


@cython.final
cdef class Rungs:
    # The words that may still stand at each middle rung.
    cdef Query query
    cdef Workspace space
    cdef size_t count
    cdef uint64_t* rows  # for each rung, a bit for each word
    cdef size_t row_size  # in 64-bit blocks
    cdef uint32_t* sizes  # by rung; NONE while it allows every word
    cdef uint32_t* only_rung  # by word: 1 + the rung where it alone fits, or 0
    cdef Arena memory

    cdef bint allows(self, size_t rung, word_id word) noexcept nogil
    cdef object narrow(self, uint64_t budget)  # returns the first rung left empty, or None
