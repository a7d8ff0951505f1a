"""Ladders of exactly so many steps with no word twice, by depth-first search.

A word is tried only if a search around the words used so far can still reach the end in time.
Pruning takes a pass over the whole graph, so it waits until the search has cost about as much.
"""

cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t

from wordladder._core.edges.adjacency cimport size_of_graph
from wordladder._core.ladders.narrowing cimport Patterns, Rungs
from wordladder._core.ladders.query cimport Query
from wordladder._core.support.buffer cimport Buffer, Ids, push
from wordladder._core.support.sorting cimport sort_ids
from wordladder._core.traversal.bfs cimport BLOCKED, UNREACHED, Workspace
from wordladder._core.words.lexicon cimport Lexicon, frequency_of, word_id

from wordladder._base.messages import counted, shown
from wordladder._errors import GaveUpError


cdef enum:
    SEARCHING, FOUND, IMPOSSIBLE, GAVE_UP

cdef enum:
    SHORT_SEARCH = 10000
    SORTING_WORK = 16  # ranking a word takes about as long as following this many steps


@cython.final
cdef class ExactSearch:
    """Each call of ``next`` gives another ladder or None, or gives up past ``budget`` work.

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
    cdef bint is_pruned
    cdef uint64_t patience  # the work that may go by before that

    cdef Patterns patterns  # or None
    cdef Rungs rungs  # None until patterns have been pruned with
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
        self.space, self.scratch = query.take_workspace(), Buffer()
        self.patterns = Patterns(self.middle_count, patterns) if patterns else None
        self.patience = min(size_of_graph(self.space.graph) // 2, budget)
        self.state = IMPOSSIBLE if query.direct == 0 or query.last.count == 0 else SEARCHING
        offer(self, query.first)

    def prune(self):
        """Rule out what cannot work. Return the middle rung that is left with no word, or None."""
        cdef Workspace space = self.space
        cdef size_t kept = 0
        empty_rung, self.is_pruned = None, True
        self.query.screen_all(space)
        space.set_marks(self.path, 0)
        with nogil:
            if not could_fit(self.query, space, self.middle_count):
                self.state = IMPOSSIBLE
        space.work = 0
        if self.patterns is not None and self.query.direct != 0:
            if <uint64_t>self.middle_count * (self.lexicon.count // 64 + 1) * 8 > self.budget:
                self.state = self.state if self.state == IMPOSSIBLE else GAVE_UP
                return None
            self.rungs = Rungs(self.query, space, self.patterns)
            empty_rung = self.rungs.narrow(self.budget // 2)
            self.state = self.state if empty_rung is None else IMPOSSIBLE
        # The search may be under way, below a word that is now ruled out.
        while kept < self.path.count and allows(self, kept, self.path.items[kept]):
            kept += 1
        if kept < self.path.count:
            self.stack.count = self.bottoms.items[kept + 1]
            self.path.count, self.bottoms.count = kept, kept + 1
        space.set_marks(self.path, BLOCKED)
        return empty_rung

    def next(self):
        if self.state == FOUND:
            self.state, self.path.count = SEARCHING, self.path.count - 1
        if self.state == SEARCHING and not self.is_pruned:
            self.state = explore_within(self, self.patience)
            self.patience -= min(self.patience, self.space.work)
            if self.state == SEARCHING:
                self.prune()
        if self.state == SEARCHING:
            self.state = explore_within(self, self.budget)
            self.state = GAVE_UP if self.state == SEARCHING else self.state
        if self.state != FOUND:
            self.close()
            if self.state == GAVE_UP:
                raise gave_up(self)
            return None
        self.space.work = 0
        return self.query.with_ends(self.lexicon.words(self.path.items, self.path.count))

    def close(self):
        """Give the workspace back, for other questions."""
        if self.space is not None:
            self.space.set_marks(self.path, 0)
            self.space.give_back()
            self.space, self.state = None, max(self.state, <int>IMPOSSIBLE)


cdef object gave_up(ExactSearch search):
    return GaveUpError(
        f"gave up looking for a ladder of exactly {counted(search.middle_count + 1, 'step')} from "
        f"{shown(search.query.begin)} to {shown(search.query.end)} after "
        f"{counted(search.budget, 'unit')} of work; one may still exist, so try a larger budget"
    )


cdef int could_fit(Query query, Workspace space, size_t middle_count) except -1 nogil:
    # False if the end is too far, too few words are within reach, or every ladder's length has the
    # other parity.
    cdef size_t i, j, count, reached = 0
    cdef const uint32_t* targets
    cdef const uint32_t* levels = space.levels
    cdef uint32_t node
    cdef bint parity_allows = False
    cdef int64_t steps = space.bidirectional(
        query.first.items, query.first.count, query.last.items, query.last.count, middle_count - 1
    )
    space.reset()
    if steps == UNREACHED:
        return False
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


cdef inline bint allows(ExactSearch self, size_t rung, word_id word) noexcept nogil:
    if self.rungs is not None:
        return self.rungs.allows(rung, word)
    return self.patterns is None or self.patterns.fit(rung, self.lexicon, word)


cdef int offer(ExactSearch self, Ids words) except -1 nogil:
    # Stack the words that are to be tried at the next rung.
    cdef size_t i, bottom = self.stack.count
    push(self.bottoms, bottom)
    for i in range(words.count):
        if allows(self, self.path.count, words.items[i]):
            push(self.stack, words.items[i])
    self.space.work += SORTING_WORK * (self.stack.count - bottom)
    return sort_ids(
        self.stack.items + bottom, self.stack.count - bottom, tried_later, <void*>self, self.scratch
    )


cdef int explore_within(ExactSearch self, uint64_t work) except -1:
    # Returns SEARCHING if the work runs out.
    # It keeps the GIL for a short search, and for one that looks words up.
    cdef uint64_t with_gil = work if self.query.unread is not None else SHORT_SEARCH
    cdef int state = explore(self, self.space, min(work, with_gil))
    if state != SEARCHING:
        return state
    with nogil:
        return explore(self, self.space, work)


cdef int explore(ExactSearch self, Workspace space, uint64_t work) except -1 nogil:
    cdef word_id word
    cdef size_t left
    while True:
        while self.stack.count == self.bottoms.items[self.path.count]:
            if self.path.count == 0:
                return IMPOSSIBLE
            self.bottoms.count = self.path.count
            self.path.count -= 1
            space.marks[self.path.items[self.path.count]] = 0
        if space.work > work:
            return SEARCHING
        self.stack.count -= 1
        word = self.stack.items[self.stack.count]
        if self.query.unread is not None:
            with gil:
                self.query.screen(space, word)
        left = self.middle_count - self.path.count - 1
        if allows(self, self.path.count, word) and can_finish(self.query, space, word, left):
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
