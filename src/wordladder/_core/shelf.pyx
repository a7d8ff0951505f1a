"""Packs a pile of words into sorted rows of integers."""

cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from wordladder._core.buffer cimport Buffer, allocate, zeroed
from wordladder._core.intake cimport Pile
from wordladder._core.machine cimport NONE, bit_length, letter_at
from wordladder._core.signals cimport poll, spend
from wordladder._core.sorting cimport sort_distinct, sort_ids


ctypedef fused letter_t:
    uint8_t
    uint16_t
    uint32_t


@cython.final
cdef class ShelfOwner:
    pass


cdef ShelfOwner pack(Pile pile):
    cdef ShelfOwner owner = ShelfOwner.__new__(ShelfOwner)
    cdef Shelf* shelf = &owner.shelf
    shelf.length = pile.length
    if pile.width == 1:
        encode_all(owner, <uint8_t*>pile.letters.data, pile.count)
    elif pile.width == 2:
        encode_all(owner, <uint16_t*>pile.letters.data, pile.count)
    else:
        encode_all(owner, <uint32_t*>pile.letters.data, pile.count)
    if shelf.limbs == 1:
        shelf.count = sort_distinct(shelf.rows, pile.count, shelf.per_limb * shelf.bits)
    else:
        sort_long_rows(owner, pile.count)
    index_rows(owner)
    if pile.frequencies is not None:
        place_frequencies(owner, pile)
    return owner


cdef bint encode(const Shelf* shelf, const void* data, int width, uint64_t* row) noexcept nogil:
    cdef uint32_t position, rank, shift = shelf.per_limb * shelf.bits
    cdef uint64_t limb = 0
    for position in range(shelf.length):
        rank = rank_of(shelf, letter_at(width, data, position))
        if rank == NONE:
            return False
        if shift == 0:
            row[0] = limb
            row += 1
            limb, shift = 0, shelf.per_limb * shelf.bits
        shift -= shelf.bits
        limb |= <uint64_t>rank << shift
    row[0] = limb
    return True


cdef int encode_all(ShelfOwner owner, const letter_t* letters, size_t count) except -1:
    cdef Shelf* shelf = &owner.shelf
    cdef size_t _, unchecked = 0
    cdef uint32_t start, stop, position
    cdef uint64_t limb
    cdef uint64_t* out
    cdef const uint32_t* ranks
    learn_alphabet(owner, letters, count * shelf.length)
    shelf.bits = max(1, bit_length(shelf.alphabet_size - 1))
    shelf.per_limb = min(shelf.length, 64 // shelf.bits)
    shelf.limbs = (shelf.length + shelf.per_limb - 1) // shelf.per_limb
    owner.rows = allocate(count, shelf.limbs * sizeof(uint64_t))
    out = shelf.rows = <uint64_t*>owner.rows.data
    ranks = shelf.ranks + shelf.pages[0]
    with nogil:
        for _ in range(count):
            start = 0
            while start < shelf.length:
                stop = min(start + shelf.per_limb, shelf.length)
                limb = 0
                for position in range(start, stop):
                    if letter_t is uint8_t:
                        limb = limb << shelf.bits | ranks[letters[position]]
                    else:
                        limb = limb << shelf.bits | rank_of(shelf, letters[position])
                start += shelf.per_limb
                out[0] = limb << (start - stop) * shelf.bits
                out += 1
            letters += shelf.length
            spend(&unchecked, shelf.length)
    return 0


cdef int learn_alphabet(ShelfOwner owner, const letter_t* letters, size_t size) except -1:
    cdef Shelf* shelf = &owner.shelf
    cdef size_t i, block, page, used_pages = 0
    cdef letter_t ceiling = 0
    cdef Buffer marks
    cdef uint8_t* seen
    if letter_t is not uint8_t:
        for i in range(size):
            ceiling |= letters[i]
    shelf.page_count = (<uint32_t>ceiling >> 8) + 1
    marks = zeroed(shelf.page_count, 256)
    seen = <uint8_t*>marks.data
    with nogil:
        for block in range((size + 4095) // 4096):
            for i in range(block * 4096, min(size, block * 4096 + 4096)):
                seen[letters[i]] = 1
            poll(block * 4096 + 4095)

    # Pages with no letter share the first page of ranks, which stays all NONE.
    owner.pages = zeroed(shelf.page_count, sizeof(uint32_t))
    shelf.pages = <uint32_t*>owner.pages.data
    for page in range(shelf.page_count):
        block = 0
        for i in range(256):
            block += seen[page * 256 + i]
        if block:
            used_pages += 1
            shelf.pages[page] = used_pages * 256
            shelf.alphabet_size += block
    owner.ranks = allocate(used_pages + 1, 256 * sizeof(uint32_t))
    owner.alphabet = allocate(shelf.alphabet_size, sizeof(uint32_t))
    shelf.ranks = <uint32_t*>memset(owner.ranks.data, 0xFF, owner.ranks.size)
    shelf.alphabet = <uint32_t*>owner.alphabet.data
    block = 0
    for page in range(shelf.page_count):
        for i in range(256 if shelf.pages[page] else 0):
            if seen[page * 256 + i]:
                shelf.ranks[shelf.pages[page] + i] = block
                shelf.alphabet[block] = page * 256 + i
                block += 1
    return 0


cdef bint row_precedes(const void* context, uint32_t a, uint32_t b) noexcept nogil:
    cdef const Shelf* shelf = <const Shelf*>context
    return compare_rows(row_of(shelf, a), row_of(shelf, b), shelf.limbs) < 0


cdef int sort_long_rows(ShelfOwner owner, size_t count) except -1:
    cdef Shelf* shelf = &owner.shelf
    cdef Buffer order = allocate(count, sizeof(uint32_t)), scratch = Buffer()
    cdef Buffer rows = allocate(count, shelf.limbs * sizeof(uint64_t))
    cdef uint32_t* indices = <uint32_t*>order.data
    cdef uint64_t* out = <uint64_t*>rows.data
    cdef size_t i, unchecked = 0
    with nogil:
        for i in range(count):
            indices[i] = i
        sort_ids(indices, count, row_precedes, shelf, scratch)
        for i in range(count):
            if i == 0 or row_precedes(shelf, indices[i - 1], indices[i]):
                memcpy(out, row_of(shelf, indices[i]), shelf.limbs * sizeof(uint64_t))
                out += shelf.limbs
                shelf.count += 1
            spend(&unchecked, shelf.limbs)
    owner.rows = rows
    shelf.rows = <uint64_t*>rows.data
    return 0


cdef int index_rows(ShelfOwner owner) except -1:
    cdef Shelf* shelf = &owner.shelf
    cdef int limb_bits = shelf.per_limb * shelf.bits
    cdef int bits = min(limb_bits, max(1, bit_length(shelf.count) - 2))
    cdef size_t i, entries = (<size_t>1 << bits) + 1
    cdef uint32_t shift = limb_bits - bits, reached = 0
    owner.directory = zeroed(entries, sizeof(uint32_t))
    cdef uint32_t* directory = <uint32_t*>owner.directory.data
    shelf.directory, shelf.directory_shift = directory, shift
    with nogil:
        for i in range(shelf.count):
            directory[(row_of(shelf, i)[0] >> shift) + 1] = i + 1
            poll(i)
        for i in range(entries):
            reached = max(reached, directory[i])
            directory[i] = reached
    return 0


cdef int place_frequencies(ShelfOwner owner, Pile pile) except -1:
    cdef Shelf* shelf = &owner.shelf
    cdef Buffer row = allocate(shelf.limbs, sizeof(uint64_t))
    cdef const double* given = <double*>pile.frequencies.data
    cdef size_t i, index, unchecked = 0
    owner.frequencies = zeroed(shelf.count, sizeof(double))
    shelf.frequencies = <double*>owner.frequencies.data
    with nogil:
        for i in range(pile.count):
            encode(
                shelf, <char*>pile.letters.data + i * pile.length * pile.width, pile.width,
                <uint64_t*>row.data,
            )
            index = find_row(shelf, <uint64_t*>row.data)
            # The largest, so that neither repeats nor their order change a result.
            shelf.frequencies[index] = max(shelf.frequencies[index], given[i])
            spend(&unchecked, shelf.length)
    return 0
