"""Finds one word's neighbours without edges, by looking up each word that it could become.

    hit    ait, bit, cit, ...  hat, hbt, ...  hia, hib, ...    of which only hot is listed
"""

from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memcpy

from wordladder._core.edges.moves cimport (
    ANAGRAM,
    CHANGE,
    INSERT_DELETE,
    anagram_key,
    code_points,
    one_step_apart,
)
from wordladder._core.support.buffer cimport Buffer, Ids, allocate, push
from wordladder._core.support.hashing cimport multiplier
from wordladder._core.support.machine cimport NONE
from wordladder._core.support.signals cimport poll, spend
from wordladder._core.support.sorting cimport sort_ids
from wordladder._core.words.lexicon cimport Lexicon
from wordladder._core.words.packed_words cimport PackedWords, encode, find_row, shift_of, spell


cdef int substitute(
    const PackedWords* packed, uint64_t* row, uint32_t position, Ids found
) except -1 nogil:
    cdef uint64_t* limb = row + position // packed.per_limb
    cdef uint32_t index, shift = shift_of(packed, position)
    cdef uint64_t rank, original = limb[0]
    cdef uint64_t blank = original & ~(((1ULL << packed.bits) - 1) << shift)
    found.make_room(packed.alphabet_size)
    for rank in range(packed.alphabet_size):
        limb[0] = blank | rank << shift
        index = find_row(packed, row)
        found.items[found.count] = packed.first + index
        found.count += (index != NONE) & (limb[0] != original)
    limb[0] = original
    return 0


cdef Ids look_up_neighbors(Lexicon lexicon, object word, int moves, const uint64_t* anagram_keys):
    cdef Buffer spelling = code_points(word)
    cdef const uint32_t* letters = <uint32_t*>spelling.data
    cdef size_t i, kept = 0, length = len(word)
    cdef const PackedWords* packed
    cdef Ids found = Ids()
    cdef Py_ssize_t itself = lexicon.find(word)
    for i in range(length - 1, length + 2):
        packed = lexicon.packed_of_length(i)
        if packed == NULL or not moves & (CHANGE if i == length else INSERT_DELETE):
            continue
        # With very long words or a very large alphabet there are more spellings than words.
        if packed.count < length * packed.alphabet_size:
            scan(packed, letters, length, moves & ~ANAGRAM, NULL, found)
        else:
            try_spellings(packed, letters, length, found)
    packed = lexicon.packed_of_length(length)
    if moves & ANAGRAM and packed != NULL:
        scan(packed, letters, length, ANAGRAM, anagram_keys + packed.first, found)
    sort_ids(found.items, found.count, NULL, NULL, Buffer())
    for i in range(found.count):
        if found.items[i] != itself and (kept == 0 or found.items[i] != found.items[kept - 1]):
            found.items[kept] = found.items[i]
            kept += 1
    found.count = kept
    return found


cdef int try_spellings(
    const PackedWords* packed, const uint32_t* letters, size_t length, Ids found
) except -1:
    cdef Buffer spelling = allocate(packed.length, sizeof(uint32_t))
    cdef Buffer row_storage = allocate(packed.limbs, sizeof(uint64_t))
    cdef uint32_t* trial = <uint32_t*>spelling.data
    cdef uint64_t* row = <uint64_t*>row_storage.data
    cdef bint deleting = packed.length < length
    cdef size_t position, rest, unchecked = 0
    cdef uint32_t index
    with nogil:
        for position in range(max(length, <size_t>packed.length)):
            # The letters before the position, any letter unless one is deleted, then the rest.
            rest = packed.length - position - (not deleting)
            memcpy(trial, letters, position * sizeof(uint32_t))
            memcpy(trial + packed.length - rest, letters + length - rest, rest * sizeof(uint32_t))
            if not deleting:
                trial[position] = packed.alphabet[0]
            if encode(packed, trial, 4, row):
                index = find_row(packed, row)
                if index != NONE:
                    push(found, packed.first + index)
                if not deleting:
                    substitute(packed, row, position, found)
            spend(&unchecked, length + packed.alphabet_size)
    return 0


cdef int scan(
    const PackedWords* packed, const uint32_t* letters, size_t length, int moves,
    const uint64_t* anagram_keys, Ids found,
) except -1:
    cdef Buffer spelling = allocate(length + packed.length, sizeof(uint32_t)), scratch = Buffer()
    cdef uint32_t* mine = <uint32_t*>spelling.data
    cdef uint64_t key = anagram_key(letters, length, multiplier())
    cdef size_t index, unchecked = 0
    with nogil:
        for index in range(packed.count):
            poll(index)
            if anagram_keys != NULL and anagram_keys[index] != key:
                continue
            memcpy(mine, letters, length * sizeof(uint32_t))
            spell(packed, index, mine + length)
            if one_step_apart(mine, length, mine + length, packed.length, moves, scratch):
                push(found, packed.first + index)
            spend(&unchecked, length)
    return 0
