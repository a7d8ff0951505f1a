cimport cython
from libc.stdint cimport int64_t

from wordladder._core.subgraph cimport Subgraph
from wordladder._core.support.buffer cimport Ids
from wordladder._core.traversal.bfs cimport Pool, Workspace


@cython.final
cdef class Query:
    # A ladder is begin, then listed words from one of `first` to one of `last`, then end.
    cdef Subgraph subgraph
    cdef str begin
    cdef str end
    cdef int direct  # 0 or 1 if so few steps join the ends, else -1
    cdef Ids first
    cdef Ids last
    cdef Ids blocked  # the ends and the avoided words

    # Search, leaving the layers in the workspace, and the pool that it is from in self.pool.
    cdef Workspace search(self, int64_t* middle_steps)
    cdef int finish(self, Workspace space) except -1
    cdef Pool pool

    cdef list with_ends(self, list middle)


# None if the rules allow no ladder at all. The subgraph is that of the question's first word.
cdef Query plan_query(Subgraph subgraph, object question)
