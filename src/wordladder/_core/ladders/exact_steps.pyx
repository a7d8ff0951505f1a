"""A ladder of exactly so many steps with no word twice, by depth-first search.

A word is tried only if a search around the words used so far can still reach the end in time.
"""

from libc.stdint cimport int64_t, uint32_t, uint64_t

from wordladder._core.ladders.query cimport Query
from wordladder._core.support.buffer cimport Buffer, Ids, push
from wordladder._core.support.sorting cimport sort_ids
from wordladder._core.traversal.bfs cimport BLOCKED, UNREACHED, Pool, Workspace
from wordladder._core.words.lexicon cimport Lexicon, frequency_of, word_id


cdef enum:
    FOUND, IMPOSSIBLE, GAVE_UP

cdef enum:
    SORTING_WORK = 16  # ranking a word takes about as long as following this many steps


def exact_ladder(Query query not None, size_t steps, uint64_t budget):
    """Return a ladder of two or more steps or None, and whether the search gave up."""
    cdef Pool pool = query.subgraph.with_edges()
    cdef Workspace space = pool.take()
    cdef Ids path = Ids(), stack = Ids(), bottoms = Ids()
    cdef Buffer scratch = Buffer()
    cdef int outcome = IMPOSSIBLE
    with nogil:
        space.set_marks(query.blocked, BLOCKED)
        if query.direct != 0 and could_fit(query, space, steps - 1):
            outcome = explore(query, space, steps - 1, budget, path, stack, bottoms, scratch)
        space.set_marks(query.blocked, 0)
        space.set_marks(path, 0)
    pool.give_back(space)
    if outcome == FOUND:
        return query.with_ends(query.subgraph.lexicon.words(path.items, path.count)), False
    return None, outcome == GAVE_UP


cdef int could_fit(Query query, Workspace space, size_t middle_count) except -1 nogil:
    # False if too few words are within reach, or if every ladder's length has the other parity.
    cdef size_t i, j, count, reached = 0
    cdef const uint32_t* targets
    cdef const uint32_t* levels = space.levels
    cdef uint32_t node
    cdef bint parity_allows = False
    space.begin(space.forward, query.first.items, query.first.count)
    while space.forward.head < space.forward.tail:
        space.next_layer(space.forward)
    space.write_levels(space.forward, 0, 1)
    for i in range(query.last.count):
        node = query.last.items[i]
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
    space.reset()
    return parity_allows and reached >= middle_count


cdef bint tried_later(const void* context, uint32_t a, uint32_t b) noexcept nogil:
    cdef double left = frequency_of(<Lexicon>context, a), right = frequency_of(<Lexicon>context, b)
    return left < right or (left == right and (<Lexicon>context).precedes(b, a))


cdef int explore(
    Query query, Workspace space, size_t middle_count, uint64_t budget,
    Ids path, Ids stack, Ids bottoms, Buffer scratch,
) except -1 nogil:
    # The stack holds the words still to be tried after each word of the path, best on top.
    cdef uint64_t work_before = space.work
    cdef size_t i, bottom = 0
    cdef word_id word
    for i in range(query.first.count):
        push(stack, query.first.items[i])
    while True:
        sort_ids(
            stack.items + bottom, stack.count - bottom, tried_later, <void*>query.subgraph.lexicon,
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
            if can_finish(query, space, word, middle_count - path.count - 1):
                break
        push(path, word)
        push(bottoms, bottom)
        if path.count == middle_count:
            return FOUND
        space.marks[word] = BLOCKED
        bottom = stack.count
        space.graph.neighbors(word, stack)


cdef int can_finish(Query query, Workspace space, word_id word, size_t most) except -1 nogil:
    if space.marks[word] == BLOCKED:
        return False
    cdef int64_t steps = space.bidirectional(&word, 1, query.last.items, query.last.count, most)
    space.reset()
    return steps != UNREACHED
