"""A question in terms of ids: where the search starts, where it ends, and what it must avoid.

The two ends are taken out of the graph, and the search runs between their neighbours:

    hit to cog    first {hot}    last {dog, log}    blocked {cog}

So unlisted ends, avoided words and every kind of move can all use the same search.
"""

cimport cython
from libc.stdint cimport int64_t

from wordladder._core.edges.moves cimport INSERT_DELETE, is_step
from wordladder._core.subgraph cimport Subgraph
from wordladder._core.support.buffer cimport Ids, push
from wordladder._core.support.threads cimport peek
from wordladder._core.traversal.bfs cimport BLOCKED, NEEDS_EDGES, NO_LIMIT, UNREACHED, Workspace
from wordladder._core.traversal.components cimport known_apart
from wordladder._core.words.lexicon cimport Lexicon


cdef Query plan_query(Subgraph subgraph, object question):
    begin, end, avoid, unlisted_end = question
    cdef Lexicon lexicon = subgraph.lexicon
    cdef Py_ssize_t id, source = lexicon.find(<str?>begin), target = lexicon.find(<str?>end)
    cdef Query query = Query.__new__(Query)
    if not subgraph.moves & INSERT_DELETE and len(lexicon.coded(begin)) != len(lexicon.coded(end)):
        return None
    if not unlisted_end and begin != end and (target < 0 or end in avoid):
        return None
    query.subgraph, query.begin, query.end, query.blocked = subgraph, begin, end, Ids()
    query.direct = 0 if begin == end else -1
    if min(source, target) >= 0 and known_apart(peek(subgraph.known_components), source, target):
        query.first = query.last = query.blocked
        return query
    query.first = subgraph.neighbor_ids(begin, source)
    query.last = subgraph.neighbor_ids(end, target)
    if target < 0 and is_step(begin, end, subgraph.moves, lexicon.alphabet):
        query.direct = 1
    for id in range(query.first.count):
        if query.first.items[id] == target:
            query.direct = 1
    for id in (source, target):
        if id >= 0:
            push(query.blocked, id)
    for word in avoid:
        id = lexicon.find(<str?>word)
        if id >= 0:
            push(query.blocked, id)
    return query


@cython.final
cdef class Query:
    cdef Workspace search(self, int64_t* middle_steps):
        self.pool = self.subgraph.for_search()
        cdef Workspace space = self.pool.take()
        with nogil:
            space.set_marks(self.blocked, BLOCKED)
            middle_steps[0] = space.bidirectional(
                self.first.items, self.first.count, self.last.items, self.last.count, NO_LIMIT
            )
        if middle_steps[0] != NEEDS_EDGES:
            return space
        self.finish(space)
        self.subgraph.with_edges()
        return self.search(middle_steps)

    cdef int finish(self, Workspace space) except -1:
        space.reset()
        space.set_marks(self.blocked, 0)
        return self.pool.give_back(space)

    cdef list with_ends(self, list middle):
        return [self.begin] if self.direct == 0 else [self.begin, *middle, self.end]

    def distance(self):
        """Return the fewest steps, or None."""
        cdef int64_t middle_steps
        if self.direct >= 0:
            return self.direct
        self.finish(self.search(&middle_steps))
        return None if middle_steps == UNREACHED else middle_steps + 2
