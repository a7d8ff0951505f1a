"""Writes a row of text for each word, in any style: plain, a table, TSV or JSON.

Python says once how each letter is written. After that no word becomes a Python object.
"""

cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t
from libc.string cimport memmove

from wordladder._core.analysis.listing cimport Listing
from wordladder._core.engine cimport Engine
from wordladder._core.methods cimport neighbor_ids, run_search
from wordladder._core.subgraph cimport Subgraph
from wordladder._core.support.buffer cimport Buffer, Ids, push
from wordladder._core.support.machine cimport new_text
from wordladder._core.support.signals cimport spend
from wordladder._core.traversal.bfs cimport Workspace, layer_start
from wordladder._core.words.lexicon cimport Lexicon, frequency_of, packed_holding, word_id
from wordladder._core.words.packed_words cimport PackedWords, spell


cdef enum:
    BLOCK = 1 << 17  # characters that are given out at a time, or else one row


@cython.final
cdef class RowWriter:
    """Neighbours are the words up to ``within`` steps away, nearest first."""

    cdef Engine engine
    cdef object style
    cdef int64_t within
    cdef Ids opening, before_frequency, before_count, before_neighbors, before_distances
    cdef Ids closing, gap, quote, guarded
    cdef size_t word_width, count_width
    cdef list escapes  # by letter's code: Ids, or None if it is written as it is; empty if all are
    cdef bint spaced
    cdef Ids text  # code points
    cdef Ids near, layer_ends  # of the word in hand
    cdef Buffer scratch
    cdef size_t unchecked

    def __cinit__(self, Engine engine not None, style, int64_t within):
        self.engine, self.style, self.within, self.escapes = engine, style, within, []
        self.spaced = engine.spelling.letters == "spaced"
        self.opening, self.closing = points(style.opening), points(style.closing)
        self.before_frequency = points(style.before_frequency)
        self.before_count = points(style.before_count)
        self.before_neighbors = points(style.before_neighbors)
        self.before_distances = points(style.before_distances)
        self.gap, self.quote = points(style.gap), points(style.quote)
        self.guarded = points(style.guarded)
        self.word_width, self.count_width = style.word_width, style.count_width
        self.text, self.near, self.layer_ends, self.scratch = Ids(), Ids(), Ids(), Buffer()

    def every_word(self, length):
        """Yield blocks of rows for the whole dictionary, or for one length without neighbours."""
        cdef Listing listing = Listing(self.engine, length)
        cdef bint counts_only = self.within == 1 and self.before_neighbors is None
        cdef Ids ids, degrees = None
        cdef const PackedWords* packed
        cdef Subgraph subgraph
        cdef size_t i, start
        cdef word_id id
        self.learn_letters(listing.lexicon)
        if self.before_count is not None:
            degrees = listing.degrees()  # which builds every edge
        for ids in listing.blocks():
            for i in range(ids.count):
                id, start = ids.items[i], self.open_row()
                self.put_word(listing.lexicon, id, True)
                self.pad(start + self.word_width)
                if self.before_frequency is not None:
                    self.put_frequency(frequency_of(listing.lexicon, id))
                if degrees is not None and (counts_only or degrees.items[id] == 0):
                    self.near.count = self.layer_ends.count = 0
                    self.put_neighbors(None, degrees.items[id])
                elif degrees is not None:
                    packed = packed_holding(listing.lexicon, id)
                    subgraph = self.engine.subgraph(packed.length)
                    # A subgraph of one length numbers its words from 0.
                    id -= packed.first * (subgraph.lexicon.length_count == 1)
                    self.near.count = 0
                    subgraph.with_edges().graph.neighbors(id, self.near)
                    self.find_layers(subgraph, id)
                    self.put_neighbors(subgraph.lexicon, self.near.count)
                put(self.text, self.closing)
                if self.text.count >= BLOCK:
                    yield self.taken()
        yield self.taken()

    def every_edge(self, length):
        """The same with a row for each pair of neighbours, which have the gap between them."""
        cdef Listing listing = Listing(self.engine, length)
        cdef Ids ids, degrees = listing.degrees()  # which builds every edge
        cdef size_t i, j
        self.learn_letters(listing.lexicon)
        for ids in listing.blocks():
            for i in range(ids.count):
                if degrees.items[ids.items[i]] == 0:
                    continue
                listing.later_neighbors(ids.items[i], self.near)
                for j in range(self.near.count):
                    self.open_row()
                    self.put_word(listing.lexicon, ids.items[i], True)
                    put(self.text, self.gap)
                    self.put_word(listing.lexicon, self.near.items[j], True)
                    put(self.text, self.closing)
                    if self.text.count >= BLOCK:
                        yield self.taken()
            spend(&self.unchecked, 16 * ids.count)
        yield self.taken()

    def given_words(self, words):
        """The same for some words, listed or not, which are spelled as the dictionary does."""
        cdef Subgraph subgraph
        cdef set known = set()
        cdef size_t start
        for word in words:
            subgraph = self.engine.subgraph_of(word)
            if subgraph not in known:
                known.add(subgraph)
                self.learn_letters(subgraph.lexicon)
            start = self.open_row()
            put(self.text, points(self.style.quote + self.style.escape(word) + self.style.quote))
            self.guard(start)
            self.pad(start + self.word_width)
            id = subgraph.lexicon.find(word)
            self.near = neighbor_ids(subgraph, word, id)
            self.find_layers(subgraph, id)
            self.put_neighbors(subgraph.lexicon, self.near.count)
            put(self.text, self.closing)
            if self.text.count >= BLOCK:
                yield self.taken()
        yield self.taken()

    cdef int learn_letters(self, Lexicon lexicon) except -1:
        cdef size_t i, rank
        cdef uint32_t code
        alphabet = self.engine.alphabet
        for i in range(lexicon.length_count):
            for rank in range(lexicon.packed[i].alphabet_size):
                code = lexicon.packed[i].alphabet[rank]
                letter = chr(code) if alphabet is None else alphabet.sorted_letters[code]
                if (written := self.style.escape(letter)) != chr(code) or alphabet is not None:
                    self.escapes += [None] * max(0, <int64_t>code + 1 - len(self.escapes))
                    self.escapes[code] = points(written)
        return 0

    cdef int find_layers(self, Subgraph subgraph, Py_ssize_t id) except -1:
        # Adds the words further off to the neighbours in `near`, and sorts each layer.
        cdef Ids itself
        cdef Workspace space
        cdef size_t i, first, depth, start = 0
        self.layer_ends.count = 0
        if self.within == 1 or self.near.count == 0:
            push(self.layer_ends, self.near.count)
        else:
            itself = Ids()
            if id >= 0:
                push(itself, id)
            space = run_search(
                subgraph, self.near.items, self.near.count, NULL, 0, itself, self.within - 1
            )
            self.near.count = 0
            for depth in range(space.forward.layer_ends.count):
                first = layer_start(space.forward, depth)
                for i in range(first, space.forward.layer_ends.items[depth]):
                    if space.forward.queue[i] < space.graph.words:
                        push(self.near, space.forward.queue[i])
                push(self.layer_ends, self.near.count)
            space.give_back()
        for depth in range(self.layer_ends.count if self.before_neighbors is not None else 0):
            i = self.layer_ends.items[depth]
            subgraph.lexicon.sort(self.near.items + start, i - start, self.scratch)
            start = i
        return spend(&self.unchecked, 16 * self.near.count)

    cdef int put_neighbors(self, Lexicon lexicon, size_t count) except -1:
        cdef size_t i, depth = 0
        put(self.text, self.before_count)
        self.put_number(count, self.count_width)
        if self.before_neighbors is None or (self.count_width and count == 0):
            return 0
        put(self.text, self.before_neighbors)
        for i in range(count):
            if i:
                put(self.text, self.gap)
            self.put_word(lexicon, self.near.items[i], i == 0)
        if self.before_distances is not None:
            put(self.text, self.before_distances)
            for i in range(count):
                if i:
                    put(self.text, self.gap)
                depth += i == self.layer_ends.items[depth]
                self.put_number(depth + 1, 0)
        return 0

    cdef int put_word(self, Lexicon lexicon, word_id id, bint starts_a_cell) except -1:
        cdef const PackedWords* packed = packed_holding(lexicon, id)
        cdef size_t start = self.text.count
        put(self.text, self.quote)
        if self.escapes:
            self.put_escaped(packed, id - packed.first)
        else:
            reserve(self.text, packed.length)
            spell(packed, id - packed.first, self.text.items + self.text.count)
            self.text.count += packed.length
        put(self.text, self.quote)
        if starts_a_cell:
            self.guard(start)
        return spend(&self.unchecked, 8 + packed.length)

    cdef int put_escaped(self, const PackedWords* packed, size_t index) except -1:
        cdef uint32_t* codes = <uint32_t*>self.scratch.reserve(packed.length, sizeof(uint32_t))
        cdef size_t i
        spell(packed, index, codes)
        for i in range(packed.length):
            if i and self.spaced:
                push(self.text, c" ")
            if codes[i] < <size_t>len(self.escapes) and self.escapes[codes[i]] is not None:
                put(self.text, <Ids>self.escapes[codes[i]])
            else:
                push(self.text, codes[i])
        return 0

    cdef int guard(self, size_t start) except -1:
        cdef uint32_t* cell
        cdef size_t i
        for i in range(self.guarded.count):
            if self.text.items[start] == self.guarded.items[i]:
                push(self.text, 0)
                cell = self.text.items + start
                memmove(cell + 1, cell, 4 * (self.text.count - start - 1))
                cell[0] = c"'"
                break
        return 0

    cdef int put_frequency(self, double frequency) except -1:
        put(self.text, self.before_frequency)
        if frequency < 1e15 and frequency == <uint64_t>frequency:
            return self.put_number(<uint64_t>frequency, 0)
        return put(self.text, points(self.style.number(frequency)))

    cdef int put_number(self, uint64_t number, size_t width) except -1:
        if number >= 10:
            self.put_number(number // 10, width - (width > 0))
        elif width > 1:
            self.pad(self.text.count + width - 1)
        return push(self.text, c"0" + number % 10)

    cdef Py_ssize_t open_row(self) except -1:
        put(self.text, self.opening)
        return self.text.count

    cdef int pad(self, size_t end) except -1:
        while self.text.count < end:
            push(self.text, c" ")
        return 0

    cdef str taken(self):
        reserve(self.text, 1)
        text = new_text(4, self.text.items, self.text.count)
        self.text.count = 0
        return text


cdef Ids points(str text):
    if text is None:
        return None
    cdef Ids codes = Ids()
    for letter in text:
        push(codes, <uint32_t><Py_UCS4>letter)
    return codes


cdef inline int reserve(Ids text, size_t size) except -1:
    return text.make_room(size) if text.count + size > text.capacity else 0


cdef inline int put(Ids text, Ids piece) except -1:
    cdef size_t i
    reserve(text, piece.count)
    for i in range(piece.count):
        text.items[text.count + i] = piece.items[i]
    text.count += piece.count
    return 0
