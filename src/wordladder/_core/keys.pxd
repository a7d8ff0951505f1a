from libc.stdint cimport uint64_t

from wordladder._core.buckets cimport Edges
from wordladder._core.shelf cimport Shelf


cdef int join_changes(Edges edges, const Shelf* shelf) except -1

# Leaves each word's anagram key in keys.
cdef int join_anagrams(Edges edges, const Shelf* shelf, uint64_t* keys) except -1

cdef int join_deletions(Edges edges, const Shelf* shorter, const Shelf* longer) except -1
