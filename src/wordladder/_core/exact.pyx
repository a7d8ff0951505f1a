"""A ladder of exactly so many steps with no word twice, by depth-first search.

A word is tried only if a search around the words used so far can still reach the end in time.
"""

from libc.stdint cimport uint32_t, uint64_t

from wordladder._core.buffer cimport Buffer, Ids, push
from wordladder._core.lexicon cimport Lexicon, frequency_of, word_id
from wordladder._core.route cimport Route
from wordladder._core.search cimport BLOCKED, UNREACHED, Pool, Workspace
from wordladder._core.sorting cimport sort_ids


cdef enum:
    FOUND, IMPOSSIBLE, GAVE_UP

cdef enum:
    SORTING_WORK = 16  # ranking a word takes about as long as following this many steps


def exact_ladder(Route route not None, size_t steps, uint64_t budget):
    """Return a ladder of two or more steps or None, and whether the search gave up."""
    cdef Pool pool = route.region.with_edges()
    cdef Workspace space = pool.take()
    cdef Ids path = Ids(), stack = Ids(), bottoms = Ids()
    cdef Buffer scratch = Buffer()
    cdef int outcome = IMPOSSIBLE
    with nogil:
        space.set_marks(route.blocked, BLOCKED)
        if route.direct != 0 and could_fit(route, space, steps - 1):
            outcome = explore(route, space, steps - 1, budget, path, stack, bottoms, scratch)
        space.set_marks(route.blocked, 0)
        space.set_marks(path, 0)
    pool.give_back(space)
    if outcome == FOUND:
        return route.with_ends(route.region.lexicon.words(path.items, path.count)), False
    return None, outcome == GAVE_UP


cdef int could_fit(Route route, Workspace space, size_t middle_count) except -1 nogil:
    # False if too few words are within reach, or if every ladder's length has the other parity.
    cdef size_t i, j, count, reached = 0
    cdef const uint32_t* targets
    cdef const uint32_t* levels = space.numbers
    cdef uint32_t node
    cdef bint parity_allows = False
    space.begin(space.forward, route.first.items, route.first.count)
    while space.forward.head < space.forward.tail:
        space.advance(space.forward)
    space.write_levels(space.forward, 0, 1)
    for i in range(route.last.count):
        node = route.last.items[i]
        parity_allows |= levels[node] != 0 and levels[node] % 2 == middle_count % 2
    for i in range(space.forward.tail):
        node = space.forward.queue[i]
        reached += node < space.graph.words
        # Only a step within a level, which any hub offers, can change the parity.
        parity_allows |= node >= space.graph.words
        if not parity_allows:
            targets = space.targets_of(node, &count)
            for j in range(count):
                parity_allows |= levels[targets[j]] == levels[node]
    space.erase_levels(space.forward)
    space.forget()
    return parity_allows and reached >= middle_count


cdef bint tried_later(const void* context, uint32_t a, uint32_t b) noexcept nogil:
    cdef double left = frequency_of(<Lexicon>context, a), right = frequency_of(<Lexicon>context, b)
    return left < right or (left == right and (<Lexicon>context).precedes(b, a))


cdef int explore(
    Route route, Workspace space, size_t middle_count, uint64_t budget,
    Ids path, Ids stack, Ids bottoms, Buffer scratch,
) except -1 nogil:
    # The stack holds the words still to be tried after each word of the path, best on top.
    cdef uint64_t work_before = space.work
    cdef size_t i, bottom = 0
    cdef word_id word
    for i in range(route.first.count):
        push(stack, route.first.items[i])
    while True:
        sort_ids(
            stack.items + bottom, stack.count - bottom, tried_later, <void*>route.region.lexicon,
            scratch,
        )
        space.work += SORTING_WORK * (stack.count - bottom)
        while True:
            while stack.count == bottom:
                if path.count == 0:
                    return IMPOSSIBLE
                path.count = bottoms.count = path.count - 1
                space.marks[path.items[path.count]] = 0
                bottom = bottoms.items[path.count]
            if space.work - work_before > budget:
                return GAVE_UP
            stack.count -= 1
            word = stack.items[stack.count]
            if can_finish(route, space, word, middle_count - path.count - 1):
                break
        push(path, word)
        push(bottoms, bottom)
        if path.count == middle_count:
            return FOUND
        space.marks[word] = BLOCKED
        bottom = stack.count
        space.graph.neighbors(word, stack)


cdef int can_finish(Route route, Workspace space, word_id word, size_t most) except -1 nogil:
    if space.marks[word] == BLOCKED:
        return False
    cdef bint reached = space.meet(&word, 1, route.last.items, route.last.count, most) != UNREACHED
    space.forget()
    return reached
