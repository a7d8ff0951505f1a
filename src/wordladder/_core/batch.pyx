"""Many distances at once, in pieces that any thread can take."""

cimport cython
from libc.stdint cimport int32_t, uint32_t, uint64_t

from wordladder._core.buffer cimport Buffer, Ids, push
from wordladder._core.components cimport Components
from wordladder._core.engine cimport Engine
from wordladder._core.labels cimport Labels
from wordladder._core.lexicon cimport word_id
from wordladder._core.machine cimport prefetch
from wordladder._core.region cimport Region, steps_between
from wordladder._core.search cimport UNREACHED, Pool, Workspace
from wordladder._core.signals cimport poll, spend
from wordladder._core.sorting cimport sort_ids

from wordladder import _limits
from wordladder._checks import too_many


cdef enum:
    PIECE = 32  # searches; few, so that threads finish together
    LABELLED_PIECE = 8192
    # A pair for every so many words repays finding these first.
    EDGES_PAY = 10000
    COMPONENTS_PAY = 100


cdef struct Question:
    word_id anchor  # the end that more questions have in common
    word_id other
    uint32_t place  # among the answers


@cython.final
cdef class Group:
    # The questions whose words are both listed in one region.
    cdef Region region
    cdef Ids fields  # three to a Question
    cdef Ids order  # question numbers, those with one anchor together


@cython.final
cdef class Batch:
    """``pieces`` lists the arguments for ``run``. When all have run, ``answers`` is complete."""

    cdef Ids steps  # UNREACHED is stored as its 32-bit pattern
    cdef readonly list pieces
    cdef readonly bint stopped

    def __cinit__(self, Engine engine not None, pairs, clean):
        """``clean(pair, position)`` returns two checked words from any pair but two listed str."""
        cdef dict groups = {}
        cdef Group group = None
        cdef Region region
        cdef Py_ssize_t source, target
        cdef size_t unchecked = 0, most = _limits.WORDS
        self.steps, self.pieces = Ids(), []
        for pair in pairs:
            if self.steps.count == most:
                raise too_many("pairs")
            spend(&unchecked, 64)
            source = target = -1
            if type(pair) in (tuple, list) and len(pair) == 2:
                begin, end = pair
                if type(begin) is str and type(end) is str and len(<str>begin):
                    region = engine.region(len(<str>begin))
                    source, target = region.lexicon.find(begin), region.lexicon.find(end)
            if source < 0 or target < 0:
                begin, end = clean(pair, self.steps.count)
                region = engine.region(len(begin))
                source, target = region.lexicon.find(<str?>begin), region.lexicon.find(<str?>end)
            if source < 0 or target < 0:
                distance = engine.distance(begin, end, (), False)
                push(self.steps, <int32_t>(UNREACHED if distance is None else distance))
                continue
            if group is None or group.region is not region:
                group = groups.get(region)
                if group is None:
                    group = groups[region] = Group.__new__(Group)
                    group.region, group.fields = region, Ids()
            push(group.fields, source)
            push(group.fields, target)
            push(group.fields, self.steps.count)
            push(self.steps, 0)
        for group in groups.values():
            self.divide(group)

    cdef int divide(self, Group group) except -1:
        cdef Question* questions = <Question*>group.fields.items
        cdef size_t i, start = 0, count = group.fields.count // 3
        cdef bint labelled = group.region.labels is not None
        if count * EDGES_PAY < group.region.lexicon.count and group.region.linked is None:
            for i in range(count):
                distance = group.region.distance(questions[i].anchor, questions[i].other)
                self.steps.items[questions[i].place] = <int32_t>(
                    UNREACHED if distance is None else distance
                )
            return 0
        if count * COMPONENTS_PAY >= group.region.lexicon.count:
            group.region.components()
        group.order = Ids()
        for i in range(count):
            push(group.order, i)
        if not labelled:
            gather_by_anchor(group, questions, count)
        order = group.order.items
        while start < count:
            i = min(count, start + (LABELLED_PIECE if labelled else PIECE))
            while i < count and questions[order[i]].anchor == questions[order[i - 1]].anchor:
                i += 1
            self.pieces.append((group, start, i))
            start = i
        return 0

    def stop(self):
        """Make every thread leave its piece at the next question."""
        self.stopped = True

    def run(self, Group group not None, size_t start, size_t stop):
        cdef Labels labels = group.region.labels
        cdef Components components = group.region.known_components
        cdef Pool pool = group.region.with_edges()
        cdef Workspace space = pool.take()
        cdef const Question* questions = <Question*>group.fields.items
        cdef const uint32_t* order = group.order.items
        cdef size_t end
        with nogil:
            while start < stop and not self.stopped:
                end = start + 1
                while end < stop and questions[order[end]].anchor == questions[order[start]].anchor:
                    end += 1
                if labels is not None:
                    fetch_labels(
                        labels, components, questions + order[min(end + 2, stop - 1)],
                        questions + order[min(end + 6, stop - 1)],
                    )
                self.answer(space, components, labels, questions, order + start, end - start)
                start = end
        pool.give_back(space)

    cdef int answer(
        self, Workspace space, Components components, Labels labels,
        const Question* questions, const uint32_t* order, size_t count,
    ) except -1 nogil:
        # Questions with one anchor are searched singly until that shows one flood to be cheaper.
        cdef uint64_t before = space.work, flood_cost = space.graph.starts[space.graph.nodes]
        cdef const Question* question
        cdef size_t i
        for i in range(count):
            if self.stopped:
                break
            if i and (space.work - before) // i * (count - i) > flood_cost + space.graph.words:
                return self.answer_together(space, questions, order + i, count - i)
            question = questions + order[i]
            self.steps.items[question.place] = <uint32_t>steps_between(
                space, components, labels, question.anchor, question.other
            )
            spend(&space.unchecked, 64)
        return 0

    cdef int answer_together(
        self, Workspace space, const Question* questions, const uint32_t* order, size_t count
    ) except -1 nogil:
        cdef size_t i
        space.flood(questions[order[0]].anchor)
        space.write_levels(space.forward, 0, 1)
        for i in range(count):
            self.steps.items[questions[order[i]].place] = (
                space.numbers[questions[order[i]].other] - 1
            )
            poll(i)
        space.erase_levels(space.forward)
        space.forget()
        return 0

    def answers(self):
        cdef const int32_t* steps = <int32_t*>self.steps.items
        cdef size_t i
        return [None if steps[i] == UNREACHED else steps[i] for i in range(self.steps.count)]


cdef inline void fetch_labels(
    Labels labels, Components components, const Question* soon, const Question* later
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


cdef bint anchor_precedes(const void* questions, uint32_t a, uint32_t b) noexcept nogil:
    return (<const Question*>questions)[a].anchor < (<const Question*>questions)[b].anchor


cdef int gather_by_anchor(Group group, Question* questions, size_t count) except -1:
    cdef Pool pool = group.region.with_edges()
    cdef Workspace space = pool.take()
    cdef Buffer scratch = Buffer()
    cdef uint32_t* uses = space.numbers
    cdef size_t i
    with nogil:
        for i in range(count):
            uses[questions[i].anchor] += 1
            uses[questions[i].other] += 1
            poll(i)
        for i in range(count):
            if uses[questions[i].other] > uses[questions[i].anchor]:
                questions[i].anchor, questions[i].other = questions[i].other, questions[i].anchor
            poll(i)
        for i in range(count):
            uses[questions[i].anchor] = uses[questions[i].other] = 0
        sort_ids(group.order.items, count, anchor_precedes, questions, scratch)
    return pool.give_back(space)
