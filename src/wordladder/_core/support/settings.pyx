"""The hash seed, which is chosen afresh in each process.

No result depends on it, which the tests check by overriding it.
"""

from libc.stdint cimport int64_t


cdef uint64_t seeded = <uint64_t><int64_t>hash("wordladder") * 0x9E3779B97F4A7C15ULL | 1
cdef uint64_t current = seeded


def force_collisions(bint forced):
    """Give every word the same hash, leaving confirmation to tell them apart."""
    global current
    current = 0 if forced else seeded


cdef uint64_t multiplier() noexcept nogil:
    return current
