"""Words that no move leads out of, and the edges, components and labels built for them."""

cimport cython

from wordladder._core.edges.adjacency cimport build_adjacency, without_edges
from wordladder._core.edges.moves cimport CHANGE, INSERT_DELETE
from wordladder._core.edges.neighbor_lookup cimport new_lookup
from wordladder._core.labels.landmark_labels cimport Labels
from wordladder._core.support.buffer cimport Ids
from wordladder._core.support.threads cimport peek
from wordladder._core.traversal.bfs cimport pool_for
from wordladder._core.traversal.components cimport find_components
from wordladder._core.traversal.thinned_graph cimport new_thinned_graph


cdef enum:
    LOADING_GAIN = 16  # checking stored edges is about 16 times quicker than building them


def build_edges(Lexicon lexicon not None, int moves):
    return pool_for(build_adjacency(lexicon, moves))


def build_components(Once edges not None):
    return find_components(edges.get())


def build_thinned_graph(Once edges not None, Once components not None):
    return new_thinned_graph((<Pool?>edges.get()).graph, components.get())


@cython.final
cdef class Subgraph:
    def __cinit__(self, Lexicon lexicon not None, int moves, cache):
        """``cache`` is None, or has the functions that load a saved graph's edges and labels."""
        self.lexicon, self.moves, self.lookup = lexicon, moves, new_lookup(lexicon, moves)
        self.edges, self.labels = Once(build_edges, lexicon, moves), Once()
        if cache:
            self.edges, self.labels = Once(cache.edges, lexicon), Once(cache.labels, lexicon)
            self.lookup.work_left //= LOADING_GAIN
        self.known_components = Once(build_components, self.edges)
        self.thinned_graph = Once(build_thinned_graph, self.edges, self.known_components)
        self.without_edges = pool_for(without_edges(lexicon, self.lookup))

    cdef Pool with_edges(self):
        return self.edges.get()

    cpdef Components components(self):
        return self.known_components.get()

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
