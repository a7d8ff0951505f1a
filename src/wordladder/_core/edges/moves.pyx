"""What counts as one step, decided letter by letter on two words.

    change  cold, cord        insert-delete  cold, cod        anagram  cold, clod
"""

from libc.string cimport memcmp

from wordladder._core.support.buffer cimport allocate
from wordladder._core.support.machine cimport letter_at, text_data, text_length, text_width
from wordladder._core.support.sorting cimport sort_ids


cdef int bits_of(tuple moves) except -1:
    bits = {"change": CHANGE, "insert-delete": INSERT_DELETE, "anagram": ANAGRAM}
    return sum([bits[move] for move in moves])


cdef Buffer code_points(object word):
    cdef size_t i, length = text_length(word)
    cdef Buffer letters = allocate(length, sizeof(uint32_t))
    for i in range(length):
        (<uint32_t*>letters.data)[i] = letter_at(text_width(word), text_data(word), i)
    return letters


cdef inline bint same(const uint32_t* a, const uint32_t* b, size_t length) noexcept nogil:
    return memcmp(a, b, length * sizeof(uint32_t)) == 0


cdef int one_step_apart(
    uint32_t* a, size_t a_length, uint32_t* b, size_t b_length, int moves, Buffer scratch
) except -1 nogil:
    cdef size_t shared = 0
    if a_length > b_length:
        return one_step_apart(b, b_length, a, a_length, moves, scratch)
    while shared < a_length and a[shared] == b[shared]:
        shared += 1
    if a_length < b_length:
        if not moves & INSERT_DELETE or a_length + 1 < b_length:
            return False
        return same(a + shared, b + shared + 1, a_length - shared)
    if shared == a_length:
        return False
    if same(a + shared + 1, b + shared + 1, a_length - shared - 1):
        return moves & CHANGE != 0
    if not moves & ANAGRAM:
        return False
    sort_ids(a, a_length, NULL, NULL, scratch)
    sort_ids(b, b_length, NULL, NULL, scratch)
    return same(a, b, a_length)


cdef bint is_step(str a, str b, int moves, object alphabet) except -1:
    """Whether one of the moves turns ``a`` into ``b``."""
    if alphabet is not None:
        a, b = alphabet.coded_alike(a, b)
    cdef Buffer left = code_points(a), right = code_points(b)
    return one_step_apart(
        <uint32_t*>left.data, len(a), <uint32_t*>right.data, len(b), moves, Buffer()
    )
