"""Keeps, of all that a two-way search saw, the words that lie on a shortest ladder.

The search's whole layers fix the one level at which each word could stand. The words that do stand
there are found by crossing the gap between the two sides and sweeping out to both ends.
"""

cimport cython
from libc.stdint cimport int64_t, uint32_t

from wordladder._core.buffer cimport Buffer, Ids, push
from wordladder._core.lexicon cimport Lexicon
from wordladder._core.machine cimport NONE
from wordladder._core.route cimport Route
from wordladder._core.search cimport FORWARD, UNREACHED, Workspace, layer_start
from wordladder._core.sorting cimport sort_ids


# workspace.numbers holds 1 + a word's level until it is kept, then this bit, with 1 + its node.
cdef uint32_t KEPT = 1U << 31


@cython.final
cdef class Dag:
    pass


@cython.final
cdef class Tracer:
    cdef Dag dag
    cdef Lexicon lexicon
    cdef Workspace space
    cdef Ids kept  # level after level, in the order that they were swept
    cdef Ids bounds  # level l is kept[bounds[2 * l]:bounds[2 * l + 1]]
    cdef Ids hubs  # those whose number was written
    cdef Ids successors
    cdef Buffer scratch


cdef Dag trace(Route route):
    cdef Dag dag = Dag.__new__(Dag)
    cdef Tracer tracer = Tracer.__new__(Tracer)
    cdef int64_t last_level
    dag.route, dag.words, dag.starts, dag.targets = route, Ids(), Ids(), Ids()
    push(dag.starts, 0)
    if route.direct >= 0:
        add_node(dag, NONE)
        return dag
    tracer.space = route.search(&last_level)
    if last_level != UNREACHED:
        dag.middle_count = last_level + 1
        tracer.dag, tracer.lexicon, tracer.scratch = dag, route.region.lexicon, Buffer()
        tracer.kept, tracer.bounds, tracer.hubs, tracer.successors = Ids(), Ids(), Ids(), Ids()
        tracer.bounds.make_room(2 * dag.middle_count)
        with nogil:
            keep_levels(tracer, tracer.space, last_level)
            number_nodes(tracer, last_level)
            erase_numbers(tracer, tracer.space)
    route.finish(tracer.space)
    return None if last_level == UNREACHED else dag


cdef int keep_levels(Tracer tracer, Workspace space, size_t last_level) except -1 nogil:
    cdef size_t i, level, middle
    cdef size_t ahead = space.forward.layer_ends.count - 1
    cdef size_t behind = space.backward.layer_ends.count - 1
    cdef size_t ahead_start = layer_start(space.forward, ahead)
    cdef size_t behind_start = layer_start(space.backward, behind)
    cdef size_t ahead_size = space.forward.layer_ends.items[ahead] - ahead_start
    cdef size_t behind_size = space.backward.layer_ends.items[behind] - behind_start
    if last_level == 0:
        for i in range(tracer.dag.route.last.count):
            if space.marks[tracer.dag.route.last.items[i]] == FORWARD:
                push(tracer.kept, tracer.dag.route.last.items[i])
        tracer.bounds.items[0], tracer.bounds.items[1] = 0, tracer.kept.count
        return 0
    space.write_levels(space.forward, 0, 1)
    space.write_levels(space.backward, last_level, -1)
    if ahead_size <= behind_size:
        middle = ahead + 1
        sweep(tracer, space.forward.queue + ahead_start, ahead_size, middle)
    else:
        middle = ahead
        sweep(tracer, space.backward.queue + behind_start, behind_size, middle)
    for level in reversed(range(middle)):
        sweep_from_level(tracer, level + 1, level)
    for level in range(middle, last_level):
        sweep_from_level(tracer, level, level + 1)
    return 0


cdef int sweep_from_level(Tracer tracer, size_t source, size_t level) except -1 nogil:
    # A copy, because the kept words may move as more are added.
    cdef size_t i
    tracer.successors.count = 0
    for i in range(tracer.bounds.items[2 * source], tracer.bounds.items[2 * source + 1]):
        push(tracer.successors, tracer.kept.items[i])
    return sweep(tracer, tracer.successors.items, tracer.successors.count, level)


cdef int sweep(Tracer tracer, const uint32_t* sources, size_t count, size_t level) except -1 nogil:
    # Keep the words of a level that are one step from any of the sources.
    cdef size_t i
    tracer.bounds.items[2 * level] = tracer.kept.count
    for i in range(count):
        if sources[i] < tracer.space.graph.words:
            keep_targets(tracer, sources[i], level + 1)
    tracer.bounds.items[2 * level + 1] = tracer.kept.count
    return 0


cdef int keep_targets(Tracer tracer, uint32_t node, uint32_t wanted) except -1 nogil:
    cdef size_t i, count
    cdef const uint32_t* targets = tracer.space.targets_of(node, &count)
    cdef uint32_t* numbers = tracer.space.numbers
    cdef uint32_t target, words = tracer.space.graph.words
    for i in range(count):
        target = targets[i]
        if target < words:
            if numbers[target] == wanted:
                numbers[target] = KEPT
                push(tracer.kept, target)
        elif numbers[target] != wanted:
            numbers[target] = wanted
            push(tracer.hubs, target)
            keep_targets(tracer, target, wanted)
    return 0


cdef inline int add_node(Dag dag, uint32_t word) except -1 nogil:
    push(dag.words, word)
    return push(dag.starts, dag.targets.count)


cdef int number_nodes(Tracer tracer, size_t last_level) except -1 nogil:
    cdef size_t i, level, count
    cdef uint32_t* words = NULL
    # The next level's words are the nodes next_start:next_end, hubs aside.
    cdef uint32_t next_start = 0, next_end = 0
    for level in reversed(range(last_level + 1)):
        words = tracer.kept.items + tracer.bounds.items[2 * level]
        count = tracer.bounds.items[2 * level + 1] - tracer.bounds.items[2 * level]
        tracer.lexicon.sort(words, count, tracer.scratch)
        for i in range(count):
            if level < last_level:
                link_onward(tracer, words[i], next_start, next_end)
            add_node(tracer.dag, words[i])
            tracer.space.numbers[words[i]] = KEPT | tracer.dag.words.count
        next_start, next_end = next_end, tracer.dag.words.count
    for i in range(next_start, next_end):
        if tracer.dag.words.items[i] != NONE:
            push(tracer.dag.targets, i)
    return add_node(tracer.dag, NONE)


cdef inline uint32_t node_of(Tracer tracer, uint32_t id) noexcept nogil:
    # NONE, or a number above every node, if it has none.
    return (tracer.space.numbers[id] ^ KEPT) - 1


cdef int link_onward(
    Tracer tracer, uint32_t source, uint32_t next_start, uint32_t next_end
) except -1 nogil:
    # Append the targets of the node that is about to be added for a word or a hub.
    cdef size_t i, count, start
    cdef const uint32_t* targets = tracer.space.targets_of(source, &count)
    cdef uint32_t node, words = tracer.space.graph.words
    for i in range(count):
        if targets[i] >= words and not next_end <= node_of(tracer, targets[i]) < KEPT - 1:
            link_onward(tracer, targets[i], next_start, next_end)
            add_node(tracer.dag, NONE)
            tracer.space.numbers[targets[i]] = KEPT | tracer.dag.words.count
            push(tracer.hubs, targets[i])
    start = tracer.dag.targets.count
    for i in range(count):
        node = node_of(tracer, targets[i])
        if targets[i] < words:
            if next_start <= node < next_end:
                push(tracer.dag.targets, node)
        elif tracer.dag.starts.items[node] < tracer.dag.starts.items[node + 1]:
            push(tracer.dag.targets, node)
    count = tracer.dag.targets.count - start
    return sort_ids(tracer.dag.targets.items + start, count, NULL, NULL, tracer.scratch)


cdef void erase_numbers(Tracer tracer, Workspace space) noexcept nogil:
    cdef size_t i
    space.erase_levels(space.forward)
    space.erase_levels(space.backward)
    for i in range(tracer.hubs.count):
        space.numbers[tracer.hubs.items[i]] = 0
