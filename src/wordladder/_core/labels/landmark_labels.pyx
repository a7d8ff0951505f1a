"""Exact distances without a search, from landmark labels.

A word's label lists some landmark words, each with its distance. Any two labels share a landmark
that lies on a shortest ladder between their words, so the distance is the least sum:

    hot    dot 1, lot 1        cog    dot 2, dog 1        through dot: 1 + 2
"""

cimport cython
from libc.stdint cimport uint8_t, uint64_t

from wordladder._core.support.buffer cimport zeroed
from wordladder._core.support.machine cimport prefetch
from wordladder._core.support.vectors cimport least_sum
from wordladder._core.traversal.bfs cimport UNREACHED


@cython.final
cdef class Labels:
    cdef Buffer take_table(self):
        try:
            return self.idle_tables.pop()
        except IndexError:
            return zeroed(self.landmarks, sizeof(int32_t))

    cdef int64_t distance(self, End a, End b) except -3:
        cdef Buffer memory = self.take_table()
        cdef int32_t* table = <int32_t*>memory.data
        cdef uint64_t steps, fewest = <uint64_t>UNREACHED  # which as such is the most
        cdef size_t i, j
        if a.count > b.count:
            a, b = b, a
        for j in range(b.count):
            prefetch(self.entries + self.spans[b.words[j]].start)
        for i in range(a.count):
            load_word(self, a.words[i], table, True)
            for j in range(b.count):
                steps = labelled_distance(self, a.words[i], b.words[j], table)
                fewest = min(fewest, steps)
            load_word(self, a.words[i], table, False)
        self.idle_tables.append(memory)
        return UNREACHED if <int64_t>fewest == UNREACHED else <int64_t>fewest + a.lead + b.lead


cdef void load_word(Labels labels, word_id word, int32_t* table, bint on) noexcept nogil:
    # One label is spread over a table for others to look into. Merging two would be slower, since
    # each step of a merge waits for the one before.
    cdef Span span = labels.spans[word]
    load(labels.entries + span.start + span.block, span.size, labels.distance_bits, table, on)


cdef int64_t labelled_distance(
    Labels labels, word_id loaded, word_id other, const int32_t* table
) noexcept nogil:
    cdef Span mine = labels.spans[loaded], span = labels.spans[other]
    cdef const uint32_t* label = labels.entries + span.start
    cdef int bits = labels.distance_bits
    cdef int32_t best = 0
    cdef size_t i, block = 4 * min(mine.block, span.block)
    if loaded == other or mine.component != span.component:
        return 0 if loaded == other else UNREACHED
    cdef int32_t in_block = least_sum(<uint8_t*>&labels.entries[mine.start], <uint8_t*>label, block)
    for i in range(span.size):
        best = max(best, nearness(label[span.block + i], bits, table))
    return min(FAR - best, in_block if in_block < ABSENT else FAR)
