"""A whole dictionary, and the way into the core: it sends each question to its subgraph."""

cimport cython

from wordladder._core.edges.moves cimport INSERT_DELETE, bits_of, is_step
from wordladder._core.ladders.query cimport Query, plan_query
from wordladder._core.traversal.subgraph cimport Subgraph, new_subgraph
from wordladder._core.words.builder cimport Builder
from wordladder._core.words.lexicon cimport new_lexicon
from wordladder._core.words.packed_words cimport pack

from _thread import RLock


@cython.final
cdef class Engine:
    """Words are packed a length at a time, when first asked about. Safe to share."""

    def __cinit__(self, Builder builder not None, tuple moves not None, spelling):
        self.moves, self.spelling, self.weighted = moves, spelling, builder.weighted
        self.move_bits = bits_of(moves)
        self.raw_by_length = builder.hand_over()
        self.lengths = tuple(sorted(self.raw_by_length))
        self.made, self.lock = {}, RLock()
        self.empty = new_subgraph(new_lexicon([]), self.move_bits)

    cpdef Subgraph subgraph(self, size_t length):
        """Return the subgraph that a word of this length belongs to, listed or not."""
        key = 0 if self.move_bits & INSERT_DELETE else length
        subgraph = self.made.get(key)
        if subgraph is not None:
            return subgraph
        with self.lock:
            if key not in self.made:
                lengths = (key,) if key else self.lengths
                if key and key not in self.raw_by_length:
                    return self.empty
                packed = [pack(self.raw_by_length[each]) for each in lengths]
                self.made[key] = new_subgraph(new_lexicon(packed), self.move_bits)
                for each in lengths:
                    del self.raw_by_length[each]
            return self.made[key]

    def subgraphs(self):
        """Return every subgraph, shortest words first."""
        lengths = self.lengths[:1] if self.move_bits & INSERT_DELETE else self.lengths
        return [self.subgraph(length) for length in lengths]

    def __contains__(self, str word not None):
        return word in self.subgraph(len(word)).lexicon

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
        cdef Subgraph subgraph = self.subgraph(len(begin))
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
        cdef Subgraph subgraph = self.subgraph(len(<str>begin) or 1)
        cdef Py_ssize_t source = subgraph.lexicon.find(begin), target = subgraph.lexicon.find(end)
        if source < 0 or target < 0:
            raise KeyError(begin, end)
        return subgraph.distance(source, target)
