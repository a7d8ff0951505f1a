"""Finds the labels that list a landmark, for 256 landmarks at once and without reading any label.

A word is covered, as seen from a landmark, if some shortest ladder between them has a word of
earlier rank. That word's entries give the distance already, so only uncovered words need one:

    hot - dot - dog - cog    with the ranks dog 0, hot 1, dot 2, cog 3
    from hot, only dot is uncovered: dog ranks earlier, which covers both itself and cog

So this is a multi-source BFS in which each landmark has two bits, "reached" and "covered", that
spread by the same OR. It cannot stop at covered words, as a pruned search does, and so it pays only
for landmarks that many labels list.
"""

from libc.string cimport memset

from wordladder._core.support.buffer cimport push
from wordladder._core.support.machine cimport lowest_bit, prefetch
from wordladder._core.support.signals cimport poll
from wordladder._core.traversal.multi_source_bfs cimport Bits


cdef enum:
    HALF = ROOTS // 64  # so many limbs of "reached" come before those of "covered"


cdef struct Search:
    const uint32_t* ranks
    uint32_t root_ranks[ROOTS]
    uint32_t depth
    int bits


cdef int label_in_bulk(
    MultiSourceBfs bfs, const word_id* roots, size_t count, const uint32_t* ranks, int bits,
    Ids found, Effort* effort,
) except -1 nogil:
    cdef Search search
    cdef size_t i
    bfs.start(roots, count)
    search.ranks, search.bits, search.depth = ranks, bits, 0
    for i in range(count):
        search.root_ranks[i] = ranks[roots[i]]
        push(found, roots[i])
        push(found, ranks[roots[i]] << bits)
    while bfs.active_count:
        search.depth += 1
        effort.visits += bfs.gather_layer()
        if record_layer(bfs, &search, found):
            effort.depth = max(effort.depth, search.depth + 1)
    return 0


cdef bint record_layer(MultiSourceBfs bfs, Search* search, Ids found) except -1 nogil:
    # A root goes on moving only if it has an uncovered word in this layer. Returns whether any has.
    cdef Bits moving = bfs.moving
    cdef uint64_t new, uncovered
    cdef size_t i, limb, before = found.count
    cdef Bits* seen
    memset(&bfs.moving, 0, sizeof(Bits))
    for i in range(bfs.active_count):
        prefetch(bfs.seen + bfs.active[min(i + 16, bfs.active_count - 1)])
        seen = bfs.seen + bfs.active[i]
        if found.count + 2 * ROOTS > found.capacity:
            found.make_room(2 * ROOTS)
        for limb in range(HALF):
            new = bfs.arriving[i].limbs[limb] & moving.limbs[limb]
            uncovered = new & ~bfs.arriving[i].limbs[HALF + limb]
            if uncovered:
                uncovered = add_entries(search, bfs.active[i], 64 * limb, uncovered, found)
                bfs.moving.limbs[limb] |= uncovered
            seen.limbs[limb] |= new
            seen.limbs[HALF + limb] |= new ^ uncovered
        poll(i, cost=64)
    return found.count > before


cdef inline uint64_t add_entries(
    const Search* search, word_id word, size_t first, uint64_t roots, Ids found
) noexcept nogil:
    # Nothing on the way covered the word for these roots, but it may rank before one itself.
    # Returns those for which it does not.
    cdef uint32_t root_rank, rank = search.ranks[word]
    cdef uint64_t uncovered = 0
    while roots:
        root_rank = search.root_ranks[first + lowest_bit(roots)]
        if root_rank < rank:
            uncovered |= 1ULL << lowest_bit(roots)
            found.items[found.count] = word
            found.items[found.count + 1] = root_rank << search.bits | search.depth
            found.count += 2
        roots &= roots - 1
    return uncovered
