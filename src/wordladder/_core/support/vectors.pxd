from libc.stdint cimport uint8_t, uint64_t


cdef extern from "vectors.h" nogil:
    # The size is in bytes, and a multiple of 64.
    uint8_t least_sum "wl_least_sum"(const uint8_t* a, const uint8_t* b, size_t size) noexcept

    uint8_t largest_difference "wl_largest_difference"(const uint8_t* a, const uint8_t* b) noexcept

    uint64_t count_bits "wl_count_bits"(uint64_t limb) noexcept
