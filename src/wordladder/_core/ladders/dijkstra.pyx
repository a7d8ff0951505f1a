"""The cheapest ladder, by Dijkstra's algorithm from both ends.

Ladders are ranked by cost, then steps, then sorted order. The backward side decides the answer,
since each of its words can keep the first of its best next words. The forward side only shows
which words are too dear to be on a cheapest ladder, so that the backward side can leave them out.
"""

cimport cython
from libc.math cimport INFINITY, fabs, frexp
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from wordladder._core.edges.moves cimport code_points
from wordladder._core.ladders.heap cimport Entry, Heap, insert, least_cost, pop
from wordladder._core.ladders.query cimport Query
from wordladder._core.support.buffer cimport Buffer, Ids
from wordladder._core.support.machine cimport NONE, bit_length, prefetch
from wordladder._core.support.signals cimport spend
from wordladder._core.traversal.bfs cimport BLOCKED, Workspace
from wordladder._core.words.lexicon cimport Lexicon, frequency_of, word_id
from wordladder._core.words.packed_words cimport PackedWords, letter_of, row_of
from wordladder._core.words.sifting cimport FEW_ENTRIES, Prices


cdef enum:
    AHEAD, BEHIND  # the sides that set out from the first word, and from the last

cdef enum:
    SETTLED_IN_A_TURN = 1024


# The two sides add up a ladder's costs in different orders, so their sums may be rounded apart.
cdef double ROUNDING = 1 + 1e-7


cdef struct Way:
    # The best way found between a word and one side's end.
    double cost  # without the word's own price
    uint32_t steps  # 0 until there is one
    word_id next  # NONE if that is the end
    uint32_t hub  # through which next is reached, or 0
    bint settled


cdef struct Place:
    # A node that either side has met.
    Way ways[2]
    double price
    uint32_t node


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
    cdef Workspace space  # its `levels` hold 1 + the index of each node's Place
    cdef Place* places  # in its `scratch`, which outlasts the query and so has its pages already
    cdef size_t place_count
    cdef Heap ahead, behind
    cdef double ceiling  # no cheapest ladder costs more

    cdef bint alphabetic
    cdef const uint32_t* ends[2]  # their letters
    cdef uint8_t letters_below[65]  # by the bit length of part of a limb
    cdef Query query
    cdef Prices prices  # or None
    cdef bint looks_up  # each word's price as it is met; else those that are not 1 have a Place
    cdef double rarest, commonest


def cheapest_ladder(Query query not None, Prices prices=None, tuple frequency_range=None):
    """Return the cheapest ladder, or None.

    A step costs the new word's price, which is 1 if it has none; or its rarity within a range of
    frequencies; or, if neither is given, how far the changed letter moves.
    """
    # No cost is negative, and no detour moves a letter less far, so a direct step always wins.
    if query.direct >= 0:
        return query.with_ends([])
    if query.first.count == 0 or query.last.count == 0:
        return None
    cdef Buffer begin = code_points(query.begin), end = code_points(query.end)
    cdef Dijkstra self = Dijkstra.__new__(Dijkstra)
    cdef list middle = []
    cdef word_id word
    cdef size_t i
    self.lexicon = query.subgraph.lexicon
    self.ahead, self.behind, self.ceiling = Heap(), Heap(), INFINITY
    self.alphabetic = prices is None and frequency_range is None
    self.ends[AHEAD], self.ends[BEHIND] = <uint32_t*>begin.data, <uint32_t*>end.data
    for i in range(64):
        self.letters_below[i + 1] = i // self.lexicon.packed.bits
    self.rarest, self.commonest = frequency_range or (0, 0)
    self.query, self.space = query, query.take_workspace()
    self.prices, self.looks_up = prices, prices is not None
    search(self, query.first, query.last)
    word = second_word(self, query.first)
    while word != NONE:
        middle.append(self.lexicon.word(word))
        word = place_of(self, word).ways[BEHIND].next
    for i in range(self.place_count):
        self.space.levels[self.places[i].node] = 0
    self.space.give_back()
    return query.with_ends(middle) if middle else None


cdef int search(Dijkstra self, Ids first, Ids last) except -1:
    # It holds the GIL while it looks words up, but lets other threads have their turns.
    cdef size_t i
    read_prices_if_cheaper(self)
    for i in range(first.count):
        offer(self, AHEAD, first.items[i], first_step(self, AHEAD, first.items[i]))
    for i in range(last.count):
        offer(self, BEHIND, last.items[i], first_step(self, BEHIND, last.items[i]))
    while self.looks_up or self.query.unread is not None:
        if not settle_some(self, SETTLED_IN_A_TURN):
            return 0
        with nogil:
            pass
        read_prices_if_cheaper(self)
    with nogil:
        settle_some(self, ~0ULL)
    return 0


cdef int read_prices_if_cheaper(Dijkstra self) except -1:
    cdef Py_ssize_t id
    if not self.looks_up or self.prices.default is not None:
        return 0
    if <size_t>len(self.prices.given) > FEW_ENTRIES + self.place_count:
        return 0
    self.looks_up = False
    for word, price in self.prices.checked().items():
        if (id := self.lexicon.find(word)) >= 0 and place_of(self, id).price != INFINITY:
            place_of(self, id).price = price
        spend(&self.space.unchecked, 16)
    return 0


cdef bint settle_some(Dijkstra self, uint64_t most) except -1 nogil:
    # Returns whether the search goes on.
    while self.behind.count and least_cost(self.behind) <= self.ceiling:
        if most == 0:
            return True
        if 0 < self.ahead.count < self.behind.count and (
            least_cost(self.ahead) + least_cost(self.behind) < self.ceiling
        ):
            settle(self, AHEAD, self.ahead)
        else:
            settle(self, BEHIND, self.behind)
        most -= 1
    return False


cdef int64_t second_word(Dijkstra self, Ids first) except -1:
    # Of the cheapest ladder, or NONE.
    cdef Way way, winner = Way(INFINITY, NONE, NONE, 0, False)
    cdef Place* place
    cdef size_t i
    for i in range(first.count):
        place = place_of(self, first.items[i])
        if place.ways[BEHIND].settled:
            way = place.ways[BEHIND]
            way.cost += place.price
            way.cost, way.next = way.cost + first_step(self, AHEAD, place.node).cost, place.node
            if is_better(self, way, winner):
                winner = way
    return winner.next


cdef inline Place* place_of(Dijkstra self, uint32_t node) except NULL nogil:
    # The result is valid until the next call.
    if self.space.levels[node] == 0:
        add_place(self, node)
    return self.places + self.space.levels[node] - 1


cdef int add_place(Dijkstra self, uint32_t node) except -1 nogil:
    cdef Way unreached = Way(INFINITY, 0, NONE, 0, False)
    cdef double price = 0
    cdef bint is_a_word = node < self.space.graph.words
    if is_a_word and self.query.unread is not None:
        with gil:
            self.query.screen(self.space, node)
    if self.space.marks[node] == BLOCKED:
        price = INFINITY
    elif is_a_word and self.looks_up:
        with gil:
            price = self.prices.of(self.lexicon.word(node))
    elif is_a_word and self.prices is not None:
        price = 1
    elif is_a_word and not self.alphabetic:
        price = halvings(frequency_of(self.lexicon, node), self.rarest, self.commonest)
    if self.places == NULL or (self.place_count + 1) * sizeof(Place) > self.space.scratch.size:
        self.places = <Place*>self.space.scratch.reserve(self.place_count + 256, sizeof(Place))
    cdef Place* place = self.places + self.place_count
    place.ways[AHEAD] = place.ways[BEHIND] = unreached
    place.price, place.node = price, node
    self.place_count += 1
    self.space.levels[node] = self.place_count
    return 0


cdef inline double least_rest(Dijkstra self, int side) noexcept nogil:
    # The other side has settled every word that is cheaper than the next in its heap.
    return least_cost(self.behind) if side == AHEAD else least_cost(self.ahead)


cdef inline bint is_too_dear(Dijkstra self, int side, Place* place, double cost) noexcept nogil:
    cdef double rest = min(least_rest(self, side), place.ways[1 - side].cost + place.price)
    return cost + rest > self.ceiling


cdef int settle(Dijkstra self, int side, Heap heap) except -1 nogil:
    cdef Entry entry = pop(heap)
    cdef word_id word = <word_id>entry.rank, soon = <word_id>heap.entries[0].rank
    prefetch(self.space.graph.targets + self.space.graph.starts[soon])
    prefetch(self.places + self.space.levels[soon] - 1)
    prefetch(row_of(self.lexicon.packed, soon if self.alphabetic else 0))
    cdef Place* place = place_of(self, word)
    cdef Way way = place.ways[side]
    if way.settled or is_too_dear(self, side, place, way.cost):
        return 0
    place.ways[side].settled = True
    return spread(self, side, word, Way(entry.cost, way.steps + 1, word, 0, False), way.hub)


cdef int spread(Dijkstra self, int side, uint32_t node, Way way, uint32_t last_hub) except -1 nogil:
    # Offer the way through a settled word to the targets of that word, or of one of its hubs.
    cdef size_t i, count
    cdef const uint32_t* targets = self.space.targets_of(node, &count)
    cdef Way onward
    cdef double rest = least_rest(self, side)
    spend(&self.space.unchecked, 4 * count)
    for i in range(count):
        prefetch(self.space.levels + targets[i])
        prefetch(self.space.marks + targets[i])
        prefetch(self.lexicon.packed.rows + min(targets[i], self.lexicon.packed.count))
    for i in range(count):
        if self.space.levels[targets[i]] == 0 and way.cost + rest > self.ceiling:
            continue  # at any price, which spares looking it up
        if place_of(self, targets[i]).ways[side].settled:
            continue
        onward = way
        if targets[i] < self.space.graph.words:
            if self.alphabetic:
                onward.cost += gap(self, side, way.next, targets[i])
            offer(self, side, targets[i], onward)
        # Two steps through one hub never beat one. With prices, its first word is its best.
        elif targets[i] != last_hub:
            place_of(self, targets[i]).ways[side].settled = not self.alphabetic
            onward.hub = targets[i]
            spread(self, side, targets[i], onward, last_hub)
    return 0


cdef inline int offer(Dijkstra self, int side, word_id word, Way way) except -1 nogil:
    cdef Place* place = place_of(self, word)
    cdef Way known = place.ways[side], priced = way
    priced.cost += place.price
    known.cost += place.price
    if known.steps and not is_better(self, priced, known):
        return 0
    if place.price == INFINITY or is_too_dear(self, side, place, way.cost):
        return 0
    place.ways[side] = way
    self.ceiling = min(self.ceiling, (priced.cost + place.ways[1 - side].cost) * ROUNDING)
    cdef Entry entry = Entry(priced.cost, <uint64_t>way.steps << 32 | word)
    return insert(self.ahead, entry) if side == AHEAD else insert(self.behind, entry)


cdef inline bint is_better(Dijkstra self, Way a, Way b) noexcept nogil:
    if a.cost != b.cost:
        return a.cost < b.cost
    if a.steps != b.steps:
        return a.steps < b.steps
    return a.next != b.next and self.lexicon.precedes(a.next, b.next)


cdef inline double letter_gap(
    Dijkstra self, int side, uint32_t position, double old, double new
) noexcept nogil:
    # How far the letter moves, less half of what it gains on the side's goal, and less half of what
    # it loses on its start. This is A*: it draws each side towards the other. It is never negative,
    # and it changes every ladder's total by the same amount.
    cdef double start = self.ends[side][position], goal = self.ends[1 - side][position]
    return fabs(new - old) + (
        fabs(new - goal) - fabs(old - goal) - fabs(new - start) + fabs(old - start)
    ) / 2


cdef Way first_step(Dijkstra self, int side, word_id word) noexcept nogil:
    cdef Way way = Way(0, 1, NONE, 0, False)
    cdef uint32_t position, letter
    if self.alphabetic:
        for position in range(self.lexicon.packed.length):
            letter = letter_of(self.lexicon.packed, word, position)
            way.cost += letter_gap(self, side, position, self.ends[side][position], letter)
    return way


cdef inline double gap(Dijkstra self, int side, word_id old, word_id new) noexcept nogil:
    cdef const PackedWords* packed = self.lexicon.packed
    cdef const uint64_t* a = row_of(packed, old)
    cdef const uint64_t* b = row_of(packed, new)
    cdef uint32_t limb = 0, mask = (1U << packed.bits) - 1
    while a[limb] == b[limb]:
        limb += 1
    cdef uint32_t below = self.letters_below[bit_length(a[limb] ^ b[limb])]
    return letter_gap(
        self, side, (limb + 1) * packed.per_limb - 1 - below,
        packed.alphabet[a[limb] >> below * packed.bits & mask],
        packed.alphabet[b[limb] >> below * packed.bits & mask],
    )
