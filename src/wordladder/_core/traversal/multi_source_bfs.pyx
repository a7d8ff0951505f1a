"""Multi-source BFS (Then and others, 2014): 512 searches at once, with a bit for each.

Every word holds a bit for each source that has reached it. To go one level further, a word takes
the OR of its neighbours' bits, which advances all the searches in a few instructions:

    hot 01    dot 00    dog 10    becomes    hot 01    dot 11    dog 10

A level has three passes: find the words next to those just reached, let each gather its neighbours'
bits, and record them. Gathering only reads, which makes it quicker than sending bits out.
"""

cimport cython
from libc.string cimport memset

from wordladder._core.support.buffer cimport Buffer, push, zeroed
from wordladder._core.support.machine cimport CACHE_BYTES, NONE, prefetch
from wordladder._core.support.signals cimport poll, spend
from wordladder._core.traversal.bfs cimport Workspace


cdef enum:
    CACHE_LINE = 64
    PAGE = 4096
    MOST_BYTES = 1 << 30  # for all the threads' searches together
    CROWDED = 8  # once 1 word in 8 is active, looking at every word beats following edges


cdef void* array_for(MultiSourceBfs bfs, size_t item_size) except NULL:
    cdef size_t page, count = <size_t>bfs.graph.nodes + 1 + CACHE_LINE
    cdef char* array = <char*>bfs.memory.zeroed(count, item_size)
    # Touch each page now. During a search, the page faults would delay the answer to Ctrl-C.
    for page in range(count * item_size // PAGE):
        array[page * PAGE] = 0
        poll(page, cost=256)
    return array + (CACHE_LINE - <size_t>array % CACHE_LINE)


cdef MultiSourceBfs multi_source_bfs(Adjacency graph, Components components):
    cdef MultiSourceBfs bfs = MultiSourceBfs.__new__(MultiSourceBfs)
    bfs.graph, bfs.components, bfs.memory, bfs.visited = graph, components, Arena(), Ids()
    bfs.seen = <Bits*>array_for(bfs, sizeof(Bits))
    bfs.arriving = <Bits*>array_for(bfs, sizeof(Bits))
    bfs.active = <uint32_t*>array_for(bfs, sizeof(uint32_t))
    bfs.touched = <uint32_t*>array_for(bfs, sizeof(uint32_t))
    bfs.settled = <uint8_t*>array_for(bfs, 1)
    bfs.is_visited = <uint8_t*>array_for(bfs, 1)
    bfs.visited.make_room(<size_t>graph.nodes + 1)
    return bfs


cdef size_t affordable_workers(Adjacency graph, size_t workers) noexcept:
    return min(workers, 1 + MOST_BYTES // (2 * sizeof(Bits) * (<uint64_t>graph.nodes + 1)))


cdef int group_by_nearness(Pool pool, word_id* words, size_t count, size_t width) except -1:
    # Sources near each other reach a word at nearly the same level, so it is handled fewer times.
    cdef Workspace space = pool.take()
    cdef Buffer flags = zeroed(pool.graph.nodes, 1)
    cdef uint8_t* waiting = <uint8_t*>flags.data
    cdef Ids grouped = Ids()
    cdef size_t i, full
    with nogil:
        for i in range(count):
            waiting[words[i]] = 1
        for i in range(count):
            if waiting[words[i]]:
                full = min(count, (grouped.count // width + 1) * width)
                take_nearest(space, words[i], waiting, grouped, full)
        for i in range(count):
            words[i] = grouped.items[i]
    return space.give_back()


cdef int take_nearest(
    Workspace space, word_id word, uint8_t* waiting, Ids taken, size_t full
) except -1 nogil:
    cdef size_t i
    space.begin(space.forward, &word, 1)
    while space.forward.head < space.forward.tail and taken.count < full:
        for i in range(space.forward.head, space.forward.tail):
            word = space.forward.queue[i]
            if waiting[word] and taken.count < full:
                waiting[word] = 0
                push(taken, word)
        space.next_layer(space.forward)
    space.reset()
    return 0


cdef inline size_t touch_targets(MultiSourceBfs bfs, uint32_t node, size_t touched) noexcept nogil:
    cdef const uint32_t* targets = bfs.graph.targets
    cdef uint32_t* queue = bfs.touched
    cdef uint8_t* settled = bfs.settled
    cdef uint32_t edge, target
    for edge in range(bfs.graph.starts[node], bfs.graph.starts[node + 1]):
        target = queue[touched] = targets[edge]
        touched += 1 - settled[target]
        settled[target] = 1
    return touched


cdef inline Bits gather(MultiSourceBfs bfs, uint32_t node) noexcept nogil:
    cdef const uint32_t* targets = bfs.graph.targets
    cdef const Bits* seen = bfs.seen
    cdef Bits bits = seen[node]
    cdef uint32_t edge
    cdef size_t lane
    for edge in range(bfs.graph.starts[node], bfs.graph.starts[node + 1]):
        for lane in range(LANES):
            bits.lanes[lane] |= seen[targets[edge]].lanes[lane]
    return bits


cdef inline void visit(MultiSourceBfs bfs, uint32_t node) noexcept nogil:
    bfs.visited.items[bfs.visited.count] = node
    bfs.visited.count += 1 - bfs.is_visited[node]
    bfs.is_visited[node] = 1


cdef inline void update_hub(MultiSourceBfs bfs, uint32_t hub) noexcept nogil:
    bfs.seen[hub] = gather(bfs, hub)
    visit(bfs, hub)


cdef Py_ssize_t find_touched(MultiSourceBfs bfs) except -1 nogil:
    # Returns how many words may be reached now. Hubs on the way are brought up to date.
    cdef size_t i, touched = 0, kept = 0
    cdef uint32_t node, words = bfs.graph.words
    cdef uint32_t first = bfs.first_component, last = bfs.last_component
    cdef const uint32_t* components = bfs.components.number
    if bfs.active_count > words // CROWDED:
        for node in range(words, bfs.graph.nodes):
            update_hub(bfs, node)
            poll(node, cost=32)
        for node in range(words):
            bfs.touched[touched] = node
            touched += (1 - bfs.settled[node]) & (components[node] - first <= last - first)
        return touched
    for i in range(bfs.active_count):
        touched = touch_targets(bfs, bfs.active[i], touched)
        poll(i, cost=8)
    if bfs.graph.nodes == words:
        return touched
    for i in range(touched):
        node = bfs.touched[i]
        if node >= words:
            update_hub(bfs, node)
            touched = touch_targets(bfs, node, touched)
        poll(i, cost=32)
    for i in range(touched):
        node = bfs.touched[kept] = bfs.touched[i]
        kept += node < words
        bfs.settled[node] = node < words
    return kept


@cython.final
cdef class MultiSourceBfs:
    cdef int start(self, const word_id* sources, size_t count) except -1 nogil:
        cdef size_t i
        cdef uint32_t node
        for i in range(self.visited.count):
            node = self.visited.items[i]
            memset(self.seen + node, 0, sizeof(Bits))
            self.settled[node] = self.is_visited[node] = 0
            poll(i, cost=8)
        self.visited.count = 0
        memset(&self.moving, 0, sizeof(Bits))
        self.first_component, self.last_component = NONE, 0
        for i in range(count):
            self.first_component = min(self.first_component, self.components.number[sources[i]])
            self.last_component = max(self.last_component, self.components.number[sources[i]])
            self.seen[sources[i]].limbs[i // 64] = 1ULL << (i % 64)
            self.moving.limbs[i // 64] |= 1ULL << (i % 64)
            self.active[i] = sources[i]
            visit(self, sources[i])
        self.active_count = count
        return 0

    cdef Py_ssize_t gather_layer(self) except -1 nogil:
        cdef size_t i, lane, active = 0, touched = find_touched(self)
        cdef bint large = self.graph.nodes > CACHE_BYTES // sizeof(Bits)
        cdef Bits now, moving = self.moving
        cdef Lane any_new, missing, new, nothing = moving.lanes[0] ^ moving.lanes[0]
        cdef uint32_t word
        for i in range(touched):
            if large:
                fetch_ahead(self, i, touched - 1)
            word = self.touched[i]
            now = gather(self, word)
            any_new = missing = nothing
            for lane in range(LANES):
                new = now.lanes[lane] ^ self.seen[word].lanes[lane]
                self.arriving[active].lanes[lane] = new
                any_new |= moving.lanes[lane] & new
                missing |= moving.lanes[lane] & ~now.lanes[lane]
            self.active[active] = word
            active += not is_zero(any_new)
            self.settled[word] = is_zero(missing)
            visit(self, word)
            poll(i, cost=8)
        self.active_count = active
        spend(&self.unchecked, 8 * touched)
        return touched

    cdef Py_ssize_t next_layer(self) except -1 nogil:
        self.gather_layer()
        return record(self)


cdef inline void fetch_ahead(MultiSourceBfs bfs, size_t i, size_t last) noexcept nogil:
    cdef const uint32_t* starts = bfs.graph.starts
    cdef uint32_t edge, soon = bfs.touched[min(i + 4, last)]
    prefetch(starts + bfs.touched[min(i + 24, last)])
    prefetch(bfs.graph.targets + starts[bfs.touched[min(i + 12, last)]])
    prefetch(bfs.seen + soon)
    for edge in range(8):
        prefetch(bfs.seen + bfs.graph.targets[starts[soon] + edge])


cdef inline Py_ssize_t record(MultiSourceBfs bfs) except -1 nogil:
    cdef size_t i, lane
    cdef uint64_t pairs = 0
    cdef Bits moving
    cdef Bits* seen
    memset(&moving, 0, sizeof(Bits))
    for i in range(bfs.active_count):
        seen = bfs.seen + bfs.active[i]
        for lane in range(LANES):
            seen.lanes[lane] |= bfs.arriving[i].lanes[lane]
            moving.lanes[lane] |= bfs.arriving[i].lanes[lane]
        pairs += count_all(bfs.arriving + i)
        poll(i, cost=8)
    bfs.moving = moving
    return pairs
