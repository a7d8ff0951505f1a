"""Finds the edges of a very long list a few thousand words at a time, in tables that fit a cache.

Words that share a prefix are a run, and short runs are joined as they stand. In a long one, the
next letter is the wildcard, and each value of it starts a sorted stream of endings:

    a: aa ac ct    c: ac gg    g: ac ct tt

A tile takes every ending up to some limit from each stream, so no bucket is split between tiles.
"""

cimport cython
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memcpy

from wordladder._core.edges.buckets cimport KeyPass, join_buckets
from wordladder._core.edges.wildcard_keys cimport join_changes
from wordladder._core.support.buffer cimport Arena
from wordladder._core.words.packed_words cimport shift_of


cdef enum:
    FEWEST_TILED = 1 << 21
    TILE = 1 << 13  # words
    MOST_STREAMS = 256  # each tile looks at every one


cdef size_t fewest_tiled = FEWEST_TILED, tile = TILE


def force_tiles(words):
    """For tests: use tiles of so many words for any list, or with None go back to choosing."""
    global fewest_tiled, tile
    fewest_tiled, tile = (0, words) if words else (FEWEST_TILED, TILE)


@cython.final
cdef class Tiler:
    cdef Edges edges
    cdef KeyTable table
    cdef const PackedWords* packed
    cdef size_t start, stop  # the positions whose edges are wanted
    cdef uint64_t* rows  # of the tile in hand
    cdef uint32_t* ids
    cdef uint32_t* zeros
    cdef Arena memory


cdef bint wants_tiles(const PackedWords* packed) noexcept:
    if packed.limbs > 1 or packed.alphabet_size > MOST_STREAMS:
        return False
    return packed.count >= fewest_tiled


cdef int join_in_tiles(
    Edges edges, KeyTable table, const PackedWords* packed, size_t start, size_t stop
) except -1:
    cdef Tiler tiler = Tiler.__new__(Tiler)
    tiler.edges, tiler.table, tiler.packed, tiler.memory = edges, table, packed, Arena()
    tiler.start, tiler.stop = start, stop
    tiler.rows = <uint64_t*>tiler.memory.allocate(tile + MOST_STREAMS, sizeof(uint64_t))
    tiler.ids = <uint32_t*>tiler.memory.allocate(tile + MOST_STREAMS, sizeof(uint32_t))
    tiler.zeros = <uint32_t*>tiler.memory.zeroed(tile + MOST_STREAMS, sizeof(uint32_t))
    return join_long_run(tiler, 0, packed.count, 0)


cdef int join_long_run(Tiler tiler, size_t first, size_t end, size_t position) except -1:
    # Its words agree before the position.
    cdef size_t starts[MOST_STREAMS + 1]
    cdef size_t stream, streams = 0, short_from = first
    cdef const uint64_t* rows = tiler.packed.rows
    cdef uint64_t last_row, endings = (1ULL << shift_of(tiler.packed, position)) - 1
    starts[0] = first
    while starts[streams] < end:
        last_row = rows[starts[streams]] | endings
        starts[streams + 1] = first_above(rows, starts[streams], end, last_row)
        streams += 1
    if position >= tiler.start:
        join_streams(tiler, starts, streams, position)
    if position + 1 == tiler.stop:
        return 0
    for stream in range(streams):
        if starts[stream + 1] - short_from > tile:
            join_short_runs(tiler, short_from, starts[stream], position + 1)
            short_from = starts[stream]
        if starts[stream + 1] - starts[stream] > tile:
            join_long_run(tiler, starts[stream], starts[stream + 1], position + 1)
            short_from = starts[stream + 1]
    return join_short_runs(tiler, short_from, end, position + 1)


cdef int join_short_runs(Tiler tiler, size_t first, size_t end, size_t position) except -1:
    cdef PackedWords part = tiler.packed[0]
    part.rows, part.first, part.count = part.rows + first, part.first + first, end - first
    if part.count < 2:
        return 0
    return join_changes(tiler.edges, tiler.table, &part, max(position, tiler.start), tiler.stop)


cdef int join_streams(Tiler tiler, const size_t* starts, size_t streams, size_t position) except -1:
    cdef size_t heads[MOST_STREAMS]
    cdef const uint64_t* rows = tiler.packed.rows
    cdef uint64_t limit, endings = (1ULL << shift_of(tiler.packed, position)) - 1
    cdef size_t i, stream, end, size, share = tile // streams
    memcpy(heads, starts, streams * sizeof(size_t))
    with nogil:
        while True:
            limit, size = endings, 0
            for stream in range(streams):
                if heads[stream] + share < starts[stream + 1]:
                    limit = min(limit, rows[heads[stream] + share] & endings)
            for stream in range(streams):
                end = min(starts[stream + 1], heads[stream] + share + 1)
                end = first_above(rows, heads[stream], end, rows[starts[stream]] & ~endings | limit)
                for i in range(heads[stream], end):
                    tiler.rows[size], tiler.ids[size] = rows[i], tiler.packed.first + i
                    size += 1
                heads[stream] = end
            join_tile(tiler, size, position)
            if limit == endings:
                break
    return 0


cdef int join_tile(Tiler tiler, size_t size, size_t position) except -1 nogil:
    cdef PackedWords part = tiler.packed[0]
    cdef size_t i, pairs = tiler.edges.pairs.count, memberships = tiler.edges.memberships.count
    cdef int key_bits = shift_of(&part, position)
    part.rows, part.first, part.count = tiler.rows, 0, size
    cdef KeyPass key_pass = KeyPass(
        packed=&part, keys=tiler.rows, mask=(1ULL << key_bits) - 1, key_bits=key_bits,
        shared_bits=tiler.zeros, prefix_bits=0, longest_run=size, confirm=NULL, context=NULL,
    )
    join_buckets(tiler.edges, tiler.table, &key_pass)
    for i in range(pairs, tiler.edges.pairs.count):
        tiler.edges.pairs.items[i] = tiler.ids[tiler.edges.pairs.items[i]]
    for i in range(memberships, tiler.edges.memberships.count, 2):
        tiler.edges.memberships.items[i] = tiler.ids[tiler.edges.memberships.items[i]]
    return 0


cdef size_t first_above(const uint64_t* rows, size_t low, size_t high, uint64_t row) noexcept nogil:
    cdef size_t middle
    while low < high:
        middle = (low + high) // 2
        if rows[middle] <= row:
            low = middle + 1
        else:
            high = middle
    return low
