"""Breadth-first search, a layer at a time, from one end or from both.

A bidirectional search grows the side whose newest layer is smaller, until the two touch:

    from hot    {hot} {dot, lot}
    from cog    {cog} {dog, log}    dog is next to dot, so there are 1 + 1 + 1 steps

Each side goes only half way, so together they reach far fewer words than one side would.
"""

cimport cython

from wordladder._core.edges.adjacency cimport CHUNK, PADDING, copy_chunk
from wordladder._core.support.buffer cimport push
from wordladder._core.support.machine cimport CACHE_BYTES, prefetch
from wordladder._core.support.signals cimport spend


cdef enum:
    BATCH = 16  # frontier words whose targets are gathered before any is visited
    LARGEST_GATHERED = 64  # a word with more targets makes a long enough loop by itself


@cython.final
cdef class Side:
    pass


cdef Side new_side(Arena memory, size_t nodes, uint8_t mark):
    cdef Side side = Side.__new__(Side)
    side.queue = <uint32_t*>memory.allocate(nodes + 1, sizeof(uint32_t))
    side.layer_ends, side.mark = Ids(), mark
    return side


cdef inline uint8_t visit(
    Side side, uint8_t* marks, const uint32_t* nodes, size_t count
) noexcept nogil:
    # Queue the unmarked nodes, and return the marks found on the rest. It has no branch, because
    # whether a node is new cannot be predicted.
    cdef uint32_t* out = side.queue + side.tail
    cdef uint32_t node, old, found = 0
    cdef uint32_t mark = <uint8_t>(side.mark + DEEPER * side.layer_ends.count)
    cdef size_t i
    for i in range(count):
        node = nodes[i]
        old = marks[node]
        marks[node] = old | (mark & -<uint32_t>(old == 0))
        out[0] = node
        out += old == 0
        found |= old
    side.tail = out - side.queue
    return found


cdef inline const uint32_t* next_targets(
    Workspace space, const uint32_t* nodes, size_t* place, size_t end, uint32_t* gathered,
    size_t* size,
) except NULL nogil:
    # Returns the targets of the next few nodes, and moves the place past those. Copying a fixed
    # number for each, to be read in one long loop, saves the mispredicted end of a short loop.
    cdef const uint32_t* starts = space.graph.starts
    cdef const uint32_t* targets = space.graph.targets
    cdef size_t start, degree, copied, count = 0, at = place[0], stop = min(at + BATCH, end)
    if starts == NULL or starts[nodes[at] + 1] - starts[nodes[at]] > LARGEST_GATHERED:
        place[0] += 1
        return space.targets_of(nodes[at], size)
    # Where words have many neighbours, a second chunk is usually needed, so it is always copied.
    cdef bint crowded = starts[space.graph.words] > 6 * <size_t>space.graph.words
    cdef bint large = starts[space.graph.words] > CACHE_BYTES // sizeof(uint32_t)
    while at < stop:
        if large:
            prefetch(starts + nodes[min(at + 2 * BATCH, end - 1)])
            prefetch(targets + starts[nodes[min(at + BATCH, end - 1)]])
        start = starts[nodes[at]]
        degree = starts[nodes[at] + 1] - start
        copy_chunk(gathered + count, targets + start)
        copied = CHUNK
        if crowded:
            copy_chunk(gathered + count + CHUNK, targets + start + CHUNK)
            copied = 2 * CHUNK
        if degree > LARGEST_GATHERED:
            break
        while copied < degree:
            copy_chunk(gathered + count + copied, targets + start + copied)
            copied += CHUNK
        count += degree
        at += 1
    record(space, count + at - place[0])
    place[0], size[0] = at, count
    return gathered


cdef int expand_words(Workspace space, Side side, size_t end, uint8_t other) except -1 nogil:
    cdef uint32_t gathered[BATCH * LARGEST_GATHERED + PADDING]
    cdef const uint32_t* targets
    cdef size_t count, at = side.head
    while at < end:
        side.touching = at
        targets = next_targets(space, side.queue, &at, end, gathered, &count)
        if visit(side, space.marks, targets, count) & other:
            return 1
    return 0


cdef int expand_hubs(Workspace space, Side side, uint8_t other) except -1 nogil:
    # Passing through a hub is one step, so its words join the layer that it was found in.
    cdef size_t i, count
    cdef uint32_t hub
    cdef const uint32_t* members
    for i in range(side.head, side.tail):
        hub = side.queue[i]
        if hub >= space.graph.words:
            side.queue[i], side.queue[side.head] = side.queue[side.head], hub
            side.head += 1
            members = space.targets_of(hub, &count)
            if visit(side, space.marks, members, count) & other:
                return 1
    return 0


cdef inline int record(Workspace space, size_t work) except -1 nogil:
    space.work += work
    return spend(&space.unchecked, work)


cdef inline bint lookups_cost_too_much(Workspace space, Side side) noexcept nogil:
    return space.graph.starts == NULL and (
        <int64_t>(side.tail - side.head) * space.lookup_work > space.graph.lookup.work_left
    )


cdef inline void clear_side(Side side, uint8_t* marks) noexcept nogil:
    cdef const uint32_t* queue = side.queue
    cdef size_t i
    for i in range(side.tail):
        marks[queue[i]] = 0
    side.head = side.tail = side.layer_ends.count = 0


@cython.final
cdef class Workspace:
    cdef int begin(self, Side side, const word_id* seeds, size_t count) except -1 nogil:
        cdef uint8_t found = visit(side, self.marks, seeds, count)
        push(side.layer_ends, side.tail)
        record(self, count)
        return found

    cdef int next_layer(self, Side side) except -1 nogil:
        cdef uint8_t other = (FORWARD | BACKWARD) ^ side.mark
        cdef size_t end = side.tail
        if expand_words(self, side, end, other):
            return 1
        side.head = end
        if self.graph.nodes > self.graph.words and expand_hubs(self, side, other):
            return 1
        side.touching = NOT_TOUCHING
        if side.head < side.tail:
            push(side.layer_ends, side.tail)
        return 0

    cdef int64_t bidirectional(
        self, const word_id* first, size_t first_count, const word_id* last, size_t last_count,
        int64_t most,
    ) except -3 nogil:
        cdef int64_t steps = 0, ahead, behind
        cdef void* side
        cdef int met
        self.forward.touching = self.backward.touching = NOT_TOUCHING
        self.begin(self.forward, first, first_count)
        met = self.begin(self.backward, last, last_count) & FORWARD
        while not met:
            side = <void*>self.forward
            ahead = self.forward.tail - self.forward.head
            behind = self.backward.tail - self.backward.head
            if last != NULL and behind < ahead:
                side = <void*>self.backward
            if (<Side>side).head == (<Side>side).tail or steps >= most:
                return UNREACHED
            if lookups_cost_too_much(self, <Side>side):
                return NEEDS_EDGES
            met = self.next_layer(<Side>side)
            steps += 1
        return steps

    cdef int pick_targets(
        self, const uint32_t* nodes, size_t count, Depths depths, size_t depth, Ids picked
    ) except -1 nogil:
        cdef uint32_t gathered[BATCH * LARGEST_GATHERED + PADDING]
        cdef const uint32_t* targets
        cdef uint32_t* out
        cdef uint32_t target, words = self.graph.words
        cdef uint8_t code = code_of(depths, depth)
        cdef size_t i, size, at = 0
        while at < count:
            targets = next_targets(self, nodes, &at, count, gathered, &size)
            if picked.count + size >= picked.capacity:
                picked.make_room(size + 1)
            out = picked.items + picked.count
            for i in range(size):
                out[0] = target = targets[i]
                out += (depths.codes[target * depths.stride] == code) | (target >= words)
            picked.count = out - picked.items
        return 0

    cdef int search_all(self, const word_id* seeds, size_t count) except -1 nogil:
        self.begin(self.forward, seeds, count)
        while self.forward.head < self.forward.tail:
            self.next_layer(self.forward)
        return 0

    cdef int write_levels(self, Side side, int64_t level, int step) except -1 nogil:
        cdef const uint32_t* queue = side.queue
        cdef uint32_t* levels = self.levels
        cdef uint32_t value, words = self.graph.words
        cdef size_t i, depth
        for depth in range(side.layer_ends.count):
            value = 1 + level + step * <int64_t>depth
            for i in range(layer_start(side, depth), side.layer_ends.items[depth]):
                levels[queue[i]] = value if queue[i] < words else 0
            spend(&self.unchecked, layer_size(side, depth))
        return 0

    cdef void erase_levels(self, Side side) noexcept nogil:
        cdef size_t i
        for i in range(layer_start(side, side.layer_ends.count)):
            self.levels[side.queue[i]] = 0

    cdef void reset(self) noexcept nogil:
        clear_side(self.forward, self.marks)
        clear_side(self.backward, self.marks)

    cdef int give_back(self) except -1:
        cdef Pool pool = self.pool
        self.reset()
        if self.blocked is not None:
            self.set_marks(self.blocked, 0)
        self.pool = self.blocked = None
        pool.idle.append(self)
        return 0

    cdef void set_marks(self, Ids words, uint8_t mark) noexcept nogil:
        cdef size_t i
        for i in range(words.count):
            self.marks[words.items[i]] = mark

    cdef const uint32_t* targets_of(self, uint32_t node, size_t* count) except NULL nogil:
        if self.graph.starts != NULL:
            count[0] = self.graph.starts[node + 1] - self.graph.starts[node]
            record(self, count[0])
            return self.graph.targets + self.graph.starts[node]
        self.lookup_work = self.graph.lookup.around_id(node, self.found, self.scratch)
        count[0] = self.found.count
        record(self, self.lookup_work)
        return self.found.items


cdef Pool pool_for(Adjacency graph):
    cdef Pool pool = Pool.__new__(Pool)
    pool.graph, pool.idle = graph, []
    return pool


@cython.final
cdef class Pool:
    cdef Workspace take(self, Ids blocked=None):
        cdef Workspace space
        try:
            space = self.idle.pop()
        except IndexError:
            space = new_workspace(self.graph)
        space.pool, space.blocked, space.work = self, blocked, 0
        if blocked is not None:
            space.set_marks(blocked, BLOCKED)
        return space


cdef Workspace new_workspace(Adjacency graph):
    cdef Workspace space = Workspace.__new__(Workspace)
    space.graph, space.memory = graph, Arena()
    space.marks = <uint8_t*>space.memory.zeroed(graph.nodes, 1)
    space.levels = <uint32_t*>space.memory.zeroed(graph.nodes, sizeof(uint32_t))
    space.dag_nodes = <uint32_t*>space.memory.zeroed(graph.nodes, sizeof(uint32_t))
    space.forward = new_side(space.memory, graph.nodes, FORWARD)
    space.backward = new_side(space.memory, graph.nodes, BACKWARD)
    space.found, space.scratch = Ids(), Buffer()
    space.level, space.next_level, space.hubs = Ids(), Ids(), Ids()
    return space
