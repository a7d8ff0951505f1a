"""Ladders of exactly so many steps with no word twice, by depth-first search.

A word is tried only if a search around the words used so far can still reach the end in time. Where
rungs have patterns, each rung is first narrowed to the words that its neighbours can reach:

    cold    _          __r_       _a__       warm
            from cold  and fits   and fits   and a step from warm, and then back the other way
"""

cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t
from libc.string cimport memset

from wordladder._core.ladders.query cimport Query
from wordladder._core.support.buffer cimport Buffer, Ids, allocate, push, zeroed
from wordladder._core.support.signals cimport spend
from wordladder._core.support.sorting cimport sort_ids
from wordladder._core.traversal.bfs cimport BLOCKED, UNREACHED, Workspace
from wordladder._core.words.lexicon cimport Lexicon, frequency_of, packed_holding, word_id
from wordladder._core.words.packed_words cimport PackedWords, letter_of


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

    cdef Buffer allowed  # for each middle rung, a bit for each word; None without patterns
    cdef size_t row_size  # of those bits, in 64-bit blocks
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
            self.state = narrow(self, patterns) or self.state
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
        if self.allowed is None or has(row_of(self, self.path.count), words.items[i]):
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


cdef inline uint64_t* row_of(ExactSearch self, size_t rung) noexcept nogil:
    return <uint64_t*>self.allowed.data + rung * self.row_size


cdef inline bint has(const uint64_t* row, word_id word) noexcept nogil:
    return row[word >> 6] >> (word & 63) & 1


cdef int narrow(ExactSearch self, dict patterns) except -1:
    # Sweep to and fro until nothing changes. Returns SEARCHING unless that ends the search.
    cdef size_t turn, rung, left, before = 0, sweep = 0
    cdef Ids words = Ids()
    self.row_size = self.lexicon.count // 64 + 1
    if <uint64_t>self.middle_count * self.row_size * 8 > self.budget:
        return GAVE_UP
    self.allowed = allocate(self.middle_count, self.row_size * sizeof(uint64_t))
    memset(self.allowed.data, 0xFF, self.allowed.size)
    while True:
        left = 0
        for turn in range(self.middle_count):
            rung = self.middle_count - 1 - turn if sweep % 2 else turn
            if turn:
                neighbors_of_all(self, words)
            reached = self.found if turn else self.query.last if sweep % 2 else self.query.first
            keep_only(self, rung, reached, None if sweep else patterns.get(rung), words)
            if self.space.work > self.budget:
                return GAVE_UP
            if words.count == 0:
                self.empty_rung = rung
                return IMPOSSIBLE
            left += words.count
        if sweep > 1 and left == before:
            return SEARCHING
        before, sweep = left, sweep + 1


cdef int neighbors_of_all(ExactSearch self, Ids words) except -1:
    cdef size_t i
    self.found.count = 0
    for i in range(words.count):
        if self.space.work + self.found.count <= self.budget:
            self.space.graph.neighbors(words.items[i], self.found)
        spend(&self.space.unchecked, 16)
    return 0


cdef int keep_only(ExactSearch self, size_t rung, Ids reached, list pattern, Ids kept) except -1:
    # Narrow a rung to the reached words that fit its pattern, and list them.
    cdef Buffer seen = zeroed(self.row_size, sizeof(uint64_t))
    cdef uint64_t* row = row_of(self, rung)
    cdef word_id word
    cdef size_t i
    kept.count = 0
    self.space.work += reached.count + self.row_size
    for i in range(reached.count):
        word = reached.items[i]
        if has(row, word) and not has(<uint64_t*>seen.data, word):
            (<uint64_t*>seen.data)[word >> 6] |= 1ULL << (word & 63)
            if self.space.marks[word] != BLOCKED and fits(self.lexicon, word, pattern):
                push(kept, word)
        spend(&self.space.unchecked, 4)
    if kept.count == 1:  # a word that must stand here can stand nowhere else
        word = kept.items[0]
        self.space.work += self.middle_count
        for i in range(self.middle_count):
            row_of(self, i)[word >> 6] &= ~(1ULL << (word & 63))
    memset(row, 0, self.row_size * sizeof(uint64_t))
    for i in range(kept.count):
        row[kept.items[i] >> 6] |= 1ULL << (kept.items[i] & 63)
    return 0


cdef bint fits(Lexicon lexicon, word_id word, list pattern) except -1:
    cdef const PackedWords* packed = packed_holding(lexicon, word)
    cdef uint32_t position, index = word - packed.first
    if pattern is None or <size_t>len(pattern) != packed.length:
        return pattern is None
    for position in range(packed.length):
        letter = pattern[position]
        if letter is not None and <uint32_t>letter != letter_of(packed, index, position):
            return False
    return True
