from libc.stdint cimport uint64_t


cdef inline uint64_t mix(uint64_t value, uint64_t factor) noexcept nogil:
    value = (value + 1) * factor
    value = (value ^ (value >> 32)) * 0x9E3779B97F4A7C15ULL
    return value ^ (value >> 29)


cdef inline uint64_t mix_at(uint64_t value, size_t position, uint64_t factor) noexcept nogil:
    # A word's key is the sum of these, so one term can be taken out or replaced in O(1).
    return mix(value + (position + 1) * 0xD1342543DE82EF95ULL * factor, factor)
