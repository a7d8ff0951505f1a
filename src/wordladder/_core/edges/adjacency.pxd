cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t

from wordladder._core.support.buffer cimport Arena, Buffer, Ids
from wordladder._core.words.lexicon cimport Lexicon, word_id


cdef enum:
    PADDING = 16  # entries after the last target, so that reading a fixed number is safe


@cython.final
cdef class Adjacency:
    # Nodes below `words` are words; the rest are hubs, whose targets are all one step from each
    # other. Two words are joined in one way at most, so paths are never counted twice.
    cdef Lexicon lexicon
    cdef uint32_t words
    cdef uint32_t nodes
    cdef readonly uint64_t edge_count
    cdef uint32_t* starts  # node v has targets[starts[v]:starts[v + 1]]
    cdef uint32_t* targets
    cdef uint64_t* anagram_keys  # by word, if anagrams are moves

    # With starts == NULL there are no edges, and neighbours are looked up as they are needed.
    # That is cheaper for a few short searches, and this is how many more words may be served so.
    cdef int64_t probes_left

    cdef Arena memory

    cdef int probe(self, word_id word, Ids found, Buffer row) except -1 nogil
    cdef int neighbors(self, word_id word, Ids found) except -1 nogil  # appends; needs edges


cdef Adjacency build_adjacency(Lexicon lexicon, int moves)
cdef Adjacency probing_adjacency(Lexicon lexicon, int moves)  # None where it would not pay
