"""Finds one word's neighbours by looking up the words that it could become."""

from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memcpy

from wordladder._core.buffer cimport Buffer, Ids, allocate, push
from wordladder._core.hashing cimport multiplier
from wordladder._core.lexicon cimport Lexicon
from wordladder._core.machine cimport NONE
from wordladder._core.moves cimport (
    ANAGRAM,
    CHANGE,
    INSERT_DELETE,
    anagram_key,
    code_points,
    one_step_apart,
)
from wordladder._core.shelf cimport Shelf, encode, find_row, shift_of, spell
from wordladder._core.signals cimport poll, spend
from wordladder._core.sorting cimport sort_ids


cdef int substitute(
    const Shelf* shelf, uint64_t* row, uint32_t position, Ids found
) except -1 nogil:
    cdef uint64_t* limb = row + position // shelf.per_limb
    cdef uint32_t index, shift = shift_of(shelf, position)
    cdef uint64_t rank, original = limb[0]
    cdef uint64_t blank = original & ~(((1ULL << shelf.bits) - 1) << shift)
    found.make_room(shelf.alphabet_size)
    for rank in range(shelf.alphabet_size):
        limb[0] = blank | rank << shift
        index = find_row(shelf, row)
        found.items[found.count] = shelf.first + index
        found.count += (index != NONE) & (limb[0] != original)
    limb[0] = original
    return 0


cdef Ids look_around(Lexicon lexicon, object word, int moves, const uint64_t* anagram_keys):
    cdef Buffer spelling = code_points(word)
    cdef const uint32_t* letters = <uint32_t*>spelling.data
    cdef size_t i, kept = 0, length = len(word)
    cdef const Shelf* shelf
    cdef Ids found = Ids()
    cdef Py_ssize_t itself = lexicon.find(word)
    for i in range(length - 1, length + 2):
        shelf = lexicon.shelf_for_length(i)
        if shelf == NULL or not moves & (CHANGE if i == length else INSERT_DELETE):
            continue
        # With very long words or a very large alphabet there are more spellings than words.
        if shelf.count < length * shelf.alphabet_size:
            scan(shelf, letters, length, moves & ~ANAGRAM, NULL, found)
        else:
            try_spellings(shelf, letters, length, found)
    shelf = lexicon.shelf_for_length(length)
    if moves & ANAGRAM and shelf != NULL:
        scan(shelf, letters, length, ANAGRAM, anagram_keys + shelf.first, found)
    sort_ids(found.items, found.count, NULL, NULL, Buffer())
    for i in range(found.count):
        if found.items[i] != itself and (kept == 0 or found.items[i] != found.items[kept - 1]):
            found.items[kept] = found.items[i]
            kept += 1
    found.count = kept
    return found


cdef int try_spellings(
    const Shelf* shelf, const uint32_t* letters, size_t length, Ids found
) except -1:
    cdef Buffer spelling = allocate(shelf.length, sizeof(uint32_t))
    cdef Buffer packed = allocate(shelf.limbs, sizeof(uint64_t))
    cdef uint32_t* trial = <uint32_t*>spelling.data
    cdef uint64_t* row = <uint64_t*>packed.data
    cdef bint deleting = shelf.length < length
    cdef size_t position, rest, unchecked = 0
    cdef uint32_t index
    with nogil:
        for position in range(max(length, <size_t>shelf.length)):
            # The letters before the position, any letter unless one is deleted, then the rest.
            rest = shelf.length - position - (not deleting)
            memcpy(trial, letters, position * sizeof(uint32_t))
            memcpy(trial + shelf.length - rest, letters + length - rest, rest * sizeof(uint32_t))
            if not deleting:
                trial[position] = shelf.alphabet[0]
            if encode(shelf, trial, 4, row):
                index = find_row(shelf, row)
                if index != NONE:
                    push(found, shelf.first + index)
                if not deleting:
                    substitute(shelf, row, position, found)
            spend(&unchecked, length + shelf.alphabet_size)
    return 0


cdef int scan(
    const Shelf* shelf, const uint32_t* letters, size_t length, int moves,
    const uint64_t* anagram_keys, Ids found,
) except -1:
    cdef Buffer spelling = allocate(length + shelf.length, sizeof(uint32_t)), scratch = Buffer()
    cdef uint32_t* mine = <uint32_t*>spelling.data
    cdef uint64_t key = anagram_key(letters, length, multiplier())
    cdef size_t index, unchecked = 0
    with nogil:
        for index in range(shelf.count):
            poll(index)
            if anagram_keys != NULL and anagram_keys[index] != key:
                continue
            memcpy(mine, letters, length * sizeof(uint32_t))
            spell(shelf, index, mine + length)
            if one_step_apart(mine, length, mine + length, shelf.length, moves, scratch):
                push(found, shelf.first + index)
            spend(&unchecked, length)
    return 0
