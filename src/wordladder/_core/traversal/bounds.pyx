"""Lower bounds on the steps between two words, which never fall by more than 1 along a step.

The Hamming distance is one, where a step changes one letter: cold and warm differ in four.

Landmarks give another, for any moves. If cold is 9 steps from a landmark and warm is 5, they are at
least 4 apart. It is best where ladders wind about, as they do among long words.
"""

cimport cython
from libc.stdint cimport uint32_t
from libc.string cimport memset

from wordladder._core.edges.moves cimport CHANGE
from wordladder._core.support.buffer cimport Buffer, allocate, zeroed
from wordladder._core.support.signals cimport poll, spend
from wordladder._core.support.threads cimport run_tasks, workers_for
from wordladder._core.traversal.bfs cimport Workspace, layer_size, layer_start
from wordladder._core.traversal.components cimport members_of, size_of
from wordladder._core.words.packed_words cimport highest_bits


cdef enum:
    FARTHEST = 255


@cython.final
cdef class Bound:
    pass


cdef Bound hamming_bound(Lexicon lexicon, int moves):
    if moves != CHANGE or lexicon.length_count != 1 or lexicon.packed.limbs != 1:
        return None
    cdef Bound bound = Bound.__new__(Bound)
    bound.metric.letters, bound.metric.high = lexicon.packed.rows, highest_bits(lexicon.packed)
    bound.metric.low = bound.metric.high - (bound.metric.high >> (lexicon.packed.bits - 1))
    return bound


@cython.final
cdef class LandmarkPair:
    # They are searched from side by side. With more at once, they would be chosen less well.
    cdef Pool pool
    cdef uint32_t landmarks[2]
    cdef Buffer rows  # for each of them, every node's distance


cdef Bound landmark_bound(Pool pool, Components components):
    # Each landmark is the word that is farthest from those before it.
    cdef Bound bound = Bound.__new__(Bound)
    cdef LandmarkPair pair = LandmarkPair.__new__(LandmarkPair)
    cdef Buffer memory = allocate(pool.graph.nodes, 1)
    cdef uint8_t* nearest = <uint8_t*>memset(memory.data, FARTHEST, pool.graph.nodes)
    cdef const uint32_t* members = members_of(components, components.largest)
    cdef size_t first, size = size_of(components, components.largest)
    pair.pool, pair.rows = pool, zeroed(pool.graph.nodes, 2)
    pair.landmarks[0], pair.landmarks[1] = members[size - 1], members[0]  # last and first met
    bound.memory = Arena()
    bound.metric.distances = <uint8_t*>bound.memory.zeroed(pool.graph.nodes, LANDMARKS)
    for first in range(0, LANDMARKS, 2):
        run_tasks(measure_from, pair, 2, workers_for(size))
        with nogil:
            pair.landmarks[0] = note_distances(pair, bound.metric.distances + first, nearest)
            pair.landmarks[1] = far_from(pair.landmarks[0], bound, nearest, pool.graph.words)
    return bound


cdef int measure_from(object context, size_t number, size_t worker) except -1:
    cdef LandmarkPair pair = context
    cdef Workspace space = pair.pool.take()
    cdef uint8_t* row = <uint8_t*>pair.rows.data + number * pair.pool.graph.nodes
    cdef const uint32_t* queue
    cdef size_t i, depth, start
    with nogil:
        space.search_all(pair.landmarks + number, 1)
        queue = space.forward.queue
        for depth in range(space.forward.layer_ends.count):
            start = layer_start(space.forward, depth)
            for i in range(start, space.forward.layer_ends.items[depth]):
                row[queue[i]] = min(depth, <size_t>FARTHEST)
            spend(&space.unchecked, layer_size(space.forward, depth))
    space.give_back()
    return 0


cdef Py_ssize_t note_distances(
    LandmarkPair pair, uint8_t* distances, uint8_t* nearest
) except -1 nogil:
    # Returns the word that is farthest from every landmark so far.
    cdef size_t node, nodes = pair.pool.graph.nodes, words = pair.pool.graph.words
    cdef size_t farthest = pair.landmarks[0]
    cdef const uint8_t* rows = <uint8_t*>pair.rows.data
    cdef uint8_t most = 0
    for node in range(nodes):
        distances[node * LANDMARKS] = rows[node]
        distances[node * LANDMARKS + 1] = rows[nodes + node]
        nearest[node] = min(nearest[node], rows[node], rows[nodes + node])
        if nearest[node] > most and node < words:
            farthest, most = node, nearest[node]
        poll(node)
    return farthest


cdef Py_ssize_t far_from(
    size_t landmark, Bound bound, const uint8_t* nearest, size_t words
) except -1 nogil:
    # The same, if one more were a landmark. The bound stands in for the distances from that.
    cdef const void* address = address_of(bound.metric, landmark)
    cdef size_t word, farthest = landmark
    cdef int64_t apart, most = 0
    for word in range(words):
        if nearest[word] > most:
            apart = at_least(bound.metric, address, address_of(bound.metric, word))
            if apart > most:
                farthest, most = word, min(apart, nearest[word])
        poll(word)
    return farthest
