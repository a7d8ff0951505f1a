"""The words around a word: how many are next to it, which, and those further off by distance."""

cimport cython
from libc.stdint cimport int64_t

from wordladder._core.edges.adjacency cimport Adjacency, degree_of
from wordladder._core.ladders.query cimport Query, plan_query
from wordladder._core.methods cimport neighbor_ids, run_search
from wordladder._core.support.buffer cimport Buffer, push
from wordladder._core.support.machine cimport NONE
from wordladder._core.support.signals cimport poll
from wordladder._core.support.sorting cimport sort_numbers
from wordladder._core.traversal.bfs cimport Side, Workspace, layer_start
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


cdef Workspace search_around(Query query, int64_t most):
    # It searches again if it has reached a word that turns out to be avoided.
    cdef Ids first = query.first
    cdef Workspace space
    cdef size_t i, known
    if query.source != NONE:
        first = neighbor_ids(query.subgraph, query.begin, query.source)
        push(query.avoided, query.source)
    while True:
        space = run_search(
            query.subgraph, first.items, first.count, NULL, 0, query.avoided, most - 1
        )
        known = query.avoided.count
        if query.unread is not None and <int64_t>space.forward.tail > query.patience:
            query.read_all()
        for i in range(space.forward.tail if query.unread is not None else 0):
            if space.forward.queue[i] < space.graph.words:
                query.avoids(space.forward.queue[i])
        if query.avoided.count == known:
            return space
        space.give_back()


@cython.final
cdef class Layers:
    """The listed words around a word, by their distance from it: all, or those of a length."""

    def __cinit__(
        self, Subgraph subgraph not None, str word not None, int64_t most, size_t length, avoid=()
    ):
        """The words in ``avoid`` are spelled as the dictionary does."""
        cdef const PackedWords* packed = subgraph.lexicon.packed_of_length(length)
        cdef size_t i, depth, lowest = 0, count = 0 if length else subgraph.lexicon.count
        if packed != NULL:
            lowest, count = packed.first, packed.count
        self.subgraph, self.length, self.words, self.ends = subgraph, length, Ids(), Ids()
        space = search_around(plan_query(subgraph, word, word, avoid, False), most)
        cdef Side side = space.forward
        for depth in range(side.layer_ends.count if most and side.tail else 0):
            for i in range(layer_start(side, depth), side.layer_ends.items[depth]):
                if side.queue[i] - lowest < count:
                    push(self.words, side.queue[i])
            push(self.ends, self.words.count)
        self.depth, self.total = self.ends.count, side.tail
        space.give_back()

    cpdef size_t size(self, size_t steps) except? 0:
        if not 1 <= steps <= self.ends.count:
            raise IndexError(steps)
        return self.words.items + self.ends.items[steps - 1] - self.layer(steps)

    cdef word_id* layer(self, size_t steps) noexcept:
        return self.words.items + (self.ends.items[steps - 2] if steps > 1 else 0)

    cdef int sort(self, size_t steps) except -1:
        cdef size_t size = self.size(steps)
        if self.length or self.subgraph.lexicon.length_count == 1:  # ids then sort as words do
            return sort_numbers(self.layer(steps), size, self.subgraph.lexicon.count)
        return self.subgraph.lexicon.sort(self.layer(steps), size, Buffer())

    def at(self, size_t steps, places=None):
        """Return the words so many steps away, sorted, or only those at the given places."""
        cdef size_t size = self.size(steps)
        cdef word_id* layer = self.layer(steps)
        self.sort(steps)
        if places is None:
            return self.subgraph.lexicon.words(layer, size)
        return [self.subgraph.lexicon.word(layer[<size_t>place % size]) for place in places]
