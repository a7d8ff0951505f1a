"""A question in terms of ids: where the search starts, where it ends, and what it must avoid.

Unless it is for a shortest ladder between listed words, the two ends are taken out of the graph,
and the search runs between their neighbours:

    hit to cog    first {hot}    last {dog, log}    blocked {cog}

So unlisted ends, avoided words and every kind of move can all use the same search.
"""

cimport cython

from wordladder._core.edges.moves cimport INSERT_DELETE, is_step
from wordladder._core.methods cimport (
    DETOURS,
    choose_method,
    distance_between,
    neighbor_ids,
    run_search,
    search_between,
)
from wordladder._core.support.buffer cimport push
from wordladder._core.support.threads cimport peek
from wordladder._core.traversal.bfs cimport NO_LIMIT, UNREACHED
from wordladder._core.traversal.components cimport known_apart
from wordladder._core.words.lexicon cimport Lexicon


cdef Query plan_query(Subgraph subgraph, object question):
    begin, end, avoid, unlisted_end = question
    cdef Lexicon lexicon = subgraph.lexicon
    cdef Py_ssize_t id, source = lexicon.find(<str?>begin), target = lexicon.find(<str?>end)
    cdef Query query = Query.__new__(Query)
    if min(source, target) < 0 and not subgraph.moves & INSERT_DELETE:
        if len(lexicon.coded(begin)) != len(lexicon.coded(end)):
            return None
    if not unlisted_end and begin != end and (target < 0 or end in avoid):
        return None
    query.subgraph, query.begin, query.end = subgraph, begin, end
    query.source, query.target, query.blocked = source, target, Ids.__new__(Ids)
    query.direct = -1
    for word in avoid or ():
        id = lexicon.find(<str?>word)
        if id >= 0 and id != source and id != target:
            push(query.blocked, id)
    query.plain = min(source, target) >= 0 and query.blocked.count == 0
    return query


@cython.final
@cython.no_gc
cdef class Query:
    cdef int find_neighbors(self) except -1:
        cdef Subgraph subgraph = self.subgraph
        cdef Py_ssize_t id
        for id in (self.source, self.target):
            if id >= 0:
                push(self.blocked, id)
        self.direct = 0 if self.begin == self.end else -1
        if min(self.source, self.target) >= 0 and known_apart(
            peek(subgraph.known_components), self.source, self.target
        ):
            self.first = self.last = Ids()
            return 0
        self.first = neighbor_ids(subgraph, self.begin, self.source)
        self.last = neighbor_ids(subgraph, self.end, self.target)
        if is_step(self.begin, self.end, subgraph.moves, subgraph.lexicon.alphabet):
            self.direct = 1
        return 0

    cdef Workspace search(self):
        self.last.make_room(1)  # NULL would mean a search from one end
        return run_search(
            self.subgraph, self.first.items, self.first.count, self.last.items, self.last.count,
            self.blocked, NO_LIMIT,
        )

    cdef list with_ends(self, list middle):
        return [self.begin] if self.direct == 0 else [self.begin, *middle, self.end]

    def distance(self):
        """Return the fewest steps, or None."""
        if self.plain:
            return distance_between(self.subgraph, self.source, self.target)
        cdef Workspace space
        cdef int method, outer_steps = 0
        if self.first is None and min(self.source, self.target) >= 0:
            if known_apart(peek(self.subgraph.known_components), self.source, self.target):
                return None
            method = choose_method(self.subgraph, DETOURS, 1, 0)
            space = search_between(
                self.subgraph, method, self.source, self.target, self.blocked, False
            )
        else:
            if self.first is None:
                self.find_neighbors()
            if self.direct >= 0:
                return self.direct
            space, outer_steps = self.search(), 2
        steps = space.steps
        space.give_back()
        return None if steps == UNREACHED else steps + outer_steps
