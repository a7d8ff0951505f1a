"""The words around a word: how many are next to it, which, and those further off by distance."""

cimport cython
from libc.stdint cimport int64_t

from wordladder._core.edges.adjacency cimport Adjacency, degree_of
from wordladder._core.methods cimport neighbor_ids, run_search
from wordladder._core.subgraph cimport Subgraph
from wordladder._core.support.buffer cimport Buffer, Ids, push
from wordladder._core.support.signals cimport poll
from wordladder._core.support.sorting cimport sort_numbers
from wordladder._core.traversal.bfs cimport Side, layer_start
from wordladder._core.words.lexicon cimport word_id
from wordladder._core.words.packed_words cimport PackedWords


def best_connected(Subgraph subgraph not None):
    """Return the first word with the most neighbours, and how many. There must be a word."""
    cdef Adjacency graph = subgraph.with_edges().graph
    cdef word_id word, best = 0
    cdef size_t degree, most = 0
    with nogil:
        for word in range(graph.words):
            degree = degree_of(graph, word)
            if degree > most or (degree == most and graph.lexicon.precedes(word, best)):
                best, most = word, degree
            poll(word)
    return subgraph.lexicon.word(best), most


@cython.final
cdef class Layers:
    """The listed words around a word, by their distance from it: all, or those of a length."""

    cdef Subgraph subgraph
    cdef size_t length  # or 0
    cdef Ids words
    cdef Ids ends  # ends[d - 1] words are within d steps
    cdef readonly size_t depth  # the distance of the farthest word found
    cdef readonly size_t total  # how many were reached, of any length

    def __cinit__(self, Subgraph subgraph not None, str word not None, int64_t most, size_t length):
        cdef Py_ssize_t id = subgraph.lexicon.find(word)
        cdef Ids first = neighbor_ids(subgraph, word, id), itself = Ids()
        cdef const PackedWords* packed = subgraph.lexicon.packed_of_length(length)
        cdef size_t i, depth, lowest = 0, count = 0 if length else subgraph.lexicon.count
        if packed != NULL:
            lowest, count = packed.first, packed.count
        self.subgraph, self.length, self.words, self.ends = subgraph, length, Ids(), Ids()
        if id >= 0:
            push(itself, id)
        space = run_search(subgraph, first.items, first.count, NULL, 0, itself, most - 1)
        cdef Side side = space.forward
        for depth in range(side.layer_ends.count if most and first.count else 0):
            for i in range(layer_start(side, depth), side.layer_ends.items[depth]):
                if side.queue[i] - lowest < count:
                    push(self.words, side.queue[i])
            push(self.ends, self.words.count)
        self.depth, self.total = self.ends.count, side.tail
        space.give_back()

    cdef size_t start_of(self, size_t steps) except? 0:
        if not 1 <= steps <= self.ends.count:
            raise IndexError(steps)
        return self.ends.items[steps - 2] if steps > 1 else 0

    def size(self, size_t steps):
        cdef size_t start = self.start_of(steps)
        return self.ends.items[steps - 1] - start

    def at(self, size_t steps, places=None):
        """Return the words so many steps away, sorted, or only those at the given places."""
        cdef size_t size = self.size(steps)
        cdef word_id* layer = self.words.items + self.start_of(steps)
        if self.length or self.subgraph.lexicon.length_count == 1:  # ids then sort as words do
            sort_numbers(layer, size, self.subgraph.lexicon.count)
        else:
            self.subgraph.lexicon.sort(layer, size, Buffer())
        if places is None:
            return self.subgraph.lexicon.words(layer, size)
        return [self.subgraph.lexicon.word(layer[<size_t>place % size]) for place in places]
