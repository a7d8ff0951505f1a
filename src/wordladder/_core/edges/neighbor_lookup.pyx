"""Finds one word's neighbours without edges, by looking up each word that it could become.

    hit    ait, bit, cit, ...  hat, hbt, ...  hia, hib, ...    of which only hot is listed

Words are sorted, so those that agree before the changed letter are a run. Once that is short, it is
read through in place of all the later spellings. In a mirror, which has each word backwards, the
same serves for a change in the first half.
"""

cimport cython
from libc.stdint cimport uint64_t
from libc.string cimport memcmp, memcpy

from wordladder._core.edges.moves cimport (
    ANAGRAM,
    CHANGE,
    INSERT_DELETE,
    anagram_key,
    one_step_apart,
)
from wordladder._core.edges.wildcard_keys cimport anagram_keys
from wordladder._core.support.buffer cimport push
from wordladder._core.support.machine cimport (
    NONE,
    letter_at,
    put_letter,
    text_data,
    text_length,
    text_width,
)
from wordladder._core.support.settings cimport multiplier
from wordladder._core.support.signals cimport spend
from wordladder._core.support.sorting cimport sort_by_bits
from wordladder._core.support.threads cimport peek
from wordladder._core.words.builder cimport Builder, Count, add_letters
from wordladder._core.words.lexicon cimport new_lexicon, packed_holding
from wordladder._core.words.packed_words cimport (
    PackedWords,
    differing_letters,
    encode,
    find_row,
    highest_bits,
    pack,
    rank_of,
    row_of,
    shift_of,
    spell,
)


cdef enum:
    # Trying a spelling costs about as much as filing this many wildcard keys. Looking up stops when
    # it has cost about what building would, so at most half of the time is lost either way.
    KEYS_PER_SPELLING = 4
    ROWS_PER_SPELLING = 8  # that can be read through in the same time
    SPELLINGS_PER_MIRRORED_WORD = 3
    FEWEST_SPARED = 48  # spellings; a mirror would not speed up a look-up with fewer in a half


cdef Lookup new_lookup(Lexicon lexicon, int moves):
    cdef Lookup lookup = Lookup.__new__(Lookup)
    cdef size_t i, alphabet_size = 1
    lookup.lexicon, lookup.moves, lookup.anagram_keys = lexicon, moves, []
    lookup.mirror = Once(make_mirror, lexicon)
    for i in range(lexicon.length_count):
        lookup.work_left += <int64_t>lexicon.packed[i].count * lexicon.packed[i].length
        alphabet_size = max(alphabet_size, lexicon.packed[i].alphabet_size)
        if moves & ANAGRAM:
            lookup.anagram_keys.append(Once(find_anagram_keys, lexicon, i))
    lookup.work_left //= KEYS_PER_SPELLING // (2 if moves & INSERT_DELETE else 1)
    lookup.alphabet_size = alphabet_size
    lookup.spellings_before_mirror = <int64_t>lexicon.count * SPELLINGS_PER_MIRRORED_WORD
    lookup.affordable_words = lexicon.count // (KEYS_PER_SPELLING * alphabet_size)
    return lookup


def find_anagram_keys(Lexicon lexicon not None, size_t place):
    cdef Buffer keys = anagram_keys(lexicon.packed + place)
    cdef uint64_t* entries = <uint64_t*>keys.data
    cdef size_t index, count = lexicon.packed[place].count
    for index in range(count):
        entries[index] = entries[index] >> 32 << 32 | index
    sort_by_bits(entries, count, 32, 64)
    return keys


def make_mirror(Lexicon lexicon not None):
    cdef Builder builder = Builder()
    cdef Buffer room = Buffer()
    cdef const PackedWords* packed
    cdef uint32_t* letters
    cdef size_t i, index, place, length
    cdef uint32_t last
    cdef int width
    cdef list owners = []
    for i in range(lexicon.length_count):
        packed = lexicon.packed + i
        length, last = packed.length, packed.alphabet[packed.alphabet_size - 1]
        width = 1 if last < 1 << 8 else 2 if last < 1 << 16 else 4
        letters = <uint32_t*>room.reserve(2 * length, sizeof(uint32_t))
        for index in range(packed.count):
            spell(packed, index, letters)
            for place in range(length):
                put_letter(width, letters + length, place, letters[length - 1 - place])
            add_letters(builder, letters + length, width, length, Count(0, 0))
        owners.append(pack(builder.hand_over()[length]))
    return new_lexicon(owners, None)


cdef struct Trial:
    uint32_t* letters  # the word whose neighbours are wanted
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
    cdef int note_unlisted(self, size_t length) except -1:
        cdef size_t spared = length // 2 * self.alphabet_size
        if spared >= FEWEST_SPARED and self.moves & ~ANAGRAM:
            self.spellings_before_mirror -= spared
        if self.spellings_before_mirror < 0:
            self.mirror.get()
        return 0

    cdef int64_t around_word(self, object word, int moves, Ids found) except -1:
        cdef Buffer room = Buffer.__new__(Buffer)
        cdef Trial trial
        cdef size_t i
        word = self.lexicon.coded(word)
        prepare(&trial, text_length(word), room)
        for i in range(trial.length):
            trial.letters[i] = letter_at(text_width(word), text_data(word), i)
        return look_up(self, peek(self.mirror), &trial, moves, found)

    cdef int64_t around_id(self, word_id word, Ids found, Buffer room) except -1 nogil:
        cdef const PackedWords* packed = packed_holding(self.lexicon, word)
        cdef Trial trial
        prepare(&trial, packed.length, room)
        spell(packed, word - packed.first, trial.letters)
        return look_up(self, None, &trial, self.moves, found)


cdef int64_t look_up(
    Lookup lookup, Lexicon mirror, Trial* trial, int moves, Ids found
) except -1 nogil:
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
            work += find_anagrams(lookup, packed, trial, found)
        if not moves & (CHANGE if i == length else INSERT_DELETE):
            continue
        if mirror is None or i < max(length, <size_t>2):
            work += try_spellings(packed, trial, 0, found)
        else:
            work += try_spellings(packed, trial, i // 2, found)
            work += try_first_half(packed, mirror.packed_of_length(i), trial, found)
    # The more neighbours words have, the more their edges cost to build. So a look-up that finds
    # many is charged less, and more of them are made before the edges are built.
    work = work * length // (length + min(found.count, 3 * length))
    lookup.work_left -= work
    return work


cdef inline void reverse(uint32_t* letters, size_t length) noexcept nogil:
    cdef size_t i
    for i in range(length // 2):
        letters[i], letters[length - 1 - i] = letters[length - 1 - i], letters[i]


cdef int64_t try_first_half(
    const PackedWords* packed, const PackedWords* mirrored, Trial* trial, Ids found
) except -1 nogil:
    cdef size_t i, kept = found.count, half = packed.length // 2
    reverse(trial.letters, trial.length)
    cdef int64_t work = try_spellings(mirrored, trial, packed.length - half, found)
    reverse(trial.letters, trial.length)
    for i in range(kept, found.count):
        spell(mirrored, found.items[i] - mirrored.first, trial.spare)
        reverse(trial.spare, packed.length)
        if memcmp(trial.spare, trial.letters, half * 4):  # or else it has been found already
            encode(packed, trial.spare, 4, trial.row)
            found.items[kept] = packed.first + find_row(packed, trial.row)
            kept += 1
    found.count = kept
    return work


cdef int64_t try_spellings(
    const PackedWords* packed, Trial* trial, uint32_t first, Ids found
) except -1 nogil:
    # The row holds the letters before a gap, any letter unless one is deleted, and then the rest.
    # The gap moves right from `first`. A spelling that has the word's own letter there is passed
    # over: it is the word itself, or the next gap gives it too, as with either o of "cool".
    cdef bint deleting = packed.length < trial.length
    cdef uint32_t gap, index, shift, stop = max(trial.length, <size_t>packed.length)
    cdef uint64_t rank, own, lowest, blank, choices = 1 if deleting else packed.alphabet_size
    cdef uint64_t mask = (1ULL << packed.bits) - 1
    cdef uint64_t* limb
    for gap in range(trial.length):
        if rank_of(packed, trial.letters[gap]) == NONE:  # no word has this letter, so it must go
            first = max(first, gap)
            stop = min(stop, gap + <uint32_t>(packed.length <= trial.length))
    if first >= stop:
        return 1
    cdef size_t rest = packed.length - first - (not deleting), unchecked = 0
    cdef uint64_t gap_work = choices * (1 + packed.limbs // 3)  # long rows are slower to compare
    cdef int64_t work
    trial.spare[first] = packed.alphabet[0]
    memcpy(trial.spare, trial.letters, first * 4)
    memcpy(trial.spare + packed.length - rest, trial.letters + trial.length - rest, rest * 4)
    trial.row[packed.limbs] = 0  # the last gap of a deletion may lie here
    encode(packed, trial.spare, 4, trial.row)
    for gap in range(first, stop):
        if gap == first or gap <= packed.per_limb:  # only the first limb shortens the run
            work = gap_work * (1 if gap < packed.per_limb else stop - gap)
            if (work := scan_run(packed, trial, min(gap, packed.per_limb), work, found)):
                return work + (gap - first) * gap_work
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
    return (stop - first) * gap_work


cdef inline size_t rows_up_to(const PackedWords* packed, uint64_t limb) noexcept nogil:
    # How many have a first limb that is no greater.
    cdef size_t half, low = packed.directory[limb >> packed.directory_shift]
    cdef size_t size = packed.directory[(limb >> packed.directory_shift) + 1] - low
    while size > 1:
        half = size // 2
        low += half * (row_of(packed, low + half)[0] <= limb)
        size -= half
    return low + (size > 0 and row_of(packed, low)[0] <= limb)


cdef int64_t scan_run(
    const PackedWords* packed, Trial* trial, uint32_t shared, uint64_t most_work, Ids found
) except -1 nogil:
    # Read the rows that share so many letters with the trial's. Returns 0 if they are too many.
    cdef uint64_t row_work = 1 if packed.limbs == 1 else packed.length
    cdef uint64_t most_rows = most_work * ROWS_PER_SPELLING // row_work
    if <uint64_t>packed.count >> min(shared * packed.bits, <uint32_t>32) > most_rows:
        return 0
    cdef uint64_t high = highest_bits(packed), low = high - (high >> (packed.bits - 1))
    cdef uint64_t rest = 0 if shared == packed.per_limb else (high | low) >> shared * packed.bits
    cdef uint64_t before = 0, after = trial.row[0], prefix = after & ~rest, late, early
    cdef size_t index, start = rows_up_to(packed, prefix - 1) if prefix else 0
    cdef size_t stop = rows_up_to(packed, prefix | rest), limbs = packed.limbs, unchecked = 0
    if stop - start > most_rows:
        return 0
    cdef uint32_t rank
    for index in range(packed.per_limb):
        rank = rank_of(packed, trial.letters[index]) if index < trial.length else NONE
        before = before << packed.bits | (0 if rank == NONE else rank)
    # A neighbour agrees with the word's start up to some place, and with its end after that.
    cdef const uint64_t* rows = packed.rows
    for index in range(start, stop):
        early = differing_letters(rows[index * limbs] ^ before, high, low)
        late = differing_letters(rows[index * limbs] ^ after, high, low)
        if early <= late ^ (late - 1):
            keep_if_step(packed, index, trial, CHANGE | INSERT_DELETE, found, None)
            spend(&unchecked, 8 * trial.length)
    return ROWS_PER_SPELLING + (stop - start) * row_work // ROWS_PER_SPELLING


cdef int keep_if_step(
    const PackedWords* packed, size_t index, Trial* trial, int moves, Ids found, Buffer scratch
) except -1 nogil:
    cdef uint32_t* other = trial.spare + trial.length
    memcpy(trial.spare, trial.letters, trial.length * sizeof(uint32_t))
    spell(packed, index, other)
    if one_step_apart(trial.spare, trial.length, other, packed.length, moves, scratch):
        push(found, packed.first + index)
    return 0


cdef int64_t find_anagrams(
    Lookup lookup, const PackedWords* packed, Trial* trial, Ids found
) except -1 with gil:
    cdef Buffer keys = lookup.anagram_keys[packed - lookup.lexicon.packed].get(), scratch = Buffer()
    cdef const uint64_t* entries = <uint64_t*>keys.data
    cdef uint64_t key = anagram_key(trial.letters, trial.length, multiplier()) >> 32
    cdef size_t middle, place = 0, stop = packed.count, unchecked = 0, before = found.count
    while place < stop:
        middle = (place + stop) // 2
        place, stop = (middle + 1, stop) if entries[middle] >> 32 < key else (place, middle)
    with nogil:
        while place < packed.count and entries[place] >> 32 == key:
            keep_if_step(packed, <uint32_t>entries[place], trial, ANAGRAM, found, scratch)
            spend(&unchecked, 8 * trial.length)
            place += 1
    return ROWS_PER_SPELLING + (found.count - before) * trial.length
