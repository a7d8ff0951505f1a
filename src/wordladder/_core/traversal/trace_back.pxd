from libc.stdint cimport uint32_t

from wordladder._core.traversal.bfs cimport Depths, Workspace


# Both leave space.to_end right for every word that is on a shortest ladder, but for a lone first
# word. `steps` is what the search found.

# After Workspace.bidirectional, which was given these last words.
cdef int trace_layers(
    Workspace space, size_t steps, const uint32_t* last, size_t last_count
) except -1 nogil

# From words whose two depths add up to `steps`. Every shortest ladder must hold one of them.
cdef int trace_from(
    Workspace space, size_t steps, const uint32_t* met, size_t count, Depths from_begin
) except -1 nogil
