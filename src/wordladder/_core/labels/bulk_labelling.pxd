from libc.stdint cimport uint32_t, uint64_t

from wordladder._core.support.buffer cimport Ids
from wordladder._core.traversal.multi_source_bfs cimport MultiSourceBfs
from wordladder._core.words.lexicon cimport word_id


cdef enum:
    ROOTS = 256  # at a time, with two bits each


cdef struct Effort:
    uint64_t visits
    uint32_t depth  # above every distance found


# Append a word and its new entry, rank << bits | distance, for each word that a root leaves
# uncovered. `ranks` is by word, with NONE for those that are not landmarks yet.
cdef int label_in_bulk(
    MultiSourceBfs bfs, const word_id* roots, size_t count, const uint32_t* ranks, int bits,
    Ids found, Effort* effort,
) except -1 nogil
