"""Packs the words of one length into sorted integers.

Each letter becomes its rank in the alphabet of those words, in as few bits as that needs:

    alphabet   c d g h l o t    ranks 0 to 6, so 3 bits a letter
    cog        000 101 010
    dot        001 101 110

The integers compare as the words do, so sorting them removes repeats and numbers the words in
alphabetical order. A word too long for 64 bits takes several integers, called limbs.
"""

cimport cython
from libc.float cimport DBL_MAX
from libc.stdint cimport uint8_t, uint16_t
from libc.string cimport memcpy, memset

from wordladder._core.support.buffer cimport allocate, zeroed
from wordladder._core.support.machine cimport bit_length, letter_at, prefetch
from wordladder._core.support.signals cimport poll, spend
from wordladder._core.support.sorting cimport sort_by_bits, sort_distinct, sort_ids
from wordladder._core.words.builder cimport Count


cdef enum:
    FEWEST_PAIRED_LETTERS = 1 << 18  # for fewer, a table of pairs costs more than it saves
    WORDS_PER_BLOCK = 64  # so few that their letters stay in the cache from one limb to the next


ctypedef fused letter_t:
    uint8_t
    uint16_t
    uint32_t


@cython.final
cdef class PackedStorage:
    pass


cdef PackedStorage encode_unsorted(RawWords raw):
    cdef PackedStorage owner = PackedStorage.__new__(PackedStorage)
    cdef PackedWords* packed = &owner.packed
    packed.length, owner.memory = raw.length, Arena()
    if raw.width == 1:
        encode_all(owner, <uint8_t*>raw.letters.data, raw.count)
    elif raw.width == 2:
        encode_all(owner, <uint16_t*>raw.letters.data, raw.count)
    else:
        encode_all(owner, <uint32_t*>raw.letters.data, raw.count)
    return owner


cdef PackedStorage with_alphabet(uint32_t length, const uint32_t* letters, size_t count):
    cdef PackedStorage owner = PackedStorage.__new__(PackedStorage)
    owner.packed.length, owner.memory = length, Arena()
    learn_alphabet(owner, letters, count)
    choose_layout(&owner.packed)
    return owner


cdef PackedStorage pack(RawWords raw):
    cdef PackedStorage owner = encode_unsorted(raw)
    cdef PackedWords* packed = &owner.packed
    if packed.limbs == 1 and raw.counts is None:
        packed.count = sort_distinct(packed.rows, raw.count, packed.per_limb * packed.bits)
    else:
        merge_entries(owner, raw)
    index_rows(owner)
    return owner


cdef bint encode(
    const PackedWords* packed, const void* data, int width, uint64_t* row
) noexcept nogil:
    cdef uint32_t position, rank, shift = packed.per_limb * packed.bits
    cdef uint64_t limb = 0
    for position in range(packed.length):
        rank = rank_of(packed, letter_at(width, data, position))
        if rank == NONE:
            return False
        if shift == 0:
            row[0] = limb
            row += 1
            limb, shift = 0, packed.per_limb * packed.bits
        shift -= packed.bits
        limb |= <uint64_t>rank << shift
    row[0] = limb
    return True


cdef int encode_all(PackedStorage owner, const letter_t* letters, size_t count) except -1:
    cdef PackedWords* packed = &owner.packed
    cdef size_t limb, stop, first = 0, unchecked = 0
    learn_alphabet(owner, letters, count * packed.length)
    choose_layout(packed)
    owner.rows = allocate(count, packed.limbs * sizeof(uint64_t))
    packed.rows = <uint64_t*>owner.rows.data
    if letter_t is uint8_t:
        if count * packed.length >= FEWEST_PAIRED_LETTERS:
            return encode_by_pairs(packed[0], letters, count)
    with nogil:
        while first < count:
            stop = min(count, first + WORDS_PER_BLOCK)
            for limb in range(packed.limbs):
                encode_limbs(packed[0], letters, first, stop, limb)
                spend(&unchecked, (stop - first) * packed.per_limb)
            first = stop
    return 0


cdef inline void encode_limbs(
    PackedWords packed, const letter_t* letters, size_t first, size_t stop, size_t limb
) noexcept nogil:
    # The same limb of several words, so that nothing need be worked out for each.
    cdef size_t word, i, size = min(<size_t>packed.per_limb, packed.length - limb * packed.per_limb)
    cdef uint64_t value, base = 1ULL << packed.bits
    cdef uint32_t letter
    for word in range(first, stop):
        value = 0
        for i in range(size):
            letter = letters[word * packed.length + limb * packed.per_limb + i]
            value = value * base + packed.ranks[packed.pages[letter >> 8] + (letter & 255)]
        packed.rows[word * packed.limbs + limb] = value << (packed.per_limb - size) * packed.bits


cdef int encode_by_pairs(PackedWords packed, const uint8_t* letters, size_t count) except -1:
    # Two letters at a time, through a table of every pair.
    cdef Buffer table = allocate(1 << 16, sizeof(uint16_t))
    cdef uint16_t* ranks = <uint16_t*>table.data
    cdef const uint32_t* single = packed.ranks + packed.pages[0]
    cdef size_t i, j, unchecked = 0, last = packed.length - (packed.limbs - 1) * packed.per_limb
    cdef size_t _word, _limb
    cdef uint8_t pair[2]
    cdef uint64_t* out = packed.rows
    for i in range(packed.alphabet_size):
        for j in range(packed.alphabet_size):
            pair[0], pair[1] = packed.alphabet[i], packed.alphabet[j]
            ranks[pair_at(pair)] = i << packed.bits | j
    with nogil:
        for _word in range(count):
            for _limb in range(packed.limbs - 1):
                out[0] = limb_by_pairs(letters, packed.per_limb, packed.bits, single, ranks)
                letters, out = letters + packed.per_limb, out + 1
            out[0] = limb_by_pairs(letters, last, packed.bits, single, ranks)
            out[0] <<= (packed.per_limb - last) * packed.bits
            letters, out = letters + last, out + 1
            spend(&unchecked, packed.limbs)
    return 0


cdef inline uint64_t limb_by_pairs(
    const uint8_t* letters, size_t size, int bits, const uint32_t* single, const uint16_t* ranks
) noexcept nogil:
    cdef size_t i, odd = size % 2
    cdef uint64_t limb = single[letters[0]] * odd, base = 1ULL << 2 * bits
    for i in range(size // 2):
        limb = limb * base + ranks[pair_at(letters + odd + 2 * i)]
    return limb


cdef inline uint16_t pair_at(const void* letters) noexcept nogil:
    cdef uint16_t pair
    memcpy(&pair, letters, 2)
    return pair


cdef int mark_pairs(const uint8_t* letters, size_t size, uint8_t* seen) except -1:
    # Notes which letters occur, two at a time.
    cdef Buffer table = zeroed(1 << 16, 1)
    cdef uint8_t* pairs = <uint8_t*>table.data
    cdef size_t i, first, second
    with nogil:
        for i in range(size // 4):
            first, second = pair_at(letters + 4 * i), pair_at(letters + 4 * i + 2)
            if not pairs[first] & pairs[second]:
                pairs[first] = pairs[second] = 1
    for i in range(1 << 16):
        if pairs[i]:
            seen[i >> 8] = seen[i & 255] = 1
    return 0


cdef void choose_layout(PackedWords* packed) noexcept:
    packed.bits = max(1, bit_length(packed.alphabet_size - 1))
    packed.per_limb = min(packed.length, 64 // packed.bits)
    packed.limbs = (packed.length + packed.per_limb - 1) // packed.per_limb


cdef int learn_alphabet(PackedStorage owner, const letter_t* letters, size_t size) except -1:
    cdef PackedWords* packed = &owner.packed
    cdef size_t i, block, page, used_pages = 0
    cdef letter_t ceiling = 0
    cdef Buffer marks
    cdef uint8_t* seen
    if letter_t is not uint8_t:
        for i in range(size):
            ceiling |= letters[i]
    packed.page_count = (<uint32_t>ceiling >> 8) + 1
    marks = zeroed(packed.page_count, 256)
    seen = <uint8_t*>marks.data
    if letter_t is uint8_t:
        if size >= FEWEST_PAIRED_LETTERS:
            mark_pairs(letters, size, seen)
            letters, size = letters + size - 4, 4
    with nogil:
        for block in range((size + 4095) // 4096):
            for i in range(block * 4096, min(size, block * 4096 + 4096)):
                if not seen[letters[i]]:  # reading is much quicker than writing
                    seen[letters[i]] = 1
            poll(block, cost=4096)

    # Pages with no letter share the first page of ranks, which stays all NONE.
    packed.pages = <uint32_t*>owner.memory.zeroed(packed.page_count, sizeof(uint32_t))
    for page in range(packed.page_count):
        block = 0
        for i in range(256):
            block += seen[page * 256 + i]
        if block:
            used_pages += 1
            packed.pages[page] = used_pages * 256
            packed.alphabet_size += block
    owner.ranks = allocate(used_pages + 1, 256 * sizeof(uint32_t))
    packed.ranks = <uint32_t*>memset(owner.ranks.data, 0xFF, owner.ranks.size)
    packed.alphabet = <uint32_t*>owner.memory.allocate(packed.alphabet_size, sizeof(uint32_t))
    block = 0
    for page in range(packed.page_count):
        for i in range(256 if packed.pages[page] else 0):
            if seen[page * 256 + i]:
                packed.ranks[packed.pages[page] + i] = block
                packed.alphabet[block] = page * 256 + i
                block += 1
    return 0


cdef struct Entries:
    const PackedWords* packed
    const Count* counts  # or NULL


cdef bint entry_precedes(const void* context, uint32_t a, uint32_t b) noexcept nogil:
    # By word, then by source, then the largest amount first.
    cdef const PackedWords* packed = (<const Entries*>context).packed
    cdef const Count* counts = (<const Entries*>context).counts
    cdef int order = compare_rows(row_of(packed, a), row_of(packed, b), packed.limbs)
    if order or counts == NULL:
        return order < 0
    if counts[a].source != counts[b].source:
        return counts[a].source < counts[b].source
    return counts[a].amount > counts[b].amount


cdef Buffer sorted_entries(Entries* entries, size_t count):
    # A radix sort on as many leading bits as fit beside an entry's number, then a merge sort of
    # the entries that those leave tied.
    cdef int limb_bits = entries.packed.per_limb * entries.packed.bits, low = bit_length(count)
    cdef int dropped = max(0, limb_bits + low - 64)
    cdef Buffer order = allocate(count, sizeof(uint32_t)), key_storage = allocate(count, 8)
    cdef Buffer scratch = Buffer()
    cdef uint32_t* numbers = <uint32_t*>order.data
    cdef uint64_t* keys = <uint64_t*>key_storage.data
    cdef size_t i, start = 0
    with nogil:
        for i in range(count):
            keys[i] = row_of(entries.packed, i)[0] >> dropped << low | i
    sort_by_bits(keys, count, low, low + limb_bits - dropped)
    with nogil:
        for i in range(count):
            numbers[i] = keys[i] & ((1ULL << low) - 1)
            if i + 1 == count or keys[i + 1] >> low != keys[i] >> low:
                if start < i:
                    sort_ids(numbers + start, i + 1 - start, entry_precedes, entries, scratch)
                start = i + 1
            poll(i, cost=8)
    return order


cdef int merge_entries(PackedStorage owner, RawWords raw) except -1:
    # Sort the rows, keeping each once with its frequency.
    cdef PackedWords* packed = &owner.packed
    cdef const Count* counts = NULL if raw.counts is None else <Count*>raw.counts.data
    cdef Entries entries = Entries(packed, counts)
    cdef Buffer order = sorted_entries(&entries, raw.count)
    cdef Buffer rows = allocate(raw.count, packed.limbs * sizeof(uint64_t))
    cdef const uint32_t* numbers = <uint32_t*>order.data
    cdef const uint64_t* row
    cdef uint64_t* out = <uint64_t*>rows.data
    cdef double* total
    cdef size_t i, limb, unchecked = 0
    if counts != NULL:
        packed.frequencies = <double*>owner.memory.allocate(raw.count, sizeof(double))
    with nogil:
        for i in range(raw.count):
            prefetch(row_of(packed, numbers[min(i + 16, raw.count - 1)]))
            row = row_of(packed, numbers[i])
            if i == 0 or compare_rows(out - packed.limbs, row, packed.limbs):
                for limb in range(packed.limbs):
                    out[limb] = row[limb]
                out += packed.limbs
                packed.count += 1
                if counts != NULL:
                    packed.frequencies[packed.count - 1] = counts[numbers[i]].amount
            elif counts != NULL and counts[numbers[i]].source != counts[numbers[i - 1]].source:
                total = packed.frequencies + packed.count - 1
                total[0] = min(total[0] + counts[numbers[i]].amount, DBL_MAX)
            spend(&unchecked, 4 + packed.limbs)
    owner.rows, packed.rows = rows, <uint64_t*>rows.data
    return 0


cdef int index_rows(PackedStorage owner) except -1:
    cdef PackedWords* packed = &owner.packed
    cdef int limb_bits = packed.per_limb * packed.bits
    cdef int bits = min(limb_bits, max(1, bit_length(packed.count) - 2))
    cdef size_t i, entries = (<size_t>1 << bits) + 1
    cdef uint32_t shift = limb_bits - bits, reached = 0
    cdef uint32_t* directory = <uint32_t*>owner.memory.zeroed(entries, sizeof(uint32_t))
    packed.directory, packed.directory_shift = directory, shift
    with nogil:
        for i in range(packed.count):
            directory[(row_of(packed, i)[0] >> shift) + 1] = i + 1
            poll(i)
        for i in range(entries):
            reached = max(reached, directory[i])
            directory[i] = reached
    return 0
