cimport cython
from libc.stdint cimport uint32_t, uint64_t

from wordladder._core.support.buffer cimport Buffer, Ids
from wordladder._core.words.packed_words cimport PackedWords


cdef enum:
    # k words under one key are k * (k - 1) / 2 edges. Past this size they become one extra node,
    # a hub, joined to each of them, which keeps memory linear in the dictionary's letters.
    LARGEST_PLAIN_BUCKET = 16


ctypedef int (*Confirm)(void* context, uint32_t a, uint32_t b) except -1 nogil


cdef struct KeyPass:
    # One pass, which files each word of one length under keys[word] & mask.
    const PackedWords* packed
    const uint64_t* keys
    uint64_t mask
    int key_bits  # the masked keys are below 2 ** key_bits

    # Only words that agree in their first prefix_bits can share a bucket. Words are sorted, so
    # they form a run, and the table need only hold one run at a time.
    const uint32_t* shared_bits  # with the word before
    uint32_t prefix_bits
    size_t longest_run  # an upper bound going in, the true figure coming out

    Confirm confirm  # NULL if equal keys are proof enough
    void* context


@cython.final
cdef class Edges:
    # Part of a graph in the making.
    cdef Ids pairs  # of words
    cdef Ids memberships  # pairs of a word and a hub, which are numbered from 0
    cdef uint32_t hubs
    cdef uint64_t count  # of steps between two words, those through hubs included
    cdef size_t unchecked


@cython.final
cdef class KeyTable:
    # The memory that a pass works in, kept for the next one.
    cdef Buffer slots, previous, depths


cdef Edges no_edges()

# Append to edges.pairs each word that has the key of an earlier one, and the last of those.
cdef int link_words(Edges edges, KeyTable table, KeyPass* key_pass) except -1 nogil
cdef int join_buckets(Edges edges, KeyTable table, KeyPass* key_pass) except -1 nogil
