"""Keeps the most familiar ladders of so many steps, and says which others could still beat them.

They rank as in familiar.pyx. The best way on from a word is hard to find, since no word may come
twice. The best *walk*, which may repeat words, is easy, and no ladder does better.
"""

cimport cython
from libc.math cimport INFINITY, nextafter
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memcpy

from wordladder._core.ladders.corridor cimport has_room_for
from wordladder._core.support.buffer cimport allocate, push, zeroed
from wordladder._core.support.sorting cimport sort_ids
from wordladder._core.words.lexicon cimport frequency_of


cdef enum:
    MOST_OUTLOOKS = 1 << 23  # of 16 bytes each
    OUTLOOK_WORK = 4  # at least; it is more where words have more neighbours


@cython.final
cdef class Ranking:
    def __cinit__(self, Lexicon lexicon not None, size_t steps, size_t wanted):
        self.lexicon, self.size, self.wanted = lexicon, steps - 1, wanted
        self.is_weighted = lexicon.has_frequencies()
        self.words, self.slots, self.scores, self.scratch = Ids(), Ids(), Buffer(), Buffer()

    cdef int add(self, Ids path) except -1:
        cdef Score score = Score(INFINITY, 0)
        cdef size_t i
        for i in reversed(range(self.size)):
            score = with_word_before(score, frequency_of(self.lexicon, path.items[i]))
        if self.count == self.slots.count:
            self.words.make_room(self.size)
            self.scores.reserve(self.count + 1, sizeof(Score))
            push(self.slots, self.count)
            self.words.count += self.size
        cdef uint32_t slot = self.slots.items[self.count]
        memcpy(words_in(self, slot), path.items, self.size * sizeof(word_id))
        (<Score*>self.scores.data)[slot] = score
        self.count += 1
        return self.settle() if self.count == self.wanted * (1 + self.is_full) else 0

    cdef int settle(self) except -1:
        sort_ids(self.slots.items, self.count, ranks_before, <void*>self, self.scratch)
        self.count = min(self.count, self.wanted)
        self.is_full = self.count == self.wanted
        return 0

    cdef list middle(self, size_t rank):
        return self.lexicon.words(words_in(self, self.slots.items[rank]), self.size)

    cdef double floor(self) noexcept:
        if not self.is_full:
            return 0
        cdef double rarest = (<Score*>self.scores.data)[self.slots.items[self.wanted - 1]].rarest
        return nextafter(rarest, INFINITY) if self.by_rarest_alone else rarest

    cdef int survey(self, Corridor corridor, size_t most_work) except -1:
        self.corridor = None
        if corridor is None or corridor.words.count == 0 or not self.is_weighted:
            return 0
        cdef size_t i, width = 0
        for i in range(corridor.words.count):
            width = max(width, 1 + corridor.latest.items[i] - corridor.earliest.items[i])
        cdef uint64_t count = <uint64_t>width * corridor.words.count
        if count <= min(<size_t>MOST_OUTLOOKS, most_work // OUTLOOK_WORK):
            self.corridor, self.width = corridor, width
            self.outlooks = allocate(count, sizeof(Score))
            rate_walks(self, corridor)
        return 0

    cdef Score outlook(self, size_t rung, word_id word) noexcept nogil:
        if self.corridor is not None:
            return outlook_at(self, rung, word)[0]
        cdef double frequency = frequency_of(self.lexicon, word)
        return Score(frequency, frequency if rung + 1 == self.size else INFINITY)

    cdef bint could_enter(self, Ids path, double rarest, word_id word, size_t* work) noexcept nogil:
        cdef Score best = self.outlook(path.count, word)
        if not self.is_full:
            return best.rarest >= 0
        cdef uint32_t slot = self.slots.items[self.wanted - 1]
        cdef Score rival = (<Score*>self.scores.data)[slot]
        cdef const word_id* words = words_in(self, slot)
        cdef size_t i
        best.rarest = min(best.rarest, rarest)
        if best.rarest != rival.rarest or self.by_rarest_alone:
            return best.rarest > rival.rarest
        work[0] += path.count
        for i in reversed(range(path.count)):
            best = with_word_before(best, frequency_of(self.lexicon, path.items[i]))
        if best.total != rival.total:
            return best.total > rival.total
        i = first_difference(path.items, words, path.count)
        word = word if i == path.count else path.items[i]
        return i + 1 < self.size if word == words[i] else self.lexicon.precedes(word, words[i])


cdef inline Score with_word_before(Score score, double frequency) noexcept nogil:
    return Score(min(frequency, score.rarest), frequency + score.total)


cdef inline word_id* words_in(Ranking ranking, size_t slot) noexcept nogil:
    return ranking.words.items + slot * ranking.size


cdef inline size_t first_difference(const word_id* a, const word_id* b, size_t most) noexcept nogil:
    cdef size_t i = 0
    while i < most and a[i] == b[i]:
        i += 1
    return i


cdef bint ranks_before(const void* context, uint32_t a, uint32_t b) noexcept nogil:
    cdef const Score* scores = <Score*>(<Ranking>context).scores.data
    cdef int order = compare(scores[a], scores[b])
    if order:
        return order > 0
    cdef const word_id* left = words_in(<Ranking>context, a)
    cdef const word_id* right = words_in(<Ranking>context, b)
    cdef size_t i = first_difference(left, right, (<Ranking>context).size - 1)
    return (<Ranking>context).lexicon.precedes(left[i], right[i])


cdef inline Score* outlook_at(Ranking self, size_t rung, word_id word) noexcept nogil:
    cdef size_t place = self.corridor.places[word] - 1
    cdef size_t column = rung - self.corridor.earliest.items[place]
    return <Score*>self.outlooks.data + place * self.width + column


cdef struct HubOutlook:
    Score score
    size_t rung  # of the words that it was worked out for


cdef int rate_walks(Ranking self, Corridor corridor) except -1:
    # From the last rung back. The words that can stand at a rung lie in one run.
    cdef Buffer hubs = zeroed(corridor.hubs.count, sizeof(HubOutlook))
    cdef const uint32_t* earliest = corridor.earliest.items
    cdef size_t rung, place, stop = corridor.words.count
    cdef word_id word
    cdef Score onward
    with nogil:
        for rung in reversed(range(self.size)):
            while stop and earliest[stop - 1] > rung:
                stop -= 1
            place = stop
            while place and earliest[place - 1] + self.width > rung:
                place -= 1
                if rung > corridor.latest.items[place]:
                    continue
                word, onward = corridor.words.items[place], Score(INFINITY, 0)
                if rung < corridor.span:
                    best_of_targets(self, word, rung + 1, <HubOutlook*>hubs.data, &onward)
                outlook_at(self, rung, word)[0] = with_word_before(
                    onward, frequency_of(self.lexicon, word)
                )
    return 0


cdef int best_of_targets(
    Ranking self, uint32_t node, size_t rung, HubOutlook* hubs, Score* best
) except -1 nogil:
    cdef Score score
    cdef HubOutlook* hub
    cdef size_t i, count
    cdef const uint32_t* targets = self.corridor.space.targets_of(node, &count)
    best[0] = Score(-INFINITY, -INFINITY)
    for i in range(count):
        if targets[i] >= self.corridor.space.graph.words:
            hub = hubs + self.corridor.places[targets[i]] - 1
            if hub.rung != rung:
                hub.rung = rung
                best_of_targets(self, targets[i], rung, hubs, &hub.score)
            score = hub.score
        elif has_room_for(self.corridor, rung, targets[i]):
            score = outlook_at(self, rung, targets[i])[0]
        else:
            continue
        best[0] = Score(max(best.rarest, score.rarest), max(best.total, score.total))
    return 0
