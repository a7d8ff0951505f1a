"""The words that a ladder of so many steps could use: those near enough to both ends.

A ball grows around each end until the two would span the ladder. From then on, each may grow only
among words that the other has reached in time, so neither need be as wide as the ladder is long.
"""

cimport cython

from wordladder._core.ladders.query cimport block
from wordladder._core.support.buffer cimport push
from wordladder._core.traversal.bfs cimport BLOCKED, NO_LIMIT
from wordladder._core.words.lexicon cimport frequency_of


@cython.final
cdef class Ball:
    cdef Workspace space
    cdef size_t span
    cdef double floor
    cdef uint64_t deadline  # on the workspace's work
    cdef uint32_t* depths  # by node: 1 + a word's steps from the centre; 1 for a hub; or else 0
    cdef Ids words, hubs
    cdef size_t head  # the frontier is words[head:]
    cdef size_t radius


@cython.final
cdef class Corridor:
    cdef void erase(self) noexcept nogil:
        clear(self.places, self.words)
        clear(self.places, self.hubs)


cdef Corridor find_corridor(
    Query query, Workspace space, size_t span, double floor, uint64_t most_work
):
    cdef Ball ahead = new_ball(space, space.levels, span, floor, most_work)
    cdef Ball behind = new_ball(space, space.dag_nodes, span, floor, most_work)
    cdef Corridor corridor = Corridor.__new__(Corridor)
    cdef size_t i
    corridor.space, corridor.span, corridor.places = space, span, space.dag_nodes
    corridor.earliest, corridor.latest = Ids(), Ids()
    with nogil:
        seed(ahead, query.first, 0, NULL)
        seed(behind, query.last, 0, NULL)
        while ahead.radius + behind.radius + 1 < span and can_grow(ahead) and can_grow(behind):
            if frontier_size(ahead) < frontier_size(behind):
                grow(ahead, behind)
            else:
                grow(behind, ahead)
        while can_grow(behind):
            grow(behind, ahead)
        erase(ahead)
        seed(ahead, query.first, NO_LIMIT, behind.depths)
        while can_grow(ahead):
            grow(ahead, behind)
        for i in range(ahead.words.count):
            push(corridor.earliest, ahead.depths[ahead.words.items[i]] - 1)
            push(corridor.latest, span + 1 - behind.depths[ahead.words.items[i]])
        erase(behind)
        clear(ahead.depths, ahead.words)
        clear(ahead.depths, ahead.hubs)
    if space.work > ahead.deadline:
        return None
    corridor.words, corridor.hubs = ahead.words, ahead.hubs
    number(corridor.places, corridor.words)
    number(corridor.places, corridor.hubs)
    return corridor


cdef Ball new_ball(Workspace space, uint32_t* depths, size_t span, double floor, uint64_t work):
    cdef Ball ball = Ball.__new__(Ball)
    ball.space, ball.depths, ball.span, ball.floor = space, depths, span, floor
    ball.words, ball.hubs, ball.deadline = Ids(), Ids(), space.work + work
    return ball


cdef inline size_t frontier_size(Ball ball) noexcept nogil:
    return ball.words.count - ball.head


cdef inline bint can_grow(Ball ball) noexcept nogil:
    return frontier_size(ball) and ball.radius < ball.span and ball.space.work <= ball.deadline


cdef int seed(Ball ball, Ids words, size_t beyond, const uint32_t* others) except -1 nogil:
    cdef size_t i
    for i in range(words.count):
        admit(ball, words.items[i], beyond, others)
    return 0


cdef int grow(Ball ball, Ball other) except -1 nogil:
    cdef size_t i, j, k, count, size, start = ball.head
    cdef size_t beyond = other.radius + 1 if frontier_size(other) else NO_LIMIT
    cdef uint32_t words = ball.space.graph.words
    cdef const uint32_t* targets
    cdef const uint32_t* members
    ball.head, ball.radius = ball.words.count, ball.radius + 1
    cdef const uint32_t* others = other.depths if ball.radius + beyond > ball.span else NULL
    for i in range(start, ball.head):
        if ball.space.work > ball.deadline:
            break
        targets = ball.space.targets_of(ball.words.items[i], &count)
        for j in range(count):
            if targets[j] < words:
                admit(ball, targets[j], beyond, others)
            elif not ball.depths[targets[j]]:
                push(ball.hubs, targets[j])
                ball.depths[targets[j]] = 1
                members = ball.space.targets_of(targets[j], &size)
                for k in range(size):
                    admit(ball, members[k], beyond, others)
    return 0


cdef inline int admit(
    Ball ball, word_id word, size_t beyond, const uint32_t* others
) except -1 nogil:
    # `others` are the other ball's depths, if they matter. What it lacks is `beyond` steps away.
    if others != NULL and ball.radius + (others[word] - 1 if others[word] else beyond) > ball.span:
        return 0
    if ball.depths[word] or ball.space.marks[word] == BLOCKED:
        return 0
    if ball.floor > 0 and frequency_of(ball.space.graph.lexicon, word) < ball.floor:
        return block(ball.space, word)
    ball.depths[word] = 1 + ball.radius
    return push(ball.words, word)


cdef void erase(Ball ball) noexcept nogil:
    clear(ball.depths, ball.words)
    clear(ball.depths, ball.hubs)
    ball.words.count = ball.hubs.count = ball.head = ball.radius = 0


cdef void clear(uint32_t* values, Ids nodes) noexcept nogil:
    cdef size_t i
    for i in range(nodes.count):
        values[nodes.items[i]] = 0


cdef void number(uint32_t* places, Ids nodes) noexcept nogil:
    cdef size_t i
    for i in range(nodes.count):
        places[nodes.items[i]] = 1 + i
