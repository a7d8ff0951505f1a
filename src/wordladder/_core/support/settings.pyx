"""What is chosen afresh in each process: the hash seed, and whether to use vector instructions.

No result depends on either, which the tests check by overriding them.
"""

from libc.stdint cimport int64_t

from wordladder._core.support.vectors cimport vectors_supported


cdef uint64_t seeded = <uint64_t><int64_t>hash("wordladder") * 0x9E3779B97F4A7C15ULL | 1
cdef uint64_t current = seeded
cdef bint vectors = vectors_supported()


def force_collisions(bint forced):
    """Give every word the same hash, leaving confirmation to tell them apart."""
    global current
    current = 0 if forced else seeded


def force_portable(bint forced):
    """Use the loops that run on any processor."""
    global vectors
    vectors = vectors_supported() and not forced


cdef uint64_t multiplier() noexcept nogil:
    return current


cdef bint has_vectors() noexcept nogil:
    return vectors
