cimport cython
from libc.stdint cimport int64_t, uint64_t

from wordladder._core.subgraph cimport Subgraph
from wordladder._core.support.buffer cimport Ids, push
from wordladder._core.traversal.bfs cimport BLOCKED, End, Workspace
from wordladder._core.words.lexicon cimport word_id


@cython.final
cdef class Query:
    cdef Subgraph subgraph
    cdef str begin
    cdef str end
    cdef int direct  # 0 or 1 if so few steps are known to join the ends, else -1
    cdef word_id source, target  # the ends' ids, or NONE for an unlisted one
    cdef End start, finish  # either may have no words
    cdef uint64_t rows[2]  # for those
    cdef Ids first, last  # the ends' neighbours; a listed end's are None until find_neighbors

    cdef Ids avoided  # those that have been looked up so far
    cdef object unread  # the set of words to avoid, or None once `avoided` has them all
    cdef int64_t patience  # look-ups that may go by before that is read through

    cdef bint avoids(self, word_id word) except -1  # looks it up in `unread`
    cdef int read_all(self) except -1
    cdef bint has_detours(self) noexcept  # whether any listed word may have to be avoided

    # For the searches that are not for a shortest ladder, which run from `first` to `last`.
    cdef int find_neighbors(self) except -1  # sets those, sorted, and direct
    cdef Workspace take_workspace(self)  # in which the ends and the avoided words are blocked
    cdef int screen(self, Workspace space, word_id word) except -1  # block it, if it is avoided
    cdef int screen_all(self, Workspace space) except -1

    cdef list with_ends(self, list middle)


# None if the rules allow no ladder at all. The subgraph is that of the question's first word.
cdef Query plan_query(Subgraph subgraph, begin, end, avoid, bint unlisted_end)


cdef inline bint holds(Ids words, word_id word) noexcept nogil:
    # The words are sorted.
    cdef size_t half, low = 0, size = words.count
    while size > 1:
        half = size // 2
        low += half * (words.items[low + half] <= word)
        size -= half
    return size and words.items[low] == word


cdef inline int block(Workspace space, word_id word) except -1 nogil:
    push(space.blocked, word)
    space.marks[word] = BLOCKED
    return 0
