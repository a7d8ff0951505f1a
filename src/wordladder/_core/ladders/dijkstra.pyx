"""The cheapest ladder, by Dijkstra's algorithm.

It runs from the end backwards, so that each word can keep the first of its best next words. Ladders
are ranked by cost, then steps, then sorted order.
"""

cimport cython
from libc.math cimport INFINITY, frexp
from libc.stdint cimport int64_t, uint32_t

from wordladder._core.edges.moves cimport code_points
from wordladder._core.ladders.query cimport Query
from wordladder._core.support.buffer cimport Arena, Buffer, Ids
from wordladder._core.support.machine cimport NONE, bit_length
from wordladder._core.support.signals cimport spend
from wordladder._core.traversal.bfs cimport BLOCKED, FORWARD, Pool, Workspace
from wordladder._core.words.lexicon cimport Lexicon, frequency_of, word_id
from wordladder._core.words.packed_words cimport PackedWords, letter_of, row_of


cdef struct Entry:
    double cost  # from stepping onto the word to the end
    uint32_t steps
    word_id word


cdef struct Best:
    double cost
    uint32_t steps  # 0 until the word is reached
    word_id next  # NONE if that is the end
    uint32_t hub  # through which next is reached, or 0
    bint settled


cdef inline double halvings(double frequency, double rarest, double commonest) noexcept nogil:
    # Exponents are exact where logarithms could differ between machines.
    cdef int high, low
    cdef double top, bottom
    if commonest == 0:
        return 1
    top = frexp(commonest, &high)
    bottom = frexp(frequency if frequency > 0 else rarest, &low)
    return 1 + high - low - (top < bottom) + (frequency == 0)


def rarity(double frequency, double rarest, double commonest):
    """Return 1, plus 1 for each halving from the commonest word's frequency down to this one."""
    return int(halvings(frequency, rarest, commonest))


@cython.final
cdef class Dijkstra:
    cdef Lexicon lexicon
    cdef Workspace space
    cdef bint alphabetic
    cdef double* prices  # by word, or NULL to go by rarity
    cdef double rarest, commonest
    cdef Best* best  # by node
    cdef Entry* heap
    cdef size_t heap_size
    cdef Buffer heap_storage


def cheapest_ladder(Query query not None, dict prices=None, tuple frequency_range=None):
    """Return the cheapest ladder, or None.

    A step costs the new word's price, which is 1 if it has none; or its rarity within a range of
    frequencies; or, if neither is given, how far the changed letter moves.
    """
    # No cost is negative, and no detour moves a letter less far, so a direct step always wins.
    if query.direct >= 0:
        return query.with_ends([])
    cdef Pool pool = query.subgraph.with_edges()
    cdef Buffer begin = code_points(query.begin), end = code_points(query.end)
    cdef Dijkstra dijkstra = Dijkstra.__new__(Dijkstra)
    cdef Arena memory = Arena()
    cdef list middle = []
    cdef word_id word
    dijkstra.lexicon, dijkstra.space = query.subgraph.lexicon, pool.take(query.blocked)
    dijkstra.best = <Best*>memory.zeroed(pool.graph.nodes, sizeof(Best))
    dijkstra.heap_storage = Buffer()
    dijkstra.alphabetic = prices is None and frequency_range is None
    dijkstra.rarest, dijkstra.commonest = frequency_range or (0, 0)
    if prices is not None:
        dijkstra.prices = prices_by_id(dijkstra.lexicon, prices, memory)
    with nogil:
        dijkstra.space.set_marks(query.first, FORWARD)
        dijkstra.space.set_marks(query.blocked, BLOCKED)
        word = search(dijkstra, query.last, <uint32_t*>begin.data, <uint32_t*>end.data)
        dijkstra.space.set_marks(query.first, 0)
    dijkstra.space.give_back()
    while word != NONE:
        middle.append(dijkstra.lexicon.word(word))
        word = dijkstra.best[word].next
    return query.with_ends(middle) if middle else None


cdef double* prices_by_id(Lexicon lexicon, dict prices, Arena memory) except NULL:
    cdef double* by_id = <double*>memory.allocate(lexicon.count, sizeof(double))
    cdef Py_ssize_t id
    cdef size_t unchecked = 0
    for id in range(lexicon.count):
        by_id[id] = 1
    for word, price in prices.items():
        id = lexicon.find(<str?>word)
        if id >= 0:
            by_id[id] = price
        spend(&unchecked, 16)
    return by_id


cdef int64_t search(
    Dijkstra dijkstra, Ids last, const uint32_t* begin, const uint32_t* end
) except -1 nogil:
    # Returns the second word of the cheapest ladder, or NONE.
    cdef Entry entry, whole, winner = Entry(INFINITY, NONE, NONE)
    cdef size_t i
    for i in range(last.count):
        offer(dijkstra, last.items[i], gap_to(dijkstra, last.items[i], end), 1, NONE, 0)
    while dijkstra.heap_size and dijkstra.heap[0].cost <= winner.cost:
        entry = pop(dijkstra)
        if dijkstra.best[entry.word].settled:
            continue
        dijkstra.best[entry.word].settled = True
        if dijkstra.space.marks[entry.word] == FORWARD:
            whole = Entry(entry.cost + gap_to(dijkstra, entry.word, begin), entry.steps, entry.word)
            if cheaper(dijkstra, whole, winner):
                winner = whole
        spread(dijkstra, entry, entry.word)
    return winner.word


cdef int spread(Dijkstra dijkstra, Entry entry, uint32_t node) except -1 nogil:
    cdef size_t i, count
    cdef const uint32_t* targets = dijkstra.space.targets_of(node, &count)
    cdef uint32_t target, hub = 0 if node == entry.word else node
    spend(&dijkstra.space.unchecked, 4 * count)
    for i in range(count):
        target = targets[i]
        if dijkstra.best[target].settled:
            continue
        if target < dijkstra.space.graph.words:
            offer(
                dijkstra, target, entry.cost + gap_between(dijkstra, target, entry.word),
                entry.steps + 1, entry.word, hub,
            )
        # Two steps through one hub never beat one. With prices, its first word is its best.
        elif target != dijkstra.best[entry.word].hub:
            dijkstra.best[target].settled = not dijkstra.alphabetic
            spread(dijkstra, entry, target)
    return 0


cdef int offer(
    Dijkstra dijkstra, word_id word, double cost, uint32_t steps, word_id next, uint32_t hub
) except -1 nogil:
    cdef Best* best = dijkstra.best + word
    cdef double price = 0
    if dijkstra.prices != NULL:
        price = dijkstra.prices[word]
    elif not dijkstra.alphabetic:
        price = halvings(frequency_of(dijkstra.lexicon, word), dijkstra.rarest, dijkstra.commonest)
    cost += price
    if dijkstra.space.marks[word] == BLOCKED or price == INFINITY:
        return 0
    if best.steps == 0 or cheaper(
        dijkstra, Entry(cost, steps, next), Entry(best.cost, best.steps, best.next)
    ):
        best[0] = Best(cost, steps, next, hub, False)
        insert(dijkstra, Entry(cost, steps, word))
    return 0


cdef inline double gap(uint32_t a, uint32_t b) noexcept nogil:
    return a - b if a > b else b - a


cdef double gap_to(Dijkstra dijkstra, word_id word, const uint32_t* letters) noexcept nogil:
    cdef double total = 0
    cdef uint32_t position
    if dijkstra.alphabetic:
        for position in range(dijkstra.lexicon.packed.length):
            total += gap(letter_of(dijkstra.lexicon.packed, word, position), letters[position])
    return total


cdef double gap_between(Dijkstra dijkstra, word_id a, word_id b) noexcept nogil:
    if not dijkstra.alphabetic:
        return 0
    cdef const PackedWords* packed = dijkstra.lexicon.packed
    cdef uint32_t position, limb = 0
    while row_of(packed, a)[limb] == row_of(packed, b)[limb]:
        limb += 1
    position = (limb + 1) * packed.per_limb - 1 - (
        bit_length(row_of(packed, a)[limb] ^ row_of(packed, b)[limb]) - 1
    ) // packed.bits
    return gap(letter_of(packed, a, position), letter_of(packed, b, position))


cdef inline bint cheaper(Dijkstra dijkstra, Entry a, Entry b) noexcept nogil:
    if a.cost != b.cost:
        return a.cost < b.cost
    if a.steps != b.steps:
        return a.steps < b.steps
    return a.word != b.word and dijkstra.lexicon.precedes(a.word, b.word)


cdef int insert(Dijkstra dijkstra, Entry entry) except -1 nogil:
    cdef size_t place = dijkstra.heap_size
    dijkstra.heap = <Entry*>dijkstra.heap_storage.reserve(place + 1, sizeof(Entry))
    dijkstra.heap_size += 1
    while place and cheaper(dijkstra, entry, dijkstra.heap[(place - 1) // 2]):
        dijkstra.heap[place] = dijkstra.heap[(place - 1) // 2]
        place = (place - 1) // 2
    dijkstra.heap[place] = entry
    return 0


cdef Entry pop(Dijkstra dijkstra) noexcept nogil:
    cdef Entry* heap = dijkstra.heap
    cdef Entry top = heap[0], moved = heap[dijkstra.heap_size - 1]
    cdef size_t place = 0, child = 1
    dijkstra.heap_size -= 1
    while child < dijkstra.heap_size:
        child += child + 1 < dijkstra.heap_size and cheaper(dijkstra, heap[child + 1], heap[child])
        if not cheaper(dijkstra, heap[child], moved):
            break
        heap[place] = heap[child]
        place, child = child, 2 * child + 1
    heap[place] = moved
    return top
