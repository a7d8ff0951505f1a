cimport cython
from libc.math cimport INFINITY
from libc.stdint cimport uint64_t

from wordladder._core.support.buffer cimport Buffer


cdef struct Entry:
    double cost
    uint64_t rank  # breaks ties


@cython.final
cdef class Heap:
    cdef Entry* entries  # entry i is no dearer than entries 2 * i + 1 and 2 * i + 2
    cdef size_t count
    cdef Buffer storage


cdef inline bint cheaper(Entry a, Entry b) noexcept nogil:
    return (a.cost < b.cost) | ((a.cost == b.cost) & (a.rank < b.rank))


cdef inline double least_cost(Heap heap) noexcept nogil:
    return heap.entries[0].cost if heap.count else INFINITY


cdef inline void sift_up(Entry* entries, size_t place, Entry entry) noexcept nogil:
    while place and cheaper(entry, entries[(place - 1) // 2]):
        entries[place] = entries[(place - 1) // 2]
        place = (place - 1) // 2
    entries[place] = entry


cdef inline int insert(Heap heap, Entry entry) except -1 nogil:
    if (heap.count + 1) * sizeof(Entry) > heap.storage.size:
        heap.entries = <Entry*>heap.storage.reserve(heap.count + 256, sizeof(Entry))
    sift_up(heap.entries, heap.count, entry)
    heap.count += 1
    return 0


cdef inline Entry pop(Heap heap) noexcept nogil:
    # The gap goes all the way down, which needs no branch, and the last entry rises from there.
    cdef Entry* entries = heap.entries
    cdef Entry top = entries[0]
    cdef size_t place = 0, child = 1, count = heap.count - 1
    while child < count:
        child += cheaper(entries[child + 1], entries[child]) & (child + 1 < count)
        entries[place] = entries[child]
        place, child = child, 2 * child + 1
    sift_up(entries, place, entries[count])
    heap.count = count
    return top
