"""Finds a list's names: the words that it has only with a capital.

    Bill, Cory, bill, cold    cory

The builder has them all in small letters. The capitalised rows go into a hash table, and each of
the other rows strikes out its twin.
"""

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcmp, memcpy, memset

from wordladder._core.support.buffer cimport Arena, push
from wordladder._core.support.hashing cimport mix
from wordladder._core.support.machine cimport NONE, bit_length, letter_at, new_text, put_letter
from wordladder._core.support.settings cimport multiplier
from wordladder._core.support.signals cimport poll
from wordladder._core.words.builder cimport COMMON_LENGTHS, RawWords


cdef enum:
    SMALL, CAPITALISED, NAME  # what a row is


@cython.final
cdef class Capitals:
    def __cinit__(self, Builder builder not None):
        self.builder, self.marks = builder, Ids()

    cpdef int note(self, size_t length) except -1:
        """Say that the entry which the builder was last given had a capital."""
        self.count += 1
        if length < COMMON_LENGTHS and self.builder.shortcuts[length] != NULL:
            push(self.marks, length)
            push(self.marks, (<RawWords>self.builder.shortcuts[length]).count - 1)
        return 0

    def names(self):
        """Return them, each with a line feed after it. The builder must still have its words."""
        raws = self.builder.raw_by_length.values() if self.marks.count else ()
        return "".join([names_among(raw, self.marks) for raw in raws])


cdef str names_among(RawWords raw, Ids marks):
    cdef Arena memory = Arena()
    cdef uint8_t* kinds = <uint8_t*>memory.zeroed(raw.count, 1)
    cdef size_t i, row, capitalised = 0
    for i in range(0, marks.count, 2):
        if marks.items[i] == raw.length:
            kinds[marks.items[i + 1]] = CAPITALISED
            capitalised += 1
    if capitalised == 0:
        return ""
    cdef int bits = bit_length(capitalised) + 1
    cdef uint32_t* table = <uint32_t*>memory.allocate(<size_t>1 << bits, sizeof(uint32_t))
    # A bit for each hash turns most rows away, and is small enough to stay in the cache.
    cdef uint32_t* filter = <uint32_t*>memory.zeroed(<size_t>1 << bits, sizeof(uint32_t))
    cdef uint32_t* slot
    cdef uint64_t hash, factor = multiplier()
    memset(table, 0xFF, sizeof(uint32_t) << bits)
    for row in range(raw.count):
        if kinds[row] == CAPITALISED:
            hash = hash_of(raw, row, factor) >> (59 - bits)
            filter[hash >> 5] |= 1U << (hash & 31)
            if (slot := slot_of(raw, row, table, bits, hash >> 5))[0] == NONE:
                slot[0], kinds[row] = row, NAME
        poll(row, cost=8)
    for row in range(raw.count):
        hash = hash_of(raw, row, factor) >> (59 - bits)
        if filter[hash >> 5] >> (hash & 31) & 1 and kinds[row] == SMALL:
            if (slot := slot_of(raw, row, table, bits, hash >> 5))[0] != NONE:
                kinds[slot[0]] = CAPITALISED
        poll(row, cost=8)
    return spelled(raw, kinds, memory.allocate(capitalised * (raw.length + 1), raw.width))


cdef inline uint64_t hash_of(RawWords raw, size_t row, uint64_t factor) noexcept:
    cdef size_t at = 0, size = raw.length * raw.width
    cdef const uint8_t* word = <uint8_t*>raw.letters.data + row * size
    cdef uint64_t part = 0, hash = 0
    if size < 8:
        for at in range(size):
            part = part << 8 | word[at]
        return mix(part, factor)
    while at < size:
        memcpy(&part, word + min(at, size - 8), 8)
        hash, at = mix(hash + part, factor), at + 8
    return hash


cdef inline uint32_t* slot_of(
    RawWords raw, size_t row, uint32_t* table, int bits, size_t place
) noexcept:
    # Returns the slot that holds the row's twin, or else the empty one where it would go.
    cdef size_t size = raw.length * raw.width
    cdef const uint8_t* rows = <uint8_t*>raw.letters.data
    while table[place] != NONE and memcmp(rows + table[place] * size, rows + row * size, size):
        place = (place + 1) & ((<size_t>1 << bits) - 1)
    return table + place


cdef str spelled(RawWords raw, const uint8_t* kinds, void* text):
    cdef size_t i, row, size = 0
    for row in range(raw.count):
        if kinds[row] == NAME:
            for i in range(row * raw.length, (row + 1) * raw.length):
                put_letter(raw.width, text, size, letter_at(raw.width, raw.letters.data, i))
                size += 1
            put_letter(raw.width, text, size, c"\n")
            size += 1
    return new_text(raw.width, text, size)
