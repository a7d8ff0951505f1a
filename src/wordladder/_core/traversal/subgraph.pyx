"""Words that no move leads out of, and the edges, components and labels built for them."""

cimport cython
from libc.stdint cimport int64_t

from wordladder._core.edges.adjacency cimport Adjacency, build_adjacency, probing_adjacency
from wordladder._core.edges.moves cimport ANAGRAM, CHANGE, INSERT_DELETE
from wordladder._core.edges.neighbor_lookup cimport look_up_neighbors
from wordladder._core.support.buffer cimport Buffer, Ids
from wordladder._core.traversal.bfs cimport OUT_OF_PROBES, UNREACHED, Pool, Workspace, pool_for
from wordladder._core.traversal.components cimport Components, find_components
from wordladder._core.traversal.landmark_labels cimport Labels, build_labels
from wordladder._core.words.lexicon cimport Lexicon, word_id

from _thread import RLock


cdef Subgraph new_subgraph(Lexicon lexicon, int moves):
    cdef Subgraph subgraph = Subgraph.__new__(Subgraph)
    cdef Adjacency probing = probing_adjacency(lexicon, moves)
    subgraph.lexicon, subgraph.moves, subgraph.lock = lexicon, moves, RLock()
    if probing is not None:
        subgraph.probing = pool_for(probing)
    return subgraph


@cython.final
cdef class Subgraph:
    cdef Pool with_edges(self):
        if self.linked is None:
            with self.lock:
                if self.linked is None:
                    self.linked = pool_for(build_adjacency(self.lexicon, self.moves))
        return self.linked

    cdef Pool for_search(self):
        if self.linked is None and self.probing is not None:
            return self.probing
        return self.with_edges()

    cpdef Components components(self):
        if self.known_components is None:
            with self.lock:
                if self.known_components is None:
                    self.known_components = find_components(self.with_edges())
        return self.known_components

    cdef Ids neighbor_ids(self, object word):
        cdef Py_ssize_t id = self.lexicon.find(word)
        cdef Pool pool = self.with_edges() if self.moves & ANAGRAM else self.linked
        cdef Ids found
        if pool is None:
            return look_up_neighbors(self.lexicon, word, self.moves, NULL)
        if id < 0:
            return look_up_neighbors(self.lexicon, word, self.moves, pool.graph.anagram_keys)
        found = Ids()
        pool.graph.neighbors(id, found)
        return found

    cdef object distance(self, word_id begin, word_id end):
        # Labels are read first: they are set last, so their components and edges are there too.
        cdef Labels labels = self.labels
        cdef Components components = self.known_components
        cdef Pool pool = self.for_search()
        cdef Workspace space = pool.take()
        cdef Buffer table = None if labels is None else labels.take_table()
        cdef int64_t steps
        with nogil:
            steps = steps_between(space, components, labels, table, begin, end)
        if labels is not None:
            labels.idle_tables.append(table)
        pool.give_back(space)
        if steps == OUT_OF_PROBES:
            self.with_edges()
            return self.distance(begin, end)
        return None if steps == UNREACHED else steps

    def neighbors(self, str word not None):
        """Return the listed words one step from ``word``, sorted."""
        return self.lexicon.sorted_words(self.neighbor_ids(word))

    def misspellings(self, str word not None):
        """Return the listed words one edit from ``word``, whatever this subgraph's moves."""
        return self.lexicon.sorted_words(
            look_up_neighbors(self.lexicon, word, CHANGE | INSERT_DELETE, NULL)
        )

    def edge_count(self):
        return self.with_edges().graph.edge_count

    def label(self, size_t budget):
        """Build distance labels within ``budget`` bytes, and return whether there are any."""
        with self.lock:
            if self.labels is None:
                self.labels = build_labels(self.with_edges(), self.components(), budget)
        return self.labels is not None

    def label_bytes(self):
        return 0 if self.labels is None else self.labels.size
