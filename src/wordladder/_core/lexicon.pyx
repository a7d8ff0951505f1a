"""Turns words into ids and back."""

cimport cython
from cpython.bytes cimport PyBytes_FromStringAndSize
from libc.math cimport INFINITY
from libc.stdint cimport uint32_t, uint64_t

from wordladder._core.buffer cimport Buffer, Ids, allocate
from wordladder._core.machine cimport NONE, new_text, text_data, text_length, text_width
from wordladder._core.shelf cimport Shelf, ShelfOwner, encode, find_row, letter_of, spell
from wordladder._core.signals cimport spend
from wordladder._core.sorting cimport sort_ids


cdef enum:
    ON_STACK = 64  # longer words go through the heap
    LETTERS_PER_RUN = 1 << 20


cdef Lexicon gather(list owners):
    cdef Lexicon lexicon = Lexicon.__new__(Lexicon)
    cdef ShelfOwner owner
    lexicon.owners = owners
    lexicon.storage = allocate(len(owners), sizeof(Shelf))
    lexicon.shelves = <Shelf*>lexicon.storage.data
    for owner in owners:
        lexicon.shelves[lexicon.shelf_count] = owner.shelf
        lexicon.shelves[lexicon.shelf_count].first = lexicon.count
        lexicon.shelf_count += 1
        lexicon.count += owner.shelf.count
    return lexicon


cdef bint word_precedes(const void* lexicon, uint32_t a, uint32_t b) noexcept nogil:
    return (<Lexicon>lexicon).precedes(a, b)


@cython.final
cdef class Lexicon:
    cdef const Shelf* shelf_for_length(self, size_t length) noexcept nogil:
        cdef size_t i
        for i in range(self.shelf_count):
            if self.shelves[i].length == length:
                return self.shelves + i
        return NULL

    cdef Py_ssize_t find(self, object word) except -2:
        cdef const Shelf* shelf = self.shelf_for_length(text_length(word))
        cdef uint64_t short_row[ON_STACK]
        cdef uint64_t* row = short_row
        cdef Buffer long_row
        cdef uint32_t index
        if shelf == NULL:
            return -1
        if shelf.limbs > ON_STACK:
            long_row = allocate(shelf.limbs, sizeof(uint64_t))
            row = <uint64_t*>long_row.data
        if not encode(shelf, text_data(word), text_width(word), row):
            return -1
        index = find_row(shelf, row)
        return -1 if index == NONE else <Py_ssize_t>(shelf.first + index)

    cdef object word(self, word_id id):
        cdef const Shelf* shelf = shelf_of(self, id)
        cdef uint32_t short_word[ON_STACK]
        cdef uint32_t* letters = short_word
        cdef Buffer long_word
        if shelf.length > ON_STACK:
            long_word = allocate(shelf.length, sizeof(uint32_t))
            letters = <uint32_t*>long_word.data
        spell(shelf, id - shelf.first, letters)
        return new_text(4, letters, shelf.length)

    cdef list words(self, const word_id* ids, size_t count):
        cdef size_t i, unchecked = 0
        cdef list words = []
        for i in range(count):
            word = self.word(ids[i])
            words.append(word)
            spend(&unchecked, text_length(word))
        return words

    cdef bint precedes(self, word_id a, word_id b) noexcept nogil:
        cdef const Shelf* left = shelf_of(self, a)
        cdef const Shelf* right = shelf_of(self, b)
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
        if self.shelf_count == 1:
            return sort_ids(ids, count, NULL, NULL, scratch)
        return sort_ids(ids, count, word_precedes, <void*>self, scratch)

    cdef list sorted_words(self, Ids ids):
        self.sort(ids.items, ids.count, Buffer())
        return self.words(ids.items, ids.count)

    def __contains__(self, str word not None):
        return self.find(word) >= 0

    def frequency(self, str word not None):
        """Return the word's frequency: 0 if it has none, or is not listed."""
        cdef Py_ssize_t id = self.find(word)
        return 0.0 if id < 0 else frequency_of(self, id)

    def frequency_range(self):
        """Return the smallest frequency above zero, and the largest."""
        cdef double frequency, low = INFINITY, high = 0
        cdef word_id id
        for id in range(self.count):
            frequency = frequency_of(self, id)
            if frequency > 0:
                low, high = min(low, frequency), max(high, frequency)
        return low, high

    def of_length(self, size_t length):
        """Yield the words of one length, in order."""
        cdef const Shelf* shelf = self.shelf_for_length(length)
        cdef size_t index, unchecked = 0
        for index in range(shelf.count if shelf != NULL else 0):
            spend(&unchecked, length)
            yield self.word(shelf.first + index)

    def runs(self):
        """Yield every word, in pieces that ``Intake.add_run`` takes."""
        cdef const Shelf* shelf
        cdef size_t i, index, start, count
        cdef Buffer letters = Buffer()
        for i in range(self.shelf_count):
            shelf = self.shelves + i
            start = 0
            while start < shelf.count:
                count = min(shelf.count - start, LETTERS_PER_RUN // shelf.length + 1)
                letters.reserve(count * shelf.length, sizeof(uint32_t))
                for index in range(count):
                    spell(shelf, start + index, <uint32_t*>letters.data + index * shelf.length)
                frequencies = None
                if shelf.frequencies != NULL:
                    frequencies = PyBytes_FromStringAndSize(
                        <char*>(shelf.frequencies + start), count * sizeof(double)
                    )
                yield new_text(4, letters.data, count * shelf.length), shelf.length, frequencies
                start += count
