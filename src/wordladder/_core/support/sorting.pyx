"""Merge sort for any order of ids, and radix sort for numbers and packed words.

The C library's qsort is not used: it cannot answer Ctrl-C, and some inputs make it quadratic.
"""

from libc.string cimport memcpy, memset

from wordladder._core.support.buffer cimport allocate, zeroed
from wordladder._core.support.machine cimport bit_length, lowest_bit
from wordladder._core.support.signals cimport poll, spend


cdef enum:
    RUN = 12  # below this, insertion beats merging
    MOST_DIGIT_BITS = 11  # the counters of one digit stay in the first-level cache


cdef inline bint before(
    Precedes precedes, const void* context, uint32_t a, uint32_t b
) noexcept nogil:
    return a < b if precedes == NULL else precedes(context, a, b) != 0


cdef int sort_ids(
    uint32_t* ids, size_t count, Precedes precedes, const void* context, Buffer scratch
) except -1 nogil:
    cdef size_t i, j, half = count // 2
    cdef uint32_t item, right
    cdef uint32_t* left
    if count <= RUN:
        for i in range(1, count):
            item = ids[i]
            j = i
            while j and before(precedes, context, item, ids[j - 1]):
                ids[j] = ids[j - 1]
                j -= 1
            ids[j] = item
        return 0
    scratch.reserve(half, sizeof(uint32_t))
    sort_ids(ids, half, precedes, context, scratch)
    sort_ids(ids + half, count - half, precedes, context, scratch)
    if not before(precedes, context, ids[half], ids[half - 1]):
        return 0
    left = <uint32_t*>scratch.data
    memcpy(left, ids, half * sizeof(uint32_t))
    i, j = 0, half
    while i < half and j < count:
        right = before(precedes, context, ids[j], left[i])
        ids[i + j - half] = ids[j] if right else left[i]
        i, j = i + 1 - right, j + right
        poll(i + j, cost=16)  # a comparison may be slow
    memcpy(ids + i + j - half, left + i, (half - i) * sizeof(uint32_t))
    return 0


cdef int sort_numbers(uint32_t* numbers, size_t count, size_t bound) except -1:
    if count <= 4 * RUN:
        return sort_ids(numbers, count, NULL, NULL, Buffer())
    cdef Buffer memory = allocate(count, sizeof(uint64_t))
    cdef uint64_t* keys = <uint64_t*>memory.data
    cdef size_t i
    for i in range(count):
        keys[i] = numbers[i]
    sort_distinct(keys, count, bit_length(bound))
    for i in range(count):
        numbers[i] = keys[i]
    return 0


cdef Py_ssize_t sort_distinct(uint64_t* keys, size_t count, int bits) except -1:
    cdef size_t i = 1, kept = 1
    cdef Buffer spare
    while i < count and keys[i - 1] < keys[i]:
        i += 1
    if i >= count:
        return count
    if bits < bit_length(count) + 6:
        spare = zeroed((1ULL << bits) // 64 + 1, sizeof(uint64_t))
        with nogil:
            kept = sort_by_bitmap(keys, count, <uint64_t*>spare.data, (1ULL << bits) // 64 + 1)
        return kept
    sort_by_bits(keys, count, 0, bits)
    with nogil:
        for i in range(1, count):
            keys[kept] = keys[i]
            kept += keys[i] != keys[kept - 1]
    return kept


cdef Py_ssize_t sort_by_bitmap(
    uint64_t* keys, size_t count, uint64_t* present, size_t blocks
) except -1 nogil:
    # For keys that fill much of their range, as short words and DNA do.
    cdef size_t i, kept = 0, unchecked = 0
    cdef uint64_t block
    for i in range(count):
        present[keys[i] >> 6] |= 1ULL << (keys[i] & 63)
        poll(i)
    for i in range(blocks):
        block = present[i]
        while block:
            keys[kept] = i * 64 + lowest_bit(block)
            kept += 1
            block &= block - 1
        spend(&unchecked, 8)
    return kept


cdef int sort_by_bits(uint64_t* keys, size_t count, int shift, int high) except -1:
    # Least significant digit first.
    cdef Buffer storage = allocate(count, sizeof(uint64_t))
    cdef uint64_t* spare = <uint64_t*>storage.data
    cdef uint32_t places[1 << MOST_DIGIT_BITS]
    cdef int widest = max(4, min(<int>MOST_DIGIT_BITS, bit_length(count)))
    cdef int bits = max(1, high - shift)
    cdef int passes = (bits + widest - 1) // widest
    cdef int width = (bits + passes - 1) // passes
    cdef size_t i, digit, mask = (1 << width) - 1
    cdef uint32_t total, size
    cdef uint64_t* source = keys
    with nogil:
        while shift < high:
            memset(places, 0, (mask + 1) * sizeof(uint32_t))
            for i in range(count):
                places[(source[i] >> shift) & mask] += 1
            total = 0
            for digit in range(mask + 1):
                size = places[digit]
                places[digit] = total
                total += size
            for i in range(count):
                digit = (source[i] >> shift) & mask
                spare[places[digit]] = source[i]
                places[digit] += 1
                poll(i)
            source, spare = spare, source
            shift += width
    if source != keys:
        memcpy(keys, source, count * sizeof(uint64_t))
    return 0
