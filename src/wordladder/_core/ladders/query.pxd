cimport cython

from wordladder._core.subgraph cimport Subgraph
from wordladder._core.support.buffer cimport Ids
from wordladder._core.traversal.bfs cimport Workspace


@cython.final
cdef class Query:
    # A ladder is begin, then listed words from one of `first` to one of `last`, then end.
    cdef Subgraph subgraph
    cdef str begin
    cdef str end
    cdef int direct  # 0 or 1 if so few steps join the ends, else -1; also -1 until that is known
    cdef Py_ssize_t source, target  # the ends' ids, or -1 for an unlisted one
    cdef Ids blocked  # the avoided words, and after find_neighbors the ends
    cdef bint plain  # both ends are listed, and no other word is blocked
    cdef Ids first
    cdef Ids last

    cdef int find_neighbors(self) except -1  # sets first, last and direct
    cdef Workspace search(self)  # give the workspace back afterwards
    cdef list with_ends(self, list middle)


# None if the rules allow no ladder at all. The subgraph is that of the question's first word.
cdef Query plan_query(Subgraph subgraph, object question)
