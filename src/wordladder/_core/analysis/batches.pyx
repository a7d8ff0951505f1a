"""Many distances or ladders at once, on several threads.

Pairs with a word in common, their anchor, are kept together, so that they can share one search or
one reading of the anchor's label.
"""

cimport cython
from libc.stdint cimport int32_t, int64_t, uint32_t, uint64_t

cimport wordladder._core.methods as methods
from wordladder._core.edges.adjacency cimport size_of_graph
from wordladder._core.engine cimport Engine
from wordladder._core.labels.landmark_labels cimport Labels, labelled_distance, load_word
from wordladder._core.subgraph cimport Subgraph
from wordladder._core.support.buffer cimport Buffer, Ids, allocate, push, zeroed
from wordladder._core.support.machine cimport bit_length, prefetch
from wordladder._core.support.signals cimport poll, spend
from wordladder._core.support.sorting cimport sort_by_bits
from wordladder._core.support.threads cimport check_signals, peek, run_tasks
from wordladder._core.traversal.bfs cimport UNREACHED, Workspace, listed_end
from wordladder._core.traversal.bounds cimport Bound
from wordladder._core.traversal.components cimport Components, known_apart
from wordladder._core.traversal.distance_table cimport DistanceTable, covers, fetch_row
from wordladder._core.words.lexicon cimport word_id
from wordladder._core.words.sifting cimport stands_as_it_is

from wordladder._base import limits
from wordladder._base.checks import too_many
from wordladder._base.machine import worker_count


cdef enum:
    PIECE = 16  # searches for a thread to take; few, so that threads finish together
    LABELLED_PIECE = 8192
    WORDS_PER_PAIR = 100  # a pair for every 100 words repays finding the components
    PAIRS_PER_WORD = 4
    PIECES_PER_SAMPLE = 32  # a few pieces are searched first, to estimate the work
    MOST_SAMPLES = 8
    FEWEST_SHARED = 50000  # words; among fewer, a ladder takes less time than passing the GIL does


cdef struct Pair:
    word_id anchor  # the end that more pairs have in common
    word_id other
    uint32_t place  # among the answers


@cython.final
cdef class Group:
    # The pairs whose words are both listed in one subgraph.
    cdef Subgraph subgraph
    cdef Ids fields  # three to a Pair; once sorted, those with one anchor are together
    cdef Ids steps  # the whole batch's answers
    cdef Ids piece_starts
    cdef list waiting  # the pieces that have not been searched
    cdef list taken  # those being searched
    cdef list work  # that each of those took
    cdef Bound bound  # or None
    cdef DistanceTable table  # or None


def distances(Engine engine not None, given):
    """Return the fewest steps, or None, for each pair of words."""
    cdef dict groups = {}
    cdef Group group = None
    cdef Subgraph subgraph = engine.empty
    cdef Ids steps = Ids()  # UNREACHED is stored as its 32-bit pattern
    cdef Py_ssize_t source, target
    cdef size_t i, unchecked = 0, most = limits.WORDS
    cdef bint is_spelled
    for item in given:
        if steps.count == most:
            raise too_many("pairs")
        spend(&unchecked, 64)
        source, target, is_spelled = -1, -1, False
        if (type(item) is tuple or type(item) is list) and len(item) == 2:
            begin, end = item
            if type(begin) is str and type(end) is str:
                source = subgraph.lexicon.find(begin)
                if source < 0 and engine.subgraph_of(begin) is not subgraph:
                    subgraph = engine.subgraph_of(begin)
                    source = subgraph.lexicon.find(begin)
                target = subgraph.lexicon.find(end)
                is_spelled = (source >= 0 or stands_as_it_is(begin, engine.exact)) and (
                    target >= 0 or stands_as_it_is(end, engine.exact)
                )
        if not is_spelled:
            begin, end = engine.spelling.pair(item, steps.count)
            subgraph = engine.subgraph_of(begin)
            source, target = subgraph.lexicon.find(begin), subgraph.lexicon.find(end)
        if target < 0:
            push(steps, 0 if begin == end else <uint32_t>UNREACHED)
            continue
        if source < 0:
            push(steps, as_number(engine.distance(begin, end)))
            continue
        if group is None or group.subgraph is not subgraph:
            group = groups.get(subgraph)
            if group is None:
                group = groups[subgraph] = Group.__new__(Group)
                group.subgraph, group.fields, group.steps = subgraph, Ids(), steps
        push(group.fields, source)
        push(group.fields, target)
        push(group.fields, steps.count)
        push(steps, 0)
    for group in groups.values():
        answer_group(group)
    return [
        None if <int32_t>steps.items[i] == UNREACHED else steps.items[i] for i in range(steps.count)
    ]


def ladders(Engine engine not None, list words not None):
    """Return the most familiar ladder, or None, for each two words in turn."""
    cdef list found = [None] * (len(words) // 2)
    cdef bint is_large = found and engine.subgraph_of(words[0]).lexicon.count >= FEWEST_SHARED
    pieces = (len(found) + PIECE - 1) // PIECE
    run_tasks(find_ladders, (engine, words, found), pieces, worker_count() if is_large else 1)
    return found


cdef int find_ladders(object context, size_t piece, size_t worker) except -1:
    cdef list words, found
    cdef size_t i
    engine, words, found = context
    for i in range(piece * PIECE, min((piece + 1) * PIECE, <size_t>len(found))):
        found[i] = engine.ladder(words[2 * i], words[2 * i + 1], (), False)
    return check_signals()


cdef uint32_t as_number(distance) except? 0:
    return <int32_t>(UNREACHED if distance is None else distance)


cdef int answer_group(Group group) except -1:
    cdef Subgraph subgraph = group.subgraph
    cdef const Pair* pairs = <Pair*>group.fields.items
    cdef size_t i
    cdef uint64_t count = group.fields.count // 3
    # Labels answer a very large batch sooner than the table that precompute built in their place.
    cdef uint64_t work = 1ULL << 60 if count > PAIRS_PER_WORD * subgraph.lexicon.count else 0
    work *= subgraph.precomputed
    cdef int method = methods.choose_method(subgraph, methods.DISTANCES, count, work)
    if method == methods.LOOKUPS:
        for i in range(count):
            distance = methods.distance_between(
                subgraph, listed_end(&pairs[i].anchor), listed_end(&pairs[i].other), None
            )
            group.steps.items[pairs[i].place] = as_number(distance)
        return 0
    sort_by_anchor(group, count)
    if method != methods.LABELS:
        if count * WORDS_PER_PAIR >= subgraph.lexicon.count:
            subgraph.components()
        divide(group, count, PIECE * (32 if method == methods.TABLE else 1))
        work = expected_work(group, method)
        if method in (methods.HAMMING, methods.EDGES) and methods.has_landmarks(subgraph, work):
            work = expected_work(group, methods.LANDMARKS)
        method = methods.choose_method(subgraph, methods.DISTANCES, count, work)
    if method == methods.LABELS:
        return run_tasks(look_up_piece, group, (count - 1) // LABELLED_PIECE + 1, worker_count())
    return search_pieces(group, method, slice(None))


cdef int search_pieces(Group group, int method, slice chosen) except -1:
    group.bound = methods.bound_of(group.subgraph, method)
    group.table = peek(group.subgraph.table) if method == methods.TABLE else None
    group.taken, group.work = group.waiting[chosen], []
    del group.waiting[chosen]
    return run_tasks(search_piece, group, len(group.taken), worker_count())


cdef uint64_t expected_work(Group group, int method) except? 0:
    # That of the pieces which still wait once a few have been searched.
    cdef size_t samples = min(len(group.waiting) // PIECES_PER_SAMPLE, MOST_SAMPLES)
    if samples == 0:
        return 0
    stride = (len(group.waiting) - 1) // samples + 1
    search_pieces(group, method, slice(stride // 2, None, stride))
    return sum(group.work) * len(group.waiting) // len(group.work)


cdef int look_up_piece(object context, size_t piece, size_t worker) except -1:
    cdef Group group = context
    cdef Labels labels = peek(group.subgraph.labels)
    cdef Buffer table = labels.take_table()
    cdef const Pair* pairs = <Pair*>group.fields.items
    cdef size_t i, start = piece * LABELLED_PIECE
    cdef size_t last = min(start + LABELLED_PIECE, group.fields.count // 3) - 1
    with nogil:
        for i in range(start, last + 1):
            prefetch(labels.spans + pairs[min(i + 8, last)].other)
            fetch_label(labels, pairs[min(i + 2, last)].other)
            if pairs[min(i + 2, last)].anchor != pairs[min(i + 1, last)].anchor:
                fetch_label(labels, pairs[min(i + 2, last)].anchor)
            if i == start or pairs[i].anchor != pairs[i - 1].anchor:
                load_word(labels, pairs[i].anchor, <int32_t*>table.data, True)
            group.steps.items[pairs[i].place] = <uint32_t>labelled_distance(
                labels, pairs[i].anchor, pairs[i].other, <int32_t*>table.data
            )
            if i == last or pairs[i].anchor != pairs[i + 1].anchor:
                load_word(labels, pairs[i].anchor, <int32_t*>table.data, False)
            poll(i, cost=64)
    labels.idle_tables.append(table)
    return 0


cdef inline void fetch_label(Labels labels, word_id word) noexcept nogil:
    cdef size_t line, lines = (labels.spans[word].block + labels.spans[word].size) // 16 + 1
    cdef const uint32_t* label = labels.entries + labels.spans[word].start
    for line in range(lines):
        prefetch(label + 16 * line)


cdef int search_piece(object context, size_t number, size_t worker) except -1:
    cdef Group group = context
    group.work.append(search_pairs(group, group.taken[number]))
    return 0


cdef uint64_t search_pairs(Group group, size_t piece) except? 0:
    # Returns the work done.
    cdef Components components = peek(group.subgraph.known_components)
    cdef Workspace space = group.subgraph.with_edges().take()
    cdef const Pair* pairs = <Pair*>group.fields.items
    cdef size_t end, start = group.piece_starts.items[piece]
    cdef size_t stop = group.piece_starts.items[piece + 1]
    with nogil:
        while start < stop:
            end = start + 1
            while end < stop and pairs[end].anchor == pairs[start].anchor:
                end += 1
            if end < stop and covers(group.table, pairs[end].anchor, pairs[end].anchor):
                fetch_row(group.table, pairs[end].anchor)
            start += search_singly(group, space, components, pairs + start, end - start)
            if start < end:
                search_together(group, space, pairs + start, end - start)
            start = end
    work = space.work
    space.give_back()
    return work


cdef Py_ssize_t search_singly(
    Group group, Workspace space, Components components, const Pair* pairs, size_t count
) except -1 nogil:
    # Stops once one search from the anchor looks cheaper than the rest. Returns how many it did.
    cdef uint64_t before = space.work
    cdef int64_t steps
    cdef size_t i
    for i in range(count):
        if covers(group.table, pairs[i].anchor, pairs[i].other):
            steps = group.table.distance(pairs[i].other, pairs[i].anchor)
            group.steps.items[pairs[i].place] = <uint32_t>steps
            spend(&space.unchecked, 64)
            continue
        if i and (space.work - before) // i * (count - i) > size_of_graph(space.graph):
            return i
        if known_apart(components, pairs[i].anchor, pairs[i].other):
            steps = UNREACHED
        else:
            steps = methods.search_on_edges(
                group.subgraph, space, group.bound, listed_end(&pairs[i].anchor),
                listed_end(&pairs[i].other), False,
            )
        space.reset()
        group.steps.items[pairs[i].place] = <uint32_t>steps
        spend(&space.unchecked, 64)
    return count


cdef int search_together(
    Group group, Workspace space, const Pair* pairs, size_t count
) except -1 nogil:
    cdef size_t i
    space.search_all(&pairs[0].anchor, 1)
    space.write_levels(space.forward, 0, 1)
    for i in range(count):
        group.steps.items[pairs[i].place] = space.levels[pairs[i].other] - 1
        poll(i)
    space.erase_levels(space.forward)
    space.reset()
    return 0


cdef int sort_by_anchor(Group group, size_t count) except -1:
    cdef size_t i, words = group.subgraph.lexicon.count
    # Words may share a counter, which only makes a choice of anchor less good.
    cdef size_t mask = (<size_t>1 << bit_length(min(words, 4 * count))) - 1
    cdef Buffer use_counts = zeroed(mask + 1, sizeof(uint32_t)), order = allocate(count, 8)
    cdef uint32_t* uses = <uint32_t*>use_counts.data
    cdef uint64_t* keys = <uint64_t*>order.data
    cdef Pair* pairs = <Pair*>group.fields.items
    cdef word_id a, b
    cdef Ids fields = Ids()
    fields.make_room(3 * count)
    with nogil:
        for i in range(count):
            uses[pairs[i].anchor & mask] += 1
            uses[pairs[i].other & mask] += 1
            poll(i)
        for i in range(count):
            a, b = pairs[i].anchor, pairs[i].other
            pairs[i].anchor = b if uses[b & mask] > uses[a & mask] else a
            pairs[i].other = a ^ b ^ pairs[i].anchor
            keys[i] = <uint64_t>pairs[i].anchor << 32 | i
            poll(i)
    sort_by_bits(keys, count, 32, 32 + bit_length(words))
    with nogil:
        for i in range(count):
            (<Pair*>fields.items)[i] = pairs[<uint32_t>keys[i]]
            poll(i)
    fields.count, group.fields = 3 * count, fields
    return 0


cdef int divide(Group group, size_t count, size_t piece) except -1:
    cdef const Pair* pairs = <Pair*>group.fields.items
    cdef size_t i, start = 0
    group.piece_starts = Ids()
    push(group.piece_starts, 0)
    for i in range(1, count):
        if i - start >= piece and pairs[i].anchor != pairs[i - 1].anchor:
            start = i
            push(group.piece_starts, start)
    group.waiting = list(range(group.piece_starts.count))
    return push(group.piece_starts, count)
