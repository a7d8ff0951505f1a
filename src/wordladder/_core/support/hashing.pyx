"""The seed of the hashed keys. Every hit is confirmed, so no result depends on it."""

from libc.stdint cimport int64_t, uint64_t


cdef uint64_t seeded = <uint64_t><int64_t>hash("wordladder") * 0x9E3779B97F4A7C15ULL | 1
cdef uint64_t current = seeded


def force_collisions(bint forced):
    """For tests: give every word the same hash, leaving confirmation to tell them apart."""
    global current
    current = 0 if forced else seeded


cdef uint64_t multiplier() noexcept nogil:
    return current
