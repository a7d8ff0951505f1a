"""Ladders of exactly so many steps with no word twice, by depth-first search.

A word is tried only if a search around the words used so far can still reach the end in time.
"""

cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t

from wordladder._core.ladders.narrowing cimport Rungs
from wordladder._core.ladders.query cimport Query
from wordladder._core.support.buffer cimport Buffer, Ids, push
from wordladder._core.support.sorting cimport sort_ids
from wordladder._core.traversal.bfs cimport BLOCKED, UNREACHED, Workspace
from wordladder._core.words.lexicon cimport Lexicon, frequency_of, word_id


cdef enum:
    SEARCHING, FOUND, IMPOSSIBLE, GAVE_UP

cdef enum:
    SORTING_WORK = 16  # ranking a word takes about as long as following this many steps


@cython.final
cdef class ExactSearch:
    """Each call of ``next`` gives another ladder, within ``budget`` units of work, or None.

    ``patterns`` maps the place of a middle rung, from 0, to its code points, with None for a blank.
    Ladders come in sorted order, unless ``familiar`` has commoner words tried first.
    """

    cdef Query query
    cdef Lexicon lexicon
    cdef Workspace space  # None once the search is over
    cdef size_t middle_count
    cdef uint64_t budget
    cdef bint familiar
    cdef int state
    cdef readonly object empty_rung  # the middle rung that narrowing left without a word, or None

    cdef Rungs rungs  # None without patterns
    cdef Ids path
    cdef Ids stack  # the words still to be tried after each word of the path, the next on top
    cdef Ids bottoms  # where each of those lists starts
    cdef Ids found
    cdef Buffer scratch

    def __cinit__(
        self, Query query not None, size_t steps, dict patterns not None, uint64_t budget,
        bint familiar,
    ):
        if steps < 2:
            raise ValueError("a ladder of so few steps has no middle")
        self.query, self.lexicon, self.middle_count = query, query.subgraph.lexicon, steps - 1
        self.budget, self.familiar = budget, familiar
        self.path, self.stack, self.bottoms, self.found = Ids(), Ids(), Ids(), Ids()
        self.space, self.scratch = query.subgraph.with_edges().take(query.blocked), Buffer()
        with nogil:
            if query.direct == 0 or not could_fit(query, self.space, self.middle_count):
                self.state = IMPOSSIBLE
            self.space.work = 0
        if patterns and query.direct != 0:
            if <uint64_t>self.middle_count * (self.lexicon.count // 64 + 1) * 8 > budget:
                self.state = GAVE_UP
                return
            self.rungs = Rungs(query, self.space, self.middle_count, patterns)
            self.empty_rung = self.rungs.narrow(budget // 2)
            self.state = self.state if self.empty_rung is None else IMPOSSIBLE
        if self.state == SEARCHING:
            offer(self, query.first)

    @property
    def gave_up(self):
        return self.state == GAVE_UP

    def next(self):
        if self.state in (SEARCHING, FOUND):
            with nogil:
                self.state = explore(self, self.space)
        if self.state != FOUND:
            self.close()
            return None
        self.space.work = 0
        return self.query.with_ends(self.lexicon.words(self.path.items, self.path.count))

    def close(self):
        """Give the workspace back, for other questions."""
        if self.space is not None:
            self.space.set_marks(self.path, 0)
            self.space.give_back()
            self.space, self.state = None, max(self.state, <int>IMPOSSIBLE)


cdef int could_fit(Query query, Workspace space, size_t middle_count) except -1 nogil:
    # False if too few words are within reach, or if every ladder's length has the other parity.
    cdef size_t i, j, count, reached = 0
    cdef const uint32_t* targets
    cdef const uint32_t* levels = space.levels
    cdef uint32_t node
    cdef bint parity_allows = False
    space.search_all(query.first.items, query.first.count)
    space.write_levels(space.forward, 0, 1)
    for i in range(query.last.count):
        node = query.last.items[i]
        parity_allows |= levels[node] != 0 and levels[node] % 2 == middle_count % 2
    for i in range(space.forward.tail):
        node = space.forward.queue[i]
        reached += node < space.graph.words
        # Only a step within a level, which any hub offers, can change the parity.
        parity_allows |= node >= space.graph.words
        if not parity_allows:
            targets = space.targets_of(node, &count)
            for j in range(count):
                parity_allows |= levels[targets[j]] == levels[node]
    space.erase_levels(space.forward)
    space.reset()
    return parity_allows and reached >= middle_count


cdef bint tried_later(const void* context, uint32_t a, uint32_t b) noexcept nogil:
    cdef double left = 0, right = 0
    if (<ExactSearch>context).familiar:
        left = frequency_of((<ExactSearch>context).lexicon, a)
        right = frequency_of((<ExactSearch>context).lexicon, b)
    return left < right or (left == right and (<ExactSearch>context).lexicon.precedes(b, a))


cdef int offer(ExactSearch self, Ids words) except -1 nogil:
    # Stack the words that are to be tried at the next rung.
    cdef size_t i, bottom = self.stack.count
    push(self.bottoms, bottom)
    for i in range(words.count):
        if self.rungs is None or self.rungs.allows(self.path.count, words.items[i]):
            push(self.stack, words.items[i])
    self.space.work += SORTING_WORK * (self.stack.count - bottom)
    return sort_ids(
        self.stack.items + bottom, self.stack.count - bottom, tried_later, <void*>self, self.scratch
    )


cdef int explore(ExactSearch self, Workspace space) except -1 nogil:
    cdef word_id word
    if self.state == FOUND:
        self.path.count -= 1
    while True:
        while self.stack.count == self.bottoms.items[self.path.count]:
            if self.path.count == 0:
                return IMPOSSIBLE
            self.bottoms.count = self.path.count
            self.path.count -= 1
            space.marks[self.path.items[self.path.count]] = 0
        if space.work > self.budget:
            return GAVE_UP
        self.stack.count -= 1
        word = self.stack.items[self.stack.count]
        if can_finish(self.query, space, word, self.middle_count - self.path.count - 1):
            push(self.path, word)
            if self.path.count == self.middle_count:
                return FOUND
            space.marks[word] = BLOCKED
            self.found.count = 0
            space.graph.neighbors(word, self.found)
            offer(self, self.found)


cdef int can_finish(Query query, Workspace space, word_id word, size_t most) except -1 nogil:
    if space.marks[word] == BLOCKED:
        return False
    cdef int64_t steps = space.bidirectional(&word, 1, query.last.items, query.last.count, most)
    space.reset()
    return steps != UNREACHED
