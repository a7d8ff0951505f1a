"""Counts, lists, indexes and ranks the ladders in a graph of steps.

The number of ways on from a word is the sum of the ways on from the words that follow it:

    dog 1, log 1    dot 1, lot 1    hot 2

Those sums count the ladders without listing them, and say which way the k-th ladder goes.
"""

cimport cython
from libc.math cimport INFINITY
from libc.stdint cimport uint32_t, uint64_t

from wordladder._core.ladders.dag cimport Dag, build_dag, root_of
from wordladder._core.ladders.query cimport Query
from wordladder._core.support.buffer cimport Buffer, Ids, allocate, push
from wordladder._core.support.machine cimport NONE
from wordladder._core.support.signals cimport spend
from wordladder._core.support.sorting cimport sort_ids
from wordladder._core.words.lexicon cimport Lexicon, frequency_of


cdef enum:
    FEW_STEPS = 1 << 12  # so few counts below 2 ** 48 cannot overflow when added


def shortest_paths(Query query):
    """Return every shortest ladder of a query, or None if it has none."""
    cdef Dag dag = None if query is None else build_dag(query)
    if dag is None:
        return None
    cdef Paths paths = Paths.__new__(Paths)
    paths.dag, paths.lexicon = dag, query.subgraph.lexicon
    paths.steps = 0 if query.direct == 0 else dag.middle_count + 1
    return paths


cdef int push_next_words(Dag dag, uint32_t node, Ids found, Buffer scratch) except -1 nogil:
    # The word nodes one step on from a node, in order.
    cdef size_t i, j, start = found.count
    cdef uint32_t target
    cdef bint through_hub = False
    for i in range(dag.starts.items[node], dag.starts.items[node + 1]):
        target = dag.targets.items[i]
        if dag.words.items[target] != NONE:
            push(found, target)
            continue
        through_hub = True
        for j in range(dag.starts.items[target], dag.starts.items[target + 1]):
            push(found, dag.targets.items[j])
    if through_hub:
        sort_ids(found.items + start, found.count - start, NULL, NULL, scratch)
    return 0


@cython.final
@cython.no_gc
cdef class Paths:
    cdef Dag dag
    cdef Lexicon lexicon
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
        cdef list ways = []
        cdef size_t node, i, start, stop, unchecked = 0
        if self.counts is not None:
            return self.counts
        for node in range(self.dag.words.count):
            start, stop = self.dag.starts.items[node], self.dag.starts.items[node + 1]
            total = ways[self.dag.targets.items[start]] if start < stop else 1
            for i in range(start + 1, stop):
                total += ways[self.dag.targets.items[i]]
            ways.append(total)
            spend(&unchecked, 16 * (stop - start))
        self.counts = ways
        return ways

    def count(self):
        cdef Buffer memory = allocate(self.dag.words.count, sizeof(uint64_t))
        cdef uint64_t* ways = <uint64_t*>memory.data
        cdef size_t node, i
        # Nearly every count is small, and then needs no Python integers.
        for node in range(self.dag.words.count if self.dag.targets.count < FEW_STEPS else 0):
            ways[node] = self.dag.starts.items[node] == self.dag.starts.items[node + 1]
            for i in range(self.dag.starts.items[node], self.dag.starts.items[node + 1]):
                ways[node] += ways[self.dag.targets.items[i]]
            if ways[node] >> 48:
                break
            if node == root_of(self.dag):
                return ways[node]
        return self.ways_on()[root_of(self.dag)]

    def at(self, rank):
        """Return the ladder with ``rank`` others before it; 0 <= rank < count."""
        cdef list middle = [], ways = self.ways_on()
        cdef Ids choices = Ids()
        cdef Buffer scratch = Buffer()
        cdef uint32_t node = root_of(self.dag)
        cdef size_t i, unchecked = 0
        while <size_t>len(middle) < self.dag.middle_count:
            choices.count = 0
            push_next_words(self.dag, node, choices, scratch)
            for i in range(choices.count):
                node = choices.items[i]
                if i + 1 == choices.count or rank < ways[node]:
                    break
                rank -= ways[node]
            middle.append(self.word(node))
            spend(&unchecked, 16 * choices.count)
        return self.dag.query.with_ends(middle)

    def __iter__(self):
        # The stack holds, for each level so far, the words still to be tried there.
        cdef Ids stack = Ids(), nexts = Ids(), ends = Ids()
        cdef Buffer scratch = Buffer()
        cdef size_t level = 0, unchecked = 0, levels = self.dag.middle_count
        cdef uint32_t node = root_of(self.dag)
        cdef list ladder = self.dag.query.with_ends([None] * levels)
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
        cdef uint32_t node = root_of(self.dag)
        cdef size_t i, level
        cdef list middle = []
        if <size_t>len(ladder) != self.steps + 1:
            return False
        for level in range(1, self.dag.middle_count + 1):
            choices.count = 0
            push_next_words(self.dag, node, choices, Buffer())
            for i in range(choices.count):
                node = choices.items[i]
                if self.word(node) == ladder[level]:
                    break
            middle.append(self.word(node))
        return ladder == self.dag.query.with_ends(middle)

    def second_words(self):
        """Return the words that can follow the first, sorted."""
        cdef Ids choices = Ids()
        if self.dag.middle_count == 0:
            return self.dag.query.with_ends([])[1:]
        push_next_words(self.dag, root_of(self.dag), choices, Buffer())
        return [self.word(choices.items[i]) for i in range(choices.count)]

    def step_count(self):
        """Return how many pairs of words follow each other on some ladder."""
        cdef const uint32_t* starts = self.dag.starts.items
        cdef uint32_t node, edge, target
        cdef uint64_t count = 0
        for node in range(self.dag.words.count):
            if self.dag.words.items[node] == NONE and node != root_of(self.dag):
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
        cdef list levels = [], nodes = [root_of(self.dag)]
        cdef size_t depth, i, unchecked = 0
        for depth in range(self.steps):
            steps, following = [], set()
            for node in nodes:
                word = self.word(node) if depth else self.dag.query.begin
                choices.count = 0
                push_next_words(self.dag, node, choices, Buffer())
                for i in range(choices.count):
                    following.add(choices.items[i])
                    steps.append((word, self.word(choices.items[i])))
                if choices.count == 0:
                    steps.append((word, self.dag.query.end))
                spend(&unchecked, 16 * choices.count)
            levels.append(steps)
            nodes = sorted(following)
        return levels

    def most_familiar(self):
        """Return the ladder with the commonest rarest word, then the largest total frequency."""
        cdef Buffer memory = allocate(self.dag.words.count, sizeof(double) + sizeof(uint32_t))
        cdef double* values = <double*>memory.data
        cdef uint32_t* best = <uint32_t*>(values + self.dag.words.count)
        cdef uint32_t node = root_of(self.dag)
        cdef list ladder = [self.dag.query.begin]
        # The first pass finds the best rarest word, and the second the best total with it.
        rate(self.dag, self.lexicon, -1, values, best)
        if self.lexicon.has_frequencies():
            rate(self.dag, self.lexicon, values[node], values, best)
        while best[node] != NONE:
            node = best[node]
            ladder.append(self.lexicon.word(self.dag.words.items[node]))
        if self.steps:
            ladder.append(self.dag.query.end)
        return ladder


cdef int rate(
    Dag dag, Lexicon lexicon, double floor, double* values, uint32_t* best
) except -1 nogil:
    # For each node, the best word node to go on to and the value of going that way: the frequency
    # of the rarest word if floor is negative, else the total over words no rarer than floor.
    cdef size_t node, i, unchecked = 0
    cdef uint32_t target, choice
    cdef double value, frequency
    for node in range(dag.words.count):
        value, choice = (INFINITY if floor < 0 else 0), NONE
        for i in range(dag.starts.items[node], dag.starts.items[node + 1]):
            target = dag.targets.items[i]
            if dag.words.items[target] == NONE:
                target = best[target]
            if choice == NONE or values[target] > value or (
                values[target] == value and target < choice
            ):
                value, choice = values[target], target
            spend(&unchecked, 1)
        if dag.words.items[node] != NONE:
            frequency = frequency_of(lexicon, dag.words.items[node])
            if floor < 0:
                value = min(value, frequency)
            elif frequency < floor or value == -INFINITY:
                value = -INFINITY
            else:
                value += frequency
        values[node], best[node] = value, choice
    return 0
