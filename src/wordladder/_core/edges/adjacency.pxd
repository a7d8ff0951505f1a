cimport cython
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memcpy

from wordladder._core.edges.neighbor_lookup cimport Lookup
from wordladder._core.support.buffer cimport Arena, Ids
from wordladder._core.words.lexicon cimport Lexicon, word_id


cdef enum:
    PADDING = 16  # entries after the last target, so that reading a fixed number is safe
    CHUNK = PADDING // 2  # targets that are copied at once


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
    cdef Arena memory
    cdef object views  # of a saved graph's file, where the arrays are there

    cdef Lookup lookup  # None if there are edges; else starts is NULL, and this stands in for them

    cdef int neighbors(self, word_id word, Ids found) except -1 nogil  # appends; needs edges


cdef Adjacency build_adjacency(Lexicon lexicon, int moves)
cdef Adjacency without_edges(Lexicon lexicon, Lookup lookup)


cdef inline void copy_chunk(uint32_t* target, const uint32_t* source) noexcept nogil:
    memcpy(target, source, CHUNK * sizeof(uint32_t))


cdef inline uint64_t size_of_graph(Adjacency graph) noexcept nogil:
    # The work of one whole search.
    return <uint64_t>graph.nodes + graph.starts[graph.nodes]


cdef inline size_t degree_of(Adjacency graph, word_id word) noexcept nogil:
    cdef size_t edge, degree = 0
    cdef uint32_t target
    for edge in range(graph.starts[word], graph.starts[word + 1]):
        target = graph.targets[edge]
        degree += 1 if target < graph.words else graph.starts[target + 1] - graph.starts[target] - 1
    return degree
