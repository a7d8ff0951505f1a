"""Exact distance labels by pruned landmark labelling (Akiba, Iwata and Yoshida, 2013).

Each word in turn becomes a landmark, and a search from it stops wherever earlier landmarks already
give the right distance. The order decides the size: it is chosen in rounds, by how many sampled
ladders that no landmark covers yet pass through each word.
"""

cimport cython
from libc.math cimport sqrt
from libc.stdint cimport UINT32_MAX, int32_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy, memmove, memset

from wordladder._core.buffer cimport Buffer, Ids, allocate, zeroed
from wordladder._core.components cimport Components, members_of, size_of
from wordladder._core.hashing cimport mix
from wordladder._core.lexicon cimport word_id
from wordladder._core.machine cimport bit_length, prefetch
from wordladder._core.search cimport Pool, Side, Workspace
from wordladder._core.signals cimport poll, spend
from wordladder._core.sorting cimport sort_ids


cdef enum:
    FIRST_CAPACITY = 8  # a label's room doubles from here
    WIDEST_BLOCK = 1024  # in entries
    BLOCK_STEP = 64  # the fewest landmarks by which a block widens
    SPARSEST_BLOCK = 10  # it widens while at least one in so many of its new bytes would be used
    SAMPLED_PER_WORD = 2  # a round samples until it has reached each word about this often
    MOST_SAMPLES = 4096
    # If the first landmarks prune next to nothing, as among random words, labels will need more
    # room than this for each word, and there is no use in filling the budget to find that out.
    TRIAL_LANDMARKS = 4
    UNPRUNED_ENTRIES = 256

cdef float DECAY = 0.9  # the weight that earlier rounds' samples keep


@cython.final
cdef class Labels:
    pass


@cython.final
cdef class Builder:
    cdef Labels labels
    cdef Workspace space
    cdef Ids arena  # the labels of the component in hand, each with room to grow
    cdef size_t budget  # in entries, for the arena and the finished labels together
    cdef size_t block  # entries' worth of bytes at the front of each label in the arena
    cdef uint32_t root_block[WIDEST_BLOCK]
    cdef uint32_t deepest  # above every distance in the arena
    cdef word_id* order
    cdef float* scores
    cdef uint32_t* places  # by node: 1 + its place in the queue, if the search went on from it
    cdef float* below  # by place in the queue: the size of its subtree
    cdef uint64_t draws
    cdef Buffer order_storage, score_storage, place_storage, below_storage, scratch


cdef int search_from(Builder builder, Side side, word_id root, int32_t rank) except -1 nogil:
    # Label the words that a pruned search reaches, or with a negative rank only note their places.
    # Returns False if the labels do not fit.
    cdef Span* spans = builder.labels.spans
    cdef int32_t* table = <int32_t*>builder.space.numbers
    cdef int bits = builder.labels.distance_bits
    cdef uint32_t word, depth = 0
    cdef size_t i, block = builder.block
    cdef const uint32_t* label
    # The root's own label moves when it grows, so its block is read from a copy.
    memcpy(builder.root_block, builder.arena.items + spans[root].start, block * sizeof(uint32_t))
    load(builder.arena.items + spans[root].start + block, spans[root].size, bits, table, True)
    builder.space.begin(side, &root, 1)
    while side.head < side.tail:
        if depth >> bits:
            return False
        for i in range(side.head, side.tail):
            prefetch(spans + side.queue[min(i + 8, side.tail - 1)])
            prefetch(builder.arena.items + spans[side.queue[min(i + 4, side.tail - 1)]].start)
            word = side.queue[i]
            spend(&builder.space.unchecked, 1 + spans[word].size)
            label = builder.arena.items + spans[word].start
            if through_blocks(builder.root_block, label, block) <= depth or covers(
                label + block, spans[word].size, bits, table, depth
            ):
                side.queue[i], side.queue[side.head] = side.queue[side.head], word
                side.head += 1
            elif rank >= 0 and not extend(builder, spans + word, <uint32_t>rank << bits | depth):
                return False
        if rank < 0:
            for i in range(side.head, side.tail):
                builder.places[side.queue[i]] = i + 1
        builder.space.advance(side)
        depth += 1
    builder.deepest = max(builder.deepest, depth)
    load(builder.arena.items + spans[root].start + block, spans[root].size, bits, table, False)
    return True


cdef inline bint covers(
    const uint32_t* label, size_t size, int bits, const int32_t* table, uint32_t depth
) noexcept nogil:
    cdef size_t i
    for i in range(size):
        if nearness(label[i], bits, table) >= FAR - <int32_t>depth:
            return True
    return False


cdef inline int claim(Builder builder, size_t size) except -1 nogil:
    if builder.labels.entries.count + builder.arena.count + size > builder.budget:
        return False
    builder.arena.make_room(size)
    return True


cdef inline int extend(Builder builder, Span* span, uint32_t entry) except -1 nogil:
    cdef size_t room = builder.block + max(<size_t>FIRST_CAPACITY, 2 * <size_t>span.size)
    if span.size >= FIRST_CAPACITY and span.size & (span.size - 1) == 0:
        if not claim(builder, room):
            return False
        memcpy(
            builder.arena.items + builder.arena.count, builder.arena.items + span.start,
            (builder.block + span.size) * sizeof(uint32_t),
        )
        span.start = builder.arena.count
        builder.arena.count += room
    builder.arena.items[span.start + builder.block + span.size] = entry
    span.size += 1
    return True


cdef int widen_blocks(
    Builder builder, const word_id* words, size_t count, size_t rank
) except -1 nogil:
    # Lay the labels out afresh, with every landmark before `rank` in the block.
    cdef size_t i, j, room = rank // 4 + FIRST_CAPACITY
    cdef int bits = builder.labels.distance_bits
    cdef const uint32_t* old
    cdef uint8_t* new
    cdef Span* span
    if not claim(builder, count * room):
        return False
    for i in range(count):
        span = builder.labels.spans + words[i]
        old = builder.arena.items + span.start
        new = <uint8_t*>(builder.arena.items + builder.arena.count + i * room)
        memset(new, ABSENT, rank)
        memcpy(new, old, builder.block * sizeof(uint32_t))
        for j in range(builder.block, builder.block + span.size):
            new[old[j] >> bits] = old[j] & ((1U << bits) - 1)
        span.start, span.size = i * room, 0
        spend(&builder.space.unchecked, room)
    memmove(
        builder.arena.items, builder.arena.items + builder.arena.count,
        count * room * sizeof(uint32_t),
    )
    builder.arena.count, builder.block = count * room, rank // 4
    return True


cdef size_t loose_entries(Builder builder, const word_id* words, size_t count) noexcept nogil:
    cdef size_t i, entries = 0
    for i in range(count):
        entries += builder.labels.spans[words[i]].size
    return entries


cdef bint block_would_pay(
    Builder builder, const word_id* words, size_t count, size_t rank
) noexcept nogil:
    cdef size_t new_bytes = count * (rank - 4 * builder.block)
    if rank > 4 * WIDEST_BLOCK or builder.deepest > ABSENT // 2:
        return False
    return loose_entries(builder, words, count) * SPARSEST_BLOCK >= new_bytes


cdef bint looks_hopeless(Builder builder, const word_id* words, size_t count) noexcept nogil:
    return (
        count * UNPRUNED_ENTRIES > builder.budget
        and 10 * loose_entries(builder, words, count) > 9 * TRIAL_LANDMARKS * count
    )


cdef int score_tree(Builder builder, Side side) except -1 nogil:
    # Credit each word with the uncovered ladders from the root that pass through it.
    cdef const uint32_t* starts = builder.space.graph.starts
    cdef const uint32_t* targets = builder.space.graph.targets
    cdef uint32_t node, parent, edge, words = builder.space.graph.words
    cdef size_t i
    for i in range(side.tail):
        builder.below[i] = side.queue[i] < words
        if side.queue[i] >= words:
            builder.places[side.queue[i]] = i + 1
    for i in reversed(range(1, side.tail)):
        node = side.queue[i]
        if builder.places[node]:
            parent = i
            for edge in range(starts[node], starts[node + 1]):
                parent = min(parent, builder.places[targets[edge]] - 1)
            builder.below[parent] += builder.below[i]
            # The square root keeps the words next to a sample's root from looking important.
            builder.scores[node] += sqrt(builder.below[i])
            builder.places[node] = 0
        poll(i)
    builder.places[side.queue[0]] = 0
    return 0


cdef bint scores_higher(const void* scores, uint32_t a, uint32_t b) noexcept nogil:
    return (<const float*>scores)[a] > (<const float*>scores)[b]


cdef int choose_order(Builder builder, word_id* words, size_t count) except -1 nogil:
    cdef size_t i, reached = 0
    cdef uint64_t last_draw = builder.draws + min(count, <size_t>MOST_SAMPLES)
    for i in range(count):
        builder.scores[words[i]] *= DECAY
    while builder.draws < last_draw and reached < SAMPLED_PER_WORD * count:
        builder.draws += 1
        i = mix(builder.draws, 0x2545F4914F6CDD1DULL) % count
        if not search_from(builder, builder.space.forward, words[i], -1):
            return False
        score_tree(builder, builder.space.forward)
        reached += builder.space.forward.tail
        builder.space.forget()
    sort_ids(words, count, scores_higher, builder.scores, builder.scratch)
    return True


cdef int label_component(Builder builder, word_id* words, size_t count) except -1 nogil:
    cdef size_t rank, next_round = 0, next_block = BLOCK_STEP, size
    cdef Span* span
    builder.arena.count = builder.block = builder.deepest = 0
    if not widen_blocks(builder, words, count, 0):
        return False
    for rank in range(count):
        if rank == TRIAL_LANDMARKS and looks_hopeless(builder, words, count):
            return False
        if rank == next_block and block_would_pay(builder, words, count, rank):
            next_block += BLOCK_STEP * max(<size_t>1, rank // (2 * BLOCK_STEP))
            if not widen_blocks(builder, words, count, rank):
                return False
        if rank == next_round:
            next_round += 1 + rank // 2
            if count > 2 and not choose_order(builder, words + rank, count - rank):
                return False
        if not search_from(builder, builder.space.forward, words[rank], rank):
            return False
        builder.space.forget()
    for rank in range(count):
        span = builder.labels.spans + words[rank]
        size = builder.block + span.size
        if builder.labels.entries.count + builder.arena.count + size > builder.budget:
            return False
        builder.labels.entries.make_room(size)
        memcpy(
            builder.labels.entries.items + builder.labels.entries.count,
            builder.arena.items + span.start, size * sizeof(uint32_t),
        )
        span.start, span.block = builder.labels.entries.count, builder.block
        builder.labels.entries.count += size
        spend(&builder.space.unchecked, size)
    return True


cdef Labels build_labels(Pool pool, Components components, size_t budget):
    cdef Labels labels = Labels.__new__(Labels)
    cdef Builder builder = Builder.__new__(Builder)
    cdef size_t number, size, nodes = pool.graph.nodes, largest = components.census()[0]
    cdef bint fits = True
    if nodes * sizeof(Span) > budget:
        return None
    labels.span_storage, labels.entries = zeroed(nodes, sizeof(Span)), Ids()
    labels.spans = <Span*>labels.span_storage.data
    labels.distance_bits = min(24, 32 - bit_length(largest))
    builder.labels, builder.space = labels, pool.take()
    builder.arena, builder.scratch = Ids(), Buffer()
    builder.budget = min((budget - nodes * sizeof(Span)) // sizeof(uint32_t), <size_t>UINT32_MAX)
    builder.order_storage = allocate(largest, sizeof(word_id))
    builder.score_storage = zeroed(nodes, sizeof(float))
    builder.place_storage = zeroed(nodes, sizeof(uint32_t))
    builder.below_storage = allocate(nodes, sizeof(float))
    builder.order = <word_id*>builder.order_storage.data
    builder.scores = <float*>builder.score_storage.data
    builder.places = <uint32_t*>builder.place_storage.data
    builder.below = <float*>builder.below_storage.data
    with nogil:
        for number in range(components.count):
            size = size_of(components, number)
            if fits and size > 1:
                memcpy(builder.order, members_of(components, number), size * sizeof(word_id))
                fits = label_component(builder, builder.order, size)
    if not fits:
        return None
    pool.give_back(builder.space)
    labels.size = nodes * sizeof(Span) + labels.entries.count * sizeof(uint32_t)
    return labels
