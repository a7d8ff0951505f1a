"""Rewrites words whose letters are not code points, so that the rest of the core need not know.

    K AE1 T, B AE1 T    has the alphabet AE1 B K T, and becomes 2 0 3, 1 0 3

The codes follow the letters' sorted order, so words sort as their tuples of letters do.
"""

cimport cython
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memset

from wordladder._core.support.buffer cimport Arena, Buffer, allocate
from wordladder._core.support.machine cimport letter_at, new_text, put_letter
from wordladder._core.support.signals cimport poll, spend
from wordladder._core.words.builder cimport Builder, Count, RawWords, add_letters, letters_of

from wordladder._base import limits
from wordladder._errors import WordLadderError


cdef enum:
    RECENT_BITS = 12
    CODE_POINTS = 0x110000
    JOINS = 1 << 30  # it may be part of a longer grapheme


cdef struct Recent:
    uint64_t key  # a short token's code points, packed
    uint32_t number


@cython.final
cdef class Numbering:
    # Letters are first numbered as they are met, since their order is not known until the end.
    cdef dict numbers
    cdef Recent* recent  # saves making a str of each short token
    cdef uint64_t* keys  # of the word in hand
    cdef void* word  # its letters' numbers
    cdef int width  # in bytes, that any number so far fits in
    cdef uint32_t* alone  # by code point: 1 + its number as a grapheme, JOINS, or 0 if unknown
    cdef Arena memory


def recoded(Builder given not None, spelling):
    """Return a builder of the same words in codes, and the letters that the codes stand for."""
    cdef Builder builder = Builder(given.weighted)
    cdef Numbering numbering = Numbering.__new__(Numbering)
    cdef dict raws = given.hand_over()
    cdef size_t longest = max(raws, default=0)
    numbering.numbers, numbering.memory, numbering.width = {}, Arena(), 1
    numbering.recent = <Recent*>numbering.memory.allocate(1 << RECENT_BITS, sizeof(Recent))
    numbering.keys = <uint64_t*>numbering.memory.allocate(longest + 1, sizeof(uint64_t))
    numbering.word = numbering.memory.allocate(longest, sizeof(uint32_t))
    if spelling.letters == "graphemes":
        numbering.alone = <uint32_t*>numbering.memory.zeroed(CODE_POINTS, sizeof(uint32_t))
    builder.expected = given.count
    for raw in raws.values():
        add_numbered(builder, numbering, raw, spelling)
    letters = sorted(numbering.numbers)
    renumber(builder, [numbering.numbers[letter] for letter in letters], numbering.width)
    return builder, letters


cdef int add_numbered(Builder builder, Numbering numbering, RawWords raw, spelling) except -1:
    cdef bint spaced = spelling.letters == "spaced"
    cdef size_t i, length = 0
    cdef const char* word
    cdef bint known
    memset(numbering.recent, 0, sizeof(Recent) << RECENT_BITS)  # keys depend on the width
    for i in range(raw.count):
        word = letters_of(raw, i)
        if spaced:
            length = find_keys(numbering.keys, word, raw.width, raw.length)
            known = recall(numbering, length, numbering.width)
        else:
            length, known = raw.length, recall_graphemes(numbering, word, raw.width, raw.length)
        if not known:
            letters = spelling.split(new_text(raw.width, word, raw.length))
            length = learn(numbering, letters, spaced and length > 0)
            if not spaced:
                remember_graphemes(numbering, letters, spelling)
        add_letters(
            builder, numbering.word, numbering.width, length,
            Count(0, 0) if raw.counts is None else (<Count*>raw.counts.data)[i],
        )
        spend(&builder.unchecked, 8 * raw.length)
    return 0


cdef inline size_t find_keys(uint64_t* keys, const char* word, int width, size_t length) noexcept:
    # Returns how many tokens there are, or 0 if one is too long for a key. Where a token ends
    # cannot be predicted, so the loop uses masks of all ones or all zeros in place of branches.
    cdef int bits = 9 if width == 1 else 21
    cdef size_t i, count = 0
    cdef uint64_t inside, was_inside = 0, key = 0, shifted = 0
    cdef uint32_t letter
    for i in range(length):
        letter = letter_at(width, word, i)
        inside = <uint64_t>(<Py_UCS4>letter).isspace() - 1
        keys[count] = key
        count -= was_inside & ~inside
        shifted |= key & inside
        key, was_inside = ((key << bits) + letter + 1) & inside, inside
    keys[count] = key
    return 0 if shifted >> (63 - bits) else count - was_inside


cdef inline Recent* recent_for(Recent* recent, uint64_t key) noexcept:
    return recent + (key * 0x9E3779B97F4A7C15ULL >> (64 - RECENT_BITS))


cdef inline bint recall(Numbering numbering, size_t length, int width) noexcept:
    # Spells the word in hand in numbers. Returns False unless every token was remembered.
    cdef const uint64_t* keys = numbering.keys
    cdef Recent* recent = numbering.recent
    cdef void* word = numbering.word
    cdef size_t i
    for i in range(length):
        if recent_for(recent, keys[i]).key != keys[i]:
            return False
        put_letter(width, word, i, recent_for(recent, keys[i]).number)
    return length > 0


cdef inline bint recall_graphemes(
    Numbering numbering, const char* word, int width, size_t length
) noexcept:
    # The same for a word whose code points are each known to be a grapheme, whatever is beside it.
    cdef uint32_t entry
    cdef size_t i
    for i in range(length):
        entry = numbering.alone[letter_at(width, word, i)]
        if entry == 0 or entry == JOINS:
            return False
        put_letter(numbering.width, numbering.word, i, entry - 1)
    return True


cdef int remember_graphemes(Numbering numbering, letters, spelling) except -1:
    for letter in letters:
        if len(letter) == 1 and numbering.alone[ord(letter)] == 0:
            # Whatever can join anything joins a plain letter, itself, or a line feed.
            alone = len(spelling.split(f"a{letter}{letter}a{letter}\n")) == 6
            numbering.alone[ord(letter)] = numbering.numbers[letter] + 1 if alone else JOINS
    return 0


cdef Py_ssize_t learn(Numbering numbering, letters, bint has_keys) except -1:
    # Spells a word in numbers, giving new letters theirs. Returns its length.
    cdef list numbers = [numbering.numbers.setdefault(it, len(numbering.numbers)) for it in letters]
    cdef size_t i, known = len(numbering.numbers)
    cdef uint64_t key
    if not numbers:
        raise WordLadderError("a word is nothing but spaces; it needs at least one letter")
    if known > limits.ALPHABET:
        raise WordLadderError(
            f"the words have more than {limits.ALPHABET:,} different letters, which is the limit"
        )
    numbering.width = 1 if known <= 256 else 2 if known <= 65536 else 4
    for i in range(len(numbers)):
        put_letter(numbering.width, numbering.word, i, numbers[i])
        if has_keys:
            key = numbering.keys[i]
            recent_for(numbering.recent, key)[0] = Recent(key, numbers[i])
    return len(numbers)


cdef int renumber(Builder builder, list in_order, int width) except -1:
    cdef Buffer storage = allocate(len(in_order), sizeof(uint32_t))
    cdef uint32_t* codes = <uint32_t*>storage.data
    cdef RawWords raw
    cdef void* letters
    cdef size_t i
    for i in range(len(in_order)):
        codes[<size_t>in_order[i]] = i
    for raw in builder.raw_by_length.values():
        raw.grow(width, 1)
        letters = raw.letters.data
        for i in range(raw.count * raw.length):
            put_letter(width, letters, i, codes[letter_at(width, letters, i)])
            poll(i)
    return 0
