"""The edges of the word graph, as compressed sparse rows.

One array holds every word's neighbours end to end, and another says where each word's begin:

    cog 0, dog 1, dot 2    starts  0 1 3 4    targets  1 | 0 2 | 1
"""

cimport cython
from libc.stdint cimport UINT32_MAX
from libc.string cimport memset

from wordladder._core.edges.buckets cimport Edges, KeyTable, no_edges
from wordladder._core.edges.moves cimport ANAGRAM, CHANGE, INSERT_DELETE
from wordladder._core.edges.tiles cimport join_in_tiles, wants_tiles
from wordladder._core.edges.wildcard_keys cimport join_anagrams, join_changes, join_deletions
from wordladder._core.support.buffer cimport Buffer, push, zeroed
from wordladder._core.support.machine cimport CACHE_BYTES, prefetch, release_freed_memory
from wordladder._core.support.signals cimport poll
from wordladder._core.support.threads cimport run_tasks, workers_for
from wordladder._core.words.packed_words cimport PackedWords


cdef enum:
    FEWEST_TIDIED_WORDS = 3000000  # for fewer, giving memory back costs more than it is worth
    ROW_BYTES = 20  # a typical word's start and targets
    TILED_JOBS = 8
    MOST_WRITERS = 4  # each needs a counter for every word


@cython.final
cdef class Adjacency:
    cdef int neighbors(self, word_id word, Ids found) except -1 nogil:
        cdef uint32_t i, j, target
        for i in range(self.starts[word], self.starts[word + 1]):
            target = self.targets[i]
            if target < self.words:
                push(found, target)
                continue
            for j in range(self.starts[target], self.starts[target + 1]):
                if self.targets[j] != word:
                    push(found, self.targets[j])
        return 0


cdef Adjacency without_edges(Lexicon lexicon, Lookup lookup):
    cdef Adjacency adjacency = Adjacency.__new__(Adjacency)
    adjacency.lexicon, adjacency.lookup, adjacency.memory = lexicon, lookup, Arena()
    adjacency.words = adjacency.nodes = lexicon.count
    return adjacency


@cython.final
cdef class Build:
    # Each job finds some of the edges. Taken in order, the parts are the same for any threads.
    cdef Adjacency graph
    cdef list jobs  # of a move, a place in the lexicon, and a range of positions
    cdef list parts  # the Edges of each job
    cdef list tables  # a KeyTable for each worker
    cdef list shares  # for each writer, the Ids of pairs that it lays out
    cdef list places  # for each writer, a Buffer with a zero and then a number for each node


cdef Adjacency build_adjacency(Lexicon lexicon, int moves):
    cdef Build build = Build.__new__(Build)
    cdef size_t i, part, parts, length
    cdef size_t workers = workers_for(lexicon.count)
    build.graph, build.jobs = without_edges(lexicon, None), []
    for i in range(lexicon.length_count):
        length = lexicon.packed[i].length
        parts = min(length, 2 * workers) if workers > 1 and lexicon.length_count == 1 else 1
        if lexicon.packed[i].limbs > 1:  # each part then starts with a pass over every limb
            parts = min(parts, workers)
        if wants_tiles(lexicon.packed + i):  # whose hubs are numbered by how the work is divided
            parts = min(length, <size_t>TILED_JOBS)
        for part in range(parts if moves & CHANGE else 0):
            build.jobs.append((CHANGE, i, length * part // parts, length * (part + 1) // parts))
        if moves & ANAGRAM:
            build.jobs.append((ANAGRAM, i, 0, 0))
        if moves & INSERT_DELETE and i and lexicon.packed[i - 1].length + 1 == length:
            build.jobs.append((INSERT_DELETE, i, 0, 0))
    build.parts, build.tables = [None] * len(build.jobs), [KeyTable() for _ in range(workers)]
    tidy_up(lexicon)
    run_tasks(find_edges, build, len(build.jobs), workers)
    build.tables = None
    tidy_up(lexicon)
    lay_out(build, build.graph, min(workers, <size_t>MOST_WRITERS))
    build.places = None
    tidy_up(lexicon)
    return build.graph


cdef void tidy_up(Lexicon lexicon) noexcept:
    # malloc keeps what each stage frees, which would add half to a large graph's peak.
    if lexicon.count >= FEWEST_TIDIED_WORDS:
        release_freed_memory()


cdef int find_edges(object context, size_t job, size_t worker) except -1:
    cdef Build build = context
    cdef Edges edges = no_edges()
    cdef size_t move, place, start, stop
    move, place, start, stop = build.jobs[job]
    cdef const PackedWords* packed = build.graph.lexicon.packed + place
    if move == CHANGE and wants_tiles(packed):
        join_in_tiles(edges, build.tables[worker], packed, start, stop)
    elif move == CHANGE:
        join_changes(edges, build.tables[worker], packed, start, stop)
    elif move == ANAGRAM:
        join_anagrams(edges, build.tables[worker], packed)
    else:
        join_deletions(edges, packed - 1, packed)
    if edges.pairs.capacity * sizeof(uint32_t) > CACHE_BYTES:  # small blocks are not worth it
        edges.pairs.trim()
    build.parts[job] = edges
    return 0


cdef int lay_out(Build build, Adjacency graph, size_t writers) except -1:
    cdef Edges edges
    cdef Ids pairs
    cdef uint64_t size = 0, shared = 0
    cdef size_t i
    for edges in build.parts:
        for i in range(edges.memberships.count // 2):
            edges.memberships.items[2 * i + 1] += graph.nodes
        size += edges.pairs.count + edges.memberships.count
        graph.nodes += edges.hubs
        graph.edge_count += edges.count
    if size > UINT32_MAX - PADDING:
        raise MemoryError("these words have more than 2 ** 31 edges, which cannot be numbered")
    graph.targets = <uint32_t*>graph.memory.allocate(size + PADDING, sizeof(uint32_t))
    memset(graph.targets + size, 0, PADDING * sizeof(uint32_t))
    build.shares, build.places = [[] for _ in range(writers)], [None] * writers
    for pairs in [edges.pairs for edges in build.parts] + [
        edges.memberships for edges in build.parts
    ]:
        build.shares[(shared + pairs.count // 2) * writers // (size + 1)].append(pairs)
        shared += pairs.count
    build.parts = edges = pairs = None
    # A counting sort: each writer counts what it has for each row, which says where its share of
    # that row begins, and then fills it in.
    run_tasks(count_ends, build, writers, writers)
    find_places(build, graph)
    run_tasks(place_ends, build, writers, writers)
    # The last writer has stopped at the end of each row, which is where the next row starts.
    graph.memory.buffers.append(build.places[writers - 1])
    graph.starts = places_of(build, writers - 1) - 1
    return 0


cdef uint32_t* places_of(Build build, size_t writer) except NULL:
    return <uint32_t*>(<Buffer>build.places[writer]).data + 1


cdef int count_ends(object context, size_t writer, size_t worker) except -1:
    cdef Build build = context
    build.places[writer] = zeroed(<size_t>build.graph.nodes + 1, sizeof(uint32_t))
    cdef uint32_t* counts = places_of(build, writer)
    cdef const uint32_t* ends
    cdef Ids pairs
    cdef size_t i
    for pairs in build.shares[writer]:
        with nogil:
            ends = pairs.items
            for i in range(pairs.count // 2):
                counts[ends[2 * i]] += 1
                counts[ends[2 * i + 1]] += 1
                poll(i)
    return 0


cdef int find_places(Build build, Adjacency graph) except -1:
    cdef uint32_t* places[MOST_WRITERS]
    cdef uint32_t node, total = 0
    cdef size_t writer, writers = len(build.places)
    for writer in range(writers):
        places[writer] = places_of(build, writer)
    for node in range(graph.nodes):
        for writer in range(writers):
            places[writer][node], total = total, total + places[writer][node]
    return 0


cdef int place_ends(object context, size_t writer, size_t worker) except -1:
    cdef Build build = context
    cdef Ids pairs
    # Freeing each part once it is placed keeps the peak of memory down.
    while build.shares[writer]:
        pairs = build.shares[writer].pop(0)
        tidy_up(build.graph.lexicon)
        place_pairs(pairs.items, pairs.count, places_of(build, writer), build.graph)
    return 0


cdef int place_pairs(
    const uint32_t* ends, size_t count, uint32_t* places, Adjacency graph
) except -1:
    cdef uint32_t* targets = graph.targets
    cdef uint32_t a, b, a_place, b_place
    cdef size_t i, fetching_until = count if graph.nodes > CACHE_BYTES // ROW_BYTES else 0
    with nogil:
        for i in range(count // 2):
            if 2 * i + 65 < fetching_until:
                prefetch(places + ends[2 * i + 65])
                prefetch(targets + places[ends[2 * i + 32]])
                prefetch(targets + places[ends[2 * i + 33]])
            a, b = ends[2 * i], ends[2 * i + 1]
            a_place, b_place = places[a], places[b]
            places[a], places[b] = a_place + 1, b_place + 1
            targets[a_place], targets[b_place] = b, a
            poll(i)
    return 0
