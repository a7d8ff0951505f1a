"""The longest shortest ladder, by bounding eccentricities (Takes and Kosters, 2011).

A search from one word bounds how far every other word can be from anything. Searches go round
the farthest word in doubt, the likeliest centre, and the most central word in doubt.
"""

cimport cython
from libc.stdint cimport uint32_t

from wordladder._core.buffer cimport Buffer, Ids, allocate, push
from wordladder._core.components cimport Components, members_of, size_of
from wordladder._core.lexicon cimport word_id
from wordladder._core.machine cimport NONE
from wordladder._core.region cimport Region
from wordladder._core.search cimport Pool, Side, Workspace, layer_start
from wordladder._core.signals cimport poll
from wordladder._core.waves cimport WIDTH, Waves, waves_over


cdef enum:
    # Where so many searches leave words in doubt, as in random graphs, bounds are of little use,
    # and the rest are searched from in bulk.
    MOST_SEARCHES = 120


cdef struct Bounds:
    # On a word's eccentricity: the distance to the word farthest from it. The upper bound holds
    # only if that eccentricity could count, which is all that it is used to decide.
    uint32_t low  # NONE once there is nothing more to learn from it
    uint32_t high
    uint32_t depth  # in the last search


@cython.final
cdef class Survey:
    cdef Workspace space
    cdef Bounds* bounds  # by node
    cdef uint32_t longest
    cdef bint all_ends  # find every word that ends a longest ladder, not just one
    cdef Ids ends
    cdef Ids doubtful


def diameter(Region region not None, bint all_ends, progress):
    """Return the largest distance, and one or all of the words that are so far from another.

    ``progress``, unless None, is called with each number of words done.
    """
    cdef Pool pool = region.with_edges()
    cdef Components components = region.components()
    cdef Survey survey = Survey.__new__(Survey)
    cdef Buffer storage = allocate(pool.graph.nodes, sizeof(Bounds))
    cdef Ids left_over = Ids()
    cdef size_t number, size, largest = components.census()[0]
    cdef int turn
    survey.space, survey.bounds, survey.all_ends = pool.take(), <Bounds*>storage.data, all_ends
    survey.ends, survey.doubtful = Ids(), Ids()
    with nogil:
        # The largest go first: what they reach rules out most of the others by size alone.
        for turn in range(2):
            for number in range(components.count):
                size = size_of(components, number)
                if (size < largest) == turn and size > 1 and could_count(survey, size - 1):
                    narrow(survey, members_of(components, number), size, left_over)
    pool.give_back(survey.space)
    if progress is not None:
        progress(pool.graph.words - left_over.count)
    if left_over.count:
        search_in_bulk(survey, waves_over(pool.graph), left_over, progress)
    return survey.longest, region.lexicon.sorted_words(survey.ends)


cdef inline bint could_count(Survey survey, uint32_t eccentricity) noexcept nogil:
    return eccentricity + survey.all_ends > survey.longest


cdef int note(Survey survey, word_id word, uint32_t eccentricity) except -1 nogil:
    if could_count(survey, eccentricity):
        if eccentricity > survey.longest:
            survey.longest, survey.ends.count = eccentricity, 0
        push(survey.ends, word)
    return 0


cdef int narrow(Survey survey, const word_id* members, size_t size, Ids left_over) except -1 nogil:
    cdef Bounds* bounds = survey.bounds
    cdef size_t i, kept, turn
    cdef word_id word, source = members[0]
    survey.doubtful.count = 0
    for i in range(size):
        bounds[members[i]] = Bounds(1, size - 1, 0)
        push(survey.doubtful, members[i])
    for turn in range(MOST_SEARCHES):
        tighten(survey, survey.space.forward, source)
        kept = 0
        for i in range(survey.doubtful.count):
            word = survey.doubtful.items[i]
            if bounds[word].low == bounds[word].high:
                note(survey, word, bounds[word].low)
                bounds[word].low = NONE
            elif could_count(survey, bounds[word].high):
                survey.doubtful.items[kept] = word
                kept += 1
            poll(i)
        survey.doubtful.count, bounds[source].low = kept, NONE
        if kept == 0:
            return 0
        if turn % 3 == 0:
            source = farthest(bounds, survey.doubtful.items, kept)
        elif turn % 3 == 1:
            source = most_central(bounds, members, size)
        else:
            source = most_central(bounds, survey.doubtful.items, kept)
    for i in range(survey.doubtful.count):
        push(left_over, survey.doubtful.items[i])
    return 0


cdef word_id farthest(const Bounds* bounds, const word_id* words, size_t count) noexcept nogil:
    cdef size_t i, best = 0
    for i in range(count):
        if bounds[words[i]].depth > bounds[words[best]].depth:
            best = i
    return words[best]


cdef word_id most_central(const Bounds* bounds, const word_id* words, size_t count) noexcept nogil:
    cdef size_t i, best = 0
    for i in range(count):
        if bounds[words[i]].low < bounds[words[best]].low:
            best = i
    return words[best]


cdef uint32_t deepest_that_could_count(Survey survey, Side side) noexcept nogil:
    # Both ends of a longest ladder count, so no word need reach farther than this one.
    cdef size_t i, depth
    cdef uint32_t node
    for depth in reversed(range(side.layer_ends.count)):
        for i in range(layer_start(side, depth), side.layer_ends.items[depth]):
            node = side.queue[i]
            if node < survey.space.graph.words and could_count(survey, survey.bounds[node].high):
                return depth
    return 0


cdef int tighten(Survey survey, Side side, word_id source) except -1 nogil:
    cdef uint32_t depth, reach, partner_reach
    cdef size_t i
    cdef Bounds* bounds
    survey.space.flood(source)
    reach, partner_reach = side.layer_ends.count - 1, deepest_that_could_count(survey, side)
    for depth in range(reach + 1):
        for i in range(layer_start(side, depth), side.layer_ends.items[depth]):
            if side.queue[i] < survey.space.graph.words:
                bounds = survey.bounds + side.queue[i]
                bounds.depth = depth
                bounds.low = max(bounds.low, depth, reach - depth)
                bounds.high = min(bounds.high, partner_reach + depth)
            poll(i)
    survey.space.forget()
    return 0


cdef int search_in_bulk(Survey survey, Waves waves, Ids words, progress) except -1:
    cdef uint32_t reach[WIDTH]
    cdef size_t i, count, start = 0
    cdef uint32_t depth
    while start < words.count:
        count = min(<size_t>WIDTH, words.count - start)
        with nogil:
            waves.start(words.items + start, count)
            depth = 0
            while waves.advance():
                depth += 1
                for i in range(count):
                    if waves.moving.limbs[i // 64] >> (i % 64) & 1:
                        reach[i] = depth
            for i in range(count):
                note(survey, words.items[start + i], reach[i])
        start += count
        if progress is not None:
            progress(count)
    return 0
