"""A question in terms of ids: where the search starts, where it ends, and what it must avoid.

Each end is a set of words. A listed word is a set of one, and an unlisted word is its neighbours:

    hit to cog    start {hot}, a step from hit    finish {cog}

So every method serves both. Of many words to avoid, a search looks up only those that it meets,
until that has cost about what reading them all would.
"""

cimport cython

from wordladder._core.edges.moves cimport INSERT_DELETE, is_step
from wordladder._core.methods cimport neighbor_ids
from wordladder._core.support.machine cimport NONE, text_data, text_width
from wordladder._core.support.signals cimport poll
from wordladder._core.support.sorting cimport sort_numbers
from wordladder._core.support.threads cimport peek
from wordladder._core.traversal.bfs cimport listed_end
from wordladder._core.traversal.components cimport known_apart
from wordladder._core.words.lexicon cimport Lexicon
from wordladder._core.words.packed_words cimport encode
from wordladder._core.words.sifting cimport FEW_ENTRIES


cdef enum:
    ENTRIES_PER_LOOKUP = 4  # a search that goes on from a word costs more than looking it up


cdef Query plan_query(Subgraph subgraph, begin, end, avoid, bint unlisted_end):
    cdef Lexicon lexicon = subgraph.lexicon
    cdef Py_ssize_t source = lexicon.find(<str?>begin), target = lexicon.find(<str?>end)
    cdef Query query = Query.__new__(Query)
    if min(source, target) < 0 and not subgraph.moves & INSERT_DELETE:
        if len(lexicon.coded(begin)) != len(lexicon.coded(end)):
            return None
    cdef size_t entries = len(avoid)
    query.direct = 0 if source == target and begin == end else -1
    if query.direct and (target < 0 or (entries and end in avoid)) and not unlisted_end:
        return None
    query.subgraph, query.begin, query.end = subgraph, begin, end
    query.source, query.target = <word_id>source, <word_id>target
    query.start, query.finish = listed_end(&query.source), listed_end(&query.target)
    if source < 0:
        query.first = around(subgraph, begin, &query.start, query.rows)
    if target < 0:
        query.last = around(subgraph, end, &query.finish, query.rows + 1)
    if max(source, target) < 0 and is_step(begin, end, subgraph.moves, lexicon.alphabet):
        query.direct = 1
    query.avoided, query.unread = Ids.__new__(Ids), avoid if entries else None
    query.patience = entries // ENTRIES_PER_LOOKUP
    if 0 < entries <= FEW_ENTRIES:
        query.read_all()
    return query


cdef Ids around(Subgraph subgraph, str word, End* end, uint64_t* row):
    # Makes an unlisted word's neighbours its end, which is valid for as long as the result is.
    cdef Ids near = neighbor_ids(subgraph, word, -1)
    end[0] = End(near.items, near.count, 1, NULL)
    if subgraph.hamming is not None and near.count:
        coded = subgraph.lexicon.coded(word)
        if encode(subgraph.lexicon.packed, text_data(coded), text_width(coded), row):
            end.row = row
    return near


@cython.final
@cython.no_gc
cdef class Query:
    cdef bint avoids(self, word_id word) except -1:
        self.patience -= 1
        if self.subgraph.lexicon.word(word) not in self.unread:
            return False
        push(self.avoided, word)
        return True

    cdef int read_all(self) except -1:
        cdef Py_ssize_t id
        cdef size_t place = 0
        for word in self.unread or ():
            id = self.subgraph.lexicon.find(word) if isinstance(word, str) else -1
            if id >= 0 and <word_id>id != self.source and <word_id>id != self.target:
                push(self.avoided, id)
            poll(place, cost=16)
            place += 1
        self.unread = None
        return 0

    cdef bint has_detours(self) noexcept:
        return self.unread is not None or self.avoided.count

    cdef int find_neighbors(self) except -1:
        cdef Subgraph subgraph = self.subgraph
        if NONE not in (self.source, self.target) and known_apart(
            peek(subgraph.known_components), self.source, self.target
        ):
            self.first = self.last = Ids()
            return 0
        if self.source != NONE:
            self.first = neighbor_ids(subgraph, self.begin, self.source)
        if self.target != NONE:
            self.last = neighbor_ids(subgraph, self.end, self.target)
        sort_numbers(self.first.items, self.first.count, subgraph.lexicon.count)
        sort_numbers(self.last.items, self.last.count, subgraph.lexicon.count)
        if holds(self.first, self.target) or holds(self.last, self.source):
            self.direct = 1
        return 0

    cdef Workspace take_workspace(self):
        cdef Workspace space = self.subgraph.with_edges().take(Ids())
        cdef word_id end
        for end in (self.source, self.target):
            if end != NONE:
                block(space, end)
        block_avoided(self, space)
        return space

    cdef int screen(self, Workspace space, word_id word) except -1:
        if self.unread is None or space.marks[word] == BLOCKED:
            return 0
        if self.patience < 0:
            return self.screen_all(space)
        return block(space, word) if self.avoids(word) else 0

    cdef int screen_all(self, Workspace space) except -1:
        if self.unread is not None:
            self.read_all()
            block_avoided(self, space)
        return 0

    cdef list with_ends(self, list middle):
        return [self.begin] if self.direct == 0 else [self.begin, *middle, self.end]


cdef int block_avoided(Query query, Workspace space) except -1:
    cdef size_t i
    for i in range(query.avoided.count):
        block(space, query.avoided.items[i])
    return 0
