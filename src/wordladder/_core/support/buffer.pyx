"""The core's only allocator.

A Buffer owns a block of memory and frees it when Python frees the Buffer, so an exception at any
point leaks nothing. A size that overflows, or that cannot be had, raises MemoryError.
"""

cimport cython
from libc.stdint cimport SIZE_MAX, int64_t
from libc.string cimport memcpy

from wordladder._core.support.machine cimport HUGE_PAGE, prefer_huge_pages


cdef extern from "Python.h" nogil:
    void* PyMem_RawCalloc(size_t count, size_t size)
    void* PyMem_RawRealloc(void* block, size_t size)
    void PyMem_RawFree(void* block)


cdef int64_t allocations_before_failure = -1


def fail_allocation(int64_t number):
    """For tests: make the allocation that many from now fail, or none if negative.

    Return whether the failure last asked for is still to come.
    """
    global allocations_before_failure
    pending = allocations_before_failure >= 0
    allocations_before_failure = number
    return pending


cdef void* obtain(
    void* old, size_t kept, size_t count, size_t item_size, bint zero
) except NULL nogil:
    # Returns a block in place of `old`, with the first `kept` bytes of that.
    global allocations_before_failure
    cdef void* block = NULL
    cdef size_t size = max(count * item_size, <size_t>1)
    cdef bint refused = allocations_before_failure == 0 or count > SIZE_MAX // 4 // item_size
    # A block that grows past a huge page is copied to a new one, since realloc would leave its old
    # part in small pages. A very large block is in huge pages already, so realloc is left to it.
    cdef bint moving = kept < min(size, 16 * HUGE_PAGE) and size >= HUGE_PAGE
    if allocations_before_failure >= 0:
        allocations_before_failure -= 1
    if not refused:
        block = NULL if moving else old
        block = PyMem_RawCalloc(size, 1) if zero else PyMem_RawRealloc(block, size)
    if block == NULL:
        with gil:
            raise MemoryError(f"wordladder could not allocate {count:,} x {item_size} bytes")
    prefer_huge_pages(block, size)
    if moving and old != NULL:
        memcpy(block, old, kept)
        PyMem_RawFree(old)
    return block


@cython.final
cdef class Buffer:
    def __dealloc__(self):
        PyMem_RawFree(self.data)

    cdef void* reserve(self, size_t count, size_t item_size) except NULL nogil:
        if self.data == NULL or count > self.size // item_size:
            count = max(count, self.size // item_size * 2)
            self.data = obtain(self.data, self.size, count, item_size, False)
            self.size = count * item_size
        return self.data


cdef Buffer allocate(size_t count, size_t item_size):
    cdef Buffer buffer = Buffer.__new__(Buffer)
    buffer.reserve(count, item_size)
    return buffer


cdef Buffer zeroed(size_t count, size_t item_size):
    cdef Buffer buffer = Buffer.__new__(Buffer)
    buffer.data = obtain(NULL, 0, count, item_size, True)
    buffer.size = count * item_size
    return buffer


@cython.final
cdef class Arena:
    def __cinit__(self):
        self.buffers = []

    cdef void* allocate(self, size_t count, size_t item_size) except NULL:
        self.buffers.append(allocate(count, item_size))
        return (<Buffer>self.buffers[len(self.buffers) - 1]).data

    cdef void* zeroed(self, size_t count, size_t item_size) except NULL:
        self.buffers.append(zeroed(count, item_size))
        return (<Buffer>self.buffers[len(self.buffers) - 1]).data


@cython.final
cdef class Ids:
    def __dealloc__(self):
        PyMem_RawFree(self.items)

    cdef int make_room(self, size_t extra) except -1 nogil:
        cdef size_t capacity = max(self.count + extra, 2 * self.capacity, <size_t>64)
        if self.items == NULL or self.count + extra > self.capacity:
            self.items = <uint32_t*>obtain(
                self.items, 4 * self.count, capacity, sizeof(uint32_t), False
            )
            self.capacity = capacity
        return 0

    cdef int trim(self) except -1 nogil:
        self.items = <uint32_t*>obtain(
            self.items, 4 * self.count, self.count, sizeof(uint32_t), False
        )
        self.capacity = self.count
        return 0
