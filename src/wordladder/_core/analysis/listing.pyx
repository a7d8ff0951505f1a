"""A whole dictionary in sorted order, in bulk: its words, and what is known of each.

Ids here count through the words of every subgraph, one subgraph after another.
"""

cimport cython
from libc.stdint cimport uint32_t, uint64_t

from wordladder._core.edges.adjacency cimport Adjacency, degree_of
from wordladder._core.engine cimport Engine
from wordladder._core.subgraph cimport Subgraph
from wordladder._core.support.buffer cimport allocate, push, zeroed
from wordladder._core.support.machine cimport bit_length
from wordladder._core.support.signals cimport poll, spend
from wordladder._core.support.sorting cimport sort_by_bits, sort_ids
from wordladder._core.traversal.components cimport Components, size_of
from wordladder._core.words.lexicon cimport new_lexicon, packed_holding
from wordladder._core.words.merging cimport Merge
from wordladder._core.words.packed_words cimport PackedWords


cdef enum:
    BLOCK_LETTERS = 1 << 17  # at most so many are given out at a time, or else one word
    BLOCK_EDGES = 256  # or one word's; so few are freed before the collector comes to them


@cython.final
cdef class Listing:
    """Every word, or those of one length. The generators yield a block of words at a time."""

    def __cinit__(self, Engine engine not None, length=None):
        """Where moves change the length, a listing of one length knows nothing of neighbours."""
        cdef Subgraph subgraph
        self.subgraphs = engine.subgraphs() if length is None else [engine.subgraph(length)]
        owners = [owner for subgraph in self.subgraphs for owner in subgraph.lexicon.owners]
        if length is not None:
            owners = [engine.packed[length].get()] if length in engine.packed else []
        self.lexicon, self.scratch = new_lexicon(owners, engine.alphabet), Buffer()

    def blocks(self):
        cdef Merge merge = Merge(self.lexicon)
        cdef Ids ids = Ids()
        while merge.left:
            merge.take(ids, 1 + BLOCK_LETTERS // self.longest())
            yield ids

    cdef size_t longest(self) noexcept:
        return self.lexicon.packed[self.lexicon.length_count - 1].length

    cdef Ids in_order(self):
        cdef Ids ids = Ids()
        (<Merge>Merge(self.lexicon)).take(ids, self.lexicon.count)
        return ids

    cdef Ids degrees(self):
        cdef Ids degrees = Ids()
        cdef Adjacency graph
        cdef uint32_t word
        for subgraph in self.subgraphs:
            graph = (<Subgraph>subgraph).with_edges().graph
            with nogil:
                for word in range(graph.words):
                    push(degrees, degree_of(graph, word))
                    poll(word, cost=4)
        return degrees

    cdef int later_neighbors(self, word_id word, Ids found) except -1:
        # There is a subgraph for each length, or else one for them all.
        cdef const PackedWords* packed = packed_holding(self.lexicon, word)
        cdef size_t i, kept = 0, place = packed - self.lexicon.packed
        cdef bint is_mixed = <size_t>len(self.subgraphs) < self.lexicon.length_count
        cdef word_id other
        if is_mixed:
            place, packed = 0, self.lexicon.packed
        found.count = 0
        (<Subgraph>self.subgraphs[place]).with_edges().graph.neighbors(word - packed.first, found)
        for i in range(found.count):
            found.items[kept] = other = packed.first + found.items[i]
            kept += self.lexicon.precedes(word, other) if is_mixed else word < other
        found.count = kept
        return self.lexicon.sort(found.items, kept, self.scratch) if kept > 1 else 0

    def edges(self):
        """Yield lists of pairs, each once and in sorted order."""
        cdef Ids ids, later = Ids()
        cdef list pairs = []
        cdef size_t i, j, unchecked = 0
        for ids in self.blocks():
            for i in range(ids.count):
                self.later_neighbors(ids.items[i], later)
                word = self.lexicon.word(ids.items[i]) if later.count else None
                for j in range(later.count):
                    pairs.append((word, self.lexicon.word(later.items[j])))
                spend(&unchecked, 16 + 16 * later.count)
                if len(pairs) >= BLOCK_EDGES:
                    yield pairs
                    pairs = []
        yield pairs

    def words(self):
        cdef Ids ids
        for ids in self.blocks():
            yield self.lexicon.words(ids.items, ids.count)

    def neighbor_counts(self):
        cdef Ids ids, degrees = self.degrees()
        cdef size_t i
        for ids in self.blocks():
            counts = [degrees.items[ids.items[i]] for i in range(ids.count)]
            yield self.lexicon.words(ids.items, ids.count), counts

    def components(self):
        """Return each component's words: the largest first, and then by their first words."""
        cdef Ids order = self.in_order(), numbers = Ids(), sizes = Ids()
        cdef Components found
        cdef size_t i, number, count = 0, placed = 0, unchecked = 0
        for subgraph in self.subgraphs:
            found = subgraph.components()
            for i in range(found.lexicon.count):
                push(numbers, sizes.count + found.number[i])
            for i in range(found.count):
                push(sizes, size_of(found, i))
        # Each component is given its share of `members` when its first word is met.
        cdef Buffer end_storage = zeroed(sizes.count, 4), key_storage = allocate(sizes.count, 8)
        cdef Buffer member_storage = allocate(order.count, 4)
        cdef uint32_t* ends = <uint32_t*>end_storage.data
        cdef uint32_t* members = <uint32_t*>member_storage.data
        cdef uint64_t* keys = <uint64_t*>key_storage.data
        for i in range(order.count):
            number = numbers.items[order.items[i]]
            if ends[number] == 0:
                keys[count] = <uint64_t>(order.count - sizes.items[number]) << 32 | placed
                ends[number], placed, count = placed, placed + sizes.items[number], count + 1
            members[ends[number]] = order.items[i]
            ends[number] += 1
            poll(i, cost=4)
        sort_by_bits(keys, count, 32, 32 + bit_length(order.count))
        cdef list lists = []
        for i in range(count):
            size = order.count - <size_t>(keys[i] >> 32)
            lists.append(self.lexicon.words(members + <uint32_t>keys[i], size))
            spend(&unchecked, 16 * size)
        return lists

    def sparse_rows(self):
        """Return the words, and the starts and targets of their rows as native 32-bit numbers."""
        cdef Ids order = self.in_order(), degrees = self.degrees(), row = Ids()
        cdef Buffer place_storage = allocate(order.count, 4), scratch = Buffer()
        cdef uint32_t* places = <uint32_t*>place_storage.data
        cdef bytearray start_bytes = bytearray(4 * (order.count + 1))
        cdef uint32_t* starts = <uint32_t*><char*>start_bytes
        cdef Adjacency graph
        cdef size_t i, word, unchecked = 0
        for i in range(order.count):
            places[order.items[i]] = i
            starts[i + 1] = starts[i] + degrees.items[order.items[i]]
            poll(i)
        cdef bytearray target_bytes = bytearray(4 * <size_t>starts[order.count])
        cdef uint32_t* targets = <uint32_t*><char*>target_bytes
        for subgraph in self.subgraphs:
            graph = (<Subgraph>subgraph).with_edges().graph
            with nogil:
                for word in range(graph.words):
                    row.count = 0
                    graph.neighbors(word, row)
                    for i in range(row.count):
                        targets[starts[places[word]] + i] = places[row.items[i]]
                    if row.count > 1:
                        sort_ids(targets + starts[places[word]], row.count, NULL, NULL, scratch)
                    spend(&unchecked, 4 + 4 * row.count)
            places += graph.words
        return self.lexicon.words(order.items, order.count), start_bytes, target_bytes
