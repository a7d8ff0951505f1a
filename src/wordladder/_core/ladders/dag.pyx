"""The graph of steps: a directed acyclic graph (DAG) of the words on every shortest ladder.

    hit -> hot -> dot -> dog -> cog
              \\-> lot -> log -/

It is made by a descent from the beginning, a level at a time, which keeps each step that leads one
closer to the end. How far a word is from the end is read from the distance table, or from what a
search has left.
"""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint16_t, uint64_t
from libc.string cimport memcpy

cimport wordladder._core.methods as methods
from wordladder._core.subgraph cimport Subgraph
from wordladder._core.support.buffer cimport push
from wordladder._core.support.machine cimport NONE, prefetch
from wordladder._core.support.signals cimport spend
from wordladder._core.support.threads cimport peek
from wordladder._core.traversal.bfs cimport NO_LIMIT, UNREACHED, End, code_of
from wordladder._core.traversal.distance_table cimport (
    HUB,
    DistanceTable,
    covers,
    has_residue,
    one_closer,
    residue_at,
    row_for,
)
from wordladder._core.words.lexicon cimport word_id


cdef enum:
    WORK_PER_LOOKUP = 32  # edges that are followed in the time of looking a word up in a set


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
    Subgraph subgraph, int method, End a, End b, Ids blocked, Descent* descent
):
    # Returns the workspace, with the steps, in which to descend; or None if there is no ladder.
    # Between two words of a table the steps are NO_LIMIT, since counting them is another descent.
    cdef DistanceTable table = None
    cdef Workspace space
    cdef int64_t steps = NO_LIMIT, residue
    if method == methods.TABLE and b.count == 1:  # a row leads to only one word
        table = peek(subgraph.table)
    if a.lead + b.lead == 0 and covers(table, a.words[0], b.words[0]):
        residue = residue_at(row_for(table, b.words[0]), table.places[a.words[0]])
    elif (steps := methods.known_distance(subgraph, table, a, b)) >= 0:
        residue = (steps - b.lead) % 3
    elif steps == methods.UNKNOWN:
        space = methods.search_between(subgraph, method, a, b, blocked, True)
        descent[0] = Descent(NULL, NULL, space.steps - 1)
        if space.steps != UNREACHED:
            return space
        space.give_back()
        return None
    else:
        return None
    descent[0] = Descent(row_for(table, b.words[0]), table.columns, one_closer(residue))
    space = subgraph.with_edges().take()
    space.steps = steps
    return space


cdef inline void go_down(Descent* descent) noexcept nogil:
    descent.to_end = descent.to_end - 1 if descent.row == NULL else one_closer(descent.to_end)


cdef list first_ladder(Query query):
    cdef Subgraph subgraph = query.subgraph
    cdef End a = query.start, b = query.finish
    if a.count == 0 or b.count == 0:
        return None
    cdef int method = methods.method_between(subgraph, methods.LADDERS, a, b, None)
    cdef word_id word = query.source
    cdef Descent descent
    cdef Workspace space = prepare(subgraph, method, a, b, None, &descent)
    if space is None:
        return None
    cdef Dag dag = emptied_dag(space)
    cdef list ladder = [query.begin]
    cdef size_t i
    while len(ladder) < space.steps:
        dag.starts.count = dag.targets.count = i = 0
        if word == NONE:
            add_seeds(dag, space, &descent, a, b, peek(subgraph.table))
        else:
            add_targets(dag, space, &descent, word)
        word = NONE
        while i < dag.targets.count:
            word = min(word, dag.targets.items[i])  # a hub's id is above any word's
            if dag.targets.items[i] >= space.graph.words:
                add_targets(dag, space, &descent, dag.targets.items[i])
            i += 1
        if word == query.target:
            break
        ladder.append(dag.lexicon.word(word))
        go_down(&descent)
    space.give_back()
    ladder.append(query.end)
    return ladder


cdef Workspace build_dag_between(Subgraph subgraph, End a, End b, Ids blocked):
    cdef int method = methods.method_between(subgraph, methods.LADDERS, a, b, blocked)
    cdef Descent descent
    cdef Workspace space = prepare(subgraph, method, a, b, blocked, &descent)
    cdef int64_t level
    cdef word_id newest
    if space is None:
        return None
    cdef DistanceTable table = peek(subgraph.table)
    cdef Dag dag = emptied_dag(space)
    dag.words.items[ROOT] = a.words[0]
    for level in range(1, space.steps):
        newest = dag.words.items[dag.words.count - 1]
        if space.steps == NO_LIMIT and table.is_step(newest, b.words[0]):
            space.steps = level
            break
        if level == a.lead:
            add_seeds(dag, space, &descent, a, b, table)
            number_targets(dag, space, 0)
        else:
            add_level(dag, space, &descent)
        go_down(&descent)
    finish(dag, space, space.steps)
    return space


cdef int add_seeds(
    Dag dag, Workspace space, Descent* descent, End a, End b, DistanceTable table
) except -1:
    # An unlisted first word leads to those of its neighbours that are nearest the end.
    cdef uint8_t code = code_of(space.to_end, descent.to_end)
    cdef word_id word, goal = b.words[0]
    cdef size_t i
    for i in range(a.count):
        word = a.words[i]
        if descent.row == NULL:
            if space.to_end.codes[word * space.to_end.stride] == code:
                push(dag.targets, word)
        elif covers(table, word, goal) and 1 + table.distance(word, goal) + b.lead == space.steps:
            push(dag.targets, word)
    return push(dag.starts, dag.targets.count)


cdef Workspace build_dag(Query query):
    # Only words on the shortest ladders need be looked up. If any is avoided, it searches again.
    cdef Workspace space
    cdef Ids words
    cdef size_t node, known
    while query.start.count and query.finish.count:
        space = build_dag_between(query.subgraph, query.start, query.finish, query.avoided)
        if space is None or query.unread is None:
            return space
        words, known = (<Dag>space.dag).words, query.avoided.count
        for node in range(words.count):
            if words.items[node] != NONE:
                query.avoids(words.items[node])
            spend(&space.unchecked, 16)
        if query.avoided.count == known:
            return space
        query.patience -= space.work // WORK_PER_LOOKUP
        space.give_back()
        if query.patience < 0:
            query.read_all()
    return None


cdef Dag emptied_dag(Workspace space):
    if space.dag is None:
        space.dag = bare_dag(space.graph.lexicon, 0)
        (<Dag>space.dag).targets.make_room(1)
    cdef Dag dag = <Dag>space.dag
    dag.words.count, dag.starts.count, dag.targets.count = 1, 1, 0
    dag.starts.items[ROOT] = 0
    return dag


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
    erase_numbers(dag, space)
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


cdef inline void erase_numbers(Dag dag, Workspace space) noexcept nogil:
    # That is the last use of a hub's id.
    cdef size_t node
    for node in range(ROOT + 1, dag.words.count):
        space.dag_nodes[dag.words.items[node]] = 0
        if dag.words.items[node] >= space.graph.words:
            dag.words.items[node] = NONE
