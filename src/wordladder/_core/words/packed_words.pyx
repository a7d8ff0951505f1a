"""Packs the words of one length into sorted integers.

Each letter becomes its rank in the alphabet of those words, in as few bits as that needs:

    alphabet   c d g h l o t    ranks 0 to 6, so 3 bits a letter
    cog        000 101 010
    dot        001 101 110

The integers compare as the words do, so sorting them removes repeats and numbers the words in
alphabetical order. A word too long for 64 bits takes several integers, called limbs.
"""

cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from wordladder._core.support.buffer cimport Arena, Buffer, allocate, zeroed
from wordladder._core.support.machine cimport NONE, bit_length, letter_at
from wordladder._core.support.signals cimport poll, spend
from wordladder._core.support.sorting cimport sort_distinct, sort_ids
from wordladder._core.words.builder cimport RawWords


ctypedef fused letter_t:
    uint8_t
    uint16_t
    uint32_t


@cython.final
cdef class PackedStorage:
    pass


cdef PackedStorage pack(RawWords raw):
    cdef PackedStorage owner = PackedStorage.__new__(PackedStorage)
    cdef PackedWords* packed = &owner.packed
    packed.length, owner.memory = raw.length, Arena()
    if raw.width == 1:
        encode_all(owner, <uint8_t*>raw.letters.data, raw.count)
    elif raw.width == 2:
        encode_all(owner, <uint16_t*>raw.letters.data, raw.count)
    else:
        encode_all(owner, <uint32_t*>raw.letters.data, raw.count)
    if packed.limbs == 1:
        packed.count = sort_distinct(packed.rows, raw.count, packed.per_limb * packed.bits)
    else:
        sort_long_rows(owner, raw.count)
    index_rows(owner)
    if raw.frequencies is not None:
        place_frequencies(owner, raw)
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
    cdef size_t _, unchecked = 0
    cdef uint32_t start, stop, position
    cdef uint64_t limb
    cdef uint64_t* out
    cdef const uint32_t* ranks
    learn_alphabet(owner, letters, count * packed.length)
    packed.bits = max(1, bit_length(packed.alphabet_size - 1))
    packed.per_limb = min(packed.length, 64 // packed.bits)
    packed.limbs = (packed.length + packed.per_limb - 1) // packed.per_limb
    owner.rows = allocate(count, packed.limbs * sizeof(uint64_t))
    out = packed.rows = <uint64_t*>owner.rows.data
    ranks = packed.ranks + packed.pages[0]
    with nogil:
        for _ in range(count):
            start = 0
            while start < packed.length:
                stop = min(start + packed.per_limb, packed.length)
                limb = 0
                for position in range(start, stop):
                    if letter_t is uint8_t:
                        limb = limb << packed.bits | ranks[letters[position]]
                    else:
                        limb = limb << packed.bits | rank_of(packed, letters[position])
                start += packed.per_limb
                out[0] = limb << (start - stop) * packed.bits
                out += 1
            letters += packed.length
            spend(&unchecked, packed.length)
    return 0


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
    with nogil:
        for block in range((size + 4095) // 4096):
            for i in range(block * 4096, min(size, block * 4096 + 4096)):
                seen[letters[i]] = 1
            poll(block * 4096 + 4095)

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


cdef bint row_precedes(const void* context, uint32_t a, uint32_t b) noexcept nogil:
    cdef const PackedWords* packed = <const PackedWords*>context
    return compare_rows(row_of(packed, a), row_of(packed, b), packed.limbs) < 0


cdef int sort_long_rows(PackedStorage owner, size_t count) except -1:
    cdef PackedWords* packed = &owner.packed
    cdef Buffer order = allocate(count, sizeof(uint32_t)), scratch = Buffer()
    cdef Buffer rows = allocate(count, packed.limbs * sizeof(uint64_t))
    cdef uint32_t* indices = <uint32_t*>order.data
    cdef uint64_t* out = <uint64_t*>rows.data
    cdef size_t i, unchecked = 0
    with nogil:
        for i in range(count):
            indices[i] = i
        sort_ids(indices, count, row_precedes, packed, scratch)
        for i in range(count):
            if i == 0 or row_precedes(packed, indices[i - 1], indices[i]):
                memcpy(out, row_of(packed, indices[i]), packed.limbs * sizeof(uint64_t))
                out += packed.limbs
                packed.count += 1
            spend(&unchecked, packed.limbs)
    owner.rows = rows
    packed.rows = <uint64_t*>rows.data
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


cdef int place_frequencies(PackedStorage owner, RawWords raw) except -1:
    cdef PackedWords* packed = &owner.packed
    cdef Buffer row = allocate(packed.limbs, sizeof(uint64_t))
    cdef const double* given = <double*>raw.frequencies.data
    cdef size_t i, index, unchecked = 0
    packed.frequencies = <double*>owner.memory.zeroed(packed.count, sizeof(double))
    with nogil:
        for i in range(raw.count):
            encode(
                packed, <char*>raw.letters.data + i * raw.length * raw.width, raw.width,
                <uint64_t*>row.data,
            )
            index = find_row(packed, <uint64_t*>row.data)
            # The largest, so that neither repeats nor their order change a result.
            packed.frequencies[index] = max(packed.frequencies[index], given[i])
            spend(&unchecked, packed.length)
    return 0
