"""A simple player, who always steps to an unused word with the most letters of the goal in place.

Where several are as good, each is followed with its share of the chance. Chances are whole numbers,
so that every machine adds them alike.
"""

cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t

from wordladder._core.edges.moves cimport code_points
from wordladder._core.ladders.query cimport Query
from wordladder._core.support.buffer cimport Buffer, Ids, push
from wordladder._core.support.signals cimport spend
from wordladder._core.support.sorting cimport sort_ids
from wordladder._core.traversal.bfs cimport BLOCKED, FORWARD, Workspace
from wordladder._core.words.lexicon cimport Lexicon, packed_holding, word_id
from wordladder._core.words.packed_words cimport PackedWords, spell


cdef enum:
    CERTAIN = 1 << 30
    # A smaller chance follows only one of its choices. A quarter of this would triple the time
    # and hardly change the order of puzzles.
    LEAST_SHARED = CERTAIN // 64
    PATIENCE = 4  # the player gives up after 4 times par


@cython.final
cdef class Player:
    cdef Lexicon lexicon
    cdef Workspace space  # used words are BLOCKED, and those a step from the goal are FORWARD
    cdef Buffer goal, scratch
    cdef uint64_t par
    cdef Ids path
    cdef Ids choices  # a stack of each fork's words


def mean_score(Query query not None, uint32_t par):
    """Return the player's mean of par over steps, with 0 for a game that is lost."""
    cdef Player self = Player.__new__(Player)
    cdef size_t i
    if query.direct >= 0:
        return 1.0
    self.lexicon, self.par, self.path, self.choices = query.subgraph.lexicon, par, Ids(), Ids()
    self.goal, self.scratch = code_points(self.lexicon.coded(query.end)), Buffer()
    self.space = query.take_workspace()
    self.space.set_marks(query.last, FORWARD)
    self.space.set_marks(self.space.blocked, BLOCKED)
    for i in range(query.first.count):
        push(self.choices, query.first.items[i])
    score = <double>play(self, 0, CERTAIN) / <double>CERTAIN
    self.space.set_marks(query.last, 0)
    self.space.give_back()
    return score


cdef int64_t play(Player self, size_t start, uint64_t chance) except -1:
    # Plays on from the words in choices[start:], and returns the chance times the score.
    cdef size_t i, count, steps = self.path.count
    cdef int64_t total = 0
    cdef word_id word
    while self.path.count + 2 <= PATIENCE * self.par and (count := keep_best(self, start)):
        if count > 1 and chance >= LEAST_SHARED:
            for i in range(count):
                push(self.choices, self.choices.items[start + i])
                total += play(self, start + count, chance // count)
            break
        word, self.choices.count = self.choices.items[start + self.path.count % count], start
        if self.space.marks[word] == FORWARD:
            total = chance * self.par // max(self.par, <uint64_t>self.path.count + 2)
            break
        self.space.marks[word] = BLOCKED
        push(self.path, word)
        self.space.graph.neighbors(word, self.choices)
    for i in range(steps, self.path.count):
        self.space.marks[self.path.items[i]] = 0
    self.path.count, self.choices.count = steps, start
    return total


cdef Py_ssize_t keep_best(Player self, size_t start) except -1:
    # Keeps, in order, those of choices[start:] that are unused and nearest the goal.
    cdef size_t i, count = 0
    cdef int64_t nearness, best = 0
    cdef word_id word
    for i in range(start, self.choices.count):
        word = self.choices.items[i]
        if self.space.marks[word] != BLOCKED:
            nearness = letters_in_place(self, word)
            if count == 0 or nearness > best:
                best, count = nearness, 0
            if nearness == best:
                self.choices.items[start + count] = word
                count += 1
    self.choices.count = start + count
    sort_ids(self.choices.items + start, count, NULL, NULL, self.scratch)
    return count


cdef int64_t letters_in_place(Player self, word_id word) except? -1:
    # Each letter too many or too few counts against it.
    cdef const PackedWords* packed = packed_holding(self.lexicon, word)
    cdef uint32_t* letters = <uint32_t*>self.scratch.reserve(packed.length, sizeof(uint32_t))
    cdef int64_t i, length = packed.length, wanted = self.goal.size // sizeof(uint32_t)
    cdef int64_t count = min(length - wanted, wanted - length)
    spell(packed, word - packed.first, letters)
    for i in range(min(length, wanted)):
        count += letters[i] == (<uint32_t*>self.goal.data)[i]
    spend(&self.space.unchecked, length)
    return count
