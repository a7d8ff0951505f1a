cimport cython
from libc.stdint cimport int64_t, uint32_t

from wordladder._core.support.buffer cimport Buffer, Ids
from wordladder._core.support.threads cimport Once
from wordladder._core.words.lexicon cimport Lexicon, word_id


@cython.final
cdef class Lookup:
    cdef Lexicon lexicon
    cdef int moves
    # For each length, a Once that gives a sorted Buffer: 32 bits of each word's key, and its index.
    cdef list anagram_keys

    # Looking up is cheaper than building the edges only for a few words. This much more work, in
    # spellings tried, may go on it. Threads may lose each other's updates, which does no harm.
    cdef int64_t work_left
    cdef size_t affordable_words  # about how many can be looked up, at first, within that work

    # Unlisted words have no edges, so after enough of them the words are also sorted backwards.
    cdef Once mirror  # a Lexicon
    cdef int64_t spellings_before_mirror
    cdef size_t alphabet_size  # the largest of any length
    cdef int note_unlisted(self, size_t length) except -1

    # Both replace `found` with the neighbours' ids, and return the work done.
    cdef int64_t around_word(self, object word, int moves, Ids found) except -1
    cdef int64_t around_id(self, word_id word, Ids found, Buffer room) except -1 nogil


cdef Lookup new_lookup(Lexicon lexicon, int moves)
