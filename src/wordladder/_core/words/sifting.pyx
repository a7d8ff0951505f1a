"""Checks the many words that may come with one question, and keeps those that can matter to it.

``length`` is the only length that can, in code points, or 0 if any can. Python checks and spells a
word only if it is in doubt.
"""

from cpython.long cimport PyLong_AsLongAndOverflow
from libc.stdint cimport uint32_t

from wordladder._core.support.machine cimport letter_at, text_data, text_length, text_width
from wordladder._core.support.signals cimport poll

from wordladder._base import limits
from wordladder._base.checks import checked_amount, most_entries, too_many


cdef enum:
    FIRST_MARK = 0x300  # normalising leaves a word of earlier code points as long as it was
    SURELY_SHORT = 64  # letters, which is far below the limit

cdef enum Verdict:
    IRRELEVANT, AS_IT_IS, IN_DOUBT


cdef bint stands_as_it_is(str word, bint exact) except -1:
    return judge(word, 0, SURELY_SHORT, exact) == AS_IT_IS


def sifted_words(words, spelling, size_t length, str name):
    """Return the words as the dictionary spells them. ``name`` is the argument's, for an error."""
    cdef size_t place = 0, most = most_entries(words), longest = limits.WORD_LETTERS
    cdef bint exact = not spelling.normalises and spelling.letters != "spaced"
    cdef set kept = set()
    for word in words:
        if place == most:
            raise too_many(name, most)
        verdict = judge(word, length, longest, exact)
        if verdict != IRRELEVANT:
            kept.add(word if verdict == AS_IT_IS else spelling.word(word, f"{name}[{place}]"))
        poll(place, cost=16)
        place += 1
    return kept


def sifted_prices(cost, spelling, size_t length):
    """The same for the keys of a mapping. Of two spellings of one word, the dearer counts."""
    cdef size_t place = 0, longest = limits.WORD_LETTERS
    cdef bint exact = not spelling.normalises and spelling.letters != "spaced"
    cdef dict prices = {}
    for word, price in cost.items():
        verdict = judge(word, length, longest, exact)
        if verdict == IN_DOUBT:
            word = spelling.word(word, "a key of cost")
        if not is_plain_price(price):
            amount = checked_amount(price, "cost", word, infinite=True)
            price = price if isinstance(price, int) else amount  # whole numbers stay whole
        if verdict != IRRELEVANT and prices.setdefault(word, price) is not price:
            prices[word] = max(price, prices[word])
        poll(place, cost=16)
        place += 1
    return prices


cdef inline bint is_plain_price(object price) except -1:
    cdef int overflow
    if type(price) is int:
        return PyLong_AsLongAndOverflow(price, &overflow) >= 0
    return type(price) is float and <double>price >= 0


cdef inline Verdict judge(object word, size_t length, size_t longest, bint exact) except *:
    cdef size_t i, size = text_length(word) if type(word) is str else 0
    cdef bint relevant = length == 0 or size == length
    cdef uint32_t letter
    if not 0 < size <= longest:
        return IN_DOUBT
    if not exact and (relevant or text_width(word) > 1):
        for i in range(size):
            letter = letter_at(text_width(word), text_data(word), i)
            if letter >= FIRST_MARK or (relevant and not c"a" <= letter <= c"z"):
                return IN_DOUBT
    return AS_IT_IS if relevant else IRRELEVANT
