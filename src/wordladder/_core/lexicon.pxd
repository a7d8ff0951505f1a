cimport cython
from libc.stdint cimport uint32_t

from wordladder._core.buffer cimport Buffer, Ids
from wordladder._core.shelf cimport Shelf


ctypedef uint32_t word_id


@cython.final
cdef class Lexicon:
    # Shelves in order of length, their words numbered from 0. Within a shelf ids follow sorted().
    cdef Shelf* shelves
    cdef size_t shelf_count
    cdef readonly uint32_t count
    cdef Buffer storage
    cdef list owners

    cdef const Shelf* shelf_for_length(self, size_t length) noexcept nogil
    cdef Py_ssize_t find(self, object word) except -2  # -1 if it is not listed
    cdef object word(self, word_id id)
    cdef list words(self, const word_id* ids, size_t count)
    cdef bint precedes(self, word_id a, word_id b) noexcept nogil
    cdef int sort(self, word_id* ids, size_t count, Buffer scratch) except -1 nogil
    cdef list sorted_words(self, Ids ids)


cdef Lexicon gather(list owners)


cdef inline const Shelf* shelf_of(Lexicon lexicon, word_id id) noexcept nogil:
    cdef size_t half, low = 0, size = lexicon.shelf_count
    while size > 1:
        half = size // 2
        low += half * (lexicon.shelves[low + half].first <= id)
        size -= half
    return lexicon.shelves + low


cdef inline double frequency_of(Lexicon lexicon, word_id id) noexcept nogil:
    cdef const Shelf* shelf = shelf_of(lexicon, id)
    return shelf.frequencies[id - shelf.first] if shelf.frequencies != NULL else 0
