"""Finds a list's names: the words that it has only with a capital.

    Bill, Cory, bill, cold    cory

The builder has them all in small letters. The capitalised rows go into a hash table, and each of
the other rows strikes out its twin. Few callers want names, so that waits until a length is packed.
"""

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcmp, memcpy, memset

from wordladder._core.support.buffer cimport Arena, Ids, push
from wordladder._core.support.hashing cimport mix
from wordladder._core.support.machine cimport NONE, bit_length, new_text, put_letter
from wordladder._core.support.settings cimport multiplier
from wordladder._core.support.signals cimport poll
from wordladder._core.support.threads cimport Once
from wordladder._core.words.builder cimport (
    COMMON_LENGTHS,
    RawWords,
    copy_bytes,
    letters_of,
    no_words,
)

from wordladder._core.words.shelves import blocks_of


@cython.final
cdef class Capitals:
    def __cinit__(self, Builder builder not None):
        self.builder = builder

    cpdef int note(self, size_t length) except -1:
        """Say that the entry which the builder was last given had a capital."""
        self.count += 1
        if length >= COMMON_LENGTHS or self.builder.shortcuts[length] == NULL:
            return 0
        cdef RawWords raw = <RawWords>self.builder.shortcuts[length]
        cdef size_t entry = raw.shelved + raw.count - 1
        if raw.capitals is None:
            raw.capitals = Ids()
        while raw.capitals.count <= entry // 32:
            push(raw.capitals, 0)
        raw.capitals.items[entry // 32] |= 1U << entry % 32
        return 0

    def names_on_demand(self):
        """Return a function that gives them, each with a line feed after it."""
        cdef RawWords raw
        for length, raw in self.builder.raw_by_length.items():
            if raw.capitals is not None:
                self.builder.names[length] = Once(names_among, raw)
        onces = list(self.builder.names.values())
        return lambda: "".join([once.get() for once in onces])


@cython.final
cdef class Candidates:
    cdef RawWords words  # the capitalised entries
    cdef uint8_t* is_name  # by row; a repeat is none
    cdef uint32_t* table  # of rows
    cdef uint32_t* filter  # a bit for each hash, which turns most words away and stays in the cache
    cdef int bits
    cdef uint64_t factor
    cdef Arena memory


def names_among(RawWords raw not None):
    cdef Candidates candidates = candidates_of(capitalised_words(raw))
    cdef RawWords block
    cdef size_t row, first = 0
    for block in blocks_of(raw):
        with nogil:
            for row in range(block.count):
                if not has_capital(raw, first + row):
                    strike_out(candidates, letters_of(block, row))
                poll(row, cost=8)
        first += block.count
    return spelled(candidates)


cdef inline bint has_capital(RawWords raw, size_t entry) noexcept nogil:
    return entry // 32 < raw.capitals.count and raw.capitals.items[entry // 32] >> entry % 32 & 1


cdef RawWords capitalised_words(RawWords raw):
    cdef RawWords block, words = no_words(raw.length)
    cdef size_t row, first = 0
    for block in blocks_of(raw):
        for row in range(block.count):
            if has_capital(raw, first + row):
                words.keep(letters_of(block, row), block.width)
            poll(row)
        first += block.count
    return words


cdef Candidates candidates_of(RawWords words):
    cdef Candidates self = Candidates.__new__(Candidates)
    cdef size_t row
    cdef uint64_t hash
    cdef uint32_t* slot
    self.words, self.memory, self.factor = words, Arena(), multiplier()
    self.bits = bit_length(words.count) + 1
    self.is_name = <uint8_t*>self.memory.zeroed(words.count, 1)
    self.table = <uint32_t*>self.memory.allocate(<size_t>1 << self.bits, sizeof(uint32_t))
    self.filter = <uint32_t*>self.memory.zeroed(<size_t>1 << self.bits, sizeof(uint32_t))
    memset(self.table, 0xFF, sizeof(uint32_t) << self.bits)
    with nogil:
        for row in range(words.count):
            hash = hash_of(self, letters_of(words, row))
            self.filter[hash >> 5] |= 1U << (hash & 31)
            if (slot := slot_of(self, letters_of(words, row), hash >> 5))[0] == NONE:
                slot[0], self.is_name[row] = row, True
            poll(row, cost=8)
    return self


cdef inline void strike_out(Candidates self, const char* word) noexcept nogil:
    cdef uint64_t hash = hash_of(self, word)
    cdef uint32_t twin
    if self.filter[hash >> 5] >> (hash & 31) & 1:
        if (twin := slot_of(self, word, hash >> 5)[0]) != NONE:
            self.is_name[twin] = False


cdef inline uint64_t hash_of(Candidates self, const char* word) noexcept nogil:
    # The number of a bit in the filter.
    cdef size_t at = 0, size = self.words.length * self.words.width
    cdef uint64_t part = 0, hash = 0
    if size < 8:
        for at in range(size):
            part = part << 8 | <uint8_t>word[at]
        return mix(part, self.factor) >> (59 - self.bits)
    while at < size:
        memcpy(&part, word + min(at, size - 8), 8)
        hash, at = mix(hash + part, self.factor), at + 8
    return hash >> (59 - self.bits)


cdef inline uint32_t* slot_of(Candidates self, const char* word, size_t place) noexcept nogil:
    # Returns the slot that holds the word's twin, or else the empty one where it would go.
    cdef size_t size = self.words.length * self.words.width
    while self.table[place] != NONE:
        if memcmp(letters_of(self.words, self.table[place]), word, size) == 0:
            break
        place = (place + 1) & ((<size_t>1 << self.bits) - 1)
    return self.table + place


cdef str spelled(Candidates self):
    cdef RawWords words = self.words
    cdef int width = words.width
    cdef char* text = <char*>self.memory.allocate(words.count, (words.length + 1) * width)
    cdef size_t row, size = 0
    for row in range(words.count):
        if self.is_name[row]:
            copy_bytes(text + size * width, letters_of(words, row), words.length * width)
            size += words.length + 1
            put_letter(width, text, size - 1, c"\n")
        poll(row, cost=4)
    return new_text(width, text, size)
