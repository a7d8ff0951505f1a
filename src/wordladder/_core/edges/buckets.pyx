"""Groups words by key in a hash table, and joins every two words of a group, or bucket.

One pass links each word to the last word before it that had the same key. Following the links back
gives the other pairs:

    key _ot    dot <- hot <- lot    gives hot-dot and lot-hot, then lot-dot

The loops avoid branching on the data, because the processor cannot predict which words have
neighbours. They write every pair, and move on past it only if it is wanted.
"""

cimport cython
from libc.stdint cimport uint8_t
from libc.string cimport memset

from wordladder._core.support.buffer cimport push
from wordladder._core.support.machine cimport bit_length, prefetch
from wordladder._core.support.settings cimport multiplier
from wordladder._core.support.signals cimport poll, spend


cdef enum:
    LOOKAHEAD = 16


cdef Edges no_edges():
    cdef Edges edges = Edges.__new__(Edges)
    edges.pairs, edges.memberships = Ids(), Ids()
    return edges


@cython.final
cdef class Edges:
    pass


@cython.final
cdef class KeyTable:
    def __cinit__(self):
        self.slots, self.previous, self.depths = Buffer(), Buffer(), Buffer()


cdef int link_words(Edges edges, KeyTable table, KeyPass* key_pass) except -1 nogil:
    cdef int bits = bit_length(key_pass.longest_run) + 2
    # Keys that are small enough are their own slots: no collisions, and memory read in order.
    cdef bint direct = key_pass.key_bits <= min(bits, bit_length(key_pass.packed.count)) + 2
    if direct:
        bits = key_pass.key_bits
    table.slots.reserve(<size_t>1 << bits, sizeof(uint32_t))
    memset(table.slots.data, 0xFF, sizeof(uint32_t) << bits)
    table.previous.reserve(key_pass.packed.count, sizeof(uint32_t))
    edges.pairs.make_room(2 * <size_t>key_pass.packed.count + 2)
    # Constant arguments let the compiler make a loop for each case.
    if direct:
        link(edges, table, key_pass, bits, True, False)
    elif key_pass.confirm == NULL:
        link(edges, table, key_pass, bits, False, False)
    else:
        link(edges, table, key_pass, bits, False, True)
    return 0


cdef int join_buckets(Edges edges, KeyTable table, KeyPass* key_pass) except -1 nogil:
    cdef size_t i, start = edges.pairs.count
    link_words(edges, table, key_pass)
    if edges.pairs.count > start:
        make_hubs(edges, table, key_pass, start)
        follow_links(edges, table, start)
    if key_pass.packed.first:
        for i in range(start, edges.pairs.count):
            edges.pairs.items[i] = edges.pairs.items[i] + key_pass.packed.first
    edges.count += (edges.pairs.count - start) // 2
    return spend(&edges.unchecked, key_pass.packed.count)


cdef inline size_t slot_of(uint64_t key, uint64_t factor, int bits) noexcept nogil:
    key *= 0x9E3779B97F4A7C15ULL
    return ((key ^ (key >> 32)) * factor) >> (64 - bits)


cdef inline int link(
    Edges edges, KeyTable table, KeyPass* key_pass, int bits, bint direct, bint confirming
) except -1 nogil:
    cdef const uint64_t* keys = key_pass.keys
    cdef const uint32_t* shared_bits = key_pass.shared_bits
    cdef uint32_t* slots = <uint32_t*>table.slots.data
    cdef uint32_t* previous = <uint32_t*>table.previous.data
    cdef uint32_t* out = edges.pairs.items + edges.pairs.count
    cdef uint64_t key, mask = key_pass.mask, factor = multiplier()
    cdef uint32_t word, other, count = key_pass.packed.count, prefix_bits = key_pass.prefix_bits
    cdef uint32_t run_start = 0, longest_run = 0
    cdef size_t slot
    for word in range(count):
        run_start = word if shared_bits[word] < prefix_bits else run_start
        longest_run = max(longest_run, word - run_start)
        key = keys[word] & mask
        if not direct and bits > 16 and word + LOOKAHEAD < count:
            prefetch(slots + slot_of(keys[word + LOOKAHEAD] & mask, factor, bits))
        slot = key if direct else slot_of(key, factor, bits)
        while True:
            # The word in the slot, if it is from this run; else the slot is free, and `other` is
            # the word itself. That saves clearing the table between runs.
            other = slots[slot]
            other = word ^ ((word ^ other) & -<uint32_t>(other - run_start < word - run_start))
            if direct:
                break
            if keys[other] & mask == key:
                if not confirming or other == word or key_pass.confirm(
                    key_pass.context, word, other
                ):
                    break
            slot = (slot + 1) & ((<size_t>1 << bits) - 1)
        slots[slot] = word
        previous[word] = other
        out[0], out[1] = word, other
        out += 2 * (other != word)
        poll(word)
    edges.pairs.count = out - edges.pairs.items
    key_pass.longest_run = longest_run + 1
    return 0


cdef int make_hubs(
    Edges edges, KeyTable table, const KeyPass* key_pass, size_t start
) except -1 nogil:
    # Replace the links of each large bucket with a hub. A word's depth is how many words come
    # before it in its bucket.
    cdef uint32_t* links = edges.pairs.items + start
    cdef const uint32_t* previous = <uint32_t*>table.previous.data
    cdef uint8_t* depths = <uint8_t*>table.depths.reserve(key_pass.packed.count, 1)
    cdef size_t i, kept = 0, count = (edges.pairs.count - start) // 2
    cdef uint32_t word, depth, deepest = 0
    cdef uint64_t size
    memset(depths, 0, key_pass.packed.count)
    for i in range(count):
        depth = min(depths[links[2 * i + 1]] + 1, <int>LARGEST_PLAIN_BUCKET)
        depths[links[2 * i]] = depth
        deepest = max(deepest, depth)
        poll(i)
    if deepest < LARGEST_PLAIN_BUCKET:
        return 0
    # Backwards, so that each bucket is met at its last word.
    for i in reversed(range(count)):
        word = links[2 * i]
        if depths[word] < LARGEST_PLAIN_BUCKET:
            continue
        size = 0
        while True:
            push(edges.memberships, key_pass.packed.first + word)
            push(edges.memberships, edges.hubs)
            depths[word] = 0
            size += 1
            if previous[word] == word:
                break
            word = previous[word]
        edges.hubs += 1
        edges.count += size * (size - 1) // 2
        spend(&edges.unchecked, size)
    for i in range(count):
        word = links[2 * i]
        links[2 * kept], links[2 * kept + 1] = word, links[2 * i + 1]
        kept += depths[word] != 0
    edges.pairs.count = start + 2 * kept
    return 0


cdef int follow_links(Edges edges, KeyTable table, size_t start) except -1 nogil:
    # Each round pairs a word with the one a link further back than the round before.
    cdef const uint32_t* previous = <uint32_t*>table.previous.data
    cdef size_t i, count
    cdef const uint32_t* links
    cdef uint32_t* out
    cdef uint32_t other, further
    while start < edges.pairs.count:
        count = (edges.pairs.count - start) // 2
        edges.pairs.make_room(2 * count)
        links = edges.pairs.items + start
        start = edges.pairs.count
        out = edges.pairs.items + start
        for i in range(count):
            other = links[2 * i + 1]
            further = previous[other]
            out[0], out[1] = links[2 * i], further
            out += 2 * (further != other)
            poll(i)
        edges.pairs.count = out - edges.pairs.items
    return 0
