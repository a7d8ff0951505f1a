from libc.stdint cimport uint64_t


# For hashing. Odd, and different in each process, so that no word list is slow by design.
cdef uint64_t multiplier() noexcept nogil
