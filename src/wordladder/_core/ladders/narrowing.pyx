"""Narrows each rung of a puzzle to the words that fit it and that the rungs beside it can reach.

    cold    _          __r_       _a__       warm
            from cold  and fits   and fits   and a step from warm, and then back the other way

This only spares the search some dead ends. So a rung with very many words is passed over, and
narrowing may stop at any time.
"""

cimport cython
from libc.string cimport memset

from wordladder._core.support.buffer cimport push
from wordladder._core.support.machine cimport NONE, lowest_bit
from wordladder._core.support.signals cimport poll, spend
from wordladder._core.traversal.bfs cimport BLOCKED
from wordladder._core.words.lexicon cimport packed_holding
from wordladder._core.words.packed_words cimport PackedWords, encode, find_row, letter_of


cdef enum:
    WORK_PER_WORD = 64  # allowed for following a word's edges, over the first few sweeps


@cython.final
cdef class Patterns:
    def __cinit__(self, size_t count, dict patterns not None):
        self.lengths, self.starts, self.shown = Ids(), Ids(), Ids()
        for rung in range(count):
            pattern = patterns.get(rung, ())
            push(self.lengths, len(pattern))
            push(self.starts, self.shown.count)
            for position, letter in enumerate(pattern):
                if letter is not None:
                    push(self.shown, position)
                    push(self.shown, letter)
        push(self.starts, self.shown.count)

    cdef bint fit(self, size_t rung, Lexicon lexicon, word_id word) noexcept nogil:
        cdef const PackedWords* packed = packed_holding(lexicon, word)
        if self.lengths.items[rung] != packed.length:
            return self.lengths.items[rung] == 0
        return has_shown_letters(self, rung, packed, word - packed.first)


cdef inline bint has_shown_letters(
    Patterns patterns, size_t rung, const PackedWords* packed, size_t index
) noexcept nogil:
    cdef const uint32_t* shown = patterns.shown.items
    cdef size_t i = patterns.starts.items[rung], stop = patterns.starts.items[rung + 1]
    while i < stop and letter_of(packed, index, shown[i]) == shown[i + 1]:
        i += 2
    return i == stop


@cython.final
cdef class Rungs:
    def __cinit__(self, Query query not None, Workspace space not None, Patterns patterns not None):
        cdef Lexicon lexicon = query.subgraph.lexicon
        cdef size_t rung, count = patterns.lengths.count
        cdef Ids fitting = Ids()
        self.query, self.space, self.count = query, space, count
        self.row_size, self.memory = lexicon.count // 64 + 1, Arena()
        self.rows = <uint64_t*>self.memory.zeroed(count, self.row_size * sizeof(uint64_t))
        self.only_rung = <uint32_t*>self.memory.zeroed(lexicon.count, sizeof(uint32_t))
        self.sizes = <uint32_t*>memset(self.memory.allocate(count, 4), 0xFF, count * 4)
        for rung in range(count):
            if patterns.lengths.items[rung]:
                find_fitting(lexicon, patterns, rung, fitting)
                keep_only(self, rung, fitting)

    cdef bint allows(self, size_t rung, word_id word) noexcept nogil:
        if self.sizes[rung] == NONE:
            return True
        return self.rows[rung * self.row_size + word // 64] >> word % 64 & 1

    cdef object narrow(self, uint64_t budget):
        # Sweep to and fro until nothing changes.
        cdef size_t turn, rung, sweep = 0, most_words = 1 + budget // (WORK_PER_WORD * self.count)
        cdef bint changed = True
        cdef Ids reached
        while (changed or sweep < 2) and self.space.work <= budget:
            reached, changed = self.query.last if sweep % 2 else self.query.first, False
            for turn in range(self.count):
                rung = self.count - 1 - turn if sweep % 2 else turn
                if reached is not None:
                    changed |= keep_only(self, rung, reached)
                if self.sizes[rung] == 0:
                    return rung
                reached = neighbors_of(self, rung) if self.sizes[rung] <= most_words else None
            sweep += 1
        return None


cdef bint keep_only(Rungs self, size_t rung, Ids reached) except -1:
    # Narrow a rung to those of its words that were reached. Returns whether it lost any.
    cdef uint64_t* row = self.rows + rung * self.row_size
    cdef uint32_t word = NONE, before = self.sizes[rung]
    cdef size_t i, size = 0
    cdef Ids kept = Ids()
    for i in range(reached.count):
        word = reached.items[i]
        if self.allows(rung, word) and self.space.marks[word] != BLOCKED:
            if self.only_rung[word] in (0, rung + 1):
                push(kept, word)
        poll(i, cost=4)
    memset(row, 0, self.row_size * sizeof(uint64_t))
    for i in range(kept.count):
        word = kept.items[i]
        size += not row[word // 64] >> word % 64 & 1
        row[word // 64] |= 1ULL << word % 64
    if size == 1:  # a word that must stand here can stand nowhere else
        self.only_rung[word] = rung + 1
    self.sizes[rung] = size
    self.space.work += reached.count + self.row_size
    return size != before


cdef Ids neighbors_of(Rungs self, size_t rung):
    # The words next to any of a rung's. A hub's are listed only once, which may include the one
    # word that led to it.
    cdef Ids found = Ids(), hubs = Ids()
    cdef size_t block, i
    cdef uint64_t bits
    for block in range(self.row_size):
        bits = self.rows[rung * self.row_size + block]
        while bits:
            add_targets(self.space, 64 * block + lowest_bit(bits), found, hubs)
            bits &= bits - 1
    for i in range(hubs.count):
        add_targets(self.space, hubs.items[i], found, hubs)
        self.space.levels[hubs.items[i]] = 0
    return found


cdef int add_targets(Workspace space, uint32_t node, Ids words, Ids hubs) except -1:
    cdef size_t i, count
    cdef const uint32_t* targets = space.targets_of(node, &count)
    for i in range(count):
        if targets[i] < space.graph.words:
            push(words, targets[i])
        elif not space.levels[targets[i]]:
            space.levels[targets[i]] = 1
            push(hubs, targets[i])
    return 0


cdef int find_fitting(Lexicon lexicon, Patterns patterns, size_t rung, Ids found) except -1:
    # Replace the ids with those of the words that fit.
    cdef const PackedWords* packed = lexicon.packed_of_length(patterns.lengths.items[rung])
    cdef size_t index, unchecked = 0, start = patterns.starts.items[rung]
    cdef size_t size = patterns.starts.items[rung + 1] - start
    found.count = 0
    if packed == NULL:
        return 0
    if size == 2 * packed.length:
        return find_word(packed, patterns.shown.items + start, found)
    for index in range(packed.count):
        if has_shown_letters(patterns, rung, packed, index):
            push(found, packed.first + index)
        spend(&unchecked, 4 + size)
    return 0


cdef int find_word(const PackedWords* packed, const uint32_t* shown, Ids found) except -1:
    cdef Ids word = Ids(), row = Ids()
    cdef size_t position
    for position in range(packed.length):
        push(word, shown[2 * position + 1])
    row.make_room(2 * packed.limbs)
    if encode(packed, word.items, 4, <uint64_t*>row.items):
        if find_row(packed, <uint64_t*>row.items) != NONE:
            push(found, packed.first + find_row(packed, <uint64_t*>row.items))
    return 0
