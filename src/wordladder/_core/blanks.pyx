"""Checks a question about exactly so many steps, and starts its search.

Between near words, doing this in Python would take longer than the search does.
"""

cimport cython

from wordladder._core.engine cimport Engine
from wordladder._core.words.sifting cimport spelled_words

from wordladder._base import limits
from wordladder._base.checks import checked_count
from wordladder._base.letters import BLANK
from wordladder._base.spelling import Question
from wordladder._core.ladders.exact_steps import ExactSearch
from wordladder._core.ladders.paths import fewest_steps, shortest_paths
from wordladder._errors import WordLadderError


def ladder_of_steps(Engine engine not None, question, steps, budget):
    if type(steps) is not int or steps < 0:
        steps = checked_count(steps, "steps")
    budget, query = checked_budget(budget), engine.query(question)
    fewest = fewest_steps(query)
    if fewest is None or not fewest <= steps <= limits.WORDS + 1:
        return None
    if steps == fewest:
        return shortest_paths(query).most_familiar()
    if fewest == 0:
        return None
    search = ExactSearch(query, steps, {}, budget, True)
    ladder = search.next()
    search.close()
    return ladder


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
        self.question = engine.question(begin, end, avoid, False)
        if type(self.question[2]) is set:  # which may change while the ladders are being taken
            self.question = Question(begin, end, frozenset(self.question[2]))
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
            search = ExactSearch(query, steps, self.patterns, self.budget, False)
            while (ladder := search.next()) is not None:
                yield ladder
        elif fewest_steps(query) == steps:
            yield list(self.rungs)


cdef object checked_budget(object budget):
    if budget is None:
        return limits.EXACT_STEPS_WORK
    return min(checked_count(budget, "budget"), 1LL << 62)
