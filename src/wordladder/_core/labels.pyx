"""Exact distance labels by pruned landmark labelling (Akiba, Iwata and Yoshida, 2013).

Each word in turn becomes a landmark, and a search from it stops wherever earlier landmarks already
give the right distance. The order decides the size: it is chosen in rounds, by how many sampled
ladders that no landmark covers yet pass through each word.
"""

cimport cython
from libc.stdint cimport UINT32_MAX, int32_t, uint32_t, uint64_t
from libc.string cimport memcpy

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
    SAMPLED_PER_WORD = 4  # a round samples until it has reached each word about this often
    MOST_SAMPLES = 4096
    GROWTH = 4  # a round adds one landmark for every so many that there are

cdef float DECAY = 0.5  # the weight that earlier rounds' samples keep


@cython.final
cdef class Labels:
    pass


@cython.final
cdef class Builder:
    cdef Labels labels
    cdef Workspace space
    cdef Ids arena  # the labels of the component in hand, each with room to grow
    cdef size_t budget  # in entries, for the arena and the finished labels together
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
    cdef size_t i, unchecked = 0
    load(builder.arena.items + spans[root].start, spans[root].size, bits, table, True)
    builder.space.begin(side, &root, 1)
    while side.head < side.tail:
        if depth >> bits:
            return False
        for i in range(side.head, side.tail):
            prefetch(spans + side.queue[min(i + 8, side.tail - 1)])
            prefetch(builder.arena.items + spans[side.queue[min(i + 4, side.tail - 1)]].start)
            word = side.queue[i]
            spend(&builder.space.unchecked, spans[word].size)
            if covers(builder.arena.items + spans[word].start, spans[word].size, bits, table, depth):
                side.queue[i], side.queue[side.head] = side.queue[side.head], word
                side.head += 1
            elif rank >= 0 and not extend(builder, spans + word, <uint32_t>rank << bits | depth):
                return False
        if rank < 0:
            for i in range(side.head, side.tail):
                builder.places[side.queue[i]] = i + 1
        builder.space.advance(side)
        depth += 1
    load(builder.arena.items + spans[root].start, spans[root].size, bits, table, False)
    return True


cdef inline bint covers(
    const uint32_t* label, size_t size, int bits, const int32_t* table, uint32_t depth
) noexcept nogil:
    cdef size_t i
    for i in range(size):
        if table[label[i] >> bits] - <int32_t>(label[i] & ((1U << bits) - 1)) >= FAR - <int32_t>depth:
            return True
    return False


cdef inline int extend(Builder builder, Span* span, uint32_t entry) except -1 nogil:
    cdef size_t room = max(<size_t>FIRST_CAPACITY, 2 * <size_t>span.size)
    if span.size == 0 or (span.size >= FIRST_CAPACITY and span.size & (span.size - 1) == 0):
        if builder.labels.entries.count + builder.arena.count + room > builder.budget:
            return False
        builder.arena.make_room(room)
        memcpy(
            builder.arena.items + builder.arena.count, builder.arena.items + span.start,
            span.size * sizeof(uint32_t),
        )
        span.start = builder.arena.count
        builder.arena.count += room
    builder.arena.items[span.start + span.size] = entry
    span.size += 1
    return True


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
            builder.scores[node] += builder.below[i]
            builder.places[node] = 0
        poll(i)
    builder.places[side.queue[0]] = 0
    return 0


cdef bint scores_higher(const void* scores, uint32_t a, uint32_t b) noexcept nogil:
    return (<const float*>scores)[a] > (<const float*>scores)[b]


cdef int choose_order(Builder builder, word_id* words, size_t count) except -1 nogil:
    cdef size_t i, reached = 0
    for i in range(count):
        builder.scores[words[i]] *= DECAY
    for i in range(min(count, <size_t>MOST_SAMPLES)):
        if reached >= SAMPLED_PER_WORD * count:
            break
        builder.draws += 1
        if not search_from(
            builder, builder.space.forward, words[mix(builder.draws, 0x2545F4914F6CDD1DULL) % count], -1
        ):
            return False
        score_tree(builder, builder.space.forward)
        reached += builder.space.forward.tail
        builder.space.forget()
    sort_ids(words, count, scores_higher, builder.scores, builder.scratch)
    return True


cdef int label_component(Builder builder, word_id* words, size_t count) except -1 nogil:
    cdef size_t rank, next_round = 0
    cdef Span* span
    builder.arena.count = 0
    for rank in range(count):
        if rank == next_round:
            next_round += 1 + rank // GROWTH
            if count > 2 and not choose_order(builder, words + rank, count - rank):
                return False
        if not search_from(builder, builder.space.forward, words[rank], rank):
            return False
        builder.space.forget()
    for rank in range(count):
        span = builder.labels.spans + words[rank]
        if builder.labels.entries.count + builder.arena.count + span.size > builder.budget:
            return False
        builder.labels.entries.make_room(span.size)
        memcpy(
            builder.labels.entries.items + builder.labels.entries.count,
            builder.arena.items + span.start, span.size * sizeof(uint32_t),
        )
        span.start = builder.labels.entries.count
        builder.labels.entries.count += span.size
        spend(&builder.space.unchecked, span.size)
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
    builder.arena.make_room(FIRST_CAPACITY)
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
