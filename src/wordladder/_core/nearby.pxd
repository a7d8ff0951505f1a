from libc.stdint cimport uint32_t, uint64_t

from wordladder._core.buffer cimport Ids
from wordladder._core.lexicon cimport Lexicon
from wordladder._core.shelf cimport Shelf


# Append the words that differ from `row` at `position` only. The row is left as it was.
cdef int substitute(
    const Shelf* shelf, uint64_t* row, uint32_t position, Ids found
) except -1 nogil

# The neighbours of any word, listed or not, without the help of edges.
cdef Ids look_around(Lexicon lexicon, object word, int moves, const uint64_t* anagram_keys)
