from libc.stdint cimport int32_t, uint32_t

from wordladder._core.labels.bulk_labelling cimport Effort
from wordladder._core.labels.drafts cimport Drafts
from wordladder._core.support.buffer cimport Arena, Ids
from wordladder._core.traversal.bfs cimport Pool, Side, Workspace
from wordladder._core.traversal.multi_source_bfs cimport MultiSourceBfs
from wordladder._core.words.lexicon cimport word_id


cdef class Searcher:
    # What one thread writes to.
    cdef Workspace space
    cdef int32_t* table  # the root's label, by landmark
    cdef uint32_t* places  # by node: 1 + its place in the queue, if the search went on from it
    cdef uint32_t* below  # by place in the queue: the size of its subtree
    cdef uint32_t* credits  # by node
    cdef size_t reached  # by samples
    cdef MultiSourceBfs bfs  # or None until it is needed
    cdef Effort effort
    cdef Arena memory


cdef Searcher new_searcher(Pool pool, size_t landmarks)

# Append to `found` each word that the search reaches, and its new entry. If `found` is None the
# search is a sample, and adds to the searcher's credits instead.
cdef int search_from(
    Searcher searcher, Side side, Drafts drafts, const uint32_t* ranks, word_id root, size_t rank,
    Ids found,
) except -1 nogil
