from libc.stdint cimport uint8_t


cdef extern from "vectors.h" nogil:
    bint vectors_supported "wl_vectors_supported"() noexcept

    # The size is in bytes, and a multiple of 64.
    uint8_t least_sum "wl_least_sum"(
        const void* a, const void* b, size_t size, bint vectors
    ) noexcept
