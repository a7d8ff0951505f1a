"""Extends a two-way search's distances to the end, from where it met back to the beginning.

    from hit    hit 0    hot 1    dot 2, lot 2, pot 2
    to cog                                               dog 1, log 1    cog 0

dot and lot are next to words that are 1 from cog, so they are 2 from it. Then hot is 3. After that,
a shortest ladder is any walk from the beginning on which the distance to the end keeps falling.
"""

from libc.stdint cimport uint8_t

from wordladder._core.support.buffer cimport push
from wordladder._core.support.signals cimport spend
from wordladder._core.traversal.bfs cimport (
    FORWARD,
    NOT_TOUCHING,
    Side,
    code_of,
    depths_of,
    layer_start,
)


cdef int trace_layers(
    Workspace space, size_t steps, const uint32_t* last, size_t last_count
) except -1 nogil:
    cdef Depths from_begin = depths_of(space, space.forward)
    cdef size_t i, depth = space.forward.layer_ends.count - 1
    space.to_end = depths_of(space, space.backward)
    if steps == 0:
        for i in range(last_count):
            if space.marks[last[i]] == FORWARD:
                space.marks[last[i]] = code_of(space.to_end, 0)
        return 0
    if space.backward.touching != NOT_TOUCHING:
        finish_layer(space, space.backward, from_begin, depth)
    else:
        depth += 1
        finish_layer(space, space.forward, space.to_end, steps - depth)
        # These have their distances already. Without them, repeats can be told as below.
        for i in range(space.next_level.count):
            space.marks[space.next_level.items[i]] = 0
    settle(space, steps - depth)
    while depth:
        depth -= 1
        sweep(space, space.level.items, space.level.count, from_begin, depth)
        settle(space, steps - depth)
    return 0


cdef int trace_from(
    Workspace space, size_t steps, const uint32_t* met, size_t count, Depths from_begin
) except -1 nogil:
    cdef size_t i, depth
    space.level.count = 0
    for depth in range(steps, 1, -1):
        for i in range(count):
            if from_begin.codes[met[i] * from_begin.stride] == code_of(from_begin, depth):
                push(space.level, met[i])
        spend(&space.unchecked, count)
        sweep(space, space.level.items, space.level.count, from_begin, depth - 1)
        settle(space, steps - depth + 1)
    return 0


cdef int finish_layer(Workspace space, Side side, Depths others, size_t depth) except -1 nogil:
    # The search stopped at its first touch, and the words before that have none, unless by a hub.
    cdef size_t last = side.layer_ends.count - 1
    cdef size_t start = side.touching
    if space.graph.nodes > space.graph.words:
        start = layer_start(side, last)
    return sweep(space, side.queue + start, side.layer_ends.items[last] - start, others, depth)


cdef int sweep(
    Workspace space, const uint32_t* words, size_t count, Depths depths, size_t depth
) except -1 nogil:
    # Fill space.next_level with the words at a depth that are one step from these, with repeats.
    cdef size_t i, kept = 0
    cdef uint32_t node
    space.next_level.count = space.hubs.count = 0
    space.pick_targets(words, count, depths, depth, space.next_level)
    if space.graph.nodes == space.graph.words:
        return 0
    for i in range(space.next_level.count):
        node = space.next_level.items[i]
        if node < space.graph.words:
            space.next_level.items[kept] = node
            kept += 1
        elif not space.levels[node]:
            space.levels[node] = True
            push(space.hubs, node)
    space.next_level.count = kept
    for i in range(space.hubs.count):
        space.levels[space.hubs.items[i]] = False
    return space.pick_targets(space.hubs.items, space.hubs.count, depths, depth, space.next_level)


cdef int settle(Workspace space, size_t to_end) except -1 nogil:
    # Give those words their distance to the end, and make the ones that lacked it space.level.
    cdef const uint32_t* words = space.next_level.items
    cdef uint8_t code = code_of(space.to_end, to_end)
    cdef uint8_t* place
    cdef size_t i, kept = 0
    space.level.count = 0
    space.level.make_room(space.next_level.count + 1)
    cdef uint32_t* out = space.level.items
    for i in range(space.next_level.count):
        place = space.to_end.codes + words[i] * space.to_end.stride
        out[kept] = words[i]
        kept += place[0] != code
        place[0] = code
    space.level.count = kept
    return spend(&space.unchecked, space.next_level.count)
