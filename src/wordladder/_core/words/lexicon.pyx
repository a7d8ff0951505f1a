"""Turns words into ids and back.

Ids count from 0 through the packed words of each length, shortest first:

    at 0, it 1, cog 2, dot 3
"""

cimport cython
from libc.math cimport INFINITY
from libc.stdint cimport uint64_t

from wordladder._core.support.buffer cimport allocate
from wordladder._core.support.machine cimport NONE, new_text, text_data, text_length, text_width
from wordladder._core.support.signals cimport spend
from wordladder._core.support.sorting cimport sort_ids
from wordladder._core.words.packed_words cimport PackedStorage, encode, find_row, letter_of, spell


cdef enum:
    ON_STACK = 64  # longer words go through the heap
    LETTERS_PER_RUN = 1 << 20


cdef Lexicon new_lexicon(list owners, object alphabet):
    cdef Lexicon lexicon = Lexicon.__new__(Lexicon)
    cdef PackedStorage owner
    lexicon.owners, lexicon.alphabet = owners, alphabet
    lexicon.storage = allocate(len(owners), sizeof(PackedWords))
    lexicon.packed = <PackedWords*>lexicon.storage.data
    for owner in owners:
        lexicon.packed[lexicon.length_count] = owner.packed
        lexicon.packed[lexicon.length_count].first = lexicon.count
        lexicon.length_count += 1
        lexicon.count += owner.packed.count
    return lexicon


cdef bint word_precedes(const void* lexicon, uint32_t a, uint32_t b) noexcept nogil:
    return (<Lexicon>lexicon).precedes(a, b)


@cython.final
cdef class WordsOfLength:
    """A lexicon's words of one length, in order. Each is spelled when it is asked for."""

    cdef Lexicon lexicon
    cdef size_t first, count, length

    def __cinit__(self, Lexicon lexicon not None, size_t length):
        cdef const PackedWords* packed = lexicon.packed_of_length(length)
        self.lexicon, self.length = lexicon, length
        if packed != NULL:
            self.first, self.count = packed.first, packed.count

    def __len__(self):
        return self.count

    def __getitem__(self, size_t place):
        if place >= self.count:
            raise IndexError(place)
        return self.lexicon.word(self.first + place)

    def __iter__(self):
        cdef size_t place, unchecked = 0
        for place in range(self.count):
            spend(&unchecked, self.length)
            yield self.lexicon.word(self.first + place)


@cython.final
cdef class Lexicon:
    cdef const PackedWords* packed_of_length(self, size_t length) noexcept nogil:
        cdef size_t i
        for i in range(self.length_count):
            if self.packed[i].length == length:
                return self.packed + i
        return NULL

    cdef bint has_frequencies(self) noexcept:
        cdef size_t i
        for i in range(self.length_count):
            if self.packed[i].frequencies != NULL:
                return True
        return False

    cdef object coded(self, object word):
        return word if self.alphabet is None else <str?>self.alphabet.coded(word)

    cdef Py_ssize_t find(self, object word) except -2:
        word = self.coded(word)
        cdef const PackedWords* packed = self.packed_of_length(text_length(word))
        cdef uint64_t short_row[ON_STACK]
        cdef uint64_t* row = short_row
        cdef Buffer long_row
        cdef uint32_t index
        if packed == NULL:
            return -1
        if packed.limbs > ON_STACK:
            long_row = allocate(packed.limbs, sizeof(uint64_t))
            row = <uint64_t*>long_row.data
        if not encode(packed, text_data(word), text_width(word), row):
            return -1
        index = find_row(packed, row)
        return -1 if index == NONE else <Py_ssize_t>(packed.first + index)

    cdef object word(self, word_id id):
        cdef const PackedWords* packed = packed_holding(self, id)
        cdef uint32_t short_word[ON_STACK]
        cdef uint32_t* letters = short_word
        cdef Buffer long_word
        if packed.length > ON_STACK:
            long_word = allocate(packed.length, sizeof(uint32_t))
            letters = <uint32_t*>long_word.data
        spell(packed, id - packed.first, letters)
        word = new_text(4, letters, packed.length)
        return word if self.alphabet is None else <str?>self.alphabet.spelled(word)

    cdef list words(self, const word_id* ids, size_t count):
        cdef size_t i, unchecked = 0
        cdef list words = []
        for i in range(count):
            word = self.word(ids[i])
            words.append(word)
            spend(&unchecked, text_length(word))
        return words

    cdef bint precedes(self, word_id a, word_id b) noexcept nogil:
        cdef const PackedWords* left = packed_holding(self, a)
        cdef const PackedWords* right = packed_holding(self, b)
        cdef uint32_t position, x, y
        if left == right:
            return a < b
        for position in range(min(left.length, right.length)):
            x = letter_of(left, a - left.first, position)
            y = letter_of(right, b - right.first, position)
            if x != y:
                return x < y
        return left.length < right.length

    cdef int sort(self, word_id* ids, size_t count, Buffer scratch) except -1 nogil:
        if self.length_count == 1:
            return sort_ids(ids, count, NULL, NULL, scratch)
        return sort_ids(ids, count, word_precedes, <void*>self, scratch)

    cdef list sorted_words(self, Ids ids):
        self.sort(ids.items, ids.count, Buffer.__new__(Buffer))
        return self.words(ids.items, ids.count)

    def __contains__(self, str word not None):
        return self.find(word) >= 0

    def __iter__(self):
        """Yield the words in the order of their ids."""
        for i in range(self.length_count):
            yield from self.of_length(self.packed[i].length)

    def frequency(self, str word not None):
        """Return the word's frequency: 0 if it has none, or is not listed."""
        cdef Py_ssize_t id = self.find(word)
        return 0.0 if id < 0 else frequency_of(self, id)

    def frequency_range(self):
        """Return the smallest frequency above zero, and the largest."""
        cdef double frequency, low = INFINITY, high = 0
        cdef word_id id
        with cython.critical_section(self):
            if self.known_range is None:
                for id in range(self.count):
                    frequency = frequency_of(self, id)
                    if frequency > 0:
                        low, high = min(low, frequency), max(high, frequency)
                self.known_range = low, high
            return self.known_range

    def of_length(self, size_t length):
        return WordsOfLength(self, length)

    def runs(self):
        """Yield every word's codes, in pieces that ``Builder.add_run`` takes."""
        cdef const PackedWords* packed
        cdef size_t i, index, start, count
        cdef Buffer letters = Buffer()
        for i in range(self.length_count):
            packed = self.packed + i
            start = 0
            while start < packed.count:
                count = min(packed.count - start, LETTERS_PER_RUN // packed.length + 1)
                letters.reserve(count * packed.length, sizeof(uint32_t))
                for index in range(count):
                    spell(packed, start + index, <uint32_t*>letters.data + index * packed.length)
                frequencies = None
                if packed.frequencies != NULL:
                    frequencies = (<char*>(packed.frequencies + start))[:count * sizeof(double)]
                yield new_text(4, letters.data, count * packed.length), packed.length, frequencies
                start += count
