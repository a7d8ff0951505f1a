"""Takes the easy lines of a word list straight from its text, without making Python objects.

    cold            Cold,2000            7 "cord" 30

It stops at any line that needs care, such as a comment, a word with a hyphen, or a count with
separators. The wrapper reads that line, and the scanner goes on from the next. It takes the easy
items of parsed JSON in the same way.
"""

cimport cython
from libc.float cimport DBL_MAX
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t

from wordladder._core.support.buffer cimport Buffer, zeroed
from wordladder._core.support.machine cimport NONE, letter_at, put_letter, text_data, text_width
from wordladder._core.words.builder cimport Builder, Count, add_letters, hash_letter, is_unwanted
from wordladder._core.words.capitals cimport Capitals

from unicodedata import category, is_normalized


cdef extern from "Python.h":
    double PyOS_string_to_double(const char* text, char** end, void* overflow) except? -1


ctypedef fused letter_t:
    uint8_t
    uint16_t
    uint32_t


cdef enum:
    CODE_POINTS = 0x110000
    LONGEST_NUMBER = 40
    # What is known of a code point, above the bits of the letter that it folds to.
    LETTER_BITS = (1 << 21) - 1
    ACCEPTED = 1 << 21
    REFUSED = 1 << 22
    CHANGED = 1 << 23
    MARK = 1 << 24  # or anything else that NFC might join to the letter before
    CAPITAL = 1 << 25


@cython.final
cdef class Scanner:
    """``fold(character)`` gives the letter that it stands for, or None if it needs care."""

    cdef Builder builder
    cdef readonly Capitals capitals
    cdef object fold
    cdef Buffer letters  # by code point; 0 until fold has been asked
    cdef Buffer folded
    cdef uint32_t delimiter
    cdef size_t width, word_column, count_column
    cdef public Py_UCS4 point  # the decimal point, once it is certain; until then 0
    cdef public bint skips  # whether to skip plain lines such as it's and co-op, and count them
    cdef readonly size_t skipped
    cdef public bint drops_names  # words that start with a capital
    cdef readonly size_t dropped_names
    cdef public bint stops_at_gaps  # whether NA, None, null and their like need care
    cdef public uint64_t unseen  # a bit for each column in which any text needs care
    cdef readonly double total  # of the counts taken

    def __cinit__(self, Builder builder not None, fold):
        self.builder, self.fold, self.folded = builder, fold, Buffer()
        self.capitals = Capitals(builder)
        self.letters = zeroed(256, sizeof(uint32_t))
        self.delimiter, self.width, self.count_column = NONE, 1, NONE

    def expect_rows(self, Py_UCS4 delimiter, size_t width, size_t word_column, count_column):
        self.delimiter, self.width, self.word_column = delimiter, width, word_column
        self.count_column = NONE if count_column is None else count_column

    def scan_rows(self, str text not None, size_t start, size_t stop):
        """Take rows that start before ``stop``. Return where the next starts, and how many."""
        cdef int width = self.prepare(text)
        cdef size_t after, lines = 0, size = len(text) if width else 0
        cdef void* data = text_data(text)
        while start < min(stop, size):
            if width == 1:
                after = take_row(self, <uint8_t*>data, start)
            elif width == 2:
                after = take_row(self, <uint16_t*>data, start)
            else:
                after = take_row(self, <uint32_t*>data, start)
            if after == start:
                break
            start, lines = after, lines + 1
        return start, lines

    def scan_plain(self, str text not None, size_t start, bint composed):
        """Take a word a line, and return where that stops. ``composed`` text is in NFC."""
        cdef int width = self.prepare(text)
        cdef uint32_t care = 0 if composed else MARK
        if width == 0:
            return start
        if width == 1:
            return take_words(self, <uint8_t*>text_data(text), start, len(text), care)
        if width == 2:
            return take_words(self, <uint16_t*>text_data(text), start, len(text), care)
        return take_words(self, <uint32_t*>text_data(text), start, len(text), care)

    def scan_items(self, list items not None, size_t start, Py_ssize_t stop, tuple keys, text_of):
        """Take lists of cells, or dicts with these keys. Return where that stops."""
        while <Py_ssize_t>start < min(stop, len(items)):
            if not take_item(self, items[start], keys, text_of):
                break
            start += 1
        return start

    cdef int prepare(self, str text) except -1:
        # Returns the bytes in a letter, or 0 if the text lacks the line feed that ends the loops.
        return self.make_room(text) if text.endswith("\n") else 0

    cdef int make_room(self, str text) except -1:
        if text_width(text) > 1 and self.letters.size < CODE_POINTS:  # a short command would notice
            self.letters = zeroed(CODE_POINTS, sizeof(uint32_t))
        return text_width(text)

    cdef uint32_t learn(self, Py_UCS4 character) except 0:
        letter = self.fold(character) if character >= 32 else None
        cdef uint32_t known = REFUSED
        if letter is not None:
            known = ord(letter) | ACCEPTED
            if ord(letter) != <uint32_t>character:
                known |= CHANGED
            if chr(character).lower() != chr(character):
                known |= CAPITAL
            is_jamo = 0x1160 <= <uint32_t>character < 0x1200
            if category(letter)[0] == "M" or is_jamo or character > 0xFFFF:
                known |= MARK
        (<uint32_t*>self.letters.data)[<uint32_t>character] = known
        return known


cdef Py_ssize_t take_words(
    Scanner self, const letter_t* text, size_t line, size_t size, uint32_t care
) except -1:
    # Returns the start of the first line that needs care, or else the size.
    cdef const uint32_t* letters = <uint32_t*>self.letters.data
    cdef Count count = Count(0, 0)
    cdef uint32_t known, seen
    cdef bint joined
    cdef size_t at
    while line < size:
        at, seen, joined = line, 0, False
        while True:
            while (known := letters[text[at]]) & ACCEPTED:
                seen, at = seen | known, at + 1
            if text[at] == c"\n":
                break
            if known == 0:
                self.learn(text[at])
            elif self.skips and at > line and is_joiner(text[at]):
                joined, at = True, at + 1
            else:
                return line
        if seen & care or at - line > self.builder.longest:
            return line
        if joined:
            self.skipped += 1
        elif at > line and not add_word(self, text + line, at - line, seen, count):
            return line
        line = at + 1
    return line


cdef inline bint is_joiner(uint32_t character) noexcept:
    return character in (c"'", c"-", 0x2019)  # the last is the curly apostrophe


cdef inline bint add_word(
    Scanner self, const letter_t* word, size_t length, uint32_t seen, Count count
) except -1:
    # Returns False if the word needs care. `seen` is all that is known of its letters.
    if seen & CHANGED and seen & MARK:  # a mark may compose with a small letter only
        return False
    if 1 < length < 5 and word[0] | 32 == c"n" and self.stops_at_gaps:
        if word[1] | 32 in (c"a", c"o", c"u"):
            return False
    cdef bint is_capitalised = seen & CAPITAL and (<uint32_t*>self.letters.data)[word[0]] & CAPITAL
    if is_capitalised and self.drops_names:
        self.dropped_names += 1
        return True
    if is_unwanted(self.builder, length) and self.builder.count < self.builder.most:
        self.builder.count += 1
    elif seen & CHANGED:
        add_folded(self, word, length, seen, count)
    else:
        add_letters(self.builder, word, sizeof(letter_t), length, count)
    if is_capitalised:
        self.capitals.note(length)
    return True


cdef inline size_t take_row(Scanner self, const letter_t* text, size_t line) except? 0:
    # Returns where the next line starts, or `line` if this one needs care.
    cdef const uint32_t* letters = <uint32_t*>self.letters.data
    cdef size_t start, at = line, column = 0, word = 0, length = 0
    cdef uint32_t known, seen = 0
    cdef Count count = Count(0, 0)
    cdef bint quoted
    if text[at] == c"\n":
        return at + 1
    while True:
        while text[at] == c" ":
            at += 1
        quoted = text[at] == c'"' and self.width > 1 and self.delimiter != c" "
        start = at = at + quoted
        if column == self.word_column:
            while True:
                known = letters[text[at]]
                if not known & ACCEPTED:
                    if known or (known := self.learn(text[at])) == REFUSED:
                        break
                seen |= known
                at += 1
            word, length = start, at - start
        else:
            while text[at] >= 32 and text[at] != c'"' and (quoted or text[at] != self.delimiter):
                at += 1
            if text[start] == c"#" or text[start] == c"/":
                return line
            if at > start and is_unseen(self, column):
                return line
        if column == self.count_column:
            count.amount = number_in(text + start, at - start, self.point)
        elif self.count_column != NONE:
            for start in range(start, at):
                count.source = hash_letter(count.source, text[start])
            count.source = hash_letter(count.source, c"\n")
        if quoted and text[at] != c'"':
            return line
        start = at = at + quoted
        while text[at] == c" ":
            at += 1
        column += 1
        if text[at] == c"\n":
            break
        if text[at] == self.delimiter:
            at += 1
        elif self.delimiter != c" " or at == start:
            return line
    if column != self.width or count.amount < 0 or not 0 < length <= self.builder.longest:
        return line
    if not add_word(self, text + word, length, seen, count):
        return line
    self.total += count.amount
    return at + 1


cdef inline bint is_unseen(Scanner self, size_t column) noexcept:
    return column < 64 and self.unseen >> column & 1


cdef bint take_item(Scanner self, object item, tuple keys, object text_of) except -1:
    # Returns False if the item needs care.
    cdef Count count = Count(0, 0)
    cdef size_t column
    cdef Py_UCS4 letter
    if type(item) is dict and tuple(item) == keys:
        item = tuple((<dict>item).values())
    if type(item) not in (tuple, list) or <size_t>len(item) != self.width:
        return False
    for column in range(self.width):
        cell = item[column]
        if column == self.count_column:
            if type(cell) not in (int, float) or not 0 <= cell <= 1e300:
                return False
            count.amount = cell
        elif cell and is_unseen(self, column):
            return False
        elif self.count_column != NONE:
            for letter in <str?>(cell if type(cell) is str else text_of(cell)):
                count.source = hash_letter(count.source, letter)
            count.source = hash_letter(count.source, c"\n")
    word = item[self.word_column]
    if type(word) is not str or not take_word(self, word, count):
        return False
    self.total += count.amount
    return True


cdef bint take_word(Scanner self, str word, Count count) except -1:
    cdef int width = self.make_room(word)
    cdef size_t i, length = len(word)
    cdef void* data = text_data(word)
    cdef uint32_t letter, seen = 0
    for i in range(length):
        letter = letter_at(width, data, i)
        seen |= (<uint32_t*>self.letters.data)[letter] or self.learn(letter)
    if seen & REFUSED or not 0 < length <= self.builder.longest:
        return False
    if seen & MARK and not is_normalized("NFC", word):
        return False
    if width == 1:
        return add_word(self, <uint8_t*>data, length, seen, count)
    if width == 2:
        return add_word(self, <uint16_t*>data, length, seen, count)
    return add_word(self, <uint32_t*>data, length, seen, count)


cdef int add_folded(
    Scanner self, const letter_t* word, size_t length, uint32_t seen, Count count
) except -1:
    cdef void* folded = self.folded.reserve(length, sizeof(uint32_t))
    cdef int width = 1 if seen & LETTER_BITS < 256 else 2 if seen & LETTER_BITS < 65536 else 4
    cdef size_t i
    for i in range(length):
        put_letter(width, folded, i, (<uint32_t*>self.letters.data)[word[i]] & LETTER_BITS)
    return add_letters(self.builder, folded, width, length, count)


cdef inline double number_in(const letter_t* cell, size_t size, uint32_t point) except -2:
    # -1 unless it is digits alone, or a number in Python's style with the given decimal point.
    cdef char digits[LONGEST_NUMBER]
    cdef char* end
    cdef uint64_t whole = 0
    cdef size_t i = 0
    while i < size and c"0" <= cell[i] <= c"9":
        whole = 10 * whole + cell[i] - c"0"
        i += 1
    if 0 < i == size < 16:
        return whole
    if i == 0 or point == 0 or size >= LONGEST_NUMBER or not c"0" <= cell[size - 1] <= c"9":
        return -1
    for i in range(size):
        digits[i] = c"." if cell[i] == point else cell[i] if c"." != cell[i] < 128 else c"?"
    digits[size] = 0
    cdef double number = PyOS_string_to_double(digits, &end, NULL)
    return number if end == digits + size and number <= DBL_MAX else -1
