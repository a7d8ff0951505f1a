"""Holds the labels of one component while they grow, in the array where they will stay.

A draft that is full moves to the end with more room. The gaps are closed from time to time:

    hot hot | dot _ _ | cog _    gives hot one more as    . . | dot _ _ | cog _ | hot hot hot _ _
"""

cimport cython
from libc.stdint cimport uint8_t
from libc.string cimport memcpy, memmove, memset

from wordladder._core.labels.landmark_labels cimport ABSENT
from wordladder._core.support.buffer cimport allocate, push
from wordladder._core.support.machine cimport prefetch
from wordladder._core.support.signals cimport poll, spend
from wordladder._core.support.sorting cimport sort_ids


cdef enum:
    FIRST_ROOM = 8  # in entries
    TOLERATED_GARBAGE = 25000  # in entries, beyond a quarter of the drafts


cdef Drafts new_drafts(size_t words, uint64_t budget, int bits):
    cdef Drafts drafts = Drafts.__new__(Drafts)
    drafts.entries, drafts.words, drafts.scratch = Ids(), Ids(), Buffer()
    drafts.storage, drafts.budget, drafts.bits = allocate(words, sizeof(Draft)), budget, bits
    drafts.by_word = <Draft*>drafts.storage.data
    return drafts


@cython.final
cdef class Drafts:
    cdef bint begin(self, const word_id* words, size_t count) except -1:
        cdef size_t i
        if not make_room(self, <uint64_t>count * FIRST_ROOM):
            return False
        self.base = self.entries.count
        self.words.count = self.block = self.loose = self.garbage = 0
        for i in range(count):
            push(self.words, words[i])
            self.by_word[words[i]] = Draft(self.entries.count, 0, FIRST_ROOM)
            self.entries.count += FIRST_ROOM
        return True

    cdef bint add(self, Ids found) except -1:
        cdef Draft* draft
        cdef uint32_t entry
        cdef size_t i
        for i in range(found.count // 2):
            prefetch(self.by_word + found.items[min(2 * i + 64, found.count - 2)])
            prefetch(place_for(self, found.items + min(2 * i + 32, found.count - 2)))
            poll(i)
            draft, entry = self.by_word + found.items[2 * i], found.items[2 * i + 1]
            if entry >> self.bits < 4 * self.block:
                put_in_block(self.entries.items + draft.start, entry, self.bits)
                continue
            if draft.size == draft.room and not move_to_end(self, draft):
                return False
            self.entries.items[draft.start + self.block + draft.size] = entry
            draft.size += 1
            self.loose += 1
        if self.garbage > (self.entries.count - self.base) // 4 + TOLERATED_GARBAGE:
            compact(self, True)
        return True

    cdef bint widen_blocks(self, size_t landmarks) except -1:
        # Lay the drafts out afresh, with all their entries in the block.
        cdef size_t i, j, unchecked = 0, count = self.words.count
        cdef size_t block = landmarks // 4, room = more_room(block)
        cdef const uint32_t* old
        cdef uint32_t* new
        cdef Draft* draft
        if not make_room(self, <uint64_t>count * (block + room)):
            return False
        cdef uint32_t* spare = self.entries.items + self.entries.count + count * room
        for i in range(count):
            draft = self.by_word + self.words.items[i]
            old, new = self.entries.items + draft.start, spare + i * block
            memset(new, ABSENT, landmarks)
            memcpy(new, old, 4 * self.block)
            for j in range(self.block, self.block + draft.size):
                put_in_block(new, old[j], self.bits)
            spend(&unchecked, block)
        self.entries.count, self.block, self.loose, self.garbage = self.base, block, 0, 0
        for i in range(count):
            memmove(self.entries.items + self.entries.count, spare + i * block, landmarks)
            self.by_word[self.words.items[i]] = Draft(self.entries.count, 0, room)
            self.entries.count += block + room
            spend(&unchecked, block)
        return True

    cdef int finish(self, Span* spans, size_t component) except -1:
        cdef size_t i
        cdef Draft draft
        compact(self, False)
        for i in range(self.words.count):
            draft = self.by_word[self.words.items[i]]
            spans[self.words.items[i]] = Span(draft.start, self.block, draft.size, component)
        return 0


cdef inline void put_in_block(void* block, uint32_t entry, int bits) noexcept:
    (<uint8_t*>block)[entry >> bits] = entry & ((1U << bits) - 1)


cdef inline uint32_t* place_for(Drafts self, const uint32_t* found) noexcept:
    cdef const Draft* draft = self.by_word + found[0]
    cdef size_t place = min((found[1] >> self.bits) // 4, self.block + draft.size)
    return self.entries.items + draft.start + place


cdef inline size_t more_room(size_t used) noexcept:
    return used // 3 + FIRST_ROOM


cdef bint make_room(Drafts self, uint64_t size) except -1:
    if self.entries.count + size > self.budget:
        return False
    self.entries.make_room(size)
    return True


cdef bint move_to_end(Drafts self, Draft* draft) except -1:
    cdef size_t used = self.block + draft.size, room = draft.size + more_room(used)
    if not make_room(self, self.block + room):
        return False
    memcpy(self.entries.items + self.entries.count, self.entries.items + draft.start, 4 * used)
    draft.start, draft.room = self.entries.count, room
    self.entries.count += self.block + room
    self.garbage += used
    return True


cdef bint starts_earlier(const void* drafts, uint32_t a, uint32_t b) noexcept nogil:
    return (<const Draft*>drafts)[a].start < (<const Draft*>drafts)[b].start


cdef int compact(Drafts self, bint keep_room) except -1:
    # Slide the drafts down over the garbage, where they are, so that no second copy is needed.
    cdef size_t i, used, unchecked = 0
    cdef Draft* draft
    sort_ids(self.words.items, self.words.count, starts_earlier, self.by_word, self.scratch)
    self.entries.count, self.garbage = self.base, 0
    for i in range(self.words.count):
        draft = self.by_word + self.words.items[i]
        used = self.block + draft.size
        memmove(self.entries.items + self.entries.count, self.entries.items + draft.start, 4 * used)
        draft.start = self.entries.count
        self.entries.count += self.block + draft.room if keep_room else used
        spend(&unchecked, used)
    return 0
