cimport cython

from wordladder._core.support.buffer cimport Ids
from wordladder._core.words.lexicon cimport Lexicon


@cython.final
cdef class Listing:
    cdef list subgraphs
    cdef Lexicon lexicon

    cdef size_t longest(self) noexcept
    cdef Ids in_order(self)
    cdef Ids degrees(self)
