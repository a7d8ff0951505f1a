"""Chooses the method of every search. docs/architecture.md describes each one.

What a method needs is built only once the work that it would save is about what building costs.
"""

from wordladder._core.edges.adjacency cimport size_of_graph
from wordladder._core.labels.landmark_labels cimport Labels
from wordladder._core.subgraph cimport BY_HAMMING, BY_LANDMARKS, UNBOUNDED, Trials
from wordladder._core.support.threads cimport peek
from wordladder._core.traversal.bfs cimport NEEDS_EDGES, NO_LIMIT, UNREACHED, Pool
from wordladder._core.traversal.bounded_search cimport TOO_DEEP, bounded_distance
from wordladder._core.traversal.components cimport Components, known_apart, size_of
from wordladder._core.traversal.distance_table cimport covers
from wordladder._core.traversal.trace_back cimport trace_layers

from wordladder._base.progress import Tally


cdef enum:
    MOST_PAIRS = 256  # of a word from each end; an index is asked about each, so more are searched
    SHORT_SEARCH = 200  # words; if fewer can be looked up for the cost of the edges, build those
    WORDS_PER_QUESTION = 10000  # a batch with a question for every 10,000 words repays the edges
    # Tables, labels and landmarks need the components, so they wait
    # until every edge has been followed so many times.
    SEARCHES_BEFORE_INDEX = 10
    SEARCHES_BEFORE_LANDMARKS = 1
    BOUNDED_COST = 3  # a bounded search follows an edge in the time that a plain one follows 3
    FEWEST_TRIALS = 4
    RETRIAL_SHARE = 32  # the costlier way gets 1 part in 32 of the work, in case it was unlucky
    LONG_SEARCH = 2500  # edges; a bound does not speed up a shorter one
    WIDE_SEARCH = 100  # landmarks help where a search follows over 1 edge in 100
    TABLE_SHARING = 24  # a table is repaid by about the work of a whole search from 1 word in 24
    MUCH_WORK = 5000000  # edges followed, which is a few thousand searches among short words
    LEAST_LABELLING_WORK = 3000  # for each word; no real dictionary is labelled with much less
    LABELLING_COST = 4  # a unit of its work takes as long as 4 units of a search's


NAMES = ("one call", "labels", "table", "landmarks", "hamming", "look-ups", "edges")
cdef int forced = -1
cdef bint forced_was_reached = False


cdef int choose_method(Subgraph subgraph, Job job, uint64_t count, uint64_t work) except -1:
    if job == ONLY_QUESTION:  # which has no subgraph yet
        return ONE_CALL if wanted(ONE_CALL, True) else EDGES
    if job == DISTANCES and wanted(LABELS, has_labels(subgraph, work)):
        return LABELS
    if job in (DISTANCES, LADDERS) and wanted(TABLE, has_table(subgraph, work)):
        return TABLE
    if wanted(LOOKUPS, lookups_pay(subgraph, job, count)):
        return LOOKUPS
    if job in (DISTANCES, LADDERS, DETOURS):
        # A test that forces a bound which does not hold gets the one that always does.
        if forced == HAMMING and subgraph.hamming is None and wanted(HAMMING, True):
            return LANDMARKS if subgraph.add_landmarks() else EDGES
        if wanted(LANDMARKS, has_landmarks(subgraph, work)):
            return LANDMARKS
        if wanted(HAMMING, subgraph.hamming is not None):
            return HAMMING
    return EDGES


cdef bint has_labels(Subgraph subgraph, uint64_t work) except -1:
    # A large batch tries to build them. It allows as long as its searches would take, so a failure
    # about doubles its time. After a failure, only a far larger batch tries again.
    cdef uint64_t allowed = 1ULL << 62 if forced == LABELS else work // LABELLING_COST
    cdef bint is_large = forced == LABELS or is_searched(subgraph, work, SEARCHES_BEFORE_INDEX)
    if is_large and allowed > 4 * subgraph.wasted_on_labels and subgraph.labels.get() is None:
        if allowed > LEAST_LABELLING_WORK * subgraph.components().census()[0]:
            if subgraph.label(subgraph.allowance.left(), Tally(None, silent=True), allowed):
                subgraph.wasted_on_labels = allowed
            subgraph.spend(subgraph.label_bytes())
    return subgraph.labels.get() is not None


cdef bint has_table(Subgraph subgraph, uint64_t work) except -1:
    if peek(subgraph.table) is not None:
        return True
    if subgraph.lexicon.count == 0 or not (
        forced == TABLE or is_searched(subgraph, work, SEARCHES_BEFORE_INDEX)
    ):
        return False
    cdef Components components = subgraph.components()
    cdef uint64_t words = size_of(components, components.largest)
    cdef uint64_t cost = words * size_of_graph(subgraph.with_edges().graph) // TABLE_SHARING
    # A graph that has been asked very much will be asked more, so it need not wait to break even.
    cost = min(cost, max(cost // 3, <uint64_t>MUCH_WORK))
    return (forced == TABLE or subgraph.searched + work >= cost) and subgraph.add_table()


cdef bint has_landmarks(Subgraph subgraph, uint64_t work) except -1:
    # Where ladders are direct, the Hamming distance is as good. Where the edges are like random
    # ones, searches meet before they have spread far, and landmarks say nothing.
    if peek(subgraph.landmarks) is not None:
        return True
    if forced != LANDMARKS and not is_searched(subgraph, work, SEARCHES_BEFORE_LANDMARKS):
        return False
    cdef const Trials* trials = subgraph.trials[False]
    if subgraph.trials[True][UNBOUNDED].work > trials[UNBOUNDED].work:
        trials = subgraph.trials[True]
    cdef uint64_t plain = mean_work(trials[UNBOUNDED]), hamming = mean_work(trials[BY_HAMMING])
    cdef uint64_t wide = size_of_graph(subgraph.with_edges().graph) // WIDE_SEARCH
    cdef bint hamming_helps = 0 < 3 * hamming < 2 * plain
    cdef bint pays = plain > max(wide, <uint64_t>4 * LONG_SEARCH) and not hamming_helps
    return (pays or forced == LANDMARKS) and subgraph.add_landmarks()


cdef inline bint is_searched(Subgraph subgraph, uint64_t work, uint64_t times) except -1:
    cdef Pool pool = peek(subgraph.edges)
    return pool is not None and (
        subgraph.searched + work >= times * size_of_graph(pool.graph)
    )


cdef inline uint64_t mean_work(Trials trials) noexcept nogil:
    return trials.work // max(trials.count, <uint64_t>1)


cdef inline bint bound_pays(Trials plain, Trials bounded) noexcept nogil:
    if forced >= 0:
        return True
    if plain.count < FEWEST_TRIALS or plain.work < LONG_SEARCH * plain.count:
        return False
    if bounded.count < FEWEST_TRIALS:
        return True
    if mean_work(bounded) < mean_work(plain):
        return RETRIAL_SHARE * plain.work > bounded.work
    return RETRIAL_SHARE * bounded.work < plain.work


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


cdef int method_between(Subgraph subgraph, Job job, End a, End b, Ids blocked) except -1:
    cdef bint is_indexed = (blocked is None or blocked.count == 0) and not has_many_pairs(a, b)
    return choose_method(subgraph, job if is_indexed else DETOURS, 1, 0)


cdef inline bint has_many_pairs(End a, End b) noexcept:
    return <uint64_t>a.count * b.count > MOST_PAIRS


cdef object distance_between(Subgraph subgraph, End a, End b, Ids blocked):
    cdef int method = method_between(subgraph, DISTANCES, a, b, blocked)
    cdef Workspace space
    cdef int64_t steps
    if method == LABELS:
        steps = (<Labels?>subgraph.labels.get()).distance(a, b)
    else:
        steps = known_distance(subgraph, peek(subgraph.table) if method == TABLE else None, a, b)
    if steps == UNKNOWN:
        space = search_between(subgraph, method, a, b, blocked, False)
        steps = space.steps
        space.give_back()
    return None if steps == UNREACHED else steps


cdef int64_t known_distance(Subgraph subgraph, DistanceTable table, End a, End b) except -3:
    cdef Components components = peek(subgraph.known_components)
    cdef int64_t fewest = NO_LIMIT
    cdef size_t i, j
    if has_many_pairs(a, b):
        return UNKNOWN
    for i in range(a.count):
        for j in range(b.count):
            if covers(table, a.words[i], b.words[j]):
                fewest = min(fewest, table.distance(a.words[i], b.words[j]))
            elif not known_apart(components, a.words[i], b.words[j]):
                return UNKNOWN
    return UNREACHED if fewest == NO_LIMIT else fewest + a.lead + b.lead


cdef Bound bound_of(Subgraph subgraph, int method):
    if method == LANDMARKS:
        return peek(subgraph.landmarks)
    return subgraph.hamming if method == HAMMING else None


cdef Workspace search_between(
    Subgraph subgraph, int method, End a, End b, Ids blocked, bint every_ladder
):
    cdef Workspace space
    cdef Bound bound = bound_of(subgraph, method)
    if method == LOOKUPS:
        space = run_search(subgraph, a.words, a.count, b.words, b.count, blocked, NO_LIMIT)
        space.steps = out_to_the_ends(space, space.steps, a, b, every_ladder)
        return space
    space = subgraph.with_edges().take(blocked)
    with nogil:
        space.steps = search_on_edges(subgraph, space, bound, a, b, every_ladder)
    return space


cdef int64_t search_on_edges(
    Subgraph subgraph, Workspace space, Bound bound, End a, End b, bint every_ladder
) except -3 nogil:
    cdef Trials* trials = subgraph.trials[every_ladder]
    cdef uint64_t before = space.work
    cdef int64_t steps = TOO_DEEP
    cdef size_t kind = BY_HAMMING if bound is subgraph.hamming else BY_LANDMARKS
    if bound is not None and bound_pays(trials[UNBOUNDED], trials[kind]):
        steps = bounded_distance(space, bound, a, b, every_ladder)
        space.work = before + BOUNDED_COST * (space.work - before)
    else:
        kind = UNBOUNDED
    if steps == TOO_DEEP:
        steps = space.bidirectional(a.words, a.count, b.words, b.count, NO_LIMIT)
        steps = out_to_the_ends(space, steps, a, b, every_ladder)
    trials[kind].count += 1
    trials[kind].work += space.work - before
    if space.blocked is None or space.blocked.count == 0:
        subgraph.searched += space.work - before
    return steps


cdef int64_t out_to_the_ends(
    Workspace space, int64_t steps, End a, End b, bint every_ladder
) except -3 nogil:
    # A breadth-first search counts from the ends' words, and all else from the ends themselves.
    if steps == UNREACHED:
        return steps
    if every_ladder:
        trace_layers(space, steps, b.words, b.count)
        space.to_end.zero -= space.to_end.step * b.lead
    return steps + a.lead + b.lead


cdef Ids neighbor_ids(Subgraph subgraph, str word, Py_ssize_t id):
    cdef Ids found = Ids.__new__(Ids)
    if id >= 0 and choose_method(subgraph, NEIGHBORS, 1, 0) == EDGES:
        subgraph.with_edges().graph.neighbors(id, found)
        return found
    if id < 0:
        subgraph.lookup.note_unlisted(len(word))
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
