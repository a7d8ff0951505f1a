cimport cython
from libc.stdint cimport uint32_t


@cython.final
cdef class Buffer:
    cdef void* data
    cdef size_t size  # in bytes

    # Make room for count items, keeping the contents. The data may move.
    cdef void* reserve(self, size_t count, size_t item_size) except NULL nogil


cdef Buffer allocate(size_t count, size_t item_size)
cdef Buffer zeroed(size_t count, size_t item_size)


@cython.final
cdef class Arena:
    # Owns any number of arrays that never grow. They last as long as it does.
    cdef list buffers

    cdef void* allocate(self, size_t count, size_t item_size) except NULL
    cdef void* zeroed(self, size_t count, size_t item_size) except NULL


@cython.final
cdef class Ids:
    # A growing list of 32-bit numbers.
    cdef uint32_t* items
    cdef size_t count
    cdef size_t capacity

    cdef int make_room(self, size_t extra) except -1 nogil
    cdef int trim(self) except -1 nogil  # give back the spare room


cdef inline int push(Ids ids, uint32_t item) except -1 nogil:
    if ids.count == ids.capacity:
        ids.make_room(1)
    ids.items[ids.count] = item
    ids.count += 1
    return 0
