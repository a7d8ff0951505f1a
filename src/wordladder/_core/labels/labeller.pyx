"""Builds landmark labels by pruned landmark labelling (Akiba, Iwata and Yoshida, 2013).

Each word in turn becomes a landmark. A search from it adds it to the labels of the words that it
reaches, and stops wherever earlier landmarks already give the right distance. The order decides the
size: it is chosen in rounds, by how many sampled ladders that no landmark covers yet pass through
each word.

Landmarks are searched from in batches. A batch sees only the labels made before it, so its searches
can run on several threads, and give the same labels on any number of them. While the samples show
that pruned searches still reach many words, a round is left to `bulk_labelling`, which is quicker.
"""

cimport cython
from libc.stdint cimport UINT32_MAX, uint32_t, uint64_t

from wordladder._core.labels.bulk_labelling cimport ROOTS, Effort, label_in_bulk
from wordladder._core.labels.drafts cimport Drafts, new_drafts
from wordladder._core.labels.landmark_labels cimport ABSENT, Labels, Span
from wordladder._core.labels.pruned_search cimport Searcher, new_searcher, search_from
from wordladder._core.support.buffer cimport Arena, Buffer, Ids, zeroed
from wordladder._core.support.hashing cimport mix
from wordladder._core.support.machine cimport NONE, bit_length
from wordladder._core.support.signals cimport poll
from wordladder._core.support.sorting cimport sort_ids
from wordladder._core.support.threads cimport run_tasks
from wordladder._core.traversal.bfs cimport Pool, Workspace, layer_size
from wordladder._core.traversal.components cimport Components, members_of, size_of
from wordladder._core.traversal.multi_source_bfs cimport (
    affordable_workers,
    group_by_nearness,
    multi_source_bfs,
)
from wordladder._core.words.lexicon cimport word_id

from wordladder._base.machine import worker_count


cdef enum:
    WIDEST_BLOCK = 4096  # in landmarks
    BLOCK_STEP = 64  # the fewest landmarks by which a block widens
    SPARSEST_BLOCK = 10  # a block widens only if 1 in 10 of its new bytes would be used
    SAMPLED_PER_WORD = 2  # a round samples until it has reached each word about this often
    MOST_SAMPLES = 4096  # in a round
    DECAY = 10  # earlier rounds' samples lose a tenth of their weight in each round
    SHORT_REACH = 24  # once searches reach no more words than this, their order hardly matters
    SMALLEST_BATCHED = 2000  # words in a component; in fewer, batches and threads do not pay
    BATCHES_PER_RANK = 24  # a pruned batch is 1/24 the size of all the batches before it
    MOST_SLICES = 16  # that a batch is cut into, for the threads to take
    BULK_STEP = 2 * ROOTS  # the fewest landmarks in a bulk round, so that threads can share it
    VISIT_WORK = 10  # a bulk search's visit to a word costs as much as following 10 edges
    LEAST_BULK_SHARE = 8  # a bulk search has arrays for all words, so a component needs 1 in 8
    # If the first landmarks prune next to nothing, as among random words, each label will list
    # about 1 word in 25, and there is no use in filling the budget to find that out.
    TRIAL_LANDMARKS = 32
    UNPRUNED_SHARE = 25


cdef uint64_t SAMPLE_SEED = 0x2545F4914F6CDD1DULL  # fixed, so that labels are the same everywhere


cdef enum Batch:
    SAMPLE
    PRUNED
    BULK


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
    cdef list searchers, slices  # a slice is Ids: a word and its new entry, and so on
    cdef Drafts drafts
    cdef uint32_t* ranks  # by word, as a landmark; NONE until its batch
    cdef uint32_t* scores  # by word; whole numbers, which every processor adds alike
    cdef Buffer scratch
    cdef Arena memory

    # The component in hand.
    cdef size_t count
    cdef word_id* order  # its words, landmarks first
    cdef uint32_t deepest  # above every distance in the drafts
    cdef uint64_t mean_work, mean_reach  # of the last round's samples
    cdef uint64_t bulk_visits  # that the last bulk search made

    # The batch in hand: landmarks from order[rank], or samples among the words from there on.
    cdef size_t rank, batch_size, slice_count
    cdef bint sampling
    cdef uint64_t draws  # samples so far

    def __cinit__(
        self, Pool pool not None, Components components not None, uint64_t memory,
        uint64_t most_work, progress,
    ):
        cdef uint64_t span_bytes = min(memory, <uint64_t>pool.graph.words * sizeof(Span))
        self.pool, self.components, self.progress = pool, components, progress
        self.budget = min((memory - span_bytes) // sizeof(uint32_t), <uint64_t>UINT32_MAX)
        self.work_left, self.workers = most_work, min(worker_count(), MOST_SLICES)
        self.failure = "memory" if span_bytes == memory else None

    def run(self):
        """Return the Labels, or None."""
        if self.failure is not None:
            return None
        cdef Labels labels = Labels.__new__(Labels)
        cdef size_t number, words = self.pool.graph.words, largest = self.components.census()[0]
        cdef Buffer spans = zeroed(words, sizeof(Span))
        labels.spans, labels.landmarks, labels.idle_tables = <Span*>spans.data, largest, []
        labels.distance_bits = min(24, 32 - bit_length(largest))
        self.drafts = new_drafts(words, self.budget, labels.distance_bits)
        self.scratch, self.memory = Buffer(), Arena()
        self.ranks = <uint32_t*>self.memory.allocate(words, sizeof(uint32_t))
        self.scores = <uint32_t*>self.memory.zeroed(words, sizeof(uint32_t))
        self.order = <word_id*>self.memory.allocate(largest, sizeof(word_id))
        self.slices = [Ids() for _ in range(MOST_SLICES)]
        self.searchers = [
            new_searcher(self.pool, largest)
            for _ in range(self.workers if largest >= SMALLEST_BATCHED else 1)
        ]
        for number in range(self.components.count):
            if not label_component(self, number, labels.spans):
                return None
            poll(number, cost=64)
        cdef Ids entries = self.drafts.entries
        entries.trim()
        labels.entries, labels.entry_count = entries.items, entries.count
        labels.owners = spans, entries
        labels.size = words * sizeof(Span) + labels.entry_count * sizeof(uint32_t)
        return labels


cdef bint fail(Labeller labeller, str cause):
    labeller.failure = cause
    return False


cdef bint label_component(Labeller self, size_t number, Span* spans) except -1:
    cdef const word_id* members = members_of(self.components, number)
    cdef size_t i, stop, rank = 0, count = size_of(self.components, number)
    if count == 1:
        spans[members[0]].component = number
        return True
    self.count, self.deepest, self.bulk_visits = count, 0, 0
    for i in range(count):
        self.order[i], self.ranks[members[i]] = members[i], NONE
    if is_plainly_random(self):
        return fail(self, "random")
    if not self.drafts.begin(members, count):
        return fail(self, "memory")
    while rank < count:
        if not choose_order(self, rank):
            return False
        stop = end_of_round(self, rank)
        if not label_round(self, rank, stop):
            return False
        rank = stop
        if rank == TRIAL_LANDMARKS and looks_random(self):
            return fail(self, "random")
    self.drafts.finish(spans, number)
    return True


cdef size_t end_of_round(Labeller self, size_t rank) noexcept:
    cdef size_t stop = min(self.count, next_multiple(rank + rank // 2, BULK_STEP))
    if self.mean_reach <= SHORT_REACH:
        return self.count
    if rank < TRIAL_LANDMARKS:
        return min(self.count, rank + 1 + rank // 2, <size_t>TRIAL_LANDMARKS)
    if bulk_would_pay(self, rank, stop):
        return stop
    return min(self.count, next_multiple(rank + rank // 2, BLOCK_STEP))


cdef inline size_t next_multiple(size_t number, size_t step) noexcept:
    return (number // step + 1) * step


cdef size_t largest_bulk_batch(Labeller self) noexcept:
    # What a batch finds takes two numbers for each entry, and is kept within the budget too.
    return min(self.budget // (2 * self.count) // BULK_STEP * BULK_STEP, ROOTS * MOST_SLICES)


cdef bint bulk_would_pay(Labeller self, size_t rank, size_t stop) noexcept:
    # Until a bulk search has been made, it is taken to visit each word at half of the depths.
    cdef uint64_t visits = self.bulk_visits or <uint64_t>self.count * self.deepest // 2
    cdef uint64_t searches = (stop - rank - 1) // ROOTS + 1
    return (
        rank >= TRIAL_LANDMARKS
        and self.count >= self.pool.graph.words // LEAST_BULK_SHARE
        and largest_bulk_batch(self) > 0
        and (stop - rank) * self.mean_work > searches * visits * VISIT_WORK
    )


cdef bint label_round(Labeller self, size_t rank, size_t stop) except -1:
    cdef Batch kind = BULK if bulk_would_pay(self, rank, stop) else PRUNED
    cdef size_t size
    if kind == BULK:
        give_ranks(self, rank, stop)
        group_by_nearness(self.pool, self.order + rank, stop - rank, ROOTS)
    while rank < stop:
        if kind == BULK:
            size = min(stop - rank, largest_bulk_batch(self))
        else:
            size = max(<size_t>2, rank // BATCHES_PER_RANK) if is_batched(self) else 1
            size = min(stop - rank, size)
            # Words that sort together reach the same words, whose labels stay in the cache.
            sort_ids(self.order + rank, size, NULL, NULL, self.scratch)
            give_ranks(self, rank, rank + size)
        if not run_batch(self, rank, size, kind):
            return False
        rank += size
        if not add_entries(self, rank if rank == stop else 0):
            return fail(self, "memory")
        if is_batched(self):
            self.progress(size)
    return True


cdef inline bint is_batched(Labeller self) noexcept:
    return self.count >= SMALLEST_BATCHED


cdef void give_ranks(Labeller self, size_t start, size_t stop) noexcept:
    cdef size_t rank
    for rank in range(start, stop):
        self.ranks[self.order[rank]] = rank


cdef bint add_entries(Labeller self, size_t round_end) except -1:
    # A round's last batch may widen the blocks first, and so go straight into them.
    cdef size_t i
    cdef uint64_t entries = self.drafts.loose
    for i in range(self.slice_count):
        entries += (<Ids>self.slices[i]).count // 2
    if round_end and block_would_pay(self, round_end, entries):
        if not self.drafts.widen_blocks(round_end):
            return False
    for i in range(self.slice_count):
        if not self.drafts.add(self.slices[i]):
            return False
    return True


cdef bint run_batch(Labeller self, size_t rank, size_t size, Batch kind) except -1:
    cdef Searcher searcher
    cdef uint64_t work = 0, visits = 0
    self.rank, self.batch_size, self.sampling = rank, size, kind == SAMPLE
    if kind == BULK:
        self.slice_count = (size - 1) // ROOTS + 1
        workers = affordable_workers(self.pool.graph, len(self.searchers))
        run_tasks(run_bulk_slice, self, self.slice_count, workers)
    else:
        self.slice_count = min(size, <size_t>MOST_SLICES) if is_batched(self) else 1
        run_tasks(run_slice, self, self.slice_count, self.workers)
    for searcher in self.searchers:
        self.deepest = max(self.deepest, searcher.effort.depth)
        work, visits = work + searcher.space.work, visits + searcher.effort.visits
        searcher.effort, searcher.space.work = Effort(0, 0), 0
    if kind == BULK:
        self.bulk_visits = visits // self.slice_count
    self.work_left -= min(self.work_left, work + VISIT_WORK * visits)
    if self.deepest >> self.drafts.bits:
        return fail(self, "distance")
    return self.work_left > 0 or fail(self, "work")


cdef int run_bulk_slice(object context, size_t number, size_t worker) except -1:
    cdef Labeller self = context
    cdef Searcher searcher = self.searchers[worker]
    cdef Ids found = self.slices[number]
    cdef size_t count = min(<size_t>ROOTS, self.batch_size - number * ROOTS)
    if searcher.bfs is None:
        searcher.bfs = multi_source_bfs(self.pool.graph, self.components)
    found.count = 0
    with nogil:
        label_in_bulk(
            searcher.bfs, self.order + self.rank + number * ROOTS, count, self.ranks,
            self.drafts.bits, found, &searcher.effort,
        )
    return 0


cdef int run_slice(object context, size_t number, size_t worker) except -1:
    cdef Labeller self = context
    cdef Searcher searcher = self.searchers[worker]
    cdef Ids found = self.slices[number]
    cdef size_t i, rank, size = self.batch_size
    found.count = 0
    if self.sampling:
        found = None
    with nogil:
        for i in range(size * number // self.slice_count, size * (number + 1) // self.slice_count):
            rank = self.rank + i
            if self.sampling:
                rank = self.rank + mix(self.draws + i, SAMPLE_SEED) % (self.count - self.rank)
            search_from(
                searcher, searcher.space.forward, self.drafts, self.ranks, self.order[rank], rank,
                found,
            )
    return 0


cdef bint block_would_pay(Labeller self, size_t landmarks, uint64_t entries) noexcept:
    if landmarks % BLOCK_STEP or landmarks > WIDEST_BLOCK or self.deepest > ABSENT // 2:
        return False
    return entries * SPARSEST_BLOCK >= <uint64_t>self.count * (landmarks - 4 * self.drafts.block)


cdef uint64_t unpruned_entries(Labeller self) noexcept:
    return <uint64_t>self.count * (self.count // UNPRUNED_SHARE)


cdef bint looks_random(Labeller self) noexcept:
    return unpruned_entries(self) > self.budget and (
        100 * <uint64_t>self.drafts.loose > <uint64_t>self.count * 85 * TRIAL_LANDMARKS
    )


cdef bint is_plainly_random(Labeller self) except -1:
    # For a huge component even the trial is slow. A search among random words reaches a fifth of
    # them in a single layer, where one in a natural language spreads over dozens of layers.
    cdef Workspace space = (<Searcher>self.searchers[0]).space
    cdef size_t depth, widest = 0
    if unpruned_entries(self) <= max(8 * self.budget, <uint64_t>UINT32_MAX):
        return False
    with nogil:
        space.search_all(self.order, 1)
        for depth in range(space.forward.layer_ends.count):
            widest = max(widest, layer_size(space.forward, depth))
        space.reset()
    return 5 * widest > self.count


cdef bint scores_higher(const void* scores, uint32_t a, uint32_t b) noexcept nogil:
    return (<const uint32_t*>scores)[a] > (<const uint32_t*>scores)[b]


cdef bint choose_order(Labeller self, size_t rank) except -1:
    # Sort the words that are not landmarks yet, the most useful first.
    cdef size_t i, size, sampled = 0, reached = 0, count = self.count - rank
    cdef const uint32_t* starts = self.pool.graph.starts
    cdef word_id* words = self.order + rank
    cdef Searcher searcher
    cdef uint64_t work_left = self.work_left
    cdef uint32_t* credits = (<Searcher>self.searchers[0]).credits
    if count <= SHORT_REACH:
        for i in range(count):
            credits[words[i]] = starts[words[i] + 1] - starts[words[i]]
        sampled = count
    while sampled < min(count, <size_t>MOST_SAMPLES) and reached < SAMPLED_PER_WORD * count:
        size = 2 + 2 * (sampled // 8)
        if not run_batch(self, rank, size, SAMPLE):
            return False
        sampled, self.draws = sampled + size, self.draws + size
        for searcher in self.searchers:
            reached, searcher.reached = reached + searcher.reached, 0
    self.mean_work, self.mean_reach = (work_left - self.work_left) // sampled, reached // sampled
    for searcher in self.searchers[1:] if is_batched(self) else ():
        for i in range(count):
            credits[words[i]] += searcher.credits[words[i]]
            searcher.credits[words[i]] = 0
    for i in range(count):
        self.scores[words[i]] += credits[words[i]] - self.scores[words[i]] // DECAY
        credits[words[i]] = 0
    sort_ids(words, count, scores_higher, self.scores, self.scratch)
    return True
