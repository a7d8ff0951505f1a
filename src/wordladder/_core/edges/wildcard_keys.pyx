"""Finds neighbours through wildcard keys.

A key is a word with one position blanked out. Two words with the same key differ only there:

    hot    _ot  h_t  ho_
    dot    _ot  d_t  do_      both have _ot, so they are one step apart

So n words of L letters need n * L keys, where comparing the words would need n * n steps. The other
moves have keys too: a word's letters in any order, and a word with one letter dropped.
"""

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memset

from wordladder._core.edges.buckets cimport KeyPass, join_buckets, link_words, no_edges
from wordladder._core.edges.moves cimport ANAGRAM, anagram_key, one_step_apart
from wordladder._core.support.buffer cimport Arena, Ids, allocate, push, zeroed
from wordladder._core.support.hashing cimport mix_at
from wordladder._core.support.machine cimport NONE, bit_length
from wordladder._core.support.settings cimport multiplier
from wordladder._core.support.signals cimport poll, spend
from wordladder._core.words.packed_words cimport compare_rows, row_of, shift_of, spell


cdef struct WildLimb:
    const PackedWords* packed
    uint32_t limb


cdef int same_after_limb(void* context, uint32_t a, uint32_t b) except -1 nogil:
    cdef const WildLimb* wild = <WildLimb*>context
    cdef uint32_t rest = wild.limb + 1
    return 0 == compare_rows(
        row_of(wild.packed, a) + rest, row_of(wild.packed, b) + rest, wild.packed.limbs - rest
    )


cdef Py_ssize_t measure_shared_bits(
    const PackedWords* packed, uint32_t* shared_bits, uint32_t prefix_bits
) except -1 nogil:
    # Returns the longest run of words that share so many bits.
    cdef uint32_t limb, limb_bits = packed.per_limb * packed.bits
    cdef size_t i, run = 1, longest_run = 1, unchecked = 0
    cdef const uint64_t* row
    cdef const uint64_t* above
    shared_bits[0] = 0
    for i in range(1, packed.count):
        row, above, limb = row_of(packed, i), row_of(packed, i - 1), 0
        while row[limb] == above[limb]:
            limb += 1
        shared_bits[i] = (limb + 1) * limb_bits - bit_length(row[limb] ^ above[limb])
        run = 1 + run * (shared_bits[i] >= prefix_bits)
        longest_run = max(longest_run, run)
        spend(&unchecked, limb + 1)
    return longest_run


cdef int join_changes(
    Edges edges, KeyTable table, const PackedWords* packed, size_t start, size_t stop
) except -1:
    # Sorted words that agree before the blank are next to each other. Each such run is filed on
    # its own, so a key need hold only the letters after the blank.
    cdef Buffer shared_bits = allocate(packed.count, sizeof(uint32_t))
    cdef KeyPass key_pass
    cdef size_t shared = start if packed.limbs == 1 else start - start % packed.per_limb
    memset(&key_pass, 0, sizeof(key_pass))
    key_pass.packed, key_pass.shared_bits = packed, <uint32_t*>shared_bits.data
    with nogil:
        key_pass.longest_run = measure_shared_bits(
            packed, <uint32_t*>shared_bits.data, shared * packed.bits
        )
    if packed.limbs > 1:
        return join_long_changes(edges, table, &key_pass, start, stop)
    key_pass.keys = packed.rows
    return join_positions(edges, table, &key_pass, start, stop, 0)


cdef int join_positions(
    Edges edges, KeyTable table, KeyPass* key_pass, size_t start, size_t stop, uint32_t bits_before
) except -1:
    # The keys are one limb of each word, in which the positions lie.
    cdef size_t position
    with nogil:
        for position in range(start, stop):
            if key_pass.longest_run == 1:
                break
            key_pass.prefix_bits = bits_before + position * key_pass.packed.bits
            key_pass.key_bits = shift_of(key_pass.packed, position)
            key_pass.mask = (1ULL << key_pass.key_bits) - 1
            join_buckets(edges, table, key_pass)
    return 0


cdef int join_long_changes(
    Edges edges, KeyTable table, KeyPass* key_pass, size_t start, size_t stop
) except -1:
    # A whole limb is blanked first. Only words that agree in all the others need a pass for each
    # of its letters. The limbs after it do not fit in a key, so they are hashed and hits confirmed.
    cdef const PackedWords* packed = key_pass.packed
    cdef Buffer memory = zeroed(packed.count, sizeof(uint64_t))
    cdef uint64_t* tails = <uint64_t*>memory.data
    cdef uint64_t factor = multiplier()
    cdef size_t i, limb, first = start // packed.per_limb
    cdef Edges links = no_edges()
    cdef WildLimb wild = WildLimb(packed, 0)
    key_pass.keys, key_pass.mask, key_pass.key_bits = tails, ~0ULL, 64
    key_pass.confirm, key_pass.context = same_after_limb, &wild
    with nogil:
        for i in range(packed.count):
            for limb in range(first, packed.limbs):
                tails[i] += mix_at(row_of(packed, i)[limb], limb, factor)
            spend(&edges.unchecked, packed.limbs)
    for limb in range(first, (stop - 1) // packed.per_limb + 1):
        if key_pass.longest_run == 1:
            break
        wild.limb, links.pairs.count = limb, 0
        key_pass.prefix_bits = limb * packed.per_limb * packed.bits
        with nogil:
            for i in range(packed.count):
                tails[i] -= mix_at(row_of(packed, i)[limb], limb, factor)
            link_words(links, table, key_pass)
            spend(&edges.unchecked, packed.count)
        if links.pairs.count:
            join_within_limb(edges, table, packed, links.pairs, limb, start, stop)
    return 0


cdef int join_within_limb(
    Edges edges, KeyTable table, const PackedWords* packed, Ids links, size_t limb, size_t start,
    size_t stop,
) except -1:
    # The linked words are laid out group by group, as if they were words of that limb alone.
    cdef Arena memory = Arena()
    cdef uint32_t* members = <uint32_t*>memory.allocate(links.count, sizeof(uint32_t))
    cdef uint64_t* keys = <uint64_t*>memory.allocate(links.count, sizeof(uint64_t))
    cdef uint32_t* shared_bits = <uint32_t*>memory.allocate(links.count, sizeof(uint32_t))
    cdef size_t first = group_members(links, <uint32_t*>table.previous.data, members, shared_bits)
    cdef size_t i, count = links.count - first, run = 0, longest_run = 0
    cdef int limb_bits = packed.per_limb * packed.bits
    members, shared_bits = members + first, shared_bits + first
    with nogil:
        for i in range(count):
            keys[i] = row_of(packed, members[i])[limb]
            run = 1 + run * shared_bits[i]
            longest_run = max(longest_run, run)
            if shared_bits[i]:
                shared_bits[i] += limb_bits - bit_length(keys[i] ^ keys[i - 1])
            poll(i, cost=4)
    cdef PackedWords part = packed[0]
    cdef size_t pairs = edges.pairs.count, memberships = edges.memberships.count
    cdef size_t before = limb * packed.per_limb
    part.count, part.first = count, 0
    cdef KeyPass key_pass = KeyPass(
        packed=&part, keys=keys, mask=0, key_bits=0, shared_bits=shared_bits, prefix_bits=0,
        longest_run=longest_run, confirm=NULL, context=NULL,
    )
    start, stop = max(start, before) - before, min(stop - before, <size_t>packed.per_limb)
    join_positions(edges, table, &key_pass, start, stop, 1)
    with nogil:
        for i in range(pairs, edges.pairs.count):
            edges.pairs.items[i] = packed.first + members[edges.pairs.items[i]]
            poll(i)
        for i in range(memberships // 2, edges.memberships.count // 2):
            edges.memberships.items[2 * i] = packed.first + members[edges.memberships.items[2 * i]]
    return 0


cdef Py_ssize_t group_members(
    Ids links, uint32_t* previous, uint32_t* members, uint32_t* shared_bits
) except -1:
    # Each group is met at its last word, so both arrays fill from the end. Being in the group of
    # the word before counts as one shared bit. Returns the first place that is filled.
    cdef size_t i, place = links.count
    cdef uint32_t word, earlier
    with nogil:
        for i in reversed(range(links.count // 2)):
            word = links.items[2 * i]
            while (earlier := previous[word]) != NONE:
                place -= 1
                members[place], shared_bits[place] = word, earlier != word
                previous[word] = NONE
                word = earlier
            poll(i, cost=4)
    return place


cdef struct Anagrams:
    const PackedWords* packed
    uint32_t* letters  # room for two words
    void* scratch  # a Buffer
    size_t unchecked


cdef int same_letters(void* context, uint32_t a, uint32_t b) except -1 nogil:
    cdef Anagrams* anagrams = <Anagrams*>context
    cdef size_t length = anagrams.packed.length
    cdef uint32_t* left = anagrams.letters
    spell(anagrams.packed, a, left)
    spell(anagrams.packed, b, left + length)
    spend(&anagrams.unchecked, length)
    return one_step_apart(left, length, left + length, length, ANAGRAM, <Buffer>anagrams.scratch)


cdef Buffer anagram_keys(const PackedWords* packed):
    cdef Buffer keys = allocate(packed.count, sizeof(uint64_t))
    cdef Buffer letters = allocate(packed.length, sizeof(uint32_t))
    cdef uint64_t factor = multiplier()
    cdef size_t i, unchecked = 0
    with nogil:
        for i in range(packed.count):
            spell(packed, i, <uint32_t*>letters.data)
            (<uint64_t*>keys.data)[i] = anagram_key(<uint32_t*>letters.data, packed.length, factor)
            spend(&unchecked, packed.length)
    return keys


cdef int join_anagrams(Edges edges, KeyTable table, const PackedWords* packed) except -1:
    cdef Buffer keys = anagram_keys(packed), shared_bits = zeroed(packed.count, sizeof(uint32_t))
    cdef Buffer letters = allocate(2 * packed.length, sizeof(uint32_t)), scratch = Buffer()
    cdef Anagrams anagrams = Anagrams(packed, <uint32_t*>letters.data, <void*>scratch, 0)
    cdef KeyPass key_pass = KeyPass(
        packed=packed, keys=<uint64_t*>keys.data, mask=~0ULL, key_bits=64,
        shared_bits=<uint32_t*>shared_bits.data, prefix_bits=0, longest_run=packed.count,
        confirm=same_letters, context=&anagrams,
    )
    with nogil:
        join_buckets(edges, table, &key_pass)
    return 0


cdef struct Slot:
    uint32_t word
    uint32_t check  # the low half of its key


cdef inline uint64_t ordered_key(
    const uint32_t* letters, size_t length, const uint64_t* weights
) noexcept nogil:
    cdef uint64_t key = 0
    cdef size_t i
    for i in range(length):
        key += letters[i] * weights[i]
    return key


cdef int join_deletions(
    Edges edges, const PackedWords* shorter, const PackedWords* longer
) except -1:
    # A word has at most one deletion per letter, so these need no hubs to stay linear.
    cdef Arena memory = Arena()
    cdef size_t word, slot, gap, count, i, length = shorter.length
    cdef int bits = bit_length(shorter.count) + 1
    cdef size_t wrap = (<size_t>1 << bits) - 1
    cdef uint32_t* letters = <uint32_t*>memory.allocate(3 * (length + 1), sizeof(uint32_t))
    cdef uint32_t* candidate = letters + length + 1
    cdef uint32_t* gaps = candidate + length + 1
    cdef uint64_t* weights = <uint64_t*>memory.allocate(2 * (length + 1), sizeof(uint64_t))
    cdef uint64_t* keys = weights + length + 1
    cdef Slot* table = <Slot*>memory.allocate(wrap + 1, sizeof(Slot))
    # Few deletions are words. Eight bits for each slot are small enough for the cache, and say so.
    cdef uint8_t* present = <uint8_t*>memory.zeroed(wrap + 1, 1)
    cdef uint64_t key
    with nogil:
        memset(table, 0xFF, (wrap + 1) * sizeof(Slot))
        for gap in range(length):
            weights[gap] = mix_at(0, gap, multiplier())
        for word in range(shorter.count):
            spell(shorter, word, candidate)
            key = ordered_key(candidate, length, weights)
            slot = key >> (64 - bits)
            present[slot] |= 1 << (key >> (61 - bits) & 7)
            while table[slot].word != NONE:
                slot = (slot + 1) & wrap
            table[slot] = Slot(<uint32_t>word, <uint32_t>key)
            spend(&edges.unchecked, length)
        for word in range(longer.count):
            spell(longer, word, letters)
            key, count = ordered_key(letters + 1, length, weights), 0
            for gap in range(length + 1):
                if gap:
                    # Dropping either of two equal letters gives the same word: one step, not two.
                    if letters[gap] == letters[gap - 1]:
                        continue
                    key += (<uint64_t>letters[gap - 1] - letters[gap]) * weights[gap - 1]
                keys[count], gaps[count] = key, gap
                count += present[key >> (64 - bits)] >> (key >> (61 - bits) & 7) & 1
            for i in range(count):
                slot = keys[i] >> (64 - bits)
                while table[slot].word != NONE:
                    if table[slot].check == <uint32_t>keys[i]:
                        spell(shorter, table[slot].word, candidate)
                        spend(&edges.unchecked, length)
                        if is_deletion(candidate, letters, length, gaps[i]):
                            push(edges.pairs, shorter.first + table[slot].word)
                            push(edges.pairs, longer.first + word)
                            edges.count += 1
                    slot = (slot + 1) & wrap
            spend(&edges.unchecked, length)
    return 0


cdef inline bint is_deletion(
    const uint32_t* shorter, const uint32_t* longer, size_t length, size_t gap
) noexcept nogil:
    cdef size_t i
    for i in range(length):
        if shorter[i] != longer[i + (i >= gap)]:
            return False
    return True
