"""Many distances at once, in pieces that any thread can take.

Pairs with a word in common, their anchor, go in one piece, where a single search from the anchor
can answer them all.
"""

cimport cython
from libc.stdint cimport int32_t, uint32_t, uint64_t

from wordladder._core.engine cimport Engine
from wordladder._core.support.buffer cimport Buffer, Ids, push, zeroed
from wordladder._core.support.machine cimport prefetch
from wordladder._core.support.signals cimport poll, spend
from wordladder._core.support.sorting cimport sort_ids
from wordladder._core.traversal.bfs cimport UNREACHED, Pool, Workspace
from wordladder._core.traversal.components cimport Components
from wordladder._core.traversal.landmark_labels cimport Labels
from wordladder._core.traversal.subgraph cimport Subgraph, steps_between
from wordladder._core.words.lexicon cimport word_id

from wordladder._base import limits
from wordladder._base.checks import too_many
from wordladder._base.question import Question


cdef enum:
    PIECE = 32  # searches; few, so that threads finish together
    LABELLED_PIECE = 8192
    # A pair for every so many words repays finding these first.
    EDGES_PAY = 10000
    COMPONENTS_PAY = 100


cdef struct Pair:
    word_id anchor  # the end that more pairs have in common
    word_id other
    uint32_t place  # among the answers


@cython.final
cdef class Group:
    # The pairs whose words are both listed in one subgraph.
    cdef Subgraph subgraph
    cdef Ids fields  # three to a Pair
    cdef Ids order  # pair numbers, those with one anchor together


@cython.final
cdef class Batch:
    """``pieces`` lists the arguments for ``run``. When all have run, ``answers`` is complete."""

    cdef Ids steps  # UNREACHED is stored as its 32-bit pattern
    cdef readonly list pieces
    cdef readonly bint stopped

    def __cinit__(self, Engine engine not None, given):
        cdef dict groups = {}
        cdef Group group = None
        cdef Subgraph subgraph
        cdef Py_ssize_t source, target
        cdef size_t unchecked = 0, most = limits.WORDS
        self.steps, self.pieces = Ids(), []
        for item in given:
            if self.steps.count == most:
                raise too_many("pairs")
            spend(&unchecked, 64)
            source = target = -1
            if type(item) in (tuple, list) and len(item) == 2:
                begin, end = item
                if type(begin) is str and type(end) is str and len(<str>begin):
                    subgraph = engine.subgraph(len(<str>begin))
                    source, target = subgraph.lexicon.find(begin), subgraph.lexicon.find(end)
            if source < 0 or target < 0:
                begin, end = engine.spelling.pair(item, self.steps.count)
                subgraph = engine.subgraph(len(begin))
                source, target = subgraph.lexicon.find(begin), subgraph.lexicon.find(end)
            if source < 0 or target < 0:
                distance = engine.distance(Question(begin, end))
                push(self.steps, <int32_t>(UNREACHED if distance is None else distance))
                continue
            if group is None or group.subgraph is not subgraph:
                group = groups.get(subgraph)
                if group is None:
                    group = groups[subgraph] = Group.__new__(Group)
                    group.subgraph, group.fields = subgraph, Ids()
            push(group.fields, source)
            push(group.fields, target)
            push(group.fields, self.steps.count)
            push(self.steps, 0)
        for group in groups.values():
            self.divide(group)

    cdef int divide(self, Group group) except -1:
        cdef Pair* pairs = <Pair*>group.fields.items
        cdef size_t i, start = 0, count = group.fields.count // 3
        cdef bint labelled = group.subgraph.labels is not None
        if count * EDGES_PAY < group.subgraph.lexicon.count and group.subgraph.linked is None:
            for i in range(count):
                distance = group.subgraph.distance(pairs[i].anchor, pairs[i].other)
                self.steps.items[pairs[i].place] = <int32_t>(
                    UNREACHED if distance is None else distance
                )
            return 0
        if count * COMPONENTS_PAY >= group.subgraph.lexicon.count:
            group.subgraph.components()
        group.order = Ids()
        for i in range(count):
            push(group.order, i)
        if not labelled:
            gather_by_anchor(group, pairs, count)
        order = group.order.items
        while start < count:
            i = min(count, start + (LABELLED_PIECE if labelled else PIECE))
            while i < count and pairs[order[i]].anchor == pairs[order[i - 1]].anchor:
                i += 1
            self.pieces.append((group, start, i))
            start = i
        return 0

    def stop(self):
        """Make every thread leave its piece at the next pair."""
        self.stopped = True

    def run(self, Group group not None, size_t start, size_t stop):
        cdef Labels labels = group.subgraph.labels
        cdef Components components = group.subgraph.known_components
        cdef Pool pool = group.subgraph.with_edges()
        cdef Workspace space = pool.take()
        cdef Buffer table = None if labels is None else labels.take_table()
        cdef const Pair* pairs = <Pair*>group.fields.items
        cdef const uint32_t* order = group.order.items
        cdef size_t end
        with nogil:
            while start < stop and not self.stopped:
                end = start + 1
                while end < stop and pairs[order[end]].anchor == pairs[order[start]].anchor:
                    end += 1
                if labels is not None:
                    fetch_labels(
                        labels, components, pairs + order[min(end + 2, stop - 1)],
                        pairs + order[min(end + 6, stop - 1)],
                    )
                self.answer(space, components, labels, table, pairs, order + start, end - start)
                start = end
        if labels is not None:
            labels.idle_tables.append(table)
        pool.give_back(space)

    cdef int answer(
        self, Workspace space, Components components, Labels labels, Buffer table,
        const Pair* pairs, const uint32_t* order, size_t count,
    ) except -1 nogil:
        # Pairs with one anchor are searched singly until that shows one search_all to be cheaper.
        cdef uint64_t before = space.work, flood_cost = space.graph.starts[space.graph.nodes]
        cdef const Pair* pair
        cdef size_t i
        for i in range(count):
            if self.stopped:
                break
            if i and (space.work - before) // i * (count - i) > flood_cost + space.graph.words:
                return self.answer_together(space, pairs, order + i, count - i)
            pair = pairs + order[i]
            self.steps.items[pair.place] = <uint32_t>steps_between(
                space, components, labels, table, pair.anchor, pair.other
            )
            spend(&space.unchecked, 64)
        return 0

    cdef int answer_together(
        self, Workspace space, const Pair* pairs, const uint32_t* order, size_t count
    ) except -1 nogil:
        cdef size_t i
        space.search_all(pairs[order[0]].anchor)
        space.write_levels(space.forward, 0, 1)
        for i in range(count):
            self.steps.items[pairs[order[i]].place] = (
                space.levels[pairs[order[i]].other] - 1
            )
            poll(i)
        space.erase_levels(space.forward)
        space.reset()
        return 0

    def answers(self):
        cdef const int32_t* steps = <int32_t*>self.steps.items
        cdef size_t i
        return [None if steps[i] == UNREACHED else steps[i] for i in range(self.steps.count)]


cdef inline void fetch_labels(
    Labels labels, Components components, const Pair* soon, const Pair* later
) noexcept nogil:
    prefetch(labels.spans + later.anchor)
    prefetch(labels.spans + later.other)
    prefetch(components.number + later.anchor)
    prefetch(components.number + later.other)
    fetch_label(labels, soon.anchor)
    fetch_label(labels, soon.other)


cdef inline void fetch_label(Labels labels, word_id word) noexcept nogil:
    cdef size_t line
    for line in range((labels.spans[word].block + labels.spans[word].size) // 16 + 1):
        prefetch(labels.entries.items + labels.spans[word].start + 16 * line)


cdef bint anchor_precedes(const void* pairs, uint32_t a, uint32_t b) noexcept nogil:
    return (<const Pair*>pairs)[a].anchor < (<const Pair*>pairs)[b].anchor


cdef int gather_by_anchor(Group group, Pair* pairs, size_t count) except -1:
    cdef Buffer use_storage = zeroed(group.subgraph.lexicon.count, sizeof(uint32_t))
    cdef Buffer scratch = Buffer()
    cdef uint32_t* uses = <uint32_t*>use_storage.data
    cdef size_t i
    with nogil:
        for i in range(count):
            uses[pairs[i].anchor] += 1
            uses[pairs[i].other] += 1
            poll(i)
        for i in range(count):
            if uses[pairs[i].other] > uses[pairs[i].anchor]:
                pairs[i].anchor, pairs[i].other = pairs[i].other, pairs[i].anchor
            poll(i)
        sort_ids(group.order.items, count, anchor_precedes, pairs, scratch)
    return 0
