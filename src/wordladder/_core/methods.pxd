from libc.stdint cimport int64_t, uint64_t

from wordladder._core.subgraph cimport Subgraph
from wordladder._core.support.buffer cimport Ids
from wordladder._core.traversal.bfs cimport Workspace
from wordladder._core.words.lexicon cimport word_id


cdef enum Method:
    ONE_CALL, LABELS, TABLE, THINNED_GRAPH, LOOKUPS, EDGES

cdef enum Job:
    ONLY_QUESTION  # one distance that the one-call search can find, among words asked nothing else
    DISTANCES  # between listed words, with none to avoid
    LADDERS  # likewise
    NEIGHBORS  # of one listed word
    LAYERS  # anything else, which needs the layers of a breadth-first search


# `count` is how many questions there are. `work` is how many edges their searches are expected to
# follow, or 0 if that is not known.
cdef int choose_method(Subgraph subgraph, Job job, uint64_t count, uint64_t work) except -1

cdef object distance_between(Subgraph subgraph, word_id a, word_id b)  # None if there is no ladder
cdef Ids neighbor_ids(Subgraph subgraph, str word, Py_ssize_t id)  # its id is -1 if it is unlisted

# Workspace.bidirectional, by look-ups or on edges. Returns the workspace, which holds the layers
# and the steps, and must be given back.
cdef Workspace run_search(
    Subgraph subgraph, const word_id* first, size_t first_count, const word_id* last,
    size_t last_count, Ids blocked, int64_t most,
)
