cimport cython
from libc.stdint cimport uint32_t

from wordladder._core.support.buffer cimport Buffer, Ids
from wordladder._core.words.packed_words cimport PackedWords


ctypedef uint32_t word_id


@cython.final
cdef class Lexicon:
    # An array with an item for each length, shortest first. Within a length, ids follow sorted().
    cdef PackedWords* packed
    cdef size_t length_count
    cdef readonly uint32_t count
    cdef Buffer storage
    cdef list owners
    cdef tuple known_range  # of frequencies, or None until it is asked for
    cdef object alphabet  # turns words into codes and back; None if letters are code points

    cdef const PackedWords* packed_of_length(self, size_t length) noexcept nogil
    cdef bint has_frequencies(self) noexcept
    cdef object coded(self, object word)
    cdef Py_ssize_t find(self, object word) except -2  # -1 if it is not listed
    cdef object word(self, word_id id)
    cdef list words(self, const word_id* ids, size_t count)
    cdef bint precedes(self, word_id a, word_id b) noexcept nogil
    cdef int sort(self, word_id* ids, size_t count, Buffer scratch) except -1 nogil
    cdef list sorted_words(self, Ids ids)


cdef Lexicon new_lexicon(list owners, object alphabet)


cdef inline const PackedWords* packed_holding(Lexicon lexicon, word_id id) noexcept nogil:
    cdef size_t half, low = 0, size = lexicon.length_count
    while size > 1:
        half = size // 2
        low += half * (lexicon.packed[low + half].first <= id)
        size -= half
    return lexicon.packed + low


cdef inline double frequency_of(Lexicon lexicon, word_id id) noexcept nogil:
    cdef const PackedWords* packed = packed_holding(lexicon, id)
    return packed.frequencies[id - packed.first] if packed.frequencies != NULL else 0
