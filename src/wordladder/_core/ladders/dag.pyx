"""The graph of steps: a directed acyclic graph (DAG) of the words on every shortest ladder.

    hit -> hot -> dot -> dog -> cog
              \\-> lot -> log -/

A word's level is its place along a ladder, and the layers of a bidirectional search fix the only
level that each word could have. A sweep keeps the words of one level that are next to the words
kept at another. The first sweep crosses the gap between the two sides, and the rest go outwards.
With a distance table there is no search: each sweep keeps the words that are closer to the end.
"""

cimport cython
from libc.stdint cimport int64_t, uint16_t, uint64_t

cimport wordladder._core.methods as methods
from wordladder._core.support.buffer cimport push
from wordladder._core.support.machine cimport NONE, prefetch
from wordladder._core.support.signals cimport spend
from wordladder._core.support.sorting cimport sort_ids
from wordladder._core.support.threads cimport peek
from wordladder._core.traversal.bfs cimport FORWARD, UNREACHED, Workspace, layer_start
from wordladder._core.traversal.distance_table cimport (
    HUB,
    DistanceTable,
    covers,
    has_residue,
    one_closer,
    residue_at,
    row_for,
)
from wordladder._core.words.lexicon cimport Lexicon


# workspace.dag_nodes holds 1 + the node in the DAG of a word or a hub. Until a hub has a node, it
# holds SWEPT | the level of the last sweep that met it.
cdef uint32_t SWEPT = 1U << 31
cdef uint64_t LADDER_COST = 2  # a table saves a ladder twice what it saves a distance


@cython.final
@cython.no_gc
cdef class Dag:
    pass


@cython.final
cdef class DagBuilder:
    cdef Dag dag
    cdef Lexicon lexicon
    cdef Workspace space
    cdef Ids kept  # level after level, as they were swept; it has room for all, so it never moves
    cdef Ids bounds  # level l is kept[bounds[2 * l]:bounds[2 * l + 1]]
    cdef Ids hubs  # those whose entry in dag_nodes was written
    # With a table, the number of a kept word's targets that lead on, and then those. Its entry in
    # workspace.levels is their place. Without one, this is empty.
    cdef Ids onward


cdef Dag build_dag(Query query):
    cdef Dag dag = Dag.__new__(Dag)
    cdef DistanceTable table = table_for(query)
    dag.query, dag.words = query, Ids.__new__(Ids)
    dag.starts, dag.targets = Ids.__new__(Ids), Ids.__new__(Ids)
    push(dag.starts, 0)
    if table is None and query.first is None:
        query.find_neighbors()
    if query.direct >= 0:
        add_node(dag, NONE)
        return dag
    cdef Workspace space = query.search() if table is None else query.subgraph.with_edges().take()
    cdef int64_t last_level = space.steps
    query.subgraph.searched += LADDER_COST * space.work * query.plain
    if table is None and last_level == UNREACHED:
        space.give_back()
        return None
    cdef DagBuilder builder = builder_in(space, dag)
    if table is not None:
        last_level = descend(builder, table, query.source, query.target)
        number_nodes(builder, last_level)
    else:
        builder.kept.make_room(space.forward.tail + space.backward.tail)
        builder.bounds.make_room(2 * last_level + 2)
        with nogil:
            keep_levels(builder, space, last_level)
            number_nodes(builder, last_level)
    clean_up(builder, space)
    dag.middle_count, builder.dag, builder.space = last_level + 1, None, None
    space.dag_builder = builder
    space.give_back()
    return dag


cdef DistanceTable table_for(Query query):
    if not query.plain or query.source == query.target:
        return None
    if methods.choose_method(query.subgraph, methods.LADDERS, 1, 0) != methods.TABLE:
        return None
    cdef DistanceTable table = peek(query.subgraph.table)
    return table if covers(table, query.source, query.target) else None


cdef DagBuilder builder_in(Workspace space, Dag dag):
    cdef DagBuilder builder = space.dag_builder
    if builder is None:
        builder = DagBuilder.__new__(DagBuilder)
        builder.kept, builder.bounds, builder.hubs, builder.onward = Ids(), Ids(), Ids(), Ids()
    builder.kept.count = builder.bounds.count = builder.hubs.count = builder.onward.count = 0
    builder.dag, builder.lexicon = dag, dag.query.subgraph.lexicon
    builder.space, space.dag_builder = space, None
    return builder


cdef int64_t descend(
    DagBuilder builder, DistanceTable table, uint32_t source, uint32_t target
) except -2:
    # Returns the last level before the target's own, which is -1 if that is a step from the source.
    cdef const uint64_t* row = row_for(table, target)
    cdef uint32_t residue = one_closer(residue_at(row, table.places[source]))
    cdef size_t i, start = 0, stop
    keep_closer(builder, table, row, source, residue)
    while builder.space.levels[target] == 0:
        stop, residue = builder.kept.count, one_closer(residue)
        push(builder.bounds, start)
        push(builder.bounds, stop)
        for i in range(start, stop):
            builder.space.levels[builder.kept.items[i]] = builder.onward.count + 1
            keep_closer(builder, table, row, builder.kept.items[i], residue)
        start = stop
    return <int64_t>(builder.bounds.count // 2) - 1


cdef int keep_closer(
    DagBuilder builder, DistanceTable table, const uint64_t* row, uint32_t node, uint32_t residue
) except -1:
    cdef Ids onward = builder.onward
    cdef uint32_t start = table.graph.starts[node], stop = table.graph.starts[node + 1]
    cdef uint32_t edge, target
    cdef size_t i, count = 0, first = onward.count + 1
    cdef const uint16_t* columns = table.columns
    cdef const uint32_t* targets = table.graph.targets
    if first + stop - start > onward.capacity:
        onward.make_room(1 + stop - start)
    cdef uint32_t* found = onward.items + first
    # Whether a target is closer cannot be predicted, so it is written in any case.
    for edge in range(start, stop):
        found[count] = targets[edge]
        count += columns[edge] == HUB or has_residue(row, columns[edge], residue)
    onward.items[first - 1], onward.count = count, first + count
    for i in range(first, first + count):
        target = onward.items[i]
        if target < table.graph.words:
            if builder.space.levels[target] == 0:
                builder.space.levels[target] = 1
                prefetch(columns + table.graph.starts[target])
                prefetch(targets + table.graph.starts[target])
                push(builder.kept, target)
        elif builder.space.dag_nodes[target] != SWEPT | builder.bounds.count:
            builder.space.dag_nodes[target] = SWEPT | builder.bounds.count
            push(builder.hubs, target)
            keep_closer(builder, table, row, target, residue)
    return 0


cdef inline const uint32_t* targets_of(
    Workspace space, uint32_t node, size_t* count
) except NULL nogil:
    # Most graphs have edges, and then the call is worth sparing.
    if space.graph.starts == NULL:
        return space.targets_of(node, count)
    count[0] = space.graph.starts[node + 1] - space.graph.starts[node]
    spend(&space.unchecked, count[0])
    return space.graph.targets + space.graph.starts[node]


cdef int keep_levels(DagBuilder builder, Workspace space, size_t last_level) except -1 nogil:
    cdef size_t i, level, middle
    cdef size_t ahead = space.forward.layer_ends.count - 1
    cdef size_t behind = space.backward.layer_ends.count - 1
    cdef size_t ahead_start = layer_start(space.forward, ahead)
    cdef size_t behind_start = layer_start(space.backward, behind)
    cdef size_t ahead_size = space.forward.layer_ends.items[ahead] - ahead_start
    cdef size_t behind_size = space.backward.layer_ends.items[behind] - behind_start
    if last_level == 0:
        for i in range(builder.dag.query.last.count):
            if space.marks[builder.dag.query.last.items[i]] == FORWARD:
                push(builder.kept, builder.dag.query.last.items[i])
        builder.bounds.items[0], builder.bounds.items[1] = 0, builder.kept.count
        return 0
    space.write_levels(space.forward, 0, 1)
    space.write_levels(space.backward, last_level, -1)
    if ahead_size <= behind_size:
        middle = ahead + 1
        sweep(builder, space.forward.queue + ahead_start, ahead_size, middle)
    else:
        middle = ahead
        sweep(builder, space.backward.queue + behind_start, behind_size, middle)
    for level in reversed(range(middle)):
        sweep_from_level(builder, level + 1, level)
    for level in range(middle, last_level):
        sweep_from_level(builder, level, level + 1)
    return 0


cdef int sweep_from_level(DagBuilder builder, size_t source, size_t level) except -1 nogil:
    cdef const uint32_t* bounds = builder.bounds.items + 2 * source
    return sweep(builder, builder.kept.items + bounds[0], bounds[1] - bounds[0], level)


cdef int sweep(
    DagBuilder builder, const uint32_t* sources, size_t count, size_t level
) except -1 nogil:
    # Keep the words of a level that are one step from any of the sources.
    cdef size_t i, size
    cdef const uint32_t* targets
    builder.bounds.items[2 * level] = builder.kept.count
    for i in range(count):
        if sources[i] < builder.space.graph.words:
            targets = targets_of(builder.space, sources[i], &size)
            keep(builder, targets, size, level)
    builder.bounds.items[2 * level + 1] = builder.kept.count
    return 0


cdef int keep(
    DagBuilder builder, const uint32_t* targets, size_t count, uint32_t level
) except -1 nogil:
    cdef size_t i, size
    cdef const uint32_t* members
    cdef uint32_t* dag_nodes = builder.space.dag_nodes
    cdef uint32_t* levels = builder.space.levels
    cdef uint32_t target, words = builder.space.graph.words
    for i in range(count):
        target = targets[i]
        if levels[target] == 1 + level:
            levels[target] = 0  # so that it is kept only once
            push(builder.kept, target)
        elif target >= words and dag_nodes[target] != SWEPT | level:
            dag_nodes[target] = SWEPT | level
            push(builder.hubs, target)
            members = targets_of(builder.space, target, &size)
            keep(builder, members, size, level)
    return 0


cdef inline int add_node(Dag dag, uint32_t word) except -1 nogil:
    push(dag.words, word)
    return push(dag.starts, dag.targets.count)


cdef int number_nodes(DagBuilder builder, int64_t last_level) except -1 nogil:
    cdef size_t i, count
    cdef int64_t level
    cdef uint32_t* words = NULL
    # The next level's words are the nodes next_start:next_end, hubs aside.
    cdef uint32_t next_start = 0, next_end = 0
    for level in reversed(range(last_level + 1)):
        words = builder.kept.items + builder.bounds.items[2 * level]
        count = builder.bounds.items[2 * level + 1] - builder.bounds.items[2 * level]
        if count > 1:
            builder.lexicon.sort(words, count, builder.space.scratch)
        for i in range(count):
            if level < last_level:
                link_onward(builder, words[i], next_start, next_end)
            add_node(builder.dag, words[i])
            builder.space.dag_nodes[words[i]] = builder.dag.words.count
        next_start, next_end = next_end, builder.dag.words.count
    for i in range(next_start, next_end):
        if builder.dag.words.items[i] != NONE:
            push(builder.dag.targets, i)
    return add_node(builder.dag, NONE)


cdef inline uint32_t node_of(DagBuilder builder, uint32_t id) noexcept nogil:
    # At least SWEPT - 1 if it has no node yet.
    return builder.space.dag_nodes[id] - 1


cdef int link_onward(
    DagBuilder builder, uint32_t source, uint32_t next_start, uint32_t next_end
) except -1 nogil:
    # Append the targets of the node that is about to be added for a word or a hub.
    cdef size_t i, count, start
    cdef const uint32_t* targets
    cdef uint32_t node, words = builder.space.graph.words
    if builder.onward.count and source < words:
        targets = builder.onward.items + builder.space.levels[source]
        count = (targets - 1)[0]
    else:
        targets = targets_of(builder.space, source, &count)
    for i in range(count):
        if targets[i] >= words and not next_end <= node_of(builder, targets[i]) < SWEPT - 1:
            link_onward(builder, targets[i], next_start, next_end)
            add_node(builder.dag, NONE)
            builder.space.dag_nodes[targets[i]] = builder.dag.words.count
            push(builder.hubs, targets[i])
    start = builder.dag.targets.count
    for i in range(count):
        node = node_of(builder, targets[i])
        if targets[i] < words:
            if next_start <= node < next_end:
                push(builder.dag.targets, node)
        elif builder.dag.starts.items[node] < builder.dag.starts.items[node + 1]:
            push(builder.dag.targets, node)
    count = builder.dag.targets.count - start
    if count < 2:
        return 0
    return sort_ids(builder.dag.targets.items + start, count, NULL, NULL, builder.space.scratch)


cdef void clean_up(DagBuilder builder, Workspace space) noexcept nogil:
    cdef size_t i
    if builder.onward.count == 0:
        space.erase_levels(space.forward)
        space.erase_levels(space.backward)
    for i in range(builder.kept.count):
        space.dag_nodes[builder.kept.items[i]] = space.levels[builder.kept.items[i]] = 0
    for i in range(builder.hubs.count):
        space.dag_nodes[builder.hubs.items[i]] = 0
