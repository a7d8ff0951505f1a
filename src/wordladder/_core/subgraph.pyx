"""Words that no move leads out of, and the edges, components and labels built for them."""

cimport cython
from libc.stdint cimport int64_t

from wordladder._core.edges.adjacency cimport build_adjacency, size_of_graph, without_edges
from wordladder._core.edges.moves cimport CHANGE, INSERT_DELETE
from wordladder._core.edges.neighbor_lookup cimport new_lookup
from wordladder._core.labels.landmark_labels cimport Labels
from wordladder._core.support.threads cimport Once, peek
from wordladder._core.traversal.bfs cimport NEEDS_EDGES, UNREACHED, Workspace, pool_for
from wordladder._core.traversal.components cimport find_components, known_apart
from wordladder._core.traversal.search_graph cimport build_search_graph, search_distance


cdef enum:
    SEARCH_GRAPH_WORK = 10  # building one costs about as much as following each edge so often
    LOADING_GAIN = 16  # checking stored edges is about so many times quicker than building them


def build_edges(Lexicon lexicon not None, int moves):
    return pool_for(build_adjacency(lexicon, moves))


def build_components(Once edges not None):
    return find_components(edges.get())


def thin_out(Once edges not None, Once components not None):
    return build_search_graph((<Pool?>edges.get()).graph, components.get())


@cython.final
cdef class Subgraph:
    def __cinit__(self, Lexicon lexicon not None, int moves, stored):
        """``stored`` is None, or functions of the lexicon that load its edges and its labels."""
        self.lexicon, self.moves, self.lookup = lexicon, moves, new_lookup(lexicon, moves)
        self.edges, self.labels = Once(build_edges, lexicon, moves), Once()
        if stored:
            self.edges = Once(stored[0], lexicon)
            self.labels = Once(stored[1], lexicon)
            self.lookup.work_left //= LOADING_GAIN
        self.known_components = Once(build_components, self.edges)
        self.search_graph = Once(thin_out, self.edges, self.known_components)
        if self.lookup.suits_searches:
            self.without_edges = pool_for(without_edges(lexicon, self.lookup))

    cdef Pool with_edges(self):
        return self.edges.get()

    cdef Pool for_search(self):
        pool = peek(self.edges)
        return pool or self.without_edges or self.with_edges()

    cdef SearchGraph search_graph_if_it_pays(self, uint64_t work):
        cdef Pool pool = peek(self.edges)
        if pool is None or work < SEARCH_GRAPH_WORK * size_of_graph(pool.graph):
            return peek(self.search_graph)
        return self.search_graph.get()

    cpdef Components components(self):
        return self.known_components.get()

    cdef Ids neighbor_ids(self, object word, Py_ssize_t id):
        cdef Ids found = Ids()
        if id >= 0 and (peek(self.edges) is not None or self.lookup.work_left < 0):
            self.with_edges().graph.neighbors(id, found)
        else:
            self.lookup.around_word(word, self.moves, found)
        return found

    cdef object distance(self, word_id begin, word_id end):
        cdef Labels labels = self.labels.get()
        if labels is not None:
            return labels.distance(begin, end)
        if known_apart(peek(self.known_components), begin, end):
            return None
        cdef SearchGraph thinned = self.search_graph_if_it_pays(self.searched)
        cdef Pool pool = self.for_search() if thinned is None else thinned.pool
        cdef Workspace space = pool.take()
        cdef int64_t steps
        space.work = 0
        with nogil:
            steps = search_distance(thinned, space, begin, end)
        self.searched += space.work
        pool.give_back(space)
        if steps == NEEDS_EDGES:
            self.with_edges()
            return self.distance(begin, end)
        return None if steps == UNREACHED else steps

    def neighbors(self, str word not None):
        """Return the listed words one step from ``word``, sorted."""
        return self.lexicon.sorted_words(self.neighbor_ids(word, self.lexicon.find(word)))

    def misspellings(self, str word not None):
        """Return the listed words one edit from ``word``, whatever this subgraph's moves."""
        cdef Ids found = Ids()
        self.lookup.around_word(word, CHANGE | INSERT_DELETE, found)
        return self.lexicon.sorted_words(found)

    def edge_count(self):
        return self.with_edges().graph.edge_count

    def label(self, memory, progress, most_work=2**62):
        """Build distance labels within ``memory`` bytes. Return why that failed, or None."""
        if self.labels.get() is not None:
            return None
        from wordladder._core.labels.labeller import Labeller

        labeller = Labeller(self.with_edges(), self.components(), memory, most_work, progress)
        self.labels.make_with(labeller.run, ())
        return labeller.failure

    def label_bytes(self):
        cdef Labels labels = peek(self.labels)
        return 0 if labels is None else labels.size
