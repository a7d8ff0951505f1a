"""Gives out the core's arrays to be saved, and takes saved ones back to be used where they lie.

The search loops check no bounds, so everything that they rely on is checked here, and ValueError
says what does not hold. The arrays are memoryviews in this machine's byte order, aligned to 8.
"""

from cpython.buffer cimport PyBUF_READ
from cpython.memoryview cimport PyMemoryView_FromMemory, PyMemoryView_GET_BUFFER
from libc.float cimport DBL_MAX
from libc.stdint cimport uint32_t, uint64_t

from wordladder._core.edges.adjacency cimport PADDING, Adjacency, without_edges
from wordladder._core.labels.landmark_labels cimport Labels, Span
from wordladder._core.subgraph cimport Subgraph
from wordladder._core.support.hashing cimport mix
from wordladder._core.support.settings cimport multiplier
from wordladder._core.support.signals cimport spend
from wordladder._core.traversal.bfs cimport pool_for
from wordladder._core.words.lexicon cimport Lexicon
from wordladder._core.words.packed_words cimport (
    PackedStorage,
    PackedWords,
    compare_rows,
    index_rows,
    row_of,
    with_alphabet,
)


cdef object view(const void* data, size_t size):
    return PyMemoryView_FromMemory(<char*>data, size, PyBUF_READ)


cdef void* items_in(object array, uint64_t count, size_t item_size) except? NULL:
    require(type(array) is memoryview and array.nbytes == count * item_size, "a wrong size")
    require(<size_t>PyMemoryView_GET_BUFFER(array).buf % min(item_size, 8) == 0, "a wrong offset")
    return PyMemoryView_GET_BUFFER(array).buf


cdef int require(bint holds, str fault) except -1:
    if not holds:
        raise ValueError(fault)
    return 0


def word_arrays_of(Subgraph subgraph not None):
    """Return a dict for each length. Its views are valid only while the subgraph is alive."""
    cdef const PackedWords* packed
    cdef size_t i
    words = []
    for i in range(subgraph.lexicon.length_count):
        packed = subgraph.lexicon.packed + i
        words.append({
            "length": packed.length,
            "count": packed.count,
            "alphabet": view(packed.alphabet, 4 * <size_t>packed.alphabet_size),
            "rows": view(packed.rows, 8 * <size_t>packed.count * packed.limbs),
        })
        if packed.frequencies != NULL:
            words[i]["frequencies"] = view(packed.frequencies, 8 * <size_t>packed.count)
    return words


def built_arrays_of(Subgraph subgraph not None):
    """Likewise return a dict for the edges, and one or None for the labels."""
    cdef Adjacency graph = subgraph.with_edges().graph
    cdef Labels labels = subgraph.labels.get()
    edges = {
        "edge_count": graph.edge_count,
        "starts": view(graph.starts, 4 * (<size_t>graph.nodes + 1)),
        "targets": view(graph.targets, 4 * (<size_t>graph.starts[graph.nodes] + PADDING)),
    }
    return edges, None if labels is None else {
        "distance_bits": labels.distance_bits,
        "landmarks": labels.landmarks,
        "spans": view(labels.spans, graph.words * sizeof(Span)),
        "entries": view(labels.entries, 4 * labels.entry_count),
    }


def words_from(
    uint32_t codes, *, uint32_t length, uint32_t count, alphabet, rows, frequencies=None
):
    """``codes`` is above every code point that may be a letter."""
    cdef size_t i, size = len(alphabet) // 4, unchecked = 0
    cdef const uint32_t* letters = <uint32_t*>items_in(alphabet, size, 4)
    require(length and count and size, "no words")
    for i in range(size):
        require(letters[i] < codes and (i == 0 or letters[i - 1] < letters[i]), "a wrong letter")
    cdef PackedStorage storage = with_alphabet(length, letters, size)
    cdef PackedWords* packed = &storage.packed
    cdef bint sound = True
    storage.views, packed.count = (rows, frequencies), count
    packed.rows = <uint64_t*>items_in(rows, <uint64_t>count * packed.limbs, 8)
    if frequencies is not None:
        packed.frequencies = <double*>items_in(frequencies, count, 8)
    with nogil:
        for i in range(count):
            sound &= is_word(packed, row_of(packed, i))
            if i:
                sound &= compare_rows(row_of(packed, i - 1), row_of(packed, i), packed.limbs) < 0
            sound &= packed.frequencies == NULL or 0 <= packed.frequencies[i] <= DBL_MAX
            spend(&unchecked, length)
    require(sound, "words that are misspelt or out of order")
    index_rows(storage)
    return storage


cdef inline bint is_word(const PackedWords* packed, const uint64_t* row) noexcept nogil:
    # Every rank is in the alphabet, and every other bit is 0.
    cdef uint32_t i, _, letters, unused, worst = 0
    cdef uint64_t limb, stray = 0, mask = (1ULL << packed.bits) - 1
    for i in range(packed.limbs):
        letters = min(packed.per_limb, packed.length - i * packed.per_limb)
        unused = (packed.per_limb - letters) * packed.bits
        limb, stray = row[i] >> unused, stray | row[i] & ((1ULL << unused) - 1)
        for _ in range(letters):
            worst, limb = max(worst, <uint32_t>(limb & mask)), limb >> packed.bits
        stray |= limb
    return stray == 0 and worst < packed.alphabet_size


def edges_from(Lexicon lexicon not None, *, uint64_t edge_count, starts, targets):
    cdef Adjacency graph = without_edges(lexicon, None)
    cdef uint64_t balance = 0, factor = multiplier()
    cdef size_t unchecked = 0
    cdef uint32_t node, edge, target
    cdef bint sound = True
    require(graph.words < len(starts) // 4 < 2**31, "a wrong size")
    graph.views, graph.edge_count, graph.nodes = (starts, targets), edge_count, len(starts) // 4 - 1
    graph.starts = <uint32_t*>items_in(starts, graph.nodes + 1, 4)
    graph.targets = <uint32_t*>items_in(targets, <uint64_t>graph.starts[graph.nodes] + PADDING, 4)
    for node in range(graph.nodes):
        sound &= graph.starts[node] <= graph.starts[node + 1]
    require(sound and graph.starts[0] == 0, "rows that are out of order")
    with nogil:
        for node in range(graph.nodes):
            for edge in range(graph.starts[node], graph.starts[node + 1]):
                target = graph.targets[edge]
                sound &= target != node and target < graph.nodes and min(node, target) < graph.words
                # An edge and its reverse cancel out, and nothing else is likely to.
                balance += mix(<uint64_t>node << 32 | target, factor)
                balance -= mix(<uint64_t>target << 32 | node, factor)
            spend(&unchecked, 1 + graph.starts[node + 1] - graph.starts[node])
    require(sound and balance == 0, "an edge that leads nowhere, or only one way")
    return pool_for(graph)


def labels_from(Lexicon lexicon not None, *, int distance_bits, size_t landmarks, spans, entries):
    cdef Labels labels = Labels.__new__(Labels)
    cdef uint64_t total = 0
    cdef size_t word, i, unchecked = 0
    cdef uint32_t largest = 0
    cdef Span span
    require(0 < distance_bits <= 24 and 0 < landmarks <= lexicon.count, "a wrong size")
    labels.owners, labels.idle_tables = (spans, entries), []
    labels.distance_bits, labels.landmarks = distance_bits, landmarks
    labels.entry_count, labels.size = len(entries) // 4, len(spans) + len(entries)
    labels.spans = <Span*>items_in(spans, lexicon.count, sizeof(Span))
    labels.entries = <uint32_t*>items_in(entries, labels.entry_count, 4)
    for word in range(lexicon.count):
        span = labels.spans[word]
        total += <uint64_t>span.block + span.size
        require(
            max(total, <uint64_t>span.start + span.block + span.size) <= labels.entry_count,
            "a label that lies outside its section",
        )
        for i in range(span.size):
            largest = max(largest, labels.entries[<size_t>span.start + span.block + i])
        spend(&unchecked, 4 + span.size)
    require(largest >> distance_bits < landmarks, "an unknown landmark")
    return labels
