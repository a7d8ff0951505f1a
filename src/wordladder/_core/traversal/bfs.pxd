cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from wordladder._core.edges.adjacency cimport Adjacency
from wordladder._core.support.buffer cimport Arena, Buffer, Ids
from wordladder._core.words.lexicon cimport word_id


cdef enum:
    # A node's mark; 0 is "not reached". A side adds DEEPER for each layer, and lets it wrap round:
    # neighbours' depths differ by at most 1, so that still tells them apart.
    FORWARD = 1
    BACKWARD = 2
    BLOCKED = 4
    DEEPER = 8

cdef enum:
    # What a search returns in place of a number of steps.
    UNREACHED = -1
    NEEDS_EDGES = -2  # build the edges and ask again

cdef enum:
    NO_LIMIT = 0x7FFFFFFF  # on the steps of a search
    NOT_TOUCHING = 0x7FFFFFFF  # a place in no queue


cdef struct End:
    # One end of a search, as a set of words: a listed word alone, or an unlisted one's neighbours.
    const word_id* words
    size_t count  # at least 1
    uint32_t lead  # the steps from the end itself to those: 0 or 1
    const uint64_t* row  # an unlisted word as it would be packed, or NULL


cdef inline End listed_end(const word_id* word) noexcept nogil:
    return End(word, 1, 0, NULL)


@cython.final
cdef class Side:
    # Every node that one side has marked, in order. The hubs that led to a layer stand before it.
    cdef uint32_t* queue
    cdef size_t head  # the frontier is queue[head:tail]
    cdef size_t tail
    cdef Ids layer_ends  # one for each whole layer
    cdef uint8_t mark  # of its first layer
    cdef size_t touching  # where in the queue it had got to, if it touched the other side


cdef struct Depths:
    # How far a search has found nodes to be from one end. A byte holds the code of each depth.
    uint8_t* codes
    size_t stride
    uint8_t zero
    uint8_t step


@cython.final
cdef class Workspace:
    # All that a query writes to. Between queries the arrays are zero, and a query clears
    # only what it touched. A workspace that an exception interrupts is dropped, not reused.
    cdef Adjacency graph
    cdef Pool pool  # None while it is idle
    cdef Ids blocked  # or None
    cdef uint8_t* marks
    cdef uint32_t* levels  # by node; write_levels sets it only for words
    cdef uint32_t* dag_nodes  # by node; for dag.pyx, or for a corridor
    cdef object dag  # dag.pyx's, kept for its arrays
    cdef object bounded_search  # and that of bounded_search.pyx
    cdef Depths to_end  # what trace_back.pyx leaves
    cdef Side forward
    cdef Side backward
    cdef int64_t steps  # where a caller may keep what `bidirectional` returned
    cdef uint64_t work  # steps followed since it was taken
    cdef size_t unchecked
    cdef int64_t lookup_work  # what the last word cost to look up
    cdef Ids found
    cdef Ids level, next_level, hubs  # for trace_back.pyx
    cdef Buffer scratch
    cdef Arena memory

    # Make the unmarked seeds the side's first layer. Returns the marks that the others had.
    cdef int begin(self, Side side, const word_id* seeds, size_t count) except -1 nogil

    # Replace the side's frontier with the next layer. Returns 1, leaving the layer unfinished,
    # on touching the other side.
    cdef int next_layer(self, Side side) except -1 nogil

    # The fewest steps from any first word to any last one, if that is at most `most`. With `last`
    # NULL, the forward side alone grows that far.
    cdef int64_t bidirectional(
        self, const word_id* first, size_t first_count, const word_id* last, size_t last_count,
        int64_t most,
    ) except -3 nogil

    # Append the nodes' targets that are at a depth, and every hub among them. Some may repeat.
    cdef int pick_targets(
        self, const uint32_t* nodes, size_t count, Depths depths, size_t depth, Ids picked
    ) except -1 nogil

    # Fill the forward side with every layer around some words.
    cdef int search_all(self, const word_id* seeds, size_t count) except -1 nogil

    # Set levels[word] to 1 + level + step * depth, for each word in the side's whole layers.
    cdef int write_levels(self, Side side, int64_t level, int step) except -1 nogil
    cdef void erase_levels(self, Side side) noexcept nogil

    cdef void reset(self) noexcept nogil  # for another search
    cdef int give_back(self) except -1  # to its pool, for another query
    cdef void set_marks(self, Ids words, uint8_t mark) noexcept nogil

    # A node's targets, valid until the next call.
    cdef const uint32_t* targets_of(self, uint32_t node, size_t* count) except NULL nogil


@cython.final
cdef class Pool:
    # Workspaces for one graph, so that threads need no lock and queries no allocation.
    cdef Adjacency graph
    cdef list idle

    cdef Workspace take(self, Ids blocked=*)  # no search in it will enter those words


cdef Pool pool_for(Adjacency graph)


cdef inline size_t layer_start(Side side, size_t depth) noexcept nogil:
    return side.layer_ends.items[depth - 1] if depth else 0


cdef inline size_t layer_size(Side side, size_t depth) noexcept nogil:
    return side.layer_ends.items[depth] - layer_start(side, depth)


cdef inline uint8_t code_of(Depths depths, size_t depth) noexcept nogil:
    return <uint8_t>(depths.zero + depths.step * depth)


cdef inline Depths depths_of(Workspace space, Side side) noexcept nogil:
    return Depths(space.marks, 1, side.mark, DEEPER)
