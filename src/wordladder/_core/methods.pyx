"""Chooses the method of every search. docs/architecture.md describes each one.

What a method needs is built only once the work that it would save is about what building costs.
"""

from wordladder._core.edges.adjacency cimport Adjacency, size_of_graph
from wordladder._core.labels.landmark_labels cimport Labels
from wordladder._core.support.threads cimport peek
from wordladder._core.traversal.bfs cimport NEEDS_EDGES, NO_LIMIT, UNREACHED, Pool
from wordladder._core.traversal.components cimport Components, known_apart, size_of
from wordladder._core.traversal.distance_table cimport DistanceTable, covers, table_bytes
from wordladder._core.traversal.thinned_graph cimport ThinnedGraph

from wordladder._base import limits
from wordladder._base.progress import Tally


cdef enum:
    SHORT_SEARCH = 200  # words; if fewer can be looked up for the cost of the edges, build those
    WORDS_PER_QUESTION = 10000  # a batch with a question for every 10,000 words repays the edges
    THINNING_WORK = 10  # thinning costs about as much as following each edge 10 times
    TABLE_SHARING = 64  # a table costs about as much as a whole search from 1 word in 64
    LEAST_LABELLING_WORK = 3000  # for each word; no real dictionary is labelled with much less
    LABELLING_COST = 4  # a unit of its work takes as long as 4 units of a search's


NAMES = ("one call", "labels", "table", "thinned graph", "look-ups", "edges")
cdef int forced = -1
cdef bint forced_was_reached = False


cdef int choose_method(Subgraph subgraph, Job job, uint64_t count, uint64_t work) except -1:
    if job == ONLY_QUESTION:  # which has no subgraph yet
        return ONE_CALL if wanted(ONE_CALL, True) else EDGES
    if job == DISTANCES and wanted(LABELS, has_labels(subgraph, work)):
        return LABELS
    if job in (DISTANCES, LADDERS) and wanted(TABLE, has_table(subgraph, work)):
        return TABLE
    if job == DISTANCES and wanted(THINNED_GRAPH, has_thinned_graph(subgraph, work)):
        return THINNED_GRAPH
    if wanted(LOOKUPS, lookups_pay(subgraph, job, count)):
        return LOOKUPS
    return EDGES


cdef bint has_labels(Subgraph subgraph, uint64_t work) except -1:
    # A large batch tries to build them. It allows as long as its searches would take, so a failure
    # about doubles its time. After a failure, only a far larger batch tries again.
    cdef uint64_t allowed = 1ULL << 62 if forced == LABELS else work // LABELLING_COST
    if allowed > 4 * subgraph.wasted_on_labels and subgraph.labels.get() is None:
        if allowed > LEAST_LABELLING_WORK * subgraph.components().census()[0]:
            if subgraph.label(subgraph.allowance.left(), Tally(None, silent=True), allowed):
                subgraph.wasted_on_labels = allowed
            subgraph.spend(subgraph.label_bytes())
    return subgraph.labels.get() is not None


cdef bint has_table(Subgraph subgraph, uint64_t work) except -1:
    if peek(subgraph.table) is not None:
        return True
    if subgraph.lexicon.count == 0 or not (forced == TABLE or is_well_searched(subgraph, work)):
        return False
    cdef Components components = subgraph.components()
    cdef Adjacency graph = subgraph.with_edges().graph
    cdef uint64_t size = table_bytes(graph, components)
    cdef uint64_t words = size_of(components, components.largest)
    cdef uint64_t cost = words * size_of_graph(graph) // TABLE_SHARING
    return (
        (forced == TABLE or subgraph.searched + work >= cost)
        and size <= <uint64_t>limits.TABLE_BYTES
        and subgraph.build_unasked(subgraph.table, size)
    )


cdef bint has_thinned_graph(Subgraph subgraph, uint64_t work) except -1:
    return peek(subgraph.thinned_graph) is not None or (
        is_well_searched(subgraph, work)
        and subgraph.build_unasked(
            subgraph.thinned_graph, 8 * size_of_graph(subgraph.with_edges().graph)
        )
    )


cdef inline bint is_well_searched(Subgraph subgraph, uint64_t work) except -1:
    cdef Pool pool = peek(subgraph.edges)
    return pool is not None and (
        subgraph.searched + work >= THINNING_WORK * size_of_graph(pool.graph)
    )


cdef bint lookups_pay(Subgraph subgraph, Job job, uint64_t count) except -1:
    return (
        peek(subgraph.edges) is None
        and subgraph.lookup.work_left >= 0
        and (job == NEIGHBORS or subgraph.lookup.affordable_words >= SHORT_SEARCH)
        and count <= 1 + subgraph.lexicon.count // WORDS_PER_QUESTION
    )


cdef inline bint wanted(Method method, bint pays) noexcept:
    global forced_was_reached
    if forced < 0:
        return pays
    forced_was_reached |= forced == method or (forced == EDGES and method == LOOKUPS)
    return forced == method


def force_method(name):
    """For tests: use this method wherever it can answer, or with None go back to choosing.

    Return whether the method that was forced before has been used.
    """
    global forced, forced_was_reached
    used, forced_was_reached = forced_was_reached, False
    forced = -1 if name is None else NAMES.index(name)
    return used


cdef object distance_between(Subgraph subgraph, word_id a, word_id b):
    cdef int method = choose_method(subgraph, DISTANCES, 1, 0)
    cdef ThinnedGraph thinned
    cdef Workspace space
    if method == LABELS:
        return (<Labels?>subgraph.labels.get()).distance(a, b)
    if known_apart(peek(subgraph.known_components), a, b):
        return None
    if method == TABLE and covers(peek(subgraph.table), a, b):
        return (<DistanceTable>peek(subgraph.table)).distance(a, b)
    if method == THINNED_GRAPH:
        thinned = subgraph.thinned_graph.get()
        space = thinned.pool.take()
        with nogil:
            space.steps = thinned.distance(space, a, b)
    else:
        space = run_search(subgraph, &a, 1, &b, 1, None, NO_LIMIT)
    subgraph.searched += space.work
    steps = space.steps
    space.give_back()
    return None if steps == UNREACHED else steps


cdef Ids neighbor_ids(Subgraph subgraph, str word, Py_ssize_t id):
    cdef Ids found = Ids()
    if id >= 0 and choose_method(subgraph, NEIGHBORS, 1, 0) == EDGES:
        subgraph.with_edges().graph.neighbors(id, found)
    else:
        subgraph.lookup.around_word(word, subgraph.moves, found)
    return found


cdef Workspace run_search(
    Subgraph subgraph, const word_id* first, size_t first_count, const word_id* last,
    size_t last_count, Ids blocked, int64_t most,
):
    cdef bint looking_up = choose_method(subgraph, LAYERS, 1, 0) == LOOKUPS
    cdef Workspace space
    if forced == LOOKUPS:
        subgraph.lookup.work_left = 1LL << 62
    while True:
        space = (subgraph.without_edges if looking_up else subgraph.with_edges()).take(blocked)
        with nogil:
            space.steps = space.bidirectional(first, first_count, last, last_count, most)
        if space.steps != NEEDS_EDGES:
            return space
        space.give_back()
        looking_up = False
