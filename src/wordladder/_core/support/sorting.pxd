from libc.stdint cimport uint32_t, uint64_t

from wordladder._core.support.buffer cimport Buffer


ctypedef bint (*Precedes)(const void* context, uint32_t a, uint32_t b) noexcept nogil

# A stable sort. With no comparison, the numbers themselves are compared.
cdef int sort_ids(
    uint32_t* ids, size_t count, Precedes precedes, const void* context, Buffer scratch
) except -1 nogil

# Sort distinct numbers that are below a bound.
cdef int sort_numbers(uint32_t* numbers, size_t count, size_t bound) except -1

# Sort keys of the given number of bits in place and drop repeats. Returns how many are left.
cdef Py_ssize_t sort_distinct(uint64_t* keys, size_t count, int bits) except -1

# A stable sort by the bits in range(shift, high) alone.
cdef int sort_by_bits(uint64_t* keys, size_t count, int shift, int high) except -1
