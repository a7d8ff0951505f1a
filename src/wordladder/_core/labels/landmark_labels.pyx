"""Exact distances without a search, from landmark labels.

A word's label lists some landmark words, each with its distance. Any two labels share a landmark
that lies on a shortest ladder between their words, so the distance is the least sum:

    hot    dot 1, lot 1        cog    dot 2, dog 1        through dot: 1 + 2
"""

cimport cython

from wordladder._core.support.buffer cimport zeroed
from wordladder._core.support.settings cimport has_vectors
from wordladder._core.support.vectors cimport least_sum
from wordladder._core.traversal.bfs cimport UNREACHED


@cython.final
cdef class Labels:
    cdef Buffer take_table(self):
        try:
            return self.idle_tables.pop()
        except IndexError:
            return zeroed(self.landmarks, sizeof(int32_t))

    cdef object distance(self, word_id a, word_id b):
        cdef Buffer table = self.take_table()
        load_word(self, a, <int32_t*>table.data, True)
        cdef int64_t steps = labelled_distance(self, a, b, <int32_t*>table.data, has_vectors())
        load_word(self, a, <int32_t*>table.data, False)
        self.idle_tables.append(table)
        return None if steps == UNREACHED else steps


cdef void load_word(Labels labels, word_id word, int32_t* table, bint on) noexcept nogil:
    # One label is spread over a table for others to look into. Merging two would be slower, since
    # each step of a merge waits for the one before.
    cdef Span span = labels.spans[word]
    load(labels.entries + span.start + span.block, span.size, labels.distance_bits, table, on)


cdef int64_t labelled_distance(
    Labels labels, word_id loaded, word_id other, const int32_t* table, bint vectors
) noexcept nogil:
    cdef Span mine = labels.spans[loaded], span = labels.spans[other]
    cdef const uint32_t* label = labels.entries + span.start
    cdef int bits = labels.distance_bits
    cdef int32_t best = 0
    cdef size_t i, block = 4 * min(mine.block, span.block)
    if loaded == other or mine.component != span.component:
        return 0 if loaded == other else UNREACHED
    cdef int32_t in_block = least_sum(labels.entries + mine.start, label, block, vectors)
    for i in range(span.size):
        best = max(best, nearness(label[span.block + i], bits, table))
    return min(FAR - best, in_block if in_block < ABSENT else FAR)
