"""Checks the many words that may come with one question, and keeps those that can matter to it.

``length`` is the only length that can, in code points, or 0 if any can. Python checks and spells a
word only if it is in doubt. A large set or dict is not copied, and where words are matched exactly
only its first few are read.
"""

cimport cython
from cpython.long cimport PyLong_AsLongAndOverflow
from libc.stdint cimport uint32_t

from wordladder._core.support.machine cimport letter_at, text_data, text_length, text_width
from wordladder._core.support.signals cimport poll
from wordladder._core.words.lexicon cimport Lexicon

from collections import Counter, OrderedDict, defaultdict

from wordladder._base import limits
from wordladder._base.checks import checked_amount, checked_collection, most_entries, too_many


cdef enum:
    FIRST_MARK = 0x300  # normalising leaves a word of earlier code points as long as it was
    SURELY_SHORT = 64  # letters, which is far below the limit
    SPOT_CHECKS = 8  # entries, which show a whole set of the wrong kind

cdef enum Verdict:
    IRRELEVANT, AS_IT_IS, IN_DOUBT


cdef bint stands_as_it_is(str word, bint exact) except -1:
    return judge(word, 0, SURELY_SHORT, exact) == AS_IT_IS


cdef inline bint is_exact(object spelling) except -1:
    return not spelling.normalises and spelling.letters != "spaced"


cdef list spelled_words(object words, object spelling, str name, size_t most):
    if type(words) not in (list, tuple) or <size_t>len(words) > most:
        return spelling.words(words, name, most)
    cdef bint exact = is_exact(spelling)
    return [
        word if judge(word, 0, SURELY_SHORT, exact) == AS_IT_IS
        else spelling.word(word, f"{name}[{place}]")
        for place, word in enumerate(words)
    ]


def avoided_words(words, spelling, size_t length, Lexicon lexicon not None):
    """Return a set that has them as the dictionary spells them. It may be the very one given."""
    if type(words) in (set, frozenset) and is_usable(words, spelling, length, lexicon):
        return words
    return sifted_words(checked_collection(words, "avoid"), spelling, length, "avoid")


cdef bint is_usable(object words, object spelling, size_t length, Lexicon lexicon) except -1:
    # Whether they are many, and can be looked up just as they are.
    cdef size_t place = 0, longest = limits.WORD_LETTERS
    if len(words) <= FEW_ENTRIES:
        return False
    cdef bint exact = is_exact(spelling)
    for word in words:
        if exact and place == SPOT_CHECKS:
            break
        if judge(word, length, longest, exact) == IN_DOUBT:
            if type(word) is not str or not 0 < <size_t>len(word) <= longest:
                return False
            if lexicon.find(word) < 0 and spelling.normal(word) != word:
                return False
        poll(place, cost=16)
        place += 1
    return True


@cython.final
cdef class Prices:
    """A mapping of word to cost, whose values are checked as they are looked up."""

    def __cinit__(self, cost, default, spelling, size_t length, Lexicon lexicon not None):
        self.given, self.default, self.defaults = cost, default, {}
        self.spelling, self.length = spelling, length
        is_a_dict = type(cost) in (dict, defaultdict, Counter, OrderedDict)
        if not (is_a_dict and is_usable(cost, spelling, length, lexicon)):
            self.given = self.checked()

    cpdef object of(self, object word):
        price = (<dict>self.given).get(word, self)  # which serves its subclasses too
        if price is self and self.default is None:
            return 1
        if price is self and (price := self.defaults.get(word)) is None:
            price = self.defaults[word] = self.default(word)
        return checked_price(price, word)

    cdef dict checked(self):
        return sifted_prices(self.given, self.spelling, self.length)


def sifted_words(words, spelling, size_t length, str name):
    """Return the words as the dictionary spells them. ``name`` is the argument's, for an error."""
    cdef size_t place = 0, most = most_entries(words), longest = limits.WORD_LETTERS
    cdef bint exact = is_exact(spelling)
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


cdef dict sifted_prices(cost, spelling, size_t length):
    # The same for the keys of a mapping. Of two spellings of one word, the dearer counts.
    cdef size_t place = 0, longest = limits.WORD_LETTERS
    cdef bint exact = is_exact(spelling)
    cdef dict prices = {}
    for word, price in cost.items():
        verdict = judge(word, length, longest, exact)
        if verdict == IN_DOUBT:
            word = spelling.word(word, "a key of cost")
        price = checked_price(price, word)
        if verdict != IRRELEVANT and prices.setdefault(word, price) is not price:
            prices[word] = max(price, prices[word])
        poll(place, cost=16)
        place += 1
    return prices


cdef inline object checked_price(object price, object word):
    if is_plain_price(price):
        return price
    amount = checked_amount(price, "cost", word, infinite=True)
    return price if isinstance(price, int) else amount  # whole numbers stay whole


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
