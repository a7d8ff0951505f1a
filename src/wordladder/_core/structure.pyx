"""Facts about a whole region: neighbours, edges and distances."""

cimport cython
from cpython.bytes cimport PyBytes_FromStringAndSize
from libc.stdint cimport uint32_t, uint64_t

from wordladder._core.adjacency cimport Adjacency
from wordladder._core.buffer cimport Buffer, Ids, push, zeroed
from wordladder._core.components cimport Components
from wordladder._core.lexicon cimport word_id
from wordladder._core.region cimport Region
from wordladder._core.search cimport BLOCKED, Pool, Workspace
from wordladder._core.shelf cimport Shelf
from wordladder._core.signals cimport poll, spend
from wordladder._core.sorting cimport sort_ids
from wordladder._core.waves cimport WIDTH, Waves, waves_over


cdef inline size_t degree_of(Adjacency graph, word_id word) noexcept nogil:
    cdef size_t edge, degree = 0
    cdef uint32_t target
    for edge in range(graph.starts[word], graph.starts[word + 1]):
        target = graph.targets[edge]
        degree += 1 if target < graph.words else graph.starts[target + 1] - graph.starts[target] - 1
    return degree


def neighbor_counts(Region region not None, size_t length):
    """Yield each word of one length, in sorted order, with its number of neighbours."""
    cdef Adjacency graph = region.with_edges().graph
    cdef const Shelf* shelf = region.lexicon.shelf_for_length(length)
    cdef size_t i, unchecked = 0
    for i in range(shelf.count if shelf != NULL else 0):
        spend(&unchecked, length)
        yield region.lexicon.word(shelf.first + i), degree_of(graph, shelf.first + i)


def best_connected(Region region not None):
    """Return the first word with the most neighbours, and how many. There must be a word."""
    cdef Adjacency graph = region.with_edges().graph
    cdef word_id word, best = 0
    cdef size_t degree, most = 0
    with nogil:
        for word in range(graph.words):
            degree = degree_of(graph, word)
            if degree > most or (degree == most and graph.lexicon.precedes(word, best)):
                best, most = word, degree
            poll(word)
    return region.lexicon.word(best), most


def neighbor_rows(Region region not None):
    """Yield the sorted numbers of each word's neighbours, as bytes of native 32-bit integers.

    Words are numbered from 0 in the order of ``Lexicon.runs``.
    """
    cdef Adjacency graph = region.with_edges().graph
    cdef Ids found = Ids()
    cdef Buffer scratch = Buffer()
    cdef size_t word, unchecked = 0
    for word in range(graph.words):
        found.count = 0
        graph.neighbors(word, found)
        sort_ids(found.items, found.count, NULL, NULL, scratch)
        spend(&unchecked, 8 + found.count)
        yield PyBytes_FromStringAndSize(<char*>found.items, found.count * sizeof(uint32_t))


@cython.final
cdef class Layers:
    """The listed words around a word, by their distance from it."""

    cdef Region region
    cdef Ids words
    cdef Ids ends  # ends[d - 1] words are within d steps

    def __cinit__(self, Region region not None, str word not None, size_t most):
        cdef Pool pool = region.with_edges()
        cdef Ids first = region.neighbor_ids(word), itself = Ids()
        cdef Py_ssize_t id = region.lexicon.find(word)
        cdef Workspace space = pool.take()
        cdef size_t i
        self.region, self.words, self.ends = region, Ids(), Ids()
        if id >= 0:
            push(itself, id)
        with nogil:
            space.set_marks(itself, BLOCKED)
            space.begin(space.forward, first.items, first.count)
            while space.forward.head < space.forward.tail and self.ends.count < most:
                for i in range(space.forward.head, space.forward.tail):
                    push(self.words, space.forward.queue[i])
                push(self.ends, self.words.count)
                if self.ends.count < most:
                    space.advance(space.forward)
            space.forget()
            space.set_marks(itself, 0)
        pool.give_back(space)

    @property
    def depth(self):
        """The distance of the farthest word found."""
        return self.ends.count

    @property
    def total(self):
        """How many words were found."""
        return self.words.count

    cdef size_t start_of(self, size_t steps) except? 0:
        if not 1 <= steps <= self.ends.count:
            raise IndexError(steps)
        return self.ends.items[steps - 2] if steps > 1 else 0

    def size(self, size_t steps):
        cdef size_t start = self.start_of(steps)
        return self.ends.items[steps - 1] - start

    def at(self, size_t steps, places=None):
        """Return the words so many steps away, sorted, or only those at the given places."""
        cdef size_t size = self.size(steps)
        cdef word_id* layer = self.words.items + self.start_of(steps)
        self.region.lexicon.sort(layer, size, Buffer())
        if places is None:
            return self.region.lexicon.words(layer, size)
        return [self.region.lexicon.word(layer[<size_t>place % size]) for place in places]


def histogram(Region region not None, progress):
    """Return, for 1, 2, ... steps, how many ordered pairs of words are that far apart.

    ``progress``, unless None, is called with each number of words done.
    """
    cdef Pool pool = region.with_edges()
    cdef Components components = region.components()
    cdef Waves waves = waves_over(pool.graph)
    cdef Workspace space = pool.take()
    cdef Buffer total_storage = zeroed(<size_t>pool.graph.words + 1, sizeof(uint64_t))
    cdef uint64_t* totals = <uint64_t*>total_storage.data
    cdef Ids sources = Ids()
    cdef size_t i = 0, steps, deepest = 0
    cdef uint64_t pairs
    while i < pool.graph.words:
        with nogil:
            i = choose_sources(space, components, i, sources)
            waves.start(sources.items, sources.count)
            steps, pairs = 0, waves.advance()
            while pairs:
                totals[steps] += pairs
                steps += 1
                pairs = waves.advance()
            deepest = max(deepest, steps)
        if progress is not None:
            progress(sources.count)
    # The workspace is not given back, since its numbers are no longer zero.
    return [totals[steps] for steps in range(deepest)]


cdef Py_ssize_t choose_sources(
    Workspace space, Components components, size_t place, Ids sources
) except -1 nogil:
    # Sources near each other reach a word at nearly the same level, so it is handled fewer times.
    # space.numbers marks the words taken. Returns the place of the first member not yet taken.
    cdef size_t i
    cdef word_id word
    sources.count = 0
    while place < space.graph.words:
        word = components.members[place]
        if space.numbers[word]:
            place += 1
            continue
        if sources.count == WIDTH:
            break
        space.begin(space.forward, &word, 1)
        while space.forward.head < space.forward.tail and sources.count < WIDTH:
            for i in range(space.forward.head, space.forward.tail):
                word = space.forward.queue[i]
                if sources.count < WIDTH and not space.numbers[word]:
                    space.numbers[word] = 1
                    push(sources, word)
            space.advance(space.forward)
        space.forget()
    return place
