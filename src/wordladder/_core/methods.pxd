from libc.stdint cimport int64_t, uint64_t

from wordladder._core.subgraph cimport Subgraph
from wordladder._core.support.buffer cimport Ids
from wordladder._core.traversal.bfs cimport End, Workspace
from wordladder._core.traversal.bounds cimport Bound
from wordladder._core.traversal.distance_table cimport DistanceTable
from wordladder._core.words.lexicon cimport word_id


cdef enum Method:
    ONE_CALL, LABELS, TABLE, LANDMARKS, HAMMING, LOOKUPS, EDGES

cdef enum:
    UNKNOWN = -2

cdef enum Job:
    ONLY_QUESTION  # one distance that the one-call search can find, among words asked nothing else
    DISTANCES  # with no word to avoid
    LADDERS  # likewise
    DETOURS  # distances or ladders, with words to avoid
    NEIGHBORS  # of one listed word
    LAYERS  # anything else, which needs the layers of a breadth-first search


# `count` is how many questions there are. `work` is how many edges their searches are expected to
# follow, or 0 if that is not known.
cdef int choose_method(Subgraph subgraph, Job job, uint64_t count, uint64_t work) except -1

cdef bint has_landmarks(Subgraph subgraph, uint64_t work) except -1  # built now, if they would pay

# Search between two ends by LANDMARKS, HAMMING, LOOKUPS or EDGES. Returns the workspace,
# which holds the steps and must be given back. With `every_ladder` its to_end is set too.
cdef Workspace search_between(
    Subgraph subgraph, int method, End a, End b, Ids blocked, bint every_ladder
)

# The same in a workspace on edges, which needs a reset afterwards. Returns the steps. A method
# with a bound takes turns with plain searches, so that each is known for what it costs.
cdef Bound bound_of(Subgraph subgraph, int method)
cdef int64_t search_on_edges(
    Subgraph subgraph, Workspace space, Bound bound, End a, End b, bint every_ladder
) except -3 nogil

# None if there is no ladder. `blocked` may be None.
cdef object distance_between(Subgraph subgraph, End a, End b, Ids blocked)
cdef int method_between(Subgraph subgraph, Job job, End a, End b, Ids blocked) except -1

# The fewest steps as far as the components and a table tell, UNREACHED, or else UNKNOWN.
cdef int64_t known_distance(Subgraph subgraph, DistanceTable table, End a, End b) except -3

cdef Ids neighbor_ids(Subgraph subgraph, str word, Py_ssize_t id)  # its id is -1 if it is unlisted

# Workspace.bidirectional, by look-ups or on edges. Returns the workspace, which holds the layers
# and the steps, and must be given back.
cdef Workspace run_search(
    Subgraph subgraph, const word_id* first, size_t first_count, const word_id* last,
    size_t last_count, Ids blocked, int64_t most,
)
