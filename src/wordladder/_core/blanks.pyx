"""Checks a puzzle with blanks, and starts its search.

Between near words, doing this in Python would take longer than the search does.
"""

cimport cython

from wordladder._core.engine cimport Engine
from wordladder._core.ladders.exact_steps cimport ExactSearch
from wordladder._core.words.sifting cimport spelled_words

from wordladder._base import limits
from wordladder._base.checks import checked_count
from wordladder._base.letters import BLANK
from wordladder._core.ladders.paths import fewest_steps
from wordladder._errors import WordLadderError


@cython.final
cdef class Blanks:
    """A printed puzzle: a word or a pattern for each rung."""

    cdef Engine engine
    cdef readonly list rungs
    cdef readonly object question
    cdef readonly dict patterns  # as an ExactSearch takes them
    cdef readonly object budget

    def __cinit__(self, Engine engine not None, rungs, avoid, budget):
        cdef size_t place
        self.engine, self.budget, self.patterns = engine, checked_budget(budget), {}
        self.rungs = spelled_words(rungs, engine.spelling, "rungs", limits.RUNGS)
        begin, end = (self.rungs[0], self.rungs[len(self.rungs) - 1]) if self.rungs else ("", "")
        if not self.rungs or self.has_blanks(begin) or self.has_blanks(end):
            raise WordLadderError(
                "rungs must begin and end with whole words, such as cold _ _ _ warm"
            )
        self.question = lasting(engine.question(begin, end, avoid, False))
        for place in range(1, len(self.rungs) - 1):
            rung = self.rungs[place]
            if rung != BLANK or not self.has_blanks(rung):
                self.patterns[place - 1] = self.pattern_of(rung)

    cpdef bint has_blanks(self, str rung) except -1:
        if BLANK not in self.split(rung):
            return False
        return (rung == BLANK and 1 not in self.engine.lengths) or rung not in self.engine

    cdef object split(self, str rung):
        return rung if self.engine.alphabet is None else self.engine.spelling.split(rung)

    cdef list pattern_of(self, str rung):
        alphabet, blank = self.engine.alphabet, BLANK if self.has_blanks(rung) else None
        return [
            None if it == blank else ord(it if alphabet is None else alphabet.coded(it))
            for it in self.split(rung)
        ]

    def ladders(self):
        query, steps = self.engine.query(self.question), len(self.rungs) - 1
        if query is not None and steps > 1:
            search = ExactSearch(query, steps, self.patterns, self.budget)
            while (ladder := search.next()) is not None:
                yield ladder
        elif fewest_steps(query) == steps:
            yield list(self.rungs)


cpdef object lasting(object question):
    """The caller's set of words to avoid may change while ladders are being taken."""
    return question._replace(avoid=frozenset(question[2])) if type(question[2]) is set else question


cpdef object checked_budget(object budget):
    if budget is None:
        return limits.EXACT_STEPS_WORK
    return min(checked_count(budget, "budget"), 1LL << 62)
