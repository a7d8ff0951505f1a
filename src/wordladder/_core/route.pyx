"""Prepares the search between two words that may be unlisted, around words to avoid."""

cimport cython
from libc.stdint cimport int64_t

from wordladder._core.buffer cimport Ids, push
from wordladder._core.moves cimport is_step
from wordladder._core.region cimport NO_LIMIT, Region, known_apart
from wordladder._core.search cimport BLOCKED, OUT_OF_PROBES, UNREACHED, Workspace


cdef Route plan_route(Region region, str begin, str end, object avoid):
    cdef Route route = Route.__new__(Route)
    cdef Py_ssize_t id, source = region.lexicon.find(begin), target = region.lexicon.find(end)
    route.region, route.begin, route.end = region, begin, end
    route.direct = 0 if begin == end else 1 if is_step(begin, end, region.moves) else -1
    route.blocked = Ids()
    if source >= 0 and target >= 0 and known_apart(region.known_components, source, target):
        route.first = route.last = route.blocked
        return route
    route.first, route.last = region.neighbor_ids(begin), region.neighbor_ids(end)
    for id in (source, target):
        if id >= 0:
            push(route.blocked, id)
    for word in avoid:
        id = region.lexicon.find(<str?>word)
        if id >= 0:
            push(route.blocked, id)
    return route


@cython.final
cdef class Route:
    cdef Workspace search(self, int64_t* middle_steps):
        self.pool = self.region.for_search()
        cdef Workspace space = self.pool.take()
        with nogil:
            space.set_marks(self.blocked, BLOCKED)
            middle_steps[0] = space.meet(
                self.first.items, self.first.count, self.last.items, self.last.count, NO_LIMIT
            )
        if middle_steps[0] != OUT_OF_PROBES:
            return space
        self.finish(space)
        self.region.with_edges()
        return self.search(middle_steps)

    cdef int finish(self, Workspace space) except -1:
        space.forget()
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
