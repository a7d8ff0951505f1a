"""Packs a very long list a block at a time as it is read, so that its letters are never all held.

Sixteen letters of DNA take 16 bytes as text, and 4 on a shelf. Each shelf has the alphabet of its
own words. At the end their rows are dealt into buckets by their first bits, and each is sorted.
"""

cimport cython
from libc.stdint cimport uint32_t, uint64_t

from wordladder._core.support.buffer cimport Buffer, Ids, allocate, push, zeroed
from wordladder._core.support.machine cimport put_letter
from wordladder._core.support.signals cimport poll, spend
from wordladder._core.support.sorting cimport sort_by_bits
from wordladder._core.words.builder cimport Builder, letters_of, no_words
from wordladder._core.words.packed_words cimport (
    PackedWords,
    encode_unsorted,
    index_rows,
    pack,
    rank_of,
    with_alphabet,
)


cdef enum:
    SHELF_WORDS = 1 << 20
    BUCKET_BITS = 11


cdef size_t shelf_words = SHELF_WORDS


def force_shelves(words):
    """For tests: shelve so many words at a time, or with None as many as usual."""
    global shelf_words
    shelf_words = words or SHELF_WORDS


@cython.final
cdef class Shelf:
    cdef PackedStorage words  # unsorted, and of one limb
    cdef size_t count
    cdef bint is_narrow  # its rows are 32 bits each


def shelve(Builder builder not None):
    """Pack the words of each length that has very many. Their letters must be code points."""
    cdef RawWords raw
    for raw in builder.raw_by_length.values():
        if raw.count >= shelf_words and raw.counts is None and not raw.is_too_wide:
            shelf = new_shelf(raw)
            raw.is_too_wide = shelf is None
            if shelf is not None:
                raw.shelves = [*(raw.shelves or ()), shelf]
                raw.shelved, raw.count = raw.shelved + raw.count, 0


def unshelve(Builder builder not None):
    """Make all the words letters again."""
    cdef RawWords raw, whole
    for raw in builder.raw_by_length.values():
        if raw.shelves:
            whole = spelled_out(raw)
            raw.letters, raw.count, raw.capacity = whole.letters, whole.count, whole.capacity
            raw.shelves, raw.shelved = None, 0


def blocks_of(RawWords raw not None):
    """Yield the words in the order that they came, as letters of one width, a shelf at a time."""
    for shelf in raw.shelves or ():
        yield taken_down(shelf, raw.width)
    yield raw


cdef Shelf new_shelf(RawWords raw):
    # None if a word takes more than one limb.
    cdef Shelf shelf = Shelf.__new__(Shelf)
    cdef Buffer narrow
    cdef size_t i
    shelf.words, shelf.count = encode_unsorted(raw), raw.count
    if shelf.words.packed.limbs > 1:
        return None
    shelf.is_narrow = raw.length * shelf.words.packed.bits <= 32
    if shelf.is_narrow:
        narrow = allocate(raw.count, sizeof(uint32_t))
        for i in range(raw.count):
            (<uint32_t*>narrow.data)[i] = shelf.words.packed.rows[i]
        shelf.words.rows, shelf.words.packed.rows = narrow, NULL
    return shelf


cdef inline uint64_t row_on(Shelf shelf, size_t index) noexcept nogil:
    if shelf.is_narrow:
        return (<uint32_t*>shelf.words.rows.data)[index]
    return shelf.words.packed.rows[index]


cdef inline uint32_t letter_in(const PackedWords* packed, uint64_t row, size_t at) noexcept nogil:
    cdef size_t shift = (packed.length - 1 - at) * packed.bits
    return packed.alphabet[row >> shift & ((1ULL << packed.bits) - 1)]


cdef RawWords taken_down(Shelf shelf, int width):
    cdef const PackedWords* packed = &shelf.words.packed
    cdef RawWords raw = no_words(packed.length)
    cdef uint32_t letters[64]
    cdef size_t i, place
    for i in range(shelf.count):
        for place in range(packed.length):
            put_letter(width, letters, place, letter_in(packed, row_on(shelf, i), place))
        raw.keep(letters, width)
        poll(i, cost=64)
    return raw


cdef PackedStorage pack_all(RawWords raw):
    # It leaves `raw` as it is, so that it can be tried again after an interruption.
    if not raw.shelves:
        return pack(raw)
    cdef list shelves = [*raw.shelves, new_shelf(raw)] if raw.count else raw.shelves
    cdef PackedStorage owner = None if None in shelves else with_every_letter(shelves, raw.length)
    if owner is None or owner.packed.limbs > 1:
        return pack(spelled_out(raw))
    cdef Buffer ends = dealt(shelves, owner)
    sort_buckets(&owner.packed, <size_t*>ends.data)
    index_rows(owner)
    return owner


cdef RawWords spelled_out(RawWords raw):
    cdef RawWords block, whole = no_words(raw.length)
    cdef size_t i
    for block in blocks_of(raw):
        for i in range(block.count):
            whole.keep(letters_of(block, i), block.width)
            poll(i, cost=16)
    return whole


cdef PackedStorage with_every_letter(list shelves, size_t length):
    cdef Ids letters = Ids()
    cdef Shelf shelf
    cdef size_t i
    for shelf in shelves:
        for i in range(shelf.words.packed.alphabet_size):
            push(letters, shelf.words.packed.alphabet[i])
    return with_alphabet(length, letters.items, letters.count)


cdef inline uint64_t row_in(const PackedWords* packed, Shelf shelf, size_t index) noexcept nogil:
    # A shelf's word, in an alphabet that may have more letters.
    cdef uint64_t row = 0, own = row_on(shelf, index)
    cdef size_t place
    if shelf.words.packed.alphabet_size == packed.alphabet_size:
        return own
    for place in range(packed.length):
        row = row << packed.bits | rank_of(packed, letter_in(&shelf.words.packed, own, place))
    return row


cdef inline int bucket_shift(const PackedWords* packed) noexcept nogil:
    return max(0, <int>(packed.length * packed.bits) - BUCKET_BITS)


cdef Buffer dealt(list shelves, PackedStorage owner):
    # Fills the rows, a bucket after another, and returns where each ends.
    cdef Buffer memory = zeroed(1 << BUCKET_BITS, sizeof(size_t))
    cdef size_t* places = <size_t*>memory.data
    cdef PackedWords packed = owner.packed
    cdef int shift = bucket_shift(&packed)
    cdef size_t i, total = 0
    cdef uint64_t row
    cdef Shelf shelf
    for shelf in shelves:
        with nogil:
            for i in range(shelf.count):
                places[row_in(&packed, shelf, i) >> shift] += 1
                poll(i)
    for i in range(1 << BUCKET_BITS):
        places[i], total = total, total + places[i]
    owner.rows = allocate(total, sizeof(uint64_t))
    packed.rows = owner.packed.rows = <uint64_t*>owner.rows.data
    for shelf in shelves:
        with nogil:
            for i in range(shelf.count):
                row = row_in(&packed, shelf, i)
                packed.rows[places[row >> shift]] = row
                places[row >> shift] += 1
                poll(i)
    return memory


cdef int sort_buckets(PackedWords* packed, const size_t* ends) except -1:
    # And keep each row once.
    cdef uint64_t* rows = packed.rows
    cdef size_t i, bucket, start = 0, kept = 0, unchecked = 0
    for bucket in range(1 << BUCKET_BITS):
        if ends[bucket] > start:
            sort_by_bits(rows + start, ends[bucket] - start, 0, bucket_shift(packed))
        for i in range(start, ends[bucket]):
            if kept == 0 or rows[i] != rows[kept - 1]:
                rows[kept] = rows[i]
                kept += 1
        spend(&unchecked, 4 * (ends[bucket] - start))
        start = ends[bucket]
    packed.count = kept
    return 0
