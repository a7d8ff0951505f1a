# Whether a str is surely a word, spelled as a dictionary would. An `exact` one respells nothing.
cdef bint stands_as_it_is(str word, bint exact) except -1
