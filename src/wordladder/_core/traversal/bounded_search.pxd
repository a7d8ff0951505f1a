from libc.stdint cimport int64_t

from wordladder._core.traversal.bfs cimport End, Workspace
from wordladder._core.traversal.bounds cimport Bound


cdef enum:
    TOO_DEEP = -2  # for a byte; ask a breadth-first search


# The fewest steps, UNREACHED or TOO_DEEP. With `every_ladder` it leaves space.to_end, as
# trace_back.pyx does, until the next call.
cdef int64_t bounded_distance(
    Workspace space, Bound bound, End begin, End end, bint every_ladder
) except -3 nogil
