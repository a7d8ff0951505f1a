"""Exact distances without a search: pruned landmark labelling (Akiba, Iwata and Yoshida, 2013).

A word's label lists some landmark words, each with its distance. Any two labels share a landmark
that lies on a shortest ladder between their words, so the distance is the least sum:

    hot    dot 1, lot 1        cog    dot 2, dog 1        through dot: 1 + 2

Each word in turn becomes a landmark, and a search from it stops wherever earlier landmarks already
give the right distance. The order decides the size: it is chosen in rounds, by how many sampled
ladders that no landmark covers yet pass through each word.
"""

cimport cython
from libc.math cimport sqrt
from libc.stdint cimport UINT32_MAX, int32_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy, memmove, memset

from wordladder._core.support.buffer cimport Arena, Buffer, Ids, zeroed
from wordladder._core.support.hashing cimport mix
from wordladder._core.support.machine cimport bit_length, prefetch
from wordladder._core.support.signals cimport poll, spend
from wordladder._core.support.sorting cimport sort_ids
from wordladder._core.traversal.bfs cimport Pool, Side, Workspace
from wordladder._core.traversal.components cimport Components, members_of, size_of
from wordladder._core.words.lexicon cimport word_id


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
    cdef Buffer take_table(self):
        try:
            return self.idle_tables.pop()
        except IndexError:
            return zeroed(self.landmarks, sizeof(int32_t))


@cython.final
cdef class Labeller:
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
    cdef Buffer table, scratch
    cdef Arena memory


cdef int search_from(Labeller labeller, Side side, word_id root, int32_t rank) except -1 nogil:
    # Label the words that a pruned search reaches, or with a negative rank only note their places.
    # Returns False if the labels do not fit.
    cdef Span* spans = labeller.labels.spans
    cdef int32_t* table = <int32_t*>labeller.table.data
    cdef int bits = labeller.labels.distance_bits
    cdef uint32_t word, depth = 0
    cdef size_t i, block = labeller.block
    cdef const uint32_t* label
    # The root's own label moves when it grows, so its block is read from a copy.
    memcpy(labeller.root_block, labeller.arena.items + spans[root].start, block * sizeof(uint32_t))
    load(labeller.arena.items + spans[root].start + block, spans[root].size, bits, table, True)
    labeller.space.begin(side, &root, 1)
    while side.head < side.tail:
        if depth >> bits:
            return False
        for i in range(side.head, side.tail):
            prefetch(spans + side.queue[min(i + 8, side.tail - 1)])
            prefetch(labeller.arena.items + spans[side.queue[min(i + 4, side.tail - 1)]].start)
            word = side.queue[i]
            spend(&labeller.space.unchecked, 1 + spans[word].size)
            label = labeller.arena.items + spans[word].start
            if through_blocks(labeller.root_block, label, block) <= depth or covers(
                label + block, spans[word].size, bits, table, depth
            ):
                side.queue[i], side.queue[side.head] = side.queue[side.head], word
                side.head += 1
            elif rank >= 0 and not extend(labeller, spans + word, <uint32_t>rank << bits | depth):
                return False
        if rank < 0:
            for i in range(side.head, side.tail):
                labeller.places[side.queue[i]] = i + 1
        labeller.space.next_layer(side)
        depth += 1
    labeller.deepest = max(labeller.deepest, depth)
    load(labeller.arena.items + spans[root].start + block, spans[root].size, bits, table, False)
    return True


cdef inline bint covers(
    const uint32_t* label, size_t size, int bits, const int32_t* table, uint32_t depth
) noexcept nogil:
    cdef size_t i
    for i in range(size):
        if nearness(label[i], bits, table) >= FAR - <int32_t>depth:
            return True
    return False


cdef inline int claim(Labeller labeller, size_t size) except -1 nogil:
    if labeller.labels.entries.count + labeller.arena.count + size > labeller.budget:
        return False
    labeller.arena.make_room(size)
    return True


cdef inline int extend(Labeller labeller, Span* span, uint32_t entry) except -1 nogil:
    cdef size_t room = labeller.block + max(<size_t>FIRST_CAPACITY, 2 * <size_t>span.size)
    if span.size >= FIRST_CAPACITY and span.size & (span.size - 1) == 0:
        if not claim(labeller, room):
            return False
        memcpy(
            labeller.arena.items + labeller.arena.count, labeller.arena.items + span.start,
            (labeller.block + span.size) * sizeof(uint32_t),
        )
        span.start = labeller.arena.count
        labeller.arena.count += room
    labeller.arena.items[span.start + labeller.block + span.size] = entry
    span.size += 1
    return True


cdef int widen_blocks(
    Labeller labeller, const word_id* words, size_t count, size_t rank
) except -1 nogil:
    # Lay the labels out afresh, with every landmark before `rank` in the block.
    cdef size_t i, j, room = rank // 4 + FIRST_CAPACITY
    cdef int bits = labeller.labels.distance_bits
    cdef const uint32_t* old
    cdef uint8_t* new
    cdef Span* span
    if not claim(labeller, count * room):
        return False
    for i in range(count):
        span = labeller.labels.spans + words[i]
        old = labeller.arena.items + span.start
        new = <uint8_t*>(labeller.arena.items + labeller.arena.count + i * room)
        memset(new, ABSENT, rank)
        memcpy(new, old, labeller.block * sizeof(uint32_t))
        for j in range(labeller.block, labeller.block + span.size):
            new[old[j] >> bits] = old[j] & ((1U << bits) - 1)
        span.start, span.size = i * room, 0
        spend(&labeller.space.unchecked, room)
    memmove(
        labeller.arena.items, labeller.arena.items + labeller.arena.count,
        count * room * sizeof(uint32_t),
    )
    labeller.arena.count, labeller.block = count * room, rank // 4
    return True


cdef size_t loose_entries(Labeller labeller, const word_id* words, size_t count) noexcept nogil:
    cdef size_t i, entries = 0
    for i in range(count):
        entries += labeller.labels.spans[words[i]].size
    return entries


cdef bint block_would_pay(
    Labeller labeller, const word_id* words, size_t count, size_t rank
) noexcept nogil:
    cdef size_t new_bytes = count * (rank - 4 * labeller.block)
    if rank > 4 * WIDEST_BLOCK or labeller.deepest > ABSENT // 2:
        return False
    return loose_entries(labeller, words, count) * SPARSEST_BLOCK >= new_bytes


cdef bint looks_hopeless(Labeller labeller, const word_id* words, size_t count) noexcept nogil:
    return (
        count * UNPRUNED_ENTRIES > labeller.budget
        and 10 * loose_entries(labeller, words, count) > 9 * TRIAL_LANDMARKS * count
    )


cdef int score_tree(Labeller labeller, Side side) except -1 nogil:
    # Credit each word with the uncovered ladders from the root that pass through it.
    cdef const uint32_t* starts = labeller.space.graph.starts
    cdef const uint32_t* targets = labeller.space.graph.targets
    cdef uint32_t node, parent, edge, words = labeller.space.graph.words
    cdef size_t i
    for i in range(side.tail):
        labeller.below[i] = side.queue[i] < words
        if side.queue[i] >= words:
            labeller.places[side.queue[i]] = i + 1
    for i in reversed(range(1, side.tail)):
        node = side.queue[i]
        if labeller.places[node]:
            parent = i
            for edge in range(starts[node], starts[node + 1]):
                parent = min(parent, labeller.places[targets[edge]] - 1)
            labeller.below[parent] += labeller.below[i]
            # The square root keeps the words next to a sample's root from looking important.
            labeller.scores[node] += sqrt(labeller.below[i])
            labeller.places[node] = 0
        poll(i)
    labeller.places[side.queue[0]] = 0
    return 0


cdef bint scores_higher(const void* scores, uint32_t a, uint32_t b) noexcept nogil:
    return (<const float*>scores)[a] > (<const float*>scores)[b]


cdef int choose_order(Labeller labeller, word_id* words, size_t count) except -1 nogil:
    cdef size_t i, reached = 0
    cdef uint64_t last_draw = labeller.draws + min(count, <size_t>MOST_SAMPLES)
    for i in range(count):
        labeller.scores[words[i]] *= DECAY
    while labeller.draws < last_draw and reached < SAMPLED_PER_WORD * count:
        labeller.draws += 1
        i = mix(labeller.draws, 0x2545F4914F6CDD1DULL) % count
        if not search_from(labeller, labeller.space.forward, words[i], -1):
            return False
        score_tree(labeller, labeller.space.forward)
        reached += labeller.space.forward.tail
        labeller.space.reset()
    sort_ids(words, count, scores_higher, labeller.scores, labeller.scratch)
    return True


cdef int label_component(Labeller labeller, word_id* words, size_t count) except -1 nogil:
    cdef size_t rank, next_round = 0, next_block = BLOCK_STEP, size
    cdef Span* span
    labeller.arena.count = labeller.block = labeller.deepest = 0
    if not widen_blocks(labeller, words, count, 0):
        return False
    for rank in range(count):
        if rank == TRIAL_LANDMARKS and looks_hopeless(labeller, words, count):
            return False
        if rank == next_block and block_would_pay(labeller, words, count, rank):
            next_block += BLOCK_STEP * max(<size_t>1, rank // (2 * BLOCK_STEP))
            if not widen_blocks(labeller, words, count, rank):
                return False
        if rank == next_round:
            next_round += 1 + rank // 2
            if count > 2 and not choose_order(labeller, words + rank, count - rank):
                return False
        if not search_from(labeller, labeller.space.forward, words[rank], rank):
            return False
        labeller.space.reset()
    for rank in range(count):
        span = labeller.labels.spans + words[rank]
        size = labeller.block + span.size
        if labeller.labels.entries.count + labeller.arena.count + size > labeller.budget:
            return False
        labeller.labels.entries.make_room(size)
        memcpy(
            labeller.labels.entries.items + labeller.labels.entries.count,
            labeller.arena.items + span.start, size * sizeof(uint32_t),
        )
        span.start, span.block = labeller.labels.entries.count, labeller.block
        labeller.labels.entries.count += size
        spend(&labeller.space.unchecked, size)
    return True


cdef Labels build_labels(Pool pool, Components components, size_t budget):
    cdef Labels labels = Labels.__new__(Labels)
    cdef Labeller labeller = Labeller.__new__(Labeller)
    cdef size_t number, size, nodes = pool.graph.nodes, largest = components.census()[0]
    cdef bint fits = True
    if nodes * sizeof(Span) > budget:
        return None
    labels.span_storage, labels.entries = zeroed(nodes, sizeof(Span)), Ids()
    labels.spans = <Span*>labels.span_storage.data
    labels.distance_bits = min(24, 32 - bit_length(largest))
    labels.landmarks, labels.idle_tables = largest, []
    labeller.labels, labeller.space, labeller.table = labels, pool.take(), labels.take_table()
    labeller.arena, labeller.scratch, labeller.memory = Ids(), Buffer(), Arena()
    labeller.budget = min((budget - nodes * sizeof(Span)) // sizeof(uint32_t), <size_t>UINT32_MAX)
    labeller.order = <word_id*>labeller.memory.allocate(largest, sizeof(word_id))
    labeller.scores = <float*>labeller.memory.zeroed(nodes, sizeof(float))
    labeller.places = <uint32_t*>labeller.memory.zeroed(nodes, sizeof(uint32_t))
    labeller.below = <float*>labeller.memory.allocate(nodes, sizeof(float))
    with nogil:
        for number in range(components.count):
            size = size_of(components, number)
            if fits and size > 1:
                memcpy(labeller.order, members_of(components, number), size * sizeof(word_id))
                fits = label_component(labeller, labeller.order, size)
    if not fits:
        return None
    pool.give_back(labeller.space)
    labels.size = nodes * sizeof(Span) + labels.entries.count * sizeof(uint32_t)
    return labels
