from libc.stdint cimport uint64_t

from wordladder._core.edges.buckets cimport Edges
from wordladder._core.words.packed_words cimport PackedWords


cdef int join_changes(Edges edges, const PackedWords* packed) except -1

# Leaves each word's anagram key in keys.
cdef int join_anagrams(Edges edges, const PackedWords* packed, uint64_t* keys) except -1

cdef int join_deletions(
    Edges edges, const PackedWords* shorter, const PackedWords* longer
) except -1
