"""The edges of the word graph, as compressed sparse rows.

One array holds every word's neighbours end to end, and another says where each word's begin:

    cog 0, dog 1, dot 2    starts  0 1 3 4    targets  1 | 0 2 | 1
"""

cimport cython
from libc.stdint cimport UINT32_MAX, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from wordladder._core.edges.buckets cimport Edges, no_edges
from wordladder._core.edges.moves cimport ANAGRAM, CHANGE, INSERT_DELETE
from wordladder._core.edges.neighbor_lookup cimport substitute
from wordladder._core.edges.wildcard_keys cimport join_anagrams, join_changes, join_deletions
from wordladder._core.support.buffer cimport Arena, Buffer, Ids, push
from wordladder._core.support.signals cimport poll
from wordladder._core.words.lexicon cimport Lexicon, word_id
from wordladder._core.words.packed_words cimport PackedWords, row_of


cdef enum:
    # Looking up a spelling costs about as much as key_pass this many wildcard keys. Probing stops
    # when it has cost about half of what building would, so little is lost either way.
    KEYS_PER_PROBE = 4
    FEWEST_PROBED_WORDS = 200


@cython.final
cdef class Adjacency:
    cdef int probe(self, word_id word, Ids found, Buffer row) except -1 nogil:
        cdef const PackedWords* packed = self.lexicon.packed
        cdef uint32_t position
        row.reserve(packed.limbs, sizeof(uint64_t))
        memcpy(row.data, row_of(packed, word), packed.limbs * sizeof(uint64_t))
        found.count = 0
        for position in range(packed.length):
            substitute(packed, <uint64_t*>row.data, position, found)
        return 0

    cdef int neighbors(self, word_id word, Ids found) except -1 nogil:
        cdef uint32_t i, j, target
        for i in range(self.starts[word], self.starts[word + 1]):
            target = self.targets[i]
            if target < self.words:
                push(found, target)
                continue
            for j in range(self.starts[target], self.starts[target + 1]):
                if self.targets[j] != word:
                    push(found, self.targets[j])
        return 0


cdef Adjacency without_edges(Lexicon lexicon):
    cdef Adjacency adjacency = Adjacency.__new__(Adjacency)
    adjacency.lexicon, adjacency.memory = lexicon, Arena()
    adjacency.words = adjacency.nodes = lexicon.count
    return adjacency


cdef Adjacency probing_adjacency(Lexicon lexicon, int moves):
    if moves != CHANGE or lexicon.length_count != 1:
        return None
    cdef Adjacency adjacency = without_edges(lexicon)
    adjacency.probes_left = lexicon.count // (KEYS_PER_PROBE * lexicon.packed.alphabet_size)
    return adjacency if adjacency.probes_left >= FEWEST_PROBED_WORDS else None


cdef Adjacency build_adjacency(Lexicon lexicon, int moves):
    cdef Adjacency adjacency = without_edges(lexicon)
    cdef Edges edges = no_edges(lexicon.count)
    cdef const PackedWords* packed
    cdef size_t i
    if moves & ANAGRAM:
        adjacency.anagram_keys = <uint64_t*>adjacency.memory.allocate(
            lexicon.count, sizeof(uint64_t)
        )
    for i in range(lexicon.length_count):
        packed = lexicon.packed + i
        if moves & CHANGE:
            join_changes(edges, packed)
        if moves & ANAGRAM:
            join_anagrams(edges, packed, adjacency.anagram_keys + packed.first)
        if moves & INSERT_DELETE and i and (packed - 1).length + 1 == packed.length:
            join_deletions(edges, packed - 1, packed)
    edges.table = edges.previous = edges.depths = None
    lay_out(adjacency, edges)
    return adjacency


cdef int lay_out(Adjacency adjacency, Edges edges) except -1:
    cdef size_t node, size = edges.pairs.count + edges.memberships.count
    if size > UINT32_MAX - PADDING:
        raise MemoryError("these words have more than 2 ** 31 edges, which cannot be numbered")
    adjacency.nodes, adjacency.edge_count = edges.nodes, edges.count
    cdef uint32_t* starts = <uint32_t*>adjacency.memory.zeroed(
        <size_t>edges.nodes + 2, sizeof(uint32_t)
    )
    cdef uint32_t* targets = <uint32_t*>adjacency.memory.allocate(size + PADDING, sizeof(uint32_t))
    with nogil:
        # A counting sort. starts[v + 1] first points at the start of v's row, and moves along as
        # the row is filled. It ends at the start of the next row, which is what it must hold.
        count_ends(edges.pairs, starts + 2)
        count_ends(edges.memberships, starts + 2)
        for node in range(edges.nodes):
            starts[node + 2] += starts[node + 1]
        place_ends(edges.pairs, starts + 1, targets)
        place_ends(edges.memberships, starts + 1, targets)
        memset(targets + size, 0, PADDING * sizeof(uint32_t))
    adjacency.starts, adjacency.targets = starts, targets
    return 0


cdef int count_ends(Ids pairs, uint32_t* degrees) except -1 nogil:
    cdef const uint32_t* ends = pairs.items
    cdef size_t i
    for i in range(pairs.count // 2):
        degrees[ends[2 * i]] += 1
        degrees[ends[2 * i + 1]] += 1
        poll(i)
    return 0


cdef int place_ends(Ids pairs, uint32_t* places, uint32_t* targets) except -1 nogil:
    cdef const uint32_t* ends = pairs.items
    cdef size_t i
    cdef uint32_t a, b, a_place, b_place
    for i in range(pairs.count // 2):
        a, b = ends[2 * i], ends[2 * i + 1]
        a_place, b_place = places[a], places[b]
        places[a], places[b] = a_place + 1, b_place + 1
        targets[a_place], targets[b_place] = b, a
        poll(i)
    return 0
