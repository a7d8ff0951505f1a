"""A lexicon, with the edges, components and labels that are built for it when first needed."""

cimport cython
from libc.stdint cimport int64_t

from wordladder._core.adjacency cimport Adjacency, build_adjacency, probing_adjacency
from wordladder._core.buffer cimport Ids
from wordladder._core.components cimport Components, find_components
from wordladder._core.labels cimport Labels, build_labels
from wordladder._core.lexicon cimport Lexicon, word_id
from wordladder._core.moves cimport ANAGRAM, CHANGE, INSERT_DELETE
from wordladder._core.nearby cimport look_around
from wordladder._core.search cimport OUT_OF_PROBES, UNREACHED, Pool, Workspace, pool_for

from _thread import RLock


cdef Region new_region(Lexicon lexicon, int moves):
    cdef Region region = Region.__new__(Region)
    cdef Adjacency probing = probing_adjacency(lexicon, moves)
    region.lexicon, region.moves, region.lock = lexicon, moves, RLock()
    if probing is not None:
        region.probing = pool_for(probing)
    return region


@cython.final
cdef class Region:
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
            return look_around(self.lexicon, word, self.moves, NULL)
        if id < 0:
            return look_around(self.lexicon, word, self.moves, pool.graph.anagram_keys)
        found = Ids()
        pool.graph.neighbors(id, found)
        return found

    cdef object distance(self, word_id begin, word_id end):
        # Labels are read first: they are set last, so their components and edges are there too.
        cdef Labels labels = self.labels
        cdef Components components = self.known_components
        cdef Pool pool = self.for_search()
        cdef Workspace space = pool.take()
        cdef int64_t steps
        with nogil:
            steps = steps_between(space, components, labels, begin, end)
        pool.give_back(space)
        if steps == OUT_OF_PROBES:
            self.with_edges()
            return self.distance(begin, end)
        return None if steps == UNREACHED else steps

    def neighbors(self, str word not None):
        """Return the listed words one step from ``word``, sorted."""
        return self.lexicon.sorted_words(self.neighbor_ids(word))

    def misspellings(self, str word not None):
        """Return the listed words one edit from ``word``, whatever this region's moves."""
        return self.lexicon.sorted_words(
            look_around(self.lexicon, word, CHANGE | INSERT_DELETE, NULL)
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
