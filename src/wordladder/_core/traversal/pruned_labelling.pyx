"""Builds landmark labels by pruned landmark labelling (Akiba, Iwata and Yoshida, 2013).

Each word in turn becomes a landmark. A search from it adds it to the labels of the words that it
reaches, and stops wherever earlier landmarks already give the right distance. The order decides the
size: it is chosen in rounds, by how many sampled ladders that no landmark covers yet pass through
each word.

Landmarks are searched from in batches. A batch sees only the labels made before it, so its searches
can run on several threads, and give the same labels on any number of them.
"""

cimport cython
from libc.math cimport sqrt
from libc.stdint cimport UINT32_MAX, int32_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy, memmove, memset

from wordladder._core.support.buffer cimport Arena, Buffer, Ids, push, zeroed
from wordladder._core.support.hashing cimport mix
from wordladder._core.support.machine cimport NONE, bit_length, prefetch
from wordladder._core.support.settings cimport has_vectors
from wordladder._core.support.signals cimport poll, spend
from wordladder._core.support.sorting cimport sort_ids
from wordladder._core.support.threads cimport run_tasks
from wordladder._core.support.vectors cimport least_sum
from wordladder._core.traversal.bfs cimport Pool, Side, Workspace, layer_start
from wordladder._core.traversal.components cimport Components, members_of, size_of
from wordladder._core.traversal.landmark_labels cimport ABSENT, FAR, Labels, Span, load, nearness
from wordladder._core.words.lexicon cimport word_id


cdef enum:
    FIRST_ROOM = 8  # in entries; a label's room grows by half from here
    WIDEST_BLOCK = 4096  # in landmarks
    BLOCK_STEP = 64  # the fewest landmarks by which a block widens
    SPARSEST_BLOCK = 10  # it widens while at least one in so many of its new bytes would be used
    SAMPLED_PER_WORD = 2  # a round samples until it has reached each word about this often
    MOST_SAMPLES = 4096
    DECAY = 10  # earlier rounds' samples lose one part in so many of their weight
    FEWEST_SAMPLED_WORDS = 24  # a smaller component is ordered by its words' degrees
    FEWEST_SHARED_WORDS = 2000  # in a smaller one, batches and threads do not pay
    BATCHES_PER_RANK = 24  # a batch has a landmark for every so many before it
    MOST_SLICES = 16  # that a batch is cut into, for the threads to take
    # If the first landmarks prune next to nothing, as among random words, each label will list
    # about one word in so many, and there is no use in filling the budget to find that out.
    TRIAL_LANDMARKS = 32
    UNPRUNED_SHARE = 25


cdef struct Draft:
    # A label that is still growing: a block, then `size` entries, with room for `room`.
    uint32_t start
    uint32_t size
    uint32_t room
    uint32_t rank  # of the word as a landmark, or NONE until its batch


@cython.final
cdef class Searcher:
    # What one thread writes to.
    cdef Workspace space
    cdef int32_t* table  # the root's label, by landmark
    cdef uint32_t* places  # by node: 1 + its place in the queue, if the search went on from it
    cdef uint32_t* below  # by place in the queue: the size of its subtree
    cdef uint32_t* credits  # by node
    cdef size_t reached  # by samples
    cdef uint32_t deepest
    cdef Arena memory


@cython.final
cdef class Labeller:
    """After ``run``, ``failure`` is None, "memory", "work", "random" or "distance"."""

    cdef readonly str failure
    cdef Pool pool
    cdef Components components
    cdef object progress
    cdef size_t workers
    cdef uint64_t budget  # in entries
    cdef uint64_t work_left
    cdef int bits  # of a distance
    cdef list searchers, slices  # a slice is Ids: a word and its new entry, and so on
    cdef Ids entries  # the finished labels, then the drafts
    cdef Draft* drafts  # by word
    cdef uint32_t* scores  # by word; whole numbers, which every processor adds alike
    cdef Buffer scratch
    cdef Arena memory

    # The component in hand.
    cdef size_t count
    cdef word_id* order  # its words, landmarks first
    cdef word_id* by_start  # the same, for sorting by where their drafts are
    cdef size_t base  # where the drafts begin
    cdef size_t garbage  # entries that moved drafts have left behind
    cdef size_t block  # entries' worth of bytes at the front of each draft
    cdef uint32_t deepest  # above every distance in the drafts

    # The batch in hand: landmarks from order[rank], or samples among the words from there on.
    cdef size_t rank, batch_size, slice_count
    cdef bint sampling
    cdef uint64_t draws

    def __cinit__(
        self, Pool pool not None, Components components not None, uint64_t memory,
        uint64_t most_work, size_t workers, progress,
    ):
        cdef uint64_t span_bytes = min(memory, <uint64_t>pool.graph.words * sizeof(Span))
        self.pool, self.components, self.progress = pool, components, progress
        self.budget = min((memory - span_bytes) // sizeof(uint32_t), <uint64_t>UINT32_MAX)
        self.work_left, self.workers = most_work, min(workers, <size_t>MOST_SLICES)
        self.failure = "memory" if span_bytes == memory else None

    def run(self):
        """Return the Labels, or None."""
        if self.failure is not None:
            return None
        cdef Labels labels = Labels.__new__(Labels)
        cdef size_t number, words = self.pool.graph.words, largest = self.components.census()[0]
        cdef Buffer spans = zeroed(words, sizeof(Span))
        labels.spans, labels.landmarks, labels.idle_tables = <Span*>spans.data, largest, []
        labels.distance_bits = self.bits = min(24, 32 - bit_length(largest))
        self.entries, self.scratch, self.memory = Ids(), Buffer(), Arena()
        self.drafts = <Draft*>self.memory.allocate(words, sizeof(Draft))
        self.scores = <uint32_t*>self.memory.zeroed(words, sizeof(uint32_t))
        self.order = <word_id*>self.memory.allocate(largest, sizeof(word_id))
        self.by_start = <word_id*>self.memory.allocate(largest, sizeof(word_id))
        self.slices = [Ids() for _ in range(MOST_SLICES)]
        self.searchers = [
            new_searcher(self.pool, largest)
            for _ in range(self.workers if largest >= FEWEST_SHARED_WORDS else 1)
        ]
        for number in range(self.components.count):
            if not label_component(self, number, labels.spans):
                return None
            poll(64 * number + 63)
        self.entries.trim()
        labels.entries, labels.entry_count = self.entries.items, self.entries.count
        labels.owners = spans, self.entries
        labels.size = words * sizeof(Span) + labels.entry_count * sizeof(uint32_t)
        return labels


cdef Searcher new_searcher(Pool pool, size_t landmarks):
    cdef Searcher searcher = Searcher.__new__(Searcher)
    searcher.space, searcher.memory = pool.take(), Arena()
    searcher.space.work = 0
    searcher.table = <int32_t*>searcher.memory.zeroed(landmarks, sizeof(int32_t))
    searcher.places = <uint32_t*>searcher.memory.zeroed(pool.graph.nodes, sizeof(uint32_t))
    searcher.below = <uint32_t*>searcher.memory.allocate(pool.graph.nodes, sizeof(uint32_t))
    searcher.credits = <uint32_t*>searcher.memory.zeroed(pool.graph.nodes, sizeof(uint32_t))
    return searcher


cdef bint fail(Labeller labeller, str cause):
    labeller.failure = cause
    return False


cdef bint label_component(Labeller self, size_t number, Span* spans) except -1:
    cdef size_t i, count = size_of(self.components, number)
    cdef size_t rank = 0, next_round = 0, next_block = BLOCK_STEP
    cdef word_id word
    if count == 1:
        spans[members_of(self.components, number)[0]].component = number
        return True
    self.count, self.base, self.block, self.deepest = count, self.entries.count, 0, 0
    for i in range(count):
        self.order[i] = self.by_start[i] = word = members_of(self.components, number)[i]
        self.drafts[word] = Draft(self.base, 0, 0, NONE)
    if is_plainly_random(self):
        return fail(self, "random")
    if not widen_blocks(self, 0):
        return False
    while rank < count:
        if rank == TRIAL_LANDMARKS and looks_random(self):
            return fail(self, "random")
        if rank == next_block and block_would_pay(self, rank):
            next_block += BLOCK_STEP * max(<size_t>1, rank // (2 * BLOCK_STEP))
            if not widen_blocks(self, rank):
                return False
        if rank == next_round:
            next_round = count if count < FEWEST_SAMPLED_WORDS else rank + 1 + rank // 2
            if not choose_order(self, rank):
                return False
        i = 1 if count < FEWEST_SHARED_WORDS else max(<size_t>2, rank // BATCHES_PER_RANK)
        i = min(i, next_round - rank, count - rank, next_block - rank if rank < next_block else i)
        if not (run_batch(self, rank, i, False) and add_entries(self)):
            return False
        rank += i
        if count >= FEWEST_SHARED_WORDS:
            self.progress(i)
    compact(self, False)
    for i in range(count):
        word = self.order[i]
        spans[word] = Span(self.drafts[word].start, self.block, self.drafts[word].size, number)
    return True


cdef bint run_batch(Labeller self, size_t rank, size_t size, bint sampling) except -1:
    cdef Searcher searcher
    cdef size_t i
    cdef bint shared = self.count >= FEWEST_SHARED_WORDS
    self.rank, self.batch_size, self.sampling = rank, size, sampling
    self.slice_count = min(size, <size_t>MOST_SLICES) if shared else 1
    if not sampling:  # words that sort together reach the same words, whose labels stay in cache
        sort_ids(self.order + rank, size, NULL, NULL, self.scratch)
    for i in range(0 if sampling else size):
        self.drafts[self.order[rank + i]].rank = rank + i
    run_tasks(run_slice, self, self.slice_count, self.workers)
    self.draws += size * sampling
    for searcher in self.searchers:
        self.deepest = max(self.deepest, searcher.deepest)
        self.work_left -= min(self.work_left, searcher.space.work)
        searcher.deepest = searcher.space.work = 0
    if self.deepest >> self.bits:
        return fail(self, "distance")
    return self.work_left > 0 or fail(self, "work")


cdef int run_slice(object context, size_t number, size_t worker) except -1:
    cdef Labeller self = context
    cdef Searcher searcher = self.searchers[worker]
    cdef Ids found = self.slices[number]
    cdef size_t i, place, size = self.batch_size
    found.count = 0
    with nogil:
        for i in range(size * number // self.slice_count, size * (number + 1) // self.slice_count):
            if self.sampling:
                place = mix(self.draws + i, 0x2545F4914F6CDD1DULL) % (self.count - self.rank)
                search_from(self, searcher, searcher.space.forward, self.rank + place, None)
                credit_tree(searcher, searcher.space.forward)
            else:
                search_from(self, searcher, searcher.space.forward, self.rank + i, found)
            searcher.space.reset()
    return 0


cdef int search_from(
    Labeller self, Searcher searcher, Side side, size_t rank, Ids found
) except -1 nogil:
    # Note the new entry for each word that the pruned search reaches, or with no Ids their places.
    cdef const Draft* drafts = self.drafts
    cdef const uint32_t* entries = self.entries.items
    cdef const uint32_t* label
    cdef word_id word, root = self.order[rank]
    cdef const uint32_t* root_label = entries + drafts[root].start
    cdef size_t i, work, block = self.block
    cdef uint32_t depth = 0
    cdef bint vectors = has_vectors()
    load(root_label + block, drafts[root].size, self.bits, searcher.table, True)
    searcher.space.begin(side, &root, 1)
    while side.head < side.tail:
        for i in range(side.head, side.tail):
            prefetch(drafts + side.queue[min(i + 24, side.tail - 1)])
            label = entries + drafts[side.queue[min(i + 8, side.tail - 1)]].start
            prefetch(label)
            prefetch(label + min(block, <size_t>16))
            prefetch(label + block)
            word = side.queue[i]
            label, work = entries + drafts[word].start, 8 + (block + drafts[word].size) // 8
            searcher.space.work += work
            spend(&searcher.space.unchecked, work)
            if (
                drafts[word].rank < rank
                or covered_in_block(root_label, label, 4 * block, depth, vectors)
                or covers(label + block, drafts[word].size, self.bits, searcher.table, depth)
            ):
                # Moving it before the frontier keeps the search from going on from it.
                side.queue[i], side.queue[side.head] = side.queue[side.head], word
                side.head += 1
            elif found is not None:
                push(found, word)
                push(found, rank << self.bits | depth)
        if found is None:
            for i in range(side.head, side.tail):
                searcher.places[side.queue[i]] = i + 1
        searcher.space.next_layer(side)
        depth += 1
    searcher.deepest = max(searcher.deepest, depth)
    load(root_label + block, drafts[root].size, self.bits, searcher.table, False)
    return 0


cdef inline bint covered_in_block(
    const void* a, const void* b, size_t size, uint32_t depth, bint vectors
) noexcept nogil:
    # In stretches that double, since the first landmarks are the likeliest, and the rest of a wide
    # block is then never fetched from memory.
    cdef size_t stop, start = 0
    while start < size:
        stop = min(size, max(<size_t>128, 2 * start))
        if least_sum(<char*>a + start, <char*>b + start, stop - start, vectors) <= min(
            depth, <uint32_t>ABSENT - 1
        ):
            return True
        start = stop
    return False


cdef inline bint covers(
    const uint32_t* label, size_t size, int bits, const int32_t* table, uint32_t depth
) noexcept nogil:
    cdef size_t i
    for i in range(size):
        if nearness(label[i], bits, table) >= FAR - <int32_t>depth:
            return True
    return False


cdef bint add_entries(Labeller self) except -1:
    cdef Ids found
    cdef Draft* draft
    cdef size_t i, number, ahead
    for number in range(self.slice_count):
        found = self.slices[number]
        for i in range(found.count // 2):
            prefetch(self.drafts + found.items[min(2 * i + 32, found.count - 2)])
            draft = self.drafts + found.items[min(2 * i + 16, found.count - 2)]
            ahead = draft.start + self.block + draft.size
            prefetch(self.entries.items + ahead)
            draft = self.drafts + found.items[2 * i]
            if draft.size == draft.room and not move_to_end(self, draft):
                return False
            self.entries.items[draft.start + self.block + draft.size] = found.items[2 * i + 1]
            draft.size += 1
            poll(i)
    if 4 * self.garbage > self.entries.count - self.base + 100000:
        compact(self, True)
    return True


cdef bint make_room(Labeller self, uint64_t size) except -1:
    if self.entries.count + size > self.budget:
        return fail(self, "memory")
    self.entries.make_room(size)
    return True


cdef bint move_to_end(Labeller self, Draft* draft) except -1:
    cdef size_t used = self.block + draft.size, room = draft.size + draft.size // 2 + FIRST_ROOM
    if not make_room(self, self.block + room):
        return False
    memcpy(self.entries.items + self.entries.count, self.entries.items + draft.start, 4 * used)
    draft.start, draft.room = self.entries.count, room
    self.entries.count += self.block + room
    self.garbage += used
    return True


cdef bint starts_earlier(const void* drafts, uint32_t a, uint32_t b) noexcept nogil:
    return (<const Draft*>drafts)[a].start < (<const Draft*>drafts)[b].start


cdef int compact(Labeller self, bint keep_room) except -1:
    # Slide the drafts down over the garbage, where they are, so that no second copy is needed.
    cdef size_t i, used, unchecked = 0
    cdef Draft* draft
    sort_ids(self.by_start, self.count, starts_earlier, self.drafts, self.scratch)
    self.entries.count, self.garbage = self.base, 0
    for i in range(self.count):
        draft = self.drafts + self.by_start[i]
        used = self.block + draft.size
        memmove(self.entries.items + self.entries.count, self.entries.items + draft.start, 4 * used)
        draft.start = self.entries.count
        self.entries.count += self.block + draft.room if keep_room else used
        spend(&unchecked, used)
    return 0


cdef bint widen_blocks(Labeller self, size_t rank) except -1:
    # Lay the drafts out afresh, with every landmark before `rank` in the block.
    cdef size_t i, j, unchecked = 0, room = rank // 4 + FIRST_ROOM
    cdef const uint32_t* old
    cdef uint8_t* new
    cdef Draft* draft
    if not make_room(self, <uint64_t>self.count * room):
        return False
    cdef uint32_t* spare = self.entries.items + self.entries.count
    for i in range(self.count):
        draft = self.drafts + self.by_start[i]
        old, new = self.entries.items + draft.start, <uint8_t*>(spare + i * room)
        memset(new, ABSENT, rank)
        memcpy(new, old, self.block * sizeof(uint32_t))
        for j in range(self.block, self.block + draft.size):
            new[old[j] >> self.bits] = old[j] & ((1U << self.bits) - 1)
        draft.start, draft.size, draft.room = self.base + i * room, 0, FIRST_ROOM
        spend(&unchecked, room)
    memmove(self.entries.items + self.base, spare, self.count * room * sizeof(uint32_t))
    self.entries.count, self.block, self.garbage = self.base + self.count * room, rank // 4, 0
    return True


cdef uint64_t loose_entries(Labeller self) noexcept:
    cdef uint64_t entries = 0
    cdef size_t i
    for i in range(self.count):
        entries += self.drafts[self.order[i]].size
    return entries


cdef bint block_would_pay(Labeller self, size_t rank) noexcept:
    if rank > WIDEST_BLOCK or self.deepest > ABSENT // 2:
        return False
    return loose_entries(self) * SPARSEST_BLOCK >= <uint64_t>self.count * (rank - 4 * self.block)


cdef uint64_t unpruned_entries(Labeller self) noexcept:
    return <uint64_t>self.count * (self.count // UNPRUNED_SHARE)


cdef bint looks_random(Labeller self) noexcept:
    return unpruned_entries(self) > self.budget and (
        100 * loose_entries(self) > <uint64_t>self.count * 85 * TRIAL_LANDMARKS
    )


cdef bint is_plainly_random(Labeller self) except -1:
    # For a huge component even the trial is slow. A search among random words reaches a fifth of
    # them in a single layer, where one in a natural language spreads over dozens of layers.
    cdef Workspace space = (<Searcher>self.searchers[0]).space
    cdef size_t depth, size, widest = 0
    if unpruned_entries(self) <= max(8 * self.budget, <uint64_t>UINT32_MAX):
        return False
    with nogil:
        space.search_all(self.order[0])
        for depth in range(space.forward.layer_ends.count):
            size = space.forward.layer_ends.items[depth] - layer_start(space.forward, depth)
            widest = max(widest, size)
        space.reset()
    return 5 * widest > self.count


cdef int credit_tree(Searcher searcher, Side side) except -1 nogil:
    # Credit each word with the uncovered ladders from the root that pass through it.
    cdef const uint32_t* starts = searcher.space.graph.starts
    cdef const uint32_t* targets = searcher.space.graph.targets
    cdef uint32_t node, parent, edge, words = searcher.space.graph.words
    cdef size_t i
    for i in range(side.tail):
        searcher.below[i] = side.queue[i] < words
        if side.queue[i] >= words:
            searcher.places[side.queue[i]] = i + 1
    for i in reversed(range(1, side.tail)):
        node = side.queue[i]
        if searcher.places[node]:
            parent = i
            for edge in range(starts[node], starts[node + 1]):
                parent = min(parent, searcher.places[targets[edge]] - 1)
            searcher.below[parent] += searcher.below[i]
            # The square root keeps the words next to a sample's root from looking important.
            searcher.credits[node] += <uint32_t>(16 * sqrt(searcher.below[i]))
            searcher.places[node] = 0
        poll(i)
    searcher.places[side.queue[0]] = 0
    searcher.reached += side.tail
    return 0


cdef bint scores_higher(const void* scores, uint32_t a, uint32_t b) noexcept nogil:
    return (<const uint32_t*>scores)[a] > (<const uint32_t*>scores)[b]


cdef bint choose_order(Labeller self, size_t rank) except -1:
    # Sort the words that are not landmarks yet, the most useful first.
    cdef size_t i, size, sampled = 0, reached = 0, count = self.count - rank
    cdef const uint32_t* starts = self.pool.graph.starts
    cdef word_id* words = self.order + rank
    cdef Searcher searcher
    cdef uint32_t* credits = (<Searcher>self.searchers[0]).credits
    if self.count < FEWEST_SAMPLED_WORDS:
        for i in range(count):
            credits[words[i]] = starts[words[i] + 1] - starts[words[i]]
        sampled = count
    while sampled < min(count, <size_t>MOST_SAMPLES) and reached < SAMPLED_PER_WORD * count:
        size = 2 + 2 * (sampled // 8)
        if not run_batch(self, rank, size, True):
            return False
        sampled += size
        for searcher in self.searchers:
            reached, searcher.reached = reached + searcher.reached, 0
    for searcher in self.searchers[1:]:
        for i in range(count):
            credits[words[i]] += searcher.credits[words[i]]
            searcher.credits[words[i]] = 0
    for i in range(count):
        self.scores[words[i]] += credits[words[i]] - self.scores[words[i]] // DECAY
        credits[words[i]] = 0
    sort_ids(words, count, scores_higher, self.scores, self.scratch)
    return True
