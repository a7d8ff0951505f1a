"""Chooses the most familiar ladder in a graph of steps.

That is the one whose rarest word is commonest. Ties go to the largest total frequency, and then to
sorted order. One pass backwards finds the best rarest word, and a second the best total with it.
"""

from libc.math cimport INFINITY
from libc.stdint cimport uint32_t

from wordladder._core.ladders.dag cimport ROOT
from wordladder._core.support.machine cimport NONE
from wordladder._core.support.signals cimport poll
from wordladder._core.words.lexicon cimport frequency_of


cdef double SHUNNED = -1  # rarer than any word


cdef list most_familiar(Dag dag, begin, end, frozenset unsuitable, Buffer scratch):
    cdef size_t node, count = dag.words.count
    cdef double* values = <double*>scratch.reserve(2 * count, sizeof(double))
    cdef double* frequencies = values + count
    cdef const uint32_t* words = dag.words.items
    cdef double floor
    for node in range(count):
        values[node] = 0
        frequencies[node] = 0 if words[node] == NONE else frequency_of(dag.lexicon, words[node])
    if dag.lexicon.has_frequencies():
        rate_totals(dag, frequencies, rate_rarest(dag, frequencies, values), values)
    cdef list ladder = best_walk(dag, values, begin, end)
    if not unsuitable or not has_any(ladder, unsuitable):
        return ladder
    for node in range(count):
        if words[node] != NONE and dag.lexicon.word(words[node]) in unsuitable:
            frequencies[node] = SHUNNED
        poll(node, cost=64)
    floor = rate_rarest(dag, frequencies, values)
    if floor == SHUNNED:
        return ladder
    rate_totals(dag, frequencies, floor, values)
    return best_walk(dag, values, begin, end)


cdef bint has_any(list ladder, frozenset words) except -1:
    cdef Py_ssize_t place
    for place in range(1, len(ladder) - 1):
        if ladder[place] in words:
            return True
    return False


cdef inline double best_onward(Dag dag, size_t node, const double* values) noexcept nogil:
    cdef double best = -INFINITY
    cdef size_t i
    for i in range(dag.starts.items[node], dag.starts.items[node + 1]):
        best = max(best, values[dag.targets.items[i]])
    return best


cdef inline bint is_last_word(Dag dag, size_t node) noexcept nogil:
    return dag.starts.items[node] == dag.starts.items[node + 1]


cdef double rate_rarest(Dag dag, const double* frequencies, double* values) except? -2 nogil:
    # A node's value is the frequency of the rarest word on its best way on. Returns the root's.
    cdef size_t node
    cdef double value
    for node in reversed(range(dag.words.count)):
        value = best_onward(dag, node, values)
        if dag.words.items[node] != NONE:
            value = INFINITY if is_last_word(dag, node) else value
            value = min(value, frequencies[node])
        values[node] = value
        poll(node, cost=8)
    return values[ROOT]


cdef int rate_totals(
    Dag dag, const double* frequencies, double floor, double* values
) except -1 nogil:
    # A node's value is the largest total of any way on whose words are no rarer than `floor`.
    cdef size_t node
    cdef double value
    for node in reversed(range(dag.words.count)):
        value = best_onward(dag, node, values)
        if dag.words.items[node] != NONE:
            value = frequencies[node] + (0 if is_last_word(dag, node) else value)
            value = -INFINITY if frequencies[node] < floor else value
        values[node] = value
        poll(node, cost=8)
    return 0


cdef list best_walk(Dag dag, const double* values, begin, end):
    cdef list ladder = [begin]
    cdef uint32_t node = best_word(dag, ROOT, values, NONE)
    while node != NONE:
        ladder.append(dag.lexicon.word(dag.words.items[node]))
        node = best_word(dag, node, values, NONE)
    if dag.steps:
        ladder.append(end)
    return ladder


cdef uint32_t best_word(Dag dag, size_t node, const double* values, uint32_t best) noexcept:
    # Returns the best of `best` and the words that a node leads to, or NONE.
    cdef const uint32_t* words = dag.words.items
    cdef uint32_t target
    cdef size_t i
    for i in range(dag.starts.items[node], dag.starts.items[node + 1]):
        target = dag.targets.items[i]
        if words[target] == NONE:
            best = best_word(dag, target, values, best)
        elif best == NONE or values[target] > values[best] or (
            values[target] == values[best] and dag.lexicon.precedes(words[target], words[best])
        ):
            best = target
    return best
