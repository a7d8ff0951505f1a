cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from wordladder._core.edges.adjacency cimport Adjacency
from wordladder._core.support.buffer cimport Arena, Ids
from wordladder._core.traversal.bfs cimport Pool
from wordladder._core.traversal.components cimport Components
from wordladder._core.words.lexicon cimport word_id


cdef enum:
    LIMBS = 8
    WIDTH = 64 * LIMBS  # sources at a time


cdef extern from "vectors.h" nogil:
    ctypedef uint64_t Lane "wl_lane"
    const size_t LANES "WL_LANES"
    bint is_zero "wl_is_zero"(Lane lane)

    ctypedef union Bits "wl_bits":  # one for each source
        uint64_t limbs[LIMBS]
        Lane lanes[LIMBS]

    uint64_t count_all "wl_count_all"(const Bits* bits) noexcept


@cython.final
cdef class MultiSourceBfs:
    cdef Adjacency graph
    cdef Components components
    cdef uint32_t first_component, last_component  # among the sources
    cdef Bits* seen  # by node: the sources that have reached it
    cdef Bits* arriving  # by place in `active`: the bits that are new to it
    cdef uint32_t* active  # the words that a source has just reached
    cdef size_t active_count
    cdef uint32_t* touched
    cdef uint8_t* settled  # by node: it is in `touched`, or every moving source has reached it
    cdef Ids visited  # the nodes whose `seen` must be cleared
    cdef uint8_t* is_visited
    cdef Bits moving  # the sources that reached a new word at the last level
    cdef size_t unchecked
    cdef Arena memory

    cdef int start(self, const word_id* sources, size_t count) except -1 nogil

    # Fill `active` and `arriving` for the next level, leaving the caller to add them to `seen` and
    # to say which sources are still `moving`. Returns how many words were looked at.
    cdef Py_ssize_t gather_layer(self) except -1 nogil

    # Go one level further. Returns how many pairs of a source and a word are that far apart.
    cdef Py_ssize_t next_layer(self) except -1 nogil


cdef MultiSourceBfs multi_source_bfs(Adjacency graph, Components components)
cdef size_t affordable_workers(Adjacency graph, size_t workers) noexcept  # each with its own search

# Reorder the words so that each run of `width` holds words that are near each other.
cdef int group_by_nearness(Pool pool, word_id* words, size_t count, size_t width) except -1
