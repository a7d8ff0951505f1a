from wordladder._core.edges.buckets cimport Edges, KeyTable
from wordladder._core.words.packed_words cimport PackedWords


cdef bint wants_tiles(const PackedWords* packed) noexcept

# The same edges as join_changes finds.
cdef int join_in_tiles(
    Edges edges, KeyTable table, const PackedWords* packed, size_t start, size_t stop
) except -1
