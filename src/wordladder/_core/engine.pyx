"""A whole dictionary, and the way into the core: it sends each question to its subgraph."""

cimport cython

from wordladder._core.edges.moves cimport INSERT_DELETE, bits_of, is_step
from wordladder._core.ladders.query cimport Query, plan_query
from wordladder._core.support.threads cimport Once, run_tasks
from wordladder._core.traversal.subgraph cimport Subgraph
from wordladder._core.words.builder cimport Builder, RawWords
from wordladder._core.words.lexicon cimport new_lexicon
from wordladder._core.words.packed_words cimport pack

from wordladder._base.machine import worker_count


cdef enum:
    FEWEST_SHARED_WORDS = 50000  # for fewer, starting a thread costs more than it saves


def pack_raw(RawWords raw not None):
    return pack(raw)


cdef int make_one(object onces, size_t number, size_t worker) except -1:
    onces[number].get()
    return 0


cdef list make_all(list onces, size_t words):
    run_tasks(make_one, onces, len(onces), worker_count() if words >= FEWEST_SHARED_WORDS else 1)
    return [once.get() for once in onces]


def make_subgraph(list packed not None, int moves, size_t words):
    return Subgraph(new_lexicon(make_all(packed, words)), moves)


@cython.final
cdef class Engine:
    """Words are packed a length at a time, when first asked about. Safe to share."""

    def __cinit__(self, Builder builder not None, tuple moves not None, spelling, english=None):
        self.english = english
        self.moves, self.spelling, self.weighted = moves, spelling, builder.weighted
        self.move_bits = bits_of(moves)
        self.entries, self.empty = builder.count, Subgraph(new_lexicon([]), self.move_bits)
        self.packed = {length: Once(pack_raw, raw) for length, raw in builder.hand_over().items()}
        self.lengths, self.made = tuple(sorted(self.packed)), {}
        if not self.move_bits & INSERT_DELETE:
            for length in self.lengths:
                self.made[length] = Once(make_subgraph, [self.packed[length]], self.move_bits, 0)
        elif self.lengths:
            every = [self.packed[length] for length in self.lengths]
            self.made[0] = Once(make_subgraph, every, self.move_bits, self.entries)

    cpdef Subgraph subgraph(self, size_t length):
        """Return the subgraph that a word of this length belongs to, listed or not."""
        cdef Once once = self.made.get(0 if self.move_bits & INSERT_DELETE else length)
        return self.empty if once is None else once.get()

    cpdef Subgraph subgraph_of(self, str word):
        return self.subgraph(len(word))

    def subgraphs(self):
        """Return every subgraph, shortest words first."""
        return make_all(list(self.made.values()), self.entries)

    def __contains__(self, str word not None):
        return word in self.subgraph_of(word).lexicon

    def __iter__(self):
        """Iterate over the words in sorted order."""
        from heapq import merge

        return merge(*[self.subgraph(length).lexicon.of_length(length) for length in self.lengths])

    def is_step(self, str a not None, str b not None):
        """Whether one move turns ``a`` into ``b``, listed or not."""
        return is_step(a, b, self.move_bits)

    cpdef Query query(self, object question):
        """Return the question in terms of ids, or None if the rules allow no ladder at all."""
        cdef str begin = question.begin, end = question.end
        cdef Subgraph subgraph = self.subgraph_of(begin)
        if len(begin) != len(end) and not self.move_bits & INSERT_DELETE:
            return None
        if not question.unlisted_end and begin != end:
            if subgraph.lexicon.find(end) < 0 or end in question.avoid:
                return None
        return plan_query(subgraph, begin, end, question.avoid)

    cpdef object distance(self, object question):
        """Return the fewest steps, or None."""
        cdef Query query = self.query(question)
        return None if query is None else query.distance()

    def listed_distance(self, begin, end):
        """Return the same for two plain strings, or raise KeyError unless both are listed.

        A listed word needs no checking or normalising, which would take a fifth of the time.
        """
        if type(begin) is not str or type(end) is not str:
            raise KeyError(begin, end)
        cdef Subgraph subgraph = self.subgraph_of(begin)
        cdef Py_ssize_t source = subgraph.lexicon.find(begin), target = subgraph.lexicon.find(end)
        if source < 0 or target < 0:
            raise KeyError(begin, end)
        return subgraph.distance(source, target)
