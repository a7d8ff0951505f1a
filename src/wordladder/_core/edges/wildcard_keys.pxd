from wordladder._core.edges.buckets cimport Edges, KeyTable
from wordladder._core.support.buffer cimport Buffer
from wordladder._core.words.packed_words cimport PackedWords


# For the positions in range(start, stop).
cdef int join_changes(
    Edges edges, KeyTable table, const PackedWords* packed, size_t start, size_t stop
) except -1
cdef Buffer anagram_keys(const PackedWords* packed)  # a uint64_t for each word
cdef int join_anagrams(Edges edges, KeyTable table, const PackedWords* packed) except -1
cdef int join_deletions(
    Edges edges, const PackedWords* shorter, const PackedWords* longer
) except -1
