cimport cython
from libc.stdint cimport uint32_t

from wordladder._core.support.buffer cimport Arena, Ids
from wordladder._core.traversal.bfs cimport Pool
from wordladder._core.words.lexicon cimport Lexicon, word_id


@cython.final
cdef class Components:
    cdef Lexicon lexicon
    cdef readonly uint32_t count
    cdef uint32_t largest  # the number of the first that has the most words
    cdef uint32_t* number  # by word
    cdef word_id* members  # component c is members[starts.items[c]:starts.items[c + 1]]
    cdef Ids starts
    cdef Arena memory


cdef Components find_components(Pool pool)


cdef inline bint known_apart(Components components, word_id a, word_id b) noexcept nogil:
    return components is not None and components.number[a] != components.number[b]


cdef inline size_t size_of(Components components, size_t number) noexcept nogil:
    return components.starts.items[number + 1] - components.starts.items[number]


cdef inline word_id* members_of(Components components, size_t number) noexcept nogil:
    return components.members + components.starts.items[number]
