"""Connected components: the sets of words that ladders join.

A breadth-first search from any word that has no component yet finds the whole of the next one.
"""

cimport cython
from libc.string cimport memset

from wordladder._core.support.buffer cimport push
from wordladder._core.support.machine cimport NONE
from wordladder._core.support.signals cimport poll
from wordladder._core.traversal.bfs cimport Workspace


@cython.final
cdef class Components:
    def census(self):
        """Return the size of the largest component, and how many words are alone in theirs."""
        cdef size_t number, alone = 0
        for number in range(self.count):
            alone += size_of(self, number) == 1
        return size_of(self, self.largest) if self.count else 0, alone


cdef Components find_components(Pool pool):
    cdef Components found = Components.__new__(Components)
    cdef Workspace space = pool.take()
    cdef uint32_t word, node, placed = 0, words = pool.graph.words
    cdef size_t i
    found.lexicon, found.starts, found.memory = pool.graph.lexicon, Ids(), Arena()
    found.number = <uint32_t*>found.memory.allocate(words, sizeof(uint32_t))
    found.members = <word_id*>found.memory.allocate(words, sizeof(word_id))
    with nogil:
        memset(found.number, 0xFF, words * sizeof(uint32_t))
        push(found.starts, 0)
        for word in range(words):
            if found.number[word] != NONE:
                continue
            if pool.graph.starts[word] == pool.graph.starts[word + 1]:  # as many words are alone
                space.begin(space.forward, &word, 1)
            else:
                space.search_all(&word, 1)
            for i in range(space.forward.tail):
                node = space.forward.queue[i]
                if node < words:
                    found.number[node] = found.count
                    found.members[placed] = node
                    placed += 1
                poll(i)
            space.reset()
            push(found.starts, placed)
            if size_of(found, found.count) > size_of(found, found.largest):
                found.largest = found.count
            found.count += 1
    space.give_back()
    return found
