# Nearly every module needs this, and few need the inline functions of packed_words.pxd, which
# Cython compiles again for each module that takes them in.

from libc.stdint cimport uint32_t, uint64_t


cdef struct PackedWords:
    # The distinct words of one length, sorted. Each is a row of 64-bit limbs holding its letters'
    # ranks in the alphabet, first letter highest, so rows compare as the words do.
    uint32_t length
    uint32_t count
    uint32_t first  # the id of row 0 in the lexicon that holds these words
    uint32_t bits  # per letter
    uint32_t per_limb  # letters
    uint32_t limbs  # per row
    uint64_t* rows
    double* frequencies  # or NULL

    uint32_t alphabet_size
    uint32_t* alphabet  # rank to code point
    uint32_t page_count
    uint32_t* pages  # code point c has rank ranks[pages[c >> 8] + (c & 255)], or NONE
    uint32_t* ranks

    # Rows whose first limb >> directory_shift is d are directory[d]:directory[d + 1].
    uint32_t* directory
    uint32_t directory_shift
