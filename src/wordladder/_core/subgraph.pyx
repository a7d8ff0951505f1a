"""Words that no move leads out of, and all that is built to search them."""

cimport cython

from wordladder._core.edges.adjacency cimport build_adjacency, without_edges
from wordladder._core.edges.moves cimport CHANGE, INSERT_DELETE
from wordladder._core.edges.neighbor_lookup cimport new_lookup
from wordladder._core.labels.landmark_labels cimport Labels
from wordladder._core.support.buffer cimport Ids
from wordladder._core.support.threads cimport peek
from wordladder._core.traversal.bfs cimport pool_for
from wordladder._core.traversal.bounds cimport LANDMARKS, hamming_bound, landmark_bound
from wordladder._core.traversal.components cimport find_components
from wordladder._core.traversal.distance_table cimport new_distance_table, table_bytes

from wordladder._base import limits
from wordladder._base.machine import label_memory


cdef enum:
    LOADING_GAIN = 16  # checking stored edges is about 16 times quicker than building them
    FEWEST_TABULATED = 256  # words in a component; fewer are searched about as quickly


def build_edges(Lexicon lexicon not None, int moves):
    return pool_for(build_adjacency(lexicon, moves))


def build_components(Once edges not None):
    return find_components(edges.get())


def build_table(Subgraph subgraph not None):
    return new_distance_table(subgraph.with_edges(), subgraph.components())


def build_landmarks(Subgraph subgraph not None):
    return landmark_bound(subgraph.with_edges(), subgraph.components())


def build_unasked(Subgraph subgraph not None, build, int64_t size):
    """It runs under the lock of a Once, so of threads that race to build, only one is charged."""
    if size > subgraph.allowance.left():
        return None
    subgraph.spend(size)  # first, so that another subgraph does not count on the same room
    try:
        return build(subgraph)
    except BaseException:
        subgraph.spend(-size)
        raise


@cython.final
cdef class Allowance:
    cdef int64_t left(self) except? -1:
        self.total = self.total or label_memory() // 4
        return max(0, self.total - self.spent)


@cython.final
@cython.no_gc_clear
cdef class Subgraph:
    def __cinit__(self, Lexicon lexicon not None, int moves, Allowance allowance not None, cache):
        """``cache`` is None, or has the functions that load a saved graph's edges and labels."""
        self.lexicon, self.moves, self.lookup = lexicon, moves, new_lookup(lexicon, moves)
        self.edges, self.labels = Once(build_edges, lexicon, moves), Once()
        if cache:
            self.edges, self.labels = Once(cache.edges, lexicon), Once(cache.labels, lexicon)
            self.lookup.work_left //= LOADING_GAIN
        self.known_components = Once(build_components, self.edges)
        self.table, self.landmarks, self.hamming = Once(), Once(), hamming_bound(lexicon, moves)
        self.without_edges = pool_for(without_edges(lexicon, self.lookup))
        self.allowance = allowance

    def __dealloc__(self):
        if self.spent:
            self.spend(-self.spent)

    cdef void spend(self, int64_t size) noexcept:
        with cython.critical_section(self.allowance):
            self.spent += size
            self.allowance.spent += size

    cdef bint add_table(self) except -1:
        size = table_bytes(self.with_edges().graph, self.components())
        if size > limits.TABLE_BYTES:
            return False
        return self.table.make_with(build_unasked, (self, build_table, size)) is not None

    cdef bint add_landmarks(self) except -1:
        size = LANDMARKS * <uint64_t>self.with_edges().graph.nodes
        return self.landmarks.make_with(build_unasked, (self, build_landmarks, size)) is not None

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

    def tabulate(self, memory):
        """Build the distance table if it suits these words and fits. Return its size, or 0."""
        cdef Components components = self.components()
        largest, alone = components.census()
        if largest < FEWEST_TABULATED or 2 * largest < self.lexicon.count - alone:
            return 0
        size = table_bytes(self.with_edges().graph, components)
        if size > min(memory, limits.TABLE_BYTES):
            return 0
        self.table.make_with(build_table, (self,))
        self.precomputed = True
        return size

    def unasked_bytes(self):
        return self.spent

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
