"""A two-way A* search, BAE* (Sadhukhan 2013; Alcazar, Riddle and Barley 2020).

Each side takes words in the order of their waste. With h a lower bound on the steps between words,
and g the steps by which a side has reached a word from its origin, that is

    (g + h(word, goal)) + (g - h(origin, word))

The first part is how long a ladder through the word must be, and the second is how wrong the bound
has been so far. A ladder of U steps that has not been found has a word waiting on each side, whose
wastes add up to at most 2 * U. So the search ends when the least wastes add up to more. A step adds
from 0 to 4, so each side keeps its words in a ring of buckets.

That needs only that h changes by at most 1 along a step. So for an end that is a set of words, it
can be measured from any anchors: the unlisted word's own letters, or else some of the set.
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
    MOST_ANCHORS = 8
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
    End origin
    const void* anchors[MOST_ANCHORS]
    size_t anchor_count
    int64_t next_seed  # the least waste of the origin's words that are not yet in a bucket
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
    cdef int64_t direct  # what the least wastes added up to at first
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
    Workspace space, Bound bound, End begin, End end, bint every_ladder
) except -3 nogil:
    if space.bounded_search is None:
        with gil:
            space.bounded_search = new_search(space.graph.nodes)
    start(<BoundedSearch>space.bounded_search, space.blocked, bound.metric, begin, end)
    return run(<BoundedSearch>space.bounded_search, space, every_ladder)


cdef int start(
    BoundedSearch search, Ids blocked, Metric metric, End begin, End end
) except -1 nogil:
    cdef size_t i
    for i in range(search.reached.count):
        search.depths[search.reached.items[i]] = 0
    search.reached.count = search.met.count = 0
    for i in range(0 if blocked is None else blocked.count):
        push(search.reached, blocked.items[i])
        search.depths[blocked.items[i]] = BLOCKED_DEPTHS
    search.metric, search.fewest = metric, NO_LADDER
    set_origin(search.halves, metric, begin)
    set_origin(search.halves + 1, metric, end)
    for i in range(2):
        search.side = i
        reach_seeds(search)
    search.direct = search.halves[0].waste + search.halves[1].waste
    return 0


cdef void set_origin(Half* half, Metric metric, End origin) noexcept nogil:
    cdef size_t i
    half.origin, half.anchor_count = origin, min(origin.count, <size_t>MOST_ANCHORS)
    for i in range(half.anchor_count):
        half.anchors[i] = address_of(metric, origin.words[i])
    if origin.row != NULL and metric.distances == NULL:
        half.anchors[0], half.anchor_count = origin.row, 1
    for i in range(RING):
        half.buckets[i].top = half.buckets[i].bottom


cdef int reach_seeds(BoundedSearch search) except -1 nogil:
    # Their wastes may lie farther apart than the ring holds, so each waits for its turn outside it.
    cdef Half* half = search.halves + search.side
    cdef size_t i, count = half.origin.count
    cdef int64_t waste
    search.targets.count = 0
    search.targets.make_room(count)
    memcpy(search.targets.items, half.origin.words, count * sizeof(uint32_t))
    memset(search.target_depths.reserve(count, 1), half.origin.lead, count)
    search.targets.count, half.next_seed = count, NO_LADDER
    improve(search, 0)
    note_meetings(search)
    for i in range(count):
        waste = waste_of(search, half.origin.words[i], half.origin.lead)
        half.next_seed = min(half.next_seed, waste)
    half.waste = half.next_seed
    return 0


cdef int admit_seeds(BoundedSearch search) except -1 nogil:
    cdef Half* half = search.halves + search.side
    cdef size_t i
    cdef int64_t waste
    cdef Entry seed
    half.next_seed = NO_LADDER
    make_room(search, half.origin.count)
    for i in range(half.origin.count):
        seed = Entry(half.origin.words[i], half.origin.lead)
        waste = waste_of(search, seed.node, seed.depth)
        if waste == half.waste:
            least_of(half).top[0] = seed
            least_of(half).top += 1
        elif waste > half.waste:
            half.next_seed = min(half.next_seed, waste)
    return 0


cdef inline int64_t waste_of(BoundedSearch search, size_t word, int64_t depth) noexcept nogil:
    cdef const void* address = address_of(search.metric, word)
    cdef int64_t ahead = bound_to(search.halves + 1 - search.side, search.metric, address)
    return 2 * depth + ahead - bound_to(search.halves + search.side, search.metric, address)


cdef inline int64_t bound_to(const Half* half, Metric metric, const void* address) noexcept nogil:
    cdef int64_t least = at_least(metric, half.anchors[0], address)
    cdef size_t i
    for i in range(1, half.anchor_count):
        least = min(least, at_least(metric, half.anchors[i], address))
    return least


cdef int64_t run(BoundedSearch search, Workspace space, bint every_ladder) except -3 nogil:
    cdef Half* halves = search.halves
    cdef int64_t waste, margin = 0 if every_ladder else 2  # for a ladder of a step fewer
    cdef bint is_diving
    while has_words(search, 0) and has_words(search, 1):
        waste = halves[0].waste + halves[1].waste
        if waste > 2 * search.fewest - margin:
            break
        search.side = waiting(halves + 1) < waiting(halves)
        # While a direct ladder is possible, one would end the search, so it goes deep at once.
        is_diving = waste == search.direct and not every_ladder
        if not gather(search, space, DIVING_BATCH if is_diving else BATCH):
            return TOO_DEEP
        improve(search, 0)
        if space.graph.nodes > space.graph.words:
            pass_through_hubs(search, space)
        note_meetings(search)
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


cdef inline bint has_words(BoundedSearch search, size_t side) except -1 nogil:
    # It moves on to the first bucket that has any.
    cdef Half* half = search.halves + side
    cdef int64_t last = half.waste + RING
    while half.waste < last or half.next_seed != NO_LADDER:
        if half.waste == half.next_seed:
            search.side = side
            admit_seeds(search)
        if waiting(half):
            return True
        half.waste += 1
    return False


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


cdef inline int note_meetings(BoundedSearch search) except -1 nogil:
    # Of the improved words with the other half.
    cdef const uint32_t* nodes = search.targets.items
    cdef const uint8_t* depths = <uint8_t*>search.target_depths.data
    cdef const uint8_t* others = search.halves[1 - search.side].depths
    cdef size_t i
    for i in range(search.targets.count):
        if others[2 * <size_t>nodes[i]]:
            meet(search, nodes[i], depths[i] + others[2 * <size_t>nodes[i]] - 1)
    return 0


cdef int file_words(BoundedSearch search) except -1 nogil:
    # Put each improved word in the bucket of its waste.
    cdef Half* half = search.halves + search.side
    cdef const Half* other = search.halves + 1 - search.side
    cdef const uint32_t* nodes = search.targets.items
    cdef const uint8_t* depths = <uint8_t*>search.target_depths.data
    cdef size_t i, count = search.targets.count
    cdef uint8_t* wastes = <uint8_t*>search.wastes.reserve(count, 1)
    cdef Metric metric = search.metric
    cdef const void* origin = half.anchors[0]
    cdef const void* goal = other.anchors[0]
    cdef int64_t ahead, behind
    cdef Bucket* bucket
    make_room(search, count)
    # A loop of their own, so that the address of no write waits for a read from memory.
    if half.anchor_count + other.anchor_count > 2:
        for i in range(count):
            wastes[i] = <size_t>waste_of(search, nodes[i], depths[i]) % RING
    else:
        for i in range(count):
            ahead = at_least(metric, address_of(metric, nodes[i]), goal)
            behind = at_least(metric, address_of(metric, nodes[i]), origin)
            wastes[i] = <size_t>(2 * depths[i] + ahead - behind) % RING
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
