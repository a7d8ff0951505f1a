"""Ladders of exactly so many steps with no word twice, by depth-first search.

At first a word is tried only if a search around the words used so far can still reach the end in
time. That is costly, so as the work mounts it is reviewed, and about as much is spent on each aid:

- a corridor, which says at once where a word can stand, though not whether the way is blocked;
- bounds on how familiar a ladder could be, where only the best are wanted;
- pruning, which takes a pass over the whole graph.
"""

cimport cython
from libc.math cimport INFINITY
from libc.stdint cimport int64_t, uint32_t

from wordladder._core.edges.adjacency cimport size_of_graph
from wordladder._core.ladders.corridor cimport find_corridor, has_room_for
from wordladder._core.ladders.query cimport holds
from wordladder._core.ladders.ranking cimport compare
from wordladder._core.support.buffer cimport push
from wordladder._core.support.machine cimport prefetch
from wordladder._core.support.signals cimport spend
from wordladder._core.support.sorting cimport sort_ids
from wordladder._core.traversal.bfs cimport BLOCKED, NO_LIMIT, UNREACHED
from wordladder._core.words.lexicon cimport frequency_of, word_id

from wordladder._base.messages import counted, shown
from wordladder._errors import GaveUpError


cdef enum:
    SEARCHING, FOUND, IMPOSSIBLE, GAVE_UP

cdef enum:
    WORK_PER_RUNG = 700  # of a search that goes straight to a ladder, and needs no review
    PROMISING_SHARE = 5  # one that has filled 1 rung in 5 by then may go on for a while
    SHORT_SEARCH = 10000
    SORTING_WORK = 16  # ranking a word takes about as long as following this many steps


cdef uint64_t NEVER = 1ULL << 63


@cython.final
cdef class ExactSearch:
    """Each call of ``next`` gives another ladder or None, or gives up past ``budget`` work.

    ``patterns`` maps the place of a middle rung, from 0, to its code points, with None for a blank.
    Ladders come in sorted order.
    """

    def __cinit__(
        self, Query query not None, size_t steps, dict patterns not None, uint64_t budget
    ):
        if steps < 2:
            raise ValueError("a ladder of so few steps has no middle")
        self.query, self.lexicon, self.middle_count = query, query.subgraph.lexicon, steps - 1
        self.path, self.stack, self.bottoms = Ids(), Ids(), Ids()
        self.space = query.take_workspace()
        self.patterns = Patterns(self.middle_count, patterns) if patterns else None
        self.budget = self.deadline = budget
        self.next_review = <uint64_t>self.middle_count * WORK_PER_RUNG
        self.pruning_due = size_of_graph(self.space.graph) // 2
        self.state = IMPOSSIBLE if query.direct == 0 or query.last.count == 0 else SEARCHING

    def prune(self):
        """Rule out what cannot work. Return the middle rung that is left with no word, or None."""
        cdef Workspace space = self.space
        cdef size_t kept = 0
        cdef uint64_t work = space.work
        empty_rung, self.pruning_due = None, NEVER
        self.query.screen_all(space)
        space.set_marks(self.path, 0)
        with nogil:
            if not could_fit(self.query, space, self.middle_count):
                self.state = IMPOSSIBLE
        space.work = 0
        if self.patterns is not None and self.query.direct != 0:
            if <uint64_t>self.middle_count * (self.lexicon.count // 64 + 1) * 8 > self.budget:
                self.state = self.state if self.state == IMPOSSIBLE else GAVE_UP
                space.work = work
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
        space.work, self.deadline = work, work + self.budget
        return empty_rung

    cpdef list next(self):
        if advance(self, NEVER) != FOUND:
            self.close()
            if self.state == GAVE_UP:
                raise self.gave_up()
            return None
        self.deadline = self.space.work + self.budget
        return self.query.with_ends(self.lexicon.words(self.path.items, self.path.count))

    cdef bint rank(self, Ranking ranking, uint64_t enough) except -1:
        cdef double floor = ranking.floor()
        if ranking.is_weighted:
            self.ranking, self.rarest = ranking, Buffer()
        if ranking.wanted > 1 and self.state == SEARCHING:  # which is sure to repay a corridor
            review(self, self.budget)
        while advance(self, enough if ranking.count else NEVER) == FOUND:
            ranking.add(self.path)
            if ranking.is_full and not ranking.is_weighted:  # all tie, so the first are the best
                break
            if ranking.floor() > floor:
                floor, self.next_review = ranking.floor(), min(self.next_review, self.repaid)
        is_certain, self.spent = self.state in (FOUND, IMPOSSIBLE), self.space.work
        ranking.survey(None, 0)
        ranking.settle()
        self.close()
        return is_certain

    cdef bint has_so_many_or_more(self) except -1:
        self.may_be_longer, self.next_review, self.pruning_due = True, NEVER, NEVER
        is_found = self.next() is not None
        self.close()
        return is_found

    cpdef close(self):
        """Give the workspace back, for other questions."""
        if self.space is not None:
            if self.corridor is not None:
                self.corridor.erase()
            self.space.set_marks(self.path, 0)
            self.space.give_back()
            self.space, self.corridor, self.state = None, None, max(self.state, <int>IMPOSSIBLE)

    cdef object gave_up(self):
        return GaveUpError(
            f"gave up looking for a ladder of exactly {counted(self.middle_count + 1, 'step')} "
            f"from {shown(self.query.begin)} to {shown(self.query.end)} after "
            f"{counted(self.budget, 'unit')} of work; one may still exist, so try a larger budget"
        )


cdef int advance(ExactSearch self, uint64_t pause) except -1:
    # To the next ladder. Returns the state, which is SEARCHING if the work reaches `pause`.
    if self.state == FOUND:
        self.state, self.path.count = SEARCHING, self.path.count - 1
        self.last_found = self.space.work
    if self.state == SEARCHING and self.bottoms.count == 0:
        offer(self, self.query.first)
    while self.state == SEARCHING and self.space.work <= pause:
        if self.space.work > min(self.deadline, self.pruning_due) and self.pruning_due != NEVER:
            self.prune()
        elif self.space.work > self.deadline:
            self.state = GAVE_UP
        elif self.space.work > self.next_review and is_well_on_the_way(self):
            self.is_put_off = True
            self.next_review = 4 * self.space.work * (self.middle_count // self.path.count)
        elif self.space.work > self.next_review:
            review(self, min(2 * self.space.work, self.budget // 4))
        else:
            self.state = explore_within(
                self, min(pause, self.deadline, self.pruning_due, self.next_review)
            )
    return self.state


cdef inline bint is_well_on_the_way(ExactSearch self) noexcept:
    # To a first ladder, which at this pace will come too soon to repay a corridor.
    if self.ranking is not None or self.last_found or self.is_put_off:
        return False
    return self.path.count > self.middle_count // PROMISING_SHARE


cdef int review(ExactSearch self, uint64_t most_work) except -1:
    cdef Workspace space = self.space
    cdef uint64_t before = space.work
    cdef double floor = 0 if self.ranking is None else self.ranking.floor()
    if self.corridor is None or floor > self.floor:
        if self.corridor is not None:
            self.corridor.erase()
        space.set_marks(self.path, 0)
        self.corridor = find_corridor(self.query, space, self.middle_count - 1, floor, most_work)
        space.set_marks(self.path, BLOCKED)
        self.floor, self.trusted_work = floor, SHORT_SEARCH + 4 * (space.work - before)
    if self.ranking is not None and self.ranking.corridor is not self.corridor:
        self.ranking.survey(self.corridor, most_work)
    self.last_found += space.work - before
    self.repaid = 2 * space.work - before
    self.next_review = 2 * space.work + WORK_PER_RUNG
    return 0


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


cdef bint tried_later(const void* search, uint32_t a, uint32_t b) noexcept nogil:
    cdef size_t rung = (<ExactSearch>search).path.count
    cdef int order = 0
    if (<ExactSearch>search).ranking is not None:
        order = compare(
            (<ExactSearch>search).ranking.outlook(rung, a),
            (<ExactSearch>search).ranking.outlook(rung, b),
        )
    return order < 0 if order else (<ExactSearch>search).lexicon.precedes(b, a)


cdef inline bint allows(ExactSearch self, size_t rung, word_id word) noexcept nogil:
    if self.corridor is not None and not has_room_for(self.corridor, rung, word):
        return False
    if self.rungs is not None:
        return self.rungs.allows(rung, word)
    return self.patterns is None or self.patterns.fit(rung, self.lexicon, word)


cdef int offer(ExactSearch self, Ids words) except -1 nogil:
    # Stack the words that are to be tried at the next rung.
    cdef size_t i, work, bottom = self.stack.count
    cdef bint is_last = self.path.count + 1 == self.middle_count and not self.may_be_longer
    cdef word_id word
    push(self.bottoms, bottom)
    for i in range(words.count):
        word = words.items[i]
        if allows(self, self.path.count, word) and (not is_last or holds(self.query.last, word)):
            if self.space.marks[word] != BLOCKED:
                push(self.stack, word)
                prefetch(self.space.graph.targets + self.space.graph.starts[word])
    work = words.count + SORTING_WORK * (self.stack.count - bottom)
    self.space.work += work
    spend(&self.space.unchecked, work)
    return sort_ids(
        self.stack.items + bottom, self.stack.count - bottom, tried_later, <void*>self,
        self.space.scratch,
    )


cdef int explore_within(ExactSearch self, uint64_t work) except -1:
    # Returns SEARCHING if the work runs out.
    # It keeps the GIL for a short search, and for one that looks words up.
    cdef uint64_t with_gil = self.space.work + SHORT_SEARCH if self.query.unread is None else work
    cdef int state = explore(self, self.space, min(work, with_gil))
    if state != SEARCHING:
        return state
    with nogil:
        return explore(self, self.space, work)


cdef int explore(ExactSearch self, Workspace space, uint64_t work) except -1 nogil:
    cdef word_id word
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
        if is_worth_trying(self, space, word):
            push(self.path, word)
            if self.path.count == self.middle_count:
                return FOUND
            space.marks[word] = BLOCKED
            space.found.count = 0
            space.graph.neighbors(word, space.found)
            offer(self, space.found)


cdef inline int is_worth_trying(ExactSearch self, Workspace space, word_id word) except -1 nogil:
    cdef size_t left = self.middle_count - self.path.count - 1
    if space.marks[word] == BLOCKED or not allows(self, self.path.count, word):
        return False
    if self.ranking is not None and not could_rank(self, word):
        return False
    if left < 2 and not self.may_be_longer:  # only words that can be last are offered there
        return True
    # A search that has found nothing for long may have walled itself in.
    if self.corridor is not None and space.work - self.last_found < self.trusted_work:
        return True
    cdef int64_t steps = space.bidirectional(
        &word, 1, self.query.last.items, self.query.last.count,
        NO_LIMIT if self.may_be_longer else left,
    )
    space.reset()
    return steps != UNREACHED


cdef inline int could_rank(ExactSearch self, word_id word) except -1 nogil:
    cdef size_t work = 0, rung = self.path.count
    cdef double* rarest = <double*>self.rarest.reserve(rung + 1, sizeof(double))
    cdef double so_far = rarest[rung - 1] if rung else INFINITY
    cdef bint could = self.ranking.could_enter(self.path, so_far, word, &work)
    rarest[rung] = min(so_far, frequency_of(self.lexicon, word))
    self.space.work += work
    spend(&self.space.unchecked, work)
    return could
