"""The levels of a breadth-first search, with each word's parents: its neighbours a level up."""

from libc.stdint cimport uint32_t, uint64_t

from wordladder._core.analysis.neighborhoods cimport Layers
from wordladder._core.support.buffer cimport Ids, push
from wordladder._core.support.signals cimport spend
from wordladder._core.support.sorting cimport sort_ids
from wordladder._core.traversal.bfs cimport Workspace
from wordladder._core.words.lexicon cimport Lexicon, word_id

from wordladder._base import limits
from wordladder._errors import WordLadderError


cdef enum:
    BYTES_PER_PARENT = 8
    BYTES_PER_WORD = 160  # its string, its list and its entry


def with_parents(Layers layers not None, str begin not None, size_t most, needed):
    """Return a dict for each layer, of its first ``most`` words and any of those ``needed``."""
    cdef Lexicon lexicon = layers.subgraph.lexicon
    cdef Workspace space = layers.subgraph.with_edges().take()
    cdef set needed_ids = {lexicon.find(spelling) for spelling in needed}
    cdef list levels = [], above = []  # the spellings of the level above, made as they are needed
    cdef dict level, through_hubs
    cdef Ids places = Ids()
    cdef size_t depth, i, size
    cdef uint64_t total = 0, most_bytes = limits.RESULT_BYTES
    cdef word_id word
    for depth in range(1, layers.depth + 1):
        layers.sort(depth)
        size, level, through_hubs = layers.size(depth), {}, {}
        spellings = [None] * size
        for i in range(size if needed_ids else min(size, most)):
            word = layers.layer(depth)[i]
            if i < most or word in needed_ids:
                parents = [begin]
                if depth > 1:
                    find_parents(space, word, places, through_hubs)
                    parents = spelled(lexicon, layers.layer(depth - 1), above, places)
                spellings[i] = lexicon.word(word)
                level[spellings[i]] = parents
                total += BYTES_PER_WORD + BYTES_PER_PARENT * len(parents)
                if total > most_bytes:
                    raise too_large()
            spend(&space.unchecked, 16)
        number(space, layers, depth - 1, False)
        number(space, layers, depth, True)
        levels.append(level)
        above = spellings
    number(space, layers, layers.depth, False)
    space.give_back()
    return levels


cdef int number(Workspace space, Layers layers, size_t depth, bint on) except -1:
    # While it is on, the workspace has 1 + the place of each word in the layer.
    cdef size_t i
    for i in range(layers.size(depth) if depth else 0):
        space.levels[layers.layer(depth)[i]] = on * (1 + i)
    return 0


cdef int find_parents(Workspace space, word_id word, Ids places, dict through_hubs) except -1:
    # Replace the places with those of its parents, in order. A hub is read only once.
    cdef size_t i, count
    cdef const uint32_t* targets = space.targets_of(word, &count)
    places.count = 0
    for i in range(count):
        if targets[i] >= space.graph.words:
            if targets[i] not in through_hubs:
                through_hubs[targets[i]] = members_above(space, targets[i])
            for place in <list>through_hubs[targets[i]]:
                push(places, place)
        elif space.levels[targets[i]]:
            push(places, space.levels[targets[i]] - 1)
    spend(&space.unchecked, 16 * places.count)
    return sort_ids(places.items, places.count, NULL, NULL, space.scratch)


cdef list members_above(Workspace space, uint32_t hub):
    cdef size_t i, count
    cdef const uint32_t* members = space.targets_of(hub, &count)
    return [space.levels[members[i]] - 1 for i in range(count) if space.levels[members[i]]]


cdef list spelled(Lexicon lexicon, const word_id* layer, list spellings, Ids places):
    cdef size_t i
    for i in range(places.count):
        if spellings[places.items[i]] is None:
            spellings[places.items[i]] = lexicon.word(layer[places.items[i]])
    return [spellings[places.items[i]] for i in range(places.count)]


cdef object too_large():
    return WordLadderError(
        f"the levels and their parents would take more than {limits.RESULT_BYTES:,} bytes; "
        "use nearer words, or a smaller dictionary"
    )
