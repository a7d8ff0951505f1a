"""Copies words out of Python strings, and groups them by length.

    hot, cold, dot, hot    3 letters: hotdothot    4 letters: cold

Nothing more is done yet. A length is sorted and packed only when a question needs it.
"""

cimport cython
from cpython.ref cimport PyObject
from cpython.unicode cimport PyUnicode_Check
from libc.float cimport DBL_MAX
from libc.stdint cimport uint8_t, uint32_t
from libc.string cimport memcpy, memset

from wordladder._core.support.buffer cimport Buffer, allocate, zeroed
from wordladder._core.support.machine cimport (
    letter_at,
    new_text,
    prefetch_item,
    put_letter,
    text_data,
    text_length,
    text_width,
)
from wordladder._core.support.signals cimport spend

from wordladder._base import limits
from wordladder._base.checks import checked_amount, checked_word, too_many


cdef enum:
    CODE_POINTS = 0x110000
    # What a LetterFilter knows of a code point; 0 is "not asked yet".
    ACCEPTED = 1
    REJECTED = 2


cdef inline void copy_letters(
    void* target, int target_width, const void* source, int source_width, size_t count
) noexcept nogil:
    cdef size_t i, size = count * source_width
    if target_width != source_width:
        for i in range(count):
            put_letter(target_width, target, i, letter_at(source_width, source, i))
    # Two overlapping copies of a fixed size are much cheaper than a call to memcpy.
    elif 4 <= size < 8:
        memcpy(target, source, 4)
        memcpy(<char*>target + size - 4, <const char*>source + size - 4, 4)
    elif 8 <= size <= 16:
        memcpy(target, source, 8)
        memcpy(<char*>target + size - 8, <const char*>source + size - 8, 8)
    else:
        memcpy(target, source, size)


@cython.final
cdef class RawWords:
    cdef int grow(self, int width) except -1:
        cdef Buffer wider
        cdef size_t capacity = self.capacity
        if self.count == capacity:
            capacity = max(2 * capacity, 256 // self.length + 1)
        if width > self.width:
            wider = allocate(capacity, self.length * width)
            if self.count:
                copy_letters(
                    wider.data, width, self.letters.data, self.width, self.count * self.length
                )
            self.letters, self.width = wider, width
        self.letters.reserve(capacity, self.length * self.width)
        if self.frequencies is not None:
            self.frequencies.reserve(capacity, sizeof(double))
        self.capacity = capacity
        return 0


@cython.final
cdef class LetterFilter:
    """Remembers the answers of ``accepts(letter)``, so that it is asked once for each."""

    cdef object accepts
    cdef Buffer verdicts

    def __cinit__(self, accepts):
        self.accepts = accepts
        self.verdicts = zeroed(CODE_POINTS, 1)


@cython.final
cdef class Builder:
    """A dictionary in the making. It belongs to one thread until an Engine takes it over."""

    def __cinit__(self, bint weighted=False):
        self.raw_by_length = {}
        self.weighted = weighted
        self.longest = limits.WORD_LETTERS
        self.most = limits.WORDS

    cdef dict hand_over(self):
        cdef dict raw_by_length = self.raw_by_length
        self.raw_by_length = {}
        memset(self.shortcuts, 0, sizeof(self.shortcuts))
        return raw_by_length

    cdef PyObject* raw(self, size_t length) except NULL:
        cdef RawWords raw = self.raw_by_length.get(length)
        if raw is None:
            raw = RawWords.__new__(RawWords)
            raw.length = length
            raw.frequencies = Buffer() if self.weighted else None
            self.raw_by_length[length] = raw
            if length < COMMON_LENGTHS:
                self.shortcuts[length] = <PyObject*>raw
        return <PyObject*>raw

    def add_words(self, words, size_t only_length=0):
        """Check every word, and keep them all or those of one length."""
        cdef size_t length, position = 0
        for word in words:
            prefetch_item(words, position + 16)
            length = measure(self, word, position)
            if only_length == 0 or length == only_length:
                add(self, text_data(word), text_width(word), length, 0)
            elif position >= self.most:
                refuse_more()
            else:
                spend(&self.unchecked, 1)
            position += 1

    def add_frequencies(self, entries):
        """Keep pairs of a word and its frequency."""
        cdef size_t length, position = 0
        cdef double frequency
        for word, value in entries:
            length = measure(self, word, position)
            try:
                frequency = value
            except (TypeError, ValueError, OverflowError):
                frequency = -1
            if not 0 <= frequency <= DBL_MAX:
                frequency = checked_amount(value, "frequency", word)
            add(self, text_data(word), text_width(word), length, frequency)
            position += 1

    def add_run(self, str text not None, size_t length, bytes frequencies=None):
        """Keep words of one length written end to end, with a native double for each."""
        cdef size_t i, letters = text_length(text)
        cdef int width = text_width(text)
        cdef double frequency = 0
        if length == 0 or letters % length:
            raise ValueError("the letters do not divide into words")
        if frequencies is not None and <size_t>len(frequencies) != letters // length * 8:
            raise ValueError("the frequencies do not match the words")
        for i in range(letters // length):
            if frequencies is not None:
                memcpy(&frequency, <char*>frequencies + i * 8, 8)
                if not 0 <= frequency <= DBL_MAX:
                    raise ValueError("a frequency is negative or not finite")
            add(self, <char*>text_data(text) + i * length * width, width, length, frequency)

    def add_lines(self, str text not None, LetterFilter wanted not None, double frequency=0):
        """Keep each line made only of accepted letters. Return the other lines, as one text."""
        cdef size_t end, start = 0, left = 0, size = text_length(text)
        cdef int width = text_width(text)
        cdef char* data = <char*>text_data(text)
        cdef uint8_t* verdicts = <uint8_t*>wanted.verdicts.data
        cdef Buffer rest = allocate(size + 1, width)
        cdef uint32_t letter
        cdef uint8_t seen
        while start < size:
            end, seen = start, 0
            while end < size:
                letter = letter_at(width, data, end)
                if letter == 10:
                    break
                if verdicts[letter] == 0:
                    verdicts[letter] = ACCEPTED if wanted.accepts(chr(letter)) else REJECTED
                seen |= verdicts[letter]
                end += 1
            if seen == ACCEPTED and end - start <= self.longest:
                add(self, data + start * width, width, end - start, frequency)
            elif seen:
                memcpy(<char*>rest.data + left * width, data + start * width, (end - start) * width)
                left += end - start + 1
                put_letter(width, rest.data, left - 1, 10)
            start = end + 1
        return new_text(width, rest.data, left)


cdef inline int append(RawWords raw, const void* data, int width, double frequency) except -1:
    if raw.count == raw.capacity or width > raw.width:
        raw.grow(width)
    copy_letters(
        <char*>raw.letters.data + raw.count * raw.length * raw.width,
        raw.width, data, width, raw.length,
    )
    if raw.frequencies is not None:
        (<double*>raw.frequencies.data)[raw.count] = frequency
    raw.count += 1
    return 0


cdef inline int add(
    Builder builder, const void* data, int width, size_t length, double frequency
) except -1:
    cdef PyObject* raw = builder.shortcuts[length] if length < COMMON_LENGTHS else NULL
    if builder.count == builder.most:
        refuse_more()
    if raw == NULL:
        raw = builder.raw(length)
    append(<RawWords>raw, data, width, frequency)
    builder.count += 1
    return spend(&builder.unchecked, length)


cdef inline size_t measure(Builder builder, object word, size_t position) except 0:
    cdef size_t length = text_length(word) if PyUnicode_Check(word) else 0
    return length if 0 < length <= builder.longest else measure_slowly(word, position)


# These two are kept apart so that their callers stay small enough to inline.
cdef size_t measure_slowly(object word, size_t position) except 0:
    return len(checked_word(word, f"words[{position}]"))


cdef int refuse_more() except -1:
    raise too_many("the word list")
