from libc.stdint cimport uint8_t, uint64_t


cdef extern from "vectors.h" nogil:
    bint vectors_supported "wl_vectors_supported"() noexcept

    # The size is in bytes, and a multiple of 64.
    uint8_t least_sum "wl_least_sum"(
        const void* a, const void* b, size_t size, bint vectors
    ) noexcept

    uint8_t largest_difference "wl_largest_difference"(const uint8_t* a, const uint8_t* b) noexcept


cdef inline uint64_t count_bits(uint64_t x) noexcept nogil:
    # By hand, since a portable build cannot assume a population-count instruction. Compilers know
    # this form, and use the instruction in a vector copy.
    x -= (x >> 1) & 0x5555555555555555ULL
    x = (x & 0x3333333333333333ULL) + ((x >> 2) & 0x3333333333333333ULL)
    return (((x + (x >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56
