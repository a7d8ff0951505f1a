cimport cython

from wordladder._core.region cimport Region
from wordladder._core.route cimport Route


@cython.final
cdef class Engine:
    cdef readonly int moves
    cdef readonly bint weighted
    cdef readonly tuple lengths
    cdef dict piles  # by length, until their region is made
    cdef dict made  # regions by length, or the only one under 0
    cdef Region empty
    cdef object lock

    cpdef Region region(self, size_t length)
    cpdef Route route(self, str begin, str end, object avoid, bint unlisted_end)
    cpdef object distance(self, str begin, str end, object avoid, bint unlisted_end)
    cpdef object listed_distance(self, object begin, object end)
