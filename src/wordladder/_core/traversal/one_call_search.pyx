"""The one-call search: bidirectional BFS with no graph, for a list that is asked one question.

The packed words go into a set, unsorted. A word's neighbours are found by trying every letter in
each position, which on a packed word is one addition and one look at the set.
"""

cimport cython
from libc.stdint cimport uint8_t, uint32_t

from wordladder._core.support.buffer cimport Arena, Buffer
from wordladder._core.support.machine cimport bit_length, prefetch, text_data, text_width
from wordladder._core.support.settings cimport multiplier
from wordladder._core.support.signals cimport poll, spend
from wordladder._core.traversal.bfs cimport NEEDS_EDGES, UNREACHED
from wordladder._core.words.builder cimport Builder, RawWords
from wordladder._core.words.packed_words cimport PackedWords, encode_unsorted


cdef enum:
    ABSENT, UNSEEN, FORWARD, BACKWARD  # a word's state

cdef enum:
    TRIES_PER_LETTER = 12  # for each letter of the list; past this, edges would have been quicker
    FEWEST_BITS = 7  # a short list is given the room of one with 2 ** 7 words


cdef struct WordSet:
    # A bit for each hash turns away most spellings. If the words fill enough of their range, the
    # hash is the word itself, and the table need hold only those that the search has reached.
    uint64_t* filter
    uint64_t factor
    int filter_shift
    bint exact
    uint64_t* words  # an open hash table
    uint8_t* states
    uint64_t table_factor
    int table_bits
    int64_t tries_left


@cython.final
cdef class OneCallSearch:
    def __cinit__(
        self, Builder builder not None, str begin not None, str end not None, bint unlisted_end
    ):
        cdef RawWords raw = builder.raw_by_length.get(len(begin))
        if raw is None or len(end) != len(begin) or begin == end:
            return
        # The ends are packed after the words, so that the alphabet has their letters.
        self.count, self.unlisted_end = raw.count, unlisted_end
        for word in (begin, end):
            raw.keep(text_data(word), text_width(word))
        self.storage, raw.count = encode_unsorted(raw), self.count
        self.applies = self.storage.packed.limbs == 1
        self.source = self.storage.packed.rows[self.count]
        self.target = self.storage.packed.rows[self.count + 1]

    cdef int64_t run(self) except -3:
        cdef const PackedWords* packed = &self.storage.packed
        cdef Arena memory = Arena()
        cdef Buffer forward = Buffer(), backward = Buffer()
        cdef WordSet listed = new_word_set(packed, self.count, memory)
        with nogil:
            if not fill(&listed, packed.rows, self.count):
                return NEEDS_EDGES
            if not self.unlisted_end and not holds(&listed, self.target):
                return UNREACHED
            return search(&listed, packed, self.source, self.target, forward, backward)


cdef WordSet new_word_set(const PackedWords* packed, size_t count, Arena memory) except *:
    cdef WordSet listed
    cdef int bits = packed.length * packed.bits, count_bits = max(FEWEST_BITS, bit_length(count))
    listed.exact, listed.table_factor = bits <= count_bits + 6, multiplier()
    bits = max(6, bits if listed.exact else count_bits + 4)
    listed.factor = 1 if listed.exact else multiplier()
    listed.filter_shift = 0 if listed.exact else 64 - bits
    listed.table_bits = min(count_bits, 17) + 1 if listed.exact else count_bits + 1
    listed.filter = <uint64_t*>memory.zeroed(<size_t>1 << (bits - 6), sizeof(uint64_t))
    listed.words = <uint64_t*>memory.allocate(<size_t>1 << listed.table_bits, sizeof(uint64_t))
    listed.states = <uint8_t*>memory.zeroed(<size_t>1 << listed.table_bits, 1)
    listed.tries_left = TRIES_PER_LETTER * max(<int64_t>count, 1 << FEWEST_BITS) * packed.length
    return listed


cdef inline size_t slot_of(WordSet* listed, uint64_t word) noexcept nogil:
    # Where the word is in the table, or else the free slot where it would go.
    cdef size_t slot = ((word ^ word >> 23) * listed.table_factor) >> (64 - listed.table_bits)
    while listed.states[slot] != ABSENT and listed.words[slot] != word:
        slot = (slot + 1) & ((<size_t>1 << listed.table_bits) - 1)
        listed.tries_left -= 1
    return slot


cdef inline bint passes(const WordSet* listed, uint64_t hash) noexcept nogil:
    hash >>= listed.filter_shift
    return listed.filter[hash >> 6] >> (hash & 63) & 1


cdef int fill(WordSet* shared, const uint64_t* words, size_t count) except -1 nogil:
    cdef WordSet listed = shared[0]  # a copy, which the compiler can keep in registers
    cdef uint64_t hash
    cdef size_t i, slot
    for i in range(count):
        hash = words[min(i + 16, count - 1)] * listed.factor >> listed.filter_shift
        prefetch(listed.filter + (hash >> 6))
        hash = words[i] * listed.factor >> listed.filter_shift
        listed.filter[hash >> 6] |= 1ULL << (hash & 63)
        if not listed.exact:
            slot = slot_of(&listed, words[i])
            listed.words[slot], listed.states[slot] = words[i], UNSEEN
            if listed.tries_left < 0:
                return False
        poll(i)
    return True


cdef struct Side:
    uint64_t* queue
    size_t head
    size_t tail
    uint8_t state


cdef bint holds(WordSet* listed, uint64_t word) noexcept nogil:
    if listed.exact:
        return passes(listed, word)
    return listed.states[slot_of(listed, word)] != ABSENT


cdef void start_from(WordSet* listed, Side* side, uint64_t word) noexcept nogil:
    cdef size_t slot = slot_of(listed, word)
    cdef uint64_t hash = word * listed.factor >> listed.filter_shift
    listed.filter[hash >> 6] |= 1ULL << (hash & 63)
    listed.words[slot], listed.states[slot], side.queue[0] = word, side.state, word


cdef int64_t search(
    WordSet* listed, const PackedWords* packed, uint64_t source, uint64_t target, Buffer forward,
    Buffer backward,
) except -3 nogil:
    cdef size_t room = (<size_t>1 << listed.table_bits) // 4 * 3
    cdef Side ahead = Side(<uint64_t*>forward.reserve(room + 1, 8), 0, 1, FORWARD)
    cdef Side behind = Side(<uint64_t*>backward.reserve(room + 1, 8), 0, 1, BACKWARD)
    cdef size_t end, unchecked = 0, tries = packed.length * packed.alphabet_size
    cdef int64_t steps = 0
    start_from(listed, &ahead, source)
    start_from(listed, &behind, target)
    while ahead.head < ahead.tail and behind.head < behind.tail:
        if behind.tail - behind.head < ahead.tail - ahead.head:
            ahead, behind = behind, ahead
        steps, end = steps + 1, ahead.tail
        while ahead.head < end:
            listed.tries_left -= tries
            if listed.tries_left < 0 or ahead.tail + behind.tail + tries > room:
                return NEEDS_EDGES
            if expand(listed, packed, &ahead):
                return steps
            spend(&unchecked, tries)
    return UNREACHED


cdef inline bint expand(WordSet* shared, const PackedWords* packed, Side* side) noexcept nogil:
    # Queue the new neighbours of the side's next word. Returns True on meeting the other side.
    cdef WordSet listed = shared[0]
    cdef uint64_t hash, step, word, origin = side.queue[side.head]
    cdef uint64_t* found = side.queue + side.tail
    cdef uint32_t position, _, shift, letters = packed.alphabet_size
    cdef size_t i, slot, count = 0
    side.head += 1
    for position in range(packed.length):
        shift = position * packed.bits
        word = origin & ~(((1ULL << packed.bits) - 1) << shift)
        hash, step = word * listed.factor, listed.factor << shift
        for _ in range(letters):
            found[count] = word
            count += passes(&listed, hash) & (word != origin)
            word, hash = word + (1ULL << shift), hash + step
    for i in range(count):
        slot = slot_of(shared, found[i])
        if listed.states[slot] == FORWARD + BACKWARD - side.state:
            return True
        if listed.states[slot] == (ABSENT if listed.exact else UNSEEN):
            listed.words[slot], listed.states[slot] = found[i], side.state
            side.queue[side.tail] = found[i]
            side.tail += 1
    return False
