cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from wordladder._core.edges.adjacency cimport Adjacency
from wordladder._core.support.buffer cimport Ids
from wordladder._core.words.lexicon cimport word_id


cdef enum:
    LIMBS = 8
    WIDTH = 64 * LIMBS  # sources at a time


cdef struct Bits:
    uint64_t limbs[LIMBS]  # one bit for each source


@cython.final
cdef class MultiSourceBfs:
    cdef Adjacency graph
    cdef Bits* seen  # by node: the sources that have reached it
    cdef Bits* arriving  # by place in `touched`
    cdef uint32_t* active  # the words that a source has just reached
    cdef size_t active_count
    cdef uint32_t* touched
    cdef uint8_t* settled  # by node: it is in `touched`, or every source has reached it
    cdef Ids visited  # the nodes whose `seen` must be cleared
    cdef Bits everyone
    cdef Bits moving  # the sources that reached a new word at the last level
    cdef size_t unchecked
    cdef list storage

    cdef int start(self, const word_id* sources, size_t count) except -1 nogil

    # Go one level further. Returns how many pairs of a source and a word are that far apart.
    cdef Py_ssize_t next_layer(self) except -1 nogil


cdef MultiSourceBfs multi_source_bfs(Adjacency graph)
