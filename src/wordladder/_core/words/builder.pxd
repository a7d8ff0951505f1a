cimport cython
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memcpy

from wordladder._core.support.buffer cimport Buffer, Ids
from wordladder._core.support.machine cimport PyObject


cdef enum:
    COMMON_LENGTHS = 64


cdef struct Count:
    # A word's frequency is the sum, over its sources, of the largest amount from each. So "The" and
    # "the" add up, and so do a noun's row and a verb's, but a repeated row counts once.
    double amount
    uint64_t source  # a hash of the row that it came from, without the amount


@cython.final
cdef class RawWords:
    # Words of one length as they arrived: end to end, unsorted, perhaps repeated.
    cdef size_t length
    cdef size_t count
    cdef size_t capacity
    cdef int width  # bytes per letter: 1, 2 or 4
    cdef Buffer letters
    cdef Buffer counts  # a Count per word, or None
    cdef list shelves  # of more words, which shelves.pyx has packed; or None
    cdef size_t shelved  # words, which came before those in `letters`
    cdef bint is_too_wide  # for that
    cdef Ids capitals  # a bit for each word in turn, set if it came with a capital; or None

    cdef int grow(self, int width, double growth) except -1
    cdef int keep(self, const void* data, int width) except -1  # one more word


@cython.final
cdef class Builder:
    cdef dict raw_by_length
    cdef PyObject* shortcuts[COMMON_LENGTHS]  # the same, without a dict look-up
    cdef dict names  # by length: a Once that holds its RawWords until it has read them
    cdef readonly size_t count  # of entries, repeats included
    cdef public bint weighted
    cdef uint64_t unwanted  # a bit for each of the common lengths whose words are only counted
    cdef size_t expected  # entries in all, or 0
    cdef size_t longest
    cdef size_t most
    cdef size_t unchecked

    cdef dict hand_over(self)
    cdef PyObject* raw(self, size_t length) except NULL  # borrowed


cdef int add_letters(
    Builder builder, const void* data, int width, size_t length, Count count
) except -1


# As add_words, for words of so many letters that are written end to end. Returns False at one that
# is empty or too long.
cdef bint add_joined(
    Builder builder, str text, const uint32_t* lengths, size_t count, size_t only_length
) except -1


cdef inline void copy_bytes(void* target, const void* source, size_t size) noexcept nogil:
    # Two overlapping copies of a fixed size are much cheaper than a call to memcpy.
    if 4 <= size < 8:
        memcpy(target, source, 4)
        memcpy(<char*>target + size - 4, <const char*>source + size - 4, 4)
    elif 8 <= size <= 16:
        memcpy(target, source, 8)
        memcpy(<char*>target + size - 8, <const char*>source + size - 8, 8)
    else:
        memcpy(target, source, size)


cdef inline char* letters_of(RawWords raw, size_t row) noexcept nogil:
    return <char*>raw.letters.data + row * raw.length * raw.width


cdef inline RawWords no_words(size_t length):
    cdef RawWords raw = RawWords.__new__(RawWords)
    raw.length = length
    return raw


cdef inline bint is_unwanted(Builder builder, size_t length) noexcept:
    return length < COMMON_LENGTHS and builder.unwanted >> length & 1


cdef inline uint64_t hash_letter(uint64_t hash, uint32_t letter) noexcept nogil:
    # Padding is left out, since it does not make a row another row.
    return hash if letter == 32 else (hash + (hash >> 31) + letter + 1) * 0x9E3779B97F4A7C15ULL
