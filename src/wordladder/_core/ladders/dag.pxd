cimport cython
from libc.stdint cimport uint32_t

from wordladder._core.ladders.query cimport Query
from wordladder._core.support.buffer cimport Ids
from wordladder._core.traversal.bfs cimport Workspace
from wordladder._core.words.lexicon cimport Lexicon


cdef enum:
    ROOT = 0


@cython.final
cdef class Dag:
    # The middle words of every shortest ladder, and the steps between them. A node comes before all
    # that it leads to, and the first stands for `begin`. A word that leads nowhere is a step from
    # `end`. A hub stays one node here too, or a large bucket would have quadratically many steps;
    # one that leads nowhere is on no ladder.
    cdef Lexicon lexicon
    cdef size_t steps
    cdef Ids words  # by node: a word id, or NONE for a hub or the root
    cdef Ids starts  # node n leads to targets[starts[n]:starts[n + 1]]
    cdef Ids targets


# Returns a workspace whose `dag` is the answer, until it is given back, or None if there is no
# ladder. The ends must not be known to be direct.
cdef Workspace build_dag(Query query)

# The first shortest ladder in the order of ids, or None, of such a query with nothing to avoid.
# It needs no graph of steps.
cdef list first_ladder(Query query)

cdef Dag bare_dag(Lexicon lexicon, size_t steps)  # of 0 or 1
cdef Dag copy_of(Dag dag)
