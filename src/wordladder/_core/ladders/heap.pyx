"""A binary heap. Its operations are in heap.pxd, so that they can be inlined."""

cimport cython


@cython.final
cdef class Heap:
    def __cinit__(self):
        self.storage = Buffer()
