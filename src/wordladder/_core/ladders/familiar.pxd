from wordladder._core.ladders.dag cimport Dag
from wordladder._core.support.buffer cimport Buffer


# It passes over the unsuitable words, if any ladder does.
cdef list most_familiar(Dag dag, begin, end, frozenset unsuitable, Buffer scratch)
cdef bint has_any(list ladder, frozenset words) except -1  # between its ends
