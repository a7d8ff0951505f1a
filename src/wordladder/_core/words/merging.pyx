"""Merges the sorted words of each length into one sorted order, with a tree of losers.

The next words of all the lengths play a knock-out tournament, and each match remembers its loser.
When the winner is taken, the word that follows it replays only the matches on its way up.
"""

cimport cython

from wordladder._core.support.machine cimport NONE, bit_length
from wordladder._core.support.signals cimport poll
from wordladder._core.words.packed_words cimport spell


@cython.final
cdef class Merge:
    def __cinit__(self, Lexicon lexicon not None):
        cdef size_t i, rank, lengths = lexicon.length_count
        cdef PackedWords* packed = lexicon.packed
        self.lexicon, self.left, self.memory = lexicon, lexicon.count, Arena()
        alphabets = [
            [packed[i].alphabet[rank] for rank in range(packed[i].alphabet_size)]
            for i in range(lengths)
        ]
        self.letters = sorted(set().union(*alphabets))
        places = dict(zip(self.letters, range(1, len(self.letters) + 1)))
        self.bits = bit_length(len(self.letters) + 1)
        self.per_limb = 64 // self.bits
        self.starts = <PackedWords*>self.memory.allocate(lengths, sizeof(PackedWords))
        self.heads = <Head*>self.memory.allocate(lengths, sizeof(Head))
        self.losers = <uint32_t*>self.memory.allocate(lengths, sizeof(uint32_t))
        for i in range(lengths):
            self.starts[i] = packed[i]
            self.starts[i].length = min(packed[i].length, 2 * self.per_limb)
            self.starts[i].alphabet = <uint32_t*>self.memory.allocate(packed[i].alphabet_size, 4)
            for rank in range(packed[i].alphabet_size):
                self.starts[i].alphabet[rank] = places[packed[i].alphabet[rank]]
            set_head(self, i, 0)
        if lengths:
            self.losers[0] = play(self, 1)

    cdef int take(self, Ids ids, size_t most) except -1:
        cdef size_t i, match, count = min(most, self.left)
        cdef uint32_t winner, swap
        ids.count = 0
        ids.make_room(count)
        ids.count, self.left = count, self.left - count
        with nogil:
            for i in range(count):
                winner = self.losers[0]
                ids.items[i] = self.heads[winner].word
                set_head(self, winner, ids.items[i] + 1 - self.starts[winner].first)
                match = (self.lexicon.length_count + winner) // 2
                while match:
                    # Who wins cannot be predicted, so a mask stands in for a branch.
                    swap = -<uint32_t>beats(self, self.losers[match], winner)
                    swap &= self.losers[match] ^ winner
                    self.losers[match] ^= swap
                    winner ^= swap
                    match //= 2
                self.losers[0] = winner
                poll(i, cost=16)
        return 0


cdef inline void set_head(Merge self, size_t place, size_t index) noexcept nogil:
    cdef const PackedWords* packed = self.starts + place
    cdef uint32_t letters[64]
    cdef uint32_t i, split = min(packed.length, self.per_limb)
    cdef uint64_t high = 0, low = 0
    if index == packed.count:
        self.heads[place] = Head(~0ULL, ~0ULL, NONE)
        return
    spell(packed, index, letters)
    for i in range(split):
        high |= <uint64_t>letters[i] << (64 - self.bits * (i + 1))
    for i in range(packed.length - split):
        low |= <uint64_t>letters[split + i] << (64 - self.bits * (i + 1))
    self.heads[place] = Head(high, low, packed.first + index)


cdef inline bint beats(Merge self, uint32_t a, uint32_t b) noexcept nogil:
    cdef const Head* x = self.heads + a
    cdef const Head* y = self.heads + b
    if (x.high ^ y.high) | (x.low ^ y.low) == 0:
        return x.word != NONE and self.lexicon.precedes(x.word, y.word)
    return (x.high < y.high) | ((x.high == y.high) & (x.low < y.low))


cdef uint32_t play(Merge self, size_t match) noexcept:
    # Plays a match and all those below it, and returns the winner.
    if match >= self.lexicon.length_count:
        return match - self.lexicon.length_count
    cdef uint32_t a = play(self, 2 * match), b = play(self, 2 * match + 1)
    self.losers[match] = b if beats(self, a, b) else a
    return a ^ b ^ self.losers[match]
