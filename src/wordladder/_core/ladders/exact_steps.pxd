cimport cython
from libc.stdint cimport uint64_t

from wordladder._core.ladders.corridor cimport Corridor
from wordladder._core.ladders.narrowing cimport Patterns, Rungs
from wordladder._core.ladders.query cimport Query
from wordladder._core.ladders.ranking cimport Ranking
from wordladder._core.support.buffer cimport Buffer, Ids
from wordladder._core.traversal.bfs cimport Workspace
from wordladder._core.words.lexicon cimport Lexicon


@cython.final
cdef class ExactSearch:
    cdef Query query
    cdef Lexicon lexicon
    cdef Workspace space  # None once the search is over
    cdef size_t middle_count
    cdef bint may_be_longer
    cdef int state

    cdef Ids path
    cdef Ids stack  # the words still to be tried after each word of the path, the next on top
    cdef Ids bottoms  # where each of those lists starts

    # Each aid may be None.
    cdef Patterns patterns
    cdef Rungs rungs  # once patterns have been pruned with
    cdef Corridor corridor
    cdef double floor  # which has no rarer word
    cdef Ranking ranking
    cdef Buffer rarest  # with a ranking, by rung: the least frequency of the path up to there

    cdef bint is_put_off  # the first review has been; no other is
    cdef uint64_t budget
    cdef uint64_t trusted_work  # with no ladder found, for which the corridor alone is asked
    cdef uint64_t spent  # by `rank`
    # These are readings of the workspace's work.
    cdef uint64_t deadline, pruning_due, next_review, last_found
    cdef uint64_t repaid  # when the search will have cost as much as the last review

    cpdef list next(self)
    # Either of these is called in place of `next`, and closes the search.
    # Return whether the ranking is certain. Once it has a ladder, stop after `enough` work.
    cdef bint rank(self, Ranking ranking, uint64_t enough) except -1
    cdef bint has_so_many_or_more(self) except -1  # steps

    cpdef close(self)
    cdef object gave_up(self)
