"""Rewrites words whose letters are not code points, so that the rest of the core need not know.

    K AE1 T, B AE1 T    has the alphabet AE1 B K T, and becomes 2 0 3, 1 0 3

The codes follow the letters' sorted order, so words sort as their tuples of letters do.
"""

cimport cython
from cpython.unicode cimport Py_UNICODE_ISSPACE
from libc.stdint cimport uint32_t, uint64_t

from wordladder._core.support.buffer cimport Buffer, Ids, allocate, push, zeroed
from wordladder._core.support.machine cimport letter_at, new_text, put_letter
from wordladder._core.support.signals cimport spend
from wordladder._core.words.builder cimport Builder, Count, RawWords, add_letters

from wordladder._base import limits
from wordladder._errors import WordLadderError


cdef enum:
    RECENT_BITS = 12


cdef struct Recent:
    uint64_t token  # short enough to be its own key
    uint32_t number


@cython.final
cdef class Numbering:
    # Letters are first numbered as they are met, since their order is not known until the end.
    cdef dict numbers
    cdef Buffer recent  # saves making a str of each short token
    cdef Ids words  # for each word, its length and then its letters' numbers

    cdef int add(self, str letter) except -1:
        return push(self.words, self.numbers.setdefault(letter, len(self.numbers)))


def recoded(Builder given not None, spelling):
    """Return a builder of the same words in codes, and the letters that the codes stand for."""
    cdef Numbering numbering = Numbering.__new__(Numbering)
    cdef list raws = list(given.hand_over().values())
    cdef RawWords raw
    cdef size_t i, start, unchecked = 0
    cdef bint spaced = spelling.letters == "spaced"
    cdef const char* word
    numbering.numbers, numbering.words = {}, Ids()
    numbering.recent = zeroed(1 << RECENT_BITS, sizeof(Recent))
    for raw in raws:
        for i in range(raw.count):
            word = <char*>raw.letters.data + i * raw.length * raw.width
            start = numbering.words.count
            push(numbering.words, 0)
            if not spaced:
                for letter in spelling.split(new_text(raw.width, word, raw.length)):
                    numbering.add(letter)
            elif raw.width == 1:  # a constant width makes a quicker loop
                add_tokens(numbering, word, 1, raw.length)
            else:
                add_tokens(numbering, word, raw.width, raw.length)
            numbering.words.items[start] = numbering.words.count - start - 1
            spend(&unchecked, 8 * raw.length)
    if len(numbering.numbers) > limits.ALPHABET:
        raise WordLadderError(
            f"the words have more than {limits.ALPHABET:,} different letters, which is the limit"
        )
    letters = sorted(numbering.numbers)
    return in_codes(numbering, letters, raws, given.weighted), letters


cdef inline int add_tokens(
    Numbering numbering, const char* word, int width, size_t length
) except -1:
    cdef size_t start, at = 0
    cdef uint64_t token
    cdef Recent* recent
    while at < length:
        start, token = at, width
        while at < length and not Py_UNICODE_ISSPACE(letter_at(width, word, at)):
            token = token << 8 * width | letter_at(width, word, at)
            at += 1
        recent = <Recent*>numbering.recent.data
        recent += token * 0x9E3779B97F4A7C15ULL >> (64 - RECENT_BITS)
        if at == start:
            pass
        elif recent.token == token and (at - start) * width < 8:
            push(numbering.words, recent.number)
        else:
            numbering.add(new_text(width, word + start * width, at - start))
            if (at - start) * width < 8:
                recent[0] = Recent(token, numbering.words.items[numbering.words.count - 1])
        at += 1
    return 0


cdef Builder in_codes(Numbering numbering, list letters, list raws, bint weighted):
    cdef Builder builder = Builder(weighted)
    cdef Buffer code_storage = allocate(len(letters), sizeof(uint32_t)), word = Buffer()
    cdef uint32_t* codes = <uint32_t*>code_storage.data
    cdef const uint32_t* numbers = numbering.words.items
    cdef int width = 1 if len(letters) <= 256 else 2 if len(letters) <= 65536 else 4
    cdef RawWords raw
    cdef size_t i, j
    for i in range(len(letters)):
        codes[<size_t>numbering.numbers[letters[i]]] = i
    for raw in raws:
        for i in range(raw.count):
            if numbers[0] == 0:
                raise WordLadderError("a word is nothing but spaces; it needs at least one letter")
            if numbers[0] * sizeof(uint32_t) > word.size:
                word.reserve(numbers[0], sizeof(uint32_t))
            for j in range(numbers[0]):
                put_letter(width, word.data, j, codes[numbers[1 + j]])
            add_letters(
                builder, word.data, width, numbers[0],
                Count(0, 0) if raw.counts is None else (<Count*>raw.counts.data)[i],
            )
            numbers += 1 + numbers[0]
    return builder
