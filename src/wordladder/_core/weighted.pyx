"""The cheapest ladder, by Dijkstra's algorithm.

It runs from the end backwards, so that each word can keep the first of its best next words. Ladders
are ranked by cost, then steps, then sorted order.
"""

cimport cython
from libc.math cimport INFINITY, frexp
from libc.stdint cimport uint32_t

from wordladder._core.buffer cimport Buffer, Ids, allocate, zeroed
from wordladder._core.lexicon cimport Lexicon, frequency_of, word_id
from wordladder._core.machine cimport NONE, bit_length
from wordladder._core.moves cimport code_points
from wordladder._core.route cimport Route
from wordladder._core.search cimport BLOCKED, FORWARD, Pool, Workspace
from wordladder._core.shelf cimport Shelf, letter_of, row_of
from wordladder._core.signals cimport spend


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
cdef class Finder:
    cdef Lexicon lexicon
    cdef Workspace space
    cdef bint alphabetic
    cdef double* prices  # by word, or NULL to go by rarity
    cdef double rarest, commonest
    cdef Best* best  # by node
    cdef Entry* heap
    cdef size_t heap_size
    cdef Buffer best_storage, price_storage, heap_storage


def by_alphabet(Route route not None):
    """Return the ladder whose changed letters move least far, or None. Only for change moves."""
    cdef Finder finder = Finder.__new__(Finder)
    finder.alphabetic = True
    return cheapest(finder, route)


def by_rarity(Route route not None, double rarest, double commonest):
    """Return the ladder with the least total ``rarity``, or None."""
    cdef Finder finder = Finder.__new__(Finder)
    finder.rarest, finder.commonest = rarest, commonest
    return cheapest(finder, route)


def by_prices(Route route not None, dict prices not None):
    """Return the ladder whose words' prices add up to least, or None. The usual price is 1."""
    cdef Finder finder = Finder.__new__(Finder)
    cdef Py_ssize_t id, words = route.region.lexicon.count
    cdef size_t unchecked = 0
    finder.price_storage = allocate(words, sizeof(double))
    finder.prices = <double*>finder.price_storage.data
    for id in range(words):
        finder.prices[id] = 1
    for word, price in prices.items():
        id = route.region.lexicon.find(<str?>word)
        if id >= 0:
            finder.prices[id] = price
        spend(&unchecked, 16)
    return cheapest(finder, route)


cdef list cheapest(Finder finder, Route route):
    # No cost is negative, and no detour moves a letter less far, so a direct step always wins.
    if route.direct >= 0:
        return route.with_ends([])
    cdef Pool pool = route.region.with_edges()
    cdef Buffer begin = code_points(route.begin), end = code_points(route.end)
    cdef list middle = []
    cdef word_id word
    finder.lexicon, finder.space = route.region.lexicon, pool.take()
    finder.best_storage, finder.heap_storage = zeroed(pool.graph.nodes, sizeof(Best)), Buffer()
    finder.best = <Best*>finder.best_storage.data
    with nogil:
        finder.space.set_marks(route.first, FORWARD)
        finder.space.set_marks(route.blocked, BLOCKED)
        word = search(finder, route.last, <uint32_t*>begin.data, <uint32_t*>end.data)
        finder.space.set_marks(route.first, 0)
        finder.space.set_marks(route.blocked, 0)
    pool.give_back(finder.space)
    while word != NONE:
        middle.append(finder.lexicon.word(word))
        word = finder.best[word].next
    return route.with_ends(middle) if middle else None


cdef Py_ssize_t search(
    Finder finder, Ids last, const uint32_t* begin, const uint32_t* end
) except -1 nogil:
    # Returns the second word of the cheapest ladder, or NONE.
    cdef Entry entry, whole, winner = Entry(INFINITY, NONE, NONE)
    cdef size_t i
    for i in range(last.count):
        offer(finder, last.items[i], gap_to(finder, last.items[i], end), 1, NONE, 0)
    while finder.heap_size and finder.heap[0].cost <= winner.cost:
        entry = pop(finder)
        if finder.best[entry.word].settled:
            continue
        finder.best[entry.word].settled = True
        if finder.space.marks[entry.word] == FORWARD:
            whole = Entry(entry.cost + gap_to(finder, entry.word, begin), entry.steps, entry.word)
            if cheaper(finder, whole, winner):
                winner = whole
        spread(finder, entry, entry.word)
    return winner.word


cdef int spread(Finder finder, Entry entry, uint32_t node) except -1 nogil:
    cdef size_t i, count
    cdef const uint32_t* targets = finder.space.targets_of(node, &count)
    cdef uint32_t target, hub = 0 if node == entry.word else node
    spend(&finder.space.unchecked, 4 * count)
    for i in range(count):
        target = targets[i]
        if finder.best[target].settled:
            continue
        if target < finder.space.graph.words:
            offer(
                finder, target, entry.cost + gap_between(finder, target, entry.word),
                entry.steps + 1, entry.word, hub,
            )
        # Two steps through one hub never beat one. With prices, its first word is its best.
        elif target != finder.best[entry.word].hub:
            finder.best[target].settled = not finder.alphabetic
            spread(finder, entry, target)
    return 0


cdef int offer(
    Finder finder, word_id word, double cost, uint32_t steps, word_id next, uint32_t hub
) except -1 nogil:
    cdef Best* best = finder.best + word
    cdef double price = 0
    if finder.prices != NULL:
        price = finder.prices[word]
    elif not finder.alphabetic:
        price = halvings(frequency_of(finder.lexicon, word), finder.rarest, finder.commonest)
    cost += price
    if finder.space.marks[word] == BLOCKED or price == INFINITY:
        return 0
    if best.steps == 0 or cheaper(
        finder, Entry(cost, steps, next), Entry(best.cost, best.steps, best.next)
    ):
        best[0] = Best(cost, steps, next, hub, False)
        insert(finder, Entry(cost, steps, word))
    return 0


cdef inline double gap(uint32_t a, uint32_t b) noexcept nogil:
    return a - b if a > b else b - a


cdef double gap_to(Finder finder, word_id word, const uint32_t* letters) noexcept nogil:
    cdef double total = 0
    cdef uint32_t position
    if finder.alphabetic:
        for position in range(finder.lexicon.shelves.length):
            total += gap(letter_of(finder.lexicon.shelves, word, position), letters[position])
    return total


cdef double gap_between(Finder finder, word_id a, word_id b) noexcept nogil:
    if not finder.alphabetic:
        return 0
    cdef const Shelf* shelf = finder.lexicon.shelves
    cdef uint32_t position, limb = 0
    while row_of(shelf, a)[limb] == row_of(shelf, b)[limb]:
        limb += 1
    position = (limb + 1) * shelf.per_limb - 1 - (
        bit_length(row_of(shelf, a)[limb] ^ row_of(shelf, b)[limb]) - 1
    ) // shelf.bits
    return gap(letter_of(shelf, a, position), letter_of(shelf, b, position))


cdef inline bint cheaper(Finder finder, Entry a, Entry b) noexcept nogil:
    if a.cost != b.cost:
        return a.cost < b.cost
    if a.steps != b.steps:
        return a.steps < b.steps
    return a.word != b.word and finder.lexicon.precedes(a.word, b.word)


cdef int insert(Finder finder, Entry entry) except -1 nogil:
    cdef size_t place = finder.heap_size
    finder.heap = <Entry*>finder.heap_storage.reserve(place + 1, sizeof(Entry))
    finder.heap_size += 1
    while place and cheaper(finder, entry, finder.heap[(place - 1) // 2]):
        finder.heap[place] = finder.heap[(place - 1) // 2]
        place = (place - 1) // 2
    finder.heap[place] = entry
    return 0


cdef Entry pop(Finder finder) noexcept nogil:
    cdef Entry* heap = finder.heap
    cdef Entry top = heap[0], moved = heap[finder.heap_size - 1]
    cdef size_t place = 0, child = 1
    finder.heap_size -= 1
    while child < finder.heap_size:
        child += child + 1 < finder.heap_size and cheaper(finder, heap[child + 1], heap[child])
        if not cheaper(finder, heap[child], moved):
            break
        heap[place] = heap[child]
        place, child = child, 2 * child + 1
    heap[place] = moved
    return top
