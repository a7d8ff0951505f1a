cimport cython


cdef enum:
    FEW_ENTRIES = 64  # of a set or a mapping; so few are read through at once


@cython.final
cdef class Prices:
    cdef object given  # a dict whose keys are spelled as the dictionary spells them
    cdef object default  # gives the price of a word that it lacks; or None, for 1
    cdef dict defaults  # those that it has given
    cdef object spelling
    cdef size_t length

    cpdef object of(self, object word)
    cdef dict checked(self)  # all that are given


# Whether a str is surely a word, spelled as a dictionary would. An `exact` one respells nothing.
cdef bint stands_as_it_is(str word, bint exact) except -1

cdef list spelled_words(object words, object spelling, str name, size_t most)  # Spelling.words
