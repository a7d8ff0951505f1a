"""The graph of steps: a directed acyclic graph (DAG) of the words on every shortest ladder.

    hit -> hot -> dot -> dog -> cog
              \\-> lot -> log -/

It is made by a descent from the beginning, a level at a time, which keeps each step that leads one
closer to the end. How far a word is from the end is read from the distance table, or from what a
search has left.
"""

cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint64_t
from libc.string cimport memcpy

cimport wordladder._core.methods as methods
from wordladder._core.support.buffer cimport push
from wordladder._core.support.machine cimport NONE, prefetch
from wordladder._core.support.signals cimport spend
from wordladder._core.support.threads cimport peek
from wordladder._core.traversal.bfs cimport UNREACHED, code_of
from wordladder._core.traversal.components cimport known_apart
from wordladder._core.traversal.distance_table cimport (
    HUB,
    DistanceTable,
    covers,
    has_residue,
    one_closer,
    residue_at,
    row_for,
)
from wordladder._core.traversal.trace_back cimport trace_layers


cdef struct Descent:
    # Says which words are on the next level: by a row of the table, or else by space.to_end.
    const uint64_t* row
    const uint16_t* columns
    size_t to_end  # of those words; with a table, mod 3


@cython.final
@cython.no_gc
cdef class Dag:
    pass


cdef Dag bare_dag(Lexicon lexicon, size_t steps):
    cdef Dag dag = Dag.__new__(Dag)
    dag.words, dag.starts, dag.targets = Ids.__new__(Ids), Ids.__new__(Ids), Ids.__new__(Ids)
    dag.lexicon, dag.steps = lexicon, steps
    push(dag.words, NONE)
    push(dag.starts, 0)
    push(dag.starts, 0)
    return dag


cdef Dag copy_of(Dag dag):
    cdef Dag copy = Dag.__new__(Dag)
    copy.lexicon, copy.steps = dag.lexicon, dag.steps
    copy.words, copy.starts = copied(dag.words), copied(dag.starts)
    copy.targets = copied(dag.targets)
    return copy


cdef Ids copied(Ids ids):
    cdef Ids copy = Ids.__new__(Ids)
    copy.make_room(ids.count)
    memcpy(copy.items, ids.items, ids.count * sizeof(uint32_t))
    copy.count = ids.count
    return copy


cdef inline Workspace prepare(
    Subgraph subgraph, int method, word_id a, word_id b, Ids blocked, Descent* descent
):
    # Returns the workspace in which to descend from `a`, or None if there is no ladder.
    cdef DistanceTable table = peek(subgraph.table) if method == methods.TABLE else None
    if covers(table, a, b):
        descent.row, descent.columns = row_for(table, b), table.columns
        descent.to_end = one_closer(residue_at(descent.row, table.places[a]))
        return subgraph.with_edges().take()
    if known_apart(peek(subgraph.known_components), a, b):
        return None
    cdef Workspace space = methods.search_between(subgraph, method, a, b, blocked, True)
    if space.steps == UNREACHED:
        space.give_back()
        return None
    descent[0] = Descent(NULL, NULL, space.steps - 1)
    return space


cdef inline void go_down(Descent* descent) noexcept nogil:
    descent.to_end = descent.to_end - 1 if descent.row == NULL else one_closer(descent.to_end)


cdef list first_ladder(Subgraph subgraph, int method, word_id a, word_id b, begin, end):
    cdef Descent descent
    cdef Workspace space = prepare(subgraph, method, a, b, None, &descent)
    if space is None:
        return None
    cdef Dag dag = emptied_dag(space)
    cdef list ladder = [begin]
    cdef size_t i
    while a != b:
        dag.starts.count = dag.targets.count = i = 0
        add_targets(dag, space, &descent, a)
        a = NONE
        while i < dag.targets.count:
            a = min(a, dag.targets.items[i])  # a hub's id is above any word's
            if dag.targets.items[i] >= space.graph.words:
                add_targets(dag, space, &descent, dag.targets.items[i])
            i += 1
        ladder.append(end if a == b else dag.lexicon.word(a))
        go_down(&descent)
    space.give_back()
    return ladder


cdef Workspace build_dag_between(Subgraph subgraph, int method, word_id a, word_id b, Ids blocked):
    cdef Descent descent
    cdef Workspace space = prepare(subgraph, method, a, b, blocked, &descent)
    if space is not None:
        emptied_dag(space).words.items[ROOT] = a
        descend(<Dag>space.dag, space, descent, b)
    return space


cdef Workspace build_dag(Query query):
    cdef Subgraph subgraph = query.subgraph
    cdef methods.Job job = methods.LADDERS if query.plain else methods.DETOURS
    if query.first is None:
        method = methods.choose_method(subgraph, job, 1, 0)
        return build_dag_between(subgraph, method, query.source, query.target, query.blocked)
    # The search runs between the neighbours of the two ends.
    cdef Workspace space = query.search()
    if space.steps == UNREACHED:
        space.give_back()
        return None
    trace_layers(space, space.steps, query.last.items, query.last.count)
    cdef Dag dag = emptied_dag(space)
    cdef size_t i
    for i in range(query.first.count):
        if space.marks[query.first.items[i]] == code_of(space.to_end, space.steps):
            push(dag.targets, query.first.items[i])
    push(dag.starts, dag.targets.count)
    number_targets(dag, space, 0)
    cdef Descent descent = Descent(NULL, NULL, space.steps)
    while descent.to_end:
        go_down(&descent)
        add_level(dag, space, &descent)
    finish(dag, space, space.steps + 2)
    return space


cdef Dag emptied_dag(Workspace space):
    if space.dag is None:
        space.dag = bare_dag(space.graph.lexicon, 0)
        (<Dag>space.dag).targets.make_room(1)
    cdef Dag dag = <Dag>space.dag
    dag.words.count, dag.starts.count, dag.targets.count = 1, 1, 0
    dag.starts.items[ROOT] = 0
    return dag


cdef int descend(Dag dag, Workspace space, Descent descent, word_id end) except -1 nogil:
    # The table does not say how far the end is, so a level is added to see if it holds that.
    cdef size_t nodes, starts, targets, steps = 1
    while True:
        nodes, starts, targets = dag.words.count, dag.starts.count, dag.targets.count
        add_level(dag, space, &descent)
        if space.dag_nodes[end]:
            break
        go_down(&descent)
        steps += 1
    erase_numbers(dag, space, nodes)
    dag.words.count, dag.starts.count, dag.targets.count = nodes, starts, targets
    return finish(dag, space, steps)


cdef inline int add_level(Dag dag, Workspace space, Descent* descent) except -1 nogil:
    # Give the newest words their targets.
    cdef size_t node, first_target = dag.targets.count
    for node in range(dag.starts.count - 1, dag.words.count):
        add_targets(dag, space, descent, dag.words.items[node])
    if space.graph.nodes > space.graph.words:
        add_hubs(dag, space, descent, first_target)
    return number_targets(dag, space, first_target)


cdef inline int finish(Dag dag, Workspace space, size_t steps) except -1 nogil:
    while dag.starts.count <= dag.words.count:  # the last words lead nowhere
        push(dag.starts, dag.targets.count)
    erase_numbers(dag, space, ROOT + 1)
    dag.words.items[ROOT], dag.steps = NONE, steps
    return 0


cdef inline int add_targets(
    Dag dag, Workspace space, Descent* descent, uint32_t id
) except -1 nogil:
    # Append the ids that a word or a hub leads to. Whether one does cannot be predicted, so each
    # is written in any case.
    cdef const uint32_t* starts = space.graph.starts
    cdef const uint32_t* targets
    cdef const uint16_t* columns
    cdef uint32_t target, words = space.graph.words
    cdef uint8_t code
    cdef size_t i, count
    if starts == NULL:
        targets = space.targets_of(id, &count)
    else:
        targets, count = space.graph.targets + starts[id], starts[id + 1] - starts[id]
    if dag.targets.count + count >= dag.targets.capacity:
        dag.targets.make_room(count + 1)
    cdef uint32_t* out = dag.targets.items + dag.targets.count
    if descent.row != NULL:
        columns = descent.columns + starts[id]
        for i in range(count):
            out[0] = targets[i]
            out += columns[i] == HUB or has_residue(descent.row, columns[i], descent.to_end)
    else:
        code = code_of(space.to_end, descent.to_end)
        for i in range(count):
            out[0] = target = targets[i]
            out += (space.to_end.codes[target * space.to_end.stride] == code) | (target >= words)
    dag.targets.count = out - dag.targets.items
    spend(&space.unchecked, count)
    return push(dag.starts, dag.targets.count)


cdef int add_hubs(Dag dag, Workspace space, Descent* descent, size_t first_target) except -1 nogil:
    # Give each hub among a level's targets a node. It may have had one on the level before.
    cdef size_t i, first_node = dag.words.count
    cdef uint32_t id
    for i in range(first_target, dag.targets.count):
        id = dag.targets.items[i]
        if id >= space.graph.words and space.dag_nodes[id] < first_node:
            space.dag_nodes[id] = dag.words.count
            push(dag.words, id)
            add_targets(dag, space, descent, id)
    return 0


cdef inline int number_targets(Dag dag, Workspace space, size_t first_target) except -1 nogil:
    # Turn a level's targets from ids into nodes, adding those that are new.
    cdef uint32_t* targets = dag.targets.items
    cdef uint32_t* nodes = space.dag_nodes
    cdef uint32_t id, node, count = dag.words.count
    cdef size_t i
    if count + dag.targets.count - first_target >= dag.words.capacity:
        dag.words.make_room(dag.targets.count - first_target + 1)
    cdef uint32_t* words = dag.words.items
    for i in range(first_target, dag.targets.count):
        words[count] = id = targets[i]
        node = nodes[id]
        targets[i] = nodes[id] = node if node else count
        count += node == 0
    if space.graph.starts != NULL:
        for i in range(dag.words.count, count):
            prefetch(space.graph.targets + space.graph.starts[words[i]])
    dag.words.count = count
    return 0


cdef inline void erase_numbers(Dag dag, Workspace space, size_t first_node) noexcept nogil:
    # That is the last use of a hub's id.
    cdef size_t node
    for node in range(first_node, dag.words.count):
        space.dag_nodes[dag.words.items[node]] = 0
        if dag.words.items[node] >= space.graph.words:
            dag.words.items[node] = NONE
