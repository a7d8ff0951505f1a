"""Counts, lists and indexes the ladders in a graph of steps.

The number of ways on from a word is the sum of the ways on from the words that follow it:

    dog 1, log 1    dot 1, lot 1    hot 2

Those sums count the ladders without listing them, and say which way the k-th ladder goes.
"""

cimport cython
from libc.stdint cimport uint32_t, uint64_t

from wordladder._core.ladders.dag cimport ROOT, Dag, bare_dag, build_dag, copy_of
from wordladder._core.ladders.familiar cimport most_familiar
from wordladder._core.ladders.query cimport Query
from wordladder._core.methods cimport distance_between
from wordladder._core.support.buffer cimport Buffer, Ids, allocate, push
from wordladder._core.support.machine cimport NONE
from wordladder._core.support.signals cimport spend
from wordladder._core.support.sorting cimport sort_ids
from wordladder._core.traversal.bfs cimport Workspace
from wordladder._core.words.lexicon cimport Lexicon


cdef enum:
    FEW_STEPS = 1 << 16  # so few counts below 2 ** 48 cannot overflow when added


def fewest_steps(Query query):
    """Return the steps of a query's shortest ladder, or None if it has none."""
    cdef Workspace space
    if query is None or query.direct >= 0:
        return query and query.direct
    if query.unread is None and query.start.count and query.finish.count:
        return distance_between(query.subgraph, query.start, query.finish, query.avoided)
    if (space := build_dag(query)) is None:
        return None
    steps = space.steps
    space.give_back()
    return steps


def shortest_paths(Query query):
    """Return every shortest ladder of a query, or None if it has none."""
    if query is None:
        return None
    cdef Paths paths = Paths.__new__(Paths)
    cdef Workspace space
    paths.query, paths.lexicon = query, query.subgraph.lexicon
    if query.direct >= 0:
        paths.dag = bare_dag(paths.lexicon, query.direct)
    else:
        space = build_dag(query)
        if space is None:
            return None
        paths.dag = copy_of(space.dag)
        space.give_back()
    paths.steps = paths.dag.steps
    paths.middle_count = max(paths.steps, <size_t>1) - 1
    return paths


cdef bint word_precedes(const void* dag, uint32_t a, uint32_t b) noexcept nogil:
    return (<Dag>dag).lexicon.precedes((<Dag>dag).words.items[a], (<Dag>dag).words.items[b])


cdef int push_next_words(Dag dag, uint32_t node, Ids found, Buffer scratch) except -1 nogil:
    # The word nodes one step on from a node, in the order of their words.
    cdef size_t i, j, start = found.count
    cdef uint32_t target
    for i in range(dag.starts.items[node], dag.starts.items[node + 1]):
        target = dag.targets.items[i]
        if dag.words.items[target] != NONE:
            push(found, target)
            continue
        for j in range(dag.starts.items[target], dag.starts.items[target + 1]):
            push(found, dag.targets.items[j])
    if found.count - start > 1:
        sort_ids(found.items + start, found.count - start, word_precedes, <void*>dag, scratch)
    return 0


cdef inline bint is_last(Dag dag, size_t node) noexcept nogil:
    # Whether it is a step from the end.
    cdef bint is_hub = dag.words.items[node] == NONE and node != ROOT
    return dag.starts.items[node] == dag.starts.items[node + 1] and not is_hub


@cython.final
@cython.no_gc
cdef class Paths:
    cdef Dag dag
    cdef Query query
    cdef Lexicon lexicon
    cdef size_t middle_count  # words on each ladder between its ends
    cdef readonly size_t steps
    # Both are filled on demand, in critical sections for the sake of free-threaded Python.
    cdef list spellings  # by node
    cdef list counts  # by node: the number of ways on to the end

    @cython.critical_section
    cdef object word(self, uint32_t node):
        if self.spellings is None:
            self.spellings = [None] * self.dag.words.count
        word = self.spellings[node]
        if word is None:
            word = self.spellings[node] = self.lexicon.word(self.dag.words.items[node])
        return word

    @cython.critical_section
    cdef list ways_on(self):
        cdef size_t node, i, start, stop, unchecked = 0
        if self.counts is not None:
            return self.counts
        cdef list ways = [0] * self.dag.words.count
        for node in reversed(range(self.dag.words.count)):
            start, stop = self.dag.starts.items[node], self.dag.starts.items[node + 1]
            if start == stop:
                ways[node] = 1 if is_last(self.dag, node) else 0
                continue
            total = ways[self.dag.targets.items[start]]
            for i in range(start + 1, stop):
                total += ways[self.dag.targets.items[i]]
            ways[node] = total
            spend(&unchecked, 16 * (stop - start))
        self.counts = ways
        return ways

    def count(self):
        cdef Buffer memory = allocate(self.dag.words.count, sizeof(uint64_t))
        cdef uint64_t* ways = <uint64_t*>memory.data
        cdef size_t node, i
        # Nearly every count is small, and then needs no Python integers.
        cdef size_t small = self.dag.words.count if self.dag.targets.count < FEW_STEPS else 0
        for node in reversed(range(small)):
            ways[node] = is_last(self.dag, node)
            for i in range(self.dag.starts.items[node], self.dag.starts.items[node + 1]):
                ways[node] += ways[self.dag.targets.items[i]]
            if ways[node] >> 48:
                break
            if node == ROOT:
                return ways[node]
        return self.ways_on()[ROOT]

    def at(self, rank):
        """Return the ladder with ``rank`` others before it; 0 <= rank < count."""
        cdef list middle = [], ways = self.ways_on()
        cdef Ids choices = Ids()
        cdef Buffer scratch = Buffer()
        cdef uint32_t node = ROOT
        cdef size_t i, unchecked = 0
        while <size_t>len(middle) < self.middle_count:
            choices.count = 0
            push_next_words(self.dag, node, choices, scratch)
            for i in range(choices.count):
                node = choices.items[i]
                if i + 1 == choices.count or rank < ways[node]:
                    break
                rank -= ways[node]
            middle.append(self.word(node))
            spend(&unchecked, 16 * choices.count)
        return self.query.with_ends(middle)

    def __iter__(self):
        # The stack holds, for each level so far, the words still to be tried there.
        cdef Ids stack = Ids(), nexts = Ids(), ends = Ids()
        cdef Buffer scratch = Buffer()
        cdef size_t level = 0, unchecked = 0, levels = self.middle_count
        cdef uint32_t node = ROOT
        cdef list ladder = self.query.with_ends([None] * levels)
        nexts.make_room(levels)
        ends.make_room(levels)
        while True:
            while level < levels:
                nexts.items[level] = stack.count + 1
                push_next_words(self.dag, node, stack, scratch)
                ends.items[level] = stack.count
                node = stack.items[nexts.items[level] - 1]
                level += 1
                ladder[level] = self.word(node)
            spend(&unchecked, 16 + levels)
            yield ladder[:]
            while level and nexts.items[level - 1] == ends.items[level - 1]:
                level -= 1
            if level == 0:
                return
            stack.count = ends.items[level - 1]
            node = stack.items[nexts.items[level - 1]]
            nexts.items[level - 1] += 1
            ladder[level] = self.word(node)

    def holds(self, list ladder not None):
        """Whether ``ladder`` is one of these."""
        cdef Ids choices = Ids()
        cdef uint32_t node = ROOT
        cdef size_t i, level
        cdef list middle = []
        if <size_t>len(ladder) != self.steps + 1:
            return False
        for level in range(1, self.middle_count + 1):
            choices.count = 0
            push_next_words(self.dag, node, choices, Buffer())
            for i in range(choices.count):
                node = choices.items[i]
                if self.word(node) == ladder[level]:
                    break
            middle.append(self.word(node))
        return ladder == self.query.with_ends(middle)

    def second_words(self):
        """Return the words that can follow the first, sorted."""
        cdef Ids choices = Ids()
        if self.middle_count == 0:
            return self.query.with_ends([])[1:]
        push_next_words(self.dag, ROOT, choices, Buffer())
        return [self.word(choices.items[i]) for i in range(choices.count)]

    def step_count(self):
        """Return how many pairs of words follow each other on some ladder."""
        cdef const uint32_t* starts = self.dag.starts.items
        cdef uint32_t node, edge, target
        cdef uint64_t count = 0
        for node in range(self.dag.words.count):
            if self.dag.words.items[node] == NONE and node != ROOT:
                continue
            count += starts[node] == starts[node + 1]
            for edge in range(starts[node], starts[node + 1]):
                target = self.dag.targets.items[edge]
                through_hub = self.dag.words.items[target] == NONE
                count += starts[target + 1] - starts[target] if through_hub else 1
        return count if self.steps else 0

    def steps_by_level(self):
        """Return those pairs, in a sorted list for each level."""
        cdef Ids choices = Ids()
        cdef list levels = [], nodes = [ROOT]
        cdef size_t depth, i, unchecked = 0
        for depth in range(self.steps):
            steps, following = [], set()
            for node in nodes:
                word = self.word(node) if depth else self.query.begin
                choices.count = 0
                push_next_words(self.dag, node, choices, Buffer())
                for i in range(choices.count):
                    following.add(choices.items[i])
                    steps.append((word, self.word(choices.items[i])))
                if choices.count == 0:
                    steps.append((word, self.query.end))
                spend(&unchecked, 16 * choices.count)
            levels.append(steps)
            choices.count = 0
            for node in following:
                push(choices, node)
            sort_ids(choices.items, choices.count, word_precedes, <void*>self.dag, Buffer())
            nodes = [choices.items[i] for i in range(choices.count)]
        return levels

    def most_familiar(self, frozenset unsuitable=frozenset()):
        """Return the most familiar ladder, of those with no unsuitable word if there are any."""
        return most_familiar(self.dag, self.query.begin, self.query.end, unsuitable, Buffer())
