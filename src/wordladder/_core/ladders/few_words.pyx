"""Every shortest ladder among so few words that a set of them is one 64-bit integer.

It compares the caller's own strings. Packing them and building edges would take ten times as long.
"""

from libc.stdint cimport uint64_t

cimport wordladder._core.methods as methods
from wordladder._core.support.machine cimport (
    letter_at,
    lowest_bit,
    text_data,
    text_length,
    text_width,
)


cdef enum:
    MOST_WORDS = 62  # which leaves room for both ends
    LONGEST_WORD = 64
    MOST_LADDERS = 10000


cdef struct Steps:
    uint64_t onward[64]  # by word: those that are a step from it, and a step nearer the end
    uint64_t ways[64]  # on to the end


def ladders_among_few(begin, end, words, bint unlisted_end):
    """Return them in sorted order. Return None if the words are not few, or anything is amiss."""
    if type(words) not in (list, tuple, set) or len(words) > MOST_WORDS or not is_plain(begin):
        return None
    if not is_plain(end) or len(end) != len(begin) or begin == end:
        return None
    if methods.choose_method(None, methods.ONLY_QUESTION, 1, 0) != methods.ONE_CALL:
        return None
    cdef list kept = [end] if unlisted_end else []
    cdef bint is_mixed = False
    for word in words:
        if not is_plain(word) or len(kept) > MOST_WORDS:  # another thread may be adding to them
            return None
        if text_length(word) == text_length(begin):
            kept.append(word)
        else:
            is_mixed = True
    if end not in kept:
        return None if is_mixed else []  # it may be listed with a line end
    kept.sort()
    kept.append(begin)
    cdef Steps steps
    cdef size_t length = search(kept, kept.index(end), &steps), source = len(kept) - 1
    cdef list ladders = []
    if length == 0:
        return ladders
    if steps.ways[source] > MOST_LADDERS:
        return None
    descend(kept, &steps, source, [None] * length, 0, ladders)
    return ladders


cdef inline bint is_plain(object word) except -1:
    return type(word) is str and 0 < text_length(word) <= LONGEST_WORD


cdef inline size_t differences(object a, object b) except? 3:
    # Counted no further than 2.
    cdef size_t i, count = 0
    cdef int a_width = text_width(a), b_width = text_width(b)
    cdef const void* a_data = text_data(a)
    cdef const void* b_data = text_data(b)
    for i in range(text_length(a)):
        count += letter_at(a_width, a_data, i) != letter_at(b_width, b_data, i)
        if count == 2:
            break
    return count


cdef Py_ssize_t search(list words, size_t target, Steps* steps) except -1:
    # Breadth first, from the target back to the last word. Returns a ladder's words, or 0.
    cdef size_t word, other, source = len(words) - 1, length = 1
    cdef uint64_t level = 1ULL << target, unseen = 1ULL << source, candidates, members, reached
    for word in range(source):
        if word != target and (word == 0 or differences(words[word], words[word - 1])):
            unseen |= 1ULL << word
    steps.ways[target] = 1
    while level and unseen >> source:
        candidates, reached = unseen, 0
        while candidates:
            word, members = lowest_bit(candidates), level
            steps.onward[word] = steps.ways[word] = 0
            while members:
                other = lowest_bit(members)
                if differences(words[word], words[other]) == 1:
                    steps.onward[word] |= 1ULL << other
                    steps.ways[word] += steps.ways[other]
                    reached |= 1ULL << word
                members &= members - 1
            candidates &= candidates - 1
        level, unseen, length = reached, unseen & ~reached, length + 1
    return length if level else 0


cdef int descend(
    list words, const Steps* steps, size_t word, list ladder, size_t rung, list found
) except -1:
    ladder[rung] = words[word]
    if rung + 1 == <size_t>len(ladder):
        found.append(ladder[:])
        return 0
    cdef uint64_t onward = steps.onward[word]
    while onward:
        descend(words, steps, lowest_bit(onward), ladder, rung + 1, found)
        onward &= onward - 1
    return 0
