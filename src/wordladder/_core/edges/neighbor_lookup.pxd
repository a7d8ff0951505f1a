from libc.stdint cimport uint32_t, uint64_t

from wordladder._core.support.buffer cimport Ids
from wordladder._core.words.lexicon cimport Lexicon
from wordladder._core.words.packed_words cimport PackedWords


# Append the words that differ from `row` at `position` only. The row is left as it was.
cdef int substitute(
    const PackedWords* packed, uint64_t* row, uint32_t position, Ids found
) except -1 nogil

# The neighbours of any word, listed or not, without the help of edges.
cdef Ids look_up_neighbors(Lexicon lexicon, object word, int moves, const uint64_t* anagram_keys)
