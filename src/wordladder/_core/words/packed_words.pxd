cimport cython
from libc.stdint cimport uint32_t, uint64_t

from wordladder._core.support.buffer cimport Arena, Buffer
from wordladder._core.support.machine cimport NONE
from wordladder._core.words.builder cimport RawWords


cdef struct PackedWords:
    # The distinct words of one length, sorted. Each is a row of 64-bit limbs holding its letters'
    # ranks in the alphabet, first letter highest, so rows compare as the words do.
    uint32_t length
    uint32_t count
    uint32_t first  # the id of row 0 in the lexicon that holds these words
    uint32_t bits  # per letter
    uint32_t per_limb  # letters
    uint32_t limbs  # per row
    uint64_t* rows
    double* frequencies  # or NULL

    uint32_t alphabet_size
    uint32_t* alphabet  # rank to code point
    uint32_t page_count
    uint32_t* pages  # code point c has rank ranks[pages[c >> 8] + (c & 255)], or NONE
    uint32_t* ranks

    # Rows whose first limb >> directory_shift is d are directory[d]:directory[d + 1].
    uint32_t* directory
    uint32_t directory_shift


@cython.final
cdef class PackedStorage:
    cdef PackedWords packed
    cdef Buffer rows, ranks
    cdef Arena memory
    cdef object views  # of a saved graph's file, where the arrays are there


cdef PackedStorage pack(RawWords raw)
cdef PackedStorage with_alphabet(uint32_t length, const uint32_t* letters, size_t count)  # no rows
cdef int index_rows(PackedStorage owner) except -1
cdef PackedStorage encode_unsorted(RawWords raw)  # only the alphabet, and a row for each entry


cdef inline uint32_t rank_of(const PackedWords* packed, uint32_t letter) noexcept nogil:
    if letter >> 8 >= packed.page_count:
        return NONE
    return packed.ranks[packed.pages[letter >> 8] + (letter & 255)]


cdef inline uint32_t shift_of(const PackedWords* packed, uint32_t position) noexcept nogil:
    return (packed.per_limb - 1 - position % packed.per_limb) * packed.bits


cdef inline uint64_t* row_of(const PackedWords* packed, size_t index) noexcept nogil:
    return packed.rows + index * packed.limbs


cdef inline uint32_t letter_of(
    const PackedWords* packed, size_t index, uint32_t position
) noexcept nogil:
    cdef uint64_t limb = row_of(packed, index)[position // packed.per_limb]
    return packed.alphabet[(limb >> shift_of(packed, position)) & ((1U << packed.bits) - 1)]


cdef inline void spell(const PackedWords* packed, size_t index, uint32_t* letters) noexcept nogil:
    cdef const uint64_t* limb = row_of(packed, index)
    cdef uint32_t position, shift = packed.per_limb * packed.bits
    for position in range(packed.length):
        if shift == 0:
            limb += 1
            shift = packed.per_limb * packed.bits
        shift -= packed.bits
        letters[position] = packed.alphabet[(limb[0] >> shift) & ((1U << packed.bits) - 1)]


cdef inline uint64_t highest_bits(const PackedWords* packed) noexcept nogil:
    # Of each letter in a limb.
    cdef uint64_t used = ~0ULL >> (64 - packed.per_limb * packed.bits)
    return used // ((1ULL << packed.bits) - 1) << (packed.bits - 1)


cdef inline uint64_t differing_letters(uint64_t bits, uint64_t high, uint64_t low) noexcept nogil:
    # The highest bit of each letter that has any of `bits`. Adding the others carries into it.
    return (((bits & low) + low) | bits) & high


cdef inline int compare_rows(const uint64_t* a, const uint64_t* b, uint32_t limbs) noexcept nogil:
    cdef uint32_t limb
    for limb in range(limbs):
        if a[limb] != b[limb]:
            return -1 if a[limb] < b[limb] else 1
    return 0


cdef inline uint32_t find_row(const PackedWords* packed, const uint64_t* row) noexcept nogil:
    # The row's index, or NONE.
    cdef size_t entry = row[0] >> packed.directory_shift
    cdef size_t half, low = packed.directory[entry]
    cdef size_t size = packed.directory[entry + 1] - low
    if size == 0:
        return NONE
    while size > 1:
        half = size // 2
        if packed.limbs == 1:
            low += half * (packed.rows[low + half] <= row[0])
        else:
            low += half * (compare_rows(row_of(packed, low + half), row, packed.limbs) <= 0)
        size -= half
    return <uint32_t>low if compare_rows(row_of(packed, low), row, packed.limbs) == 0 else NONE


# Write a word as a row. False if the alphabet lacks one of its letters.
cdef bint encode(
    const PackedWords* packed, const void* data, int width, uint64_t* row
) noexcept nogil
