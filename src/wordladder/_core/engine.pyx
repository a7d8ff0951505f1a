"""A whole dictionary: it sends each question to the region that can answer it."""

cimport cython

from wordladder._core.intake cimport Intake
from wordladder._core.lexicon cimport gather
from wordladder._core.moves cimport INSERT_DELETE
from wordladder._core.region cimport Region, new_region
from wordladder._core.route cimport Route, plan_route
from wordladder._core.shelf cimport pack

from _thread import RLock


@cython.final
cdef class Engine:
    """Words are packed a length at a time, when first asked about. Safe to share."""

    def __cinit__(self, Intake intake not None, int moves):
        self.moves, self.weighted = moves, intake.weighted
        self.piles = intake.hand_over()
        self.lengths = tuple(sorted(self.piles))
        self.made, self.lock = {}, RLock()
        self.empty = new_region(gather([]), moves)

    cpdef Region region(self, size_t length):
        """Return the region that a word of this length belongs to, listed or not."""
        key = 0 if self.moves & INSERT_DELETE else length
        region = self.made.get(key)
        if region is not None:
            return region
        with self.lock:
            if key not in self.made:
                lengths = (key,) if key else self.lengths
                if key and key not in self.piles:
                    return self.empty
                shelves = [pack(self.piles[each]) for each in lengths]
                self.made[key] = new_region(gather(shelves), self.moves)
                for each in lengths:
                    del self.piles[each]
            return self.made[key]

    def regions(self):
        """Return every region, shortest words first."""
        lengths = self.lengths[:1] if self.moves & INSERT_DELETE else self.lengths
        return [self.region(length) for length in lengths]

    cpdef Route route(self, str begin, str end, object avoid, bint unlisted_end):
        """Return the route between two words, or None if the rules allow no ladder at all."""
        cdef Region region = self.region(len(begin))
        if len(begin) != len(end) and not self.moves & INSERT_DELETE:
            return None
        if not unlisted_end and begin != end and (region.lexicon.find(end) < 0 or end in avoid):
            return None
        return plan_route(region, begin, end, avoid)

    cpdef object distance(self, str begin, str end, object avoid, bint unlisted_end):
        """Return the fewest steps between two words, or None."""
        steps = False if avoid else self.listed_distance(begin, end)
        if steps is not False:
            return steps
        route = self.route(begin, end, avoid, unlisted_end)
        return None if route is None else route.distance()

    cpdef object listed_distance(self, object begin, object end):
        """Return the same as ``distance`` if both are plain listed strings, else False.

        It spares the commonest question the wrapper's checks, which take a fifth of its time.
        """
        if type(begin) is not str or type(end) is not str:
            return False
        cdef Region region = self.region(len(<str>begin) or 1)
        cdef Py_ssize_t source = region.lexicon.find(begin), target = region.lexicon.find(end)
        return region.distance(source, target) if source >= 0 and target >= 0 else False
