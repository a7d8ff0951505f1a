cimport cython
from libc.stdint cimport uint32_t, uint64_t

from wordladder._core.support.buffer cimport Arena, Ids
from wordladder._core.words.lexicon cimport Lexicon, word_id
from wordladder._core.words.packed_words cimport PackedWords


cdef struct Head:
    # The next word of one length, with as many of its first letters as fit in two limbs.
    uint64_t high, low
    word_id word  # NONE once that length has run out


@cython.final
cdef class Merge:
    cdef Lexicon lexicon
    cdef list letters  # the code points of every length, sorted
    cdef PackedWords* starts  # by length: its words cut short, spelled in 1 + their place in those
    cdef uint32_t bits, per_limb
    cdef Head* heads  # by length
    cdef uint32_t* losers  # by match, from 1; losers[0] is the winner of them all
    cdef size_t left  # words
    cdef Arena memory

    cdef int take(self, Ids ids, size_t most) except -1  # replace the ids with the next words'
