from libc.stdint cimport int64_t, uint64_t

from wordladder._core.subgraph cimport Subgraph
from wordladder._core.support.buffer cimport Ids
from wordladder._core.traversal.bfs cimport Workspace
from wordladder._core.traversal.bounds cimport Bound
from wordladder._core.words.lexicon cimport word_id


cdef enum Method:
    ONE_CALL, LABELS, TABLE, LANDMARKS, HAMMING, LOOKUPS, EDGES

cdef enum Job:
    ONLY_QUESTION  # one distance that the one-call search can find, among words asked nothing else
    DISTANCES  # between listed words, with none to avoid
    LADDERS  # likewise
    DETOURS  # distances or ladders between listed words, with others to avoid
    NEIGHBORS  # of one listed word
    LAYERS  # anything else, which needs the layers of a breadth-first search


# `count` is how many questions there are. `work` is how many edges their searches are expected to
# follow, or 0 if that is not known.
cdef int choose_method(Subgraph subgraph, Job job, uint64_t count, uint64_t work) except -1

cdef bint has_landmarks(Subgraph subgraph, uint64_t work) except -1  # built now, if they would pay

# Search between two listed words by LANDMARKS, HAMMING, LOOKUPS or EDGES. Returns the workspace,
# which holds the steps and must be given back. With `every_ladder` its to_end is set too.
cdef Workspace search_between(
    Subgraph subgraph, int method, word_id a, word_id b, Ids blocked, bint every_ladder
)

# The same in a workspace on edges, which needs a reset afterwards. Returns the steps. A method
# with a bound takes turns with plain searches, so that each is known for what it costs.
cdef Bound bound_of(Subgraph subgraph, int method)
cdef int64_t search_on_edges(
    Subgraph subgraph, Workspace space, Bound bound, word_id a, word_id b, bint every_ladder
) except -3 nogil

cdef object distance_between(Subgraph subgraph, word_id a, word_id b)  # None if there is no ladder
cdef Ids neighbor_ids(Subgraph subgraph, str word, Py_ssize_t id)  # its id is -1 if it is unlisted

# Workspace.bidirectional, by look-ups or on edges. Returns the workspace, which holds the layers
# and the steps, and must be given back.
cdef Workspace run_search(
    Subgraph subgraph, const word_id* first, size_t first_count, const word_id* last,
    size_t last_count, Ids blocked, int64_t most,
)
