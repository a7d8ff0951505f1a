"""Lower bounds on the steps between two words, which never fall by more than 1 along a step.

The Hamming distance is one, where a step changes one letter: cold and warm differ in four.

Landmarks give another, for any moves. If cold is 9 steps from a landmark and warm is 5, they are at
least 4 apart. It is best where ladders wind about, as they do among long words.
"""

cimport cython
from libc.stdint cimport uint32_t
from libc.string cimport memset

from wordladder._core.edges.moves cimport CHANGE
from wordladder._core.support.buffer cimport Buffer, allocate
from wordladder._core.support.signals cimport spend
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


cdef Bound landmark_bound(Pool pool, Components components):
    # Each landmark is the word that is farthest from those before it.
    cdef Bound bound = Bound.__new__(Bound)
    cdef Workspace space = pool.take()
    cdef Buffer memory = allocate(pool.graph.nodes, 1)
    cdef uint8_t* nearest = <uint8_t*>memset(memory.data, FARTHEST, pool.graph.nodes)
    cdef size_t number, size = size_of(components, components.largest)
    cdef uint32_t landmark = members_of(components, components.largest)[size - 1]  # the last met
    bound.memory = Arena()
    bound.metric.distances = <uint8_t*>bound.memory.zeroed(pool.graph.nodes, LANDMARKS)
    with nogil:
        for number in range(LANDMARKS):
            space.search_all(&landmark, 1)
            landmark = note_distances(space, bound.metric.distances + number, nearest)
            space.reset()
    space.give_back()
    return bound


cdef Py_ssize_t note_distances(
    Workspace space, uint8_t* distances, uint8_t* nearest
) except -1 nogil:
    # Returns the next landmark.
    cdef const uint32_t* queue = space.forward.queue
    cdef uint32_t node, farthest = queue[0], words = space.graph.words
    cdef size_t i, depth
    cdef uint8_t distance, least, most = 0
    for depth in range(space.forward.layer_ends.count):
        distance = min(depth, <size_t>FARTHEST)
        for i in range(layer_start(space.forward, depth), space.forward.layer_ends.items[depth]):
            node = queue[i]
            distances[<size_t>node * LANDMARKS] = distance
            nearest[node] = least = min(nearest[node], distance)
            if least > most and node < words:
                farthest, most = node, least
        spend(&space.unchecked, layer_size(space.forward, depth))
    return farthest
