"""Finds one word's neighbours without edges, by looking up each word that it could become.

    hit    ait, bit, cit, ...  hat, hbt, ...  hia, hib, ...    of which only hot is listed
"""

cimport cython
from libc.stdint cimport uint64_t
from libc.string cimport memcpy

from wordladder._core.edges.moves cimport (
    ANAGRAM,
    CHANGE,
    INSERT_DELETE,
    anagram_key,
    code_points,
    one_step_apart,
)
from wordladder._core.edges.wildcard_keys cimport anagram_keys
from wordladder._core.support.buffer cimport push
from wordladder._core.support.machine cimport NONE
from wordladder._core.support.settings cimport multiplier
from wordladder._core.support.signals cimport spend
from wordladder._core.support.threads cimport Once
from wordladder._core.words.lexicon cimport packed_holding
from wordladder._core.words.packed_words cimport (
    PackedWords,
    encode,
    find_row,
    rank_of,
    shift_of,
    spell,
)


cdef enum:
    # Trying a spelling costs about as much as filing this many wildcard keys. Looking up stops when
    # it has cost about what building would, so at most half of the time is lost either way.
    KEYS_PER_SPELLING = 4


cdef Lookup new_lookup(Lexicon lexicon, int moves):
    cdef Lookup lookup = Lookup.__new__(Lookup)
    cdef size_t i, alphabet_size = 1
    lookup.lexicon, lookup.moves, lookup.anagram_keys = lexicon, moves, []
    for i in range(lexicon.length_count):
        lookup.work_left += <int64_t>lexicon.packed[i].count * lexicon.packed[i].length
        alphabet_size = max(alphabet_size, lexicon.packed[i].alphabet_size)
        if moves & ANAGRAM:
            lookup.anagram_keys.append(Once(find_anagram_keys, lexicon, i))
    lookup.work_left //= KEYS_PER_SPELLING // (2 if moves & INSERT_DELETE else 1)
    lookup.affordable_words = lexicon.count // (KEYS_PER_SPELLING * alphabet_size)
    return lookup


def find_anagram_keys(Lexicon lexicon not None, size_t place):
    return anagram_keys(lexicon.packed + place)


cdef struct Trial:
    const uint32_t* letters  # the word whose neighbours are wanted
    size_t length
    uint32_t* spare  # room for two more words, each a letter longer
    uint64_t* row  # room for one of them, packed, and a limb more


cdef int prepare(Trial* trial, size_t length, Buffer room) except -1 nogil:
    cdef uint64_t* row = <uint64_t*>room.reserve(3 * (length + 2), sizeof(uint64_t))
    cdef uint32_t* letters = <uint32_t*>(row + length + 2)
    trial[0] = Trial(letters, length, letters + length, row)
    return 0


@cython.final
cdef class Lookup:
    cdef int64_t around_word(self, object word, int moves, Ids found) except -1:
        cdef Buffer letters = code_points(self.lexicon.coded(word)), room = Buffer()
        cdef Trial trial
        cdef int64_t work
        prepare(&trial, letters.size // sizeof(uint32_t), room)
        trial.letters = <uint32_t*>letters.data
        with nogil:
            work = look_up(self, &trial, moves, found)
        return work

    cdef int64_t around_id(self, word_id word, Ids found, Buffer room) except -1 nogil:
        cdef const PackedWords* packed = packed_holding(self.lexicon, word)
        cdef Trial trial
        prepare(&trial, packed.length, room)
        spell(packed, word - packed.first, <uint32_t*>trial.letters)
        return look_up(self, &trial, self.moves, found)


cdef int64_t look_up(Lookup lookup, Trial* trial, int moves, Ids found) except -1 nogil:
    cdef const PackedWords* packed
    cdef size_t i, length = trial.length
    cdef int64_t work = 0
    found.count = 0
    found.make_room(1)
    for i in range(length - 1, length + 2):
        packed = lookup.lexicon.packed_of_length(i)
        if packed == NULL:
            continue
        if i == length and moves & ANAGRAM:
            work += scan_anagrams(lookup, packed, trial, found)
        if not moves & (CHANGE if i == length else INSERT_DELETE):
            continue
        # With very long words or a very large alphabet there are more spellings than words.
        if packed.count < length * packed.alphabet_size:
            work += scan(packed, trial, moves & ~ANAGRAM, found)
        else:
            work += try_spellings(packed, trial, found)
    # The more neighbours words have, the more their edges cost to build. So a look-up that finds
    # many is charged less, and more of them are made before the edges are built.
    work = work * length // (length + min(found.count, 3 * length))
    lookup.work_left -= work
    return work


cdef int64_t try_spellings(const PackedWords* packed, Trial* trial, Ids found) except -1 nogil:
    # The row holds the letters before a gap, any letter unless one is deleted, and then the rest.
    # The gap moves from left to right. A spelling that has the word's own letter there is passed
    # over: it is the word itself, or the next gap gives it too, as with either o of "cool".
    cdef bint deleting = packed.length < trial.length
    cdef uint32_t gap, index, shift, first = 0, stop = max(trial.length, <size_t>packed.length)
    cdef uint64_t rank, own, lowest, blank, choices = 1 if deleting else packed.alphabet_size
    cdef uint64_t mask = (1ULL << packed.bits) - 1
    cdef uint64_t* limb
    for gap in range(trial.length):
        if rank_of(packed, trial.letters[gap]) == NONE:  # no word has this letter, so it must go
            first, stop = gap, min(stop, gap + <uint32_t>(packed.length <= trial.length))
    if first >= stop:
        return 1
    cdef size_t rest = packed.length - first - (not deleting), unchecked = 0
    trial.spare[first] = packed.alphabet[0]
    memcpy(trial.spare, trial.letters, first * 4)
    memcpy(trial.spare + packed.length - rest, trial.letters + trial.length - rest, rest * 4)
    trial.row[packed.limbs] = 0  # the last gap of a deletion may lie here
    encode(packed, trial.spare, 4, trial.row)
    for gap in range(first, stop):
        own = NONE
        if gap < trial.length and gap < packed.length:
            own = rank_of(packed, trial.letters[gap])
        limb, shift = trial.row + gap // packed.per_limb, shift_of(packed, gap)
        lowest, blank = limb[0] >> shift & mask if deleting else 0, limb[0] & ~(mask << shift)
        found.make_room(choices)
        for rank in range(lowest, lowest + choices):
            if rank != own:
                limb[0] = blank | rank << shift
                index = find_row(packed, trial.row)
                found.items[found.count] = packed.first + index
                found.count += index != NONE
        limb[0] = blank | (own & mask) << shift
        spend(&unchecked, choices * packed.limbs)
    return (stop - first) * choices * (1 + packed.limbs // 3)  # long rows are slower to compare


cdef int keep_if_step(
    const PackedWords* packed, size_t index, Trial* trial, int moves, Ids found, Buffer scratch
) except -1 nogil:
    cdef uint32_t* other = trial.spare + trial.length
    memcpy(trial.spare, trial.letters, trial.length * sizeof(uint32_t))
    spell(packed, index, other)
    if one_step_apart(trial.spare, trial.length, other, packed.length, moves, scratch):
        push(found, packed.first + index)
    return 0


cdef int64_t scan(const PackedWords* packed, Trial* trial, int moves, Ids found) except -1 nogil:
    cdef size_t index, unchecked = 0
    for index in range(packed.count):
        keep_if_step(packed, index, trial, moves, found, None)
        spend(&unchecked, trial.length)
    return packed.count * (1 + trial.length // 4)


cdef int64_t scan_anagrams(
    Lookup lookup, const PackedWords* packed, Trial* trial, Ids found
) except -1 with gil:
    cdef Buffer keys = lookup.anagram_keys[packed - lookup.lexicon.packed].get(), scratch = Buffer()
    cdef uint64_t key = anagram_key(trial.letters, trial.length, multiplier())
    cdef size_t index, unchecked = 0, before = found.count
    with nogil:
        for index in range(packed.count):
            if (<uint64_t*>keys.data)[index] == key:
                keep_if_step(packed, index, trial, ANAGRAM, found, scratch)
                spend(&unchecked, 8 * trial.length)
    return packed.count // 16 + (found.count - before) * trial.length
