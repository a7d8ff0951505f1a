cimport cython

from wordladder._core.support.buffer cimport Buffer, Ids
from wordladder._core.words.lexicon cimport Lexicon, word_id


@cython.final
cdef class Listing:
    cdef list subgraphs
    cdef Lexicon lexicon
    cdef Buffer scratch

    cdef size_t longest(self) noexcept
    cdef Ids in_order(self)
    cdef Ids degrees(self)
    cdef int later_neighbors(self, word_id word, Ids found) except -1  # replaces them; sorted
