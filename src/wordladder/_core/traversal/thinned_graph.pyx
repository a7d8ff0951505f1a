"""The thinned graph: a second copy of the edges that is quicker to search for distances.

A word whose neighbours are all next to each other, a simplicial vertex, is never in the middle of a
shortest ladder. If dots is next to only dote and doth, then dote - dots - doth has a shortcut. So
no edge leads into such a word. Words are also numbered in the order that a search meets them, which
keeps a search's reads close together.
"""

cimport cython
from libc.stdint cimport uint8_t
from libc.string cimport memset

from wordladder._core.edges.adjacency cimport PADDING, without_edges
from wordladder._core.support.buffer cimport Arena
from wordladder._core.support.machine cimport prefetch
from wordladder._core.support.signals cimport poll, spend
from wordladder._core.traversal.bfs cimport NO_LIMIT, pool_for


cdef enum:
    LARGEST_CHECKED = 16  # a word with more neighbours is kept without looking


@cython.final
cdef class ThinnedGraph:
    cdef int64_t distance(self, Workspace space, word_id a, word_id b) except -3 nogil:
        # It may be that no edge leads into either end, so one step is sought in the whole graph.
        if a == b or are_neighbors(self.whole, a, b):
            return a != b
        return space.bidirectional(self.numbers + a, 1, self.numbers + b, 1, NO_LIMIT)


cdef inline bint in_row(Adjacency graph, uint32_t node, uint32_t target) noexcept nogil:
    cdef uint32_t edge
    for edge in range(graph.starts[node], graph.starts[node + 1]):
        if graph.targets[edge] == target:
            return True
    return False


cdef inline bint are_neighbors(Adjacency graph, word_id a, word_id b) noexcept nogil:
    cdef uint32_t edge, target
    for edge in range(graph.starts[a], graph.starts[a + 1]):
        target = graph.targets[edge]
        if target == b or (target >= graph.words and in_row(graph, b, target)):
            return True
    return False


cdef bint is_simplicial(Adjacency graph, word_id word) noexcept nogil:
    cdef const uint32_t* row = graph.targets + graph.starts[word]
    cdef size_t i, j, degree = graph.starts[word + 1] - graph.starts[word]
    if degree > LARGEST_CHECKED:
        return False
    for i in range(degree):
        for j in reversed(range(i + 1, degree)):
            if max(row[i], row[j]) >= graph.words or not in_row(graph, row[i], row[j]):
                return False
    return True


cdef ThinnedGraph new_thinned_graph(Adjacency whole, Components components):
    cdef ThinnedGraph thinned = ThinnedGraph.__new__(ThinnedGraph)
    cdef Adjacency graph = without_edges(whole.lexicon, None)
    cdef Arena scratch = Arena()
    cdef uint32_t* numbers = <uint32_t*>graph.memory.allocate(whole.nodes, sizeof(uint32_t))
    cdef uint32_t* order = <uint32_t*>scratch.allocate(whole.nodes, sizeof(uint32_t))
    cdef uint8_t* dead_ends = <uint8_t*>scratch.zeroed(whole.nodes, 1)
    cdef uint32_t node, edge, size = 0, inner = 0, outer = whole.words
    cdef size_t i, unchecked = 0
    graph.nodes = whole.nodes
    graph.starts = <uint32_t*>graph.memory.allocate(<size_t>whole.nodes + 1, sizeof(uint32_t))
    graph.targets = <uint32_t*>graph.memory.allocate(whole.starts[whole.nodes] + PADDING, 4)
    with nogil:
        for node in range(whole.words):
            dead_ends[node] = is_simplicial(whole, node)
            poll(node, cost=16)
        for i in range(whole.nodes):
            node = components.members[i] if i < whole.words else i
            inner, outer = inner + (not dead_ends[node]), outer - dead_ends[node]
            numbers[node] = i if i >= whole.words else outer if dead_ends[node] else inner - 1
            order[numbers[node]] = node
            poll(i, cost=4)
        for i in range(whole.nodes):
            prefetch(whole.targets + whole.starts[order[min(i + 8, whole.nodes - 1)]])
            node, graph.starts[i] = order[i], size
            for edge in range(whole.starts[node], whole.starts[node + 1]):
                graph.targets[size] = numbers[whole.targets[edge]]
                size += not dead_ends[whole.targets[edge]]
            spend(&unchecked, 4 + size - graph.starts[i])
        graph.starts[whole.nodes] = size
        memset(graph.targets + size, 0, PADDING * sizeof(uint32_t))
    thinned.whole, thinned.pool, thinned.numbers = whole, pool_for(graph), numbers
    return thinned
