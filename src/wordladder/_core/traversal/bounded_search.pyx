"""A two-way A* search, BAE* (Sadhukhan 2013; Alcazar, Riddle and Barley 2020).

Each side takes words in the order of their waste. With h a lower bound on the steps between words,
and g the steps by which a side has reached a word from its origin, that is

    (g + h(word, goal) - h(origin, goal)) + (g - h(origin, word))

The first part is how far the word is known to be off the direct way, and the second is how wrong
the bound has been so far. A ladder of U steps that has not been found has a word waiting on each
side, whose wastes add up to at most 2 * (U - h(origin, goal)). So the search ends when the least
wastes add up to more. A step adds from 0 to 4, so each side keeps its words in a ring of buckets.
"""

cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint32_t
from libc.string cimport memcpy, memset

from wordladder._core.edges.adjacency cimport CHUNK, PADDING, copy_chunk
from wordladder._core.support.buffer cimport Arena, Buffer, Ids, push
from wordladder._core.support.machine cimport prefetch
from wordladder._core.support.signals cimport spend
from wordladder._core.traversal.bfs cimport UNREACHED, Depths
from wordladder._core.traversal.bounds cimport Metric, address_of, at_least
from wordladder._core.traversal.trace_back cimport trace_from


cdef enum:
    RING = 8
    BATCH = 16  # words that are taken at once, so that their reads from memory overlap
    DIVING_BATCH = 4
    DEEPEST = 250
    NO_LADDER = 1 << 20  # more steps than any two depths add up to
    BLOCKED_DEPTHS = 0x0101  # depth 0 from both ends, which nothing improves on


cdef struct Entry:
    uint32_t node
    uint32_t depth


cdef struct Bucket:
    # A stack. Its newest words are the nearest to the goal.
    Entry* bottom
    Entry* top
    Entry* limit


cdef struct Half:
    word_id origin
    uint8_t* depths  # at 2 * node: 1 + its steps from the origin, or 0
    int64_t waste  # the least of any word that waits
    Bucket buckets[RING]


@cython.final
cdef class BoundedSearch:
    cdef Half halves[2]
    cdef uint16_t* depths  # by node: a byte for each half, so that one read fetches both
    cdef tuple storage  # a Buffer for each bucket
    cdef Ids reached  # every node whose depths are set
    cdef Ids met  # the words at which the halves make a ladder of the fewest steps
    cdef Ids targets  # of the batch in hand, and then those of them that it has improved
    cdef Buffer target_depths, wastes  # a byte for each of those
    cdef Arena memory

    cdef Metric metric
    cdef size_t side  # the half whose turn it is
    cdef int64_t direct  # the bound between the two ends
    cdef int64_t fewest  # steps in any ladder so far


cdef BoundedSearch new_search(size_t nodes):
    cdef BoundedSearch search = BoundedSearch.__new__(BoundedSearch)
    search.memory, search.storage = Arena(), tuple([Buffer() for _ in range(2 * RING)])
    search.reached, search.met, search.targets = Ids(), Ids(), Ids()
    search.target_depths, search.wastes = Buffer(), Buffer()
    search.depths = <uint16_t*>search.memory.zeroed(nodes, sizeof(uint16_t))
    search.halves[0].depths = <uint8_t*>search.depths
    search.halves[1].depths = <uint8_t*>search.depths + 1
    return search


cdef int64_t bounded_distance(
    Workspace space, Bound bound, word_id begin, word_id end, bint every_ladder
) except -3 nogil:
    if space.bounded_search is None:
        with gil:
            space.bounded_search = new_search(space.graph.nodes)
    start(<BoundedSearch>space.bounded_search, space.blocked, bound.metric, begin, end)
    return run(<BoundedSearch>space.bounded_search, space, every_ladder)


cdef int start(
    BoundedSearch search, Ids blocked, Metric metric, word_id begin, word_id end
) except -1 nogil:
    cdef size_t i, side
    for i in range(search.reached.count):
        search.depths[search.reached.items[i]] = 0
    search.reached.count = search.met.count = 0
    for i in range(0 if blocked is None else blocked.count):
        push(search.reached, blocked.items[i])
        search.depths[blocked.items[i]] = BLOCKED_DEPTHS
    search.metric = metric
    search.halves[0].origin, search.halves[1].origin = begin, end
    search.direct, search.fewest = at_least(metric, begin, end), NO_LADDER
    for side in range(2):
        search.side, search.halves[side].waste, search.targets.count = side, 0, 0
        for i in range(RING):
            search.halves[side].buckets[i].top = search.halves[side].buckets[i].bottom
        push(search.targets, search.halves[side].origin)
        (<uint8_t*>search.target_depths.reserve(1, 1))[0] = 0
        improve(search, 0)
        file_words(search)
    return 0


cdef int64_t run(BoundedSearch search, Workspace space, bint every_ladder) except -3 nogil:
    cdef Half* halves = search.halves
    cdef int64_t waste, margin = 0 if every_ladder else 2  # for a ladder of a step fewer
    while has_words(halves) and has_words(halves + 1):
        waste = halves[0].waste + halves[1].waste
        if waste > 2 * (search.fewest - search.direct) - margin:
            break
        search.side = waiting(halves + 1) < waiting(halves)
        # While a direct ladder is possible, one would end the search, so it goes deep at once.
        if not gather(search, space, BATCH if waste or every_ladder else DIVING_BATCH):
            return TOO_DEEP
        improve(search, 0)
        if space.graph.nodes > space.graph.words:
            pass_through_hubs(search, space)
        file_words(search)
    if search.fewest == NO_LADDER:
        return UNREACHED
    if search.fewest > DEEPEST:
        return TOO_DEEP
    if every_ladder:
        trace(search, space)
    return search.fewest


cdef inline Bucket* least_of(Half* half) noexcept nogil:
    return half.buckets + <size_t>half.waste % RING


cdef inline size_t waiting(Half* half) noexcept nogil:
    return least_of(half).top - least_of(half).bottom


cdef inline bint has_words(Half* half) noexcept nogil:
    # It moves on to the first bucket that has any.
    cdef int64_t last = half.waste + RING
    while half.waste < last and not waiting(half):
        half.waste += 1
    return half.waste < last


cdef int gather(BoundedSearch search, Workspace space, size_t most) except -1 nogil:
    # Take a batch of words, and list their targets. Returns False if they are too deep.
    cdef Half* half = search.halves + search.side
    cdef const uint32_t* starts = space.graph.starts
    cdef const uint32_t* targets = space.graph.targets
    cdef uint32_t firsts[BATCH]
    cdef uint32_t degrees[BATCH]
    cdef size_t i, copied, total = 0, deepest = 0, size = min(waiting(half), most)
    least_of(half).top -= size
    cdef const Entry* batch = least_of(half).top
    for i in range(min(waiting(half), most)):
        prefetch(starts + (batch - 1 - i).node)
    for i in range(size):
        firsts[i] = starts[batch[i].node]
        prefetch(targets + firsts[i])
        degrees[i] = starts[batch[i].node + 1] - firsts[i]
        # A word that has since been reached by a shorter way has been taken already.
        degrees[i] &= -<uint32_t>(half.depths[2 * <size_t>batch[i].node] > batch[i].depth)
        total, deepest = total + degrees[i], max(deepest, batch[i].depth)
    search.targets.count = 0
    search.targets.make_room(total + PADDING)
    cdef uint8_t* depths = <uint8_t*>search.target_depths.reserve(total + PADDING, 1)
    cdef uint32_t* out = search.targets.items
    for i in range(size):
        copy_chunk(out, targets + firsts[i])
        copy_chunk(out + CHUNK, targets + firsts[i] + CHUNK)
        memset(depths, batch[i].depth + 1, 2 * CHUNK)
        copied = 2 * CHUNK
        while copied < degrees[i]:
            copy_chunk(out + copied, targets + firsts[i] + copied)
            memset(depths + copied, batch[i].depth + 1, CHUNK)
            copied += CHUNK
        out, depths = out + degrees[i], depths + degrees[i]
    search.targets.count = total
    space.work += total + size
    spend(&space.unchecked, 4 * (total + size))
    return deepest < DEEPEST


cdef int improve(BoundedSearch search, size_t first) except -1 nogil:
    # Of the targets from `first` on, keep those that have not been reached so soon before.
    cdef uint8_t* known = search.halves[search.side].depths
    cdef uint32_t* nodes = search.targets.items
    cdef uint8_t* depths = <uint8_t*>search.target_depths.data
    cdef size_t i, node, kept = first, count = search.targets.count
    cdef uint8_t depth, old
    cdef Metric metric = search.metric
    search.reached.make_room(count - first)
    cdef uint32_t* reached = search.reached.items + search.reached.count - first
    for i in range(first, count):
        prefetch(known + 2 * <size_t>nodes[i])
        prefetch(address_of(metric, nodes[i]))
    for i in range(first, count):
        node, depth = nodes[i], depths[i]
        old = known[2 * node] - 1  # which makes "not reached" the deepest
        known[2 * node] = min(old, depth) + 1
        nodes[kept] = reached[kept] = node
        depths[kept] = depth
        kept += depth < old
    search.reached.count += kept - first
    search.targets.count = kept
    return 0


cdef int pass_through_hubs(BoundedSearch search, Workspace space) except -1 nogil:
    # Put the words of each improved hub in its place. Passing through one is a single step.
    cdef size_t i, count, first = search.targets.count, kept = 0
    cdef const uint32_t* members
    cdef uint8_t* depths
    for i in range(first):
        if search.targets.items[i] >= space.graph.words:
            members = space.targets_of(search.targets.items[i], &count)
            search.targets.make_room(count)
            depths = <uint8_t*>search.target_depths.reserve(search.targets.count + count, 1)
            memcpy(search.targets.items + search.targets.count, members, count * sizeof(uint32_t))
            memset(depths + search.targets.count, depths[i], count)
            search.targets.count += count
    improve(search, first)
    depths = <uint8_t*>search.target_depths.data
    for i in range(search.targets.count):
        search.targets.items[kept], depths[kept] = search.targets.items[i], depths[i]
        kept += search.targets.items[i] < space.graph.words
    search.targets.count = kept
    return 0


cdef int file_words(BoundedSearch search) except -1 nogil:
    # Note where the improved words meet the other half, and put each in the bucket of its waste.
    cdef Half* half = search.halves + search.side
    cdef const uint32_t* nodes = search.targets.items
    cdef const uint8_t* depths = <uint8_t*>search.target_depths.data
    cdef const uint8_t* others = search.halves[1 - search.side].depths
    cdef size_t i, count = search.targets.count
    cdef uint8_t* wastes = <uint8_t*>search.wastes.reserve(count, 1)
    cdef Metric metric = search.metric
    cdef size_t origin = half.origin, goal = search.halves[1 - search.side].origin
    cdef int64_t ahead, behind, direct = search.direct
    cdef Bucket* bucket
    make_room(search, count)
    for i in range(count):
        if others[2 * <size_t>nodes[i]]:
            meet(search, nodes[i], depths[i] + others[2 * <size_t>nodes[i]] - 1)
    # A loop of their own, so that the address of no write waits for a read from memory.
    for i in range(count):
        ahead, behind = at_least(metric, nodes[i], goal), at_least(metric, origin, nodes[i])
        wastes[i] = <size_t>(2 * depths[i] + ahead - behind - direct) % RING
    for i in range(count):
        bucket = half.buckets + wastes[i]
        bucket.top[0] = Entry(nodes[i], depths[i])
        bucket.top += 1
    return 0


cdef int meet(BoundedSearch search, uint32_t word, int64_t steps) except -1 nogil:
    if steps < search.fewest:
        search.fewest, search.met.count = steps, 0
    return push(search.met, word) if steps == search.fewest else 0


cdef inline int make_room(BoundedSearch search, size_t count) except -1 nogil:
    cdef Bucket* bucket
    cdef size_t i
    for i in range(RING):
        bucket = search.halves[search.side].buckets + i
        if <size_t>(bucket.limit - bucket.top) < count:
            with gil:
                grow(bucket, search.storage[RING * search.side + i], count)
    return 0


cdef int grow(Bucket* bucket, Buffer storage, size_t count) except -1:
    cdef size_t size = bucket.top - bucket.bottom
    bucket.bottom = <Entry*>storage.reserve(size + count + 256, sizeof(Entry))
    bucket.top, bucket.limit = bucket.bottom + size, bucket.bottom + storage.size // sizeof(Entry)
    return 0


cdef int trace(BoundedSearch search, Workspace space) except -1 nogil:
    cdef Depths from_begin = Depths(search.halves[0].depths, 2, 1, 1)
    space.to_end = Depths(search.halves[1].depths, 2, 1, 1)
    return trace_from(space, search.fewest, search.met.items, search.met.count, from_begin)
