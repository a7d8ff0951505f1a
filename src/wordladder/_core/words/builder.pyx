"""Copies words out of Python strings, and groups them by length.

    hot, cold, dot, hot    3 letters: hotdothot    4 letters: cold

Nothing more is done yet. A length is sorted and packed only when a question needs it.
"""

cimport cython
from libc.float cimport DBL_MAX
from libc.stdint cimport uint8_t, uint16_t
from libc.string cimport memset

from wordladder._core.support.buffer cimport allocate, zeroed
from wordladder._core.support.machine cimport (
    borrowed_length,
    borrowed_text,
    item_count,
    letter_at,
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
    LONGEST_RUN = 4096  # words that are copied between checks for Ctrl-C


cdef inline void copy_letters(
    void* target, int target_width, const void* source, int source_width, size_t count
) noexcept nogil:
    cdef size_t i
    if target_width == 2 and source_width == 1:
        for i in range(count):
            (<uint16_t*>target)[i] = (<const uint8_t*>source)[i]
    elif target_width != source_width:
        for i in range(count):
            put_letter(target_width, target, i, letter_at(source_width, source, i))
    else:
        copy_bytes(target, source, count * source_width)


@cython.final
cdef class RawWords:
    cdef int grow(self, int width, double growth) except -1:
        cdef Buffer wider
        cdef size_t capacity = self.capacity
        if self.count == capacity:
            capacity = max(<size_t>(growth * capacity), 256 // self.length + 1)
        if width > self.width:
            wider = allocate(capacity, self.length * width)
            if self.count:
                copy_letters(
                    wider.data, width, self.letters.data, self.width, self.count * self.length
                )
            self.letters, self.width = wider, width
        self.letters.reserve(capacity, self.length * self.width)
        if self.counts is not None:
            self.counts.reserve(capacity, sizeof(Count))
        self.capacity = capacity
        return 0

    cdef int keep(self, const void* data, int width) except -1:
        if not has_room(self, width):
            self.grow(width, 1.0 + 2.0 / (self.count + 1))
        append(self, data, width, Count(0, 0))
        return 0


@cython.final
cdef class Builder:
    """A dictionary in the making. It belongs to one thread until an Engine takes it over."""

    def __cinit__(self, bint weighted=False):
        self.raw_by_length, self.names = {}, {}
        self.weighted = weighted
        self.longest = limits.WORD_LETTERS
        self.most = limits.WORDS

    def weigh(self):
        """Keep frequencies from now on. The words so far get 0."""
        cdef RawWords raw
        self.weighted = True
        for raw in self.raw_by_length.values():
            if raw.counts is None:
                raw.counts = zeroed(raw.capacity, sizeof(Count))

    def keep_only(self, lengths):
        """From now on, words of other lengths may be counted and not kept."""
        self.unwanted = sum([1 << it for it in set(range(COMMON_LENGTHS)).difference(lengths)])

    cdef dict hand_over(self):
        cdef dict raw_by_length = self.raw_by_length
        self.raw_by_length = {}
        memset(self.shortcuts, 0, sizeof(self.shortcuts))
        return raw_by_length

    cdef PyObject* raw(self, size_t length) except NULL:
        cdef RawWords raw = self.raw_by_length.get(length)
        if raw is None:
            raw = no_words(length)
            raw.counts = Buffer() if self.weighted else None
            self.raw_by_length[length] = raw
            if length < COMMON_LENGTHS:
                self.shortcuts[length] = <PyObject*>raw
        return <PyObject*>raw

    @cython.boundscheck(True)  # another thread may shorten the list
    def add_words(self, words, size_t only_length=0):
        """Check every word, and keep them all or those of one length.

        Words that end in a line end are always kept, so that the mistake can be pointed out.
        """
        cdef size_t length, position = 0
        if type(words) is not list and type(words) is not tuple:
            for word in words:
                add_word(self, word, position, only_length)
                position += 1
            return
        self.expected = max(self.expected, item_count(words))
        while position < item_count(words):
            length = add_word(self, words[position], position, only_length)
            position += 1
            if 0 < length < COMMON_LENGTHS and len(self.raw_by_length) == 1:
                position = add_alike(self, words, position, length, only_length != 0)
            elif only_length == 0:
                position = add_mixed(self, words, position)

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
            add_letters(self, text_data(word), text_width(word), length, Count(frequency, 0))
            position += 1

    def add_run(self, str text not None, size_t length, bytes frequencies=None):
        """Keep words of one length written end to end, with a native double for each."""
        cdef size_t i, letters = text_length(text)
        cdef int width = text_width(text)
        cdef double frequency = 0
        cdef const char* word
        if length == 0 or letters % length:
            raise ValueError("the letters do not divide into words")
        if frequencies is not None and <size_t>len(frequencies) != letters // length * 8:
            raise ValueError("the frequencies do not match the words")
        for i in range(letters // length):
            if frequencies is not None:
                memcpy(&frequency, <char*>frequencies + i * 8, 8)
                if not 0 <= frequency <= DBL_MAX:
                    raise ValueError("a frequency is negative or not finite")
            word = <char*>text_data(text) + i * length * width
            add_letters(self, word, width, length, Count(frequency, 0))

    def add(self, str word not None, double amount=0, str source not None=""):
        """Keep one word. ``source`` is the other cells of its row, each ending in a line feed."""
        cdef size_t length = measure(self, word, self.count)
        cdef Count count = Count(amount, 0)
        cdef Py_UCS4 letter
        for letter in source:
            count.source = hash_letter(count.source, letter)
        add_letters(self, text_data(word), text_width(word), length, count)


cdef int add_letters(
    Builder builder, const void* data, int width, size_t length, Count count
) except -1:
    return add(builder, data, width, length, count)


cdef bint add_joined(
    Builder builder, str text, const uint32_t* lengths, size_t count, size_t only_length
) except -1:
    cdef const char* data = <char*>text_data(text)
    cdef int width = text_width(text)
    cdef size_t length, alike, place = 0
    cdef RawWords raw
    while place < count:
        length, alike = lengths[place], 1
        if not 0 < length <= builder.longest:
            return False
        if only_length in (0, length) or letter_at(width, data, length - 1) in (c"\n", c"\r"):
            add(builder, data, width, length, Count(0, 0))
        # The next words of that length are copied together, as far as there is room.
        if only_length in (0, length) and place + 1 < count and lengths[place + 1] == length:
            raw = <RawWords>builder.raw(length)
            while alike < min(count - place, raw.capacity - raw.count + 1):
                if lengths[place + alike] != length:
                    break
                alike += 1
            copy_letters(
                letters_of(raw, raw.count), raw.width, data + length * width, width,
                (alike - 1) * length,
            )
            raw.count, builder.count = raw.count + alike - 1, builder.count + alike - 1
        data, place = data + alike * length * width, place + alike
    spend(&builder.unchecked, len(text))
    return True


cdef inline Py_ssize_t add_word(
    Builder builder, object word, size_t position, size_t only_length
) except -1:
    # Returns the word's length, or 0 if it is not kept.
    cdef size_t length = measure(builder, word, position)
    if only_length == 0 or length == only_length:
        add(builder, text_data(word), text_width(word), length, Count(0, 0))
        return length
    if position >= builder.most:
        refuse_more()
    if has_line_end(word, length):
        add_letters(builder, text_data(word), text_width(word), length, Count(0, 0))
    spend(&builder.unchecked, 1)
    return 0


cdef inline bint has_line_end(object word, size_t length) noexcept:
    return letter_at(text_width(word), text_data(word), length - 1) in (c"\n", c"\r")


cdef inline size_t end_of_run(Builder builder, object words, size_t start) noexcept:
    cdef size_t room = min(builder.most - builder.count, <size_t>LONGEST_RUN)
    return min(item_count(words), builder.most, start + room)


cdef Py_ssize_t add_mixed(Builder builder, object words, size_t start) except -1:
    # Copies the next words while they need no more memory and no check in Python. It is quicker
    # than add_word because it calls nothing and takes no references. Returns where it stopped.
    cdef size_t length, position = start, stop = end_of_run(builder, words, start)
    cdef PyObject* word
    cdef PyObject* raw
    while position < stop:
        prefetch_item(words, position + 16)
        word = borrowed_text(words, position)
        length = 0 if word == NULL else borrowed_length(word)
        raw = builder.shortcuts[length] if length < COMMON_LENGTHS else NULL
        if raw == NULL or not has_room(<RawWords>raw, text_width(<object>word)):
            break
        append(<RawWords>raw, text_data(<object>word), text_width(<object>word), Count(0, 0))
        position += 1
    builder.count += position - start
    spend(&builder.unchecked, 8 * (position - start))
    return position


cdef Py_ssize_t add_alike(
    Builder builder, object words, size_t start, size_t length, bint skip_others
) except -1:
    # The same for words of one length. It is quicker still, since each one's place is known early.
    cdef RawWords raw = <RawWords>builder.shortcuts[length]
    cdef size_t size, position = start, kept = 0, longest = builder.longest
    cdef size_t stop = min(end_of_run(builder, words, start), start + raw.capacity - raw.count)
    cdef int width = raw.width
    cdef char* out = letters_of(raw, raw.count)
    cdef PyObject* word
    if raw.counts is not None:
        return start
    while position < stop:
        prefetch_item(words, position + 16)
        word = borrowed_text(words, position)
        size = 0 if word == NULL else borrowed_length(word)
        if size == length and text_width(<object>word) <= width:
            copy_letters(out, width, text_data(<object>word), text_width(<object>word), length)
            out, kept = out + length * width, kept + 1
        elif size == length or not (skip_others and 0 < size <= longest):
            break
        elif has_line_end(<object>word, size):
            break
        position += 1
    raw.count += kept
    builder.count += kept
    spend(&builder.unchecked, (position - start) * length)
    return position


cdef double growth(Builder builder) noexcept:
    # Growing copies the words, so it goes straight to about the size that the rest will need.
    return max(2.0, min(64.0, 1.1 * builder.expected / (builder.count + 1)))


cdef inline bint has_room(RawWords raw, int width) noexcept:
    return raw.count < raw.capacity and width <= raw.width


cdef inline void append(RawWords raw, const void* data, int width, Count count) noexcept:
    copy_letters(letters_of(raw, raw.count), raw.width, data, width, raw.length)
    if raw.counts is not None:
        (<Count*>raw.counts.data)[raw.count] = count
    raw.count += 1


cdef inline int add(
    Builder builder, const void* data, int width, size_t length, Count count
) except -1:
    cdef PyObject* raw = builder.shortcuts[length] if length < COMMON_LENGTHS else NULL
    if builder.count == builder.most:
        refuse_more()
    if raw == NULL and is_unwanted(builder, length):
        builder.count += 1
        return 0
    if raw == NULL:
        raw = builder.raw(length)
    if not has_room(<RawWords>raw, width):
        (<RawWords>raw).grow(width, growth(builder))
    append(<RawWords>raw, data, width, count)
    builder.count += 1
    return spend(&builder.unchecked, length)


cdef inline size_t measure(Builder builder, object word, size_t position) except 0:
    cdef size_t length = text_length(word) if isinstance(word, str) else 0
    return length if 0 < length <= builder.longest else measure_slowly(word, position)


# These two are kept apart so that their callers stay small enough to inline.
cdef size_t measure_slowly(object word, size_t position) except 0:
    return len(checked_word(word, f"words[{position}]"))


cdef int refuse_more() except -1:
    raise too_many("the word list")
